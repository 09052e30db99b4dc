// One conversation: what the shopper saw, and apart from it what they did not.
import { drawFacts } from "../../shared/card_parts.js";
import { drawCards } from "../../shared/cards.js";
import { box, button, dotted, make, scrollToEnd } from "../../shared/elements.js";
import { lookUp, say } from "../../shared/words.js";
import { call, errorText, showActionError } from "../api.js";
import { channelLabel } from "../modes/loading.js";
import { carefulButton, drawBackLink, keyed, paint, requestLink } from "../parts.js";
import { drawMailedReplies } from "../requests/mail.js";
import { drawEntry, drawProposal, drawRefused, drawSteps, drawUnseen } from "../requests/messages.js";
import { myAddress } from "../sign_in.js";
import { state } from "../state.js";
import { addressOf, filtersInAddress } from "./address.js";
import { firstWords, showFirstWords } from "./first_words.js";
import { conversationList, endingChip, flagChip, showList } from "./list.js";
import { loadTranscript } from "./loading.js";
import { saveAsTestCase } from "./test_case.js";

const head = make("div.case-head", { tabindex: -1 });
const trouble = make("div", { role: "alert" });
const turns = make("div.thread", { role: "group", tabindex: 0, "aria-label": say("desk.conversation") });

export const transcriptView = box("div.case.transcript", head, trouble, turns, firstWords);

export function showTranscript() {
  const { transcript, transcriptError, conversationId } = state;
  const back = addressOf(filtersInAddress());
  paint(head, [back, transcript?.id, transcript?.ending], () => [
    drawBackLink(back),
    box("h2", transcript ? channelLabel(transcript.channel) : say("desk.conversation")),
    transcript && endingChip(transcript.ending),
    box("span.small.refresh", keyed("refresh", button("link", loadTranscript, say("desk.refresh")))),
  ]);
  paint(trouble, transcriptError, () => transcriptError && box("p.warning", errorText(transcriptError)));
  showFirstWords();
  const before = { first: firstTurnShown(), count: messagesShown(), fromTheEnd: turns.scrollHeight - turns.scrollTop };
  paint(turns, [transcript, transcriptError], () => {
    if (transcript) return drawTranscript(transcript);
    return !transcriptError && box("p.nothing", say("desk.loading"));
  });
  if (!transcript || !conversationId) return;
  // Earlier messages leave the reader where they were, and new ones are brought into view.
  if (!before.first) arrive(conversationId);
  else if (firstTurnShown() < before.first) turns.scrollTop = turns.scrollHeight - before.fromTheEnd;
  else if (messagesShown() > before.count) scrollToEnd(turns);
}

const firstTurnShown = () => Number(turns.querySelector(".turn")?.getAttribute("data-turn") ?? 0);
const messagesShown = () => turns.querySelectorAll(".bubble").length;

/**
 * It opens at the turn that the list showed.
 * @param {string} id
 */
function arrive(id) {
  const listed = state.listing?.rows.find((row) => row.id === id);
  const turn = turns.querySelector(`[data-turn="${listed?.turn}"]`);
  if (turn?.previousElementSibling?.matches(".turn")) turn.scrollIntoView();
  else if (turn) turns.scrollTop = 0;
  else scrollToEnd(turns);
  // On a phone, the row that had the focus is hidden now.
  if (!conversationList.checkVisibility()) head.focus();
}

/** @param {Api["Transcript"]} transcript */
function drawTranscript({ id, contact, guest_order, request_ids, mailed_replies, earlier, turns: all }) {
  const unnamed = contact.is_visitor ? say("desk.visitor") : say("desk.guest");
  const requests = request_ids.length > 0 && box("span.buttons", request_ids.map(requestLink));
  const showEarlier = button("secondary", () => loadTranscript(earlier ?? undefined), say("desk.earlier_turns"));
  return [
    box(
      "div.block.tile",
      drawFacts("dl", [
        [say("desk.shopper"), dotted(contact.customer_id ?? unnamed, guest_order, contact.email)],
        [say("desk.its_requests"), requests],
      ]),
    ),
    earlier && box("p.notice", keyed("earlier", showEarlier)),
    all.map((turn) => drawTurn(id, turn)),
    drawMailedReplies(mailed_replies),
  ];
}

