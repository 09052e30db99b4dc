// The one-time code that a guest types before their first change.
import { box, button, make } from "../shared/elements.js";
import { codeInput } from "../shared/fields.js";
import { language, say } from "../shared/words.js";
import { whileBusy } from "./api.js";
import { lasting } from "./languages.js";
import { showError } from "./panel.js";
import { save, saved, state } from "./state.js";
import { announcer } from "./view.js";

/** A little less than its life. Until then, a second mail would only make the first useless. */
const CODE_MS = 540_000;

const code = codeInput();
export const codeForm = make(
  "form.code",
  { novalidate: true, onsubmit: submitCode },
  box("p.small", lasting("widget.code_sent")),
  box("p.small", lasting("widget.allow_sender", { domain: SHOP.mailDomain })),
  box("label", lasting("widget.code"), code),
  box("button.primary", lasting("widget.confirm_code")),
  button("link.small", sendCode, lasting("widget.send_again")),
);

/**
 * @param {HTMLElement} parent
 * @param {() => unknown} afterCode
 */
export async function askForCode(parent, afterCode) {
  const hasLiveCode = Date.now() - (saved.codeSentAt ?? 0) < CODE_MS;
  if (!hasLiveCode && !(await sendCode())) return;
  state.afterCode = afterCode;
  parent.append(codeForm);
  code.focus({ preventScroll: true });
  codeForm.scrollIntoView({ block: "nearest" });
}

/** Says whether it was sent. */
async function sendCode() {
  const { data, error } = await whileBusy("guest-codes", { language: language() });
  if (error) showError(error === "too_many_attempts" ? "too_many_codes" : error);
  if (!data) return false;
  save({ codeSentAt: Date.now() });
  announcer.textContent = say("widget.code_sent");
  return true;
}

/** @param {Event} event */
async function submitCode(event) {
  event.preventDefault();
  /** @type {Result<Api["ConfirmedToken"]>} */
  const { data, error } = await whileBusy("guest-codes/confirm", { code: code.value });
  if (error) showError(error === "invalid_request" ? "wrong_code" : error);
  if (!data) return;
  save({ guest: data.token, confirmed: data.token, codeSentAt: 0 });
  codeForm.reset();
  codeForm.remove();
  await state.afterCode?.();
}
