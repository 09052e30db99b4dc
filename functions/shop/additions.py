"""Goods that a shopper wants added to an order, and what a change of its goods does to free shipping."""

from decimal import Decimal
from typing import Annotated, Literal

from agent.views import View
from functions.settings import settings
from functions.shop import goods, variants
from functions.shop.catalog import Product
from functions.shop.goods import Addition, Variant
from functions.shop.listing import lines_naming
from functions.shop.records import Line, Order
from functions.shop.roles import Role
from functions.shop.views import Total


class FreeShipping(View):
    change: Literal["reached", "lost"]
    threshold: Annotated[Total, Role.THRESHOLD]


def of(order: Order, words: str, quantity: int) -> tuple[Addition, Product | None]:
    """A whole name wins over a part of one, and then the order's goods over the catalog's.

    More of what was ordered needs no catalog. Where there is one, it gives the stock and today's price.
    """
    is_ordered = bool(goods.exactly_named(order, words))
    matches = [] if is_ordered else variants.named_in_full(words)
    if is_ordered or (not matches and lines_naming(words, order)):
        line = goods.named(order, words)
        product = variants.as_ordered(line)
        wanted = Variant(sku=line.sku, name=line.name, options=[], unit_price=line.unit_price)
    else:
        product = variants.only_one(words, matches)
    if product:
        wanted = Variant.of(product, order)
    before_tax = bool(product and product.before_tax)
    addition = Addition(**dict(wanted), ordered=units_in(order, wanted), quantity=quantity, before_tax=before_tax)
    return addition, product


def units_in(order: Order, wanted: Variant) -> int | Decimal:
    return sum(line.quantity for line in order.lines if is_of(line, wanted))


def is_of(line: Line, wanted: Variant) -> bool:
    return variants.is_the_same(line, wanted.sku, [wanted.name, *wanted.options])


def free_shipping(order: Order, difference: Total | None) -> FreeShipping | None:
    """Whether the goods cross the line. Shops differ on counting a discount, so either way of counting is enough."""
    line = settings().free_shipping_from
    if not (line and difference and difference.currency == settings().currency):
        return None
    prices = [each.unit_price * each.quantity for each in order.lines if each.unit_price is not None]
    if len(prices) < len(order.lines):
        return None
    for before in (sum(prices), sum(prices) - (order.discount or 0)):
        if (before >= line) != (before + difference.amount >= line):
            threshold = Total(amount=line, currency=difference.currency)
            return FreeShipping(change="lost" if before >= line else "reached", threshold=threshold)
    return None
