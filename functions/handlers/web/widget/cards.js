// Each order is drawn as one card, with the deliveries of its parcels inside.
const STAGE = {
  accepted: 0,
  in_transit: 1,
  customs: 1,
  delayed: 1,
  held: 1,
  problem: 1,
  out_for_delivery: 2,
  failed_attempt: 2,
  ready_to_collect: 2,
  delivered: 3,
};
const TONES = {
  done: ["delivered"],
  trouble: ["awaiting_payment", "delayed", "failed_attempt", "held", "returned", "problem"],
  still: ["not_shipped", "cancelled", "refunded", "label_made", "label_cancelled", "tracking_unreadable", "unknown"],
};
const CARRIERS = { ups: "UPS", fedex: "FedEx", dhl: "DHL", usps: "USPS", "demo-express": "Demo Express", unknown: "" };
const MOST_UNFOLDED = 2;

const toneOf = (status) => Object.keys(TONES).find((tone) => TONES[tone].includes(status)) ?? "plain";
const toneOfParcel = (delivery) => (delivery?.overdue ? "trouble" : toneOf(delivery?.status));
const wordFor = (statuses, status) => (statuses[status] ?? statuses.unknown)[LANGUAGE];
const day = (date, weekday) => format(date, { weekday, timeZone: "UTC" });
const lastDay = (date, passed) => date && (passed ? CARD_WORDS.passed(day(date)) : day(date, "short"));
const counted = (name, count) => (count && count !== 1 ? `${name} ×${count}` : name);
const andMore = (count) => count && box("span.more", ` ${CARD_WORDS.more(count)}`);
const requested = ({ kind, requested_on }) => CARD_WORDS.requested(day(requested_on), CARD_WORDS.kinds[kind]);

function money({ total }, amount) {
  const style = total ? { style: "currency", currency: total.currency } : {};
  return amount && Number(amount).toLocaleString(LANGUAGE, style);
}

function format(time, parts) {
  const year = time.startsWith(new Date().getFullYear()) ? undefined : "numeric";
  return new Date(time).toLocaleString(LANGUAGE, { year, month: "short", day: "numeric", ...parts });
}

function moment(time) {
  const abroad = Intl.DateTimeFormat().resolvedOptions().timeZone !== SHOP.timeZone;
  const parts = { hour: "numeric", minute: "2-digit", timeZone: SHOP.timeZone };
  return format(time, abroad ? { ...parts, timeZoneName: "short" } : parts);
}
const asOf = (time) => box("span", CARD_WORDS.asOf(moment(time)));

// `under` draws something below each order, which shows even while its card is folded.
function drawCards(cards, under) {
  const orders = cards.filter((card) => card.kind === "order");
  const deliveries = cards.filter((card) => card.kind === "delivery");
  const same = (one) => (other) => one.carrier === other.carrier && one.tracking_number === other.tracking_number;
  const alone = deliveries.filter((delivery) => !orders.some((order) => order.parcels.some(same(delivery))));
  const drawn = orders.map((order) => {
    const tracked = order.parcels.map((parcel) => deliveries.find(same(parcel)));
    const open = orders.length <= MOST_UNFOLDED || (deliveries.length <= MOST_UNFOLDED && tracked.some(Boolean));
    const card = drawOrder(order, tracked, open);
    return under ? box("div", card, under(order, card)) : card;
  });
  const parcels = alone.map((delivery) => box("div.cards", drawParcel(delivery, delivery)));
  const groups = orders.length > MOST_UNFOLDED ? [drawn] : drawn;
  return [...groups.map((group) => box("div.cards", group)), ...parcels];
}

function drawOrder(order, deliveries, open) {
  const { items, parcels, placed_on, more_items, more_parcels } = order;
  const waiting = items.filter((item) => item.not_shipped).map((item) => counted(item.name, item.not_shipped));
  const inPart = order.status === "partly_shipped";
  const summary = box(
    "summary",
    box("strong", WORDS.order(order.order_id)),
    box(`span.status.${toneOf(order.status)}`, wordFor(SHOP.orderStatus, order.status)),
    icon("next"),
    box("span.items", box("span", dotted(...items.map((item) => counted(item.name, item.quantity)))), andMore(more_items)),
    drawGlance(order, deliveries),
  );
  return make(
    "details.order",
    { open },
    summary,
    parcels.map((parcel, index) => drawParcel(parcel, deliveries[index], parcels.length > 1 || inPart)),
    more_parcels && box("p.part.small", CARD_WORDS.moreParcels(more_parcels)),
    inPart && box("div.part", box("p.small", dotted(...waiting) || CARD_WORDS.rest), box("strong", CARD_WORDS.unshipped)),
    order.open_requests.map((request) => box("p.part.requested", dotted(requested(request), request.reference))),
    drawFacts("dl.part", factsOf(order, deliveries)),
    box(
      "p.part.row.small",
      box("span", dotted(placed_on && CARD_WORDS.placed(day(placed_on)), money(order, order.total?.amount))),
      !deliveries.some(Boolean) && asOf(order.as_of),
    ),
  );
}

