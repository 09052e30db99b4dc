// The shopper's current orders, which need no typing and no model, and the buttons under each.
const CHANGES = ["change_address", "change_delivery_date", "change_items", "request_redelivery", "cancel_order"];

// On the first screen. If they cannot be read, the suggestions still lead to them.
// With the briefing on, asking for them also warms what a question needs, so it is done even when none are drawn.
async function showCurrentOrders() {
  if (!saved.owner || (!SHOP.briefing && (log.firstChild || isVisitor()))) return;
  const asked = era;
  const { data } = await request("orders");
  // While it is busy, a turn is about to take their place.
  if (!data || asked !== era || log.firstChild || isBusy()) return;
  currentOrders.replaceChildren(...(data.cards.length ? [box("p.small", WORDS.yourOrders), ...drawOrders(data)] : []));
}

// In the conversation, as they are now.
async function addOrders() {
  if (isVisitor()) {
    placeGuestForm(addOrderTurn());
    scroller.scrollTop = scroller.scrollHeight;
    return guestForm.order_id.focus();
  }
  const { data, error } = await whileBusy("orders");
  if (error === "orders_not_listed") addOrderTurn(box("p.note.small", WORDS.moreOrders));
  else if (error) showError(error, addOrders);
  else if (data) addOrderTurn(data.cards.length ? drawOrders(data) : box("p.note.small", WORDS.noOrders));
}

function addOrderTurn(...content) {
  // It is out of date now.
  log.querySelector(".turn.orders")?.remove();
  const drawn = box("div.reply", ...content);
  addTurn(box("div.turn.orders", drawn));
  scroller.scrollTop = drawn.offsetTop - 12;
  return drawn;
}

function drawOrders({ cards, actions, has_more, notices }) {
  const drawn = drawCards(cards, (order, card) => drawActions(order, card, actions[order.order_id], notices[order.order_id]));
  return has_more ? [...drawn, box("p.note.small", WORDS.moreOrders)] : drawn;
}

function drawActions({ order_id, parcels }, card, tools, isWatched) {
  const action = (label, onclick, kind = "secondary") =>
    make(`button.${kind}`, { type: "button", "aria-label": `${label}: ${order_id}`, onclick }, label);
  const asking = (tool) =>
    action(WORDS.actions[tool][0], () => {
      // Or the staff would get it, and the agent would keep quiet.
      if (handOver.with_staff) startAnew();
      focusPanel();
      askWhenFree(WORDS.actions[tool][1](order_id));
    });
  const changes = CHANGES.filter((tool) => tools.includes(tool)).map(asking);
  const track = action(WORDS.track, () => ((card.open = true), card.firstChild.focus()), "secondary.track");
  const change = action(WORDS.change, () => (change.replaceWith(...changes), changes[0].focus()));
  const watching = (on) => action(WORDS.notices[+on], ({ target }) => switchNotices(order_id, on, () => target.replaceWith(watching(!on))));
  return box(
    "div.actions",
    parcels.length > 0 && track,
    tools.includes("request_return") && asking("request_return"),
    changes.length > 1 ? change : changes,
    isWatched !== undefined && watching(!isWatched),
  );
}

// It needs no model. The route adds what it did to the conversation, where the notices will appear too.
async function switchNotices(order_id, on, then) {
  const { data, error } = await whileBusy("notices", { order_id, on, language: LANGUAGE, conversation_id: saved.conversation });
  if (error === "code_required") return askForCode(addOrderTurn(), () => switchNotices(order_id, on, then));
  if (error) showError(error === "nothing_to_watch" ? "stale" : error);
  if (!data) return;
  then();
  focusPanel();
  announcer.textContent = data.text;
  if (on) save({ conversation: data.conversation_id, watching: true });
  if (saved.conversation) await refreshConversation();
}
