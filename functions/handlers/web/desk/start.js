// The frame, the address bar, and keeping the screen up to date.
const POLL_SECONDS = 5;
const POLLS_WHEN_HIDDEN = 6; // A tab in the background still shows the count in its title.
const POLLS_FOR_LISTS = 60; // The parcels and the questions change slowly, and cost more to read.

const requestsView = box("div.requests", inboxList, box("div.case", caseHead, caseBody, composer), box("p.nothing.choose", WORDS.choose));
const VIEWS = { requests: requestsView, parcels: parcelsView, questions: questionsView, report: reportView };
const ON_ARRIVAL = { parcels: loadParcels, questions: loadQuestions, report: loadReport };
const main = box("main");

function followAddress() {
  const [, name, id] = location.hash.match(/^#\/(parcels|questions|report|requests)(?:\/(\w+))?/) ?? [, "requests"];
  for (const [tab, link] of Object.entries(tabs)) link.ariaCurrent = tab === name ? "page" : null;
  if (main.firstChild !== VIEWS[name]) main.replaceChildren(VIEWS[name]);
  trouble.textContent = "";
  trouble.isOfAction = false;
  requestsView.classList.toggle("has-case", Boolean(id));
  openCase(name === "requests" && id ? id.toUpperCase() : null);
  ON_ARRIVAL[name]?.();
}

async function keepUpToDate() {
  for (let poll = 0; ; poll++) {
    const loads = document.hidden && poll % POLLS_WHEN_HIDDEN ? [] : [loadInbox];
    if (!document.hidden && !isSending && poll) loads.push(loadCase);
    if (!document.hidden && poll % POLLS_FOR_LISTS === 0) loads.push(loadParcels, loadQuestions);
    await Promise.all(loads.map((load) => load().catch(console.error)));
    await new Promise((wake) => setTimeout(wake, POLL_SECONDS * 1000));
  }
}

function switchLanguage() {
  localStorage["imadoko desk language"] = LANGUAGE === "ja" ? "en" : "ja";
  location.reload();
}

async function start() {
  document.documentElement.lang = LANGUAGE;
  for (const color of Object.entries(SHOP.colors)) document.documentElement.style.setProperty(...color);
  // Cognito sends people back to one address only, and PKCE needs them to have set out from the same origin.
  if (location.origin !== new URL(SHOP.desk).origin) return location.replace(SHOP.desk + location.hash);
  const title = box("h1", SHOP.name, box("span.small", WORDS.title));
  if (!(await finishSignIn())) {
    return document.body.append(box("header", title), box("main", box("div.page", box("p.lead", WORDS.signInFailed), box("p", button("primary", signIn, WORDS.signIn)))));
  }
  const account = box("p.buttons.small", box("span.me", myAddress()), button("link", switchLanguage, WORDS.otherLanguage), button("link", signOut, WORDS.signOut));
  document.body.append(box("header", title, box("nav", Object.values(tabs)), account, trouble), main);
  addEventListener("hashchange", followAddress);
  // Another tab has signed out, so shoppers' details must leave this screen too.
  addEventListener("storage", ({ key, newValue }) => key === TOKENS && !newValue && (sessionStorage.clear(), location.reload()));
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  followAddress();
  keepUpToDate();
}

start();
