"""When an order should ship and arrive, by the shop's own calendar. No carrier has said so, and nothing is promised.

Take dispatch on "Mon-Fri", a cut-off of 14:00, a transit of "1-2" days, and an order on Friday at 15:00. It has missed
Friday, so it should ship on Monday, and arrive on Tuesday or Wednesday.
"""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import Annotated, NamedTuple

from agent.views import View
from functions import clock
from functions.identifiers import half_width
from functions.settings import Settings, settings
from functions.shop import address_parts, days, progress
from functions.shop.records import Destination, Order
from functions.shop.roles import Role
from functions.shop.view_fields import if_known, unless_empty

ELSEWHERE = "*"
MAX_TRANSIT_DAYS = 60

_SOURCES_OF_ORDERS = ("standard", "shopify", "woocommerce")
# Such goods wait for something that the calendar does not know.
_NOT_FROM_STOCK = r"(?i)予約|受注|取り?寄せ|入荷|名入れ|オーダーメイド|定期|pre-?order|back-?order|made[ -]to[ -]order"
# The shop waits for this money, which comes hours or days after the order.
_PAID_IN_ADVANCE = r"(?i)コンビニ|振り?込|振替|前払|ペイジー|konbini|convenience|bank|transfer|pay-?easy|\bbacs\b"


class Estimate(View):
    ships_on: Annotated[date | None, Role.SHIPPED] = if_known()
    arrives_from: Annotated[date | None, Role.DUE] = if_known()
    arrives_by: Annotated[date | None, Role.DUE] = if_known()
    later_than_usual: bool = unless_empty(False)  # Its usual day of shipping has passed, so no day is known.


class Transit(NamedTuple):
    least: int
    most: int

    def after(self, shipping_day: date) -> tuple[date, date]:
        """Carriers deliver on every day, so these are calendar days."""
        return shipping_day + timedelta(days=self.least), shipping_day + timedelta(days=self.most)


def of(order: Order) -> Estimate | None:
    """None wherever the calendar could mislead. A chosen date, or a marketplace's promise, decides when it ships."""
    if order.requested_date or order.marketplace:
        return None
    match progress.status_of(order):
        case "not_shipped":
            return _at_the_shop(order)
        case "shipped":
            return _on_its_way(order)
    return None


def shipping_day(ordered_at: datetime) -> date | None:
    ordered_at = clock.local(ordered_at)
    cutoff = settings().dispatch_cutoff
    is_in_time = cutoff is not None and ordered_at.time() < _time_of_day(cutoff)
    first = ordered_at.date() + timedelta(days=0 if is_in_time else 1)
    return next(islice(_dispatch_days(first), settings().dispatch_lead_days, None), None)


def holidays() -> list[str]:
    own = settings().dispatch_holidays
    return settings().holidays if own is None else own


def transit_days(destination: Destination | None) -> Transit | None:
    """None for a parcel that goes abroad, and for an unknown place unless every place takes as long."""
    table = {region: transit for names, transit in transit_table().items() for region in _regions(names, settings())}
    if not (destination and destination.prefecture):
        return table.get(ELSEWHERE) if len(table) == 1 else None
    region = _region(destination.prefecture, settings())
    return table.get(region, table.get(ELSEWHERE)) if region else None


def transit_table() -> dict[str, Transit]:
    """By the names of the places, as the shop wrote them."""
    return {half_width(names).strip(): _transit(str(typed)) for names, typed in settings().transit_days.items()}


def faults_in(chosen: Settings) -> Iterator[str]:
    yield from days.faults_in("dispatch_days", chosen.dispatch_days, days.weekdays)
    yield from days.faults_in("dispatch_cutoff", filter(None, [chosen.dispatch_cutoff]), _time_of_day)
    yield from days.faults_in("dispatch_holidays", chosen.dispatch_holidays or [], days.holiday)
    yield from days.faults_in("transit_days", chosen.transit_days, lambda names: _regions(names, chosen))
    yield from days.faults_in("transit_days", map(str, chosen.transit_days.values()), _transit)
    for name in ("dispatch_cutoff", "dispatch_lead_days", "dispatch_holidays"):
        if getattr(chosen, name) and not chosen.dispatch_days:
            yield f"{name}: it needs dispatch_days"


def _dispatch_days(first: date) -> Iterator[date]:
    weekdays = {weekday for entry in settings().dispatch_days for weekday in days.weekdays(entry)}
    if weekdays:
        yield from (day for day in days.from_on(first, holidays()) if day.weekday() in weekdays)


def _at_the_shop(order: Order) -> Estimate | None:
    ready_at = _ready_at(order)
    if ready_at is None or any(re.search(_NOT_FROM_STOCK, line.name) for line in order.lines):
        return None
    if (ships_on := shipping_day(ready_at)) is None:
        return None
    if progress.has_passed(ships_on):
        return Estimate(later_than_usual=True) if _is_up_to_date(order, ships_on) else None
    transit = transit_days(order.destination)
    first, last = transit.after(ships_on) if transit else (None, None)
    return Estimate(ships_on=ships_on, arrives_from=first, arrives_by=last)


def _is_up_to_date(order: Order, ships_on: date) -> bool:
    """An order from a file of that day or earlier may have shipped in time, with the next file yet to say so."""
    is_live = any(source in _SOURCES_OF_ORDERS for source in settings().webhooks)
    return is_live or clock.local(order.updated_at).date() > ships_on


def _ready_at(order: Order) -> datetime | None:
    """From when the shop could send it. None if it waited for money that came at an unknown time."""
    method = order.payment.method or ""
    if re.search(_PAID_IN_ADVANCE, method) and not progress.is_paid_after_shipping(method):
        return order.payment.paid_at
    return order.placed_at


def _on_its_way(order: Order) -> Estimate | None:
    """Of the last parcel to leave."""
    left_at = order.last_shipped_at
    transit = transit_days(order.destination)
    if left_at is None or transit is None:
        return None
    first, last = transit.after(clock.local(left_at).date())
    return None if progress.has_passed(last) else Estimate(arrives_from=first, arrives_by=last)


def _time_of_day(typed: str) -> time:
    parts = re.fullmatch(r"([01]?\d|2[0-3])(?::([0-5]\d)|時)", half_width(typed).strip())
    if not parts:
        raise ValueError("is not a time such as 14:00")
    return time(int(parts[1]), int(parts[2] or 0))


def _transit(typed: str) -> Transit:
    parts = re.fullmatch(rf"(\d+)(?:{days.TO}(\d+))?日?", half_width(typed).strip())
    if not parts or not int(parts[1]) <= int(parts[2] or parts[1]) <= MAX_TRANSIT_DAYS:
        raise ValueError(f"is not a number of days up to {MAX_TRANSIT_DAYS}, such as 2 or 1-2")
    return Transit(int(parts[1]), int(parts[2] or parts[1]))


def _regions(names: str, chosen: Settings) -> list[str]:
    """A misspelt name is refused, since its parcels would get the time of every other place."""
    separators = r"[\s,、・]+" if _is_in_japan(chosen) else ","
    regions = [_region(name, chosen) for name in re.split(separators, half_width(names).strip())]
    if not all(regions):
        raise ValueError("must be * or prefectures, such as 北海道 or '福岡県 佐賀県'")
    return list(filter(None, regions))


def _region(name: str, chosen: Settings) -> str | None:
    if name == ELSEWHERE or not _is_in_japan(chosen):
        return name.strip().casefold()
    return address_parts.prefecture(name)


def _is_in_japan(chosen: Settings) -> bool:
    return chosen.time_zone.key in ("Asia/Tokyo", "Japan")
