// Sending a message, to the agent or to the staff.
//
// A message whose reply was lost may have been answered. So it is saved with its Idempotency-Key until a reply comes.
// Sent again as it was, with that key, it is not answered twice.
import { sendable, sleep } from "../shared/calls.js";
import { scrollToEnd } from "../shared/elements.js";
import { request } from "./api.js";
import { flows } from "./flows.js";
import { refreshConversation } from "./history.js";
import { fetchWords, pagesLanguage } from "./languages.js";
import { clearNotice, setBusy, setDraft, showError, showFieldError } from "./panel.js";
import { addReply } from "./reply.js";
import { isVisitor, newKey } from "./session.js";
import { showStaffBar } from "./staff_bar.js";
import { save, saved, state } from "./state.js";
import { addQuestion, findTurn } from "./turns.js";
import { announcer, contactInput, input, panel, scroller } from "./view.js";

/** @typedef {import("./state.js").Sent} Sent */

const MOST_CHARACTERS = 2000;

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function ask(text, toStaff = false) {
  const typed = sendable(text);
  if (!typed || state.isBusy || panel.dataset.view !== "chat") return;
  if ([...typed].length > MOST_CHARACTERS) return showError("too_long");

  // Whatever has been typed after a message that may have been answered stays in the box.
  const unsure = unsureStartOf(typed, toStaff);
  takeFromDraft(unsure ?? text);
  const message = unsure ?? typed;
  const sent = { ...withKey(message), toStaff };
  const email = toStaff && isVisitor() ? contactInput.value || sent.email : undefined;
  save({ sent: { ...sent, email, waiting: true } });

  clearNotice();
  setBusy(true);
  const turn = addQuestion(message);
  scrollToEnd(scroller);

  const { era } = state;
  const body = { message, conversation_id: sent.to ?? undefined, email, language: sent.language };
  /** @type {Result<Api["Reply"]>} */
  const result = await request(toStaff ? "hand-overs" : "chat", body, { "Idempotency-Key": sent.key });
  if (result.data) await fetchWords(result.data.language);
  if (era !== state.era) return;
  setBusy(false);
  if (result.data) return showReply(turn, sent, result.data);
  turn.remove();
  return recover(sent, result);
}

/**
 * For the page's own questions and the orders' buttons, which the shopper cannot send again from the box.
 * @param {string} text
 */
export function askWhenFree(text) {
  const { owner } = saved;
  state.asking = state.asking.catch(console.error).then(async () => {
    while (state.isBusy) await sleep(0.1);
    // It is asked when they have named their order.
    if (panel.dataset.view !== "chat") save({ question: text });
    else if (saved.owner === owner) await ask(text);
  });
  return state.asking;
}

/**
 * The last message, if it may have been answered and this text begins with it.
 * @param {string} text
 * @param {boolean} toStaff
 */
function unsureStartOf(text, toStaff) {
  const last = saved.sent;
  return last?.unsure && last.toStaff === toStaff && text.startsWith(last.message) ? last.message : undefined;
}

/** @param {string} text */
function takeFromDraft(text) {
  const draft = input.value.trimStart();
  const taken = text.trimStart();
  if (draft.startsWith(taken)) setDraft(draft.slice(taken.length).trimStart());
}

/**
 * @param {string} message
 * @returns {Sent}
 */
function withKey(message) {
  if (saved.sent?.message === message) return saved.sent;
  return { key: newKey(), message, to: saved.conversation, language: pagesLanguage() };
}

/**
 * @param {HTMLElement} turn
 * @param {Sent} sent
 * @param {Api["Reply"]} reply
 */
async function showReply(turn, sent, reply) {
  save({ conversation: reply.conversation_id, sent: null });
  if (!sent.to && reply.turn > 1) {
    // It joined a conversation that was with the staff already, so all of that is drawn.
    state.shownOwner = null;
    await flows.sync();
    return;
  }
  showStaffBar(false, reply.hand_over ? state.handOver : {});
  // The history may have had it already.
  findTurn(reply.turn)?.remove();
  addReply(turn, reply, sent.message);
  const summaries = (reply.approvals ?? []).map(({ summary }) => summary);
  const said = new Set([reply.text, ...summaries, reply.hand_over?.text]);
  announcer.textContent = [...said].filter(Boolean).join("\n");
  if (reply.hand_over) await refreshConversation();
  if (reply.hand_over || saved.expecting) flows.expectNews();
}

/**
 * Puts a message that failed back in the box, and says why.
 * @param {Sent} sent
 * @param {Result<unknown>} failure
 */
async function recover(sent, failure) {
  const { error, status, lost } = failure;
  const askAgain = () => ask(sent.message, sent.toStaff);
  if (error === "conversation_not_found") {
    flows.startAnew(saved.previous ?? null);
    await askAgain();
    return;
  }
  const isOverLimit = status === 429 && error !== "throttled";
  const isFinal = lost || status === 400 || status === 404 || isOverLimit;
  save({ sent: { ...sent, waiting: false, unsure: !isFinal && status !== 429 } });
  setDraft([sent.message, input.value].filter(Boolean).join("\n"));
  // After the draft is back, so that it goes or stays with its writer.
  if (lost) await flows.sync();
  if (showFieldError([contactInput], failure)) return;
  showError(error, isFinal ? undefined : askAgain);
  if (error === "contact_required") contactInput.focus();
}
