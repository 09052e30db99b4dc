"""Cells as people and spreadsheets write them. What could mean two things is refused, never guessed."""

import re
import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from functools import lru_cache
from typing import Any, get_args

from dateutil import parser

from functions.identifiers import half_width, visible
from functions.settings import settings
from functions.shop.records import is_future
from imadoko.cli.importing.mapping import JOINED, DateOrder, Fields

REMOVE = "(remove)"  # An empty cell changes nothing. This removes an owner, a gift note or the parcels.

_LONGEST = 100  # No amount or time is longer, and a very long text would take minutes to refuse.
_YES, _NO = ("yes", "y", "true", "1", "はい"), ("no", "n", "false", "0", "いいえ")
_SPREADSHEET_DAY_0 = datetime(1899, 12, 30)  # noqa: DTZ001
_LABEL_AHEAD, _PLANNED_AHEAD = timedelta(days=60), timedelta(days=730)
_ZONES = {"JST": 9 * 3600}
_CURRENCY = re.compile(r"^(?:[A-Z]{3}|[A-Z]{0,2}[¥\\$€£])\s*|\s*(?:[A-Z]{3}|[円€£$個点])$")
# The thousands mark, and what is then the decimal mark. 1.650 fits none: it may be either.
_NUMBERS = [
    re.compile(r"(?P<whole>\d+)(?:\.(?P<part>\d{1,2}|\d{4,}|000(?<=\d{4}\.000)))?"),
    re.compile(r"(?P<whole>0)\.(?P<part>\d{3})"),
    re.compile(r"(?P<whole>[1-9]\d{0,2}(?:[, ']\d{3})+)(?:\.(?P<part>\d+))?"),
    re.compile(r"(?P<whole>\d+|[1-9]\d{0,2}(?:[. ]\d{3})+),(?P<part>\d{1,2})"),
]


class BadValue(ValueError):
    def __init__(self, field: str, text: str, problem: str) -> None:
        super().__init__(f"{field} “{text[:60]}” {problem}")


@lru_cache(maxsize=256)
def _plain(text: str) -> str:
    """In half width, and a number without the commas, `.0` or exponent that a program gave it, if no digit is lost."""
    text = half_width(text)
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", text):
        return text.replace(",", "")
    scientific = re.fullmatch(r"-?\d(?:\.(?P<decimals>\d+))?[Ee]\+(?P<exponent>\d\d?)", text)
    if scientific and len(scientific["decimals"] or "") >= int(scientific["exponent"]):
        text = f"{Decimal(text):f}"
    return re.sub(r"^(\d+)\.00?$", r"\1", text)


@lru_cache(maxsize=256)
def is_rounded(text: str) -> bool:
    return bool(re.fullmatch(r"\d([.,]\d+)?E\+\d+|\d[.,]\d+E\d+", _plain(text), re.IGNORECASE))


def rounded(field: str, text: str) -> BadValue:
    return BadValue(field, text, "was rounded by a spreadsheet, and its digits are lost. Export the file again")


def code(fields: Fields, field: str) -> str | None:
    """An id or a tracking number, without the marks that a spreadsheet adds, or that keep it from adding any."""
    text = fields.get(field)
    if text is None:
        return None
    if is_rounded(text):
        raise rounded(field, text)
    number = _plain(text)
    if number.isdigit():
        return number
    return re.sub(r"""^'|^="(.*)"$""", r"\1", visible(text).strip()) or None  # '0123 and ="0123" both stand for 0123.


def code_unless_rounded(fields: Fields, field: str) -> str | None:
    """For an id that nothing depends on, whose loss to a spreadsheet is not worth a report."""
    if field not in fields or is_rounded(fields[field]):
        return None
    return code(fields, field)


def is_removal(fields: Fields, field: str) -> bool:
    return _plain(fields.get(field, "")).lower() == REMOVE


def flag(fields: Fields, field: str) -> bool | None:
    if field not in fields:
        return None
    word = _plain(fields[field]).lower()
    if word not in (*_YES, *_NO):
        raise BadValue(field, fields[field], "is not yes or no")
    return word in _YES


def amount(fields: Fields, field: str) -> Decimal | None:
    if field not in fields:
        return None
    return _amount(field, fields[field])


def amounts(fields: Fields, field: str) -> list[Decimal]:
    """One for each of the columns that a mapping joins."""
    return [_amount(field, cell) for cell in fields[field].split(JOINED)] if field in fields else []


@lru_cache(maxsize=1024)  # A shop has few prices, and a file repeats them.
def _amount(field: str, cell: str) -> Decimal:
    if len(cell) > _LONGEST:
        raise BadValue(field, cell, "is not a number")
    text = re.sub(r"^\((.+)\)$|^([^-]*\d)-$", r"-\1\2", _plain(cell))  # As accounts write -200.
    if is_rounded(text):
        raise rounded(field, text)
    negative = bool(re.match(r"\D*[-▲△]", text))
    if negative:
        text = re.sub("[-▲△]", "", text, count=1)
    digits = _CURRENCY.sub("", text).removeprefix("+")
    number = _unsigned_number(digits)
    if number is not None:
        return -number if negative else number
    if re.fullmatch(r"\d+\.\d{3}", digits):
        raise BadValue(field, cell, "could be thousands or decimals. Write 1650 or 1.65")
    raise BadValue(field, cell, "is not a number")


def _unsigned_number(digits: str) -> Decimal | None:
    if len(digits) >= 30:
        return None
    for pattern in _NUMBERS:
        found = pattern.fullmatch(digits)
        if found:
            whole = re.sub(r"\D", "", found["whole"])
            part = found["part"] or ""
            return Decimal(f"{whole}.{part}" if part.strip("0") else whole)
    return None


