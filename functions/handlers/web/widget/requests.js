// What the shopper sends to the shop: proposals to decide on, requests to withdraw, and messages for the staff.
// Those on the screen, by approval id.
const proposals = new Map();
// Whether the next message goes straight to the staff.
let forStaff = false;
// The ticket of the conversation on the screen, and the request for which the staff have it.
let handOver = {};
const contactField = field(WORDS.replyTo, { name: "email", autocomplete: "email", inputmode: "email", autocapitalize: "off" });

function drawProposal(approval, turn) {
  for (const older of proposals.values()) {
    if (older.topic === approval.topic && older.state === "pending") older.show({ state: "replaced", text: WORDS.retired });
  }
  const place = make("div.approval", { role: "group", "aria-label": approval.summary, tabindex: -1 });
  const withdraw = button("link.small", () => act(`requests/${proposal.request_id}/withdraw`, {}), WORDS.withdraw);
  const photos = drawPhotos();
  const summary = box("p", box("strong.small", WORDS.confirm), unbroken(approval.summary));
  const drawn = box("div.proposal", summary, place, photos.drawn, withdraw);
  const choose = (kind, decision) => button(kind, () => act(`approvals/${approval.id}`, { decision }), WORDS[decision]);
  const proposal = { topic: approval.topic, turn, show };

  function show({ state, text, request_id, photos_left }) {
    Object.assign(proposal, { state, text, request_id, photos_left });
    if (drawn.contains(codeForm)) codeForm.remove();
    photos.show(proposal);
    drawn.dataset.state = state;
    // What is done at once, with no request, is a switch of delivery notices.
    if (state === "done" && !request_id) save({ watching: true });
    if (state === "pending") place.replaceChildren(choose("primary", "approve"), choose("secondary", "reject"));
    else place.replaceChildren(box("p", unbroken(text)));
  }

  async function act(path, body) {
    const outcome = await send(path, body, () => askForCode(drawn, () => act(path, body)));
    if (!outcome) return;
    // The button that has it is about to go.
    place.focus({ preventScroll: true });
    show(outcome);
    place.scrollIntoView({ block: "nearest" });
    // One decision can retire, replace or withdraw another, and only the server knows which.
    await refreshConversation();
    photos.drawn.querySelector("button")?.scrollIntoView({ block: "nearest" });
    expectNews();
  }

  proposals.set(approval.id, proposal);
  show(approval);
  return drawn;
}

// Gives the decision, or a refusal in the same shape. Gives nothing if it is worth pressing again.
async function send(path, body, needsCode) {
  const { data, error, message, status } = await whileBusy(path, body);
  if (error === "code_required") return void needsCode();
  if (!data && !error) return;
  // In the shopper's language.
  const explained = [403, 409, 410].includes(status) && error !== "request_in_progress" && message;
  if (error && !explained && status !== 404) return showError(error);
  const outcome = data ?? { state: "stale", text: explained || WORDS.errors.stale };
  announcer.textContent = outcome.text;
  return outcome;
}

function drawNote({ from, text }) {
  // The staff's own words are trusted, and so are code's.
  const links = text.match(/https:\/\/[!#-&*-;=?-Z_a-z~]*[\w/]/g) ?? [];
  if (from === "staff") return box("p.answer", box("strong.small", WORDS.staff), withLinks(text, links));
  return box("p.note.small", withLinks(text, links));
}

// It is always there, and needs no model.
function showStaffBar(writing, { open_ticket, with_staff }) {
  forStaff = writing && !with_staff;
  handOver = { open_ticket, with_staff };
  input.placeholder = input.ariaLabel = forStaff || with_staff ? WORDS.staffMessage : WORDS.message;
  const toggle = () => (showStaffBar(!forStaff, handOver), input.focus());
  const parts = [
    forStaff ? box("span", WORDS.toStaff) : (open_ticket || with_staff) && box("span", WORDS.withStaff),
    open_ticket && !forStaff && button("link", withdrawTicket, WORDS.withdrawTicket),
    with_staff ? button("link", () => startAnew(), WORDS.askAgent) : button("link", toggle, forStaff ? WORDS.back : WORDS.person),
    forStaff && isVisitor() && !open_ticket && contactField,
  ];
  staffBar.replaceChildren(...parts.filter(Boolean));
}

async function withdrawTicket() {
  const outcome = await send(`requests/${handOver.open_ticket}/withdraw`, {});
  if (!outcome) return;
  focusPanel();
  await refreshConversation();
  if (!log.textContent.includes(outcome.text)) log.lastChild.append(drawNote(outcome));
  scroller.scrollTop = scroller.scrollHeight;
  checkNews();
}
