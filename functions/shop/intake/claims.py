"""Makes an order's claim on each of its tracking numbers: the time in which that number's events can be its own.

`journeys` compares the claims on a number with the carrier's events. A claim also carries the events that came in the
order's own messages, which need no such comparison.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta

from functions.shop import journeys, shipments
from functions.shop.intake.labels import ALL, WITHOUT_SHIPMENT, Label, Listings, parcel_of, shipment_key
from functions.shop.records import Claim, Event, Order

MARKED_LATE = timedelta(days=3)  # A shop may record a shipment after the carrier has taken it.

Events = Mapping[str, Sequence[Event]]  # By parcel key, or by `shipment_key`.


def of_parcel(order: Order, labels: Sequence[Label], events: Events, listings: Listings) -> Claim:
    """`labels` are all of one parcel. It has several when it is in several shipments."""
    shipment_keys = [shipment_key(label.shipment_id) for label in labels if label.shipment_id]
    own_events: list[Event] = []
    for name in (shipments.key(labels[0].parcel), *shipment_keys):
        own_events += events.get(name, ())
    own_events = _without_mistaken_end(journeys.in_order(own_events), labels)
    summary = _summary(shipment_keys, listings)

    shipped_at = parcel_of(labels).shipped_at
    sent_at = shipped_at or min(label.sent_at for label in labels)

    # Nothing happened to the parcel before it was shipped, or before it was ordered.
    bounds = []
    if shipped_at:
        bounds.append(shipped_at - MARKED_LATE)
    if order.placed_at:
        bounds.append(order.placed_at - journeys.LATE_SCAN)
    since = max(bounds, default=sent_at - journeys.STALLED)

    # Once it has arrived, a journey that begins later is another parcel's.
    until = sent_at + journeys.REUSE_AFTER
    end = journeys.end_of(journeys.as_shown(own_events, summary))
    if end:
        until = min(until, end.at + journeys.LATE_SCAN)

    return Claim(
        order_id=order.order_id, owner=order.owner, since=since, until=until, events=tuple(own_events), summary=summary
    )


def with_delivery_without_number(order: Order, events: Events, listings: Listings) -> Order:
    """A shipment with no tracking number has no parcel to show as delivered, so the order's status has to say it."""
    if order.status != "shipped":
        return order
    all_shipments = {name for name, listing in listings.items() if not listing.voided} - {ALL, WITHOUT_SHIPMENT}
    with_number = {shipment_key(parcel.shipment_id) for parcel in order.parcels if parcel.shipment_id}
    if all_shipments <= with_number:
        return order

    arrivals = []
    for name in all_shipments:
        end = journeys.end_of(journeys.as_shown(events.get(name, ()), _summary([name], listings)))
        if end is None or end.status != "delivered":
            return order
        arrivals.append(end.at)

    # A bare "delivered" comes with the time of its message, which is not the day of delivery. Only a scan gives that.
    delivered_at = None
    if _has_event_at(events, max(arrivals)):
        delivered_at = max(arrivals)
    return order.model_copy(update={"status": "delivered", "delivered_at": delivered_at})


def _has_event_at(events: Events, moment: datetime) -> bool:
    return any(event.at == moment for of_one_parcel in events.values() for event in of_one_parcel)


def _summary(shipment_keys: Iterable[str], listings: Listings) -> Event | None:
    """The latest status that the shop's system gave any of these shipments."""
    statuses = []
    for name in shipment_keys:
        listing = listings.get(name)
        if listing and listing.status:
            statuses.append(Event(at=listing.at, status=listing.status))
    if not statuses:
        return None
    return journeys.in_order(statuses)[-1]


def _without_mistaken_end(events: list[Event], labels: Sequence[Label]) -> list[Event]:
    """A newer report that gives another status for the very time of a delivery corrects that delivery."""
    for label in labels:
        if not label.last_event:
            continue
        last = Event.model_validate(label.last_event.value)
        if last.status not in (*journeys.ENDS, *journeys.SILENT, "label_made"):
            events = [event for event in events if event.at != last.at or event.status not in journeys.ENDS]
    return events