// What a folded card says of its payment, its parcels and its requests.
function drawGlance({ status, payment, parcels, open_requests }, deliveries) {
  const line = (tone, ...words) => box(`span.glance.${tone}`, dotted(...words));
  const inPart = parcels.length > 1 || status === "partly_shipped";
  function ofParcel(delivery, index) {
    if (!delivery || status === "delivered") return null;
    const which = inPart && (parcels[index].contents[0] ?? parcels[index].tracking_number);
    const words = wordFor(SHOP.deliveryStatus, delivery.status);
    return line(toneOfParcel(delivery), words, delivery.overdue && CARD_WORDS.overdue, which);
  }
  return [
    payment?.due_on && line("trouble", `${CARD_WORDS.payBy} ${lastDay(payment.due_on, payment.overdue)}`),
    ...deliveries.map(ofParcel),
    ...open_requests.map((request) => line("trouble", requested(request))),
  ];
}

// Each fact is its label, its text, and whether it is bad news. One with no text is unknown, and is left out.
function factsOf(order, deliveries) {
  const { payment, destination, shipping_fee, requested_date } = order;
  const paid = payment && payment.status !== "unknown" && wordFor(SHOP.paymentStatus, payment.status);
  const refundedOn = order.refunds?.at(-1).refunded_on;
  const slot = order.requested_slot?.replace(/^0?(\d+)-0?(\d+)$/, "$1:00–$2:00");
  const carrierKnows = deliveries.some((delivery) => delivery?.delivered_on);
  return [
    [CARD_WORDS.payment, dotted(paid, payment?.method), payment?.status === "failed"],
    [CARD_WORDS.payBy, lastDay(payment?.due_on, payment?.overdue), payment?.overdue],
    [CARD_WORDS.refund, dotted(money(order, order.refunded_in_all), refundedOn && day(refundedOn))],
    [CARD_WORDS.pendingRefund, money(order, order.pending_refund)],
    [CARD_WORDS.afterRefunds, Number(order.total_after_refunds) > 0 && money(order, order.total_after_refunds)],
    [CARD_WORDS.postage, Number(shipping_fee) === 0 ? CARD_WORDS.free : money(order, shipping_fee)],
    [CARD_WORDS.discount, money(order, order.discount)],
    [CARD_WORDS.chosen, dotted(requested_date && day(requested_date, "short"), slot)],
    [CARD_WORDS.destination, [destination?.prefecture, destination?.city].join(" ").trim()],
    [CARD_WORDS.shipped, order.shipped_on && day(order.shipped_on)],
    [CARD_WORDS.delivered, !carrierKnows && order.delivered_on && day(order.delivered_on)],
    [CARD_WORDS.returnBy, !carrierKnows && lastDay(order.return_by, order.return_window_closed)],
  ];
}

function drawFacts(kind, facts) {
  const known = facts.filter(([, text]) => text);
  const row = ([label, text, isBad]) => [box("dt", label), box(isBad ? "dd.late" : "dd", text)];
  return known.length > 0 && box(`${kind}.facts`, known.flatMap(row));
}

function drawParcel(parcel, delivery, withContents) {
  const carrier = { ...CARRIERS, ...CARD_WORDS.carriers }[parcel.carrier] ?? parcel.carrier;
  const number = `${carrier} ${parcel.tracking_number}`;
  const href = parcel.tracking_url;
  const link = /^https:\/\//i.test(href)
    ? make("a", { href, target: "_blank", rel: "noopener noreferrer", title: CARD_WORDS.track }, number, icon("out"))
    : box("span", number);
  return box(
    `div.part.parcel.${toneOfParcel(delivery)}`,
    withContents && box("p.small", dotted(...parcel.contents), andMore(parcel.more_contents)),
    delivery ? drawDelivery(delivery) : box("p", CARD_WORDS.untracked),
    box("p.row.small", link, delivery && asOf(delivery.as_of)),
    delivery?.earlier_scans && drawScans(delivery),
  );
}

function drawDelivery(delivery) {
  const { status, carrier_wording, location, estimated_delivery, overdue } = delivery;
  const words = wordFor(SHOP.deliveryStatus, status);
  const detail = dotted(location, carrier_wording !== words && carrier_wording);
  const reached = STAGE[status] ?? -1;
  const due = !["delivered", "returned"].includes(status) && estimated_delivery;
  const stages = CARD_WORDS.stages.map((stage, index) =>
    make("li", { class: index <= reached && "reached", "aria-current": index === reached && "step" }, stage),
  );
  const dueLabel = overdue ? box("p.small.late", CARD_WORDS.overdue) : box("p.small", CARD_WORDS.due);
  return [
    box(
      "div.row",
      box("div", box("strong.headline", words), box("p.small", detail)),
      due && box("div.due", box("strong", day(due, "short")), dueLabel),
    ),
    box("ol.progress", stages),
    delivery.too_late_to_redeliver && box("p.small.late", CARD_WORDS.tooLate),
    drawFacts("dl", [[CARD_WORDS.returnBy, lastDay(delivery.return_by, delivery.return_window_closed)]]),
  ];
}

function drawScans({ earlier_scans, more_scans }) {
  const describe = (scan) => dotted(scan.carrier_wording ?? wordFor(SHOP.deliveryStatus, scan.status), scan.location);
  const scans = earlier_scans.map((scan) => [moment(scan.at), describe(scan)]);
  return box("details.scans.small", box("summary", CARD_WORDS.scans), drawFacts("dl", scans), andMore(more_scans));
}
