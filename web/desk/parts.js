// What the screens share: drawing again without disturbing anyone, and a few small parts.
import { box, make, setChildren } from "../shared/elements.js";
import { language } from "../shared/words.js";
import { state } from "./state.js";

/**
 * Marks an element whose focus, or whose being unfolded, `paint` must keep.
 * @param {string | undefined} key
 * @param {HTMLElement} element
 */
export function keyed(key, element) {
  element.dataset.key = key;
  return element;
}

/** @param {Element} parent */
const keyedIn = (parent) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("[data-key]")]);

/**
 * Draws only if the facts have changed, and says whether they had.
 * @param {HTMLElement} element
 * @param {unknown} facts
 * @param {() => Child} draw
 */
export function paint(element, facts, draw) {
  const fingerprint = JSON.stringify(facts);
  if (state.painted.get(element) === fingerprint) return false;
  state.painted.set(element, fingerprint);

  const before = keyedIn(element);
  const focusedKey = before.find((each) => each === document.activeElement)?.dataset.key;
  const folds = before.filter((each) => each instanceof HTMLDetailsElement);
  const wasOpen = new Map(folds.map((fold) => [fold.dataset.key, fold.open]));
  setChildren(element, draw());
  for (const each of keyedIn(element)) {
    if (each instanceof HTMLDetailsElement) each.open = wasOpen.get(each.dataset.key) ?? each.open;
    if (each.dataset.key === focusedKey) each.focus({ preventScroll: true });
  }
  return true;
}

/**
 * @param {string} screenName
 * @param {number} count
 */
export function showCount(screenName, count) {
  state.counts.get(screenName)?.replaceChildren(count ? String(count) : "");
}

/**
 * @param {string} tone
 * @param {string | undefined} text
 */
export const chip = (tone, text) => box(`span.status.${tone}`, text);

/** @param {string} address */
export function mailLink(address) {
  return make("a", { href: `mailto:${encodeURIComponent(address).replace("%40", "@")}` }, address);
}

/**
 * For a name that has no words of ours, such as that of a shop's own tool.
 * @param {string} name
 */
export const spelledOut = (name) => name.replaceAll("_", " ");

const LONG_UNITS = [
  { unit: "day", size: 1440 },
  { unit: "hour", size: 60 },
];

/**
 * In the longest unit of which there are at least two.
 * @param {number} minutes
 */
export function duration(minutes, maximumFractionDigits = 0) {
  const { unit, size } = LONG_UNITS.find((each) => minutes >= 2 * each.size) ?? { unit: "minute", size: 1 };
  return (minutes / size).toLocaleString(language(), {
    style: "unit",
    unit,
    unitDisplay: "short",
    maximumFractionDigits,
  });
}

/** @param {string} time */
export const minutesSince = (time) => Math.max(0, Math.floor((Date.now() - Date.parse(time)) / 60_000));

/** @param {string | null} time */
export const hasPassed = (time) => time !== null && Date.parse(time) < Date.now();