def count(fields: Fields, field: str) -> int | None:
    number = amount(fields, field)
    if number is None:
        return None
    if number != int(number):
        raise BadValue(field, fields[field], "is not a whole number")
    return int(number)


def quantity(fields: Fields, field: str) -> Decimal | None:
    """Cloth is sold by the metre, so it need not be whole."""
    number = amount(fields, field)
    if number is not None and number < 0:
        raise BadValue(field, fields[field], "is below zero")
    return number


def currency(fields: Fields) -> str:
    name = half_width(fields.get("currency", settings().currency)).upper().replace("円", "JPY")
    if not re.fullmatch("[A-Z]{3}", name):
        raise BadValue("currency", fields["currency"], "is not a code such as JPY or USD")
    return name


def choice(fields: Fields, field: str, literal: Any) -> str | None:
    """One of our own words. `Not shipped` is `not_shipped`."""
    if field not in fields:
        return None
    word = "_".join(half_width(fields[field]).lower().replace("-", " ").split())
    if word not in get_args(literal):
        raise BadValue(field, fields[field], f"is not one of {', '.join(get_args(literal))}")
    return word


def agreed(rows: Sequence[Fields], wanted: Iterable[str], record: str) -> Fields:
    """The fields that are true of a whole record. Any of its rows may give them, and all that do must agree."""
    head: Fields = {}
    for field in wanted:
        for row in rows:
            text = row.get(field)
            if text is not None and _plain(head.setdefault(field, text)).lower() != _plain(text).lower():
                raise BadValue(field, text, f"differs from “{head[field][:60]}” in another row of the same {record}")
    return head


def past(fields: Fields, field: str, dates: DateOrder | None) -> datetime | None:
    """The time of something that has happened."""
    at = moment(fields, field, dates)
    if at and is_future(at):
        raise BadValue(field, fields[field], "is in the future")
    return at


def shipping_time(fields: Fields, dates: DateOrder | None) -> datetime | None:
    at = moment(fields, "shipped_at", dates)
    if at and is_future(at - _LABEL_AHEAD):
        raise BadValue("shipped_at", fields["shipped_at"], f"is more than {_LABEL_AHEAD.days} days in the future")
    return at


def coming_day(fields: Fields, field: str, dates: DateOrder | None) -> date | None:
    """The day of something that is expected. 2062 is a slip for 2026."""
    at = moment(fields, field, dates)
    if at and is_future(at - _PLANNED_AHEAD):
        raise BadValue(field, fields[field], "is more than two years in the future")
    return at.date() if at else None


def moment(fields: Fields, field: str, dates: DateOrder | None) -> datetime | None:
    """A time with no zone is the shop's."""
    if field not in fields:
        return None
    text = _plain(fields[field])
    if is_rounded(text):
        raise rounded(field, text)
    try:
        readings = _readings(text, dates)
    except (ValueError, OverflowError, Warning):
        readings = set()
    if len(readings) > 1:
        raise BadValue(field, text, "could be more than one date. Pass --dates dmy, mdy or ymd")
    found = next(iter(readings), None)
    if found is None or not 1990 <= found.year < 2200:
        raise BadValue(field, text, "is not a date such as 2026-10-01 09:15")
    return found if found.tzinfo else found.replace(tzinfo=settings().time_zone)


def day(fields: Fields, field: str, dates: DateOrder | None) -> date | None:
    found = moment(fields, field, dates)
    return found.date() if found else None


@lru_cache(maxsize=256)
def _readings(text: str, dates: DateOrder | None) -> set[datetime]:
    """Every time that the text could mean."""
    if len(text) > _LONGEST:
        return set()
    if re.fullmatch(r"\d{5}(\.\d+)?", text):  # A spreadsheet's count of days.
        return {_SPREADSHEET_DAY_0 + timedelta(seconds=round(float(text) * 86_400))}
    if re.fullmatch(r"1\d{9}(\d{3})?", text):  # Unix time, in seconds or milliseconds.
        return {datetime.fromtimestamp(int(text[:10]), UTC)}
    if re.match(r"\d{4}-\d\d-", text):
        with suppress(ValueError):
            return {datetime.fromisoformat(text)}
    text = _without_japanese_units(text)
    orders = _date_orders(text, dates)
    found = set()
    with warnings.catch_warnings(action="error"):  # dateutil only warns of a zone that it does not know.
        for order in orders:
            year_first, day_first = order == "ymd", order == "dmy"
            # dateutil fills a missing day or month from the default, so two defaults then give two results.
            for default in (_SPREADSHEET_DAY_0, _SPREADSHEET_DAY_0.replace(month=1, day=1)):
                found.add(parser.parse(text, default=default, yearfirst=year_first, dayfirst=day_first, tzinfos=_ZONES))
    if len(found) > len(orders):  # The day or the month is missing.
        raise ValueError
    return found


def _without_japanese_units(text: str) -> str:
    """2026年10月1日9時15分 becomes 2026/10/1 9:15."""
    text = re.sub(r"時(\d+)分", r":\1:", text)
    text = re.sub(r"\(\w\)|[日秒]", " ", text)
    text = re.sub(r"[年月]", "/", text)
    return text.strip(": ")


def _date_orders(text: str, dates: DateOrder | None) -> list[DateOrder]:
    """The sequences of year, month and day in which the text may be written."""
    if re.match(r"\d{4}", text):
        return ["ymd"]
    if dates:
        return [dates]
    return ["ymd", "dmy", "mdy"]
