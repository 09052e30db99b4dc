"""When an answer gives a value without saying that it is a fact of the shop's."""

from decimal import Decimal

from functions.chat.answer_check.values import calendar, days
from functions.chat.answer_check.values.amounts import counts_in
from functions.chat.answer_check.values.kinds import Carrier, Count, Day, Money, Period, Place, Time, TrackingNumber
from functions.chat.answer_check.values.support import OF_GOODS, Support, has
from functions.shop.roles import Role

# "It could not be delivered at 14:25" denies no time.
_IN_THE_PAST = {Role.ORDERED, Role.ATTEMPTED, Role.LATEST, Role.SCANNED}
_EVENTS = {Role.DUE, Role.SHIPPED, Role.RETURN, Role.RESTOCK}


def states_nothing(support: Support) -> bool:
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
    about_now = {Role.LATEST} if stated.in_sentence.orders else {Role.LATEST, Role.ORDERED}
    is_of_an_event = stated.roles - about_now and (support.has_its_own_field or stated.roles & _EVENTS)
    if today in day.dates and not is_of_an_event:
        return True
    if (
        day.is_relative
        and calendar.is_soon(day, today)
        and stated.roles <= {Role.CHOICE, Role.ASKED}
        and not support.has_its_own_field
    ):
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


def is_only_repeated(support: Support) -> bool:
    stated, known = support.stated, support.known
    is_proposed = support.is_among(known.proposed)
    if not (is_proposed or support.is_among(known.wishes)):
        return False
    if isinstance(stated.value, Day) and not calendar.is_possible(stated.value, known.today):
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
    is_of_an_order = stated.in_phrase.orders and not stated.in_phrase.products
    is_given_as_a_fact = stated.roles or support.roles == OF_GOODS or is_of_an_order
    return not stated.is_agreed and (stated.is_conditional or not is_given_as_a_fact)
