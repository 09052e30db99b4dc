// What the shop has said is read only once its first line and its last have both been in view.
import { request } from "./api.js";
import { isNotice } from "./notices.js";
import { showRequests } from "./requests.js";
import { scrollToStartOf, visibleBand } from "./scrolling.js";
import { save, saved, state } from "./state.js";
import { panel, scroller } from "./view.js";

/** @typedef {import("./state.js").DrawnNote} DrawnNote */

/** What only flies past is not seen. */
const GLANCE_MS = 300;

export const isBeingRead = () => panel.open && !document.hidden;

/** @param {DrawnNote} note */
const isSeen = (note) => note.isStartSeen && note.isEndSeen;

/** @param {Api["OwnRequest"]} own */
export const progressOf = (own) => `${own.news} ${own.state}`;

/**
 * Those on the screen that hold its unread answers.
 * @param {Api["OwnRequest"]} own
 */
export function unreadNotesOf({ id, unread_since }) {
  if (!unread_since) return [];
  const notes = [...state.drawnNotes.values()].filter(({ entry }) =>
    entry.request_id ? entry.request_id === id : entry.from === "staff",
  );
  const since = notes.filter(({ entry }) => Date.parse(entry.at) >= Date.parse(unread_since));
  return since.length ? since : notes.slice(-1);
}

function unreadNotices() {
  const { watching } = saved;
  if (!watching || watching.conversation !== saved.conversation) return [];
  const notices = [...state.drawnNotes.values()].filter(({ entry }) => isNotice(entry));
  return notices.filter(({ entry }) => Date.parse(entry.at) > watching.seenUntil);
}

const unseenNotes = () =>
  [...state.requests.flatMap(unreadNotesOf), ...unreadNotices()].filter((note) => !isSeen(note));

/** The first that has not been seen or, of a long one, the rest. */
export function scrollToUnseen() {
  const [note] = unseenNotes();
  if (note?.isStartSeen) note.element.scrollIntoView({ block: "end" });
  else if (note) scrollToStartOf(note.element);
  lookSoon();
}

export function watchTheScreen() {
  scroller.addEventListener("scroll", lookSoon, { passive: true });
  visualViewport?.addEventListener("resize", lookSoon);
  new ResizeObserver(lookSoon).observe(scroller);
}

export function lookSoon() {
  state.lookTimer ||= setTimeout(look, GLANCE_MS);
}

function look() {
  state.lookTimer = 0;
  if (!isBeingRead() || panel.dataset.view !== "chat") return;
  const band = visibleBand();
  /** @param {number} edge */
  const isInBand = (edge) => edge >= band.top - 1 && edge <= band.bottom + 1;
  for (const note of state.drawnNotes.values()) {
    const { top, bottom, height } = note.element.getBoundingClientRect();
    note.isStartSeen ||= height > 0 && isInBand(top);
    note.isEndSeen ||= height > 0 && isInBand(bottom);
  }
  const notices = unreadNotices();
  if (saved.watching && notices.length > 0 && notices.every(isSeen)) {
    const seenUntil = Math.max(...notices.map(({ entry }) => Date.parse(entry.at)));
    save({ watching: { ...saved.watching, seenUntil } });
  }
  state.hasUnseen = unseenNotes().length > 0;
  showRequests(state.requests);
  for (const own of state.requests) {
    const notes = unreadNotesOf(own);
    // The list may know of an answer that has not been drawn yet.
    const isDrawn = state.drawnNews.get(own.id) === progressOf(own);
    if (isDrawn && notes.length > 0 && notes.every(isSeen)) markRead(own);
  }
}

/** @param {import("./state.js").Own} own */
async function markRead({ id, news, owner }) {
  if (state.beingMarked.has(id)) return;
  state.beingMarked.add(id);
  /** @type {Result<Api["OwnRequest"]>} */
  const { data } = await request(`requests/${id}/read`, { news }, { owner });
  state.beingMarked.delete(id);
  if (!data) return;
  const requests = state.requests.map((each) => (each.id === id && each.news <= data.news ? { ...data, owner } : each));
  showRequests(requests);
}
