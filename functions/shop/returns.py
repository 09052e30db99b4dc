"""Whether goods have arrived, and whether their return is in time.

The window runs from the day on which the goods were delivered. An order in two parcels has two such days, and it may
not be known which parcel held the goods. With 14 days, and parcels delivered on the 1st and the 5th:

    until the 15th      in time, whichever it was
    16th to the 19th    unclear
    from the 20th       late

A parcel with no scans is treated alike, with the day on which it should have arrived and the day by which it must have.
"""

from datetime import date, timedelta
from typing import Literal, NamedTuple

from agent.tool import ToolError
from functions import clock
from functions.locales import say
from functions.settings import ReturnPostage, settings
from functions.shop import progress, request_kinds, untracked
from functions.shop.records import Line, Order
from functions.shop.views import Delivery

Timing = Literal["in_time", "unclear", "late"]

# A parcel that is out for delivery may be in the shopper's hands before its scan is in ours.
_WITH_THE_CARRIER = ("accepted", "in_transit", "customs", "delayed", "failed_attempt", "held")
_SCAN_HOLDS_FOR = timedelta(days=3)  # After that the next scans may simply not have reached us.


class Window(NamedTuple):
    timing: Timing
    last_day: date | None
    is_estimated: bool = False  # It is counted from a planned arrival.


UNCLEAR = Window("unclear", None)


def window_for(order: Order, goods: Line, deliveries: list[Delivery | None], *, faulty: bool) -> Window:
    """`deliveries` has one entry for each of the order's parcels, and None for one with no record."""
    possible = _possible_deliveries(order, goods, deliveries)
    if order.status != "delivered" and possible and all(_has_not_arrived(delivery) for delivery in possible):
        hint = "By the carrier's last scan it is not delivered, so it cannot be returned yet."
        raise ToolError("not_delivered", f"{hint} If the shopper has it, offer the staff's help.")

    days: list[date | None] = []
    is_estimated = False
    for delivery in possible or [None]:  # With no parcel, only the shop can say when it was delivered.
        planned = None if delivery or order.delivered_at else untracked.arrival_days(order)
        days += planned or [_delivered_on(order, delivery)]
        is_estimated |= planned is not None
    last_days = [last_day for day in days if (last_day := progress.return_deadline(day, faulty))]
    if len(last_days) < len(days):
        return UNCLEAR
    earliest, latest = min(last_days), max(last_days)
    if not progress.has_passed(earliest):
        return Window("in_time", earliest, is_estimated)
    if progress.has_passed(latest):
        return Window("late", latest, is_estimated)
    return UNCLEAR


def worst_of(windows: list[Window]) -> Window:
    worst_first = ["late", "unclear", "in_time"]
    return min(windows, key=lambda window: (worst_first.index(window.timing), window.last_day or date.max))


def postage_in_words(postage: ReturnPostage, language: str) -> str:
    return say("proposal.return.postage", language, who=say(f"proposal.return.paid_by.{postage}", language))


def steps_in_words(postage: ReturnPostage | None, language: str) -> str | None:
    """How to send the goods back, if the shop has said. `postage` is as the shopper approved it."""
    steps = settings().return_steps
    if not steps:
        return None
    lines = [say("proposal.return.steps", language), request_kinds.in_language(steps, language)]
    return "\n".join([*lines, postage_in_words(postage, language)] if postage else lines)


def _possible_deliveries(order: Order, goods: Line, deliveries: list[Delivery | None]) -> list[Delivery | None]:
    """Those of the parcels that list the goods or, if none does, of all the parcels. A cancelled label held nothing."""
    listing_the_goods = []
    for parcel, delivery in zip(order.parcels, deliveries, strict=True):
        if goods.name in parcel.contents:
            listing_the_goods.append(delivery)
    candidates = listing_the_goods or deliveries
    return [delivery for delivery in candidates if delivery is None or delivery.status != "label_cancelled"]


def _has_not_arrived(delivery: Delivery | None) -> bool:
    if delivery is None:
        return False
    is_recent = clock.now() - delivery.as_of <= _SCAN_HOLDS_FOR
    return delivery.status == "returned" or (is_recent and delivery.status in _WITH_THE_CARRIER)


def _delivered_on(order: Order, delivery: Delivery | None) -> date | None:
    """The carrier's day, or else the shop's."""
    if delivery and delivery.delivered_on:
        return delivery.delivered_on
    return clock.day(order.delivered_at)
