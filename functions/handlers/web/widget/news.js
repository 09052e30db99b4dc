// The shop's answers: finding out that there is one, on any device, and showing it.
// With nothing open, a tab asks no more often than this as the shopper browses.
const REST_MS = 300000;
// How far each request of the conversation on the screen has been drawn.
const drawnNews = new Map();
let myRequests = [];
let nextCheck = 0;
let lastActive = 0;
let checking = Promise.resolve();

const isWatching = () => panel.open && !document.hidden;
const checkNews = () => (checking = checking.then(readNews).catch(console.error).then(planCheck));
const expectNews = () => ((lastActive = Date.now()), checkNews());

function checkNewsIfDue() {
  const isDue = saved.expecting || !(Date.now() - saved.checked < REST_MS);
  if (panel.open || (isDue && options.unread !== "off")) checkNews();
}

// Every 4 seconds in a live conversation, and slowing to every 30 as it goes quiet.
function planCheck() {
  clearTimeout(nextCheck);
  const live = Math.min(4000 + (Date.now() - lastActive) / 20, 30000);
  const whileOpen = saved.expecting ? live : 60000;
  if (panel.open || saved.expecting) nextCheck = setTimeout(checkNewsIfDue, panel.open ? whileOpen : 30000);
}

async function readNews() {
  if (document.hidden || isBusy()) return;
  const owner = holderOf(await currentToken().catch(() => saved.guest));
  if (!panel.open) adopt(owner);
  if (!owner || owner !== saved.owner) return showNews([]);
  const { data } = await request("requests");
  if (!data || owner !== saved.owner) return;
  save({ checked: Date.now() });
  showNews(data.requests);
  if (!isWatching() || !shown || isBusy()) return;

  const linked = myRequests.find(({ id }) => id === saved.linkedRequest);
  // What a guest asked for with the code, or in another browser, opens only with the code.
  if (saved.linkedRequest && !linked && canUseCode()) offerCode(saved.linkedRequest);
  const wanted = linked ?? (!log.firstChild && myRequests.find(({ unread }) => unread));
  save({ linkedRequest: null });
  if (wanted) await showRequest(wanted);
  const here = myRequests.filter((each) => each.conversation_id === saved.conversation);
  const progress = ({ news, state }) => `${news} ${state}`;
  if (here.some((each) => drawnNews.get(each.id) !== progress(each))) {
    if (!(await refreshConversation())) return;
    for (const each of here) drawnNews.set(each.id, progress(each));
    lastActive = Date.now();
  } else if (saved.watching) await refreshConversation();
  for (const each of here) await markRead(each);
}

async function markRead({ id, news, unread }) {
  const { data } = unread && isWatching() ? await request(`requests/${id}/read`, { news }) : {};
  if (data) showNews(myRequests.map((each) => (each.id === id ? data : each)));
}

function showNews(requests) {
  const isSame = JSON.stringify([requests, saved.conversation]) === newsBar.drawn;
  myRequests = requests;
  const unread = requests.filter((each) => each.unread);
  save({ expecting: unread.length > 0 || requests.some(({ state }) => state === "open") });
  // Drawing the buttons again would take the keyboard's focus from them.
  if (isSame) return;
  newsBar.drawn = JSON.stringify([requests, saved.conversation]);
  launcher.dataset.unread = unread.length;
  launcher.ariaLabel = dotted(WORDS.title, unread.length && WORDS.unread);

  const elsewhere = unread.find((each) => each.conversation_id !== saved.conversation);
  newsBar.replaceChildren(elsewhere ? button("news", () => openRequest(elsewhere.id), WORDS.unread, icon("next")) : "");
  requestList.replaceChildren(...(requests.length ? [box("p.small", WORDS.yourRequests), ...requests.slice(0, 5).map(drawRequest)] : []));
}

function openRequest(id) {
  focusPanel();
  save({ linkedRequest: id });
  expectNews();
}

function drawRequest({ id, kind, order_id, requested_at, text }) {
  const name = dotted(CARD_WORDS.kinds[kind], order_id, moment(requested_at));
  return button("suggestion", () => openRequest(id), box("span", name, box("p.small", text)), icon("next"));
}

// A guest's chat opens on their order, so their requests have a button of their own.
async function addRequests() {
  while (isBusy()) await sleep(0.1);
  const { data, error } = await whileBusy("requests");
  if (error) showError(error, addRequests);
  if (!data) return;
  const none = box("p.note.small", canUseCode() || !SHOP.mailDomain ? WORDS.noRequestsHere : WORDS.noRequests);
  const drawn = addOrderTurn(data.requests.length ? box("div.suggestions", data.requests.map(drawRequest)) : none);
  if (canUseCode()) drawn.append(button("secondary", () => askForCode(drawn, addRequests), WORDS.othersWithCode));
}

function offerCode(requestId) {
  const drawn = addOrderTurn(button("secondary", () => askForCode(drawn, () => openRequest(requestId)), WORDS.openWithCode));
}

// In its conversation or, if that has expired or been deleted, by itself.
async function showRequest(wanted) {
  if (wanted.conversation_id === saved.conversation) return;
  save({ conversation: wanted.conversation_id, sent: null, previous: saved.conversation ?? saved.previous });
  shown = null;
  await sync();
  showNews(myRequests);
  if (saved.conversation || !shown) return;
  const replies = wanted.replies.map((reply) => drawNote({ from: "staff", ...reply }));
  const photos = drawPhotos();
  photos.show({ ...wanted, request_id: wanted.id });
  const drawn = box("div.reply", box("p.answer", wanted.summary), drawNote(wanted), replies, photos.drawn);
  addTurn(box("div.turn", drawn));
  await markRead(wanted);
}
