"""The amounts that follow from those that are known: 550 + 880, two mugs and a coaster, what is left to pay.

Nearly any number is some sum of some amounts. So only sums that mean something in the stated role are tried, of the
goods that the conversation names, in the numbers that it names.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from decimal import ROUND_DOWN, ROUND_HALF_UP, ROUND_UP, Decimal
from functools import cached_property
from itertools import combinations

from functions.chat.answer_check.values.kinds import Count, Money, Percentage
from functions.chat.answer_check.values.known import KnownValue
from functions.chat.answer_check.values.stated import StatedValue
from functions.chat.answer_check.values.support import OF_GOODS, Support
from functions.shop.roles import Role

MOST_SUMS = 300  # Of one kind of term. A sum of more terms than fit is the `calculate` tool's to make.

_ROUNDINGS = ((Decimal(1), ROUND_DOWN), (Decimal(1), ROUND_UP), (Decimal("0.01"), ROUND_HALF_UP))
_LARGEST = 10**20  # Decimal cannot round a number of more than 28 digits.

Amounts = set[Decimal]


@dataclass(frozen=True)
class Sums:
    money: Money
    support: Support
    answer: Sequence[StatedValue]
    products_named: Collection[str]  # By the answer or the question.

    def have_it(self) -> bool:
        stated, amount = self.support.stated, self.money.amount
        if self.support.roles == OF_GOODS:
            return amount in self._discounted(self._goods(only_the_subjects=bool(stated.in_phrase.products)))
        if stated.roles == {Role.PRICE}:
            return amount in self._discounted(self._of_fields(Role.PRICE))
        if stated.roles == {Role.FEE}:
            return amount in self._fees
        if stated.roles == {Role.THRESHOLD}:
            return False
        if stated.roles == {Role.DISCOUNT}:
            return amount in _shares({*self._given, *self._goods()}, self._percentages)
        if Role.REFUND in stated.roles and self.support.has_its_own_field and stated.is_asserted:
            return amount in _sums_of_any(self._of_fields(Role.REFUND))
        totals = self._of_fields(Role.TOTAL)
        is_an_orders_total = stated.roles == {Role.TOTAL} and totals and not stated.in_sentence.products
        if is_an_orders_total and stated.is_asserted and self.support.subjects.whole(stated.subject).orders:
            return amount in _sums_of_any(totals)

        carts = self._discounted(self._goods() | _sums_of([_multiples(each, self._counts) for each in self._given]))
        if not self._fees.isdisjoint(amount - cart for cart in carts) or amount in _sums_of_any(totals):
            return True
        parts = {*self._given, *totals, *self._of_fields(Role.REFUND, Role.FEE, Role.DISCOUNT)}
        if Role.DIFFERENCE in stated.roles:
            parts |= self._amounts(each for each in self.support.known.fields if Role.PRICE in each.roles)
        thresholds = self._amounts(each for each in self.support.known.in_texts if Role.THRESHOLD in each.roles)
        is_what_is_left = not carts.isdisjoint(whole - amount for whole in thresholds)
        is_less_a_fee = stated.roles and not self._fees.isdisjoint(
            part - amount for part in parts | carts if Role.REFUND in stated.roles
        )
        return bool(is_what_is_left or is_less_a_fee) or amount in differences(parts)

    def _goods(self, only_the_subjects: bool = False) -> Amounts:
        """What any of them come to, each in a number that was ordered or is spoken of."""
        fields = self.support.known.fields
        prices = [each for each in fields if Role.PRICE in each.roles]
        terms = []
        for price in self.support.about_the_subject(prices) if only_the_subjects else prices:
            ordered = counts_in(each for each in fields if Role.QUANTITY in each.roles and each.owner == price.owner)
            is_spoken_of = price.owner.product in self.products_named or not self.products_named
            if (ordered or is_spoken_of) and (amounts := self._amounts([price])):
                terms.append(_multiples(amounts.pop(), ordered | self._counts))
        lines = self._amounts(each for each in fields if Role.SUBTOTAL in each.roles and not each.owner.product)
        return _sums_of(terms) | _sums_of_any(lines)

    @cached_property
    def _fees(self) -> Amounts:
        """A policy's amount with no word for its role, such as that of gift wrapping, may be a fee too."""
        in_texts = [
            each
            for each in self.support.known.in_texts
            if each.roles <= {Role.FEE, Role.PRICE} or Role.FEE in each.roles
        ]
        fees = self._amounts(self.support.for_its_place(in_texts)) | self._of_fields(Role.FEE)
        return _sums_of_any(fees).union(*(_multiples(fee, self._counts) for fee in fees))

    @cached_property
    def _given(self) -> list[Decimal]:
        """The shopper's amounts, and the answer's others, which are each checked in their own right."""
        return sorted(self._amounts([*self.answer, *self.support.known.wishes]) - {self.money.amount})

    @cached_property
    def _counts(self) -> Amounts:
        said = [each for each in self.answer if Role.STOCK not in each.roles]
        return counts_in([*said, *self.support.known.wishes])

    @cached_property
    def _percentages(self) -> Amounts:
        everything = [*self.support.known.in_texts, *self.support.known.wishes]
        return {each.value.number for each in everything if isinstance(each.value, Percentage)}

    def _discounted(self, amounts: Amounts) -> Amounts:
        """These, and these with a discount or a tax."""
        factors = {100 + sign * percentage for percentage in self._percentages for sign in (-1, 1)}
        return amounts | _shares(amounts, factors)

    def _of_fields(self, *roles: Role) -> Amounts:
        return self._amounts(self.support.with_role(*roles))

    def _amounts(self, values: Iterable[KnownValue | StatedValue]) -> Amounts:
        of_money = (each.value for each in values if isinstance(each.value, Money))
        return {each.amount for each in of_money if each.amount and self.money.has_currency_of(each)}


def counts_in(values: Iterable[KnownValue | StatedValue]) -> Amounts:
    return {each.value.number for each in values if isinstance(each.value, Count) and each.value.number}


def differences(amounts: Collection[Decimal]) -> Amounts:
    return {abs(first - second) for first, second in combinations(amounts, 2)}


def _sums_of(terms: Iterable[Amounts]) -> Amounts:
    """Each term is left out, or is one of its amounts, such as the price of one mug or of two."""
    sums = {Decimal(0)}
    everything = Decimal(0)
    for amounts in terms:
        everything += max(amounts)
        if len(sums) * len(amounts) <= MOST_SUMS:
            sums |= {total + amount for total in sums for amount in amounts}
        else:
            sums |= amounts
    return sums | {everything}


def _sums_of_any(amounts: Amounts) -> Amounts:
    return _sums_of({amount} for amount in sorted(amounts))


def _multiples(amount: Decimal, counts: Iterable[Decimal]) -> Amounts:
    return {amount, *(amount * count for count in counts)}


def _shares(amounts: Amounts, percentages: Amounts) -> Amounts:
    """Shops round down, up, or to the cent."""
    exact = {amount * percentage / 100 for amount in amounts for percentage in sorted(percentages)[:6]}
    return {each.quantize(unit, way) for each in exact for unit, way in _ROUNDINGS if each < _LARGEST}
