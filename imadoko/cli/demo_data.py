"""Tells what `imadoko seed` loaded from the shop's own data, and takes it out again.

A name is not enough: a shop may have an order A1001, a SKU KB-100 or a returns.ja.md of its own.
"""

from typing import NamedTuple

from functions.aws import clients
from functions.aws.tables import ORDERS, from_wire
from functions.shop import catalog, orders
from functions.shop.catalog.passages import passages
from functions.shop.records import Order
from imadoko.cli import demo_catalog, demo_shop

SCANNED = 200  # Items. The demo has far fewer, so any real data shows among the first of them.


class Demo(NamedTuple):
    orders: list[str]
    products: list[str]
    policies: list[str]


def stored() -> Demo:
    found = (orders.stored(order.order_id) for order in demo_shop.ORDERS)
    products, policies = catalog.stored_products(), catalog.stored_policies()
    return Demo(
        orders=[order.order_id for order in found if order and _is_demo(order)],
        products=[each.key for each in demo_catalog.PRODUCTS if products.get(each.key) == each],
        policies=[name for name, text in demo_catalog.policies().items() if policies.get(name) in _forms(name, text)],
    )


def real_kinds(demo: Demo) -> list[str]:
    """Which of orders, products and policies the shop has of its own."""
    page = clients.client("dynamodb", read_timeout=15).scan(TableName=ORDERS.name, Limit=SCANNED)["Items"]
    found = (orders.from_item(item) for item in map(from_wire, page) if item["sk"] == orders.ORDER)
    has = {
        "orders": any(order and order.source and not _is_demo(order) for order in found),
        "products": catalog.stored_products().keys() - demo.products,
        "policies": catalog.stored_policies().keys() - demo.policies,
    }
    return [kind for kind, own in has.items() if own]


def remove(demo: Demo) -> None:
    """With no trace. An order that intake deletes keeps its number for good, and a real order may need it."""
    for order in demo_shop.ORDERS:
        if order.order_id in demo.orders:
            demo_shop.remove(order)
    catalog.remove_products(demo.products)
    catalog.remove_policies(demo.policies)


def _is_demo(order: Order) -> bool:
    return any((order.order_id, order.email) == (each.order_id, each.email) for each in demo_shop.ORDERS)


def _forms(name: str, text: str) -> list[object]:
    earlier = text
    for now, then in demo_catalog.EARLIER_WORDING.items():
        earlier = earlier.replace(now, then)
    return [passages(name, text), passages(name, earlier)]
