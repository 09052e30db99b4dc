"""From the rows of one product to its variants, as the catalog keeps them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cli.importing import values
from cli.importing.left_out import LeftOut
from cli.importing.mapping import DateOrder, Fields
from functions.shop.catalog import MAX_DESCRIPTION, Option, Product, pages, variant_key

_NUMBERS = "123"  # Of a variant's options.
# With a handle, these are on one row, and true of all.
_SHARED = ("name", "description", "published", "active", "link", *(f"option{number}_name" for number in _NUMBERS))
_OF_A_VARIANT = {"sku", "price", "stock", *(f"option{number}" for number in _NUMBERS)}


class Listing(NamedTuple):
    handle: str | None
    variants: list[Product]
    on_sale: bool


def listing(rows: Sequence[Fields], dates: DateOrder | None, shop_url: str | None, left_out: LeftOut) -> Listing:
    shared = values.agreed(rows, _SHARED, "product")
    handle = values.code(rows[0], "handle")
    if handle and shop_url:
        shared.setdefault("link", f"{shop_url.rstrip('/')}/products/{handle}")
    description = pages.text(shared.get("description", ""))
    if len(description) > MAX_DESCRIPTION:
        left_out.add(f"the description is cut at {MAX_DESCRIPTION:,} characters")
    shared["description"] = description
    on_sale = values.flag(shared, "published") is not False and values.flag(shared, "active") is not False

    priced = [row for row in rows if row.keys() & _OF_A_VARIANT] or rows[:1]  # The others only add an image.
    variants = list(dict.fromkeys(variant(row | shared, dates, left_out) for row in priced))
    keys = {own_key(each) if handle else each.key for each in variants}
    if len(keys) < len(variants):
        raise ValueError("two of its rows are for the same variant, and they differ")
    return Listing(handle, variants, on_sale)


def variant(fields: Fields, dates: DateOrder | None, left_out: LeftOut) -> Product:
    handle, options = values.code(fields, "handle"), _options(fields)
    sku = left_out.read(values.code, fields, "sku") if handle else values.code(fields, "sku")
    if not sku and not handle:
        raise ValueError("sku is empty")
    known = {
        "sku": sku,
        "name": fields.get("name"),
        "currency": values.currency(fields),
        "description": fields.get("description", ""),
        "options": options,
        "handle": handle,
        "id": None if sku else variant_key(str(handle), options),
    }
    stock = left_out.read(values.count, fields, "stock")
    # Shopify sells what it does not track whatever the number says, and writes 0 for it.
    if values.flag(fields, "stock_tracked") is False and stock is not None and stock <= 0:
        stock = None
    optional = {
        "price": left_out.read(values.amount, fields, "price"),
        "stock": stock,
        "restock_on": left_out.read(values.coming_day, fields, "restock_on", dates),
        "backorder": left_out.read(values.flag, fields, "backorder"),
        "link": fields.get("link"),
    }
    return left_out.build(Product, known, optional)


def own_key(product: Product) -> str:
    """For a variant with no SKU, or with one that another has too."""
    return variant_key(str(product.handle), product.options)


def _options(fields: Fields) -> list[Option]:
    options = []
    for number in _NUMBERS:
        value = fields.get(f"option{number}")
        if value is not None and value != "Default Title":  # That is Shopify's word for no option.
            options.append(Option(name=fields.get(f"option{number}_name"), value=value))
    for part in re.split(r"\s/\s|[;；\n]", fields.get("options", "")):  # 色: 白 / サイズ: M
        *name, value = (each.strip() for each in re.split("[:：]", part, maxsplit=1))
        if value:
            options.append(Option(name=name[0] if name else None, value=value))
    return options
