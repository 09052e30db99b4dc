"""From the rows of one product to its variants, as the catalog keeps them."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from functions.shop.catalog import MAX_DESCRIPTION, Option, Product, Sale, pages, variant_key
from imadoko.cli.importing import values
from imadoko.cli.importing.left_out import LeftOut
from imadoko.cli.importing.mapping import OPTION_NUMBERS, DateOrder, Fields

# With a handle, these are on one row, and true of all.
_SHARED = ("name", "summary", "description", "published", "active", "link", "product_sku")
_OPTION_NAMES = tuple(f"option{number}_name" for number in OPTION_NUMBERS)
_OF_A_VARIANT = {"sku", "price", "stock", *(f"option{number}" for number in OPTION_NUMBERS)}


class Listing(NamedTuple):
    handle: str | None
    variants: list[Product]
    on_sale: bool
    withdrawn: set[str]  # The SKUs in its rows that are not on sale by themselves.
    lacks_variants: bool = False  # The file does not say which of them are on sale, so it is stored without them.


def listing(rows: Sequence[Fields], dates: DateOrder | None, shop_url: str | None, left_out: LeftOut) -> Listing:
    shared = values.agreed(rows, [*_SHARED, *_OPTION_NAMES], "product")
    handle = values.code(rows[0], "handle")
    if handle and shop_url and (path := rows[0].get("link_path", "/products/")):
        shared.setdefault("link", shop_url.rstrip("/") + path + handle)
    if handle:  # Two shop systems both have a product 1.
        handle = shared["handle"] = rows[0].get("handle_prefix", "") + handle
    on_sale = values.flag(shared, "published") is not False and values.flag(shared, "active") is not False
    texts = [pages.text(shared.get(field, "")) for field in ("summary", "description")]

    priced = [row for row in rows if row.keys() & _OF_A_VARIANT] or rows[:1]  # The others only add an image.
    lacks_variants = _may_hide_variants(priced)
    if lacks_variants:
        priced = [_without_variants(priced)]
    found = []
    for row in priced:
        if values.flag(row, "variant_published") is not False:
            description = "\n".join(dict.fromkeys(filter(None, [pages.text(row.get("variant_text", "")), *texts])))
            if len(description) > MAX_DESCRIPTION:
                left_out.add(f"the description is cut at {MAX_DESCRIPTION:,} characters")
            found.append(variant(row | shared | {"description": description}, dates, left_out))
    variants = list(dict.fromkeys(found))
    keys = {own_key(each) if handle else each.key for each in variants}
    if len(keys) < len(variants):
        raise ValueError("two of its rows are for the same variant, and they differ")
    on_sale = on_sale and bool(variants)
    skus = {values.code_unless_rounded(row, field) for row in rows for field in ("sku", "product_sku")}
    offered = {each.sku for each in variants if on_sale}
    return Listing(handle, variants, on_sale, set(filter(None, skus - offered)), lacks_variants)


def _may_hide_variants(rows: Sequence[Fields]) -> bool:
    """EC-CUBE exports the variants that are switched off too, and by default no column tells them from the others.

    It exports only products with a variant that is switched on, so a product with no options is on sale.
    """
    is_unknown = (values.flag(row, "has_hidden_variants") and "variant_published" not in row for row in rows)
    return any(is_unknown) and (len(rows) > 1 or bool(_options(rows[0])))


def _without_variants(rows: Sequence[Fields]) -> Fields:
    """What is true of a product whichever of these rows are on sale."""
    common = {field: text for field, text in rows[0].items() if all(row.get(field) == text for row in rows)}
    return {field: text for field, text in common.items() if field == "price" or field not in _OF_A_VARIANT}


def variant(fields: Fields, dates: DateOrder | None, left_out: LeftOut) -> Product:
    handle, options = values.code(fields, "handle"), _options(fields)
    if not options:  # It is the product itself.
        whole = {name: fields[f"product_{name}"] for name in ("sku", "stock") if f"product_{name}" in fields}
        fields = whole | fields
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
        "before_tax": bool(values.flag(fields, "before_tax")),
        "id": None if sku else variant_key(str(handle), options),
    }
    stock = left_out.read(values.count, fields, "stock")
    # Shopify sells what it does not track whatever the number says, and writes 0 for it.
    if values.flag(fields, "stock_tracked") is False and stock is not None and stock <= 0:
        stock = None
    if left_out.read(values.flag, fields, "stock_unlimited"):
        stock = None
    optional = {
        **(left_out.read(_prices, fields, dates) or {}),
        "product_sku": values.code_unless_rounded(fields, "product_sku") if options else None,
        "stock": stock,
        "restock_on": left_out.read(values.coming_day, fields, "restock_on", dates),
        "backorder": left_out.read(values.flag, fields, "backorder"),
        "link": fields.get("link"),
    }
    return left_out.build(Product, known, optional)


def _prices(fields: Fields, dates: DateOrder | None) -> dict[str, Any]:
    """They are read together: if the sale cannot be read, the regular price may not be today's."""
    price, sale_price = values.amount(fields, "price"), values.amount(fields, "sale_price")
    if sale_price is None or (price is not None and sale_price >= price):
        return {"price": price}
    if sale_price < 0:
        raise values.BadValue("sale_price", fields["sale_price"], "is below zero")
    starts_at, ends_at = values.moment(fields, "sale_from", dates), _end_of_sale(fields, dates)
    if not (starts_at or ends_at):
        return {"price": sale_price}
    return {"price": price, "sale": Sale(price=sale_price, starts_at=starts_at, ends_at=ends_at)}


def _end_of_sale(fields: Fields, dates: DateOrder | None) -> datetime | None:
    """A day with no time means the end of that day."""
    at = values.moment(fields, "sale_until", dates)
    if at and (at.hour, at.minute) == (0, 0) and ":" not in fields["sale_until"]:
        return at + timedelta(days=1, seconds=-1)
    return at


def own_key(product: Product) -> str:
    """For a variant with no SKU, or with one that another has too."""
    return variant_key(str(product.handle), product.options)


def _options(fields: Fields) -> list[Option]:
    options = []
    for number in OPTION_NUMBERS:
        value = fields.get(f"option{number}")
        if value is not None and value != "Default Title":  # That is Shopify's word for no option.
            options.append(Option(name=fields.get(f"option{number}_name"), value=value))
    for part in re.split(r"\s/\s|[;；\n]", fields.get("options", "")):  # 色: 白 / サイズ: M
        *name, value = (each.strip() for each in re.split("[:：]", part, maxsplit=1))
        if value:
            options.append(Option(name=name[0] if name else None, value=value))
    return options
