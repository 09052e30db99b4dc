// What the widget, the desk and the pages all need in order to call the API.

/** API Gateway gives up at 29 s. */
export const PATIENCE_MS = 35_000;

/** @param {number} seconds */
export function sleep(seconds) {
  return new Promise((wake) => setTimeout(wake, seconds * 1000));
}

/**
 * The API refuses control characters, which pasted text can hold.
 * @param {string} text
 */
export function sendable(text) {
  return text.replace(/[^\P{Cc}\n\t]/gu, " ").trim();
}

/**
 * Unverified, so they may only tell one person from the next.
 * @param {string | null | undefined} token
 * @returns {Record<string, string | undefined>}
 */
export function claimsOf(token) {
  const payload = token?.split(".")[1] ?? "";
  try {
    return JSON.parse(atob(payload.replaceAll("-", "+").replaceAll("_", "/")));
  } catch {
    return {};
  }
}

/** A link gives its values in the fragment, which a browser sends to no server. Mailers append `?utm_source=…`. */
export function linkValues() {
  return new URLSearchParams(location.hash.slice(1).replaceAll("?", "&"));
}
