// Opening it only reads. It takes a press, since mail systems open links by themselves to scan them.
import { box, button, make, setChildren } from "../shared/elements.js";
import { say } from "../shared/words.js";
import { link, post, showPage, step, trouble } from "./frame.js";

const GONE = ["approval_not_found", "invalid_request"];
const SETTLED = ["already_decided", "approval_expired", "approval_replaced", "approval_stale", "request_closed"];

/** @param {"approve" | "reject"} [decision] */
async function send(decision) {
  let refusal = "";
  /** @param {string} code */
  function explain(code) {
    refusal = code;
    return GONE.includes(code) ? say("pages.approve.gone") : undefined;
  }
  /** @type {Api["Approval"] | undefined} */
  const approval = await post("mail-approvals", { key: link.get("key") ?? "", decision }, explain);
  if (approval) show(approval);
  else if (decision && SETTLED.includes(refusal)) await send();
  else if (GONE.includes(refusal)) step.replaceChildren();
  else if (!decision && trouble.textContent) step.replaceChildren(button("primary", read, say("pages.approve.again")));
}

const read = () => send();

/** @param {Api["Approval"]} approval */
function show({ summary, state, text, takes_photos }) {
  const outcome = make("p", { role: "status", tabindex: -1 }, text);
  const choices = [
    box("p.small", say("pages.approve.about")),
    button("primary", () => send("approve"), say("pages.approve.yes")),
    button("secondary", () => send("reject"), say("pages.approve.no")),
  ];
  const photos = takes_photos && state === "open" && box("p", say("pages.approve.photos"));
  setChildren(step, box("p.summary", summary), state === "pending" ? choices : [outcome, photos]);
  outcome.focus();
}

showPage(say("pages.approve.title"));
read();
