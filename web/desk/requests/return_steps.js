// The shop's steps for sending goods back. They go with "done", unless the staff say that nothing need come back.
import { box, make } from "../../shared/elements.js";
import { say } from "../../shared/words.js";
import { state } from "../state.js";
import { keepUnsent, unsent } from "../unsent.js";

/** @param {Api["Case"]} request The choice is kept like unsent words, so that it outlasts a reload. */
export const sendsSteps = ({ id, return_steps }) => Boolean(return_steps) && !unsent(`steps-off#${id}`);

/** @type {ReplyToolMaker} */
export function returnStepsTool() {
  const tick = make("input", { type: "checkbox" });
  tick.addEventListener("change", () => keepUnsent(`steps-off#${state.caseId}`, tick.checked ? "" : "yes"));
  const steps = box("div.summary");
  const element = box(
    "div.return-steps",
    box("label.check", tick, say("desk.steps.send")),
    box("details.small", box("summary", say("desk.steps.show")), steps),
  );
  return {
    element,
    show(request) {
      element.hidden = !request.return_steps;
      tick.checked = sendsSteps(request);
      if (steps.textContent !== request.return_steps) steps.textContent = request.return_steps;
    },
    prepare: (request, reply) => (request.return_steps ? { ...reply, with_steps: sendsSteps(request) } : reply),
  };
}
