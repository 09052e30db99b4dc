"""From the model's words for an item to the goods of an order, and what changing them does to the price.

Lines with the same name and SKU are one kind of goods, and are counted together. A request names goods and not the
position of a line, since the shop may edit the order afterwards.
"""

from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field

from agent.tool import ToolError
from agent.views import Private, View
from functions import locales
from functions.shop.catalog import Product
from functions.shop.changes import one_line
from functions.shop.listing import folded, lines_naming
from functions.shop.records import Line, Money, Order, Quantity
from functions.shop.roles import Role
from functions.shop.view_fields import ShopText, if_known, unless_empty
from functions.shop.views import Total

MAX_LINES = 20
MAX_LISTED = 20

ItemName = Annotated[Private, Field(min_length=1, max_length=300, description="Its name or sku.")]
VariantName = Annotated[
    Private, Field(min_length=1, max_length=300, description="A sku, or options in the shop's words: `青 / L`.")
]


class ItemArguments(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True, defer_build=True)

    item: ItemName


class Variant(View):
    sku: ShopText | None
    name: Annotated[ShopText, Role.NAME]
    options: Annotated[list[ShopText], Role.NAME]
    unit_price: Annotated[Decimal | None, Role.PRICE]  # None if it is unknown, or in another currency than the order.

    @classmethod
    def of(cls, product: Product, order: Order) -> Self:
        is_comparable = order.total and order.total.currency == product.currency
        return cls(
            sku=product.sku,
            name=product.name,
            options=[option.value for option in product.options],
            unit_price=product.price if is_comparable else None,
        )

    @property
    def label(self) -> str:
        return _label(self.name, " / ".join(self.options) or self.sku)


class LineChange(View):
    """`quantity` units leave the order. With `new_variant`, as many of that take their place."""

    name: Annotated[ShopText, Role.NAME]
    sku: ShopText | None
    line_id: ShopText | None = if_known()
    ordered: Annotated[Quantity, Role.QUANTITY]  # How many the order held when this was asked.
    quantity: Annotated[Quantity, Role.QUANTITY]
    unit_price: Annotated[Decimal | None, Role.PRICE]
    new_variant: Variant | None = if_known()

    @classmethod
    def of(cls, goods: Line, quantity: int | Decimal, new_variant: Variant | None = None) -> Self:
        facts = goods.model_dump(include={"name", "sku", "line_id", "unit_price"})
        return cls(**facts, ordered=goods.quantity, quantity=quantity, new_variant=new_variant)

    @property
    def label(self) -> str:
        return _label(self.name, self.sku)

    def is_of(self, goods: Line) -> bool:
        return self.label == LineChange.of(goods, 0).label


class Addition(Variant):
    """`quantity` units join the order. It is never among a request's `lines`, which all leave."""

    ordered: Annotated[Quantity, Role.QUANTITY]  # How many the order held when this was asked.
    quantity: Annotated[int, Role.QUANTITY]
    before_tax: bool = unless_empty(False)


def named(order: Order, words: str) -> Line:
    """An exact id, SKU or name wins over a part of a name. The lines that it fits come back as one."""
    matching = exactly_named(order, words) or lines_naming(words, order)
    kinds = {(line.name, line.sku) for line in matching}
    if len(kinds) != 1:
        held = _list_of_goods(order)
        if not held:
            raise ToolError("items_unknown", "The order's items are not known. Offer the staff's help.")
        raise ToolError("which_item", f"That is not exactly one item of the order. It holds: {held}. Copy one, or ask.")
    return _as_one_line([line for line in order.lines if (line.name, line.sku) in kinds])


def exactly_named(order: Order, words: str) -> list[Line]:
    return [line for line in order.lines if _is_exactly_named(line, words)]


def _is_exactly_named(line: Line, words: str) -> bool:
    wanted = folded(words).split()
    names = (line.line_id, line.sku, line.name, _label(line.name, line.sku))
    return any(folded(name).split() == wanted for name in names if name)


def _list_of_goods(order: Order) -> str:
    labels = [LineChange.of(line, 0).label for line in order.lines]
    without_repeats = list(dict.fromkeys(labels))
    return "; ".join(without_repeats[:MAX_LISTED])


def _as_one_line(lines: list[Line]) -> Line:
    """The quantities are added up. An id, a price or a shipped quantity is kept only if it holds for all the lines."""
    first = lines[0]
    prices = {line.unit_price for line in lines}
    shipped = [line.shipped_quantity for line in lines if line.shipped_quantity is not None]
    return Line(
        name=first.name,
        sku=first.sku,
        line_id=first.line_id if len(lines) == 1 else None,
        quantity=sum(line.quantity for line in lines),
        shipped_quantity=sum(shipped) if len(shipped) == len(lines) else None,
        unit_price=first.unit_price if len(prices) == 1 else None,
    )


def units_of(goods: Line, changes: Sequence[LineChange]) -> int | Decimal:
    return sum(change.quantity for change in changes if change.is_of(goods))


def difference(order: Order, changes: Sequence[LineChange], added: Sequence[Addition] = ()) -> Total | None:
    """What the shopper would pay more, or below zero get back, by unit prices. None if any of them is unknown."""
    amount = Decimal(0)
    for change in changes:
        new_price = change.new_variant.unit_price if change.new_variant else Decimal(0)
        if new_price is None or change.unit_price is None:
            return None
        amount += (new_price - change.unit_price) * change.quantity
    for addition in added:
        if addition.unit_price is None:
            return None
        amount += addition.unit_price * addition.quantity
    if not order.total:
        return None
    money = Money(amount=amount, currency=order.total.currency)
    return Total(amount=money.amount, currency=money.currency)


def difference_in_words(total: Total | None, language: str) -> str:
    locale = locales.of(language)
    if total is None:
        return locale.say("proposal.difference.unknown")
    if not total.amount:
        return locale.say("proposal.difference.none")
    key = "proposal.difference.to_pay" if total.amount > 0 else "proposal.difference.to_refund"
    return locale.say(key, amount=locale.money(abs(total.amount), total.currency))


def _label(name: str, detail: str | None) -> str:
    """On one line, so that a name cannot pass for the words that code puts around it."""
    return one_line(f"{name} ({detail})" if detail else name)
