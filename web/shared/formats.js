// Dates, amounts and statuses, as the language in use writes them.
import { language, lookUp, say } from "./words.js";

/**
 * @param {string} time
 * @param {Intl.DateTimeFormatOptions} parts
 */
function format(time, parts) {
  const isThisYear = time.startsWith(String(new Date().getFullYear()));
  const year = isThisYear ? undefined : "numeric";
  return new Date(time).toLocaleString(language(), { year, month: "short", day: "numeric", ...parts });
}

/**
 * @param {string} date
 * @param {"short"} [weekday]
 */
export function day(date, weekday) {
  return format(date, { weekday, timeZone: "UTC" });
}

/**
 * A range, or one day if its ends are the same.
 * @param {(string | null | undefined)[]} ends
 */
export function days(...ends) {
  return [...new Set(ends)].flatMap((date) => (date ? day(date, "short") : [])).join(" – ");
}

/**
 * @param {string | null | undefined} date
 * @param {boolean | undefined} hasPassed
 */
export function deadline(date, hasPassed) {
  if (!date) return "";
  return hasPassed ? say("cards.passed", { day: day(date) }) : day(date, "short");
}

/**
 * In the shop's time zone, which is named for a reader who is in another.
 * @param {string} time
 */
export function moment(time) {
  const isAbroad = Intl.DateTimeFormat().resolvedOptions().timeZone !== SHOP.timeZone;
  const timeZoneName = isAbroad ? "short" : undefined;
  return format(time, { hour: "numeric", minute: "2-digit", timeZone: SHOP.timeZone, timeZoneName });
}

/** @param {string} time */
export const asOf = (time) => say("cards.as_of", { time: moment(time) });

/**
 * @param {Api["OrderCard"]} order Its total gives the currency.
 * @param {string | null | undefined} amount
 */
export function money({ total }, amount) {
  if (!amount) return "";
  return Number(amount).toLocaleString(language(), total ? { style: "currency", currency: total.currency } : {});
}

/**
 * @param {string} name
 * @param {number | string | null | undefined} count
 */
export function counted(name, count) {
  return count && count !== 1 ? `${name} ×${count}` : name;
}

/** @param {string} status */
export const orderStatus = (status) => lookUp("order_status", status) ?? say("order_status.unknown");

/** @param {string} status */
export const paymentStatus = (status) => lookUp("payment_status", status) ?? say("payment_status.unknown");

/** @param {string} status */
export const deliveryStatus = (status) => lookUp("delivery_status", status) ?? say("delivery_status.unknown");

/** @param {{ carrier: string, tracking_number: string }} parcel */
export function carrierAndNumber({ carrier, tracking_number }) {
  const name = carrier === "unknown" ? "" : (lookUp("cards.carriers", carrier) ?? carrier);
  return `${name} ${tracking_number}`;
}
