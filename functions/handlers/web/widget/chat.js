// The conversation: loading it, and asking.
const MOST_CHARACTERS = 2000;
// Whose conversation is on the screen.
let shown = null;
// Grows when the screen is cleared, so that a late reply is not drawn for the next shopper.
let era = 0;
let syncing = Promise.resolve();
let asking = Promise.resolve();

const isBusy = () => root.classList.contains("busy");

function setBusy(busy) {
  root.classList.toggle("busy", busy);
  sendButton.ariaDisabled = busy;
  announcer.textContent = busy ? WORDS.working : "";
}

// A request with the dots showing. It gives nothing if another is under way, or the screen has moved on.
async function whileBusy(path, body) {
  if (isBusy()) return {};
  const asked = era;
  notice.replaceChildren();
  setBusy(true);
  const result = await request(path, body);
  if (asked !== era) return {};
  setBusy(false);
  if (result.lost) await sync();
  return result;
}

function clearScreen() {
  era++;
  setBusy(false);
  for (const part of [log, notice, currentOrders]) part.replaceChildren();
  for (const drawn of [proposals, drawnNotes, drawnNews]) drawn.clear();
  caughtUp = 0;
  backButton.hidden = !saved.previous;
  showStaffBar(false, {});
  if (isVisitor()) placeGuestForm(firstScreen);
  else guestForm.remove();
}

function startAnew(previous = saved.conversation ?? saved.previous) {
  save({ conversation: null, sent: null, previous });
  clearScreen();
  showNews(myRequests);
  focusPanel();
  showCurrentOrders();
}

async function goBack() {
  save({ conversation: saved.previous, previous: saved.conversation, sent: null });
  shown = null;
  await sync();
  showNews(myRequests);
  focusPanel();
}

function adopt(owner) {
  if (!owner || owner === saved.owner) return;
  handSessionTo(owner);
  input.value = saved.draft;
  contactField.lastChild.value = "";
  shown = null;
  showNews([]);
}

// Make the screen that of whoever is signed in now.
const sync = () => (syncing = syncing.then(showShopper).catch(console.error));

async function showShopper() {
  let owner;
  try {
    owner = holderOf(await currentToken());
  } catch (error) {
    console.warn("imadoko: the shop's token could not be had", error);
    // The guests' form needs nothing of the shop's backend.
    if (SHOP.guests && panel.dataset.view === "loading") {
      placeGuestForm(gate);
      panel.dataset.view = "gate";
    }
    return showError("offline", openChat);
  }
  const { data: visit, error } = !owner && SHOP.visitors ? await call("visitor-tokens", {}) : {};
  if (visit) save({ visitor: visit.token });
  owner ??= holderOf(visit?.token);
  if (owner !== shown || !owner) {
    shown = null;
    adopt(owner);
    clearScreen();
    guestBar.replaceChildren();
    if (owner) await showConversation();
    else showNews([]);
  }
  if (!owner) placeGuestForm(gate);
  if (error) showError(error, openChat);
  panel.dataset.view = saved.guest || saved.customer || saved.visitor ? "chat" : "gate";
  // Only now can its height be measured.
  setDraft(input.value);
}

async function showConversation() {
  const order = guestOrder();
  const usual = isVisitor() ? WORDS.visitorSuggestions : WORDS.suggestions;
  const questions = order ? [WORDS.whereIs(order)] : (options.suggestions ?? usual).split("|");
  const suggest = (question) => button("suggestion", () => (focusPanel(), ask(question)), question, icon("next"));
  suggestions.replaceChildren(...questions.filter(Boolean).map(suggest));
  if (saved.guest && order) guestBar.append(box("span", WORDS.order(order)), button("link", addRequests, WORDS.earlierRequests));
  if (saved.guest) guestBar.append(order ? "" : box("span"), button("link", leaveAsGuest, WORDS.leave));
  ordersButton.hidden = isVisitor() && !SHOP.guests;
  setDraft(saved.draft ?? "");
  const { data, error, lost } = saved.conversation ? await readConversation(0) : {};
  if (lost) return showShopper().then(() => showError(error));
  if (error === "conversation_not_found") save({ conversation: null });
  else if (error) return showError(error, openChat);
  shown = saved.owner;
  panel.dataset.view = "chat";
  if (data) drawConversation(data);
  // The page was left before the reply came.
  if (saved.sent?.waiting) ask(saved.sent.message, saved.sent.toStaff);
  showCurrentOrders();
}

// For the page's own questions and the orders' buttons, which the shopper cannot send again from the box.
function askWhenFree(text) {
  const { owner } = saved;
  asking = asking.catch(console.error).then(async () => {
    while (isBusy()) await sleep(0.1);
    // It is asked when they have named their order.
    if (panel.dataset.view !== "chat") save({ question: text });
    else if (saved.owner === owner) await ask(text);
  });
  return asking;
}

