"""Finds the marketplace's order that a label names by a part of its number.

Label software has room for 15 to 50 characters. So shops leave out the hyphens of Rakuten's 26, or the store's own
name or id, with which each of Rakuten's and Yahoo's numbers begins.
"""

from collections.abc import Collection

from functions.shop import orders
from functions.shop.intake import OrderKey
from functions.shop.records import Order

UNMISTAKABLE = 16  # With fewer characters, it could as well be the number of an order from the shop's own site.


class ShortNumbers:
    """It knows the orders of one import."""

    def __init__(self) -> None:
        self._orders: dict[str, set[tuple[str, str | None]]] = {}

    def learn(self, order: Order) -> None:
        parts = order.order_id.split("-")
        short_forms = {"rakuten": [parts, parts[1:]], "yahoo": [parts[-1:]], "amazon": [parts]}
        for kept in short_forms.get(order.marketplace or "", []):
            self._orders.setdefault("".join(kept), set()).add((order.order_id, order.source))

    def completed(self, key: OrderKey, unstored: Collection[str]) -> OrderKey:
        """`unstored` are the orders that a dry run would have added."""
        short = (key.order_id or "").replace("-", "")
        fitting = self._orders.get(short, set())
        if len(fitting) != 1:
            return key
        [(order_id, source)] = fitting
        if order_id == key.order_id or (len(short) < UNMISTAKABLE and key.source != source):
            return key
        namesake = orders.stored(key.order_id)
        if key.order_id in unstored or (namesake and namesake.source):
            return key
        return key.model_copy(update={"order_id": order_id})
