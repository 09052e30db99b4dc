"""Which orders, parcels and products each part of an answer is about."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from agent.grounding import plain
from functions.chat.answer_check.values.records import Owner
from functions.chat.mentions import Names, mentions_in, products_in

_SCRIPTS = ("[A-Za-z]{3,}", "[ぁ-ー]", "[가-힣]", "[的您是为為了]")
_BETWEEN_WORDS = r"[ の(「/:、,]{0,3}(?:in |size )?"  # Of one product's name.


@dataclass(frozen=True)
class Subject:
    """A kind of which it names none is left open."""

    orders: frozenset[str] = frozenset()
    parcels: frozenset[str] = frozenset()
    products: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.orders or self.parcels or self.products)

    def __or__(self, other: "Subject") -> "Subject":
        return Subject(self.orders | other.orders, self.parcels | other.parcels, self.products | other.products)

    def owns(self, owner: Owner) -> bool:
        pairs = ((self.orders, owner.order), (self.parcels, owner.parcel), (self.products, owner.product))
        return all(own is None or not named or own in named for named, own in pairs)


@dataclass(frozen=True)
class Naming:
    start: int
    end: int
    subject: Subject
    hides_values: bool  # It is a number or a whole name, so that 2026/0731 or "30-day pack" in it is no value.


def named_by(namings: Sequence[Naming]) -> Subject:
    return reduce(or_, (naming.subject for naming in namings), Subject())


class Subjects:
    def __init__(self, owners: Iterable[Owner], other_orders: Iterable[str]) -> None:
        self._owners = set(owners)
        self.products = {owner.product for owner in self._owners if owner.product}
        self.orders = {owner.order for owner in self._owners if owner.order}
        parcels: dict[str, list[str]] = defaultdict(list, {order: [] for order in other_orders})
        for owner in self._owners:
            if owner.order:
                parcels[owner.order] += filter(None, [owner.parcel])
        self._names = [Names(order, numbers) for order, numbers in parcels.items()]

    def named_in(self, text: str) -> Sequence[Naming]:
        """From left to right, in a plain text."""
        namings = []
        for mention in mentions_in(text, self._names):
            number = text[mention.start : mention.end].upper().replace("-", "")
            parcels = {each.parcel for each in self._owners if each.parcel and each.parcel.replace("-", "") == number}
            subject = Subject(parcels=frozenset(parcels)) if parcels else Subject(orders=mention.order_ids)
            namings.append(Naming(mention.start, mention.end, subject, hides_values=not parcels))
        return sorted([*namings, *self._products_in(text)], key=lambda naming: naming.start)

    def _products_in(self, text: str) -> list[Naming]:
        """Words that stand together narrow each other down: "the blue mug" is one of the mugs."""
        namings: list[Naming] = []
        for start, end, products in products_in(text, self.products):
            last = namings[-1] if namings else None
            is_whole = any(plain(each).upper().split("\n")[0] == text[start:end].upper() for each in products)
            if last and last.subject.products & products and re.fullmatch(_BETWEEN_WORDS, text[last.end : start]):
                narrower = Subject(products=last.subject.products & products)
                namings[-1] = Naming(last.start, end, narrower, last.hides_values or is_whole)
            else:
                namings.append(Naming(start, end, Subject(products=products), is_whole))
        return namings

    def in_another_script(self, answer: str) -> frozenset[str]:
        script = max(_SCRIPTS, key=lambda letters: len(re.findall(letters, answer)))
        return frozenset(product for product in self.products if not re.search(script, product))

    def whole(self, subject: Subject) -> Subject:
        """A product also stands for the orders and parcels that hold it, and a parcel for its order."""
        holders = [each for each in self._owners if each.parcel in subject.parcels or each.product in subject.products]
        orders = subject.orders or frozenset(each.order for each in holders if each.order)
        packed = {each.parcel for each in self._owners if each.product}
        is_packing_known = all(each.parcel in packed for each in self._owners if each.parcel and each.order in orders)
        parcels = frozenset(each.parcel for each in holders if each.parcel and is_packing_known)
        return Subject(orders, subject.parcels or parcels, subject.products)
