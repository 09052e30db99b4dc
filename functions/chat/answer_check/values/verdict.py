"""Whether what is known bears a value out. It does if one of these is so:

1. The answer states no fact of the shop's with it, as when it asks whether Tuesday would suit.
2. A field or a text of the shop's has the value, in that role, for that order or product.
3. It is the shopper's own, and the answer repeats it without confirming it.
4. Code can work it out.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from functions.chat.answer_check.facts import Facts
from functions.chat.answer_check.known import Known
from functions.chat.answer_check.values import calendar
from functions.chat.answer_check.values.amounts import Sums, counts_in, differences
from functions.chat.answer_check.values.kinds import Carrier, Count, Day, Money, Period, Place, Time, TrackingNumber
from functions.chat.answer_check.values.known import KnownValue, KnownValues
from functions.chat.answer_check.values.stated import StatedValue, stated_in
from functions.chat.answer_check.values.subjects import Subjects
from functions.chat.answer_check.values.support import OF_GOODS, Support, has
from functions.shop.roles import Role

_A_RULE_COUNTS_FROM = (Role.ORDERED, Role.SHIPPED, Role.DELIVERED, Role.ATTEMPTED, Role.ASKED, Role.DUE, Role.SCANNED)
_ONLY_A_RULE_GIVES = frozenset([Role.RETURN, Role.REFUND, Role.PAYMENT, Role.WARRANTY, Role.REPLY])
_ROUGHLY = Decimal("0.03")  # "About ¥41,000" is true of ¥41,360.


@dataclass(frozen=True)
class WrongValue:
    stated: StatedValue
    rivals: Sequence[KnownValue]  # What is known in its place.
    is_a_wish: bool


def wrong_values(answer: str, facts: Facts, orders: Known) -> list[WrongValue]:
    known = KnownValues.of(facts)
    subjects = Subjects(known.owners, [names.order_id for names in orders.names])
    question = facts.shopper_said[0] if facts.shopper_said else ""
    stated, products_named = stated_in(answer, question, subjects, known.today)
    every = [readings[0] for readings in stated]
    wrong = []
    for readings in stated:
        supports = [Support(reading, known, subjects) for reading in readings]
        if not any(_is_borne_out(support, every, products_named) for support in supports):
            first = supports[0]
            wrong.append(WrongValue(first.stated, first.fields or first.texts, first.is_a_wish))
    return wrong


def _is_borne_out(support: Support, answer: Sequence[StatedValue], products_named: Collection[str]) -> bool:
    stated = support.stated
    if _states_nothing(support) or has(support.fields, stated.value):
        return True
    # What an order itself says outranks a rule that is written for all orders.
    is_settled = support.has_its_own_field and stated.is_asserted and _is_of_one_order(support)
    if (not is_settled and has(support.texts, stated.value)) or _is_only_repeated(support):
        return True
    match stated.value:
        case Money() as money:
            return _is_rounded(money, support) or Sums(money, support, answer, products_named).have_it()
        case Day() as day if stated.is_in_time and stated.roles <= {Role.DUE} and _comes_by(day, support):
            return True
        case Day() as day:
            return not support.has_its_own_field and not day.dates.isdisjoint(_days_by_a_rule(support))
        case Period() as period:
            return _is_a_distance(period, support)
        case Count() as count:
            return count.number in _counts(support)
    return False


def _is_of_one_order(support: Support) -> bool:
    if isinstance(support.stated.value, Day | Time) and support.roles & {Role.DUE, Role.REQUESTED}:
        return True
    return bool(support.stated.in_sentence.orders)


def _states_nothing(support: Support) -> bool:
    stated, today = support.stated, support.known.today
    match stated.value:
        case Day() as day if calendar.is_possible(day, today):
            is_now = (
                today in day.dates and not support.has_its_own_field and stated.roles <= {Role.LATEST, Role.ORDERED}
            )
            is_only_the_calendar = (day.is_relative or today in day.dates) and stated.roles <= {
                Role.CHOICE,
                Role.LATEST,
            }
            is_supposed = stated.is_conditional and (day.is_relative or day.is_weekday) and Role.DUE not in stated.roles
            is_supposed |= stated.is_conditional and Role.DUE in stated.roles and not support.has_its_own_field
            return stated.is_asked or stated.is_denied or is_now or is_only_the_calendar or is_supposed
        case Time() as time:
            return stated.is_asked or (time.is_vague and not (stated.roles and stated.is_asserted))
        case Period() as period:
            return period.is_vague
        case Money(amount=0):
            return Role.FEE not in stated.roles or not stated.is_asserted
        case Count(of="stock"):
            return not stated.is_asserted
        case Count() as count if Role.STOCK not in stated.roles or Role.QUANTITY in stated.roles:
            is_of_goods = count.of == "goods" or stated.in_phrase.products or stated.roles
            is_known = support.with_role(Role.QUANTITY, *stated.roles)
            return count.number == 1 or not (is_of_goods and is_known) or stated.is_asked or stated.is_conditional
        case TrackingNumber() as number:  # Any other long number is the check of identifiers' to judge.
            return not stated.roles and not has(support.known.fields, number)
        case Carrier():
            return stated.is_asked or stated.is_denied
        case Place(is_listed=False) as place:  # It may be how another language spells a known one.
            known = [each.value for each in support.known.fields if isinstance(each.value, Place)]
            return not known or any(each.name.isascii() != place.name.isascii() for each in known if not each.is_listed)
    return False


def _is_only_repeated(support: Support) -> bool:
    stated = support.stated
    if not support.is_a_wish:
        return False
    if stated.is_agreed and not (stated.is_denied or stated.is_asked or stated.is_wished or stated.is_a_bound):
        return isinstance(stated.value, Place | Count) and not support.has_its_own_field
    # "If it is within 60 days, you can return it" states a rule.
    is_a_rule = isinstance(stated.value, Period) and stated.roles
    if not replace(stated, is_conditional=stated.is_conditional and not is_a_rule).is_asserted:
        return True
    match stated.value:
        case Day() as day if stated.is_a_bound and Role.DUE in stated.roles:
            return _comes_by(day, support)
        case Count(number=Decimal() as wanted):  # "We have the 5 that you need."
            return Role.STOCK not in stated.roles or any(stock >= wanted for stock in counts_in(support.fields))
        case Place():
            return not support.has_its_own_field
    is_theirs_to_say = stated.roles <= {Role.REQUESTED, Role.CHOICE} and support.roles != OF_GOODS
    return is_theirs_to_say and not support.has_its_own_field


def _comes_by(day: Day, support: Support) -> bool:
    expected = [
        _date_of(each)
        for each in support.with_role(Role.DUE, Role.REQUESTED)
        if each.field_name and isinstance(each.value, Day) and not each.value.is_weekday
    ]
    return min(expected or _days_by_a_rule(support), default=date.max) <= calendar.next_of(day, support.known.today)


def _is_rounded(money: Money, support: Support) -> bool:
    known = [
        each.value for each in support.fields if isinstance(each.value, Money) and money.has_currency_of(each.value)
    ]
    return support.stated.is_rough and any(abs(each.amount - money.amount) <= each.amount * _ROUGHLY for each in known)


def _days_by_a_rule(support: Support) -> set[date]:
    """Where a period of the shop's ends, counted from today or from what has happened to the order."""
    starts = {support.known.today, *map(_date_of, support.with_role(*_A_RULE_COUNTS_FROM))} - {date.max}
    periods = [(each.value, each.roles) for each in support.known.in_texts if isinstance(each.value, Period)]
    if Role.DUE in support.roles and not support.with_role(Role.SHIPPED):  # It must first be sent.
        starts |= {
            day
            for period, roles in periods
            if Role.SHIPPED in roles
            for day in calendar.ends_of(period, support.known.today)
        }
    return {
        day
        for period, roles in periods
        if roles & support.roles
        for start in starts
        for day in calendar.ends_of(period, start)
    }


