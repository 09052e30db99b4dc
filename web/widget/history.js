// Bringing the screen up to what the server has: turns from other devices, the staff's words, and proposals' states.
import { request } from "./api.js";
import { flows } from "./flows.js";
import { fetchWords } from "./languages.js";
import { drawNotice, fetchNoticedOrders, isNotice, noteLatestNotice } from "./notices.js";
import { settleIfArrived } from "./outbox.js";
import { drawProposal } from "./proposals.js";
import { addReply, offerOrderForm, scrollToReply } from "./reply.js";
import { isWaitingAtTheEnd, keepingPlace, scrollToStartOf } from "./scrolling.js";
import { lookSoon } from "./seen.js";
import { showHandOver } from "./staff_bar.js";
import { saved, state } from "./state.js";
import { addQuestion, allTurns, drawNote, findTurn, noteKey } from "./turns.js";
import { announcer, log } from "./view.js";

/**
 * Every page of it that follows a turn.
 * @param {string} id
 * @param {number} after
 * @param {string | null} [owner]
 * @returns {Promise<Result<Api["Conversation"]>>}
 */
export async function readPages(id, after, owner) {
  /** @type {Result<Api["Conversation"]>} */
  const first = await request(`conversations/${id}?after=${after}`, undefined, { owner });
  for (const code of new Set(first.data?.turns.map(({ language }) => language))) await fetchWords(code);
  if (!first.data || first.data.next_after === null) return first;
  const rest = await readPages(id, first.data.next_after, owner);
  if (!rest.data) return rest;
  const turns = [...first.data.turns, ...rest.data.turns];
  const entries = [...(first.data.entries ?? []), ...(rest.data.entries ?? [])];
  return { data: { ...first.data, ...rest.data, turns, entries } };
}

/**
 * The conversation on the screen, with all that is needed to draw it.
 * @param {number} after
 */
export async function readConversation(after) {
  const result = await readPages(saved.conversation ?? "", after);
  await fetchNoticedOrders(result.data?.entries);
  return result;
}

/**
 * Says whether it could.
 * @param {boolean} [hasNews] One of its requests has.
 */
export async function refreshConversation(hasNews = false) {
  const live = [...state.proposals.values()].filter((each) => each.state === "pending" || each.state === "open");
  const mayChange = [...live.map(({ turn }) => turn), state.caughtUpTurn - 1, hasNews ? state.firstHandOver : Infinity];
  const { era } = state;
  const { data, lost } = await readConversation(Math.max(0, Math.min(...mayChange) - 1));
  if (lost) await flows.sync();
  if (!data || era !== state.era || state.isBusy) return false;
  const follows = isWaitingAtTheEnd();
  const known = state.drawnNotes.size;
  keepingPlace(() => drawConversation(data));
  const news = [...state.drawnNotes.values()].slice(known);
  if (news.length) announcer.textContent = news.map(({ entry }) => entry.text).join("\n");
  // Anyone else keeps their place, and gets the news bar.
  const first = news[0]?.element;
  if (follows && first && log.lastElementChild?.contains(first)) scrollToStartOf(first);
  return true;
}

/**
 * On an empty screen.
 * @param {Api["Conversation"]} conversation
 */
export function openConversation(conversation) {
  drawConversation(conversation);
  const last = allTurns().at(-1);
  const note = [...state.drawnNotes.values()].at(-1)?.element;
  if (note && last?.contains(note)) scrollToStartOf(note);
  else if (last) scrollToReply(last);
}

/** @param {Api["Conversation"]} conversation */
function drawConversation(conversation) {
  const { conversation_id, turns, entries = [], next_after, ...handOver } = conversation;
  for (const turn of turns) {
    if (!findTurn(turn.turn)) insertTurn(turn);
    settleIfArrived(turn);
    addWhatFollows(turn, entries);
    state.caughtUpTurn = turn.turn;
  }
  showHandOver(handOver);
  noteLatestNotice(conversation);
  lookSoon();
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
 * Its new notes, and then any proposals or form that came with the staff's words.
 * @param {Api["PastTurn"]} turn
 * @param {Api["Entry"][]} entries
 */
function addWhatFollows(turn, entries) {
  const { approvals = [], hand_over } = turn;
  for (const approval of approvals) updateProposal(approval);
  const late = approvals.filter(({ id }) => !state.proposals.has(id)).map((each) => drawProposal(each, turn.turn));
  const reply = findTurn(turn.turn)?.lastElementChild;
  const notesBefore = state.drawnNotes.size;
  for (const entry of entries.filter((each) => each.turn === turn.turn && ["staff", "notice"].includes(each.from))) {
    const cameWithReply = entry.from === "notice" && entry.text === hand_over?.text;
    if (cameWithReply || state.drawnNotes.has(noteKey(entry))) continue;
    const shownBy = state.proposals.get(approvals.find(({ text }) => text === entry.text)?.id ?? "");
    const [words, ...card] = isNotice(entry) ? drawNotice(entry) : [drawNote(entry)];
    if (!shownBy) reply?.append(words, ...card);
    state.drawnNotes.set(noteKey(entry), { entry, element: shownBy?.outcome ?? words });
  }
  reply?.append(...late);
  const isAnswered = hand_over && state.drawnNotes.size > notesBefore;
  if (isAnswered && reply instanceof HTMLElement) offerOrderForm(reply, turn, turn.question);
}
