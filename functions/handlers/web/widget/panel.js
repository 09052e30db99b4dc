// The launcher and the panel, in a shadow root that the page's styles cannot reach.
const phone = matchMedia("(max-width: 520px), (max-height: 480px)");
const dark = matchMedia("(prefers-color-scheme: dark)");

const iconButton = (kind, name, label, onclick) =>
  make(`button.${kind}`, { type: "button", "aria-label": label, title: label, onclick }, icon(name));
const field = (label, attributes) => box("label", label, make("input", { required: true, ...attributes }));
const greeting = (text, title = WORDS.hello) => [box("span.mark", icon("parcel")), box("h3", title), box("p", text)];
const welcome = SHOP.greeting[LANGUAGE] ? greeting(SHOP.greeting[LANGUAGE], SHOP.name) : greeting(WORDS.intro);

// Safari ends a conversion before the key's event, and marks it only by this code.
const isConverting = (event) => event.isComposing || event.keyCode === 229;

const launcher = iconButton("launcher", "chat", WORDS.title, () => openChat());
const anewButton = iconButton("tool.anew", "anew", WORDS.anew, () => startAnew());
const ordersButton = iconButton("tool.orders", "parcel", WORDS.yourOrders, () => addOrders());
const sendButton = iconButton("send", "send", WORDS.send, () => ask(input.value, forStaff));
const input = make("textarea", {
  rows: 1,
  placeholder: WORDS.message,
  "aria-label": WORDS.message,
  enterkeyhint: "send",
  oninput() {
    setDraft(input.value);
    // They have let it go.
    if (!input.value && saved.sent?.unsure) save({ sent: { ...saved.sent, unsure: false } });
  },
  onkeydown(event) {
    if (event.key !== "Enter" || event.shiftKey || isConverting(event)) return;
    event.preventDefault();
    ask(input.value, forStaff);
  },
});
const gate = box("div.welcome.gate", greeting(SHOP.guests ? WORDS.guestIntro : WORDS.signIn));
const backButton = button("link.small.back", () => goBack(), WORDS.previous);
const currentOrders = box("div.current");
const suggestions = box("div.suggestions");
const requestList = box("div.suggestions");
const newsBar = make("div", { "aria-live": "polite" });
const guestBar = box("p.guest.row.small");
const staffBar = box("p.staff.small");
const log = box("div.log");
const firstScreen = box("div.welcome.first", welcome, currentOrders, suggestions, requestList);
const dots = () => box("span.dots", box("i"), box("i"), box("i"));
const scroller = make(
  "div.scroller",
  { tabindex: 0, role: "group", "aria-label": WORDS.log },
  box("div.loading", dots()),
  gate,
  backButton,
  log,
  firstScreen,
  box("p.working.small", dots(), WORDS.working),
);
const notice = make("div.notice", { role: "alert" });
// Screen readers hear each new reply's words from here, and not every card or the whole history.
const announcer = make("p.unseen", { role: "status" });
const panel = make(
  "dialog",
  { "aria-label": WORDS.title, "data-view": "loading", onclose: () => panel.open || closeChat() },
  box(
    "div.head",
    box("div", box("h2", SHOP.name), box("p", WORDS.title)),
    ordersButton,
    anewButton,
    iconButton("tool", "close", WORDS.close, () => closeChat()),
  ),
  guestBar,
  newsBar,
  scroller,
  notice,
  staffBar,
  box("div.composer", input, sendButton),
  announcer,
);
const root = make("div.root", { lang: LANGUAGE, popover: "manual" }, launcher, panel);

function mount() {
  const host = box("imadoko-chat");
  const shadow = host.attachShadow({ mode: "open" });
  // Unlike <style>, a page's Content-Security-Policy allows it.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(root);
  launcher.part = "launcher";
  launcher.ariaHasPopup = "dialog";
  for (const color of Object.entries(SHOP.colors)) root.style.setProperty(...color);
  dark.onchange = () => root.classList.toggle("dark", options.theme ? options.theme === "dark" : dark.matches);
  dark.onchange();
  phone.onchange = () => {
    if (!panel.open) return;
    panel.close();
    showPanel();
  };
  // The page sees these keys as pressed outside any field, and would run its shortcuts.
  root.onkeyup = root.onkeypress = root.onkeydown = (event) => {
    event.stopPropagation();
    if (event.type === "keydown" && event.key === "Escape" && !isConverting(event)) closeChat();
  };
  document.body.append(host);
  // In the top layer, a transform on the page's body no longer moves what is fixed.
  root.showPopover?.();
}

function openPanel() {
  if (panel.open) return;
  // Until it is known that the last shopper is still here.
  panel.dataset.view = "loading";
  showPanel();
  scroller.focus();
}

function showPanel() {
  if (phone.matches) panel.showModal();
  else panel.open = true;
  root.classList.add("open");
  save({ open: true });
}

function closeChat() {
  if (!root.classList.contains("open")) return;
  panel.close();
  root.classList.remove("open");
  save({ open: false });
  launcher.focus();
  planCheck();
}

// On a phone, focus in a field would cover the answer with the keyboard.
function focusPanel() {
  const first = panel.dataset.view === "gate" ? gate.querySelector("input") : input;
  ((!phone.matches && first) || scroller).focus({ preventScroll: true });
}

function setDraft(draft) {
  if (input.value !== draft) input.value = draft;
  save({ draft });
  input.style.height = "";
  if (draft) input.style.height = `${input.scrollHeight}px`;
}

function showError(error, again) {
  const retry = again && button("link", () => (focusPanel(), again()), WORDS.again);
  notice.replaceChildren(box("p", WORDS.errors[error] ?? WORDS.errors.unavailable), retry || "");
}

// The API names the field that it refused at the start of its message. Says whether it was one of these.
function showFieldError(fields, error, message) {
  const refused = fields.find(({ name }) => error === "invalid_request" && message?.startsWith(`${name}:`));
  for (const each of fields) each.ariaInvalid = each === refused;
  if (!refused) return false;
  showError(refused.name);
  refused.focus();
  return true;
}