def _is_a_distance(period: Period, support: Support) -> bool:
    """Between today and a known day, or between two of those: "in 2 days", or "it took 4 days"."""
    if period.least != period.most or period.unit in ("hour", "business_day"):
        return False
    known = support.known
    days = support.about_the_subject(
        each for each in [*known.fields, *known.in_texts, *known.wishes] if isinstance(each.value, Day)
    )
    days = [each for each in days if isinstance(each.value, Day) and len(each.value.dates) <= 2]
    ends = [each for each in days if not support.roles or not each.roles or support.roles & each.roles]
    if support.stated.roles and support.stated.roles <= _ONLY_A_RULE_GIVES:  # "Within 14 days of delivery."
        starts = support.with_role(Role.DELIVERED if Role.RETURN in support.roles else Role.ORDERED)
    else:
        starts = [each for each in days if each.field_name]
    distances = {_date_of(end) - known.today for end in ends}
    # An estimate is no journey yet: "it will come within 3 days" is counted from today.
    distances |= {_date_of(end) - _date_of(start) for end in ends for start in starts if Role.DUE not in end.roles}
    leeway = period.days[0] // 5 if support.stated.is_rough or period.unit != "day" else 0
    return any(abs(abs(distance.days) - period.days[0]) <= leeway for distance in distances)


def _counts(support: Support) -> set[Decimal]:
    """What is left of a quantity, all the units together, and how many orders, parcels or products there are."""
    fields = support.fields
    counts = counts_in(fields)
    each_once = {(each.owner, each.field_name): each for each in fields}.values()
    names = {each.field_name for each in fields}
    totals = {
        sum((count for each in each_once if each.field_name == name for count in counts_in([each])), Decimal(0))
        for name in names
    }
    if Role.STOCK in support.stated.roles and Role.QUANTITY not in support.stated.roles:
        return totals
    if not support.stated.in_phrase.products:
        totals |= {Decimal(len(set(filter(None, kind)))) for kind in zip(*support.known.owners, strict=True)}
    return totals | differences(counts | counts_in(support.known.wishes))


def _date_of(known: KnownValue) -> date:
    return max(known.value.dates, default=date.max) if isinstance(known.value, Day) else date.max
