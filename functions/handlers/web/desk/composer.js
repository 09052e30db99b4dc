// Replying to a request, taking it, and closing it.
const DRAFT = "imadoko desk draft ";
// The version that this person is known to have read. It stands still while they type, so an unnoticed reply stops theirs.
let readVersion = 0;
let composingFor = null;
let isSending = false;

const replyBox = make("textarea", {
  rows: 3,
  maxlength: 2000,
  placeholder: WORDS.reply,
  "aria-label": WORDS.reply,
  oninput: () => (sessionStorage[DRAFT + caseId] = replyBox.value),
  onkeydown: (event) => void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.isComposing && act("replied")),
});
const holder = box("p.row.small");
const composerNotice = make("p.late", { role: "alert" });
const jobNotice = make("div.job", { role: "status" });
const actionButtons = box(
  "p.buttons",
  button("primary", () => act("replied"), WORDS.send),
  button("secondary", () => act("done"), WORDS.done),
  button("secondary", () => act("declined"), WORDS.decline),
);
const composer = box("div.composer", jobNotice, holder, replyBox, composerNotice, actionButtons);

function showComposer(request) {
  if (request?.id !== composingFor) {
    composingFor = request?.id;
    replyBox.value = sessionStorage[DRAFT + composingFor] ?? "";
    composerNotice.textContent = "";
    readVersion = request?.version;
  }
  const isOpen = request?.state === "open";
  composer.hidden = !isOpen && !replyBox.value && !composerNotice.textContent; // Unsent words stay, to be copied.
  holder.hidden = actionButtons.hidden = !isOpen;
  showJob(isOpen ? request : {});
  if (!request) return;
  if (!replyBox.value) readVersion = request.version;
  else if (readVersion !== request.version) composerNotice.textContent = isOpen ? WORDS.addedWhileTyping : WORDS.errors.request_closed;

  const { is_with_staff, taken_by } = request;
  paint(holder, [is_with_staff, taken_by], () => [
    box("span", is_with_staff ? dotted(WORDS.agentIsQuiet, taken_by) : WORDS.agentAnswers),
    box(
      "span.buttons",
      taken_by !== myAddress() && keyed("hold", button("link", () => act("taken"), WORDS.take)),
      is_with_staff && keyed("hold", button("link", () => act("handed_back"), WORDS.handBack)),
    ),
  ]);
}

// Carrying the request out in Shopify: how that stands, and the button that starts it.
function showJob({ id, kind, job, can_be_carried_out }) {
  jobNotice.hidden = !job && !can_be_carried_out;
  paint(jobNotice, [id, job, can_be_carried_out], () => [
    job && box(job.reason ? "p.warning" : "p", dotted(job.words[LANGUAGE], job.detail)),
    can_be_carried_out && box("p.buttons", keyed("job", button("secondary", () => act("carry_out"), WORDS.carryOut[kind]))),
  ]);
}

async function act(kind) {
  const request = shownCase;
  const hasText = !["taken", "handed_back", "carry_out"].includes(kind);
  const typed = replyBox.value;
  // The API refuses control characters, which pasted text can hold.
  const text = (hasText && typed.replace(/[^\P{Cc}\n\t]/gu, " ").trim()) || undefined;
  if (isSending || request?.state !== "open") return;
  composerNotice.textContent = (!text && { replied: WORDS.needsText, declined: WORDS.needsReason }[kind]) || "";
  if (composerNotice.textContent) return replyBox.focus();
  const version = readVersion; // A poll may move it on while the question below stands.
  const reminder = kind === "done" && request.kind !== "create_ticket" ? `${WORDS.changeItYourself}\n` : "";
  if (WORDS.sure[kind] && !confirm(reminder + WORDS.sure[kind])) return;
  const despite = (kind === "done" && request.warning) || undefined;
  if (despite && !confirm(`${WORDS.orderWarnings[despite]}\n${WORDS.doneAnyway}`)) return;

  isSending = actionButtons.ariaBusy = true;
  const [route, body] = kind === "carry_out" ? ["carry-out", { version }] : ["actions", { kind, version, text, despite }];
  const { data, error } = await api(`requests/${request.id}/${route}`, body);
  isSending = actionButtons.ariaBusy = false;
  if (data && text && sessionStorage[DRAFT + request.id] === typed) delete sessionStorage[DRAFT + request.id];
  loadInbox();
  if (request.id !== caseId) return void (error && (trouble.textContent = `${request.id}: ${errorText(error)}`, (trouble.isOfAction = true)));
  if (data && text && replyBox.value === typed) replyBox.value = "";
  if (data) readVersion = data.version;
  await loadCase();
  if (request.id !== shownCase?.id) return;
  // After a lost answer the version stays, so that pressing again is known as the same action and not a second.
  if (error === "request_changed") readVersion = shownCase.version;
  composerNotice.textContent = error ? errorText(error) : "";
  showComposer(shownCase);
  if (error) composerNotice.textContent = errorText(error);
  for (const scroller of [thread, caseBody]) scroller.scrollTop = scroller.scrollHeight;
  if (composer.hidden) caseHead.focus();
}
