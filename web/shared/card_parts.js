// The small parts that an order's card and a parcel's card are both made of.
import { box } from "./elements.js";
import { say } from "./words.js";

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
 * @param {string} kind
 * @param {Fact[]} facts
 */
export function drawFacts(kind, facts) {
  const rows = facts
    .filter(([, content]) => content)
    .map(([label, content, isBadNews]) => [box("dt", label), box(isBadNews ? "dd.late" : "dd", content)]);
  return rows.length > 0 && box(`${kind}.facts`, rows);
}
