"""The days and periods that follow from those that are known."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations

from functions.chat.answer_check.values import calendar
from functions.chat.answer_check.values.kinds import Day, Period, Time
from functions.chat.answer_check.values.records import KnownValue
from functions.chat.answer_check.values.stated import StatedValue
from functions.chat.answer_check.values.support import Support, has, meant_by
from functions.shop.roles import Role

_A_RULE_COUNTS_FROM = (Role.ORDERED, Role.SHIPPED, Role.DELIVERED, Role.ATTEMPTED, Role.ASKED, Role.DUE, Role.SCANNED)
_ONLY_A_RULE_GIVES = frozenset([Role.RETURN, Role.REFUND, Role.PAYMENT, Role.WARRANTY, Role.REPLY])


def is_worked_out(day: Day, support: Support) -> bool:
    stated, known = support.stated, support.known
    if stated.is_in_time and stated.roles <= {Role.DUE} and comes_by(day, support):
        return True
    if not (stated.roles or stated.in_sentence) and not day.dates.isdisjoint(calendar.next_business_days(known.today)):
        return True  # "You can call on Monday."
    # An answer that counts from a rule says so. One that does not has more likely taken another order's day.
    cites_a_rule = any(isinstance(each.value, Period | Time) or each.is_conditional for each in stated.with_the_rest)
    is_to_ship = stated.roles == {Role.SHIPPED} and calendar.is_coming(day, known.today)  # The rest of an order.
    has_its_day = support.has_its_own_field and not is_to_ship
    if not has_its_day and calendar.is_coming(day, known.today) and has(support.texts, replace(day, is_weekday=True)):
        return True  # The shop ships on Fridays, and this is the next.
    if stated.roles & {Role.DUE, Role.SHIPPED}:
        is_of_an_order = stated.subject.orders or has_its_day
        if (is_of_an_order and not cites_a_rule) or (has_its_day and stated.subject.orders):
            return False
    elif support.has_its_own_field:
        if stated.roles <= _ONLY_A_RULE_GIVES:
            return False  # The order says when, so no rule is needed.
    elif not support.elsewhere and not day.dates.isdisjoint(_deadlines(support)):
        return True
    return not day.dates.isdisjoint(_by_a_rule(support))


def _deadlines(support: Support) -> set[date]:
    """Such as ten days before the next delivery. The rule may be in a role that the check has no word for."""
    stated, known = support.stated, support.known
    is_counted = stated.is_a_bound or stated.is_rough or stated.ends_a_range
    given: list[KnownValue | StatedValue] = [*support.given, *(known.in_texts if is_counted else [])]
    lengths = {days for each in given if isinstance(each.value, Period) for days in each.value.days}
    starts = dates_of(support.given)
    starts |= dates_of([*known.in_texts, *known.proposed, *support.with_role(Role.REQUESTED, *_A_RULE_COUNTS_FROM)])
    return {start + timedelta(days=sign * min(days, 3660)) for start in starts for days in lengths for sign in (-1, 1)}


def comes_by(day: Day, support: Support) -> bool:
    expected = dates_of(support.with_role(Role.DUE, Role.REQUESTED)) or _by_a_rule(support)
    return min(expected, default=date.max) <= calendar.next_of(day, support.known.today)


def is_a_distance(period: Period, support: Support) -> bool:
    """Between today and a known day, or between two of those: "in 2 days", or "it took 4 days"."""
    stated, known = support.stated, support.known
    if period.least != period.most or period.unit in ("hour", "business_day"):
        return False
    rules = [each.value.days[1] for each in support.texts if isinstance(each.value, Period)]
    if stated.is_rough and period.unit != "day" and any(abs(days - period.days[0]) <= days / 7 for days in rules):
        return True  # "Just over a week" is true of 8 days.
    days = support.about_the_subject([*known.fields, *known.in_texts, *known.wishes])
    ends = [each for each in days if not support.roles or support.roles & each.roles]
    pairs = [(end, known.today) for end in dates_of(ends)]
    if not stated.roles and not stated.is_a_comparison:
        starts = []
    elif stated.roles and stated.roles <= _ONLY_A_RULE_GIVES:  # "Within 14 days of delivery."
        starts = support.with_role(Role.DELIVERED if Role.RETURN in support.roles else Role.ORDERED)
    else:
        starts = support.about_the_subject(known.fields)
    # An estimate is no journey yet: "it will come within 3 days" is counted from today.
    journeys = dates_of(each for each in ends if Role.DUE not in each.roles)
    pairs += [(end, start) for end in journeys for start in dates_of(starts)]
    if stated.is_a_comparison:
        compared = {known.today, *dates_of([*support.given, *known.wishes, *known.in_texts, *starts])}
        pairs += [(end, start) for end in compared for start in compared]
    if stated.roles <= {Role.HOLDING} and not support.elsewhere:  # From the 29th to the 4th is seven days of holiday.
        given = sorted(dates_of([*support.given, *known.in_texts]) | {known.today})
        pairs += [(end + timedelta(days=1), start) for start, end in combinations(given, 2) if (end - start).days < 15]
    leeway = period.days[0] // 5 if stated.is_rough or (period.unit != "day" and stated.roles) else 0
    return any(abs(abs((end - start).days) - period.days[0]) <= leeway for end, start in pairs)


def _by_a_rule(support: Support) -> set[date]:
    """Where a period of the shop's ends, counted from today or from what has happened to the order."""
    today, roles = support.known.today, meant_by(support.stated.roles_nearby.in_sentence)
    restocks = [each for each in (*support.known.fields, *support.known.in_texts) if Role.RESTOCK in each.roles]
    shipping = [each for each in support.given if Role.SHIPPED in each.roles]
    starts = {today, *dates_of([*support.with_role(*_A_RULE_COUNTS_FROM), *restocks, *shipping])}
    rules = support.for_its_place([each for each in support.known.in_texts if isinstance(each.value, Period)])
    periods = [(each.value, each.roles) for each in rules if isinstance(each.value, Period)]
    if Role.DUE in roles and not (support.stated.subject.orders and support.with_role(Role.SHIPPED)):
        # It must first be sent.
        starts |= {day for period, own in periods if Role.SHIPPED in own for day in calendar.ends_of(period, today)}
    fitting = {period for period, own in periods if own & roles}
    return {day for period in fitting for start in starts for day in calendar.ends_of(period, start)}


def dates_of(values: Iterable[KnownValue | StatedValue]) -> set[date]:
    """Of those that are one day, and not every Monday."""
    days = (each.value for each in values if isinstance(each.value, Day))
    return {each for day in days if len(day.dates) <= 3 for each in day.dates}
