// It takes a press, since mail systems open links by themselves to scan them.
const ORDER = LINK.get("order");
const ENDED = inLanguage(
  "この通知はすでに終了しています。通知が続く場合は、最新のメールのリンクをお使いください。",
  "These notices have ended already. If you still get some, use the link in the latest mail.",
);

async function stop() {
  const body = { order_id: ORDER, key: LINK.get("key") ?? "", language: LANGUAGE };
  const stopped = await post("notices/stop", body, { watch_not_found: ENDED, invalid_request: ENDED });
  if (stopped) step.replaceChildren(make("p", { role: "status" }, stopped.text));
}

showPage(inLanguage("配送通知の停止", "Stop delivery notices"));
step.append(
  box("p", inLanguage("このメールのご注文について、配送通知を止めます。", "You will get no more notices about the order in that mail.")),
  button("primary", stop, inLanguage("通知を止める", "Stop notices")),
);
