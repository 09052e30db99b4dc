"""How long things stay under a tracking number. Whatever no order needs expires."""

import time
from collections.abc import Sequence

from functions.aws import races
from functions.aws.tables import SHIPMENTS, Item
from functions.identifiers import ParcelRef
from functions.shop import journeys, shipments
from functions.shop.records import Claim, Event

UNCLAIMED_DAYS = 90


def expiry() -> int:
    """When something that no order has claimed goes."""
    return int(time.time()) + UNCLAIMED_DAYS * 86_400


def claimed_events(claims: Sequence[Claim], events: Sequence[Event]) -> list[Event]:
    """Those that an order which still exists could own."""
    kept = []
    for journey, claimants in journeys.claimed(claims, events):
        if not all(claim.released for claim in claimants):
            kept += journey
    return kept


def settle(parcel: ParcelRef, attempts: int) -> bool:
    """Make the items under a number expire, or stop them from expiring. Return False if the attempts ran out.

    Writers of claims and of events both do this after writing, so whichever is last sees the other's work. It ends only
    when a read finds nothing to change, since another writer may have added a claim during the updates.
    """
    for _ in races.attempts(attempts):
        items = list(SHIPMENTS.query(shipments.key(parcel)))
        needed = _needed(parcel, items)
        is_settled = True
        for item in items:
            is_needed, expires = item["sk"] in needed, "expires_at" in item
            if is_needed and expires:
                SHIPMENTS.update(item["pk"], item["sk"], "REMOVE expires_at", "attribute_exists(pk)")
                is_settled = False
            elif not is_needed and not expires:
                SHIPMENTS.update(item["pk"], item["sk"], "SET expires_at = :at", "attribute_exists(pk)", at=expiry())
                is_settled = False
        if is_settled:
            return True
    return False


def _needed(parcel: ParcelRef, items: Sequence[Item]) -> set[str]:
    """The sort keys of the items that must not expire."""
    claims, events = shipments.from_items(items)
    if all(claim.released for claim in claims):
        return set()
    needed = set()
    for event in claimed_events(claims, events):
        needed.add(shipments.event_item(parcel, event)["sk"])
    # Released claims stay too, since they keep their journeys from the order that still has the number.
    for item in items:
        if item["sk"].startswith(shipments.CLAIM):
            needed.add(item["sk"])
    return needed
