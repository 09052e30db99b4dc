"""What the settings say of the shop, in words for the model. The answer check reads the same words."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count, groupby, takewhile

from functions import clock
from functions.settings import settings
from functions.shop import days, estimates, hours


def calendar() -> str:
    """Empty for a shop that has given neither its opening hours nor its dispatch days."""
    return "".join(f" {sentence}" for sentence in (*_of_the_staff(), *_of_shipping()))


def site_pages() -> str:
    pages = "; ".join(f"{subject} {url}" for subject, url in settings().site_pages.items() if url)
    rule = "Only the shop's site does these: give the page, and offer a ticket only if that has failed."
    return f"\n- {rule} {pages}" if pages else ""


def _of_the_staff() -> Iterator[str]:
    if answer_by := hours.reply_by(clock.now()):
        yield f"Staff hours: {', '.join(settings().opening_hours)}{_closed(settings().holidays)}."
        yield f"Staff aim to reply to a request made now by {_day(answer_by.date())} {answer_by:%H:%M}."


def _of_shipping() -> Iterator[str]:
    ships_on = estimates.shipping_day(clock.now())
    if ships_on is None:
        return
    cutoff = f", cut-off {settings().dispatch_cutoff}" if settings().dispatch_cutoff else ""
    yield f"Dispatch days: {', '.join(settings().dispatch_days)}{cutoff}{_closed(estimates.holidays())}."
    yield f"Estimate only, for a new order of goods in stock, paid now: ships {_day(ships_on)}."
    table = estimates.transit_table()
    for regions, transit in sorted(table.items(), key=lambda entry: entry[0] == estimates.ELSEWHERE):
        anywhere = "elsewhere in the country" if len(table) > 1 else "in the country"
        where = anywhere if regions == estimates.ELSEWHERE else f"in {regions}"
        yield f"It arrives {where} {_period(*transit.after(ships_on))}."


def _closed(holidays: list[str]) -> str:
    """It says how far it looks, or a later holiday would be taken for a working day."""
    if not holidays:
        return ""
    today = clock.now().date()
    following = (today + timedelta(days=offset) for offset in count())
    coming = takewhile(lambda day: (day.month - today.month) % 12 < 2, following)
    is_holiday = days.any_holiday(holidays)
    runs = (list(run) for is_closed, run in groupby(coming, key=is_holiday) if is_closed)
    closed = " / ".join(_period(run[0], run[-1]) for run in runs)
    return f". Closed this month and next: {closed or 'no other day'}"


def _period(first: date, last: date) -> str:
    return _day(first) if first == last else f"{_day(first)} to {_day(last)}"


def _day(day: date) -> str:
    return f"{clock.weekday(day)[:3]} {day}"
