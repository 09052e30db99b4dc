"""What can be said of a parcel whose carrier's scans never reach us, as in a shop with no tracking service.

Its label is then the only record, and "label made" stops being true when the van leaves, with no event to say so.
So a label speaks for its parcel only until a scan is due. For a label that is dated the 3rd:

                                    with no tracking service   with one
    the parcel is `label_made`      until the 2nd              until the 9th
    and then has no record          from the 3rd               from the 10th, as it may never have been registered
    `not_shipped` becomes `unknown` from the 4th               from the 11th

A parcel with no record is told by its order: the day of shipping, the label's plan, and the carrier's page.
"""

from datetime import date, datetime, timedelta

from functions import clock
from functions.settings import settings
from functions.shop import address_parts, estimates, progress
from functions.shop.records import Event, Order, Parcel

TRACKERS = ("17track", "aftership", "easypost")
SCAN_IS_DUE = timedelta(days=7)  # With a tracking service. A carrier collects daily, but not over a long holiday.
TRANSIT = timedelta(days=3)  # Within Japan, where the shop has not said.
HOLDING = timedelta(days=7)  # A shopper who is away may get it this much later.

HINT = (
    "With no scans, its place and arrival cannot be confirmed. Give any shipped_on and label_due_on (only a plan), "
    "and its tracking_url, for progress or redelivery."
)


def has_a_tracker() -> bool:
    return any(source in TRACKERS for source in settings().webhooks)


def is_a_bare_label(event: Event) -> bool:
    """As a file of printed labels gives it. A carrier that says "label made" uses words of its own."""
    return event.status == "label_made" and not (event.wording or event.location or event.estimated_delivery)


def last_day_at_the_shop(ships_at: datetime) -> date:
    """For all we know of a parcel with no scan, whose label has this date."""
    return clock.local(ships_at).date() + (SCAN_IS_DUE if has_a_tracker() else timedelta())


def may_have_left(parcel: Parcel) -> bool:
    return parcel.shipped_at is not None and progress.has_passed(last_day_at_the_shop(parcel.shipped_at))


def arrival_days(order: Order) -> tuple[date, date] | None:
    """When its last parcel should have arrived, and when it must have. Each doubt is settled for the later day."""
    left_at = order.last_shipped_at
    planned = [parcel.due_on for parcel in order.parcels if parcel.due_on]
    if left_at and not (planned and len(planned) == len(order.parcels)) and (transit := _longest_transit(order)):
        planned.append(clock.local(left_at).date() + transit)
    if not planned:
        return None
    first = max(*planned, order.requested_date or date.min)
    return first, first + HOLDING


def _longest_transit(order: Order) -> timedelta | None:
    if usual := estimates.transit_days(order.destination):
        return timedelta(days=usual.most)
    region = order.destination and order.destination.prefecture
    is_in_japan = address_parts.prefecture(region) if region else settings().currency == "JPY"
    return TRANSIT if is_in_japan else None
