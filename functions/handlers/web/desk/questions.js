// The questions that the agent could not answer, and the answers that the staff write for it.
const unansweredList = box("div.tiles");
const answerList = box("div.tiles");
const questionsView = box(
  "div.page",
  box("h2", WORDS.topQuestions),
  box("p.lead", WORDS.questionsLead),
  unansweredList,
  box("div.row", box("h2", WORDS.written), button("secondary", () => editAnswer({}), WORDS.add)),
  answerList,
);

const questionsLoader = loader(({ unanswered, answers }) => {
  showCount("questions", unanswered.length);
  paint(unansweredList, unanswered, () => (unanswered.length ? unanswered.map(drawUnanswered) : box("p.nothing", WORDS.noQuestions)));
  paint(answerList, answers, () => answers.map(drawAnswer));
});
const loadQuestions = () => questionsLoader("questions");

function drawUnanswered({ ids, question, answer, cause, asked_at }) {
  return box(
    "div.tile",
    box("p.small", dotted(named(WORDS.causes, cause), ids.length > 1 && WORDS.times(ids.length), moment(asked_at))),
    box("h3", question),
    box("p.small.preview", `${WORDS.authors.agent}: ${answer}`),
    box(
      "p.buttons",
      keyed(ids[0], button("primary", () => editAnswer({ asked: question, settles: ids }), WORDS.write)),
      button("link", () => questionsLoader("questions", { ids }), WORDS.dismiss),
    ),
  );
}

function drawAnswer({ id, question, answer, by, at, is_question_withheld }) {
  const remove = () => confirm(WORDS.sureToRemove) && questionsLoader(`answers/${id}/remove`, {});
  return box(
    "div.tile",
    box("h3", question),
    box("p.summary", answer),
    is_question_withheld && box("p.warning", WORDS.questionWithheld),
    by && box("p.small", dotted(by, moment(at))),
    box("p.buttons", keyed(id, button("secondary", () => editAnswer({ id, question, seen: answer }), WORDS.edit)), button("link", remove, WORDS.remove)),
  );
}

// Any shopper may be shown what is saved, so the question that was `asked` is only there to be read.
function editAnswer({ asked, question = "", ...about }) {
  const questionBox = make("input", { required: true, maxlength: 150, value: question });
  const answerBox = make("textarea", { required: true, maxlength: 700, rows: 7, autofocus: Boolean(question) }, about.seen);
  const notice = make("p.late", { role: "alert" });
  async function onsubmit(event) {
    event.preventDefault();
    const { error } = await api("answers", { ...about, question: questionBox.value, answer: answerBox.value });
    if (error) notice.textContent = errorText(error);
    else dialog.close();
    loadQuestions();
  }
  const form = make(
    "form",
    { onsubmit },
    box("h2", WORDS.write),
    asked && box("p.small.preview", `${WORDS.authors.shopper}: ${asked}`),
    box("p.small", WORDS.answerHint),
    box("label", WORDS.question, questionBox),
    box("label", WORDS.answer, answerBox),
    notice,
    box("p.buttons", box("button.primary", WORDS.save), button("secondary", () => dialog.close(), WORDS.cancel)),
  );
  const dialog = make("dialog", { "aria-label": WORDS.write, onclose: () => dialog.remove() }, form);
  document.body.appendChild(dialog).showModal();
}