async function ask(text, toStaff = false) {
  // The API refuses control characters, which pasted text can hold.
  let message = text.replace(/[^\P{Cc}\n\t]/gu, " ").trim();
  if (!message || isBusy() || panel.dataset.view !== "chat") return;
  if ([...message].length > MOST_CHARACTERS) return showError("too_long");
  // A message whose reply was lost may have been answered. Sent again as it was, with its key, it is not answered
  // twice, so whatever has been typed after it stays in the box.
  const last = saved.sent;
  if (last?.unsure && last.toStaff === toStaff && message.startsWith(last.message)) text = message = last.message;
  const typed = input.value.trimStart();
  if (typed.startsWith(text.trimStart())) setDraft(typed.slice(text.trimStart().length).trimStart());
  const sent = last?.message === message ? last : { key: newKey(), message, to: saved.conversation };
  const email = toStaff && isVisitor() ? contactField.lastChild.value || sent.email : undefined;
  save({ sent: { ...sent, toStaff, email, waiting: true } });
  notice.replaceChildren();
  setBusy(true);
  const turn = addQuestion(message);
  scroller.scrollTop = scroller.scrollHeight;

  const asked = era;
  const body = { message, conversation_id: sent.to ?? undefined, email };
  const result = await request(toStaff ? "hand-overs" : "chat", body, { "Idempotency-Key": sent.key });
  const { data, error, status, lost } = result;
  if (asked !== era) return;
  setBusy(false);
  if (data) {
    save({ conversation: data.conversation_id, sent: null });
    if (!sent.to && data.turn > 1) {
      // It joined a conversation that was with the staff already.
      shown = null;
      return sync();
    }
    showStaffBar(false, data.hand_over ? handOver : {});
    // The history may have had it already.
    log.querySelector(`[data-turn="${data.turn}"]`)?.remove();
    addReply(turn, data, message);
    const said = [data.text, ...data.approvals.map(({ summary }) => summary), data.hand_over?.text];
    announcer.textContent = [...new Set(said)].filter(Boolean).join("\n");
    if (data.hand_over) await refreshConversation();
    if (data.hand_over || saved.expecting) expectNews();
    return;
  }
  turn.remove();
  if (error === "conversation_not_found") {
    startAnew(saved.previous ?? null);
    return ask(message, toStaff);
  }
  const isFinal = lost || [400, 404].includes(status) || (status === 429 && error !== "throttled");
  save({ sent: { ...sent, toStaff, waiting: false, unsure: !isFinal && status !== 429 } });
  setDraft([message, input.value].filter(Boolean).join("\n"));
  // After the draft is back, so that it goes or stays with its writer.
  if (lost) await sync();
  if (showFieldError([contactField.lastChild], error, result.message)) return;
  showError(error, !isFinal && (() => ask(message, toStaff)));
  if (error === "contact_required") contactField.lastChild.focus();
}

// A line would otherwise end at a hyphen inside a date or a tracking number.
const unbroken = (text) =>
  text.split(/\b(\w{1,8}(?:-\d{1,8}){1,2})\b/).map((part, index) => (index % 2 ? box("span.whole", part) : part));

// Only these exact addresses become links.
function withLinks(text, links = []) {
  const [href] = links.filter((link) => link.startsWith("https://") && text.includes(link)).sort((a, b) => b.length - a.length);
  if (!href) return unbroken(text);
  const link = () => make("a", { href, target: "_blank", rel: "noopener noreferrer" }, href);
  return text.split(href).flatMap((part, index) => [index > 0 && link(), ...withLinks(part, links)]);
}

function addTurn(turn) {
  currentOrders.replaceChildren();
  return log.appendChild(turn);
}

const addQuestion = (question) => addTurn(box("div.turn", box("p.question", box("span.unseen", WORDS.you), question)));

function addReply(turn, reply, question) {
  // The agent kept quiet.
  const wentToStaff = reply.hand_over?.text === reply.text;
  const summaries = reply.approvals.map(({ summary }) => summary).join("\n");
  // Each summary has its own place, beside its buttons.
  const text = reply.text.replace(summaries, "").trim();
  const drawn = box(
    "div.reply",
    text && !wentToStaff && box("p.answer", withLinks(text, reply.links)),
    reply.model === "stand-in" && reply.written_by === "model" && box("p.small.label", WORDS.standIn),
    reply.approvals.map((approval) => drawProposal(approval, reply.turn)),
    drawCards(reply.cards),
    "steps" in options && reply.steps.length > 0 && drawSteps(reply),
    !wentToStaff && !reply.approvals.length && !reply.order_form && drawThumbs(reply),
    reply.hand_over && drawNote(reply.hand_over),
  );
  turn.dataset.turn = reply.turn;
  turn.append(drawn);
  if (reply.order_form) placeGuestForm(drawn, question, reply.order_form.order_id);
  scroller.scrollTop = turn.offsetTop - 12;
  // On a small phone, the buttons matter more than the start of the answer.
  drawn.querySelector(".approval, form button")?.scrollIntoView({ block: "nearest" });
}
