// Each order is drawn as one card, with the deliveries of its parcels inside.
import { andMore, drawFacts, drawLink, factsOfReturns, toneOf, toneOfParcel } from "./card_parts.js";
import { box, dotted, icon, make } from "./elements.js";
import { asOf, counted, day, days, deadline, deliveryStatus, money, orderStatus, paymentStatus } from "./formats.js";
import { drawParcel } from "./parcel_card.js";
import { kindOf, lookUp, say } from "./words.js";

/** @typedef {Api["OrderCard"]} Order */
/** @typedef {(Api["DeliveryCard"] | undefined)[]} Deliveries One for each of an order's parcels, if it is tracked. */

const MOST_UNFOLDED = 2;

/**
 * @param {(Order | Api["DeliveryCard"])[]} cards
 * @param {(order: Order, card: HTMLDetailsElement) => Child} [drawUnder] What shows even while a card is folded.
 */
export function drawCards(cards, drawUnder) {
  const orders = cards.filter((card) => card.kind === "order");
  const deliveries = cards.filter((card) => card.kind === "delivery");
  const areFew = orders.length <= MOST_UNFOLDED;
  const drawn = orders.map((order) => {
    const tracked = order.parcels.map((parcel) => deliveries.find((delivery) => isSameParcel(parcel, delivery)));
    const wasAskedAbout = deliveries.length <= MOST_UNFOLDED && tracked.some(Boolean);
    const card = drawOrder(order, tracked, areFew || wasAskedAbout);
    return drawUnder ? box("div", card, drawUnder(order, card)) : card;
  });
  const parcels = orders.flatMap((order) => order.parcels);
  const withoutOrder = deliveries.filter((delivery) => !parcels.some((parcel) => isSameParcel(parcel, delivery)));
  const groups = areFew ? drawn : [drawn];
  return [
    ...groups.map((group) => box("div.cards", group)),
    ...withoutOrder.map((delivery) => box("div.cards", drawParcel(delivery, delivery))),
  ];
}

/**
 * @param {Api["CardParcel"]} parcel
 * @param {Api["DeliveryCard"]} delivery
 */
function isSameParcel(parcel, delivery) {
  return parcel.carrier === delivery.carrier && parcel.tracking_number === delivery.tracking_number;
}

/** @param {Order} order */
function comesInParts({ parcels, status }) {
  return parcels.length > 1 || status === "partly_shipped";
}

/**
 * @param {Order} order
 * @param {Deliveries} deliveries
 * @param {boolean} open
 */
function drawOrder(order, deliveries, open) {
  const { items, parcels, placed_on, more_items, more_parcels } = order;
  const contents = dotted(...items.map((item) => counted(item.name, item.quantity)));
  const summary = box(
    "summary",
    box("strong", say("cards.order", { order: order.order_id })),
    box(`span.status.${toneOf(order.status)}`, orderStatus(order.status)),
    icon("next"),
    box("span.items", box("span", contents), andMore(more_items)),
    drawGlance(order, deliveries),
  );
  const placed = placed_on && say("cards.placed", { day: day(placed_on) });
  return make(
    "details.order",
    { open },
    summary,
    parcels.map((parcel, index) => drawParcel(parcel, deliveries[index], comesInParts(order))),
    more_parcels ? box("p.part.small", say("cards.more_parcels", { count: more_parcels })) : null,
    order.status === "partly_shipped" && drawUnshipped(order),
    order.open_requests.map((request) => box("p.part.requested", dotted(describeRequest(request), request.reference))),
    drawFacts("dl.part", factsOf(order, deliveries)),
    drawPages(order),
    box(
      "p.part.row.small",
      box("span", dotted(placed, money(order, order.total?.amount))),
      !deliveries.some(Boolean) && box("span", asOf(order.as_of)),
    ),
  );
}

/** @param {Order} order */
function drawPages({ status_url, receipt_url }) {
  const links = [
    status_url && drawLink(status_url, say("cards.status_url")),
    receipt_url && drawLink(receipt_url, say("cards.receipt_url")),
  ];
  return links.some(Boolean) && box("p.part.row.small", links);
}