/**
 * @param {string} id
 * @param {Api["TranscriptTurn"]} turn
 */
function drawTurn(id, turn) {
  const { question, asked_at, language, written, notice, cards, notes } = turn;
  const wentStraight = written && !written.draft_state;
  const approvals = turn.approvals.map(({ summary, text }) =>
    box("div.said.by-agent", drawProposal(say("desk.proposed"), summary), text && box("p.small", text)),
  );
  return make(
    "div.turn",
    { "data-turn": turn.turn },
    question && drawEntry({ author: "shopper", text: question, at: asked_at, mail: turn.mail }, language),
    turn.is_urgent && box("p", flagChip("urgent")),
    written?.refused.map((refused) => drawRefused(refused, language)),
    wentStraight && drawEntry({ author: "agent", text: written.text, at: written.at, steps: written.steps }, language),
    notice && box("p.notice.small", notice),
    cards.length > 0 && box("div.said.by-agent.shown-cards", drawCards(cards)),
    wentStraight && approvals,
    written?.draft_state && drawDraft(written, language),
    drawVerdicts(id, turn),
    notes.map((note) => drawEntry(note, language)),
    !wentStraight && approvals,
  );
}

/**
 * One that was sent as it was stands below, as the staff's message.
 * @param {Api["Written"]} written
 * @param {string} language
 */
function drawDraft({ draft_state, draft_by, text, proposals, at, steps }, language) {
  const title = dotted(lookUp("desk.draft_states", draft_state), draft_by);
  if (draft_state === "sent") return box("div.said.by-agent", box("p.small", title), drawSteps(at, steps));
  return drawUnseen(
    title,
    make("p.summary", { lang: language }, text),
    proposals.map((summary) => drawProposal(say("desk.would_propose"), summary)),
    drawSteps(at, steps),
  );
}

/**
 * @param {string} id
 * @param {Api["TranscriptTurn"]} turn
 */
function drawVerdicts(id, { turn, trace_id, written, rating, marked_wrong_by }) {
  const markLabel = marked_wrong_by ? say("desk.unmark_wrong") : say("desk.mark_wrong");
  const mark = carefulButton("link", () => markWrong(id, turn, !marked_wrong_by, mark), markLabel);
  const save = button("link", () => saveAsTestCase(id, turn), say("desk.save_case"));
  return box(
    "div.verdicts.small",
    rating === "down" && flagChip("thumbs_down"),
    rating === "up" && box("span.status.done", say("desk.thumbs_up")),
    marked_wrong_by && [flagChip("wrong"), box("span", marked_wrong_by)],
    written && [keyed(`mark-${turn}`, mark), keyed(`save-${turn}`, save)],
    box("span.trace", dotted(written?.model, say("desk.trace", { id: trace_id }))),
  );
}

/**
 * @param {string} id
 * @param {number} number
 * @param {boolean} is_wrong
 * @param {HTMLElement} pressed
 */
async function markWrong(id, number, is_wrong, pressed) {
  pressed.ariaBusy = "true";
  const { error } = await call(`conversations/${id}/turns/${number}/wrong`, { is_wrong });
  pressed.ariaBusy = null;
  showActionError(errorText(error));
  if (error || id !== state.conversationId) return;
  const turn = state.transcript?.turns.find((each) => each.turn === number);
  if (turn) turn.marked_wrong_by = is_wrong ? (myAddress() ?? null) : null;
  showTranscript();
  await loadTranscript();
  showInList();
}

/** The list is not read again, since that would lose its pages. */
function showInList() {
  const { transcript, listing } = state;
  const row = listing?.rows.find(({ id }) => id === transcript?.id);
  if (!row || !transcript) return;
  row.ending = transcript.ending;
  row.flags = row.flags.filter((flag) => flag !== "wrong");
  if (transcript.turns.some((turn) => turn.marked_wrong_by)) row.flags.push("wrong");
  showList();
}
