"""Keeping the catalog equal to what the online store sells.

Each run lists every product's id and time of change, which is cheap, and fetches only those that differ from the
catalog's. So there is no position to lose, and a product that was deleted or unpublished is noticed by its absence.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime, timedelta
from decimal import Decimal

from pydantic import TypeAdapter, ValidationError

from functions import clock
from functions.connectors.shopify import paging
from functions.connectors.shopify.admin import Admin, Json, global_id, number_in
from functions.connectors.shopify.report import Report
from functions.shop import catalog
from functions.shop.catalog import Option, Product, pages
from functions.shop.records import Amount

# Times are whole seconds, so a second change could hide behind the first. One this recent is fetched again.
JUST_NOW = timedelta(seconds=5)

_AMOUNT: TypeAdapter[Decimal] = TypeAdapter(Amount)  # 1800.00 yen is 1800.

_STORE = "{ shop { currencyCode primaryDomain { url } } onlineStore { passwordProtection { enabled } } }"
_LISTED = "id handle status updatedAt publishedAt onlineStoreUrl"
_LIST = f"""query ($first: Int!, $after: String, $search: String) {{
    list: products(first: $first, after: $after, query: $search, sortKey: ID) {{
        nodes {{ {_LISTED} }} {paging.PAGE_INFO}
    }}
}}"""
_VARIANT = "sku price inventoryQuantity inventoryPolicy inventoryItem { tracked } selectedOptions { name value }"
_FIELDS = f"{_LISTED} title descriptionHtml {paging.nested('variants', _VARIANT, 10)}"


def fetch(admin: Admin, report: Report, *, again: bool = False) -> None:
    """With `again`, even those that seem unchanged."""
    store = admin.read(_STORE)
    listed: list[Json] = []
    for page in paging.pages(admin, _LIST, search_from=_after):
        listed += page
    on_sale = {number_in(node["id"]): _updated_at(node) for node in listed if _is_on_sale(node, store)}
    stored = catalog.stored_products()
    known = {product.source_id: product.updated_at for product in stored.values()}
    stale = [global_id("Product", number) for number, at in on_sale.items() if again or known.get(number) != at]

    fetched: dict[str, list[Product]] = {}
    try:
        for page in paging.by_ids(admin, "Product", _FIELDS, stale):
            for node in page:
                fetched[number_in(node["id"])] = _variants(admin, node, store, report)
            report.on_progress("products", len(fetched), len(stale))
    finally:  # What was fetched before an interruption is not fetched again.
        not_fetched = on_sale.keys() - fetched.keys()
        settled_handles = {node["handle"] for node in listed if number_in(node["id"]) not in not_fetched}
        products = [product for product in stored.values() if _stays(product, not_fetched, settled_handles)]
        for variants in fetched.values():
            products += variants
        _store(stored, products, report)


def _stays(product: Product, not_fetched: Collection[str], settled_handles: Collection[str]) -> bool:
    """Whether a stored product is kept as it is. `not_fetched` are on sale, and were not fetched in this run."""
    if product.source_id:
        return product.source_id in not_fetched
    # It came from a file. It is removed once Shopify's product with that handle is fetched, or is not on sale.
    return product.handle not in settled_handles


def _store(stored: Mapping[str, Product], products: list[Product], report: Report) -> None:
    wanted = {product.key: product for product in _with_keys(products)}
    gone = stored.keys() - wanted.keys()
    changes = catalog.put_products(wanted.values())
    if gone:
        catalog.remove_products(gone)
    report.counts["products"].update(changes._replace(removed=len(gone))._asdict())


def _with_keys(products: list[Product]) -> Iterable[Product]:
    """A variant's key is its SKU, unless it has none or shares it. A file's product with that SKU is replaced."""
    from_files = [product for product in products if not product.source_id]
    from_shopify = [product for product in products if product.source_id]
    sku_counts = Counter(product.sku for product in from_shopify)
    yield from from_files
    for product in from_shopify:
        has_its_own_sku = product.sku and sku_counts[product.sku] == 1
        key = None if has_its_own_sku else catalog.variant_key(str(product.handle), product.options)
        yield product.model_copy(update={"id": key})


def _is_on_sale(node: Json, store: Json) -> bool:
    """A store that is still behind its password gives no URLs, not even for what is published."""
    is_locked = store["onlineStore"]["passwordProtection"]["enabled"]
    return node["status"] == "ACTIVE" and bool(node["onlineStoreUrl"] or (is_locked and node["publishedAt"]))


def _variants(admin: Admin, node: Json, store: Json, report: Report) -> list[Product]:
    if not _is_on_sale(node, store):
        return []
    variants = paging.whole(admin, "Product", node, "variants", _VARIANT)
    is_recent = clock.now() - _updated_at(node) < JUST_NOW
    try:
        shared = {
            "source_id": number_in(node["id"]),
            "updated_at": None if is_recent else _updated_at(node),
            "name": node["title"],
            "handle": node["handle"],
            "description": pages.text(node["descriptionHtml"]),
            "currency": store["shop"]["currencyCode"],
            "link": node["onlineStoreUrl"] or f"{store['shop']['primaryDomain']['url']}/products/{node['handle']}",
        }
        return [Product.model_validate(shared | _own_fields(variant, node["handle"])) for variant in variants]
    except ValidationError as error:
        report.notes["products"][node["handle"]] = f"its {error.errors()[0]['loc'][0]} could not be read"
    except ValueError as error:  # From its HTML.
        report.notes["products"][node["handle"]] = str(error)
    return []


def _own_fields(variant: Json, handle: str) -> Json:
    options = [Option(**each) for each in variant["selectedOptions"] if each["value"] != "Default Title"]
    is_counted = variant["inventoryItem"]["tracked"]
    return {
        "id": catalog.variant_key(handle, options),
        "sku": (variant["sku"] or "").strip() or None,
        "price": _AMOUNT.validate_python(variant["price"]),
        "stock": variant["inventoryQuantity"] if is_counted else None,
        "backorder": variant["inventoryPolicy"] == "CONTINUE",
        "options": options,
    }


def _updated_at(node: Json) -> datetime:
    return datetime.fromisoformat(node["updatedAt"])


def _after(node: Json) -> str:
    return f"id:>{number_in(node['id'])}"
