"""Refuses what cannot be true or cannot fit, before anything is read. Files and webhooks both pass through here."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from typing import TypeVar

from functions import clock
from functions.shop.records import Event, Order, Parcel, is_future

MAX_PARCELS = 90  # An order, its claims, its link and two pointers are one transaction, which holds 100 items.
TOO_MANY_PARCELS = f"an order can have at most {MAX_PARCELS} parcels"
FUTURE_EVENT = "an event is dated in the future, and was not stored"
LONGEST_PLAN = timedelta(days=366)  # A label's date is a plan, so it may be ahead.

Dated = TypeVar("Dated", Order, Parcel)


def refusal(times: Iterable[datetime], parcels: int) -> str | None:
    """Why a whole message is rejected, given the times that it is dated with and its count of parcels."""
    if parcels > MAX_PARCELS:
        return TOO_MANY_PARCELS
    if any(map(is_future, times)):
        return "its time is in the future"
    return None


# Each of the following returns what is kept, and notes that tell the shop what was left out.


def past_events(events: Iterable[Event]) -> tuple[list[Event], list[str]]:
    past, notes = [], []
    for event in events:
        if is_future(event.at):
            notes = [FUTURE_EVENT]
        else:
            past.append(event)
    return past, notes


def plausible_order(order: Order) -> tuple[Order, list[str]]:
    parcels, parcel_notes = plausible_parcels(order.parcels)
    order, notes = _without_far_dates(order)
    if order.tax and (order.tax < 0 or (order.total and order.tax >= order.total.amount)):
        order = order.model_copy(update={"tax": None})
        notes.append("tax cannot be a part of the total, and was skipped")
    return order.model_copy(update={"parcels": parcels}), notes + parcel_notes


def plausible_parcels(parcels: Sequence[Parcel]) -> tuple[tuple[Parcel, ...], list[str]]:
    plausible, notes = [], []
    for parcel in parcels:
        kept, its_notes = _without_far_dates(parcel)
        if kept.due_on and kept.shipped_at and kept.due_on < clock.local(kept.shipped_at).date():
            kept = kept.model_copy(update={"due_on": None})
            its_notes.append("due_on is before the parcel's shipping, and was skipped")
        plausible.append(kept)
        notes += its_notes
    return tuple(plausible), notes


def _without_far_dates(record: Dated) -> tuple[Dated, list[str]]:
    limit = datetime.now(UTC) + LONGEST_PLAN
    emptied: dict[str, None] = {}
    notes = []
    for name, value in record:
        if isinstance(value, datetime) and value > limit:
            emptied[name] = None
            notes.append(f"{name} is in the future, and was skipped")
    return record.model_copy(update=emptied), notes
