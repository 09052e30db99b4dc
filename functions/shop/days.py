"""Weekdays and holidays, as a shop writes them in its settings."""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date, timedelta
from functools import cache
from itertools import filterfalse

from functions.identifiers import half_width

DAYS_AHEAD = 366
TO = r"\s*[-~〜]\s*"

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_JAPANESE_DAYS = "月火水木金土日"
_GROUPS = {"平日": "mon-fri", "weekdays": "mon-fri", "土日": "sat-sun", "毎日": "mon-sun", "daily": "mon-sun"}
_DATE = r"(?:(\d{4})[-/])?(\d\d?)[-/](\d\d?)"
_LEAP_YEAR = 2028  # Stands for any year, so that 02-29 is a date.


def from_on(first: date, holidays: Iterable[str]) -> Iterator[date]:
    """The days of the year that begins on `first`, without these holidays."""
    year = (first + timedelta(days=offset) for offset in range(DAYS_AHEAD))
    return filterfalse(any_holiday(holidays), year)


def any_holiday(entries: Iterable[str]) -> Callable[[date], bool]:
    tests = [holiday(entry) for entry in entries]
    return lambda day: any(is_holiday(day) for is_holiday in tests)


def faults_in(setting: str, entries: Iterable[str], read: Callable[[str], object]) -> Iterator[str]:
    for entry in entries:
        try:
            read(entry)
        except ValueError as error:
            yield f"{setting}: {entry!r} {error}"


def weekdays(typed: str) -> list[int]:
    """Monday is 0. A range may run past Sunday: "sat-mon" is [5, 6, 0]."""
    text = half_width(typed).strip().lower()
    names = re.split(TO, _GROUPS.get(text, text), maxsplit=1)
    first, last = _weekday(names[0]), _weekday(names[-1])
    count = (last - first) % 7 + 1
    return [(first + offset) % 7 for offset in range(count)]


def _weekday(name: str) -> int:
    for number, (english, japanese) in enumerate(zip(_DAYS, _JAPANESE_DAYS, strict=True)):
        if (len(name) >= 3 and english.startswith(name)) or (name and f"{japanese}曜日".startswith(name)):
            return number
    raise ValueError(f"names no day in {name!r}. Give one day, or a range such as Mon-Fri")


def holiday(entry: str) -> Callable[[date], bool]:
    """A function that says whether a day is one of this entry's holidays."""
    text = half_width(entry).strip()
    if re.fullmatch("[A-Za-z]{2}", text):
        return _public_holidays(text.upper())
    parts = re.fullmatch(rf"{_DATE}(?:\s*(?:\.\.|[~〜])\s*{_DATE})?", text)
    if not parts:
        raise ValueError("is not like JP, 2027-05-06, 12-31 or 12-29..01-03")
    first_year, first_month, first_day, last_year, last_month, last_day = parts.groups()
    if not last_month:  # A single date is a range of one day.
        last_year, last_month, last_day = first_year, first_month, first_day
    first = _date(first_year, first_month, first_day)
    last = _date(last_year, last_month, last_day)
    if not first_year and not last_year:
        return lambda day: _is_in_every_year(day.replace(year=_LEAP_YEAR), first, last)
    if not first_year or not last_year or first > last:
        raise ValueError("must have a year at both ends or at neither, and the earlier date first")
    return lambda day: first <= day <= last


def _date(year: str | None, month: str, day: str) -> date:
    try:
        return date(int(year or _LEAP_YEAR), int(month), int(day))
    except ValueError:
        raise ValueError("is no date. The month comes before the day") from None


def _is_in_every_year(day: date, first: date, last: date) -> bool:
    if first <= last:
        return first <= day <= last
    return day >= first or day <= last  # The range spans New Year.


def _public_holidays(country: str) -> Callable[[date], bool]:
    _holidays_in(country, _LEAP_YEAR)  # An unknown country is refused now, and not when a day is first tested.
    return lambda day: day in _holidays_in(country, day.year)


@cache
def _holidays_in(country: str, year: int) -> frozenset[date]:
    """Every question reads the calendar several times, and the library works a year out anew for each."""
    import holidays  # It is bundled only for a shop that names a country.

    try:
        return frozenset(holidays.country_holidays(country, years=year))
    except NotImplementedError:
        raise ValueError("is no country whose holidays are known. Japan is JP") from None
