// The ways in: the launcher, a link in a mail, and the page's own calls.
async function openChat() {
  const wasOpen = panel.open;
  const before = era;
  openPanel();
  notice.replaceChildren();
  await sync();
  // Those on the screen are from when it was last open.
  if (!wasOpen && era === before) showCurrentOrders();
  focusPanel();
  expectNews();
}

function start() {
  // The page has the tag twice.
  if (document.querySelector("imadoko-chat")) return;
  mount();
  const refresh = () => (panel.open ? sync().then(checkNews) : checkNewsIfDue());
  addEventListener("hashchange", takeLink);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  window.imadoko = {
    open: openChat,
    close: closeChat,
    refresh: () => (save({ checked: 0 }), refresh()),
    ask: (text) => openChat().then(() => askWhenFree(text)),
  };
  if (takeLink()) return;
  if (saved.open && !phone.matches) showPanel();
  refresh();
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
