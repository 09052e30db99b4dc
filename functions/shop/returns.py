"""Whether goods have arrived, and whether their return is in time.

The window runs from the day on which the goods were delivered. An order in two parcels has two such days, and it may
not be known which parcel held the goods. With 14 days, and parcels delivered on the 1st and the 5th:

    until the 15th      in time, whichever it was
    16th to the 19th    unclear
    from the 20th       late
"""

from datetime import date
from typing import Literal, NamedTuple

from agent.tool import ToolError
from functions import clock
from functions.shop import progress
from functions.shop.records import Line, Order
from functions.shop.views import Delivery

Timing = Literal["in_time", "unclear", "late"]

# The carrier still has the parcel, or has taken it back. Any other status leaves it open whether it arrived.
_NOT_ARRIVED = (
    "accepted",
    "in_transit",
    "customs",
    "delayed",
    "out_for_delivery",
    "failed_attempt",
    "held",
    "returned",
)


class Window(NamedTuple):
    timing: Timing
    last_day: date | None


UNCLEAR = Window("unclear", None)


def window_for(order: Order, goods: Line, deliveries: list[Delivery | None]) -> Window:
    """`deliveries` has one entry for each of the order's parcels, and None for one with no record."""
    possible = _possible_deliveries(order, goods, deliveries)
    if order.status != "delivered" and possible and all(_has_not_arrived(delivery) for delivery in possible):
        raise ToolError("not_delivered", "The carrier has not delivered it, so it cannot be returned yet. Say so.")

    last_days = []
    for delivery in possible or [None]:  # With no parcel, only the shop can say when it was delivered.
        last_day = progress.return_deadline(_delivered_on(order, delivery))
        if last_day is None:
            return UNCLEAR
        last_days.append(last_day)
    earliest, latest = min(last_days), max(last_days)
    if not progress.has_passed(earliest):
        return Window("in_time", earliest)
    if progress.has_passed(latest):
        return Window("late", latest)
    return UNCLEAR


def worst_of(windows: list[Window]) -> Window:
    worst_first = ["late", "unclear", "in_time"]
    return min(windows, key=lambda window: (worst_first.index(window.timing), window.last_day or date.max))


def _possible_deliveries(order: Order, goods: Line, deliveries: list[Delivery | None]) -> list[Delivery | None]:
    """Those of the parcels that list the goods or, if none does, of all the parcels. A cancelled label held nothing."""
    listing_the_goods = []
    for parcel, delivery in zip(order.parcels, deliveries, strict=True):
        if goods.name in parcel.contents:
            listing_the_goods.append(delivery)
    candidates = listing_the_goods or deliveries
    return [delivery for delivery in candidates if delivery is None or delivery.status != "label_cancelled"]


def _has_not_arrived(delivery: Delivery | None) -> bool:
    return delivery is not None and delivery.status in _NOT_ARRIVED


def _delivered_on(order: Order, delivery: Delivery | None) -> date | None:
    """The carrier's day, or else the shop's."""
    if delivery and delivery.delivered_on:
        return delivery.delivered_on
    return clock.day(order.delivered_at)
