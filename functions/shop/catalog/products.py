"""Products: an item each, found through an index of their words. Each size or colour is a product of its own."""

import hashlib
import math
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import Annotated, NamedTuple, Self
from urllib.parse import quote

from boto3.dynamodb.table import BatchWriter
from pydantic import AfterValidator, AwareDatetime, BeforeValidator, Field, model_validator

from agent import ranking
from agent.ranking import Document
from functions import clock
from functions.aws import clients
from functions.aws.tables import CATALOG, FORMAT, to_wire
from functions.identifiers import HttpsUrl
from functions.shop.catalog import qualifiers
from functions.shop.catalog.index import Changes, Entries, StoredIndex
from functions.shop.money import Amount, RoundedAmount, rounded
from functions.shop.records import Record

MAX_DESCRIPTION = 10_000
# A Lambda holds the whole index in memory, so in a very large catalog only the start of each description is searched.
INDEXED_CHARACTERS = 10_000_000
LEAST_INDEXED = 1000
PRODUCT = "product"  # One partition, so that an import can list them without a scan.
BATCH = 100  # BatchGetItem takes no more keys.

# A match holds this share of what was asked for, so one shared syllable is none.
ENOUGH = 0.45
# It also holds this share of what the best match does. Beside a wireless keyboard, a wireless mouse is no answer.
NEAR_THE_BEST = 0.7

_INDEX = StoredIndex("products")


def _in_ascii(link: object) -> object:
    """Percent-encode brackets and all but ASCII. The check of an answer would take either for the end of a link."""
    if not isinstance(link, str):
        return link
    return re.sub(r"[^\x00-\x7f\s]|[()]", lambda found: quote(found[0]), link)


class Option(Record):
    name: str | None = Field(default=None, max_length=255)  # Such as "Size".
    value: str = Field(min_length=1, max_length=255)


class Sale(Record):
    price: Amount = Field(ge=0)
    starts_at: AwareDatetime | None = None
    ends_at: AwareDatetime | None = None


class Product(Record):
    sku: str | None = Field(default=None, min_length=1, max_length=100)
    name: str = Field(min_length=1, max_length=500)
    currency: str = Field(pattern=r"^[A-Z]{3}$")
    price: Annotated[RoundedAmount, Field(ge=0)] | None = None
    sale: Sale | None = None  # One with dates. Without any, its price is simply `price`.
    before_tax: bool = False
    stock: int | None = None  # None when the shop does not count it. Below zero when it has oversold.
    description: Annotated[str, AfterValidator(lambda text: text[:MAX_DESCRIPTION])] = ""
    link: Annotated[HttpsUrl, BeforeValidator(_in_ascii)] | None = None
    options: tuple[Option, ...] = Field(default=(), max_length=5)
    restock_on: date | None = None
    backorder: bool = False  # It can be ordered while none is in stock.
    handle: str | None = Field(default=None, min_length=1, max_length=255)  # What a product's variants share.
    product_sku: str | None = Field(default=None, min_length=1, max_length=100)  # If they share a code too.
    id: str | None = Field(default=None, min_length=1, max_length=250)  # For one with no SKU of its own.
    # Only a sync sets these: the product's id in the shop's system, and when it had last changed there.
    source_id: str | None = None
    updated_at: AwareDatetime | None = None

    @model_validator(mode="after")
    def _has_a_key(self) -> Self:
        if not self.key:
            raise ValueError("a product needs a sku or an id")
        return self

    @property
    def key(self) -> str:
        return self.id or self.sku or ""

    def priced_at(self, moment: datetime) -> Self:
        """A sale starts and ends between two imports."""
        if self.sale and (self.sale.starts_at or moment) <= moment <= (self.sale.ends_at or moment):
            return self.model_copy(update={"price": rounded(self.sale.price, self.currency)})
        return self


class Listing(NamedTuple):
    """What the index holds of a product. Its price lies between these two, whether or not its sale is on."""

    key: str
    lowest_price: float = 0
    highest_price: float = math.inf

    @classmethod
    def of(cls, product: Product) -> Self:
        if product.price is None:
            return cls(product.key, lowest_price=math.inf)  # It comes after every product that has a price.
        prices = [product.price, *([rounded(product.sale.price, product.currency)] if product.sale else [])]
        return cls(product.key, float(min(prices)), float(max(prices)))


