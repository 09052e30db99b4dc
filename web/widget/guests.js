// Becoming a guest: by the form, or by a link in a mail.
import { claimsOf, linkValues } from "../shared/calls.js";
import { drawCards } from "../shared/cards.js";
import { button } from "../shared/elements.js";
import { say } from "../shared/words.js";
import { bearer, call, request } from "./api.js";
import { ask } from "./ask.js";
import { openChat } from "./chat.js";
import { addOrders, drawOrders } from "./orders.js";
import { dropFragment } from "./page.js";
import { clearNotice, openPanel, setBusy, showError, showFieldError } from "./panel.js";
import { currentToken, guestOrder, holderOf } from "./session.js";
import { save, saved, state } from "./state.js";
import { addOrderTurn, allTurns } from "./turns.js";
import { guestEmailInput, guestForm, guestOrderInput, log } from "./view.js";

/** @param {Event} event */
export async function submitGuestForm(event) {
  event.preventDefault();
  if (state.isBusy) return;
  clearNotice();
  setBusy(true);
  /** @type {Result<Api["GuestToken"]>} */
  const result = await call("guest-tokens", Object.fromEntries(new FormData(guestForm)));
  setBusy(false);
  if (showFieldError([guestOrderInput, guestEmailInput], result)) return;
  if (result.data) await continueAsGuest(result.data.token);
  else showError(result.error);
}

/** @param {string} token */
async function continueAsGuest(token) {
  guestForm.reset();
  const question = state.questionForForm ?? saved.question;
  // The guest's conversation is a new one. What was said before stays on the screen, with nothing left to press.
  const earlier = allTurns().filter((turn) => !turn.contains(guestForm));
  save({ guest: token, question: null });
  await openChat();
  for (const turn of earlier) {
    delete turn.dataset.turn;
    for (const each of turn.querySelectorAll("button")) each.remove();
  }
  if (!guestOrder()) return;
  log.prepend(...earlier);
  if (question) await ask(question);
  else await addOrders();
}

/** Says whether the address had a link. A link can make its reader a guest or a visitor, and never a customer. */
export function takeLink() {
  if (!/^#imadoko(-request)?=./.test(location.hash)) return false;
  const link = linkValues();
  const token = link.get("imadoko");
  const requestId = link.get("imadoko-request");
  dropFragment();
  if (token && /^(order|visitor) /.test(holderOf(token) ?? "")) {
    followLink(token, requestId);
  } else {
    // It is kept for when they have signed in.
    save({ linkedRequest: requestId });
    openChat();
  }
  return true;
}

async function isCustomerSignedIn() {
  try {
    await currentToken();
    return Boolean(saved.customer && !saved.guest);
  } catch {
    return false;
  }
}

/**
 * Nothing changes until the link is known to work, and a signed-in customer stays who they are.
 * @param {string} token
 * @param {string | null} requestId
 */
async function followLink(token, requestId) {
  const { order } = claimsOf(token);
  /** @type {Promise<Result<Api["Overview"] | Api["OwnRequests"]>>} */
  const trial = call(order ? "orders" : "requests", undefined, bearer(token, true));
  openPanel();
  const isSignedIn = await isCustomerSignedIn();
  const { data: linked, error, status } = await trial;
  const overview = linked && "cards" in linked ? linked : undefined;

  async function enter() {
    save({ guest: token, linkedRequest: requestId });
    await openChat();
    if (overview && !requestId) addOrderTurn(drawOrders(overview));
  }

  if (linked && !isSignedIn) {
    await enter();
    return;
  }
  await openChat();
  /** @type {Result<Api["Overview"]>} */
  const { data: own } = isSignedIn && order ? await request(`orders?order_id=${encodeURIComponent(order)}`) : {};
  const enterButton = button("secondary", enter, requestId ? say("widget.open_answer") : say("widget.as_guest"));
  if (own) {
    addOrderTurn(drawOrders(own), linked && requestId && enterButton);
  } else if (linked) {
    addOrderTurn(drawCards(overview?.cards ?? []), enterButton);
  } else {
    guestOrderInput.value = order ?? "";
    if (status === 401) showError("expired");
    else if (status === 404) showError(error);
    else showError(error, () => followLink(token, requestId));
  }
}
