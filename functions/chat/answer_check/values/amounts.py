"""The amounts that follow from those that are known: 550 + 880, two mugs and a coaster, what is left to pay.

Nearly any number is some sum of some amounts. So only sums that mean something in the stated role are tried, of the
goods that the conversation names, in the numbers that it names.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from decimal import ROUND_DOWN, ROUND_HALF_UP, ROUND_UP, Decimal
from functools import cached_property
from itertools import combinations, islice, product

from functions.chat.answer_check.values.kinds import Count, Money, Percentage
from functions.chat.answer_check.values.records import KnownValue
from functions.chat.answer_check.values.stated import StatedValue
from functions.chat.answer_check.values.support import OF_GOODS, Support
from functions.shop.roles import Role

MOST_SUMS = 300  # Of one kind of term. A sum of more terms than fit is the `calculate` tool's to make.

_ROUNDINGS = ((Decimal(1), ROUND_DOWN), (Decimal(1), ROUND_UP), (Decimal("0.01"), ROUND_HALF_UP))
_ROUGHLY = Decimal("0.03")  # "About ¥41,000" is true of ¥41,360.
_LARGEST = 10**20  # Decimal cannot round a number of more than 28 digits.

Amounts = set[Decimal]


@dataclass(frozen=True)
class Sums:
    money: Money
    support: Support

    def have_it(self) -> bool:
        support, stated, amount = self.support, self.support.stated, self.money.amount
        near = support.about_the_subject(support.known.fields) if Role.THRESHOLD in stated.roles else support.fields
        if stated.is_rough and any(abs(each - amount) <= each * _ROUGHLY for each in self._amounts(near)):
            return True
        if len(stated.goods) > 1 and support.roles <= OF_GOODS | {Role.TOTAL, Role.NET} and self._leaves_some_out():
            return False
        prices = self._of_any_subject(Role.PRICE)
        if Role.DISCOUNT in stated.roles and amount in self._discounted(prices) - prices:
            return True  # "20% off, at ¥1,320."
        is_another_orders = any(each.roles == {Role.TOTAL} for each in support.elsewhere) and stated.subject.orders
        if support.elsewhere and (support.roles or is_another_orders):
            # It is known as something else, which is likelier than that a sum happens to be the same.
            if support.roles and support.roles <= OF_GOODS:
                return stated.roles != {Role.PRICE} and amount in self._goods(only_the_subjects=True)
            is_several_fees = Role.FEE in stated.roles and amount in self._fees - self._each_fee
            return is_several_fees or amount in _sums_of_any(set(self._given))
        if stated.roles == {Role.THRESHOLD}:
            return amount in differences(set(self._given))  # "¥1,420 less than you expected."
        if stated.roles == {Role.FEE}:
            return amount in self._fees | _sums_of_any(set(self._given)) | _shares(self._goods(), self._percentages)
        if stated.roles == {Role.TAX} and self._of_fields(Role.TAX):
            return amount in _sums_of_any(self._of_fields(Role.TAX))
        if stated.roles == {Role.REFUND} and stated.is_asserted and self._of_fields(Role.REFUND):
            return amount in _sums_of_any(self._of_fields(Role.REFUND))
        if amount in _sums_of_any(self._of_any_subject(Role.TOTAL)):
            return True
        names_goods = stated.in_sentence.products or self._counts or support.known.changes_a_total
        is_an_orders_total = stated.roles == {Role.TOTAL} and stated.subject.orders and self._of_fields(Role.TOTAL)
        return not (is_an_orders_total and stated.is_asserted and not names_goods) and self._is_any_sum(amount)

    def have_share(self, percentage: Decimal) -> bool:
        """Such as "20% cheaper", of two prices."""
        wholes = self._of_any_subject(Role.PRICE, Role.DISCOUNT)
        return any(abs(100 * part / whole - percentage) < 1 for whole in wholes for part in differences(wholes))

    def _leaves_some_out(self) -> bool:
        """Whether it is what one of the listed goods comes to, and not all of them."""
        prices = [each for each in self.support.known.fields if Role.PRICE in each.roles]
        terms = []
        for products in self.support.stated.goods:
            amounts = self._amounts(each for each in prices if each.owner.product in products)
            terms.append({each for amount in amounts for each in _multiples(amount, self._counts)})
        of_all = {sum(amounts) for amounts in islice(product(*terms), MOST_SUMS)}
        return self.money.amount not in of_all and any(self.money.amount in amounts for amounts in terms)

    def _is_any_sum(self, amount: Decimal) -> bool:
        """A cart with its fees, or with one thing taken off. Or a difference, a share or an average."""
        totals, given = self._of_fields(Role.TOTAL), set(self._given)
        goods = self._goods() | _sums_of(_multiples(each, self._counts) for each in self._given) | totals
        carts = self._discounted(goods)
        of_the_order = self._of_fields(Role.REFUND, Role.FEE, Role.DISCOUNT, Role.TAX, Role.DIFFERENCE)
        if not carts.isdisjoint(amount - added for added in self._fees | self._of_fields(Role.DIFFERENCE, Role.REFUND)):
            return True
        if amount in _shares(goods, self._percentages):
            return True
        in_texts = self.support.known.in_texts
        if self.support.stated.roles == {Role.TOTAL}:
            coupons = self._amounts(each for each in in_texts if Role.DISCOUNT in each.roles)
            taken_off = coupons | self._of_fields(Role.REFUND, Role.DISCOUNT, Role.DIFFERENCE)
            if Role.REFUND in self.support.stated.roles_nearby.in_sentence:
                taken_off |= self._each_fee  # As the postage of a return is.
            return not carts.isdisjoint(
                amount + each - fee for each in taken_off for fee in self._each_fee | {Decimal(0)}
            )
        parts = given | totals | of_the_order
        others = given | of_the_order | self._amounts(in_texts)
        return (
            not (carts - {0}).isdisjoint(cart for each in others for cart in (each + amount, each - amount))
            or amount in differences(parts) | differences(self._of_any_subject(Role.PRICE))
            or any(
                abs(each / count - amount) < min(Decimal(1), amount / 100) for each in parts for count in self._divisors
            )
        )

    def _goods(self, only_the_subjects: bool = False) -> Amounts:
        """What any of them come to, each in a number that was ordered or is spoken of."""
        fields = self.support.known.fields
        prices = [each for each in fields if Role.PRICE in each.roles]
        answer = self.support.stated.answer
        named = (answer.named | answer.in_the_question | answer.unnameable).products
        terms = []
        for price in self.support.about_the_subject(prices) if only_the_subjects else prices:
            ordered = counts_in(each for each in fields if Role.QUANTITY in each.roles and each.owner == price.owner)
            is_spoken_of = price.owner.product in named or not named
            if (ordered or is_spoken_of) and (amounts := self._amounts([price])):
                terms.append(_multiples(amounts.pop(), ordered | self._counts))
        lines = self._amounts(each for each in fields if Role.SUBTOTAL in each.roles and not each.owner.product)
        return _sums_of(terms) | _sums_of_any(lines)

    @cached_property
    def _fees(self) -> Amounts:
        return _sums_of_any(self._each_fee).union(*(_multiples(fee, self._counts) for fee in self._each_fee))

    @cached_property
    def _each_fee(self) -> Amounts:
        """A policy's amount with no word for its role, such as that of gift wrapping, may be a fee too."""
        rules = [each for each in self.support.known.in_texts if Role.FEE in each.roles or each.roles <= {Role.PRICE}]
        return self._amounts(self.support.for_its_place(rules)) | self._of_fields(Role.FEE)

    @cached_property
    def _given(self) -> list[Decimal]:
        """The shopper's amounts, and the answer's others."""
        return sorted(self._amounts([*self.support.given, *self.support.known.wishes]) - {self.money.amount})

    @cached_property
    def _counts(self) -> Amounts:
        said = [each for each in self.support.stated.with_the_rest if Role.STOCK not in each.roles]
        return counts_in([*said, *self.support.known.wishes])

    @cached_property
    def _divisors(self) -> Amounts:
        """For an average, or the price of a kilogram."""
        numbers = re.findall(r"(?<![\d,.])[1-9]\d{0,2}(?![\d,])", self.support.stated.answer.text.lower)
        return set(map(Decimal, numbers)) | self._counts | counts_in(self.support.with_role(Role.QUANTITY))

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

    def _of_any_subject(self, *roles: Role) -> Amounts:
        return self._amounts(each for each in self.support.known.fields if each.roles.intersection(roles))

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
