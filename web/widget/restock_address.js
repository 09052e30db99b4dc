// Proving the address for a restock notice, under its proposal: first the address, and then the code mailed to it.
import { box, button, makeForm } from "../shared/elements.js";
import { emailInput } from "../shared/fields.js";
import { language, say } from "../shared/words.js";
import { whileBusy } from "./api.js";
import { makeCodeForm } from "./code_form.js";
import { lasting } from "./languages.js";
import { showError, showFieldError } from "./panel.js";
import { save, saved } from "./state.js";

export const addressStep = box("div");

const asked = { afterCode: /** @type {(() => unknown) | undefined} */ (undefined) };
const address = emailInput();
const addressForm = makeForm(
  "form.code",
  () => sendCode(address.value),
  box("p.small", lasting("widget.restock.about")),
  box("label", lasting("widget.email"), address),
  box("button.primary", lasting("widget.mail_code")),
);
const code = makeCodeForm(
  submitCode,
  () => sendCode(saved.restockCode?.email ?? ""),
  button("link.small", () => goTo(addressForm), lasting("widget.restock.other_address")),
);

/**
 * @param {HTMLElement} parent
 * @param {() => unknown} afterCode
 */
export function askForAddress(parent, afterCode) {
  asked.afterCode = afterCode;
  parent.append(addressStep);
  // A phone may load the page again while they fetch the code from their mail.
  const sent = saved.restockCode;
  const hasLiveCode = sent && sent.owner === saved.owner && sent.until > Date.now();
  if (hasLiveCode) code.tell(say("widget.code_sent_to", { email: sent.email }));
  addressForm.reset();
  goTo(hasLiveCode ? code.form : addressForm);
}

/** @param {HTMLElement} form */
function goTo(form) {
  addressStep.replaceChildren(form);
  form.querySelector("input")?.focus({ preventScroll: true });
  form.scrollIntoView({ block: "nearest" });
}

/** @param {string} email */
async function sendCode(email) {
  const isAnother = code.form.isConnected;
  /** @type {Result<Api["CodeSent"]>} */
  const { data, error } = await whileBusy("guest-codes", { restock_email: email, language: language() });
  if (showFieldError([address], { error, message: "email:" })) return;
  if (error === "too_many_attempts") return isAnother ? code.tell("", "too_many_codes") : showError("too_many_codes");
  if (!data) return error ? showError(error) : undefined;
  save({ restockCode: { email, owner: saved.owner, until: Date.now() + data.minutes * 60_000 } });
  code.tell(isAnother ? say("widget.code_sent_again") : say("widget.code_sent_to", { email }));
  code.form.reset();
  goTo(code.form);
}

/** @param {string} typed */
async function submitCode(typed) {
  const body = { code: typed, restock_email: saved.restockCode?.email };
  const { data, error } = await whileBusy("guest-codes/confirm", body);
  if (error) code.tell("", error);
  if (!data) return;
  save({ restockCode: null });
  code.form.reset();
  addressStep.remove();
  await asked.afterCode?.();
}
