// What the agent looked up for an answer, and what it was told.
import { box, dotted } from "../../shared/elements.js";
import { asOf, counted, day, deliveryStatus, orderStatus } from "../../shared/formats.js";
import { kindOf, lookUp, say } from "../../shared/words.js";
import { spelledOut } from "../parts.js";

/** @param {Api["ReplyStep"][]} steps */
export function drawLookups(steps) {
  const summary = box("summary", say("desk.looked_up", { count: steps.length }));
  return box("details.lookups.small", summary, steps.map(drawStep));
}

/** @param {Api["ReplyStep"]} step */
function drawStep({ tool, arguments: given, error, result }) {
  const asked = Object.values(given).filter((value) => typeof value === "string");
  const title = dotted(lookUp("desk.tools", tool) ?? kindOf(tool)?.label ?? spelledOut(tool), ...asked);
  if (error) return box("p", title, " ", box("span.late", lookUp("desk.causes", error) ?? spelledOut(error)));
  return box("details", box("summary", title), drawResult(tool, result));
}

/**
 * The commonest results are put in the staff's words. Any other is shown field by field.
 * @param {string} tool
 * @param {Record<string, unknown>} result
 */
function drawResult(tool, result) {
  if (tool === "get_order" && result.status) {
    const { status, items, as_of } = /** @type {Api["OrderCard"]} */ (result);
    const contents = items.map((item) => counted(item.name, item.quantity));
    return box("p", dotted(orderStatus(status), ...contents, asOf(as_of)));
  }
  if (tool === "get_delivery_status" && result.status) {
    const { status, location, estimated_delivery, as_of } = /** @type {Api["DeliveryCard"]} */ (result);
    const due = estimated_delivery && `${say("cards.due")} ${day(estimated_delivery)}`;
    return box("p", dotted(deliveryStatus(status), location, due, asOf(as_of)));
  }
  if (tool === "search_policies" && Array.isArray(result.passages) && result.passages.length) {
    return result.passages.map(({ heading, text }) => box("p", box("strong", heading), ` ${text}`));
  }
  return drawFields(result);
}

/** @param {unknown} value */
const isEmpty = (value) => value === null || value === "" || (Array.isArray(value) && !value.length);

/**
 * @param {unknown} value
 * @returns {HTMLElement}
 */
function drawFields(value) {
  if (Array.isArray(value)) return box("div.fields", value.map(drawFields));
  if (typeof value !== "object") return box("span", String(value));
  const fields = Object.entries(value ?? {})
    .filter(([, part]) => !isEmpty(part))
    .map(([name, part]) => box("div", box("strong", `${spelledOut(name)}: `), drawFields(part)));
  return box("div.fields", fields);
}
