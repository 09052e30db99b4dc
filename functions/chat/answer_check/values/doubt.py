"""Gives the benefit of the doubt to a value that is known, though not in the role or for the subject that was read.

An answer's words are many, and the check knows only some. So such a value is refused only where the turn knows a rival
for its place, or where its role is one that models often fill with the nearest date.
"""

from functions.chat.answer_check.values.kinds import Carrier, Day, Money, Period, Place, Time, TrackingNumber
from functions.chat.answer_check.values.records import KnownValue
from functions.chat.answer_check.values.support import Support, has, meant_by
from functions.shop.roles import Role

# In these roles it is wrong to give another role's value even when the right one is unknown.
_NEVER_BORROWED = {
    Day: {Role.SHIPPED, Role.DUE, Role.RESTOCK},
    Time: {Role.DUE, Role.REQUESTED},
    Place: {Role.LATEST},
    Period: {Role.REFUND, Role.RETURN, Role.RESTOCK},
}
# People say "arrives" or "receive" of these too.
_LOOSELY_NAMED = {Role.HOLDING, Role.RESTOCK, Role.ASKED, Role.REPLY}


def could_mean(support: Support, known: KnownValue) -> bool:
    if not support.stated.subject.owns(known.owner):
        return _could_have_another_subject(support)
    if not support.roles or not known.roles or known.roles & support.roles:
        return False  # Its role is right, so it was set aside as another parcel's, or another case's.
    return _could_mean_the_field(support, known) if known.field_name else _could_mean_the_text(support, known)


def _could_have_another_subject(support: Support) -> bool:
    stated = support.stated
    if _is_never_borrowed(support) and (stated.in_sentence or stated.subject.orders):
        return False
    is_of_its_parcel = isinstance(stated.value, Carrier | TrackingNumber) and stated.in_sentence
    return not (support.fields or is_of_its_parcel)


def _could_mean_the_field(support: Support, known: KnownValue) -> bool:
    stated = support.stated
    is_named_too = known.roles & meant_by(stated.roles_nearby.in_phrase - stated.roles)
    is_named_too |= known.roles & stated.roles_nearby.in_sentence & {Role.REFUND}  # "Two refunds, ¥8,580 in total."
    is_loosely_named = known.roles & _LOOSELY_NAMED and Role.DUE in stated.roles and not stated.in_sentence.orders
    if is_named_too or is_loosely_named or _is_the_moment_of_a_scan(support, known):
        return True
    is_the_total_for_a_part = Role.TOTAL in known.roles and _is_proposed_otherwise(support)
    return not (_is_never_borrowed(support) or support.has_its_own_field or is_the_total_for_a_part)


def _could_mean_the_text(support: Support, known: KnownValue) -> bool:
    stated = support.stated
    # A sentence about a refund nearly always speaks of the return too, and the two periods are often confused.
    if stated.roles == {Role.RETURN} and known.roles == {Role.REFUND} and isinstance(stated.value, Period):
        return Role.REFUND in stated.roles_nearby.in_phrase
    if stated.roles == {Role.DUE} and known.roles == {Role.SHIPPED} and isinstance(stated.value, Day):
        return False  # The day of shipping, however near a word such as "estimate" stands to it.
    named = stated.roles if Role.REFUND in stated.roles else meant_by(stated.roles_nearby.in_sentence)
    is_loosely_named = known.roles & _LOOSELY_NAMED and Role.DUE in stated.roles and not stated.in_phrase
    if known.roles_nearby & named or is_loosely_named:
        return True
    if _is_never_borrowed(support) and isinstance(stated.value, Period):
        return False
    has_a_field = support.has_its_own_field and (stated.subject.orders or Role.CHOICE in known.roles)
    return not (has_a_field or any(each.roles for each in support.texts) or _is_proposed_otherwise(support))


def _is_never_borrowed(support: Support) -> bool:
    roles = support.stated.roles
    return bool(roles) and roles <= _NEVER_BORROWED.get(type(support.stated.value), set())


def _is_the_moment_of_a_scan(support: Support, known: KnownValue) -> bool:
    """A parcel "arrives" at depots too. That it has been delivered is for the check of statuses to refuse."""
    stated = support.stated
    if Role.SCANNED not in known.roles or Role.DUE not in stated.roles or support.with_role(Role.DELIVERED):
        return False
    times = (found.readings[0] for found in stated.answer.text.values)
    moments = [each for each in times if isinstance(each, Time) and each.day and not each.is_vague]
    return any(has(support.with_role(Role.SCANNED), each) for each in moments if stated.value in (each, each.day))


def _is_proposed_otherwise(support: Support) -> bool:
    """Whether a proposal has its own value for this place: the amount of a refund, or a day or a slot."""
    stated = support.stated
    if isinstance(stated.value, Money):
        return Role.REFUND in stated.roles and support.known.changes_a_total
    return Role.REQUESTED in stated.roles and support.is_of_a_proposed_kind
