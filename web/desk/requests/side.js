// Beside a request's conversation: what was asked for, who asked, and the order as it is now.
import { drawFacts } from "../../shared/card_parts.js";
import { drawCards } from "../../shared/cards.js";
import { box, make } from "../../shared/elements.js";
import { moment } from "../../shared/formats.js";
import { channelOf, language, lookUp, say } from "../../shared/words.js";
import { call } from "../api.js";
import { addressOf } from "../conversations/address.js";
import { languageName } from "../languages.js";
import { adminLink, orderLink, ordersAddress } from "../orders/address.js";
import { hasPassed, mailLink, requestLink } from "../parts.js";
import { drawMailedReplies } from "./mail.js";

/**
 * @param {string} title
 * @param {Child[]} content
 */
const section = (title, ...content) => box("div.block", box("h3", title), content);

/** @param {Api["Case"]} request */
export function drawSide(request) {
  const { contact, replaces, reply_by } = request;
  const warning = warningOf(request);
  const outOfReach = whyOutOfReach(contact);
  const needsChecking = request.unverified && !contact.is_visitor && request.state === "open";
  return [
    warning && box("p.warning", warning),
    outOfReach && box("p.warning", outOfReach),
    needsChecking && box("p.warning", say("desk.check_first")),
    drawMailedReplies(request.mailed_replies),
    section(
      say("desk.request"),
      box("p.summary", request.translations[language()] ?? request.summary),
      drawFacts("dl", [
        [say("desk.received"), moment(request.requested_at)],
        [say("desk.promised"), reply_by && moment(reply_by), hasPassed(reply_by)],
        [say("desk.replaces"), replaces && requestLink(replaces)],
      ]),
      contact.is_in_chat && make("a", { href: addressOf({}, request.conversation_id) }, say("desk.whole_conversation")),
    ),
    request.photos > 0 && section(say("desk.photos"), drawPhotos(request.id)),
    section(
      say("desk.shopper"),
      drawFacts("dl", [
        [say("desk.customer_id"), whoAsked(request)],
        [say("desk.email"), contact.email && (contact.is_relay ? contact.email : mailLink(contact.email))],
        [say("desk.writes_in"), languageName(request.language)],
      ]),
      !outOfReach && box("p.small", howRepliesReach(request)),
      !contact.is_in_chat && box("p.small.late", say("desk.conversation_gone")),
    ),
    section(
      titleOfOrders(request),
      drawOrders(request),
      box("p.buttons", linkToOrders(request), adminLink(request.admin_url)),
    ),
  ];
}

/** @param {Api["Case"]} request */
function titleOfOrders({ order_id, unproved_cards }) {
  if (unproved_cards.length) return say("desk.orders.of_the_address");
  return order_id ? say("desk.order_now") : say("desk.latest_orders");
}

/** @param {Api["Case"]} request */
function drawOrders({ cards, unproved_cards }) {
  if (unproved_cards.length) return [box("p.warning", say("desk.orders.unproved")), drawCards(unproved_cards)];
  return cards.length ? drawCards(cards) : box("p.small", say("desk.no_order"));
}

/** @param {Api["Case"]} request */
function linkToOrders({ order_id, contact, cards, unproved_cards }) {
  if (order_id) return cards.length > 0 && orderLink(order_id);
  const shopper = contact.customer_id ?? contact.email;
  if (!shopper || cards.length + unproved_cards.length === 0) {
    return make("a", { href: ordersAddress("") }, say("desk.orders.find"));
  }
  return make("a", { href: ordersAddress(shopper) }, say("desk.orders.all_theirs"));
}

/** @param {Api["Case"]} request */
function warningOf({ has_another_owner, warning, state }) {
  if (has_another_owner) return say("desk.order_warnings.another_owner");
  if (warning) return lookUp("desk.order_warnings", warning);
  if (state === "withdrawn") return say("desk.was_withdrawn");
  if (state === "replaced") return say("desk.was_replaced");
  return null;
}

/** @param {Api["Case"]} request */
function whoAsked({ contact, unverified, reason, channel }) {
  if (contact.is_visitor) return channelOf(channel)?.is_mail ? say("desk.mail.sender") : say("desk.visitor");
  if (!contact.is_guest) return contact.customer_id;
  // When the shop wrote first, they have typed no code yet.
  return unverified || reason === "staff_wrote" ? say("desk.guest") : say("desk.confirmed_guest");
}

/** @param {Api["Contact"]} contact */
function whyOutOfReach({ is_relay, is_shut_out }) {
  if (is_relay) return say("desk.reach.relay");
  return is_shut_out ? say("desk.reach.cannot_read") : null;
}

/** @param {Pick<Api["Case"], "channel" | "contact">} request */
export function howRepliesReach({ channel, contact }) {
  if (channelOf(channel)?.is_mail) {
    return contact.can_be_mailed
      ? say("desk.mail.reach", { address: contact.email ?? "" })
      : say("desk.mail.no_address");
  }
  if (channel) return channelOf(channel)?.reach;
  if (contact.can_be_mailed) return say("desk.reach.both");
  const mayNotReturn = contact.is_visitor || contact.is_guest;
  return contact.email && mayNotReturn ? say("desk.reach.by_hand") : say("desk.reach.chat");
}

/**
 * Their links are new at every call, so they are fetched apart from the case, which is polled.
 * @param {string} id
 */
function drawPhotos(id) {
  const element = box("div.photos");
  call(`requests/${id}/photos`).then((/** @type {Result<Api["Photos"]>} */ { data }) => {
    if (data?.links.length) element.append(...data.links.map(drawPhoto));
    else element.append(box("p.small", say("desk.no_photos")));
  });
  return element;
}

/**
 * @param {string} href
 * @param {number} index
 */
function drawPhoto(href, index) {
  const image = make("img", { src: href, alt: say("desk.photo", { number: index + 1 }) });
  return make("a", { href, target: "_blank", rel: "noopener" }, image);
}
