// Changing which conversation is on the screen.
import { flows } from "./flows.js";
import { pagesLanguage, speak } from "./languages.js";
import { showCurrentOrders } from "./orders.js";
import { focusPanel, setBusy } from "./panel.js";
import { showRequests } from "./requests.js";
import { handSessionTo, isVisitor } from "./session.js";
import { showStaffBar } from "./staff_bar.js";
import { save, saved, state } from "./state.js";
import { placeGuestForm } from "./turns.js";
import { backButton, contactInput, currentOrders, firstScreen, guestForm, input, log, notice } from "./view.js";

export function clearScreen() {
  state.era++;
  speak(pagesLanguage());
  setBusy(false);
  for (const part of [log, notice, currentOrders]) part.replaceChildren();
  for (const drawn of [state.proposals, state.drawnNotes, state.drawnNews]) drawn.clear();
  state.caughtUpTurn = 0;
  backButton.hidden = !saved.previous;
  showStaffBar(false, {});
  if (isVisitor()) placeGuestForm(firstScreen);
  else guestForm.remove();
}

export function startAnew(previous = saved.conversation ?? saved.previous) {
  save({ conversation: null, sent: null, previous });
  clearScreen();
  showRequests(state.requests);
  focusPanel();
  showCurrentOrders();
}

/**
 * @param {string | null | undefined} conversation
 * @param {string | null | undefined} previous
 */
export async function switchTo(conversation, previous) {
  save({ conversation, previous, sent: null });
  state.shownOwner = null;
  await flows.sync();
  showRequests(state.requests);
}

export async function goBack() {
  await switchTo(saved.previous, saved.conversation);
  focusPanel();
}

/**
 * Makes the session theirs, if it is someone else's.
 * @param {string | null} owner
 */
export function adopt(owner) {
  if (!owner || owner === saved.owner) return;
  handSessionTo(owner);
  input.value = saved.draft ?? "";
  contactInput.value = "";
  state.shownOwner = null;
  showRequests([]);
}
