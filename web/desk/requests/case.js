// One request: its heading and its conversation.
import { box, dotted, icon, make, scrollToEnd } from "../../shared/elements.js";
import { moment } from "../../shared/formats.js";
import { lookUp, say } from "../../shared/words.js";
import { keyed, paint } from "../parts.js";
import { state } from "../state.js";
import { showComposer } from "./composer.js";
import { drawFailedMail } from "./failed_mail.js";
import { headline, stateChip } from "./inbox.js";
import { drawLookups } from "./lookups.js";
import { drawSide } from "./side.js";
import { caseBody, caseHead, inboxList, side, thread } from "./view.js";

const NEAR_THE_END_PX = 80;

const drawBackLink = () => make("a.back", { href: "#/requests", "aria-label": say("desk.back") }, icon("next"));

export function showCase() {
  const request = state.openCase;
  const isNew = !state.isCaseDrawn;
  state.isCaseDrawn = request !== null;
  showComposer();
  if (!request) {
    paint(caseHead, state.caseId, drawBackLink);
    for (const part of [thread, side]) paint(part, null, () => null);
    return;
  }
  const chip = stateChip(request);
  paint(caseHead, [request.id, chip.textContent], () => [
    drawBackLink(),
    box("h2", headline(request)),
    chip,
    box("span.small.reference", request.id),
  ]);
  paint(side, [request, isNew], () => drawSide(request));
  showThread(request, isNew);
  // On a phone, the row that had the focus is hidden now.
  if (isNew && !inboxList.checkVisibility()) caseHead.focus();
}

/**
 * @param {Api["Case"]} request
 * @param {boolean} isNew
 */
function showThread(request, isNew) {
  // On a wide screen the thread scrolls by itself, and on a phone together with the facts above it.
  const scrollsAlone = getComputedStyle(thread).overflowY === "auto";
  const scroller = scrollsAlone ? thread : caseBody;
  const wasAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END_PX;
  const facts = [request.conversation, request.actions, request.unsent_mail];
  const hasChanged = paint(thread, facts, () => drawThread(request));
  if (isNew) caseBody.scrollTop = 0;
  const followsEnd = isNew ? scrollsAlone : wasAtEnd;
  if (hasChanged && followsEnd) scrollToEnd(scroller);
}

/**
 * @param {Api["Action"]} action
 * @returns {Api["CaseEntry"]}
 */
function asNotice({ kind, by, at }) {
  const who = by === "shop_data" ? say("desk.shop_data") : by;
  return { author: "notice", at, text: dotted(who, lookUp("desk.actions", kind), moment(at)) };
}

/** @param {Api["Case"]} request */
function drawThread({ conversation, actions, unsent_mail, is_unread, language }) {
  const notices = actions.filter(({ kind }) => kind !== "replied").map(asNotice);
  const entries = [...conversation, ...notices].sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
  const failed = unsent_mail.filter(({ error }) => error);
  const failures = box("strong", say("desk.failed_mail", { count: failed.length }));
  const willBeMailed = unsent_mail.some(({ news, error, by }) => news === "answer" && by === "mail" && !error);
  return [
    entries.map((entry) => drawEntry(entry, language)),
    failed.length > 0 && box("div.warning", failures, failed.map(drawFailedMail)),
    is_unread && willBeMailed && box("p.notice.small", say("desk.mail_waiting")),
  ];
}

/**
 * @param {Api["CaseEntry"]} entry
 * @param {string} shoppersLanguage
 */
function drawEntry({ author, text, at, steps = [], proposals = [], by, is_read = null }, shoppersLanguage) {
  if (author === "notice") return box("p.notice.small", text);
  const readMark = is_read ? say("desk.read") : say("desk.unread");
  const offered = proposals.filter((summary) => summary !== text);
  return box(
    `div.said.by-${author}`,
    box("p.small", dotted(by ?? lookUp("desk.authors", author), moment(at), is_read !== null && readMark)),
    make("p.bubble", { lang: author !== "staff" && shoppersLanguage }, text),
    offered.map((summary) => box("p.proposed.small", box("strong", say("desk.proposed")), summary)),
    steps.length > 0 && keyed(at, drawLookups(steps)),
  );
}
