"""The shipments table: under each carrier and number, a claim for each order that used it and an item for each event.

Events are kept apart from claims because they arrive late, twice, or before their order.
"""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from agent.tool import ToolError
from functions import clock
from functions.aws.tables import FORMAT, SHIPMENTS, Item
from functions.identifiers import ParcelRef
from functions.identity.caller import Caller, email_key
from functions.shop import former_owners, journeys, untracked
from functions.shop.records import Claim, Event, sortable

READ = SHIPMENTS.access("Query")

CLAIM, EVENT = "claim#", "event#"  # How the sort keys start.


@dataclass(frozen=True)
class Shipment:
    events: list[Event]  # In `journeys.in_order`, and never empty.
    summary: Event | None = None  # If this is among the events, its time is a message's and not a scan's.

    @property
    def latest(self) -> Event:
        return self.events[-1]

    @property
    def estimated_delivery(self) -> date | None:
        if self.latest.status in ("delivered", "returned"):
            return None
        for event in reversed(self.events):
            if event.estimated_delivery:
                return event.estimated_delivery
        return None


Recorded = Mapping[ParcelRef, Shipment | None]  # None for a parcel with no record.


def owned_by(caller: Caller, parcel: ParcelRef) -> Shipment:
    shipment = if_recorded(caller, parcel)
    if shipment is None:
        raise ToolError("no_delivery_record", untracked.HINT)
    return shipment


def if_recorded(caller: Caller, parcel: ParcelRef) -> Shipment | None:
    """Someone else's parcel looks exactly like one with no record."""
    items = {item["sk"]: item for item in SHIPMENTS.query(key(parcel))}
    claims, reported = from_items(items.values())
    own = [
        claim
        for claim in claims
        if not claim.released
        and caller.may_read(claim.owner, claim.order_id, _address_on(items[CLAIM + claim.order_id]))
    ]
    if own:
        newest = max(own, key=lambda claim: claim.since)
        events = journeys.shown_to(newest, claims, reported)
        if events and not _is_an_outdated_label(newest, events):
            return Shipment(events, newest.summary)
    return None


def _is_an_outdated_label(claim: Claim, events: list[Event]) -> bool:
    if not all(map(untracked.is_a_bare_label, events)):
        return False
    return untracked.last_day_at_the_shop(max(events[-1].at, journeys.sent_at(claim))) <= clock.now().date()


def _address_on(claim: Item) -> str | None:
    """That of a customer's order, by which erasure finds it."""
    return str(claim["mailbox"]).removeprefix(email_key("")) if "mailbox" in claim else None


def key(parcel: ParcelRef) -> str:
    return f"{parcel.carrier}#{parcel.tracking_number}"


def parcel_of(key: str) -> ParcelRef:
    carrier, _, number = key.partition("#")
    return ParcelRef(carrier=carrier, tracking_number=number)


def from_items(items: Iterable[Item]) -> tuple[list[Claim], list[Event]]:
    claims, events = [], []
    for item in items:
        if item["sk"].startswith(CLAIM):
            claim = Claim.model_validate_json(item["record"])
            if "erased" in item:
                claim = claim.model_copy(update={"released": True})
            claims.append(claim)
        elif item["sk"].startswith(EVENT):
            events.append(Event.model_validate_json(item["record"]))
    return claims, events


def claim_address(parcel: ParcelRef, order_id: str) -> Item:
    return {"pk": key(parcel), "sk": f"{CLAIM}{order_id}"}


def claim_item(parcel: ParcelRef, claim: Claim, mailbox: str | None = None) -> Item:
    return {
        **claim_address(parcel, claim.order_id),
        "format": FORMAT,
        "record": claim.model_dump_json(),
        "person": claim.owner,
        "mailbox": mailbox,
        "at": sortable(claim.since),
    }


def released_item(parcel: ParcelRef, claim: Claim) -> Item:
    """The claim of a deleted order. Its owner stays as a hash, as the shop may make them a new order for that box."""
    owner = claim.owner and former_owners.hashed(claim.owner)
    released = Claim(order_id=claim.order_id, owner=owner, since=claim.since, until=claim.until, released=True)
    return claim_item(parcel, released)


def event_item(parcel: ParcelRef, event: Event) -> Item:
    record = event.model_dump_json()
    digest = hashlib.sha256(record.encode()).hexdigest()[:16]  # The same event twice is the same item.
    return {"pk": key(parcel), "sk": f"{EVENT}{sortable(event.at)}#{digest}", "format": FORMAT, "record": record}
