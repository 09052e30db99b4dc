// The list of requests, its search, and the mail that could not be sent.
let inbox = null;
let typingPause = 0;

const searchBox = make("input", {
  type: "search",
  maxlength: 254,
  placeholder: WORDS.search,
  "aria-label": WORDS.search,
  oninput() {
    clearTimeout(typingPause);
    typingPause = setTimeout(loadInbox, 300);
  },
});
const failedMail = box("div");
const rows = box("div.rows");
const inboxList = make("section.list", { "aria-label": WORDS.tabs.requests }, box("div.search", searchBox), failedMail, rows);

const inboxLoader = loader((data) => ((inbox = data), showInbox()));
const loadInbox = () => inboxLoader(searchBox.value.trim() ? `requests?search=${encodeURIComponent(searchBox.value)}` : "requests");
const headline = ({ kind, order_id }) => dotted(named(WORDS.kinds, kind), order_id);

function searchFor(text) {
  searchBox.value = text;
  location.hash = "#/requests";
  loadInbox();
}

function stateChip({ state, waiting_since, reply_by, job }) {
  if (job?.is_under_way) return chip("still", WORDS.states.underWay);
  if (!waiting_since) return chip(state === "done" ? "done" : "still", WORDS.states[state]);
  return reply_by && new Date(reply_by) < Date.now() ? chip("trouble", WORDS.states.late) : chip("plain", WORDS.states.waiting);
}

function showInbox() {
  if (!inbox) return;
  showCount("requests", inbox.waiting);
  document.title = `${inbox.waiting ? `(${inbox.waiting}) ` : ""}${dotted(WORDS.title, SHOP.name)}`;
  const isSearch = Boolean(searchBox.value.trim());
  paint(rows, [inbox.requests, isSearch, caseId, new Date().getMinutes()], () => [
    inbox.requests.map(drawRow),
    !inbox.requests.length && box("p.nothing", isSearch ? WORDS.noMatch : WORDS.empty),
    inbox.more && box("p.nothing", WORDS.notListed(inbox.more)),
  ]);
  const { failed_mail: failed, more_failed_mail: more } = inbox;
  const drawFailures = () => [box("summary", WORDS.failedMail(failed.length + more)), ...failed.map(drawFailedMail), more > 0 && box("p.failed", WORDS.more(more))];
  paint(failedMail, [failed, more], () => failed.length && keyed("mail", box("details.warning", drawFailures())));
}

function drawRow(request) {
  const { id, preview, shopper, taken_by, waiting_since, requested_at } = request;
  const age = waiting_since ? duration(minutesSince(waiting_since)) : moment(requested_at);
  const row = make(
    "a.request",
    { href: `#/requests/${id}`, "aria-current": id === caseId && "true" },
    box("span.row", box("strong", headline(request)), stateChip(request)),
    box("span.preview", preview),
    box("span.row.small", box("span", dotted(request.channel && "LINE", shopper ?? WORDS.guest, request.unverified && WORDS.unverified)), box("span", age)),
    request.job?.reason && box("span.small.late", request.job.words[LANGUAGE]),
    taken_by && box("span.row.small", box("span", WORDS.takenBy(taken_by))),
  );
  return keyed(id, row);
}

function drawFailedMail({ id, request_id, news, error, next_attempt, by, text, order_id }) {
  async function choose(choice) {
    await inboxLoader("mail", { id, choice });
    await Promise.all([loadInbox(), loadCase()]);
  }
  const isCode = news === "code";
  const hasRequest = !text && !isCode;
  const toWhom = isCode ? WORDS.guestsCode : text || news === "answer" ? WORDS.toShopper : WORDS.toStaff;
  const wouldLift = ["bounced", "suppressed"].includes(error);
  const retry = () => (!wouldLift || confirm(WORDS.sureToLift)) && choose("retry");
  return box(
    "div.failed",
    box("p", hasRequest && make("a", { href: `#/requests/${request_id}` }, request_id), ` ${dotted(toWhom, order_id && WORDS.order(order_id), by === "line" && "LINE")}`),
    text && box("p.small", text),
    box("p.small", dotted(named(WORDS.mailErrors, error), next_attempt && WORDS.nextAttempt(moment(next_attempt)))),
    box("p.buttons", button("link", retry, isCode ? WORDS.allowCodes : WORDS.retry), button("link", () => choose("dismiss"), WORDS.giveUp)),
  );
}
