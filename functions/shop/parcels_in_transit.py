"""The parcels that are still on their way, so that the staff can be shown the troubled ones without a scan.

pk   `parcels`, in the desk table
sk   `<carrier>#<number>#<order>`

An item is derived from the orders and shipments tables, and is worked out anew whenever they change. It holds dates
and no verdict, since a parcel becomes overdue with no event to say so.

pk   `scans`
sk   `<carrier>`

This holds the first and the last day of that carrier's scans. Outside them, a parcel with no scan is only usual.
"""

from datetime import date, datetime, timedelta
from itertools import chain

from pydantic import AwareDatetime

from functions import clock
from functions.aws import clients, races
from functions.aws.tables import DESK, FORMAT, SHIPMENTS, Item, from_wire
from functions.identifiers import ParcelRef
from functions.shop import by_tracking_number, journeys, orders, progress, shipments, time_slots, untracked
from functions.shop.records import Claim, DeliveryStatus, Event, Order, Record, sortable

ACCESS = (orders.READ, shipments.READ, DESK.access("Query", "UpdateItem", "DeleteItem"))

KEY, SCANS = "parcels", "scans"
ATTEMPTS = 5
# How long a parcel is watched after its last news. With no carrier's events, every parcel of a shop stays unscanned.
SCANNED = timedelta(days=90)
UNSCANNED = timedelta(days=30)


class Watched(Record):
    order_id: str
    parcel: ParcelRef
    status: DeliveryStatus | None  # None when nothing has been heard of it.
    last_news: AwareDatetime
    due: date | None = None
    chosen_date: date | None = None  # The carrier may be holding it for this day, which the shopper chose.
    missed_on: date | None = None  # The first failed attempt, while it is still waiting.
    held_until: date | None = None

    @property
    def id(self) -> str:
        return f"{shipments.key(self.parcel)}#{self.order_id}"

    @property
    def is_scanned(self) -> bool:
        return self.status not in (None, *progress.NOT_A_SCAN)


class Scans(Record):
    first: date
    last: date

    def would_include(self, parcel: Watched) -> bool:
        """Scans from files or from the shop's own system may have stopped. A tracking service's must not."""
        sent_on = clock.local(parcel.last_news).date()
        return self.first <= sent_on and (untracked.has_a_tracker() or sent_on <= self.last + untracked.SCAN_IS_DUE)


def every() -> list[Watched]:
    return [Watched.model_validate_json(item["record"]) for item in DESK.query(KEY)]


def scans_by_carrier() -> dict[str, Scans]:
    return {item["sk"]: Scans.model_validate_json(item["record"]) for item in DESK.query(SCANS)}


def refresh(parcel: ParcelRef) -> list[str]:
    """Bring the parcel's items up to date, and return the ids of the orders that use its number.

    It reads again after writing. If two run at once and the one with older facts writes last, it corrects itself.
    """
    key = shipments.key(parcel)
    for _ in races.attempts(ATTEMPTS):
        stored = {item["sk"]: item for item in DESK.query(KEY, between=(f"{key}#", f"{key}$"))}
        claims, events = shipments.from_items(SHIPMENTS.query(key))
        wanted = _wanted(parcel, claims, events)
        gone = stored.keys() - wanted.keys()
        changed = {name: item for name, item in wanted.items() if not _agrees(stored.get(name, {}), item)}
        if not (gone or changed):
            _note_scans(parcel.carrier, claims, events)
            return [claim.order_id for claim in claims if not claim.released]
        for name in gone:
            DESK.delete(KEY, name)
        for name, item in changed.items():
            DESK.set_attributes(KEY, name, item)  # This leaves the staff's mark that they have seen it.
    raise TimeoutError("The parcel kept changing.")


def rescan() -> None:
    """For parcels that were stored before the stream had a reader. It scans the table, so no Lambda calls it."""
    pages = clients.client("dynamodb", read_timeout=30).get_paginator("scan").paginate(TableName=SHIPMENTS.name)
    keys = set()
    for item in map(from_wire, pages.search("Items")):
        if item["sk"].startswith(shipments.CLAIM):
            by_tracking_number.follow(item, item)
            if may_be_current(item):
                keys.add(item["pk"])
    for key in keys:
        refresh(shipments.parcel_of(key))


def may_be_current(item: Item) -> bool:
    """Of a claim or an event. A first import adds years of parcels, none of which is worth a read."""
    at: str = item.get("at") or item["sk"].removeprefix(shipments.EVENT)
    return at > sortable(clock.now() - 2 * SCANNED)


def _note_scans(carrier: str, claims: list[Claim], events: list[Event]) -> None:
    """If two run at once and one is lost, the next scan makes up for it."""
    every_event = chain(events, *(claim.events for claim in claims))
    recent = (each for each in every_event if each.at > clock.now() - UNSCANNED)  # A reused number has older ones.
    days = [clock.local(each.at).date() for each in recent if not untracked.is_a_bare_label(each)]
    if not days:
        return
    known = scans_by_carrier().get(carrier)
    days += [known.first, known.last] if known else []
    scans = Scans(first=min(days), last=max(days))
    if scans != known:
        expires_at = int((clock.start_of(scans.last) + SCANNED).timestamp())
        item = {"format": FORMAT, "record": scans.model_dump_json(), "expires_at": expires_at}
        DESK.set_attributes(SCANS, carrier, item)


def _wanted(parcel: ParcelRef, claims: list[Claim], events: list[Event]) -> dict[str, Item]:
    """The items that the desk table should hold for this number, by sort key."""
    wanted = {}
    for claim in claims:
        if claim.released:
            continue
        order = orders.stored(claim.order_id)
        if order is None:
            continue
        watched = _watched(parcel, order, claim, journeys.shown_to(claim, claims, events))
        if watched is None:
            continue
        until = watched.last_news + (SCANNED if watched.is_scanned else UNSCANNED)
        if until > clock.now():
            wanted[watched.id] = {
                "format": FORMAT,
                "record": watched.model_dump_json(),
                "at": sortable(claim.since),
                "expires_at": int(until.timestamp()),
                "person": order.owner,
                "mailbox": orders.mailbox(order),
            }
    return wanted


def _watched(parcel: ParcelRef, order: Order, claim: Claim, events: list[Event]) -> Watched | None:
    if order.source is None or order.status == "delivered" or not progress.is_kept(order.status, order.payment.status):
        return None
    known = {"order_id": order.order_id, "parcel": parcel, "chosen_date": order.requested_date}
    if all(map(untracked.is_a_bare_label, events)):
        status = events[-1].status if events else None
        last_news = _shipped_at(order, parcel) or (events[-1].at if events else order.placed_at or claim.since)
        return Watched(**known, status=status, last_news=last_news)
    shipment = shipments.Shipment(events)
    latest = shipment.latest
    if latest.status in ("delivered", "label_cancelled"):
        return None
    attempts = [event.at for event in events if event.status == "failed_attempt"]
    is_missed = bool(attempts) and latest.status in time_slots.WAITING
    return Watched(
        **known,
        status=latest.status,
        last_news=latest.at,
        due=shipment.estimated_delivery,
        missed_on=clock.day(min(attempts)) if is_missed else None,
        held_until=time_slots.held_until(parcel.carrier, shipment) if is_missed else None,
    )


def _shipped_at(order: Order, parcel: ParcelRef) -> datetime | None:
    for listed in order.parcels:
        if listed.ref == parcel:
            return listed.shipped_at or order.shipped_at
    return order.shipped_at


def _agrees(stored: Item, wanted: Item) -> bool:
    return all(stored.get(name) == value for name, value in wanted.items())
