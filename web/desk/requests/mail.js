// The mail behind a message: whether its sender is proved, its files, and the whole of it as text.
import { drawFacts } from "../../shared/card_parts.js";
import { box, button, make, setChildren } from "../../shared/elements.js";
import { moment } from "../../shared/formats.js";
import { lookUp, say } from "../../shared/words.js";
import { call, errorText } from "../api.js";
import { addressOf } from "../conversations/address.js";
import { keyed, requestLink } from "../parts.js";

/** @param {Api["MailOrigin"]} origin */
export function drawMailOrigin({ id, is_proved, replies_to, has_unread_quotation, files, trouble }) {
  const itsFiles = box("div.mail-files");
  if (files) fill(itsFiles, id, drawFiles);
  return [
    !is_proved && box("p.small.late", say("desk.mail.unproved")),
    replies_to &&
      box("p.small", say("desk.mail.replies_to"), " ", linkTo(replies_to), " ", say("desk.mail.kept_apart")),
    trouble && box("p.small.late", lookUp("desk.mail.troubles", trouble)),
    has_unread_quotation && !trouble && box("p.small.late", say("desk.mail.unread_quotation")),
    Boolean(files) && itsFiles,
    drawWholeMail(id, say("desk.mail.whole")),
  ];
}

/** @param {Api["MailedReply"][]} replies */
export function drawMailedReplies(replies) {
  const links = replies.map((reply) => [" ", linkTo(reply), ` (${moment(reply.at)})`]);
  return links.length > 0 && box("p.warning", say("desk.mail.replied"), links);
}

/** @param {Api["RepliedTo"]} other */
function linkTo({ conversation_id, request_id }) {
  if (request_id) return requestLink(request_id);
  return make("a", { href: addressOf({}, conversation_id) }, say("desk.conversation"));
}

/**
 * It is fetched when it is unfolded, since its links last for an hour.
 * @param {string} id
 * @param {string} label
 */
export function drawWholeMail(id, label) {
  const content = box("div.whole-mail");
  const fold = box("details.small", box("summary", label), content);
  fold.addEventListener("toggle", () => fold.open && fill(content, id, drawText));
  return keyed(`mail ${id}`, fold);
}

/**
 * @param {HTMLElement} element
 * @param {string} id
 * @param {(mail: Api["WholeMail"]) => Child} draw
 */
async function fill(element, id, draw) {
  setChildren(element, box("p.small", say("desk.loading")));
  /** @type {Result<Api["WholeMail"]>} */
  const { data, error } = await call(`received-mail/${id}`);
  const again = error !== "mail_not_found" && button("link", () => fill(element, id, draw), say("desk.try_again"));
  setChildren(element, data ? draw(data) : box("p.small.late", errorText(error), " ", again));
}

/** @param {Api["WholeMail"]} mail */
function drawText({ headers, at, text, original }) {
  if (!headers) return box("p", say("desk.mail.expired"));
  return [
    drawFacts("dl", [
      [say("desk.mail.from"), headers.sender],
      [say("desk.mail.reply_to"), headers.reply_to],
      [say("desk.mail.to"), headers.to],
      [say("desk.mail.cc"), headers.cc],
      [say("desk.mail.subject"), headers.subject],
      [say("desk.received"), at && moment(at)],
    ]),
    box("p.summary", text),
    original && make("a", { href: original, target: "_blank", rel: "noopener" }, say("desk.mail.original")),
  ];
}

/** @param {Api["WholeMail"]} mail */
function drawFiles({ files, left_out }) {
  return [
    box("div.photos", files.map(drawFile)),
    left_out.length > 0 && box("p.small.late", say("desk.mail.left_out", { names: left_out.join(", ") })),
  ];
}

/** @param {Api["MailedFile"]} file */
function drawFile({ name, media_type, link }) {
  const shown = media_type.startsWith("image/") ? make("img", { src: link, alt: name }) : name;
  return make("a", { href: link, target: "_blank", rel: "noopener" }, shown);
}
