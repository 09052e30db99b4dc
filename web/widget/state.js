// All that the widget remembers: `state` until the page is left, and `saved` for as long as the tab is open.
import { API } from "./page.js";

/**
 * @typedef {object} Sent A message that has had no reply.
 * @property {string} key Its Idempotency-Key.
 * @property {string} message
 * @property {string | null} [to] The conversation that it was sent to.
 * @property {string} [language] The page's, when it was first sent.
 * @property {boolean} [toStaff]
 * @property {string} [email] Where a visitor wants the staff's answer.
 * @property {boolean} [waiting] The call is under way.
 * @property {boolean} [unsure] The call failed, but the message may have been answered.
 */

/**
 * @typedef {object} Saved A customer's token is never saved. A holder is a claim and its value, such as "order A1".
 * @property {string | null} [owner] The holder whose conversation this is.
 * @property {string | null} [customer] The holder whom the shop last said was signed in.
 * @property {string | null} [guest] A guest's token.
 * @property {string | null} [visitor] A visitor's token.
 * @property {string} [confirmed] The guest's token that a mailed code earned.
 * @property {string} [browserKey]
 * @property {number} [codeSentAt]
 * @property {string | null} [conversation]
 * @property {string | null} [previous] The conversation before this one.
 * @property {Record<string, { conversation?: string | null, draft?: string }>} [parked] By the holder who stepped aside.
 * @property {string} [draft]
 * @property {Sent | null} [sent]
 * @property {string | null} [question] To be asked once the shopper has named their order.
 * @property {string | null} [linkedRequest] The request to show at the next check for news.
 * @property {number} [checked] When news was last checked for.
 * @property {boolean} [expecting] A request is open or unread.
 * @property {boolean} [watching] Delivery notices may come into the conversation.
 * @property {boolean} [open]
 * @property {{ token: string, until: number } | null} [line] A link to LINE that waits for a sign-in.
 */

/** @typedef {{ state?: string | null, text?: string | null, request_id?: string | null, photos_left?: number }} Standing */
/** @typedef {Standing & { topic?: string | null, turn: number, show(standing: Standing): void }} Proposal */
/** @typedef {Pick<Api["Conversation"], "open_ticket" | "with_staff">} HandOver */

export const state = {
  /** Whose conversation is on the screen. */
  shownOwner: /** @type {string | null | undefined} */ (null),
  /** Grows when the screen is cleared, so that a late reply is not drawn for the next shopper. */
  era: 0,
  isBusy: false,

  // Each is the end of a queue, so that two of its kind never run at once.
  syncing: Promise.resolve(),
  asking: Promise.resolve(),
  checking: Promise.resolve(),

  /** Those on the screen, by approval id. */
  proposals: /** @type {Map<string, Proposal>} */ (new Map()),
  drawnNotes: /** @type {Set<string>} */ (new Set()),
  /** The last turn when the server was last asked. Any new note follows that one or a later. */
  caughtUpTurn: 0,

  /** Whether the next message goes straight to the staff. */
  isForStaff: false,
  /** The ticket of the conversation on the screen, and the request for which the staff have it. */
  handOver: /** @type {HandOver} */ ({}),

  requests: /** @type {Api["OwnRequest"][]} */ ([]),
  /** A guest's order has requests that this browser cannot open. */
  hasHidden: false,
  /** What the list of requests was last drawn from. */
  drawnRequests: "",
  /** How far each request of the conversation on the screen has been drawn. */
  drawnNews: /** @type {Map<string, string>} */ (new Map()),
  newsTimer: 0,
  lastActiveAt: 0,

  /** What the visitor asked, to be asked again once the order is known. */
  questionForForm: /** @type {string | undefined} */ (undefined),
  /** What the guest was doing when they were asked for the code. */
  afterCode: /** @type {(() => unknown) | undefined} */ (undefined),
};

export const STORAGE_KEY = `imadoko ${API}`;

/** @returns {Saved} */
function restore() {
  try {
    return JSON.parse(sessionStorage[STORAGE_KEY]);
  } catch {
    // Nothing is stored yet, or storage is blocked.
    return {};
  }
}

/** @type {Readonly<Saved>} */
export const saved = restore();

/** @param {Saved} changes */
export function save(changes) {
  Object.assign(saved, changes);
  try {
    sessionStorage[STORAGE_KEY] = JSON.stringify(saved);
  } catch {
    // With storage blocked, the chat still works until the page is left.
  }
}
