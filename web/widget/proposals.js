// Proposals for the shopper to decide on, and the requests that they become.
import { box, button, make } from "../shared/elements.js";
import { say } from "../shared/words.js";
import { whileBusy } from "./api.js";
import { askForCode, codeForm } from "./codes.js";
import { flows } from "./flows.js";
import { watchThisConversation } from "./notices.js";
import { explain } from "./panel.js";
import { drawPhotos } from "./photos.js";
import { showRefusal } from "./refusals.js";
import { addressStep, askForAddress } from "./restock_address.js";
import { state } from "./state.js";
import { unbroken } from "./turns.js";
import { announcer } from "./view.js";

/**
 * @param {Api["Approval"]} newer
 * @param {number} turn
 */
function retireOlderThan(newer, turn) {
  for (const older of state.proposals.values()) {
    if (older.topic === newer.topic && older.state === "pending" && older.turn <= turn) {
      older.show({ state: "replaced", text: say("widget.retired") });
    }
  }
}

/**
 * @param {Api["Approval"]} approval
 * @param {number} turn
 */
export function drawProposal(approval, turn) {
  retireOlderThan(approval, turn);
  const choices = make("div.approval", { role: "group", "aria-label": approval.summary, tabindex: -1 });
  const photos = drawPhotos();
  /** @type {import("./state.js").Proposal} */
  const proposal = { topic: approval.topic, turn, outcome: choices, show, showPhotosSent: photos.showSent };
  const element = box(
    "div.proposal",
    box("p", box("strong.small", say("widget.confirm")), unbroken(approval.summary)),
    choices,
    photos.element,
    button("link.small", () => act(`requests/${proposal.request_id}/withdraw`, {}), say("widget.withdraw")),
  );

  /** @param {import("./state.js").Standing} standing */
  function show({ state: stage, text, request_id, photos_left, takes_photos }) {
    Object.assign(proposal, { state: stage, text, request_id, photos_left, takes_photos });
    for (const form of [codeForm, addressStep]) if (element.contains(form)) form.remove();
    photos.show(proposal);
    element.dataset.state = String(stage);
    // What is done at once, with no request, is a switch of notices.
    if (stage === "done" && !request_id) watchThisConversation();
    if (stage === "pending") {
      const path = `approvals/${approval.id}`;
      choices.replaceChildren(
        button("primary", () => act(path, { decision: "approve" }), say("widget.approve")),
        button("secondary", () => act(path, { decision: "reject" }), say("widget.reject")),
      );
    } else {
      choices.replaceChildren(box("p", unbroken(text ?? "")));
    }
  }

  /**
   * @param {string} path
   * @param {object} body
   */
  async function act(path, body) {
    const outcome = await sendDecision(path, body, (ask) => ask(element, () => act(path, body)));
    if (!outcome) return;
    // The button that has the focus is about to go.
    choices.focus({ preventScroll: true });
    show(outcome);
    choices.scrollIntoView({ block: "nearest" });
    // One decision can retire, replace or withdraw another, and only the server knows which.
    await flows.refreshConversation();
    photos.element.querySelector("button")?.scrollIntoView({ block: "nearest" });
    flows.expectNews();
  }

  state.proposals.set(approval.id, proposal);
  show(approval);
  return element;
}

/**
 * Gives the decision, or a refusal in the same shape. Gives nothing if it is worth pressing again.
 * @param {string} path
 * @param {object} body
 * @param {(ask: typeof askForAddress) => unknown} [onProofRequired] It is given what asks for the proof.
 */
export async function sendDecision(path, body, onProofRequired) {
  /** @type {Result<Api["Decision"]>} */
  const { data, error, message, status = 0 } = await whileBusy(path, body);
  if (!data && !error) return null;
  if (error === "code_required" || error === "address_required") {
    onProofRequired?.(error === "code_required" ? askForCode : askForAddress);
    return null;
  }
  // The API writes these refusals in the shopper's language.
  const explanation = [403, 409, 410].includes(status) && error !== "request_in_progress" && message;
  if (error && !explanation && status !== 404) {
    showRefusal({ error, message });
    return null;
  }
  const outcome = data ?? { state: "stale", text: explanation || explain("stale") };
  announcer.textContent = outcome.text;
  return outcome;
}
