"""Which of the known values bear on one that an answer gives: those of its kind, in its role, about its subject."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from functions.chat.answer_check.values import calendar
from functions.chat.answer_check.values.kinds import (
    Day,
    Money,
    Period,
    Place,
    Time,
    Value,
    is_same,
)
from functions.chat.answer_check.values.known import KnownValues
from functions.chat.answer_check.values.records import KnownValue
from functions.chat.answer_check.values.stated import StatedValue
from functions.chat.answer_check.values.wording import DEFECT
from functions.shop.roles import Role, Roles

# People use the word for one role for these others too. "It arrives on" may give the day that the shopper chose.
_ALSO_MEANS = {
    Role.DUE: {Role.REQUESTED, Role.DELIVERED},
    Role.SCANNED: {Role.SHIPPED, Role.HOLDING},
    Role.HOLDING: {Role.SCANNED},
    Role.DESTINATION: {Role.DELIVERED},
    Role.TOTAL: {Role.NET},
    Role.SUBTOTAL: {Role.PRICE},
    Role.NET: {Role.TOTAL},
}
OF_GOODS = frozenset([Role.PRICE, Role.SUBTOTAL])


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
        if Role.TOTAL in stated.roles and stated.roles <= {Role.TOTAL, Role.SUBTOTAL} and self._is_of_some_lines:
            return OF_GOODS
        if isinstance(stated.value, Place) and stated.roles:
            places = [each.value for each in self.with_role(*stated.roles) if isinstance(each.value, Place)]
            if places and not any(place.is_listed for place in places):
                # Code cannot tell that 港北郵便局 is in Yokohama, where the parcel is going.
                return stated.roles | {Role.DESTINATION}
        if Role.DUE in stated.roles and isinstance(stated.value, Time) and self.with_role(Role.DELIVERED):
            return (stated.roles - {Role.DUE}) | {Role.DELIVERED, Role.REQUESTED}  # Not when it left the depot.
        if stated.roles == {Role.TOTAL, Role.REFUND}:
            return frozenset([Role.REFUND])  # "In total, we have refunded."
        if stated.roles == {Role.PAYMENT} and not self.with_role(Role.PAYMENT):
            return stated.roles | {Role.ORDERED}  # "You paid on" the day of ordering.
        return meant_by(stated.roles)

    @cached_property
    def fields(self) -> list[KnownValue]:
        """An order's `shipped_on` is that of its first parcel, so a parcel's own field stands before the order's."""
        fitting = self._for_its_goods(self._fitting(self.known.fields))
        of_parcels = {(each.owner.order, each.field_name) for each in fitting if each.owner.parcel}
        return [each for each in fitting if each.owner.parcel or (each.owner.order, each.field_name) not in of_parcels]

    @cached_property
    def texts(self) -> list[KnownValue]:
        fitting = self._fitting(self.known.in_texts)
        if isinstance(self.stated.value, Day) and self.stated.ends_a_range:  # A day within one does not end it.
            fitting = [each for each in fitting if each.written or self.roles]
        if Role.STOCK in self.stated.roles:  # A description counts all sorts of things.
            fitting = [each for each in fitting if each.roles]
        return self.for_its_case(fitting)

    @cached_property
    def has_its_own_field(self) -> bool:
        return any(each.roles & self.roles for each in self.fields)

    @cached_property
    def elsewhere(self) -> list[KnownValue]:
        """Where the value is known, in whatever role and of whatever subject."""
        return [each for each in (*self.known.fields, *self.known.in_texts) if is_same(self.stated.value, each.value)]

    @property
    def _is_of_some_lines(self) -> bool:
        """The total "for the mugs" is not that of an order which also holds a coaster."""
        named, orders = frozenset().union(*self.stated.goods), self.stated.subject.orders
        if not named or len(orders) != 1 or self.known.changes_a_total or self.stated.is_conditional:
            return False
        lines = (each.owner for each in self.known.fields if Role.PRICE in each.roles)
        return any(line.order in orders and line.product not in named for line in lines)

    @property
    def is_of_a_proposed_kind(self) -> bool:
        return any(type(each.value) is type(self.stated.value) for each in self.known.proposed)

    @cached_property
    def given(self) -> list[StatedValue]:
        """The answer's other values that this one may be worked out from.

        Each has been checked before it, or is known outright. Otherwise ¥1,500 and ¥4,500 would bear each other out.
        """
        known = [*self.known.fields, *self.known.in_texts, *self.known.wishes]
        others = (each for each in self.stated.with_the_rest if each.found != self.stated.found)
        return [each for each in others if each.found.start < self.stated.found.start or has(known, each.value)]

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
        if not isinstance(self.stated.value, Money | Period):
            return rules
        usual = [each for each in rules if DEFECT not in each.cases]
        is_a_usual_return = Role.RETURN in self.roles and DEFECT not in self.stated.cases
        if is_a_usual_return and any(each.roles & self.roles for each in usual):
            rules = usual
        own_case = [each for each in rules if each.cases & self.stated.cases and each.roles & self.roles]
        if own_case and self.stated.is_the_only_one and self.stated.is_asserted:
            return own_case  # "Shipping to Okinawa is ¥550" leaves out what Okinawa adds.
        said = self.stated.label
        return self.for_its_place([each for each in rules if each.label & said or not each.other_labels & said])

    def for_its_place(self, rules: list[KnownValue]) -> list[KnownValue]:
        places = self.stated.cases - {DEFECT}
        if not any(each.cases & places for each in rules):
            return rules
        return [each for each in rules if each.cases & places or each.cases <= {DEFECT}]

    def _for_its_goods(self, fields: list[KnownValue]) -> list[KnownValue]:
        """Faulty goods have a last day of their own, which is no other goods'."""
        if not any(Role.IF_FAULTY in each.roles for each in fields):
            return fields
        if DEFECT not in self.stated.cases:
            return [each for each in fields if Role.IF_FAULTY not in each.roles]
        if self.stated.is_only_of_a_defect:
            return [each for each in fields if each.roles != {Role.RETURN}]
        return fields

    def _fitting(self, values: Sequence[KnownValue]) -> list[KnownValue]:
        of_its_kind = (each for each in values if type(each.value) is type(self.stated.value))
        roles = self.roles and self.roles | {Role.CALCULATED}
        return self.about_the_subject(each for each in of_its_kind if not roles or not each.roles or roles & each.roles)


def meant_by(roles: Roles) -> Roles:
    return roles.union(*(_ALSO_MEANS.get(role, ()) for role in roles))


def has(known: Iterable[KnownValue], value: Value) -> bool:
    return any(is_same(value, each.value) for each in known)
