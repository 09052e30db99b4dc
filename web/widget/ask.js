// Who gets a message, in which conversation, and under which proof. sending.js then takes it there.
import { sendable, sleep } from "../shared/calls.js";
import { flows } from "./flows.js";
import * as outbox from "./outbox.js";
import { focusPanel, setDraft, showError } from "./panel.js";
import { asker, isVisitor, wantedOwner } from "./proofs.js";
import { send } from "./sending.js";
import { save, saved, state } from "./state.js";
import { input, panel } from "./view.js";

/** @typedef {import("./state.js").Outgoing} Outgoing */

const MOST_CHARACTERS = 2000;

/** A question for the agent would not reach it here. Where only the mode holds it, it would nowhere else either. */
const isTheStaffs = () => state.handOver.with_staff && !state.handOver.only_held;
const canSend = () => !state.isBusy && panel.dataset.view === "chat";

/** What is in the box, to whom the bar above it names. */
export async function sendDraft() {
  const text = sendable(input.value);
  if (panel.dataset.view === "ended") return showError("open_order_first");
  if (!text || !canSend()) return;
  // Another sign-in has been noticed, and the screen has yet to follow. These words must not go out under it.
  if (saved.owner !== wantedOwner()) return flows.sync();
  if ([...text].length > MOST_CHARACTERS) return showError("too_long");
  const toStaff = Boolean(saved.forStaff || state.handOver.with_staff);
  const former = outbox.messageInBox();
  setDraft("");
  // One that may have arrived stays under the proof that its key belongs to.
  const place = former?.status !== "unconfirmed" && otherPlaceFor(toStaff);
  if (place) {
    const message = { ...outbox.newMessage(text, toStaff), ...place };
    outbox.replaceMessage(former, message);
    return resend(message);
  }
  const mayBeWithStaff = toStaff && former?.toStaff && former.status === "unconfirmed" && former.text === text;
  if (!mayBeWithStaff) return send(text, toStaff, former);
  // The staff have one thread, whichever conversation it is sent from, and the first try may be in it.
  outbox.updateMessage(former, { isInBox: false });
  return resend(former);
}

/**
 * Where a message belongs, if that is under another proof than the conversation on the screen.
 * @param {boolean} toStaff
 */
function otherPlaceFor(toStaff) {
  const owner = asker();
  if (owner !== saved.owner) {
    return toStaff ? null : { owner, conversation: saved.parked?.[owner ?? ""]?.conversation ?? null };
  }
  const { with_staff, open_ticket, closed_ticket } = state.handOver;
  if (!toStaff || with_staff || open_ticket || closed_ticket) return null;
  // They go on with the thread that they began as a visitor, unless they have one of their own.
  const threads = state.requests.filter((own) => own.with_staff && !own.only_held);
  const thread = threads.find((own) => isVisitor(own.owner));
  if (!thread || threads.some((own) => own.owner === owner)) return null;
  return { owner: thread.owner, conversation: thread.conversation_id };
}

/**
 * A question for the agent that was not typed. It leaves the box alone.
 * @param {string} question
 */
export async function ask(question) {
  const text = sendable(question);
  if (!text || !canSend()) return;
  if ([...text].length > MOST_CHARACTERS) return showError("too_long");
  if (saved.thread) await flows.leaveThread();
  if (!canSend()) return save({ question: text });
  if (isTheStaffs()) flows.startAnew();
  const former = outbox.messageInBox();
  const isAskedAgain = former?.text === text && !former.toStaff && saved.draft === text;
  if (isAskedAgain) setDraft("");
  await send(text, false, isAskedAgain ? former : undefined);
}

/**
 * For the page's own questions and the orders' buttons, which wait for the reply before them.
 * @param {string} text
 */
export function askWhenFree(text) {
  const asked = asker();
  state.hasJustOpened = false;
  state.asking = state.asking.catch(console.error).then(async () => {
    while (state.isBusy) await sleep(0.1);
    // It is asked when they have named their order.
    if (panel.dataset.view !== "chat") save({ question: text });
    else if (asker() === asked) await ask(text);
  });
  return state.asking;
}

/** @param {Outgoing} message One that waits under the log. */
export async function resend(message) {
  if (await returnTo(message)) await send(message.text, message.toStaff, message);
}

/** @param {Outgoing} message One that waits under the log. */
export async function edit(message) {
  if (!canSend()) return;
  outbox.setDraftAside(saved.conversation ?? null);
  if (!(await returnTo(message))) return;
  outbox.giveBack(message, message.status === "unsent" ? "unsent" : "unconfirmed");
  input.focus();
}

/**
 * Shows the conversation that it is for. Says whether it has still to be sent, and can be.
 * @param {Outgoing} message
 */
async function returnTo(message) {
  if (!canSend()) return false;
  focusPanel();
  const isHere = message.owner === saved.owner && message.conversation === (saved.conversation ?? null);
  if (!isHere) await flows.switchTo(message.conversation, message.owner);
  if (!canSend() || message.owner !== saved.owner || !outbox.isInOutbox(message)) return false;
  if (!message.toStaff && isTheStaffs()) flows.startAnew();
  return true;
}
