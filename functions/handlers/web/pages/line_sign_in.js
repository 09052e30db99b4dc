// Part of the widget when `line` is on. Our page for linking sends a customer here, where the shop knows who they are.
const LINE_MS = 600000;

async function linkLine() {
  const token = new URLSearchParams(location.hash.slice(1)).get("imadoko-line");
  if (token) {
    history.replaceState(history.state, "", location.href.split("#")[0]);
    // It is kept for when they have signed in, on any page of the shop.
    save({ line: { token, until: Date.now() + LINE_MS }, guest: null });
  }
  if (!(saved.line?.until > Date.now())) return;
  const customer = await currentToken().catch(() => null);
  const isSignedIn = isCustomer(holderOf(customer));
  const { data, error } = isSignedIn ? await call("line/links", { link_token: saved.line.token }, bearer(customer)) : {};
  if (data) {
    save({ line: null });
    return location.assign(data.url);
  }
  if (!token && !error) return;
  WORDS.errors.line = LANGUAGE === "ja" ? "ログインすると、LINEとの連携に進みます。" : "Sign in to the shop, and linking LINE will go on.";
  await openChat();
  showError(error ?? "line", error && linkLine);
}

addEventListener("hashchange", linkLine);
addEventListener("load", linkLine);
if (document.readyState === "complete") linkLine();
