"""Whether what is known bears a value out. It does if one of these is so:

1. The answer states no fact of the shop's with it, as when it asks whether Tuesday would suit.
2. A field or a text of the shop's has the value, in that role, for that order or product.
3. It is the shopper's own, and the answer repeats it without confirming it.
4. Code can work it out.
5. It is known as something else, and nothing shows that the answer does not mean that.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from functions.chat.answer_check.facts import Facts
from functions.chat.answer_check.values import calendar, days
from functions.chat.answer_check.values.amounts import Sums, counts_in, differences
from functions.chat.answer_check.values.kinds import (
    Carrier,
    Count,
    Day,
    Money,
    Percentage,
    Period,
    Place,
    Time,
    TrackingNumber,
)
from functions.chat.answer_check.values.known import KnownValues
from functions.chat.answer_check.values.records import KnownValue
from functions.chat.answer_check.values.stated import Answer, StatedValue
from functions.chat.answer_check.values.subjects import Subjects
from functions.chat.answer_check.values.support import OF_GOODS, Support, has
from functions.shop.roles import Role

MOST_WRONG = 4  # A hint has room for no more.

_IN_THE_PAST = {Role.ATTEMPTED, Role.LATEST, Role.SCANNED}  # "It could not be delivered at 14:25" denies no time.
_EVENTS = {Role.DUE, Role.SHIPPED, Role.RETURN, Role.RESTOCK}


@dataclass(frozen=True)
class WrongValue:
    stated: StatedValue
    rivals: Sequence[KnownValue]  # What is known in its place.
    is_a_wish: bool


def wrong_values(text: str, facts: Facts, orders_named: Sequence[str]) -> list[WrongValue]:
    known = KnownValues.of(facts)
    subjects = Subjects(known.owners, orders_named)
    answer = Answer(text, facts.shopper_said[0] if facts.shopper_said else "", subjects, known.today)
    wrong: list[WrongValue] = []
    for readings in answer.values:
        supports = [Support(reading, known) for reading in readings]
        if len(wrong) < MOST_WRONG and not any(_is_borne_out(support, answer) for support in supports):
            first = supports[0]
            wrong.append(WrongValue(first.stated, first.fields or first.texts, first.is_among(known.wishes)))
    return wrong


def _is_borne_out(support: Support, answer: Answer) -> bool:
    stated = support.stated
    if _promises_a_day_gone_by(support) or _misstates_the_proposal(support):
        return False
    if has(support.fields, stated.value) or _states_nothing(support):
        return True
    if has(support.texts, stated.value) and not _is_settled(support):
        return True
    could_be_meant = any(map(support.could_mean, support.elsewhere))
    return could_be_meant or _is_only_repeated(support) or _is_worked_out(support, answer)


def _promises_a_day_gone_by(support: Support) -> bool:
    stated, text = support.stated, support.stated.answer.text
    if not isinstance(stated.value, Day) or Role.DUE not in stated.roles or not stated.is_asserted:
        return False
    estimates = [each.value for each in support.fields if each.roles == {Role.DUE} and has([each], stated.value)]
    is_gone = any(
        isinstance(day, Day) and not day.is_weekday and max(day.dates) < support.known.today for day in estimates
    )
    return is_gone and not text.has("past", 0, len(text.lower))


def _misstates_the_proposal(support: Support) -> bool:
    """The one day or slot that an answer gives for a request must be the new one, and not what the order has now."""
    stated, proposed = support.stated, support.known.proposed
    if not isinstance(stated.value, Day | Time) or not stated.roles & {Role.REQUESTED, Role.DUE}:
        return False
    is_the_request = stated.is_the_only_one and stated.is_wished and not (stated.is_denied or stated.is_asked)
    return (
        is_the_request
        and any(type(each.value) is type(stated.value) for each in proposed)
        and not support.is_among(proposed)
    )


def _is_settled(support: Support) -> bool:
    """What an order itself says outranks a text that is written for all orders."""
    stated = support.stated
    if isinstance(stated.value, Carrier):
        return bool(stated.in_sentence and support.fields)
    is_its_day = isinstance(stated.value, Day) and Role.DUE in stated.roles and stated.subject.orders
    is_known = support.has_its_own_field and not any(each.owner.order for each in support.texts)
    return bool(is_known and stated.is_asserted and (stated.in_phrase.orders or is_its_day))


def _states_nothing(support: Support) -> bool:
    stated = support.stated
    match stated.value:
        case Day() as day:
            return calendar.is_possible(day, support.known.today) and _is_only_the_calendar(day, support)
        case Time() as time:
            is_idle = time.is_vague and not (stated.roles - {Role.CHOICE} and stated.is_asserted)
            return is_idle or stated.is_asked or (stated.is_denied and not stated.roles & _IN_THE_PAST)
        case Period() as period:
            return period.is_vague
        case Money(amount=0):
            return Role.FEE not in stated.roles or not stated.is_asserted
        case Count() as count:
            return _counts_nothing(count, support)
        case TrackingNumber() as number:  # Any other long number is for the check of identifiers to judge.
            return not stated.roles and not has(support.known.fields, number)
        case Carrier():
            return stated.is_asked or (stated.is_denied and not support.fields)
        case Place(is_listed=False) as place:  # It may be how another language spells a known one.
            known = [each.value for each in support.known.fields if isinstance(each.value, Place)]
            as_written = [each.name for each in known if not each.is_listed]
            return not as_written or any(name.isascii() != place.name.isascii() for name in as_written)
    return False


def _is_only_the_calendar(day: Day, support: Support) -> bool:
    stated, today = support.stated, support.known.today
    if stated.is_asked:
        return True
    if stated.is_denied and not stated.roles & _IN_THE_PAST and calendar.is_ahead(day, today):
        return True
    # Today is mostly the time of speaking, and is checked only as the day of an event.
    of_its_order = {Role.ORDERED} if stated.in_sentence.orders else set()
    is_of_an_event = (support.has_its_own_field or stated.roles & _EVENTS) and stated.roles - (
        {Role.LATEST, Role.ORDERED} - of_its_order
    )
    if today in day.dates and not is_of_an_event:
        return True
    if day.is_relative and stated.roles <= {Role.CHOICE, Role.ASKED} and not support.has_its_own_field:
        return True
    return stated.is_conditional and (day.is_relative or day.is_weekday) and not support.has_its_own_field


def _counts_nothing(count: Count, support: Support) -> bool:
    stated = support.stated
    if count.of == "stock":
        return stated.is_asked or stated.is_conditional or stated.is_denied
    if stated.roles == {Role.STOCK}:
        return False
    if not support.with_role(Role.QUANTITY, *stated.roles) or stated.is_asked or stated.is_wished:
        return True
    if stated.roles:
        return False
    is_of_goods = stated.in_phrase.products or (count.of == "goods" and not support.with_role(Role.STOCK))
    return not is_of_goods or stated.is_conditional or count.number == 1


def _is_only_repeated(support: Support) -> bool:
    stated, known = support.stated, support.known
    is_proposed = support.is_among(known.proposed)
    if not (is_proposed or support.is_among(known.wishes)):
        return False
    if stated.is_asked or stated.is_denied or stated.is_wished:
        return True
    if is_proposed and stated.roles <= {Role.REQUESTED, Role.CHOICE, Role.DESTINATION, Role.LATEST}:
        return True
    match stated.value:
        case Day() if stated.roles == {Role.CHOICE}:
            return not stated.is_agreed
        case Day() as day if stated.is_a_bound and stated.roles <= {Role.DUE}:
            return not stated.roles or days.comes_by(day, support)
        case Count(number=Decimal() as wanted):  # "We have the 5 that you need."
            return Role.STOCK not in stated.roles or any(stock >= wanted for stock in counts_in(support.fields))
        case Place():
            return not support.has_its_own_field or stated.is_conditional or not stated.in_sentence
        case Period() if stated.roles:  # "If it is within 60 days, you can return it" states a rule.
            return False
    is_given_as_a_fact = (
        stated.roles or support.roles == OF_GOODS or (stated.in_phrase.orders and not stated.in_phrase.products)
    )
    return not stated.is_agreed and (stated.is_conditional or not is_given_as_a_fact)


def _is_worked_out(support: Support, answer: Answer) -> bool:
    match support.stated.value:
        case Money() as money:
            return Sums(money, support, answer).have_it()
        case Percentage() as percentage:
            return Sums(Money(Decimal(0)), support, answer).have_share(percentage.number)
        case Day() as day:
            return days.is_worked_out(day, support, answer.first_readings)
        case Time(end=int() as end) as hours if not support.stated.roles:  # A lunch break, from two spans of opening.
            return has(support.texts, Time(hours.start)) and has(support.texts, Time(end))
        case Period() as period:
            return days.is_a_distance(period, support, answer.first_readings)
        case Count() as count:
            return count.number in _counts(support)
    return False


def _counts(support: Support) -> set[Decimal]:
    """What is left of a quantity, all the units together, and how many orders, parcels or products there are."""
    totals: dict[str, Decimal] = {}
    for each in {(each.owner, each.field_name): each for each in support.fields}.values():
        totals[each.field_name] = totals.get(each.field_name, Decimal(0)) + sum(counts_in([each]))
    counts = set(totals.values())
    if Role.STOCK in support.stated.roles and not support.with_role(Role.QUANTITY):
        return counts
    if not support.stated.in_phrase.products:
        counts |= {Decimal(len(set(filter(None, kind)))) for kind in zip(*support.known.owners, strict=True)}
    quantities = [each for each in support.fields if Role.STOCK not in each.roles]
    return counts | differences(counts_in([*quantities, *support.known.wishes]))
