// The shop's answers: finding out that there is one, on any device, and showing it.
import { box } from "../shared/elements.js";
import { request } from "./api.js";
import { adopt, switchTo } from "./conversations.js";
import { refreshConversation } from "./history.js";
import { options } from "./page.js";
import { drawPhotos } from "./photos.js";
import { offerCode, showRequests } from "./requests.js";
import { canUseCode, currentToken, holderOf } from "./session.js";
import { save, saved, state } from "./state.js";
import { addTurn, drawNote } from "./turns.js";
import { log, panel } from "./view.js";

// The time between checks. A live conversation starts at the shortest, and slows down as it goes quiet.
const LIVE_MS = 4000;
const QUIET_MS = 30_000;
const NOTHING_EXPECTED_MS = 60_000;
/** With the chat closed and nothing expected, a tab asks no more often than this as the shopper browses. */
const REST_MS = 300_000;

const isBeingRead = () => panel.open && !document.hidden;

export function checkNews() {
  state.checking = state.checking.then(readNews).catch(console.error).then(planCheck);
  return state.checking;
}

export function expectNews() {
  state.lastActiveAt = Date.now();
  return checkNews();
}

export function checkNewsIfDue() {
  const isDue = saved.expecting || Date.now() - (saved.checked ?? 0) >= REST_MS;
  if (panel.open || (isDue && options.unread !== "off")) checkNews();
}

export function planCheck() {
  clearTimeout(state.newsTimer);
  if (panel.open || saved.expecting) state.newsTimer = setTimeout(checkNewsIfDue, timeToNextCheck());
}

function timeToNextCheck() {
  if (!panel.open) return QUIET_MS;
  if (!saved.expecting) return NOTHING_EXPECTED_MS;
  return Math.min(LIVE_MS + (Date.now() - state.lastActiveAt) / 20, QUIET_MS);
}

async function readNews() {
  if (document.hidden || state.isBusy) return;
  const owner = holderOf(await currentToken().catch(() => saved.guest));
  if (!panel.open) adopt(owner);
  if (!owner || owner !== saved.owner) {
    showRequests([]);
    return;
  }
  /** @type {Result<Api["OwnRequests"]>} */
  const { data } = await request("requests");
  if (!data || owner !== saved.owner) return;
  save({ checked: Date.now() });
  showRequests(data.requests, data.has_hidden);
  if (!isBeingRead() || !state.shownOwner || state.isBusy) return;
  const wanted = takeWantedRequest();
  if (wanted) await showRequest(wanted);
  await drawNewsOfThisConversation();
}

/** The one that a link or a button named or, on an empty screen, the first that is unread. */
function takeWantedRequest() {
  const { linkedRequest } = saved;
  const linked = state.requests.find(({ id }) => id === linkedRequest);
  // What a guest asked for with the code, or in another browser, opens only with the code.
  if (linkedRequest && !linked && canUseCode()) offerCode(linkedRequest);
  save({ linkedRequest: null });
  if (linked || log.firstChild) return linked;
  return state.requests.find(({ unread }) => unread);
}

/** @param {Api["OwnRequest"]} own */
const progressOf = (own) => `${own.news} ${own.state}`;

async function drawNewsOfThisConversation() {
  const here = state.requests.filter((each) => each.conversation_id === saved.conversation);
  if (here.some((each) => state.drawnNews.get(each.id) !== progressOf(each))) {
    if (!(await refreshConversation())) return;
    for (const each of here) state.drawnNews.set(each.id, progressOf(each));
    state.lastActiveAt = Date.now();
  } else if (saved.watching) {
    await refreshConversation();
  }
  for (const each of here) await markRead(each);
}

/** @param {Api["OwnRequest"]} own */
async function markRead({ id, news, unread }) {
  if (!unread || !isBeingRead()) return;
  /** @type {Result<Api["OwnRequest"]>} */
  const { data } = await request(`requests/${id}/read`, { news });
  if (!data) return;
  const requests = state.requests.map((each) => (each.id === id ? data : each));
  showRequests(requests, state.hasHidden);
}

/**
 * In its conversation or, if that has expired or been deleted, by itself.
 * @param {Api["OwnRequest"]} wanted
 */
async function showRequest(wanted) {
  if (wanted.conversation_id === saved.conversation) return;
  await switchTo(wanted.conversation_id, saved.conversation ?? saved.previous);
  if (saved.conversation || !state.shownOwner) return;
  const replies = wanted.replies.map(({ text }) => drawNote({ from: "staff", text }));
  const photos = drawPhotos();
  photos.show({ request_id: wanted.id, photos_left: wanted.photos_left });
  addTurn(
    box("div.turn", box("div.reply", box("p.answer", wanted.summary), drawNote(wanted), replies, photos.element)),
  );
  await markRead(wanted);
}
