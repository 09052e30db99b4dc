// The parcels that need attention before anyone asks.
const parcelList = box("div.tiles");
const parcelsView = box("div.page", box("h2", WORDS.tabs.parcels), box("p.lead", WORDS.parcelsLead), parcelList);

const parcelsLoader = loader(({ parcels, unseen, more }) => {
  showCount("parcels", unseen);
  paint(parcelList, [parcels, more], () => [
    parcels.map(drawTroubled),
    !parcels.length && box("p.nothing", WORDS.noParcels),
    more && box("p.nothing", WORDS.more(more)),
  ]);
});
const loadParcels = () => parcelsLoader("parcels");

function drawTroubled(parcel) {
  const { id, reason, order_id, email, carrier, tracking_url, status, due, held_until, seen_by } = parcel;
  const number = `${{ ...CARRIERS, ...CARD_WORDS.carriers }[carrier] ?? carrier} ${parcel.tracking_number}`;
  const link = /^https:\/\//.test(tracking_url) && make("a", { href: tracking_url, target: "_blank", rel: "noopener noreferrer" }, number, icon("out"));
  const toggle = () => parcelsLoader("parcels", { id, reason, seen: !seen_by });
  return box(
    "div.tile",
    box("div.row", box("h3", WORDS.order(order_id)), chip(seen_by ? "still" : "trouble", WORDS.parcelReasons[reason])),
    box("p", link || number),
    drawFacts("dl", [
      [WORDS.lastNews, dotted(status && wordFor(SHOP.deliveryStatus, status), moment(parcel.last_news))],
      [CARD_WORDS.due, due && day(due, "short"), reason === "overdue"],
      [WORDS.heldUntil, held_until && day(held_until, "short"), reason === "missed"],
      [WORDS.email, email && mailLink(email)],
    ]),
    seen_by && box("p.small", WORDS.seenBy(seen_by)),
    box("p.buttons", keyed(id, button("secondary", toggle, seen_by ? WORDS.unmark : WORDS.markSeen)), button("link", () => searchFor(order_id), WORDS.findOthers)),
  );
}