def variant_key(handle: str, options: Iterable[Option]) -> str:
    """The `id` of a variant with no SKU, or with one that another has too."""
    key = "/".join([handle, *(option.value for option in options)])
    if len(key) <= 200:
        return key
    digest = hashlib.sha256(key.encode()).hexdigest()[:12]
    return f"{key[:180]}~{digest}"


def find_products(words: str, most: int) -> list[Product]:
    """The price and the stock are read now, and not from the index."""
    return products_with([listing.key for listing in listings(words, most)])


def products_with(keys: Sequence[str]) -> list[Product]:
    """In this order, at this moment's prices. One that has been removed is left out."""
    wanted = [{"pk": PRODUCT, "sk": key} for key in keys]
    batches = (CATALOG.get_many(wanted[start : start + BATCH]) for start in range(0, len(wanted), BATCH))
    records = {item["sk"]: item["record"] for batch in batches for item in batch}
    return [Product.model_validate_json(records[key]).priced_at(clock.now()) for key in keys if key in records]


def product_with(key: str) -> Product | None:
    """By its SKU, or by the id that it has in place of one."""
    if not 0 < len(key) <= 250:
        return None
    item = CATALOG.get(PRODUCT, key)
    return Product.model_validate_json(item["record"]).priced_at(clock.now()) if item else None


def listings(words: str | None, most: int | None = None) -> list[Listing]:
    """The best matches first. With no words, every product."""
    values, index = _INDEX.read()
    if words:
        subject = qualifiers.subject(words)
        weighed = index.weigh(ranking.query(words), subject)
        least = max(ENOUGH * sum(subject.values()), NEAR_THE_BEST * max(weighed.held, default=0))
        values = [values[position] for position in weighed.best(most or index.size, least)]
    # Formats 1 and 2 stored only the key.
    return [Listing(value) if isinstance(value, str) else Listing(*value) for value in values]


def stored_products() -> dict[str, Product]:
    return {item["sk"]: Product.model_validate_json(item["record"]) for item in CATALOG.query(PRODUCT)}


def put_products(products: Iterable[Product], dry_run: bool = False, *, replace: bool = False) -> Changes:
    """Add or update products by their keys. With `replace`, remove the others that no sync stored."""
    given = {product.key: product for product in products}
    stored = stored_products()
    removed = imported_keys(stored) - given.keys() if replace else set()
    if not dry_run:
        new_or_changed = [product for key, product in given.items() if product != stored.get(key)]
        _write(new_or_changed, removed)
    return Changes.between(stored, given, len(removed))


def imported_keys(stored: Mapping[str, Product]) -> set[str]:
    """Those that an import may remove. What came from a store is the sync's to remove."""
    return {key for key, product in stored.items() if not product.source_id}


def indexed_length(products: Collection[Product]) -> int:
    """How many characters of each description are searched."""
    for length in range(MAX_DESCRIPTION, LEAST_INDEXED, -1000):
        if sum(min(len(product.description), length) for product in products) <= INDEXED_CHARACTERS:
            return length
    return LEAST_INDEXED


def remove_products(keys: Collection[str]) -> None:
    _write([], set(keys))


def _write(products: Iterable[Product], removed: Iterable[str]) -> None:
    with BatchWriter(CATALOG.name, clients.client("dynamodb", attempts=10, read_timeout=30)) as batch:
        for product in products:
            item = {"pk": PRODUCT, "sk": product.key, "format": FORMAT, "record": product.model_dump_json()}
            batch.put_item(Item=to_wire(item))
        for key in removed:
            batch.delete_item(Key=to_wire({"pk": PRODUCT, "sk": key}))
    _INDEX.rebuild(_entries)  # Even when nothing changed: the last import may have stopped here.


def _entries() -> Entries:
    entries: Entries = []
    stored = stored_products()
    length = indexed_length(stored.values())
    for product in stored.values():
        title = " ".join([product.name, product.sku or "", *(option.value for option in product.options)])
        if product.product_sku:
            title += f" {product.product_sku}"
        entries.append((Listing.of(product), Document(title, product.description[:length])))
    return entries
