// Bringing the screen up to what the server has: turns from other devices, the staff's words, and proposals' states.
import { scrollToEnd } from "../shared/elements.js";
import { request } from "./api.js";
import { fetchWords } from "./languages.js";
import { addReply } from "./reply.js";
import { showStaffBar } from "./staff_bar.js";
import { saved, state } from "./state.js";
import { addQuestion, allTurns, drawNote, findTurn } from "./turns.js";
import { announcer, log, scroller } from "./view.js";

/**
 * Every page of it that follows a turn.
 * @param {number} after
 * @returns {Promise<Result<Api["Conversation"]>>}
 */
export async function readConversation(after) {
  /** @type {Result<Api["Conversation"]>} */
  const first = await request(`conversations/${saved.conversation}?after=${after}`);
  for (const code of new Set(first.data?.turns.map(({ language }) => language))) await fetchWords(code);
  if (!first.data || first.data.next_after === null) return first;
  const rest = await readConversation(first.data.next_after);
  if (!rest.data) return rest;
  const turns = [...first.data.turns, ...rest.data.turns];
  const entries = [...(first.data.entries ?? []), ...(rest.data.entries ?? [])];
  return { data: { ...first.data, ...rest.data, turns, entries } };
}

/** Says whether it could. */
export async function refreshConversation() {
  const live = [...state.proposals.values()].filter((each) => each.state === "pending" || each.state === "open");
  const firstThatMayChange = Math.min(...live.map(({ turn }) => turn), state.caughtUpTurn - 1);
  const { era } = state;
  const { data } = await readConversation(Math.max(0, firstThatMayChange - 1));
  if (!data || era !== state.era || state.isBusy) return false;
  const news = drawConversation(data);
  if (news.length) announcer.textContent = news.join("\n");
  return true;
}

/**
 * Gives the words of the notes that it added.
 * @param {Api["Conversation"]} conversation
 */
export function drawConversation({ turns, entries = [], open_ticket, with_staff }) {
  const news = [];
  for (const turn of turns) {
    if (!findTurn(turn.turn)) insertTurn(turn);
    for (const approval of turn.approvals ?? []) updateProposal(approval);
    news.push(...addNotes(turn, entries));
    state.caughtUpTurn = turn.turn;
  }
  if (news.length) scrollToEnd(scroller);
  if (open_ticket !== state.handOver.open_ticket || with_staff !== state.handOver.with_staff) {
    showStaffBar(state.isForStaff, { open_ticket, with_staff });
  }
  return news;
}

/** @param {Api["PastTurn"]} turn */
function insertTurn(turn) {
  const later = allTurns().find((element) => Number(element.dataset.turn) > turn.turn);
  const element = log.insertBefore(addQuestion(turn.question), later ?? null);
  addReply(element, turn, turn.question);
}

/** @param {Api["Approval"]} approval */
function updateProposal(approval) {
  const drawn = state.proposals.get(approval.id);
  if (!drawn || approval.state === "pending") return;
  const isSame =
    approval.state === drawn.state && approval.text === drawn.text && approval.photos_left === drawn.photos_left;
  if (!isSame) drawn.show(approval);
}

/**
 * Gives the words of those that are new.
 * @param {Api["PastTurn"]} turn
 * @param {Api["Entry"][]} entries
 */
function addNotes(turn, entries) {
  const news = [];
  const notes = entries.filter((entry) => entry.turn === turn.turn && ["staff", "notice"].includes(entry.from));
  for (const note of notes) {
    const key = `${note.at} ${note.from}`;
    const cameWithReply = note.from === "notice" && note.text === turn.hand_over?.text;
    if (cameWithReply || state.drawnNotes.has(key)) continue;
    state.drawnNotes.add(key);
    news.push(note.text);
    const isShownByProposal = turn.approvals?.some(({ text }) => text === note.text);
    if (!isShownByProposal) findTurn(turn.turn)?.lastElementChild?.append(drawNote(note));
  }
  return news;
}
