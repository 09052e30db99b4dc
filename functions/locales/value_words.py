"""How a language writes dates, times, periods and amounts, and the words that say what such a value is."""

from collections.abc import Mapping
from dataclasses import dataclass, field

NOTHING = "(?!)"


@dataclass(frozen=True, kw_only=True, eq=False)
class ValueWords:
    """Each text is a regular expression, in lower case. Digits, signs and ISO dates are read in every language."""

    letters: str  # A text in which this is found is read with these words.

    number: str = NOTHING  # One in words.
    numbers: Mapping[str, int] = field(default_factory=dict)  # Those whose value Unicode does not give.
    to: str = NOTHING  # Between the ends of a range.

    dates: tuple[str, ...] = ()  # Each has the group `day`, and perhaps `year`, `month` and `last_day`.
    months: tuple[str, ...] = ()  # How their names begin, from January.
    weekdays: tuple[str, ...] = ()  # From Monday.
    relative_days: Mapping[int, str] = field(default_factory=dict)  # By the number of days from today.
    relative_weeks: Mapping[int, str] = field(default_factory=dict)
    same_day: str = NOTHING  # Between two ways to name one day, or a day and its time.

    hour: str = NOTHING  # After the number of an hour,
    minute: str = NOTHING  # and of a minute.
    half_past: str = NOTHING
    am: str = NOTHING
    pm: str = NOTHING
    parts_of_day: Mapping[str, str] = field(default_factory=dict)  # morning, noon, afternoon and evening.

    units: Mapping[str, str] = field(default_factory=dict)  # hour, business_day, day, week, month and year.
    short_periods: Mapping[tuple[int, int, str], str] = field(default_factory=dict)  # "The next day": (1, 1, "day")
    business: str = NOTHING  # Before a number of days, it makes them business days.
    currencies: Mapping[str, str] = field(default_factory=dict)  # By ISO code, or by several with spaces between.
    cents: str = NOTHING  # After the hundredths that follow a currency.
    free: str = NOTHING
    before_a_count: str = NOTHING
    after_a_count: str = NOTHING
    counter_of_goods: str = NOTHING  # After a count that can only be of goods.
    in_stock: str = NOTHING
    sold_out: str = NOTHING
    carriers: Mapping[str, str] = field(default_factory=dict)  # Names that shops' systems do not use.
    site: str = NOTHING  # A depot or a town that no list has. Its own name is the group `name`.
    no_value: str = NOTHING  # It only looks like one, as "good morning" does.

    # The words for each role, by its name in lower case, or by several with spaces between.
    # At each place the first that matches wins.
    # Those under `none` name no role, as "delivery" does not in "14 days after delivery".
    roles_of_time: Mapping[str, str] = field(default_factory=dict)
    roles_of_money: Mapping[str, str] = field(default_factory=dict)
    roles_of_place: Mapping[str, str] = field(default_factory=dict)
    stock: str = NOTHING
    remaining: str = NOTHING  # Of a stock, or of an order.
    defect: str = NOTHING  # Faulty goods have rules of their own.
    comparison: str = NOTHING  # After a period that lies between two days.
    past: str = NOTHING  # In the clause of an estimate that no longer holds.
    lateness: str = NOTHING  # In its sentence, or a later one.
    plan: str = NOTHING  # In the sentence of a day that is only a label's, or that a period is counted from.
    at_least: str = NOTHING
    about: str = NOTHING  # Beside a value that is rounded.
    tracking: str = NOTHING
    verb_comes_last: bool = False  # So the role of a date follows it.

    clause_break: str = NOTHING  # "But": what is denied or wished for ends here.
    phrase_break: str = NOTHING  # "And": what a role is said of ends here.
    topic: str = NOTHING  # A particle that marks what a phrase is about.
    same_subject: str = NOTHING  # How a sentence begins that goes on about the last order or product.
    question: str = NOTHING
    denial: str = NOTHING
    condition: str = NOTHING
    wish: str = NOTHING  # The clause reports what the shopper wants or has said.
    agreement: str = NOTHING  # "Yes."
    in_time: str = NOTHING  # It says only that something comes no later than the day.
    by: str = NOTHING  # The same, but only of a day that the shopper has named.
