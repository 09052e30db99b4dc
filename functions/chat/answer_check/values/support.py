"""Which of the known values bear on one that an answer gives: those of its kind, in its role, about its subject."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from functions.chat.answer_check.values import calendar
from functions.chat.answer_check.values.kinds import Day, Money, Period, Place, Value, is_same
from functions.chat.answer_check.values.known import KnownValue, KnownValues
from functions.chat.answer_check.values.stated import StatedValue
from functions.chat.answer_check.values.subjects import Subjects
from functions.chat.answer_check.values.wording import DEFECT
from functions.shop.roles import Role

# People use the word for one role for these others too. "It arrives on" may give the day that the shopper chose.
_ALSO_MEANS = {
    Role.DUE: {Role.REQUESTED, Role.DELIVERED},
    Role.SCANNED: {Role.SHIPPED, Role.HOLDING},
    Role.HOLDING: {Role.SCANNED},
    Role.PAYMENT: {Role.ORDERED},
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
    subjects: Subjects

    @cached_property
    def roles(self) -> frozenset[Role]:
        """Those that would make it true. With none, any would."""
        stated = self.stated
        if not stated.roles and stated.in_phrase.products and isinstance(stated.value, Money):
            # Beside a product's name, an amount is its price. A list of orders gives none, only their totals.
            return OF_GOODS if self.with_role(*OF_GOODS) else frozenset()
        if isinstance(stated.value, Place) and stated.roles:
            places = [each.value for each in self.with_role(*stated.roles) if isinstance(each.value, Place)]
            if places and not any(place.is_listed for place in places):
                return stated.roles | {
                    Role.DESTINATION
                }  # Code cannot tell that 港北郵便局 is in Yokohama, where the parcel is going.
        if isinstance(stated.value, Period) and stated.roles and Role.REFUND not in stated.roles:
            # "You have 14 days from when it came" answers a question about returns. No rule is about when it comes.
            periods = [each for each in self.known.in_texts if isinstance(each.value, Period)]
            if not any(each.roles & stated.roles for each in periods):
                return stated.topics.union(*(_ALSO_MEANS.get(role, ()) for role in stated.roles))
        return stated.roles.union(*(_ALSO_MEANS.get(role, ()) for role in stated.roles))

    @cached_property
    def fields(self) -> list[KnownValue]:
        """An order's `shipped_on` is that of its first parcel, so a parcel's own field stands before the order's."""
        fitting = self._fitting(self.known.fields)
        of_parcels = {(each.owner.order, each.field_name) for each in fitting if each.owner.parcel}
        return [each for each in fitting if each.owner.parcel or (each.owner.order, each.field_name) not in of_parcels]

    @cached_property
    def texts(self) -> list[KnownValue]:
        """Where the shop has a rule for the answer's own case, a rule for another case does not count."""
        fitting = self._fitting(self.known.in_texts)
        if DEFECT not in self.stated.cases and any(each.roles and DEFECT not in each.cases for each in fitting):
            fitting = [each for each in fitting if DEFECT not in each.cases]
        return self.for_its_place(fitting)

    def for_its_place(self, values: Sequence[KnownValue]) -> list[KnownValue]:
        places = self.stated.cases - {DEFECT}
        has_a_rule = any(each.cases & places for each in values) and not isinstance(self.stated.value, Place)
        return [each for each in values if not has_a_rule or each.cases & places or each.cases <= {DEFECT}]

    @property
    def has_its_own_field(self) -> bool:
        return bool(self.roles) and any(each.roles & self.roles for each in self.fields)

    @cached_property
    def is_a_wish(self) -> bool:
        value = self.stated.value
        if isinstance(value, Day) and calendar.is_coming(value, self.known.today):
            value = replace(value, is_weekday=True)  # They said "Monday", and the answer gives its date.
        return has(self.known.wishes, value)

    def with_role(self, *roles: Role) -> list[KnownValue]:
        """The subject's fields, of any kind."""
        return self.about_the_subject(each for each in self.known.fields if each.roles.intersection(roles))

    def about_the_subject(self, values: Iterable[KnownValue]) -> list[KnownValue]:
        subject = self.subjects.whole(self.stated.subject)
        return [each for each in values if subject.owns(each.owner)]

    def _fitting(self, values: Sequence[KnownValue]) -> list[KnownValue]:
        of_its_kind = (each for each in values if type(each.value) is type(self.stated.value))
        roles = self.roles and self.roles | {Role.CALCULATED}
        return self.about_the_subject(each for each in of_its_kind if not roles or not each.roles or roles & each.roles)


def has(known: Iterable[KnownValue], value: Value) -> bool:
    return any(is_same(value, each.value) for each in known)
