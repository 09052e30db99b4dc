// What the widget remembers: `state` until the page is left, and `saved` for as long as the tab is open. Only kept.js
// stores anything for longer.
import { API } from "./page.js";

/** @typedef {{ email: string, until: number, isSent: boolean, owner?: string | null }} MailedCode */

/**
 * @typedef {object} Try One version of a message, exactly as it was posted.
 * @property {"chat" | "hand-overs"} path
 * @property {{ message: string, conversation_id?: string, email?: string, language: string }} body
 * @property {boolean} toStaff
 * @property {number} after The last turn on the screen at the time.
 * @property {boolean} [isLeft] The shopper has since left the conversation that it was written in.
 */

/**
 * @typedef {object} Outgoing A message that the server is not known to have.
 * @property {string} key Its Idempotency-Key.
 * @property {string | null} owner The holder who wrote it. It is shown only to them, and sent only with their token.
 * @property {string | null} conversation Null starts a new one.
 * @property {boolean} toStaff
 * @property {string} text
 * @property {"sending" | "unsent" | "unconfirmed"} status An unconfirmed one failed, but may have arrived.
 * @property {boolean} [isInBox] It went back into the box, where it may have been changed.
 * @property {Try[]} tries All that were made with this key, oldest first.
 */

/**
 * @typedef {object} Watching Times are in milliseconds.
 * @property {string} conversation The one that delivery notices come into.
 * @property {number} latest When its latest notice came.
 * @property {number} seenUntil When the last one that was seen came.
 */

/**
 * @typedef {object} Saved A customer's token is never saved. A holder is a claim and its value, such as "order A1".
 * @property {string | null} [owner] The holder whose conversation this is.
 * @property {string | null} [customer] The holder whom the shop last said was signed in.
 * @property {Record<string, { token: string | null, isConfirmed?: boolean }>} [guests] By holder. One whose access has
 *   ended has no token.
 * @property {string | null} [guest] The one of them whose order is open.
 * @property {Record<string, import("./kept.js").Kept | null | undefined>} [kept] By key.
 * @property {string | null} [link] The token of a mailed link to a visitor who is not this browser's own.
 * @property {string | null} [thread] A visitor whose conversation is on the screen, though a stronger proof is held.
 * @property {{ owner: string, conversation: string } | null} [earlier] A visitor's talk, shown above this conversation.
 * @property {string | null} [askedAgain] The question of that talk that was repeated once the order was known.
 * @property {MailedCode | null} [addressCode] Where a code went that can still be typed.
 * @property {Api["FoundOrders"] | null} [found] The orders of the address that they proved.
 * @property {string | null} [doneWith] A closed ticket, from which they have turned to the agent.
 * @property {number} [codeSentAt]
 * @property {MailedCode | null} [restockCode] The same, for a restock notice.
 * @property {string | null} [conversation]
 * @property {string | null} [previous] The conversation before this one.
 * @property {Record<string, Parked>} [parked] By the holder who stepped aside.
 * @property {{ conversation: string | null } | null} [cameFrom] Set until the one that they switched to has been read.
 * @property {string} [draft]
 * @property {boolean} [forStaff] What is in the box is meant for the staff.
 * @property {Outgoing[]} [outbox]
 * @property {string | null} [question] To be asked once the shopper has named their order.
 * @property {string | null} [linkedRequest] The request to show at the next check for news.
 * @property {number} [checked] When news was last checked for.
 * @property {boolean} [expecting] A request is open or unread.
 * @property {Watching | null} [watching]
 * @property {boolean} [open]
 * @property {{ token: string, until: number } | null} [line] A link to LINE that waits for a sign-in.
 */

/** @typedef {Api["OwnRequest"] & { owner: string }} Own A request, and the holder whose token opens it. */
/**
 * @typedef {object} Standing
 * @property {string | null} [state]
 * @property {string | null} [text]
 * @property {string | null} [request_id]
 * @property {number} [photos_left]
 * @property {boolean} [takes_photos]
 */
/**
 * @typedef {object} ProposalParts
 * @property {string | null} [topic]
 * @property {number} turn
 * @property {HTMLElement} outcome Where its buttons are, and then its state in words.
 * @property {(standing: Standing) => void} show
 * @property {(count: number) => void} showPhotosSent
 */
/** @typedef {Standing & ProposalParts} Proposal */
/** @typedef {Pick<Saved, "conversation" | "draft" | "forStaff" | "watching">} Parked */
/** @typedef {{ entry: Omit<Api["Entry"], "turn">, element: HTMLElement, isStartSeen?: boolean, isEndSeen?: boolean }} DrawnNote */
/** @typedef {Partial<Omit<Api["Conversation"], "conversation_id" | "turns" | "entries" | "next_after">>} HandOver */

export const state = {
  /** Whose conversation is on the screen. */
  shownOwner: /** @type {string | null | undefined} */ (null),
  /** Who was signed in when the screen was last drawn. */
  shownCustomer: /** @type {string | null | undefined} */ (null),
  /** Grows when the screen is cleared, so that a late reply is not drawn for the next shopper. */
  era: 0,
  isBusy: false,

  // Each is the end of a queue, so that two of its kind never run at once.
  syncing: Promise.resolve(),
  asking: Promise.resolve(),
  checking: Promise.resolve(),
  /** The tokens that are being fetched, by visitor. */
  renewing: /** @type {Map<string | null, Promise<Result<unknown>>>} */ (new Map()),

  /** Those on the screen, by approval id. */
  proposals: /** @type {Map<string, Proposal>} */ (new Map()),
  drawnNotes: /** @type {Map<string, DrawnNote>} */ (new Map()),
  /** The order that each delivery notice is about, by the notice's key. */
  noticedOrders: /** @type {Map<string, Api["Overview"]>} */ (new Map()),
  /** The last turn when the server was last asked. Most new notes follow that one or a later. */
  caughtUpTurn: 0,
  /** The first turn that went to the staff. They may yet answer any such turn in its own place. */
  firstHandOver: Infinity,

  /** The ticket of the conversation on the screen, and the request for which the staff have it. */
  handOver: /** @type {HandOver} */ ({}),

  /** The server has said that it knows no address for this visitor. */
  needsAddress: false,

  /** Those of every proof that is held. */
  requests: /** @type {Own[]} */ ([]),
  /** When each holder's requests were last read. */
  listedAt: /** @type {Map<string, number>} */ (new Map()),
  /** A guest's order has requests that this browser cannot open. */
  hasHidden: false,
  /** What the list of requests was last drawn from. */
  drawnRequests: "",
  /** How far each request of the conversation on the screen has been drawn. */
  drawnNews: /** @type {Map<string, string>} */ (new Map()),
  newsTimer: 0,
  lastActiveAt: 0,

  /** The chat has opened, and the shopper has done nothing in it yet. Only then may it go to an answer unasked. */
  hasJustOpened: true,
  /** The conversation on the screen has unread words that are out of view. */
  hasUnseen: false,
  /** The requests that the server is being told are read. */
  beingMarked: /** @type {Set<string>} */ (new Set()),
  lookTimer: 0,
  /** When the shopper last touched or scrolled the log. */
  touchedAt: 0,
  lastPress: /** @type {{ button: Element, x: number, y: number, at: number } | null} */ (null),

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
