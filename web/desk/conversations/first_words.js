// Writing to a shopper who has not asked for a person, as to correct an answer.
import { sendable } from "../../shared/calls.js";
import { box, make } from "../../shared/elements.js";
import { say } from "../../shared/words.js";
import { call, errorText, showActionError } from "../api.js";
import { WIDGET } from "../modes/loading.js";
import { carefulButton, keyed, mailLink, messageBox, paint } from "../parts.js";
import { howRepliesReach } from "../requests/side.js";
import { state } from "../state.js";
import { addUnsent, keepUnsent, unsent } from "../unsent.js";
import { loadTranscript } from "./loading.js";

const textBox = messageBox(say("desk.write_first"), (text) => keepUnsent(state.conversationId, text), send);
const reach = box("div.stack");
const notice = make("p.late", { role: "alert" });
const buttons = box("p.buttons");

export const firstWords = box("div.composer", reach, textBox, notice, buttons);

export function showFirstWords() {
  const { transcript, conversationId } = state;
  if (textBox.value !== unsent(conversationId)) textBox.value = unsent(conversationId);
  if (!transcript) notice.textContent = "";
  // Unsent words stay in view, even if the conversation has gone.
  firstWords.hidden = !transcript && !textBox.value;
  textBox.hidden = Boolean(transcript?.open_request) && !textBox.value;
  const facts = [transcript?.id, transcript?.open_request, transcript?.contact];
  paint(reach, facts, () => transcript && drawReach(transcript));
  paint(buttons, facts, () => transcript && keyed("write", drawButton(transcript)));
}

/** @param {Api["Transcript"]} transcript */
function drawReach({ open_request, contact, channel }) {
  if (open_request) return box("p.small", say("desk.has_open_request"));
  if (contact.is_relay) return box("p.warning", say("desk.reach.relay"));
  if (contact.is_shut_out)
    return box("p.warning", say("desk.reach.cannot_read"), " ", contact.email && mailLink(contact.email));
  const how = howRepliesReach({ contact, channel: channel === WIDGET ? null : channel });
  return box("p.small", contact.email && [mailLink(contact.email), box("br")], how, " ", say("desk.opens_a_request"));
}

/** @param {Api["Transcript"]} transcript */
function drawButton({ id, open_request }) {
  if (!open_request) return carefulButton("primary", send, say("desk.send_first"));
  return carefulButton("primary", () => goToRequest(id, open_request), say("desk.go_to_request"));
}

/**
 * What they have typed goes with them.
 * @param {string} id
 * @param {string} reference
 */
function goToRequest(id, reference) {
  addUnsent(reference, unsent(id));
  keepUnsent(id, "");
  location.hash = `#/requests/${reference}`;
}

async function send() {
  const { transcript } = state;
  if (!transcript || transcript.open_request || buttons.ariaBusy) return;
  const { id, turns } = transcript;
  const typed = textBox.value;
  const text = sendable(typed);
  notice.textContent = text ? "" : say("desk.needs_text");
  if (!text) {
    textBox.focus();
    return;
  }
  buttons.ariaBusy = "true";
  /** @type {Result<Api["Case"]>} */
  const { data, error } = await call(`conversations/${id}/messages`, { text, last_seen: turns.at(-1)?.turn });
  buttons.ariaBusy = null;
  if (data && unsent(id) === typed) keepUnsent(id, "");
  if (id !== state.conversationId) {
    // They have moved on, and must still learn that it failed.
    if (error) showActionError(`${say("desk.write_first")}: ${errorText(error)}`);
    return;
  }
  if (data && state.transcript) state.transcript.open_request = data.id;
  showFirstWords();
  // After a lost answer nothing is read again, so that pressing again is known as the same message.
  if (data || error === "conversation_changed") await loadTranscript();
  if (id !== state.conversationId) return;
  notice.textContent = errorText(error);
  if (data) buttons.querySelector("button")?.focus();
}
