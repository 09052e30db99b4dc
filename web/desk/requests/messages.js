// The parts of a conversation, for a request and for the list of all conversations.
import { box, dotted, make } from "../../shared/elements.js";
import { moment } from "../../shared/formats.js";
import { lookUp, say } from "../../shared/words.js";
import { keyed, spelledOut } from "../parts.js";
import { drawSentFile } from "./attachments.js";
import { drawLookups } from "./lookups.js";
import { drawMailOrigin } from "./mail.js";
import { drawTranslation } from "./translations.js";

/**
 * @param {Api["CaseEntry"]} entry
 * @param {string} shoppersLanguage
 */
export function drawEntry(
  { author, text, at, steps = [], proposals = [], by, is_read = null, original, attachments = [], mail },
  shoppersLanguage,
) {
  if (author === "notice") return box("p.notice.small", text);
  const readMark = is_read ? say("desk.read") : say("desk.unread");
  const offered = proposals.filter((summary) => summary !== text);
  return make(
    `div.said.by-${author}`,
    { "data-at": Date.parse(at) },
    box("p.small", dotted(by ?? lookUp("desk.authors", author), moment(at), is_read !== null && readMark)),
    make("p.bubble", { lang: author !== "staff" && shoppersLanguage }, text),
    original ? drawOriginal(original) : drawTranslation(text),
    attachments.map(drawSentFile),
    mail && drawMailOrigin(mail),
    offered.map((summary) => [drawProposal(say("desk.proposed"), summary), drawTranslation(summary)]),
    drawSteps(at, steps),
  );
}

/** @param {string} original */
function drawOriginal(original) {
  return box("div.translation", box("p.small", say("desk.translated_from")), box("p.summary", original));
}

/**
 * @param {string} title
 * @param {string} summary
 */
export const drawProposal = (title, summary) => box("p.proposed.small", box("strong", title), summary);

/**
 * @param {string} key
 * @param {Api["ReplyStep"][]} steps
 */
export const drawSteps = (key, steps) => steps.length > 0 && keyed(key, drawLookups(steps));

/**
 * Words that the shopper has not had. They never look like a message.
 * @param {string} title
 * @param {Child[]} content
 */
export const drawUnseen = (title, ...content) => box("div.unseen", box("p.small", box("strong", title)), content);

/**
 * @param {Api["RefusedAnswer"]} refused
 * @param {string} shoppersLanguage
 */
export function drawRefused({ text, fault, hint }, shoppersLanguage) {
  return drawUnseen(
    say("desk.refused"),
    make("p.summary", { lang: shoppersLanguage }, text),
    box("p.small.late", lookUp("desk.faults", fault) ?? spelledOut(fault)),
    box("p.small", say("desk.told_the_ai", { hint })),
  );
}
