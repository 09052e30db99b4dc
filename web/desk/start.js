// The frame around the screens: their tabs and the address bar.
import allScreens from "all-screens";
import { box, button, make, useShopColors } from "../shared/elements.js";
import { language, say } from "../shared/words.js";
import { showActionError, troubleBar } from "./api.js";
import { drawLanguageSwitch } from "./languages.js";
import { modeBar } from "./modes/bar.js";
import { loadModes } from "./modes/loading.js";
import { keepUpToDate } from "./polling.js";
import { finishSignIn, myAddress, signIn, signOut, watchForSignOut } from "./sign_in.js";
import { changes, redraw, state } from "./state.js";

const screens = allScreens.filter(({ isOff }) => !isOff).sort((one, other) => one.tab.position - other.tab.position);
const tabs = new Map(screens.map((screen) => [screen, drawTab(screen)]));
const main = box("main");

/** @param {DeskScreen} screen */
function drawTab({ name, tab }) {
  const count = box("span.count");
  state.counts.set(name, count);
  return make("a", { href: `#/${name}` }, tab.label, count);
}

function followAddress() {
  const [, name, id] = location.hash.match(/^#\/([\w-]+)(?:\/(\w+))?/) ?? [];
  const named = screens.find((screen) => screen.name === name);
  const current = named ?? screens[0];
  if (!current) return;
  if (main.firstChild !== current.view) main.replaceChildren(current.view);
  showActionError("");
  for (const [screen, tab] of tabs) {
    tab.ariaCurrent = screen === current ? "page" : null;
    if (screen !== current) screen.onLeave?.();
  }
  current.onArrive?.(named ? id : undefined);
}

const drawTitle = () => box("h1", SHOP.name, box("span.small", say("desk.title")));

function showSignInFailed() {
  const tryAgain = box("p", button("primary", signIn, say("desk.sign_in")));
  const page = box("div.page", box("p.lead", say("desk.sign_in_failed")), tryAgain);
  document.body.append(box("header", drawTitle()), box("main", page));
}

function showFrame() {
  const account = box(
    "p.buttons.small",
    box("span.me", myAddress()),
    drawLanguageSwitch(),
    button("link", signOut, say("desk.sign_out")),
  );
  document.body.append(box("header", drawTitle(), box("nav", [...tabs.values()]), account, troubleBar), modeBar, main);
}

export async function start() {
  document.documentElement.lang = language();
  useShopColors(document.documentElement);
  // Cognito sends people back to one address only, and PKCE needs them to have set out from the same origin.
  if (location.origin !== new URL(SHOP.desk).origin) {
    location.replace(SHOP.desk + location.hash);
    return;
  }
  if (!(await finishSignIn())) {
    showSignInFailed();
    return;
  }
  showFrame();
  watchForSignOut();
  addEventListener("hashchange", followAddress);
  followAddress();
  // A poll that fails makes the mode stale.
  changes.addEventListener("poll", () => state.areModesStale && redraw("modes"));
  /** @type {Follower} */
  const modes = { load: loadModes, parts: ["modes"], isStale: () => state.areModesStale };
  keepUpToDate([modes, ...screens.flatMap((screen) => screen.followers ?? [])]);
}
