// It takes a press, since mail systems open links by themselves to scan them.
import { box, button, make } from "../shared/elements.js";
import { language, say } from "../shared/words.js";
import { link, post, showPage, step } from "./frame.js";

/** @param {string} code */
function explain(code) {
  return ["watch_not_found", "invalid_request"].includes(code) ? say("pages.stop_notices.ended") : undefined;
}

async function stop() {
  const body = { order_id: link.get("order"), key: link.get("key") ?? "", language: language() };
  /** @type {Api["Switched"] | undefined} */
  const stopped = await post("notices/stop", body, explain);
  if (stopped) step.replaceChildren(make("p", { role: "status" }, stopped.text));
}

showPage(say("pages.stop_notices.title"));
step.append(box("p", say("pages.stop_notices.about")), button("primary", stop, say("pages.stop_notices.stop")));
