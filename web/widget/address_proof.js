// Proving an e-mail address in two forms: first the address, and then the code that is mailed to it.
import { box, button, makeForm } from "../shared/elements.js";
import { emailInput } from "../shared/fields.js";
import { language, say } from "../shared/words.js";
import { makeCodeForm } from "./code_form.js";
import { fetchRefusals, lasting } from "./languages.js";
import { clearNotice, showError, showFieldError } from "./panel.js";
import { save, saved } from "./state.js";

const CODE_MINUTES = 10;

/**
 * @param {HTMLElement} place
 * @param {HTMLElement} step
 */
export function showStep(place, step) {
  clearNotice();
  place.replaceChildren(step);
  /** @type {HTMLElement | null} */ (step.querySelector("input") ?? step.querySelector("button"))?.focus({
    preventScroll: true,
  });
  step.scrollIntoView({ block: "nearest" });
}

/**
 * @template Proof
 * @param {object} how
 * @param {HTMLElement} how.place Where its forms are shown.
 * @param {"addressCode" | "restockCode"} how.savedAs A phone may load the page again while they fetch the code.
 * @param {Child} how.about
 * @param {Child} how.another The words that lead back to the address.
 * @param {Child} [how.wayOut]
 * @param {(step: "" | "/confirm", email: string, more: object) => Promise<Result<any>>} how.post
 * @param {(proof: Proof, email: string) => unknown} how.onProved
 */
export function makeAddressProof({ place, savedAs, about, another, wayOut, post, onProved }) {
  const address = emailInput();
  const addressForm = makeForm(
    "form",
    () => sendCode(address.value),
    box("p.small", about),
    box("label", lasting("widget.email"), address),
    box("button.primary", lasting("widget.mail_code")),
    wayOut,
  );
  const mailedTo = () => saved[savedAs]?.email ?? "";
  const hasLiveCode = () => (saved[savedAs]?.until ?? 0) > Date.now();
  const { form, tell } = makeCodeForm(confirm, () => sendCode(mailedTo()), button("link.small", startAgain, another));

  function startAgain() {
    save({ [savedAs]: null });
    showStep(place, addressForm);
  }

  /** The form that they had reached. */
  function resume() {
    address.value = "";
    if (!hasLiveCode()) return addressForm;
    if (saved[savedAs]?.isSent) tell(say("widget.code_sent_to", { email: mailedTo() }));
    else fetchRefusals().then(() => tell("", "too_many_codes"));
    return form;
  }

  /** @param {string} email */
  async function sendCode(email) {
    const isAnother = form.isConnected;
    const { data, error } = await post("", email, { language: language() });
    if (showFieldError([address], { error, message: "email:" })) return;
    // At the limit, a code that was mailed earlier may still work.
    if (!data && error !== "too_many_attempts") return error ? showError(error) : undefined;
    const until = Date.now() + (data?.minutes ?? CODE_MINUTES) * 60_000;
    save({ [savedAs]: { email, isSent: !error, until, owner: saved.owner } });
    tell(isAnother ? say("widget.code_sent_again") : say("widget.code_sent_to", { email }), error && "too_many_codes");
    form.reset();
    showStep(place, form);
  }

  /** @param {string} code */
  async function confirm(code) {
    const email = mailedTo();
    const { data, error } = await post("/confirm", email, { code });
    if (error) tell("", error);
    if (!data) return;
    save({ [savedAs]: null });
    form.reset();
    await onProved(data, email);
  }

  return { address, hasLiveCode, resume, startAgain };
}
