// Notices in a conversation. The latest of each order has its card, with the buttons that the notice names.
import { box, icon, outsideLink } from "../shared/elements.js";
import { request } from "./api.js";
import { flows } from "./flows.js";
import { save, saved, state } from "./state.js";
import { linksIn, noteKey, withLinks } from "./turns.js";
import { log } from "./view.js";

/**
 * Of a delivery or a restock. Other notes are about a request.
 * @param {Pick<Api["Entry"], "from" | "order_id" | "request_id">} entry
 */
export const isNotice = ({ from, order_id, request_id }) => Boolean(order_id) || (from === "notice" && !request_id);

/** Notices will come into the conversation on the screen. */
export function watchThisConversation() {
  const { conversation, watching } = saved;
  if (conversation && watching?.conversation !== conversation) {
    save({ watching: { conversation, seenUntil: 0, latest: 0 } });
  }
}

/** @param {Api["Conversation"]} conversation */
export function noteLatestNotice({ conversation_id, entries = [] }) {
  const { watching } = saved;
  if (watching?.conversation !== conversation_id) return;
  const times = entries.filter(isNotice).map(({ at }) => Date.parse(at));
  save({ watching: { ...watching, latest: Math.max(watching.latest, ...times) } });
}

/**
 * Before the notices are drawn, so that no card pushes its way in afterwards.
 * @param {Api["Entry"][]} entries
 */
export async function fetchNoticedOrders(entries = []) {
  const { era } = state;
  const latest = new Map(entries.map((entry) => [entry.order_id, noteKey(entry)]));
  for (const [orderId, key] of latest) {
    if (!orderId || state.drawnNotes.has(key)) continue;
    /** @type {Result<Api["Overview"]>} */
    const { data } = await request(`orders?order_id=${encodeURIComponent(orderId)}`);
    if (data && era === state.era) state.noticedOrders.set(key, data);
  }
}

/**
 * Gives its words, and its card if it has one.
 * @param {Api["Entry"]} entry
 * @returns {[HTMLElement, ...HTMLElement[]]}
 */
export function drawNotice(entry) {
  /** @param {string} href */
  const drawLink = (href) => outsideLink({ href }, href.split("/")[2], icon("out"));
  const words = box("p.answer", withLinks(entry.text, linksIn(entry.text), drawLink));
  const overview = state.noticedOrders.get(noteKey(entry));
  if (!overview) return [words];
  const cards = /** @type {NodeListOf<HTMLElement>} */ (log.querySelectorAll(".noticed"));
  for (const older of cards) if (older.dataset.order === entry.order_id) older.remove();
  const card = box("div.noticed", flows.drawOrders(overview));
  card.dataset.order = entry.order_id ?? "";
  return [words, card];
}
