"""Whether what is known bears a value out. It does if one of these is so:

1. A field or a text of the shop's has the value, in that role, for that order or product (`support`).
2. The answer states no fact with it, or repeats the shopper's own without confirming it (`assertion`).
3. It is known as something else, and nothing shows that the answer does not mean that (`doubt`).
4. Code can work it out (`amounts`, `days`).

An order was placed on 28 December, shipped on the 30th, and is due on Sunday. "It shipped on the 28th" fails, since
the order has a day of shipping and that is another. "It will come in time for Monday" passes by rule 4.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from functions.chat.answer_check.facts import Facts
from functions.chat.answer_check.values import days
from functions.chat.answer_check.values.amounts import Sums, counts_in, differences
from functions.chat.answer_check.values.answer import Answer
from functions.chat.answer_check.values.assertion import is_only_repeated, states_nothing
from functions.chat.answer_check.values.doubt import could_mean
from functions.chat.answer_check.values.kinds import (
    Carrier,
    Count,
    Day,
    Money,
    Percentage,
    Period,
    Time,
    TrackingNumber,
)
from functions.chat.answer_check.values.known import KnownValues
from functions.chat.answer_check.values.records import KnownValue
from functions.chat.answer_check.values.stated import StatedValue, stated_in
from functions.chat.answer_check.values.subjects import Subjects
from functions.chat.answer_check.values.support import Support, has
from functions.shop.roles import Role

MOST_WRONG = 4  # A hint has room for no more.


@dataclass(frozen=True)
class WrongValue:
    stated: StatedValue
    rivals: Sequence[KnownValue]  # What is known in its place.
    is_a_wish: bool
    has_gone_by: bool


def wrong_values(text: str, facts: Facts, orders_named: Sequence[str]) -> list[WrongValue]:
    known = KnownValues.of(facts)
    subjects = Subjects(known.owners, orders_named)
    answer = Answer(text, facts.shopper_said[0] if facts.shopper_said else "", subjects, known.today)
    wrong: list[WrongValue] = []
    for readings in stated_in(answer):
        supports = [Support(reading, known) for reading in readings]
        if not any(map(_is_borne_out, supports)):
            first = supports[0]
            rivals, is_a_wish = first.fields or first.texts, first.is_among(known.wishes)
            wrong.append(WrongValue(first.stated, rivals, is_a_wish, _promises_a_day_gone_by(first)))
        if len(wrong) == MOST_WRONG:
            break
    return wrong


def _is_borne_out(support: Support) -> bool:
    value = support.stated.value
    if _promises_a_day_gone_by(support) or _misstates_the_proposal(support) or _is_another_parcels(support):
        return False
    return (
        has(support.fields, value)
        or states_nothing(support)
        or (has(support.texts, value) and not _is_settled(support))
        or any(could_mean(support, known) for known in support.elsewhere)
        or is_only_repeated(support)
        or _is_worked_out(support)
    )


def _promises_a_day_gone_by(support: Support) -> bool:
    """An estimate that has passed may be given only as one that has."""
    stated = support.stated
    if not isinstance(stated.value, Day) or Role.DUE not in stated.roles or not stated.is_asserted:
        return False
    # What a label says stays true of the label.
    of_estimates = {Role.DUE} if stated.is_told_as_a_plan else {Role.DUE, Role.LABELLED}
    fields = (each for each in support.fields if Role.DUE in each.roles and each.roles <= of_estimates)
    estimates = days.dates_of(fields) & stated.value.dates
    return any(day < support.known.today for day in estimates) and not stated.is_told_as_past


def _misstates_the_proposal(support: Support) -> bool:
    """The one day or slot that an answer gives for a request must be the new one, and not what the order has now."""
    stated = support.stated
    if not isinstance(stated.value, Day | Time) or not stated.roles & {Role.REQUESTED, Role.DUE}:
        return False
    is_the_request = stated.is_the_only_one and stated.is_wished and not (stated.is_denied or stated.is_asked)
    return is_the_request and support.is_of_a_proposed_kind and not support.is_among(support.known.proposed)


def _is_another_parcels(support: Support) -> bool:
    """An answer that names no order still tells of one, if only that order has a day or a time that it gives."""
    stated, fields = support.stated, support.known.fields
    if not isinstance(stated.value, TrackingNumber) or stated.subject or not stated.is_the_only_one:
        return False
    moments = [each.value for each in stated.with_the_rest if isinstance(each.value, Day | Time)]
    holders = ({each.owner.order for each in fields if has([each], moment)} for moment in moments)
    told_of = {order for orders in holders if len(orders) == 1 for order in orders}
    own = {each.owner.order for each in support.elsewhere}
    return bool(told_of and own and stated.goes_on) and told_of.isdisjoint(own)


def _is_settled(support: Support) -> bool:
    """What an order itself says outranks a text that is written for all orders."""
    stated = support.stated
    if isinstance(stated.value, Carrier):
        return bool(stated.in_sentence and support.fields)
    is_its_day = isinstance(stated.value, Day) and Role.DUE in stated.roles and stated.subject.orders
    is_known = support.has_its_own_field and not any(each.owner.order for each in support.texts)
    return bool(is_known and stated.is_asserted and (stated.in_phrase.orders or is_its_day))


def _is_worked_out(support: Support) -> bool:
    match support.stated.value:
        case Money() as money:
            return Sums(money, support).have_it()
        case Percentage() as percentage:
            return Sums(Money(Decimal(0)), support).have_share(percentage.number)
        case Day() as day:
            return days.is_worked_out(day, support)
        case Time(end=int() as end) as hours if not support.stated.roles:  # A lunch break, from two spans of opening.
            return has(support.texts, Time(hours.start)) and has(support.texts, Time(end))
        case Period() as period:
            return days.is_a_distance(period, support)
        case Count(number=Decimal() as least) if support.stated.is_a_least:
            return any(count >= least for count in counts_in(support.fields))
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
        return counts if support.stated.is_a_total else set()
    if not support.stated.in_phrase.products:
        counts |= {Decimal(len(set(filter(None, kind)))) for kind in zip(*support.known.owners, strict=True)}
    quantities = [each for each in support.fields if Role.STOCK not in each.roles]
    return counts | differences(counts_in([*quantities, *support.known.wishes]))
