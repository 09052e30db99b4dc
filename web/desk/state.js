// All that the desk remembers until the page is left. Tokens and unsent replies are in the browser's storage.
export const state = {
  /** Set once the page is leaving for the login. It never settles. */
  leaving: /** @type {Promise<never> | null} */ (null),
  /** The error on the screen is an action's, which stays until the next action. */
  isTroubleOfAction: false,
  /** Where each screen's tab shows its count, by the screen's name. */
  counts: /** @type {Map<string, HTMLElement>} */ (new Map()),
  /** What each element was last drawn from. */
  painted: /** @type {WeakMap<Element, string>} */ (new WeakMap()),

  inbox: /** @type {Api["Inbox"] | null} */ (null),
  searchTimer: 0,

  /** The request that the address names. */
  caseId: /** @type {string | null} */ (null),
  /** That request, once it has come. */
  openCase: /** @type {Api["Case"] | null} */ (null),
  isCaseDrawn: false,

  /** The request whose draft is in the reply box. */
  composingFor: /** @type {string | null | undefined} */ (null),
  /** The version that this person has read. It stands still while they type, so an unnoticed reply stops theirs. */
  readVersion: /** @type {number | undefined} */ (0),
  isSending: false,
};
