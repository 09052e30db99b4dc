// The small parts that an order's card and a parcel's card are both made of.
import { box, icon, outsideLink } from "./elements.js";
import { deadline } from "./formats.js";
import { lookUp, say } from "./words.js";

/** @typedef {[label: string, content: Child, isBadNews?: boolean]} Fact One with no content is left out. */

const TONES = {
  done: ["delivered"],
  trouble: ["awaiting_payment", "delayed", "failed_attempt", "held", "returned", "problem"],
  still: ["not_shipped", "cancelled", "refunded", "label_made", "label_cancelled", "tracking_unreadable", "unknown"],
};

/**
 * The class that colours a status.
 * @param {string} status
 */
export function toneOf(status) {
  const found = Object.entries(TONES).find(([, statuses]) => statuses.includes(status));
  return found?.[0] ?? "plain";
}

/** @param {Api["DeliveryCard"] | undefined} delivery */
export function toneOfParcel(delivery) {
  if (!delivery) return "plain";
  return delivery.overdue ? "trouble" : toneOf(delivery.status);
}

/** @param {number | undefined} count */
export function andMore(count) {
  return count ? box("span.more", ` ${say("cards.more", { count })}`) : null;
}

/**
 * @param {Api["OrderCard"] | Api["DeliveryCard"]} card
 * @returns {Fact[]}
 */
export function factsOfReturns(card) {
  const payer = card.return_postage_paid_by;
  return [
    [say("cards.return_by"), deadline(card.return_by, card.return_window_closed)],
    [say("cards.faulty_return_by"), deadline(card.faulty_return_by, card.faulty_window_closed)],
    [say("cards.return_postage"), payer && lookUp("return_postage", payer)],
  ];
}

/**
 * A link that opens elsewhere, or only its words if it has no safe address.
 * @param {string | null | undefined} href
 * @param {string} words
 * @param {string} [title]
 */
export function drawLink(href, words, title) {
  return href && /^https:\/\//i.test(href) ? outsideLink({ href, title }, words, icon("out")) : box("span", words);
}

/**
 * @param {string} kind
 * @param {Fact[]} facts
 */
export function drawFacts(kind, facts) {
  const rows = facts
    .filter(([, content]) => content)
    .map(([label, content, isBadNews]) => [box("dt", label), box(isBadNews ? "dd.late" : "dd", content)]);
  return rows.length > 0 && box(`${kind}.facts`, rows);
}
