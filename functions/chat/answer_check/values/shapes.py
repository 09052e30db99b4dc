"""The shapes in which values are written. They are the same in every language, which gives only its words."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from datetime import date
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from functions.chat.answer_check.values import calendar
from functions.chat.answer_check.values.kinds import (
    HALF_DAY,
    Carrier,
    Count,
    Day,
    Money,
    Percentage,
    Period,
    Place,
    Time,
    TrackingNumber,
    Value,
)
from functions.chat.answer_check.values.patterns import key_at, key_before, keyed
from functions.locales.value_words import NOTHING, ValueWords
from functions.shop.carriers import CARRIERS

_DIGITS = (
    r"(?<![\d.])(?<!\d,)\d{1,12}(?:,\d{3}){0,4}(?:\.\d{1,3})?(?: ?[万萬만千천](?: ?\d,\d{3}|\d{3,4}| ?\d[千천])?)?"
)
_POWERS = {"만": 10_000, "천": 1_000}  # Unicode gives those of Chinese characters.
_SIGNS = {
    "JPY CNY": "¥",
    "USD": r"us\$",
    "SGD": r"(?<![a-z])s\$",
    "TWD": r"nt\$",
    "HKD": r"hk\$",
    "USD CAD AUD SGD HKD TWD NZD": r"\$",
    "EUR": "€",
    "GBP": "£",
    "KRW": "₩",
}
_CODES = {code: rf"(?<![a-z]){code.lower()}(?![a-z])" for currencies in _SIGNS for code in currencies.split()}
_DATES = (
    r"(?<![\d/.-])(?P<year>20\d\d)[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?![\d/])",
    r"(?<![\d/a-z])(?P<month>\d\d?)(?P<either_way>/)(?P<day>\d\d?)(?:/(?P<year>20\d\d))?(?![\d/])",
)
_SLOT = r"(?<![\d:/a-z-])(0[6-9]|1\d)-(1\d|2[0-2])(?![\d:/-])"  # As the tools write one: 14-16.
_TRACKING_NUMBER = r"(?<![a-z\d.-])(?:\d{4}-\d{4}-\d{4}|\d{12,22}|[a-z]{2}\d{9}[a-z]{2}|1z[a-z\d]{16})(?![a-z\d-])"
_MOST_COUNTED = 1_000
_MEASURE = r" ?(?:[kmc]?[glmw]|h|[kmgt]b|inch(?:es)?|points?|times)(?![a-z])"
_HOURS_OF = {"morning": (4, 12), "afternoon": (12, 18), "evening": (16, 24)}


class Written(NamedTuple):
    start: int
    end: int
    value: Value


def written_in(text: str, words: ValueWords, today: date) -> Iterator[Written]:
    """All that could be a value in a text in lower case. They may overlap."""
    yield from _days(text, words, today)
    yield from _times(text, words)
    yield from _measures(text, words)
    yield from _names(text, words)


def _days(text: str, words: ValueWords, today: date) -> Iterator[Written]:
    for pattern in (*_DATES, *words.dates):
        for found in re.finditer(pattern, text):
            parts = found.groupdict()
            year, day = int(parts.get("year") or 0), int(parts["day"])
            month = _month(parts.get("month") or "0", words)
            named = calendar.dates_named(year, month, day, today)
            if parts.get("either_way"):
                named |= calendar.dates_named(year, day, month, today)
                if not named:
                    continue  # It is a fraction, or a size.
            if parts.get("last_day"):
                first_end = found.end("day")
                last = calendar.dates_named(year, month, int(parts["last_day"]), today)
                yield Written(found.start(), first_end, Day(named))
                yield Written(found.start("last_day"), found.end(), Day(last))
            else:
                yield Written(*found.span(), Day(named))
    for weekday, found in keyed(dict(enumerate(words.weekdays)), text):
        yield Written(*found.span(), calendar.weekday_near(weekday, today))
    for weeks, found in keyed(words.relative_weeks, text):
        yield Written(*found.span(), calendar.week_from(today, weeks))
    for days, found in keyed(words.relative_days, text):
        yield Written(*found.span(), calendar.days_from(today, days))


def _month(written: str, words: ValueWords) -> int:
    if written.isdigit():
        return int(written)
    return next(number for number, name in enumerate(words.months, start=1) if written.startswith(name))


def _times(text: str, words: ValueWords) -> Iterator[Written]:
    for found in re.finditer(_time_pattern(words), text):
        parts = found.groupdict()
        if not any(parts[f"{part}{end}"] for part in ("before", "after", "clock") for end in "12"):
            continue  # Bare numbers are no time.
        start, start_is_sure = _minutes(parts, "1", words)
        if parts["hour2"] is None:
            yield Written(*found.span(), Time(start, is_12_hour=not start_is_sure))
            continue
        end, end_is_sure = _minutes(parts, "2", words)
        if end_is_sure and not start_is_sure and start + HALF_DAY < end:  # "2-4 pm"
            start += HALF_DAY
        if not end_is_sure and end <= start:  # 午後2時〜4時
            end += HALF_DAY
        yield Written(*found.span(), Time(start, end, is_12_hour=not (start_is_sure or end_is_sure)))
    for found in re.finditer(_SLOT, text):
        yield Written(*found.span(), Time(int(found[1]) * 60, int(found[2]) * 60))
    for name, found in keyed(words.parts_of_day, text):
        if name == "noon":
            yield Written(*found.span(), Time(HALF_DAY))
        else:
            first, last = _HOURS_OF[name]
            yield Written(*found.span(), Time(first * 60, last * 60, is_vague=True))


@cache
def _time_pattern(words: ValueWords) -> str:
    def one(end: str) -> str:
        minutes = rf"(?: ?(?P<minutes{end}>\d\d?) ?(?:{words.minute})| ?(?P<half{end}>{words.half_past}))?"
        clock = rf"(?P<clock{end}>:(?P<digits{end}>\d\d)(?::\d\d)?(?:[+]\d\d:\d\d)?| ?(?:{words.hour}){minutes})?"
        meridiem = f"{words.am}|{words.pm}"
        # Chinese, Japanese and Korean put it first, and then it is in their own letters.
        return (
            rf"(?:(?![a-z])(?P<before{end}>{meridiem}) ?)?(?<![\d.])(?<!\d:)(?P<hour{end}>2[0-4]|[01]?\d)(?!\d){clock}"
            rf"(?: ?(?=[a-z])(?P<after{end}>{meridiem}))?"
        )

    # In "10:00〜11/30" and 10時から5日間, the second number is no hour.
    is_an_hour = rf"(?=\D{{0,4}}\d\d?(?::| ?(?:{words.hour}|{words.am}|{words.pm})|[ ,.]|$))"
    return rf"{one('1')}(?: ?(?:[-~〜]|{words.to}) ?{is_an_hour}{one('2')})?"


def _minutes(parts: Mapping[str, str | None], end: str, words: ValueWords) -> tuple[int, bool]:
    """And whether it is sure which half of the day is meant."""
    hour = parts[f"hour{end}"] or ""
    meridiem = parts[f"before{end}"] or parts[f"after{end}"]
    minutes = int(hour) * 60 + int(parts[f"digits{end}"] or parts[f"minutes{end}"] or 0)
    minutes += 30 if parts[f"half{end}"] else 0
    if meridiem and re.match(words.pm, meridiem):
        minutes = minutes % HALF_DAY + HALF_DAY
    return minutes, bool(meridiem) or int(hour) >= 12 or hour.startswith("0")


def _measures(text: str, words: ValueWords) -> Iterator[Written]:
    """Numbers with a unit or a currency, and counts."""
    number = f"{_DIGITS}|{words.number}"
    for found in re.finditer(number, text):
        start, end = found.span()
        amount = _number(found[0], words)
        before, after = text[max(0, start - 20) : start], text[end : end + 40]
        code = key_at(words.currencies, after, " ?") or key_at(_CODES, after, " ?")
        sign = key_before(_SIGNS, before) or key_before(_CODES, before)
        if code or sign:
            keys, length = code or sign or ("", 0)
            if code and (cents := re.match(rf" ?(\d\d?) ?(?:{words.cents})", after[length:])):
                amount, length = amount + Decimal(cents[1]) / 100, length + cents.end()
            span = (start - (sign[1] if sign and not code else 0), end + (length if code else 0))
            yield Written(*span, Money(amount, frozenset(keys.split())))
            continue
        if re.search("[a-wyz]$", before) or re.match(_MEASURE, after):
            continue  # It is part of a code, or a size.
        if percent := re.match(" ?%", after):
            yield Written(start, end + percent.end(), Percentage(amount))
        if not re.search("[月월] ?$", before):  # In 5月3日から5日, the 3 is a day of the month.
            yield from _periods(found, amount, after, words)
        if "." in found[0]:
            continue
        if re.match(words.counter_of_goods, after):
            yield Written(start, end, Count(amount, of="goods"))
        elif amount < _MOST_COUNTED and (
            re.match(words.after_a_count, after) or re.search(f"(?:{words.before_a_count}|[x×]) ?$", before)
        ):
            yield Written(start, end, Count(amount))
    for (least, most, unit), found in keyed(words.short_periods, text):
        yield Written(*found.span(), Period(Decimal(least), Decimal(most), unit, is_vague=True))
    for found in re.finditer(words.free, text):
        yield Written(*found.span(), Money(Decimal(0)))
    for stock, found in keyed({Decimal(0): words.sold_out, None: words.in_stock}, text):
        yield Written(*found.span(), Count(stock, of="stock"))


def _periods(first: re.Match[str], least: Decimal, after: str, words: ValueWords) -> Iterator[Written]:
    any_unit = "|".join(words.units.values()) or NOTHING
    most, length = least, 0
    upto = re.match(rf"(?: ?(?:{any_unit}))? ?(?:[-~〜]|{words.to}) ?({_DIGITS}|{words.number})", after)
    if upto and _number(upto[1], words) > least and key_at(words.units, after[upto.end() :], "[ -]?"):
        most, length = _number(upto[1], words), upto.end()
    unit = key_at(words.units, after[length:], "[ -]?")
    if unit and most < _MOST_COUNTED:  # 2026年 is a year, and not so many of them.
        is_business = re.search(f"(?:{words.business}) ?$", first.string[max(0, first.start() - 12) : first.start()])
        period = Period(least, most, "business_day" if is_business else unit[0])
        yield Written(first.start(), first.end() + length + unit[1], period)


def _number(written: str, words: ValueWords) -> Decimal:
    """1万2,000 and 十四 are sums of products."""
    if written in words.numbers:
        return Decimal(words.numbers[written])
    total = last = Decimal(0)
    for part in re.findall(r"[\d.]+|\S", written.replace(",", "")):
        number = Decimal(
            part if part.isascii() else _POWERS.get(part) or words.numbers.get(part) or unicodedata.numeric(part)
        )
        if part.isascii() or number < 10:
            last = number
        else:
            total, last = total + (last or 1) * number, Decimal(0)
    return total + last


def _names(text: str, words: ValueWords) -> Iterator[Written]:
    for name, found in keyed(_carriers(words), text):
        yield Written(*found.span(), Carrier(name))
    for found in re.finditer(_TRACKING_NUMBER, text):
        yield Written(*found.span(), TrackingNumber.of(found[0]))
    for found in re.finditer(words.site, text):
        yield Written(*found.span("name"), Place(found["name"], is_listed=False))


@cache
def _carriers(words: ValueWords) -> dict[str, str]:
    patterns = {}
    for name, known in CARRIERS.items():
        spellings = known.names.replace("^", r"(?<![a-z-])").replace("$", "")  # They are for a name that stands alone.
        patterns[name] = f"{spellings}|{words.carriers.get(name, NOTHING)}"
    return patterns
