// Proving the address for a restock notice, under its proposal.
import { box } from "../shared/elements.js";
import { makeAddressProof, showStep } from "./address_proof.js";
import { whileBusy } from "./api.js";
import { lasting } from "./languages.js";
import { save, saved } from "./state.js";

export const addressStep = box("div.restock");

const asked = { afterCode: /** @type {(() => unknown) | undefined} */ (undefined) };
const proof = makeAddressProof({
  place: addressStep,
  savedAs: "restockCode",
  about: lasting("widget.restock.about"),
  another: lasting("widget.restock.other_address"),
  post: (step, email, more) => whileBusy(`guest-codes${step}`, { restock_email: email, ...more }),
  onProved() {
    addressStep.remove();
    return asked.afterCode?.();
  },
});

/**
 * @param {HTMLElement} parent
 * @param {() => unknown} afterCode
 */
export function askForAddress(parent, afterCode) {
  asked.afterCode = afterCode;
  if (saved.restockCode?.owner !== saved.owner) save({ restockCode: null }); // A code works only for who asked for it.
  parent.append(addressStep);
  showStep(addressStep, proof.resume());
}