/** @param {Order} order */
function drawUnshipped({ items }) {
  const waiting = items.filter((item) => item.not_shipped).map((item) => counted(item.name, item.not_shipped));
  return box(
    "div.part",
    box("p.small", dotted(...waiting) || say("cards.rest")),
    box("strong", say("cards.unshipped")),
  );
}

/** @param {Api["OpenRequest"]} request */
function describeRequest({ kind, requested_on }) {
  const phrase = kindOf(kind)?.phrase ?? say("cards.any_request");
  return say("cards.requested", { day: day(requested_on), kind: phrase });
}

/**
 * What a folded card says of its payment, its parcels and its requests.
 * @param {Order} order
 * @param {Deliveries} deliveries
 */
function drawGlance(order, deliveries) {
  const { status, payment, parcels, open_requests } = order;
  const parcelLines = parcels.map((parcel, index) => {
    const delivery = deliveries[index];
    if (!delivery || status === "delivered") return null;
    const which = comesInParts(order) && (parcel.contents[0] ?? parcel.tracking_number);
    const words = dotted(deliveryStatus(delivery.status), delivery.overdue && say("cards.overdue"), which);
    return box(`span.glance.${toneOfParcel(delivery)}`, words);
  });
  const payBy = deadline(payment?.due_on, payment?.overdue);
  return [
    payBy && box("span.glance.trouble", `${say("cards.pay_by")} ${payBy}`),
    parcelLines,
    open_requests.map((request) => box("span.glance.trouble", describeRequest(request))),
  ];
}

/**
 * @param {Order} order
 * @param {Deliveries} deliveries
 * @returns {import("./card_parts.js").Fact[]}
 */
function factsOf(order, deliveries) {
  const { payment, destination, estimate, shipping_fee, requested_date, total_after_refunds } = order;
  const paid = payment && payment.status !== "unknown" && paymentStatus(payment.status);
  const refundedOn = order.refunds?.at(-1)?.refunded_on;
  const slot = order.requested_slot?.replace(/^0?(\d+)-0?(\d+)$/, "$1:00–$2:00");
  // Then the parcel's own part of the card gives these days.
  const carrierKnows = deliveries.some((delivery) => delivery?.delivered_on);
  return [
    [say("cards.payment"), dotted(paid, payment?.method), payment?.status === "failed"],
    [say("cards.pay_by"), deadline(payment?.due_on, payment?.overdue), payment?.overdue],
    [say("cards.refund"), dotted(money(order, order.refunded_in_all), refundedOn && day(refundedOn))],
    [say("cards.pending_refund"), money(order, order.pending_refund)],
    [say("cards.after_refunds"), Number(total_after_refunds) > 0 && money(order, total_after_refunds)],
    [say("cards.postage"), Number(shipping_fee) === 0 ? say("cards.free") : money(order, shipping_fee)],
    [say("cards.discount"), money(order, order.discount)],
    [say("cards.tax"), money(order, order.tax)],
    [say("cards.chosen"), dotted(requested_date && day(requested_date, "short"), slot)],
    [say("cards.destination"), [destination?.prefecture, destination?.city].join(" ").trim()],
    [say("cards.shipped"), order.shipped_on && day(order.shipped_on)],
    [say("cards.should_ship"), estimate?.later_than_usual ? say("cards.later_than_usual") : days(estimate?.ships_on)],
    [say("cards.should_arrive"), days(estimate?.arrives_from, estimate?.arrives_by)],
    [say("cards.delivered"), !carrierKnows && order.delivered_on && day(order.delivered_on)],
    ...(carrierKnows ? [] : factsOfReturns(order)),
    [say("cards.return_counted_from"), days(order.return_counted_from)],
    [say("cards.gift_note"), order.gift_note],
    [say("cards.marketplace"), order.marketplace && lookUp("marketplace.names", order.marketplace)],
  ];
}
