// What the agent looked up for an answer, and what it was told.
function drawLookups(steps) {
  function drawStep({ tool, arguments: given, error, result }) {
    const asked = Object.values(given).filter((value) => typeof value === "string");
    const title = dotted(named({ ...WORDS.kinds, ...WORDS.tools }, tool), ...asked);
    if (error) return box("p", title, " ", box("span.late", named(WORDS.causes, error)));
    return box("details", box("summary", title), drawResult(tool, result));
  }
  return box("details.lookups.small", box("summary", WORDS.lookedUp(steps.length)), steps.map(drawStep));
}

// The commonest results are put in the staff's words. Any other is shown field by field.
function drawResult(tool, result) {
  if (tool === "get_order" && result.status) {
    const items = result.items.map((item) => counted(item.name, item.quantity));
    return box("p", dotted(wordFor(SHOP.orderStatus, result.status), ...items, CARD_WORDS.asOf(moment(result.as_of))));
  }
  if (tool === "get_delivery_status" && result.status) {
    const due = result.estimated_delivery && `${CARD_WORDS.due} ${day(result.estimated_delivery)}`;
    return box("p", dotted(wordFor(SHOP.deliveryStatus, result.status), result.location, due, CARD_WORDS.asOf(moment(result.as_of))));
  }
  if (tool === "search_policies" && result.passages?.length) {
    return result.passages.map(({ heading, text }) => box("p", box("strong", heading), ` ${text}`));
  }
  return drawFields(result);
}

function drawFields(value) {
  if (Array.isArray(value)) return box("div.fields", value.map(drawFields));
  if (typeof value !== "object") return box("span", String(value));
  const known = Object.entries(value ?? {}).filter(([, part]) => part !== null && part.length !== 0);
  return box("div.fields", known.map(([name, part]) => box("div", box("strong", `${name.replaceAll("_", " ")}: `), drawFields(part))));
}
