"""Products by price, cheapest first. The index knows the prices, so only the cheapest few are read."""

from typing import NamedTuple

from functions.shop.catalog.products import BATCH, Product, listings, products_with

FIRST_BATCH = 20
MOST_READ = 1000


class Cheapest(NamedTuple):
    products: list[Product]
    is_complete: bool  # False if a cheaper product may be among those that were not read.


def cheapest(words: str, most: int, min_price: float, max_price: float, *, in_stock: bool) -> Cheapest:
    """Of variants at one price it lists the best match in stock, and the best that is sold out.

    Stock that is not counted is not sold out.
    """
    in_range = (each for each in listings(words) if each.lowest_price <= max_price and each.highest_price >= min_price)
    unread = sorted(in_range, key=lambda each: each.lowest_price)
    found: dict[tuple[float, bool, str], Product] = {}
    read, size = 0, FIRST_BATCH
    while read < min(len(unread), MOST_READ):
        for product in products_with([each.key for each in unread[read : read + size]]):
            is_sold_out = product.stock is not None and product.stock <= 0
            if product.price is None or (in_stock and is_sold_out):
                continue
            if min_price <= float(product.price) <= max_price:
                found.setdefault((float(product.price), is_sold_out, product.handle or product.name), product)
        read, size = read + size, BATCH
        best = sorted(found, key=lambda each: each[:2])[:most]
        if read >= len(unread) or (len(best) == most and best[-1][0] <= unread[read].lowest_price):
            return Cheapest([found[each] for each in best], is_complete=True)
    return Cheapest([], is_complete=not unread)
