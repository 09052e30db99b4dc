// Replying to a request, taking it, and closing it.
import { sendable } from "../../shared/calls.js";
import { box, button, dotted, make, scrollToEnd } from "../../shared/elements.js";
import { kindOf, language, lookUp, say } from "../../shared/words.js";
import { call, errorText, troubleBar } from "../api.js";
import { keyed, paint } from "../parts.js";
import { myAddress } from "../sign_in.js";
import { state } from "../state.js";
import { loadCase, loadInbox } from "./loading.js";
import { caseBody, caseHead, thread } from "./view.js";

/** @typedef {Api["NewAction"]["kind"] | "carry_out"} Action */

const ACTIONS_WITH_TEXT = ["replied", "done", "declined"];

/** @param {string | null | undefined} id */
const draftKey = (id) => `imadoko desk draft ${id}`;

const replyBox = make("textarea", {
  rows: 3,
  maxlength: 2000,
  placeholder: say("desk.reply"),
  "aria-label": say("desk.reply"),
  oninput() {
    sessionStorage[draftKey(state.caseId)] = replyBox.value;
  },
  onkeydown(event) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.isComposing) act("replied");
  },
});
const holder = box("p.row.small");
const notice = make("p.late", { role: "alert" });
const jobNotice = make("div.job", { role: "status" });
const actionButtons = box(
  "p.buttons",
  button("primary", () => act("replied"), say("desk.send")),
  button("secondary", () => act("done"), say("desk.done")),
  button("secondary", () => act("declined"), say("desk.decline")),
);
export const composer = box("div.composer", jobNotice, holder, replyBox, notice, actionButtons);

export function showComposer() {
  const request = state.openCase;
  if (request?.id !== state.composingFor) {
    state.composingFor = request?.id;
    state.readVersion = request?.version;
    replyBox.value = sessionStorage[draftKey(request?.id)] ?? "";
    notice.textContent = "";
  }
  const isOpen = request?.state === "open";
  // Unsent words stay, to be copied.
  composer.hidden = !isOpen && !replyBox.value && !notice.textContent;
  holder.hidden = !isOpen;
  actionButtons.hidden = !isOpen;
  showJob(isOpen ? request : {});
  if (!request) return;
  if (!replyBox.value) {
    state.readVersion = request.version;
  } else if (state.readVersion !== request.version) {
    notice.textContent = isOpen ? say("desk.added_while_typing") : say("desk.errors.request_closed");
  }
  showHolder(request);
}

/** @param {Api["Case"]} request */
function showHolder({ is_with_staff, taken_by }) {
  paint(holder, [is_with_staff, taken_by], () => {
    const take = button("link", () => act("taken"), say("desk.take"));
    const handBack = button("link", () => act("handed_back"), say("desk.hand_back"));
    return [
      box("span", is_with_staff ? dotted(say("desk.agent_is_quiet"), taken_by) : say("desk.agent_answers")),
      // They share a key, so that the focus passes from one to the other.
      box("span.buttons", taken_by !== myAddress() && keyed("hold", take), is_with_staff && keyed("hold", handBack)),
    ];
  });
}

/**
 * Carrying the request out in the shop's platform: how that stands, and the button that starts it.
 * @param {Partial<Api["Case"]>} request
 */
function showJob({ id, kind = "", job, can_be_carried_out }) {
  jobNotice.hidden = !job && !can_be_carried_out;
  paint(jobNotice, [id, job, can_be_carried_out], () => {
    const carryOut = button("secondary", () => act("carry_out"), kindOf(kind)?.carry_out);
    return [
      job && box(job.reason ? "p.warning" : "p", dotted(job.words[language()], job.detail)),
      can_be_carried_out && box("p.buttons", keyed("job", carryOut)),
    ];
  });
}

/** @param {Action} action */
async function act(action) {
  const request = state.openCase;
  if (state.isSending || request?.state !== "open") return;
  const typed = replyBox.value;
  const text = ACTIONS_WITH_TEXT.includes(action) ? sendable(typed) : "";
  notice.textContent = text ? "" : whyTextIsNeeded(action);
  if (notice.textContent) {
    replyBox.focus();
    return;
  }
  // A poll may move it on while a question stands.
  const version = state.readVersion;
  const despite = action === "done" ? request.warning : null;
  if (!isSure(action, request.kind, despite)) return;

  setSending(true);
  const body = { kind: action, version, text: text || undefined, despite: despite ?? undefined };
  /** @type {Result<Api["Case"]>} */
  const result =
    action === "carry_out"
      ? await call(`requests/${request.id}/carry-out`, { version })
      : await call(`requests/${request.id}/actions`, body);
  setSending(false);
  if (result.data && text) forgetDraft(request.id, typed);
  loadInbox();
  await showOutcome(request.id, result);
}

/** @param {Action} action */
function whyTextIsNeeded(action) {
  if (action === "replied") return say("desk.needs_text");
  if (action === "declined") return say("desk.needs_reason");
  return "";
}

/**
 * Asks about what cannot be undone.
 * @param {Action} action
 * @param {string} kind
 * @param {string | null} warning
 */
function isSure(action, kind, warning) {
  const question = lookUp("desk.sure", action);
  const changesOrder = kindOf(kind)?.changes_order ?? true;
  const reminder = action === "done" && changesOrder ? `${say("desk.change_it_yourself")}\n` : "";
  if (question && !confirm(reminder + question)) return false;
  return !warning || confirm(`${lookUp("desk.order_warnings", warning)}\n${say("desk.done_anyway")}`);
}

/** @param {boolean} isSending */
function setSending(isSending) {
  state.isSending = isSending;
  actionButtons.ariaBusy = String(isSending);
}

/**
 * Unless they have typed more since.
 * @param {string} id
 * @param {string} sent
 */
function forgetDraft(id, sent) {
  if (sessionStorage[draftKey(id)] === sent) sessionStorage.removeItem(draftKey(id));
  if (id === state.caseId && replyBox.value === sent) replyBox.value = "";
}

/**
 * @param {string} id
 * @param {Result<Api["Case"]>} result
 */
async function showOutcome(id, { data, error }) {
  if (id !== state.caseId) {
    // They have moved on, and must still learn that it failed.
    if (error) {
      troubleBar.textContent = `${id}: ${errorText(error)}`;
      state.isTroubleOfAction = true;
    }
    return;
  }
  if (data) state.readVersion = data.version;
  await loadCase();
  if (id !== state.openCase?.id) return;
  // After a lost answer the version stays, so that pressing again is known as the same action and not a second.
  if (error === "request_changed") state.readVersion = state.openCase.version;
  // It is set before, since a notice keeps the composer in view, and after, since the composer may write its own.
  notice.textContent = errorText(error);
  showComposer();
  if (error) notice.textContent = errorText(error);
  scrollToEnd(thread);
  scrollToEnd(caseBody);
  if (composer.hidden) caseHead.focus();
}
