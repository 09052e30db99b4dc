// One parcel: where it is, and its earlier scans.
import { andMore, drawFacts, drawLink, factsOfReturns, toneOfParcel } from "./card_parts.js";
import { box, dotted, make } from "./elements.js";
import { asOf, carrierAndNumber, day, days, deliveryStatus, moment } from "./formats.js";
import { lookUp, say } from "./words.js";

/** The steps of the progress bar, each with the statuses that have reached it. */
const STAGES = [
  { name: "shipped", statuses: ["accepted"] },
  { name: "on_the_way", statuses: ["in_transit", "customs", "delayed", "held", "problem"] },
  { name: "nearby", statuses: ["out_for_delivery", "failed_attempt", "ready_to_collect"] },
  { name: "delivered", statuses: ["delivered"] },
];

/**
 * @param {Api["CardParcel"] | Api["DeliveryCard"]} parcel
 * @param {Api["DeliveryCard"] | undefined} delivery
 * @param {boolean} [withContents]
 */
export function drawParcel(parcel, delivery, withContents) {
  const link = drawLink(parcel.tracking_url, carrierAndNumber(parcel), say("cards.track"));
  return box(
    `div.part.parcel.${toneOfParcel(delivery)}`,
    withContents && "contents" in parcel && box("p.small", dotted(...parcel.contents), andMore(parcel.more_contents)),
    delivery ? drawDelivery(delivery) : box("p", say("cards.untracked")),
    "contents" in parcel && drawPlans(parcel),
    box("p.row.small", link, delivery && box("span", asOf(delivery.as_of))),
    delivery && drawScans(delivery),
  );
}

/** @param {Api["CardParcel"]} parcel */
function drawPlans({ label_ships_on, label_due_on }) {
  return drawFacts("dl", [
    [say("cards.label_ships"), days(label_ships_on)],
    [say("cards.label_due"), days(label_due_on)],
  ]);
}

/** @param {Api["DeliveryCard"]} delivery */
function drawDelivery(delivery) {
  const { status, carrier_wording, location } = delivery;
  const headline = deliveryStatus(status);
  const detail = dotted(location, carrier_wording !== headline && carrier_wording);
  return [
    box("div.row", box("div", box("strong.headline", headline), box("p.small", detail)), drawDueDay(delivery)),
    drawProgress(status),
    delivery.too_late_to_redeliver && box("p.small.late", say("cards.too_late")),
    drawFacts("dl", factsOfReturns(delivery)),
  ];
}

/** @param {Api["DeliveryCard"]} delivery */
function drawDueDay({ status, estimated_delivery, overdue }) {
  if (!estimated_delivery || status === "delivered" || status === "returned") return null;
  const label = overdue ? box("p.small.late", say("cards.overdue")) : box("p.small", say("cards.due"));
  return box("div.due", box("strong", day(estimated_delivery, "short")), label);
}

/** @param {string} status */
function drawProgress(status) {
  const reached = STAGES.findIndex(({ statuses }) => statuses.includes(status));
  const stages = STAGES.map(({ name }, index) => {
    const attributes = { class: index <= reached && "reached", "aria-current": index === reached && "step" };
    return make("li", attributes, lookUp("cards.stages", name));
  });
  return box("ol.progress", stages);
}

/** @param {Api["DeliveryCard"]} delivery */
function drawScans({ earlier_scans, more_scans }) {
  if (!earlier_scans) return null;
  const scans = drawFacts(
    "dl",
    earlier_scans.map(({ at, carrier_wording, status, location }) => [
      moment(at),
      dotted(carrier_wording ?? deliveryStatus(status), String(location ?? "")),
    ]),
  );
  return box("details.scans.small", box("summary", say("cards.scans")), scans, andMore(more_scans));
}
