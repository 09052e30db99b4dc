"""The days and periods that follow from those that are known."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from functions.chat.answer_check.values import calendar
from functions.chat.answer_check.values.kinds import Day, Period, Time
from functions.chat.answer_check.values.records import KnownValue
from functions.chat.answer_check.values.stated import StatedValue
from functions.chat.answer_check.values.support import Support, meant_by
from functions.shop.roles import Role

_A_RULE_COUNTS_FROM = (Role.ORDERED, Role.SHIPPED, Role.DELIVERED, Role.ATTEMPTED, Role.ASKED, Role.DUE, Role.SCANNED)
_ONLY_A_RULE_GIVES = frozenset([Role.RETURN, Role.REFUND, Role.PAYMENT, Role.WARRANTY, Role.REPLY])


def is_worked_out(day: Day, support: Support, answer: Sequence[StatedValue]) -> bool:
    stated, known = support.stated, support.known
    if stated.is_in_time and stated.roles <= {Role.DUE} and comes_by(day, support):
        return True
    if not stated.roles and not day.dates.isdisjoint(calendar.next_business_days(known.today)):
        return True  # "You can call on Monday."
    # An answer that counts from a rule says so. One that does not has more likely taken another order's day.
    cites_a_rule = any(isinstance(each.value, Period | Time) or each.is_conditional for each in answer)
    if stated.roles & {Role.DUE, Role.SHIPPED}:
        is_of_an_order = stated.subject.orders or support.has_its_own_field
        if (is_of_an_order and not cites_a_rule) or (support.has_its_own_field and stated.subject.orders):
            return False
    elif support.has_its_own_field:
        if stated.roles <= _ONLY_A_RULE_GIVES:
            return False  # The order says when, so no rule is needed.
    elif not support.elsewhere and not day.dates.isdisjoint(_deadlines(support, answer)):
        return True
    return not day.dates.isdisjoint(_by_a_rule(support))


def _deadlines(support: Support, answer: Sequence[StatedValue]) -> set[date]:
    """Such as ten days before the next delivery. The rule may be in a role that the check has no word for."""
    given: list[KnownValue | StatedValue] = [*answer, *(support.known.in_texts if support.stated.is_a_bound else [])]
    lengths = {each.value.days[1] for each in given if isinstance(each.value, Period)}
    starts = _dates_of(each for each in answer if each.found != support.stated.found)
    starts |= _dates_of(support.with_role(Role.DUE, Role.REQUESTED, Role.SHIPPED, Role.DELIVERED))
    starts |= _dates_of(support.known.in_texts)
    return {start + timedelta(days=sign * min(days, 3660)) for start in starts for days in lengths for sign in (-1, 1)}


def comes_by(day: Day, support: Support) -> bool:
    expected = _dates_of(support.with_role(Role.DUE, Role.REQUESTED)) or _by_a_rule(support)
    return min(expected, default=date.max) <= calendar.next_of(day, support.known.today)


def is_a_distance(period: Period, support: Support, answer: Sequence[StatedValue]) -> bool:
    """Between today and a known day, or between two of those: "in 2 days", or "it took 4 days"."""
    stated, known = support.stated, support.known
    if period.least != period.most or period.unit in ("hour", "business_day"):
        return False
    days = support.about_the_subject([*known.fields, *known.in_texts, *known.wishes])
    ends = [each for each in days if not support.roles or support.roles & each.roles]
    pairs = [(end, known.today) for end in _dates_of(ends)]
    if not stated.roles and not stated.is_a_comparison:
        starts = []
    elif stated.roles and stated.roles <= _ONLY_A_RULE_GIVES:  # "Within 14 days of delivery."
        starts = support.with_role(Role.DELIVERED if Role.RETURN in support.roles else Role.ORDERED)
    else:
        starts = support.about_the_subject(known.fields)
    # An estimate is no journey yet: "it will come within 3 days" is counted from today.
    journeys = _dates_of(each for each in ends if Role.DUE not in each.roles)
    pairs += [(end, start) for end in journeys for start in _dates_of(starts)]
    if stated.is_a_comparison:
        compared = {known.today, *_dates_of([*answer, *known.wishes, *starts])}
        pairs += [(end, start) for end in compared for start in compared]
    leeway = period.days[0] // 5 if stated.is_rough or period.unit != "day" else 0
    return any(abs(abs((end - start).days) - period.days[0]) <= leeway for end, start in pairs)


def _by_a_rule(support: Support) -> set[date]:
    """Where a period of the shop's ends, counted from today or from what has happened to the order."""
    today, roles = support.known.today, meant_by(support.stated.roles_nearby.in_sentence)
    starts = {today, *_dates_of(support.with_role(*_A_RULE_COUNTS_FROM))}
    rules = support.for_its_place([each for each in support.known.in_texts if isinstance(each.value, Period)])
    periods = [(each.value, each.roles) for each in rules if isinstance(each.value, Period)]
    if Role.DUE in roles and not (support.stated.subject.orders and support.with_role(Role.SHIPPED)):
        # It must first be sent.
        starts |= {day for period, own in periods if Role.SHIPPED in own for day in calendar.ends_of(period, today)}
    fitting = {period for period, own in periods if own & roles}
    return {day for period in fitting for start in starts for day in calendar.ends_of(period, start)}


def _dates_of(values: Iterable[KnownValue | StatedValue]) -> set[date]:
    """Of those that are one day, and not every Monday."""
    days = (each.value for each in values if isinstance(each.value, Day))
    return {each for day in days if len(day.dates) <= 3 for each in day.dates}
