"""What is news about an order. It is worked out from how the order stands now, and never from the event that came.

So an event that repeats or comes late changes nothing, and after a quiet night only the latest state is sent.
Each piece of news has a key. A watch keeps the keys that it has dealt with, and no key is sent twice:

    what happens                       key                       sent?
    the shopper asks, in transit       shipped#1                 no, it was so when they asked
    out for delivery                   <parcel>#out#0            yes
    the same scan from another feed    <parcel>#out#0            no
    nobody is at home on the 3rd       <parcel>#missed#…-03      yes
    yesterday's scan arrives late      <parcel>#missed#…-03      no, the latest scan is still the same
    out for delivery again             <parcel>#out#1            yes, since one miss has been sent
    delivered                          <parcel>#delivered        yes, and the watch ends
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Literal

from functions import clock
from functions.identity.caller import Caller
from functions.shop import progress, shipments, time_slots, untracked
from functions.shop.records import Order, Parcel
from functions.shop.shipments import Shipment

Kind = Literal["shipped", "out_for_delivery", "missed", "ready_to_collect", "overdue", "delivered", "returned"]

FRESH = timedelta(days=3)  # Long enough for Friday's scans to come in Monday's file.
MOST_PARCELS = 20

_HAS_LEFT = ("partly_shipped", "shipped", "delivered")


@dataclass(frozen=True)
class News:
    kind: Kind
    key: str
    at: datetime
    parcel: Parcel | None = None  # None when the shop has given no tracking number.
    due: date | None = None
    held_until: date | None = None
    is_overtaken: bool = False  # The same parcel has later news.

    @property
    def is_worth_telling(self) -> bool:
        """An import of old parcels is full of news that the shopper has long had from their own front door."""
        age = clock.now().date() - clock.local(self.at).date()
        return not self.is_overtaken and age <= FRESH


@dataclass(frozen=True)
class Outlook:
    news: list[News]  # Only that whose key is new.
    is_over: bool  # Nothing more will happen.
    is_silent: bool = False  # It has shipped, no scan has come in the time that it should take, and none is likely to.


def of(shopper: Caller, order: Order, known: Collection[str]) -> Outlook:
    if progress.status_of(order) in progress.CALLED_OFF:
        return Outlook([], is_over=True)
    found: list[News] = []
    ended: list[bool] = []
    is_heard_of = False
    for parcel in order.parcels[:MOST_PARCELS]:
        shipment = shipments.if_recorded(shopper, parcel.ref)
        is_heard_of |= shipment is not None
        if shipment and shipment.latest.status == "label_cancelled":
            continue
        latest = _latest(order, parcel, shipment, known)
        ended.append(latest is not None and latest.kind in ("delivered", "returned"))
        if shipped := _shipped(order, parcel, shipment, number=len(ended)):
            found.append(replace(shipped, is_overtaken=latest is not None))
        if latest:
            found.append(latest)
    if not ended:  # The shop has given no number, so its own status is all that there is.
        found += _by_the_shops_word(order)

    more_to_ship = order.status == "partly_shipped"
    is_over = order.status == "delivered" or (bool(ended) and all(ended) and not more_to_ship)
    arrival = untracked.arrival_days(order)
    should_be_there = arrival is not None and progress.has_passed(arrival[0])
    is_silent = order.status == "shipped" and should_be_there and not is_heard_of
    return Outlook([news for news in found if news.key not in known], is_over, is_silent)


def _shipped(order: Order, parcel: Parcel, shipment: Shipment | None, number: int) -> News | None:
    """Its key counts the parcels and names none, so a number that is added or corrected later is no new shipment."""
    events = shipment.events if shipment else []
    scans = [event for event in events if event.status not in (*progress.NOT_A_SCAN, "unknown")]
    if not (scans or order.status in _HAS_LEFT):
        return None
    at = scans[0].at if scans else parcel.shipped_at or order.shipped_at or order.updated_at
    return News("shipped", f"shipped#{number}", at, parcel, due=shipment.estimated_delivery if shipment else None)


def _latest(order: Order, parcel: Parcel, shipment: Shipment | None, known: Collection[str]) -> News | None:
    """How a parcel stands, if that is more than being on its way."""
    name = shipments.key(parcel.ref)
    status = shipment.latest.status if shipment else None
    if order.status == "delivered" and status not in ("delivered", "returned"):
        return News("delivered", f"{name}#delivered", order.delivered_at or order.updated_at, parcel)
    if shipment is None:
        return None

    at = shipment.latest.at
    if status in ("delivered", "returned", "ready_to_collect"):
        return News(status, f"{name}#{status}", at, parcel)
    if status == "out_for_delivery" and clock.day(at) == clock.now().date():
        misses_sent = sum(key.startswith(f"{name}#missed#") for key in known)
        return News("out_for_delivery", f"{name}#out#{misses_sent}", at, parcel)
    attempts = [event for event in shipment.events if event.status == "failed_attempt"]
    if attempts and status in time_slots.WAITING:
        last = attempts[-1]
        # The shop's own summary carries the time of its last edit, which would make it a new miss every day.
        day = "summary" if last == shipment.summary else clock.day(last.at)
        held_until = time_slots.held_until(parcel.carrier, shipment)
        return News("missed", f"{name}#missed#{day}", last.at, parcel, held_until=held_until)
    due = shipment.estimated_delivery
    is_held_for_their_day = order.requested_date is not None and not progress.has_passed(order.requested_date)
    if due and progress.has_passed(due) and not attempts and not is_held_for_their_day:
        last_day = max(due, order.requested_date or due)
        since = clock.start_of(last_day + timedelta(days=1))
        return News("overdue", f"{name}#overdue", since, parcel, due=due)
    return None


def _by_the_shops_word(order: Order) -> list[News]:
    if order.status == "delivered":
        return [News("delivered", "delivered", order.delivered_at or order.updated_at)]
    if order.status in _HAS_LEFT:
        return [News("shipped", "shipped#1", order.shipped_at or order.updated_at)]
    return []
