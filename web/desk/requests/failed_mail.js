// A message that could not be sent, and the choice of what to do with it.
import { box, dotted } from "../../shared/elements.js";
import { moment } from "../../shared/formats.js";
import { channelOf, channels, lookUp, say } from "../../shared/words.js";
import { call, errorText, showActionError } from "../api.js";
import { orderLink } from "../orders/address.js";
import { carefulButton, requestLink } from "../parts.js";
import { loadCase, loadInbox } from "./loading.js";

/**
 * For the foot of a request's conversation.
 * @param {Api["Case"]} request
 */
export function drawMailOf({ unsent_mail, is_unread, contact, channel }) {
  const waiting = unsent_mail.filter(({ given_up_by }) => !given_up_by);
  const failed = waiting.filter(({ error }) => error);
  const failures = box("strong", say("desk.failed_mail", { count: failed.length }));
  const isWaiting = waiting.some(({ news, error, by }) => news === "answer" && by === "mail" && !error);
  const address = contact.can_be_mailed && contact.email;
  let outlook = address ? say("desk.mail_waiting", { address }) : say("desk.mail_impossible");
  if (address && channelOf(channel)?.is_mail) outlook = say("desk.mail.waiting", { address });
  return [
    unsent_mail.filter(({ given_up_by }) => given_up_by).map((mail) => box("div.notice", drawGivenUp(mail))),
    failed.length > 0 && box("div.warning", failures, failed.map(drawFailedMail)),
    is_unread && isWaiting && box("p.notice.small", outlook),
  ];
}

/** @param {Api["UnsentMail"]} mail */
export function drawGivenUp(mail) {
  const { given_up_by, given_up_at, by, text } = mail;
  const who = say("desk.given_up", { name: given_up_by ?? "" });
  return box("p.small", dotted(who, recipientOf(mail), channelOf(by)?.label, given_up_at && moment(given_up_at), text));
}

/** @param {Api["UnsentMail"]} mail */
export function drawFailedMail(mail) {
  const { id, request_id, news, error, next_attempt, by, text, order_id, shopper } = mail;

  /** @param {Api["MailChoice"]["choice"]} choice */
  async function choose(choice) {
    /** @type {Result<Api["MailOutcome"]>} */
    const { data, error: refusal } = await call("mail", { id, choice });
    showActionError(data && !data.was_waiting ? say("desk.mail_was_gone") : errorText(refusal));
    await Promise.all([loadInbox(), loadCase()]);
  }

  function retry() {
    const wouldLiftBlock = error === "bounced" || error === "suppressed";
    if (!wouldLiftBlock || confirm(say("desk.sure_to_lift"))) choose("retry");
  }

  function giveUp() {
    if (confirm(news === "code" ? say("desk.sure_to_leave_codes") : say("desk.sure_to_give_up"))) choose("dismiss");
  }

  const isCode = news === "code";
  const hasRequest = !text && !isCode;
  const about = dotted(recipientOf(mail), shopper, channelOf(by)?.label);
  const order = order_id && [" · ", orderLink(order_id, say("cards.order", { order: order_id }))];
  const nextAttempt = next_attempt && say("desk.next_attempt", { time: moment(next_attempt) });
  return box(
    "div.failed",
    box("p", hasRequest && requestLink(request_id), ` ${about}`, order),
    text && box("p.small", text),
    box("p.small", dotted(error && explain(error), nextAttempt)),
    box(
      "p.buttons",
      carefulButton("link", retry, isCode ? say("desk.allow_codes") : say("desk.retry")),
      carefulButton("link", giveUp, say("desk.give_up")),
    ),
  );
}

/** @param {Api["UnsentMail"]} mail */
function recipientOf({ news, text }) {
  if (news === "code") return say("desk.guests_code");
  return text || news === "answer" ? say("desk.to_shopper") : say("desk.to_staff");
}

/** @param {string} error */
function explain(error) {
  const ofChannel = channels().find(({ errors }) => errors?.[error])?.errors?.[error];
  // Any other name is a service's or a library's, and the log has it. After a time-out the message may well have gone.
  const unnamed = /Timeout|ConnectionClosed/.test(error) ? say("desk.mail_unconfirmed") : say("desk.mail_trouble");
  return lookUp("desk.mail_errors", error) ?? ofChannel ?? unnamed;
}
