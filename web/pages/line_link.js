// The shopper proves who they are: at the shop's own sign-in, or as a guest with the mailed code.
import { box, button, make, setChildren } from "../shared/elements.js";
import { codeInput, emailInput, orderNumberInput } from "../shared/fields.js";
import { language, lookUp, say } from "../shared/words.js";
import { link, post, showPage, step, trouble } from "./frame.js";

const linkToken = link.get("token") ?? "";

/** @param {string} code */
const explain = (code) => lookUp("pages.line_link.errors", code);

/**
 * @param {(values: Record<string, FormDataEntryValue>) => unknown} onValues
 * @param {Child[]} children
 */
function form(onValues, ...children) {
  const element = box("form", children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    onValues(Object.fromEntries(new FormData(element)));
  });
  return element;
}

/** @param {string} guestToken */
function sendCode(guestToken) {
  return post("guest-codes", { language: language() }, explain, guestToken);
}

/** @param {object} proof */
async function findOrder(proof) {
  /** @type {Api["GuestToken"] | undefined} */
  const guest = await post("guest-tokens", proof, explain);
  if (guest && (await sendCode(guest.token))) askForCode(guest.token);
}

/** @param {string} guestToken */
function askForCode(guestToken) {
  /** @type {Api["ConfirmedToken"] | undefined} A code works once, so this is kept for a second try at the last step. */
  let confirmed;
  const input = codeInput();

  async function confirmAndLink() {
    confirmed ??= await post("guest-codes/confirm", { code: input.value }, explain, guestToken);
    if (!confirmed) return;
    /** @type {Api["NextPage"] | undefined} */
    const next = await post("line/links", { link_token: linkToken }, explain, confirmed.token);
    if (next) location.assign(next.url);
  }

  step.replaceChildren(
    form(
      confirmAndLink,
      box("p", say("pages.line_link.code_sent")),
      box("label", say("pages.line_link.code"), input),
      box("button.primary", say("pages.line_link.link")),
      button("secondary", () => sendCode(guestToken), say("pages.line_link.send_again")),
    ),
  );
  input.focus();
}

/** @param {string} shopUrl */
function drawCustomersWay(shopUrl) {
  const href = `${shopUrl.split("#")[0]}#${new URLSearchParams({ "imadoko-line": linkToken })}`;
  return make("a.primary", { href }, say("pages.line_link.sign_in"));
}

function drawGuestsWay() {
  return [
    box("h2", say("pages.line_link.as_guest")),
    form(
      findOrder,
      box("label", say("pages.line_link.order_number"), orderNumberInput()),
      box("label", say("pages.line_link.email"), emailInput()),
      box("button.secondary", say("pages.line_link.mail_code")),
    ),
  ];
}

showPage(say("pages.line_link.title"));
if (linkToken) {
  setChildren(
    step,
    box("p", say("pages.line_link.about")),
    SHOP.url && drawCustomersWay(SHOP.url),
    SHOP.codes && drawGuestsWay(),
    !SHOP.url && !SHOP.codes && box("p", say("pages.line_link.not_available")),
  );
} else {
  trouble.textContent = say("pages.line_link.errors.unauthorized");
}
