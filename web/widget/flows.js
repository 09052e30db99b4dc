// A flow draws buttons, and pressing one starts a flow again. So that imports run one way only, the modules that draw
// reach these few flows through here, and start.js supplies them.

/**
 * @typedef {object} Flows
 * @property {() => Promise<void>} sync Makes the screen that of whoever is signed in now.
 * @property {(previous?: string | null) => void} startAnew Starts a new conversation.
 * @property {() => Promise<boolean>} refreshConversation Draws what the server has and the screen lacks.
 * @property {() => Promise<void>} checkNews Looks for the shop's answers.
 * @property {() => Promise<void>} expectNews Looks now, and often for a while.
 */

export const flows = /** @type {Flows} */ ({});
