"""Which dates the words for a day could mean, and which days and periods follow from those that are known."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta

from functions.chat.answer_check.values.kinds import Day, Period

_A_YEAR = timedelta(days=366)
_HOLIDAYS = 3  # That a count of business days may meet, beside weekends.


def dates_named(year: int, month: int, day: int, today: date) -> frozenset[date]:
    """A year or a month that is 0 was left out. Then it is one near today."""
    if month:
        months = [(each, month) for each in ([year] if year else range(today.year - 1, today.year + 2))]
    else:
        nearby = (today.replace(day=15) + timedelta(days=30 * step) for step in (-1, 0, 1))
        months = [(each.year, each.month) for each in nearby]
    dates = set()
    for candidate in months:
        with suppress(ValueError):
            dates.add(date(*candidate, day))
    return frozenset(each for each in dates if year or abs(each - today) < _A_YEAR)


def weekday_near(weekday: int, today: date) -> Day:
    this_week = today + timedelta(days=weekday - today.weekday())
    return Day(frozenset(this_week + timedelta(weeks=weeks) for weeks in range(-9, 10)), is_weekday=True)


def days_from(today: date, days: int) -> Day:
    return Day(frozenset([today + timedelta(days=days)]), is_relative=True)


def week_from(today: date, weeks: int) -> Day:
    """Some begin a week on Sunday and some on Monday, so it has both Sundays. On a Sunday, it is either week."""
    monday = today + timedelta(days=7 * weeks - today.weekday())
    last = monday + timedelta(days=12 if today.weekday() == 6 else 6)
    return Day(frozenset(through(monday - timedelta(days=1), last)), is_relative=True)


def both(first: Day, second: Day) -> Day:
    """One day that was named in two ways, as in "tomorrow, Sunday"."""
    weekday, other = (first, second) if first.is_weekday else (second, first)
    if not weekday.is_weekday:
        return Day(first.dates & second.dates, is_relative=first.is_relative or second.is_relative)
    numbers = {each.weekday() for each in weekday.dates}
    return Day(frozenset(each for each in other.dates if each.weekday() in numbers), is_relative=other.is_relative)


def between(first: Day, last: Day, today: date, with_the_next: bool) -> Day:
    """The days of a range, and perhaps the one after it: a shop that is closed until the 4th opens on the 5th."""
    if not (first.dates and last.dates) or first.is_weekday or last.is_weekday:
        return first
    start, end = (min(day.dates, key=lambda each: abs(each - today)) for day in (first, last))
    return Day(frozenset(through(start, end + timedelta(days=with_the_next))))


def next_of(day: Day, today: date) -> date:
    return min((each for each in day.dates if each >= today), default=date.min)


def next_business_days(today: date) -> list[date]:
    """Before a weekend, its days and the Monday after it."""
    return list(through(today, today + timedelta(days=7 - today.weekday()))) if today.weekday() >= 3 else []


def is_coming(day: Day, today: date) -> bool:
    return today <= next_of(day, today) < today + timedelta(days=8)


def is_soon(day: Day, today: date) -> bool:
    """From the day before yesterday to the day after tomorrow."""
    return any(abs(each - today).days <= 2 for each in day.dates)


def is_ahead(day: Day, today: date) -> bool:
    return today <= next_of(day, today) < today + _A_YEAR / 2


def is_possible(day: Day, today: date) -> bool:
    """The 4th of January is a Sunday in some year, but that must be the nearest one."""
    return any(abs(each - today) < _A_YEAR / 2 for each in day.dates)


def through(first: date, last: date) -> Iterator[date]:
    return (first + timedelta(days=days) for days in range(min((last - first).days, 366) + 1))


def ends_of(period: Period, start: date) -> Iterable[date]:
    """The days on which a period that begins then may end."""
    least, most = (min(days, 3660) for days in period.days)
    if period.unit != "business_day":
        return through(start + timedelta(days=least), start + timedelta(days=most))
    later = through(start + timedelta(days=1), start + timedelta(days=2 * most + 10))
    business_days = [day for day in later if day.weekday() < 5]
    return business_days[max(0, least - 1) : most + _HOLIDAYS]
