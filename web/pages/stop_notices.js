// It takes a press, since mail systems open links by themselves to scan them.
import { box, button, make } from "../shared/elements.js";
import { language, say } from "../shared/words.js";
import { link, post, showPage, step } from "./frame.js";

// The link in a restock notice names no order.
const [title, about, ended] =
  link.has("order") || !link.has("key")
    ? [say("pages.stop_notices.title"), say("pages.stop_notices.about"), say("pages.stop_notices.ended")]
    : [say("pages.stop_restocks.title"), say("pages.stop_restocks.about"), say("pages.stop_restocks.ended")];

/** @param {string} code */
function explain(code) {
  return ["watch_not_found", "invalid_request"].includes(code) ? ended : undefined;
}

async function stop() {
  const body = { order_id: link.get("order"), key: link.get("key") ?? "", language: language() };
  /** @type {Api["Switched"] | undefined} */
  const stopped = await post("notices/stop", body, explain);
  if (stopped) step.replaceChildren(make("p", { role: "status" }, stopped.text));
}

showPage(title);
step.append(box("p", about), button("primary", stop, say("pages.stop_notices.stop")));
