// Finding an order: by its number and address, or by a code that is mailed to the address.
import { box, button, icon, make, makeForm } from "../shared/elements.js";
import { emailInput, orderNumberInput } from "../shared/fields.js";
import { describeFoundOrder } from "../shared/found_order.js";
import { say } from "../shared/words.js";
import { makeAddressProof, showStep } from "./address_proof.js";
import { call } from "./api.js";
import { flows } from "./flows.js";
import { lasting } from "./languages.js";
import { clearNotice, setBusy, showError, showFieldError } from "./panel.js";
import { isLive } from "./proofs.js";
import { save, saved, state } from "./state.js";
import { contactInput, orderFinder, panel } from "./view.js";

const byAddress = makeAddressProof({
  place: orderFinder,
  savedAs: "addressCode",
  about: lasting("widget.by_address"),
  another: lasting("widget.other_address"),
  wayOut: button("link.small", () => showStep(orderFinder, guestForm), lasting("widget.have_number")),
  post: (step, email, more) => post(`address-codes${step}`, { email, ...more }),
  onProved: showFound,
});

const guestEmailInput = emailInput();
export const guestOrderInput = orderNumberInput();
export const guestForm = makeForm(
  "form",
  findByNumber,
  box("label", lasting("widget.order_number"), guestOrderInput),
  box("label", lasting("widget.email"), guestEmailInput),
  box("button.primary", lasting("widget.find")),
  SHOP.mailDomain && button("link.small", askForAddress, lasting("widget.no_number")),
);

export const foundOrders = () => saved.found?.orders.filter(({ token }) => isLive(token)) ?? [];
const isChoosing = () => !saved.guest && foundOrders().length > 0;
export const isFindingByAddress = () => byAddress.hasLiveCode() || isChoosing();

/**
 * The step that they had reached, or else the first.
 * @param {boolean} [leadsWithAddress]
 */
export function showFinderStep(leadsWithAddress) {
  if (byAddress.hasLiveCode()) orderFinder.replaceChildren(byAddress.resume());
  else if (isChoosing()) orderFinder.replaceChildren(drawChoice());
  else orderFinder.replaceChildren(leadsWithAddress ? byAddress.resume() : guestForm);
}

function askForAddress() {
  byAddress.address.value = guestEmailInput.value;
  byAddress.startAgain();
}

function startAgain() {
  save({ found: null });
  byAddress.startAgain();
}

/**
 * These routes need no token. It gives nothing while another call is under way.
 * @template Data
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Result<Data>>}
 */
async function post(path, body) {
  if (state.isBusy) return {};
  clearNotice();
  setBusy(true);
  /** @type {Result<Data>} */
  const result = await call(path, body);
  setBusy(false);
  return result;
}

async function findByNumber() {
  /** @type {Result<Api["GuestToken"]>} */
  const result = await post("guest-tokens", Object.fromEntries(new FormData(guestForm)));
  if (showFieldError([guestOrderInput, guestEmailInput], result)) return;
  if (result.data) await flows.continueAsGuest(result.data.token);
  else if (result.error) showError(result.error);
}

/**
 * @param {Api["FoundOrders"]} found
 * @param {string} email
 */
async function showFound(found, email) {
  if (!found.orders.length) contactInput.value = email;
  save({ found });
  const [first, second] = found.orders;
  if (first && !second) await flows.continueAsGuest(first.token, true);
  else showStep(orderFinder, first ? drawChoice() : drawNoOrders());
}

export function drawFoundOrders() {
  /** @param {Api["FoundOrder"]} order */
  const drawOrder = (order) =>
    button("suggestion", () => flows.continueAsGuest(order.token, true), describeFoundOrder(order), icon("next"));
  return box(
    "div.suggestions.found",
    box("p.small", say("widget.choose_order")),
    foundOrders().map(drawOrder),
    saved.found?.has_more && box("p.small", say("widget.more_orders")),
  );
}

function drawChoice() {
  const list = drawFoundOrders();
  list.append(button("link.small", startAgain, say("widget.other_address")));
  return list;
}

function drawNoOrders() {
  return box(
    "div.suggestions.found",
    make("p", { role: "status" }, say("widget.none_by_address")),
    button("secondary", startAgain, say("widget.other_address")),
    panel.dataset.view === "chat" && button("secondary", flows.writeToStaff, say("widget.ask_staff_to_look")),
  );
}
