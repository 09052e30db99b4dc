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
from functions.chat.answer_check.values.known import KnownValues
from functions.chat.answer_check.values.records import KnownValue
from functions.chat.answer_check.values.stated import StatedValue
from functions.chat.answer_check.values.wording import DEFECT
from functions.shop.roles import Role, Roles

# People use the word for one role for these others too. "It arrives on" may give the day that the shopper chose.
_ALSO_MEANS = {
    Role.DUE: {Role.REQUESTED, Role.DELIVERED, Role.ATTEMPTED},
    Role.SCANNED: {Role.SHIPPED, Role.HOLDING},
    Role.HOLDING: {Role.SCANNED},
    Role.DESTINATION: {Role.DELIVERED},
    Role.TOTAL: {Role.NET},
    Role.SUBTOTAL: {Role.PRICE},
    Role.NET: {Role.TOTAL},
}
OF_GOODS = frozenset([Role.PRICE, Role.SUBTOTAL])
# In these roles it is wrong to give another role's value even when the right one is unknown.
_NEVER_BORROWED = {
    Day: {Role.SHIPPED, Role.DUE, Role.RESTOCK},
    Time: {Role.DUE, Role.REQUESTED},
    Period: {Role.REFUND, Role.RETURN, Role.RESTOCK},
}
# People say "arrives" or "receive" of these too.
_LOOSELY_NAMED = {Role.HOLDING, Role.RESTOCK, Role.ASKED, Role.REPLY}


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
        if stated.roles == {Role.PAYMENT} and not self.with_role(Role.PAYMENT):
            return stated.roles | {Role.ORDERED}  # "You paid on" the day of ordering.
        return meant_by(stated.roles)

    @cached_property
    def fields(self) -> list[KnownValue]:
        """An order's `shipped_on` is that of its first parcel, so a parcel's own field stands before the order's."""
        fitting = self._fitting(self.known.fields)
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

    def could_mean(self, known: KnownValue) -> bool:
        """Whether the answer may be giving this after all. Its words are many, and the check knows only some."""
        stated = self.stated
        is_never_borrowed = stated.roles and stated.roles <= _NEVER_BORROWED.get(type(stated.value), set())
        if not stated.subject.owns(known.owner):
            is_an_orders = isinstance(stated.value, Carrier | TrackingNumber) or is_never_borrowed
            return not (
                self.fields or (is_an_orders and stated.in_sentence) or (is_never_borrowed and stated.subject.orders)
            )
        if not self.roles or not known.roles or known.roles & self.roles:
            return False  # Its role is right, so it was set aside as another parcel's, or another case's.
        if known.field_name:
            if (
                known.roles & meant_by(stated.roles_nearby.in_phrase - stated.roles)
                or self._is_a_scans_time(known)
                or (known.roles & _LOOSELY_NAMED and Role.DUE in stated.roles and not stated.in_sentence.orders)
            ):
                return True
            return not (
                is_never_borrowed
                or self.has_its_own_field
                or (self.is_unlike_the_proposal and Role.TOTAL in known.roles)
            )
        words = stated.roles if Role.REFUND in stated.roles else meant_by(stated.roles_nearby.in_sentence)
        if known.roles_nearby & words or (
            known.roles & _LOOSELY_NAMED and Role.DUE in stated.roles and not stated.in_phrase
        ):
            return True
        is_of_an_order = self.has_its_own_field and (stated.subject.orders or Role.CHOICE in known.roles)
        has_rivals = is_of_an_order or any(each.roles for each in self.texts) or self.is_unlike_the_proposal
        return not (has_rivals or (is_never_borrowed and isinstance(stated.value, Period)))

    def _is_a_scans_time(self, known: KnownValue) -> bool:
        """A parcel "arrives" at depots too. That it has been delivered is for the check of statuses to refuse."""
        stated = self.stated
        times = [
            each.value
            for each in stated.answer.first_readings
            if isinstance(each.value, Time) and stated.value in (each.value, each.value.day)
        ]
        is_exact = any(has(self.with_role(Role.SCANNED), time) for time in times if not time.is_vague and time.day)
        is_past = Role.SCANNED in known.roles and Role.DUE in stated.roles and not self.with_role(Role.DELIVERED)
        return is_past and is_exact

    @property
    def _is_of_some_lines(self) -> bool:
        """ "The total for the mugs" is not that of an order which also holds a coaster."""
        named = frozenset().union(*self.stated.goods)
        lines = {
            each.owner
            for each in self.known.fields
            if Role.PRICE in each.roles and each.owner.order in self.stated.subject.orders
        }
        return (
            bool(named)
            and len(self.stated.subject.orders) == 1
            and any(line.product not in named for line in lines)
            and not self.known.proposes
            and not self.stated.is_conditional
        )

    @property
    def is_unlike_the_proposal(self) -> bool:
        if Role.REFUND in self.stated.roles and isinstance(self.stated.value, Money):
            return self.known.proposes
        kinds = {type(each.value) for each in self.known.proposed}
        return Role.REQUESTED in self.stated.roles and type(self.stated.value) in kinds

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
        if (
            Role.RETURN in self.roles
            and DEFECT not in self.stated.cases
            and any(each.roles & self.roles and DEFECT not in each.cases for each in rules)
        ):
            rules = [each for each in rules if DEFECT not in each.cases]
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

    def _fitting(self, values: Sequence[KnownValue]) -> list[KnownValue]:
        of_its_kind = (each for each in values if type(each.value) is type(self.stated.value))
        roles = self.roles and self.roles | {Role.CALCULATED}
        return self.about_the_subject(each for each in of_its_kind if not roles or not each.roles or roles & each.roles)


def meant_by(roles: Roles) -> Roles:
    return roles.union(*(_ALSO_MEANS.get(role, ()) for role in roles))


def has(known: Iterable[KnownValue], value: Value) -> bool:
    return any(is_same(value, each.value) for each in known)
