"""When the shop's staff are at work, and so when a shopper can expect their answer.

Take "Mon-Fri 10:00-17:00", 8 reply hours, and a request on Friday at 15:20. 1:40 is left of Friday. The other 6:20 end
on Monday at 16:20, which is promised as 17:00.
"""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import takewhile
from typing import NamedTuple

from functions import clock
from functions.identifiers import half_width
from functions.settings import Settings, settings
from functions.shop import days

_SHIFT = re.compile(rf"(\D+?)\s*(\d\d?):([0-5]\d){days.TO}(\d\d?):([0-5]\d)")


class Shift(NamedTuple):
    weekdays: list[int]
    opens: timedelta  # Since midnight.
    closes: timedelta


def reply_by(asked_at: datetime, hours: float | None = None) -> datetime | None:
    """`reply_hours` of opening time later, rounded up to the hour. None if the shop has not given its hours."""
    left = timedelta(hours=hours or settings().reply_hours)
    for start, end in _working_time_after(asked_at):
        if start + left <= end:
            return min(end, _rounded_up_to_the_hour(start + left))
        left -= end - start
    return None


def next_opening(moment: datetime) -> datetime | None:
    """None while the shop is open."""
    next_period = next(_working_time_after(moment), None)
    if next_period is None:
        return None
    start, _ = next_period
    return start if start > moment else None


def last_at_work(start: datetime, limit: datetime) -> datetime | None:
    """The last moment between the two at which the shop is open."""
    periods = takewhile(lambda period: period[0] < limit, _working_time_after(start))
    return max((min(end, limit) for _, end in periods), default=None)


def countries(chosen: Settings) -> list[str]:
    """Those whose public holidays the shop keeps."""
    entries = [*chosen.holidays, *(chosen.dispatch_holidays or [])]
    return [entry.strip().upper() for entry in entries if re.fullmatch(r"\s*[A-Za-z]{2}\s*", entry)]


def faults_in(chosen: Settings) -> Iterator[str]:
    yield from days.faults_in("opening_hours", chosen.opening_hours, _shift)
    yield from days.faults_in("holidays", chosen.holidays, days.holiday)
    if chosen.holidays and not (chosen.opening_hours or chosen.dispatch_days):
        yield "holidays: it needs opening_hours or dispatch_days"


def _rounded_up_to_the_hour(moment: datetime) -> datetime:
    on_the_hour = moment.replace(minute=0, second=0, microsecond=0)
    if moment == on_the_hour:
        return moment
    return on_the_hour + timedelta(hours=1)


def _working_time_after(moment: datetime) -> Iterator[tuple[datetime, datetime]]:
    """The start and end of each period in which the shop is open, in order."""
    shifts = sorted(map(_shift, settings().opening_hours), key=lambda shift: shift.opens)
    if not shifts:
        return
    reached = clock.local(moment)
    for day in days.from_on(reached.date(), settings().holidays):
        midnight = clock.start_of(day)
        for shift in shifts:
            if day.weekday() in shift.weekdays and midnight + shift.closes > reached:
                yield max(reached, midnight + shift.opens), midnight + shift.closes
                reached = midnight + shift.closes  # Shifts that overlap count once.


def _shift(entry: str) -> Shift:
    parts = _SHIFT.fullmatch(half_width(entry).strip().lower())
    if not parts:
        raise ValueError("is not like 'Mon-Fri 10:00-18:00' or 'Sat 10:00-15:00'")
    weekdays, opening_hour, opening_minute, closing_hour, closing_minute = parts.groups()
    opens = timedelta(hours=int(opening_hour), minutes=int(opening_minute))
    closes = timedelta(hours=int(closing_hour), minutes=int(closing_minute))
    if not opens < closes <= timedelta(hours=24):
        raise ValueError("must close after it opens, and by 24:00")
    return Shift(days.weekdays(weekdays), opens, closes)
