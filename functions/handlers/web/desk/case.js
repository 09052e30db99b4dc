// One request: its conversation, and beside it the shopper and the order as it is now.
let caseId = null;
let shownCase = null;

const caseHead = make("div.case-head", { tabindex: -1 });
const thread = make("div.thread", { role: "log", tabindex: 0, "aria-label": WORDS.conversation });
const side = make("div.side", { role: "group", tabindex: 0, "aria-label": WORDS.about });
const caseBody = box("div.case-body", side, thread);

const caseLoader = loader((data) => data.id === caseId && showCase(data));

async function loadCase() {
  const id = caseId;
  if (!id) return;
  const { error } = await caseLoader(`requests/${id}`);
  if (id === caseId && ["request_not_found", "invalid_request"].includes(error)) {
    showBlankCase();
    trouble.textContent = WORDS.errors.request_not_found;
  }
}

function openCase(id) {
  if (id === caseId) return;
  caseId = id;
  showBlankCase();
  showInbox();
  loadCase();
}

function showBlankCase() {
  shownCase = null;
  paint(caseHead, caseId, backLink);
  for (const part of [thread, side]) paint(part, null, () => []);
  showComposer(null);
}

const backLink = () => make("a.back", { href: "#/requests", "aria-label": WORDS.back }, icon("next"));

function showCase(request) {
  const isNew = !shownCase;
  shownCase = request;
  showComposer(request);
  paint(caseHead, [request.id, stateChip(request).textContent], () => [
    backLink(),
    box("h2", headline(request)),
    stateChip(request),
    box("span.small.reference", request.id),
  ]);
  paint(side, [request, isNew], () => drawSide(request));
  // On a wide screen the thread scrolls by itself, and on a phone together with the facts above it.
  const scroller = getComputedStyle(thread).overflowY === "auto" ? thread : caseBody;
  const wasAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 80;
  const hasChanged = paint(thread, [request.conversation, request.actions, request.unsent_mail], () => drawThread(request));
  if (isNew) caseBody.scrollTop = 0;
  if (hasChanged && (isNew ? scroller === thread : wasAtEnd)) scroller.scrollTop = scroller.scrollHeight;
  if (isNew && !inboxList.checkVisibility()) caseHead.focus(); // The row that had the focus is hidden now.
}

function drawThread({ conversation, actions, unsent_mail, is_unread }) {
  const byWhom = (by) => (by === "shop_data" ? WORDS.shopData : by);
  const events = actions
    .filter(({ kind }) => kind !== "replied")
    .map(({ kind, by, at }) => ({ author: "notice", at, text: dotted(byWhom(by), WORDS.actions[kind], moment(at)) }));
  const inOrder = [...conversation, ...events].sort((one, other) => new Date(one.at) - new Date(other.at));
  const failed = unsent_mail.filter(({ error }) => error);
  return [
    inOrder.map(drawSaid),
    failed.length && box("div.warning", box("strong", WORDS.failedMail(failed.length)), failed.map(drawFailedMail)),
    is_unread && unsent_mail.some(({ news, error, by }) => news === "answer" && by === "mail" && !error) && box("p.notice.small", WORDS.mailWaiting),
  ];
}

function drawSaid({ author, text, at, steps, proposals, by, is_read }) {
  if (author === "notice") return box("p.notice.small", text);
  const seen = is_read !== null && (is_read ? WORDS.read : WORDS.unread);
  return box(
    `div.said.by-${author}`,
    box("p.small", dotted(by ?? WORDS.authors[author], moment(at), seen)),
    box("p.bubble", text),
    proposals.filter((summary) => summary !== text).map((summary) => box("p.proposed.small", box("strong", WORDS.proposed), summary)),
    steps.length > 0 && keyed(at, drawLookups(steps)),
  );
}

function drawSide(request) {
  const { contact, cards, order_id, replaces, reply_by, state } = request;
  const warning = WORDS.orderWarnings[request.has_another_owner ? "another_owner" : request.warning] ?? { withdrawn: WORDS.wasWithdrawn, replaced: WORDS.wasReplaced }[state];
  const guest = request.unverified ? WORDS.guest : WORDS.confirmedGuest;
  const reach = contact.can_be_mailed ? "both" : contact.email && (contact.is_visitor || contact.is_guest) ? "by_hand" : "chat";
  const section = (title, ...content) => box("div.block", box("h3", title), ...content);
  return [
    warning && box("p.warning", warning),
    request.unverified && !contact.is_visitor && state === "open" && box("p.warning", WORDS.checkFirst),
    section(
      WORDS.request,
      box("p.summary", request.summary),
      drawFacts("dl", [
        [WORDS.received, moment(request.requested_at)],
        [WORDS.promised, reply_by && moment(reply_by), new Date(reply_by) < Date.now()],
        [WORDS.replaces, replaces && make("a", { href: `#/requests/${replaces}` }, replaces)],
      ]),
    ),
    request.photos > 0 && section(WORDS.photos, drawPhotos(request.id)),
    section(
      WORDS.shopper,
      drawFacts("dl", [
        [WORDS.customerId, contact.is_visitor ? WORDS.visitor : contact.is_guest ? guest : contact.customer_id],
        [WORDS.email, contact.email && mailLink(contact.email)],
        [WORDS.writesIn, WORDS.languages[request.language]],
      ]),
      box("p.small", WORDS.reach[request.channel ?? reach]),
      !contact.is_in_chat && box("p.small.late", WORDS.conversationGone),
    ),
    section(
      order_id ? WORDS.orderNow : WORDS.latestOrders,
      cards.length ? drawCards(cards) : box("p.small", WORDS.noOrder),
      order_id && button("link", () => searchFor(order_id), WORDS.findOthers),
    ),
  ];
}

// Their links are new at every call, so they are fetched apart from the case, which is polled.
function drawPhotos(id) {
  const drawn = box("div.photos");
  const drawPhoto = (href, index) => make("a", { href, target: "_blank", rel: "noopener" }, make("img", { src: href, alt: WORDS.photo(index + 1) }));
  api(`requests/${id}/photos`).then(({ data }) => {
    drawn.append(...(data?.links.length ? data.links.map(drawPhoto) : [box("p.small", WORDS.noPhotos)]));
  });
  return drawn;
}
