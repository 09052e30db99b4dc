"""The kinds of value that are checked, and when one that an answer gives is the same as one that is known."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Literal

HALF_DAY = 12 * 60
_DAYS_IN = {"hour": Decimal(1) / 24, "day": Decimal(1), "week": Decimal(7), "month": Decimal(30), "year": Decimal(365)}


@dataclass(frozen=True)
class Day:
    """Every date that the words could mean. "Sunday the 4th" has none if the 4th is a Monday."""

    dates: frozenset[date]
    is_weekday: bool = False  # Nothing but a weekday was given.
    is_relative: bool = False  # As "tomorrow" is.

    def is_same(self, known: "Day") -> bool:
        # "Closed on Sundays" says nothing of any one date.
        return bool(self.dates & known.dates) and (self.is_weekday or not known.is_weekday)


@dataclass(frozen=True)
class Time:
    """A moment or a slot, in minutes from midnight."""

    start: int
    end: int | None = None
    day: Day | None = None
    is_12_hour: bool = False  # It could be am or pm.
    is_vague: bool = False  # As "the morning" is.

    def is_same(self, known: "Time") -> bool:
        if self.day and known.day and not known.day.is_weekday and not self.day.dates & known.day.dates:
            return False
        shifts = [0, HALF_DAY] if self.is_12_hour else [0]
        if known.is_12_hour:
            shifts.append(-HALF_DAY)
        return any(self._is_same_hours(known, shift) for shift in shifts)

    def _is_same_hours(self, known: "Time", shift: int) -> bool:
        start, end = self.start + shift, self.end and self.end + shift
        if self.is_vague and end:
            return start <= known.start < end or (not known.is_vague and known.start < start < (known.end or 0))
        if known.is_vague and known.end:
            return known.start <= start and (end or start) == known.end
        if end:
            return (start, end) == (known.start, known.end)
        if known.end or known.day is None or known.day.is_weekday:
            return start in (known.start, known.end)
        late = known.start - start
        # "Around 3 pm" is true of 14:48 and of 15:42, and "15:40" of 15:42.
        return (
            late == 0
            or (start % 60 == 0 and -30 <= late < 60)
            or (start % 5 == 0 and abs(late) <= (3 if start % 10 else 5))
        )


@dataclass(frozen=True)
class Period:
    least: Decimal
    most: Decimal
    unit: str  # A key of _DAYS_IN, or "business_day".
    is_vague: bool = False  # As "the next day" is, which also tells a story.

    @property
    def days(self) -> tuple[int, int]:
        """Business days are counted as they are."""
        length = _DAYS_IN.get(self.unit, 1)
        return round(self.least * length), round(self.most * length)

    def is_same(self, known: "Period") -> bool:
        """One number is true of a range if it is either end: "up to 3 days" of "1 to 3 days"."""
        if self.unit == known.unit:
            ours, theirs = (self.least, self.most), (known.least, known.most)
        elif {self.unit, known.unit} == {"month", "year"}:
            ours, theirs = self._months, known._months
        elif "business_day" in (self.unit, known.unit) or not (self.days[1] and known.days[1]):
            return False
        else:
            ours, theirs = (
                (Decimal(self.days[0]), Decimal(self.days[1])),
                (Decimal(known.days[0]), Decimal(known.days[1])),
            )
        return ours == theirs or (self.least == self.most and ours[0] in theirs)

    @property
    def _months(self) -> tuple[Decimal, Decimal]:
        length = 12 if self.unit == "year" else 1
        return self.least * length, self.most * length


@dataclass(frozen=True)
class Money:
    amount: Decimal
    currencies: frozenset[str] = frozenset()  # All that its sign could mean. With none, it could be any.

    def is_same(self, known: "Money") -> bool:
        return self.amount == known.amount and self.has_currency_of(known)

    def has_currency_of(self, known: "Money") -> bool:
        return not (self.currencies and known.currencies) or bool(self.currencies & known.currencies)


@dataclass(frozen=True)
class Count:
    number: Decimal | None  # None for "some", as in "it is in stock".
    of: Literal["stock", "goods", "anything"] = "anything"  # By its own words. 3枚 counts goods, and "3" anything.

    def is_same(self, known: "Count") -> bool:
        return known.number != 0 if self.number is None else self.number == known.number


@dataclass(frozen=True)
class Percentage:
    number: Decimal

    def is_same(self, known: "Percentage") -> bool:
        return self == known


@dataclass(frozen=True)
class Place:
    name: str  # As places.txt has it in Latin letters, or else as it was written.
    within: tuple[str, ...] = ()
    is_listed: bool = True

    def is_same(self, known: "Place") -> bool:
        if self.is_listed:
            return self.name == known.name or self.name in known.within
        # Where no space parts the words, only the end of a name is sure: 現在千里営業所.
        return not known.is_listed and (self.name if self.name.isascii() else self.name[-2:]) in known.name


@dataclass(frozen=True)
class Carrier:
    name: str

    def is_same(self, known: "Carrier") -> bool:
        return known.name.startswith(self.name)  # DHL has divisions.


@dataclass(frozen=True)
class TrackingNumber:
    number: str

    @classmethod
    def of(cls, written: str) -> "TrackingNumber":
        return cls(written.replace("-", "").upper())

    def is_same(self, known: "TrackingNumber") -> bool:
        return self == known


Value = Day | Time | Period | Money | Count | Percentage | Place | Carrier | TrackingNumber


def is_same(said: Value, known: Value) -> bool:
    return type(said) is type(known) and said.is_same(known)  # type: ignore[arg-type]
