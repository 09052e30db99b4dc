"""Which of the known values bear on one that an answer gives: those of its kind, in its role, about its subject."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from functions.chat.answer_check.values import calendar
from functions.chat.answer_check.values.kinds import (
    Carrier,
    Day,
    Money,
    Period,
    Place,
    Time,
    TrackingNumber,
    Value,
    is_same,
)
from functions.chat.answer_check.values.known import KnownValue, KnownValues
from functions.chat.answer_check.values.stated import StatedValue
from functions.chat.answer_check.values.wording import DEFECT, Roles
from functions.shop.roles import Role

# People use the word for one role for these others too. "It arrives on" may give the day that the shopper chose.
_ALSO_MEANS = {
    Role.DUE: {Role.REQUESTED, Role.DELIVERED, Role.ATTEMPTED},
    Role.SCANNED: {Role.SHIPPED, Role.HOLDING},
    Role.HOLDING: {Role.SCANNED},
    Role.PAYMENT: {Role.ORDERED},
    Role.DESTINATION: {Role.DELIVERED},
    Role.TOTAL: {Role.NET},
    Role.SUBTOTAL: {Role.PRICE},
    Role.NET: {Role.TOTAL},
}
OF_GOODS = frozenset([Role.PRICE, Role.SUBTOTAL])
# In these roles it is wrong to give another role's value even when the right one is unknown.
_NEVER_BORROWED = {
    Day: {Role.SHIPPED, Role.DUE, Role.RETURN, Role.RESTOCK},
    Time: {Role.DUE},
    Period: {Role.REFUND, Role.DUE, Role.RETURN},
    Money: {Role.REFUND},
}


@dataclass(frozen=True)
class Support:
    stated: StatedValue
    known: KnownValues

    @cached_property
    def roles(self) -> Roles:
        """Those that would make it true. With none, any would."""
        stated = self.stated
        if not stated.roles and stated.in_phrase.products and isinstance(stated.value, Money):
            # Beside a product's name, an amount is its price. A list of orders gives none, only their totals.
            return OF_GOODS if self.with_role(*OF_GOODS) else frozenset()
        if isinstance(stated.value, Place) and stated.roles:
            places = [each.value for each in self.with_role(*stated.roles) if isinstance(each.value, Place)]
            if places and not any(place.is_listed for place in places):
                # Code cannot tell that 港北郵便局 is in Yokohama, where the parcel is going.
                return stated.roles | {Role.DESTINATION}
        return meant_by(stated.roles)

    @cached_property
    def fields(self) -> list[KnownValue]:
        """An order's `shipped_on` is that of its first parcel, so a parcel's own field stands before the order's."""
        fitting = self._fitting(self.known.fields)
        of_parcels = {(each.owner.order, each.field_name) for each in fitting if each.owner.parcel}
        return [each for each in fitting if each.owner.parcel or (each.owner.order, each.field_name) not in of_parcels]

    @cached_property
    def texts(self) -> list[KnownValue]:
        return self.for_its_case(self._fitting(self.known.in_texts))

    @cached_property
    def has_its_own_field(self) -> bool:
        return any(each.roles & self.roles for each in self.fields)

    @cached_property
    def elsewhere(self) -> list[KnownValue]:
        """Where the value is known, in whatever role and of whatever subject."""
        return [each for each in (*self.known.fields, *self.known.in_texts) if is_same(self.stated.value, each.value)]

    def could_mean(self, known: KnownValue) -> bool:
        """Whether the answer may be giving this after all. Its words are many, and the check knows only some."""
        stated = self.stated
        rivals = [each for each in (self.fields if known.field_name else [*self.texts, *self.fields]) if each.roles]
        is_never_borrowed = stated.roles and stated.roles <= _NEVER_BORROWED.get(type(stated.value), set())
        if not stated.subject.owns(known.owner):
            is_an_orders = isinstance(stated.value, Carrier | TrackingNumber) or is_never_borrowed
            return not (self.fields or (is_an_orders and stated.in_sentence))
        if not self.roles or not known.roles or known.roles & self.roles:
            return False  # Its role is right, so it was set aside as another parcel's, or another case's.
        if known.field_name:
            is_named_too = known.roles & meant_by(stated.roles_nearby.in_phrase)
        else:
            is_named_too = known.roles_nearby & meant_by(stated.roles_nearby.in_sentence)
            is_named_too = is_named_too if Role.REFUND not in stated.roles else known.roles_nearby & stated.roles
        return bool(is_named_too) or not (rivals or is_never_borrowed)

    def is_among(self, wishes: Sequence[KnownValue]) -> bool:
        value = self.stated.value
        if isinstance(value, Day) and calendar.is_coming(value, self.known.today):
            value = replace(value, is_weekday=True)  # They said "Monday", and the answer gives its date.
        return has(wishes, value)

    def with_role(self, *roles: Role) -> list[KnownValue]:
        """The subject's fields, of any kind."""
        return self.about_the_subject(each for each in self.known.fields if each.roles.intersection(roles))

    def about_the_subject(self, values: Iterable[KnownValue]) -> list[KnownValue]:
        return [each for each in values if self.stated.subject.owns(each.owner)]

    def for_its_case(self, rules: list[KnownValue]) -> list[KnownValue]:
        """Where the shop has a rule for the answer's own case, a rule for another case does not count."""
        cases = self.stated.cases
        if DEFECT not in cases and any(each.roles & self.roles and DEFECT not in each.cases for each in rules):
            rules = [each for each in rules if DEFECT not in each.cases]
        places = cases - {DEFECT}
        if any(each.cases & places for each in rules) and isinstance(self.stated.value, Money | Period):
            rules = [each for each in rules if each.cases & places or each.cases <= {DEFECT}]
        return rules

    def _fitting(self, values: Sequence[KnownValue]) -> list[KnownValue]:
        of_its_kind = (each for each in values if type(each.value) is type(self.stated.value))
        roles = self.roles and self.roles | {Role.CALCULATED}
        return self.about_the_subject(each for each in of_its_kind if not roles or not each.roles or roles & each.roles)


def meant_by(roles: Roles) -> Roles:
    return roles.union(*(_ALSO_MEANS.get(role, ()) for role in roles))


def has(known: Iterable[KnownValue], value: Value) -> bool:
    return any(is_same(value, each.value) for each in known)
