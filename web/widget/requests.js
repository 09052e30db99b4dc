// The list of the shopper's requests, and the marks that say that the shop has answered one.
import { sleep } from "../shared/calls.js";
import { box, button, dotted, icon, setChildren } from "../shared/elements.js";
import { moment } from "../shared/formats.js";
import { kindOf, say } from "../shared/words.js";
import { whileBusy } from "./api.js";
import { askForCode } from "./codes.js";
import { flows } from "./flows.js";
import { focusPanel, showError } from "./panel.js";
import { canUseCode } from "./session.js";
import { save, saved, state } from "./state.js";
import { addOrderTurn } from "./turns.js";
import { launcher, newsBar, requestList } from "./view.js";

const MOST_LISTED = 5;

/**
 * @param {Api["OwnRequest"][]} requests
 * @param {boolean} [hasHidden]
 */
export function showRequests(requests, hasHidden = requests === state.requests && state.hasHidden) {
  state.requests = requests;
  state.hasHidden = hasHidden;
  const unread = requests.filter((each) => each.unread);
  save({ expecting: unread.length > 0 || requests.some((each) => each.state === "open") });
  // Drawing the same buttons again would take the keyboard's focus from them.
  const fingerprint = JSON.stringify([requests, hasHidden, saved.conversation]);
  if (fingerprint === state.drawnRequests) return;
  state.drawnRequests = fingerprint;

  launcher.dataset.unread = String(unread.length);
  launcher.ariaLabel = dotted(say("widget.title"), unread.length > 0 && say("widget.unread"));
  const elsewhere = unread.find((each) => each.conversation_id !== saved.conversation);
  setChildren(
    newsBar,
    elsewhere && button("news", () => openRequest(elsewhere.id), say("widget.unread"), icon("next")),
    hasHidden && !elsewhere && button("news", addRequests, say("widget.has_hidden"), icon("next")),
  );
  const listed = requests.slice(0, MOST_LISTED).map(drawRequest);
  setChildren(requestList, listed.length > 0 && box("p.small", say("widget.your_requests")), listed);
}

/** @param {string} id */
function openRequest(id) {
  focusPanel();
  save({ linkedRequest: id });
  flows.expectNews();
}

/** @param {Api["OwnRequest"]} request */
function drawRequest({ id, kind, order_id, requested_at, text }) {
  const name = dotted(kindOf(kind)?.phrase, order_id, moment(requested_at));
  return button("suggestion", () => openRequest(id), box("span", name, box("p.small", text)), icon("next"));
}

/** A guest's chat opens on their order, so their requests have a button of their own. */
export async function addRequests() {
  while (state.isBusy) await sleep(0.1);
  /** @type {Result<Api["OwnRequests"]>} */
  const { data, error } = await whileBusy("requests");
  if (error) showError(error, addRequests);
  if (!data) return;
  const mayHaveOthers = canUseCode() || !SHOP.mailDomain;
  const none = box("p.note.small", mayHaveOthers ? say("widget.no_requests_here") : say("widget.no_requests"));
  const reply = addOrderTurn(data.requests.length ? box("div.suggestions", data.requests.map(drawRequest)) : none);
  if (canUseCode()) {
    reply.append(button("secondary", () => askForCode(reply, addRequests), say("widget.others_with_code")));
  } else if (data.has_hidden) {
    reply.append(box("p.note.small", say("widget.hidden_ask_staff")));
  }
}

/** @param {string} requestId */
export function offerCode(requestId) {
  const reply = addOrderTurn(button("secondary", openWithCode, say("widget.open_with_code")));
  function openWithCode() {
    askForCode(reply, () => openRequest(requestId));
  }
}
