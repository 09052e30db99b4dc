"""Mapping files: which column of an export holds which of our fields. Ours and a shop's own have one format."""

import re
from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from functions.identifiers import half_width
from imadoko.cli import yaml_file
from imadoko.cli.errors import CommandError

SOURCE = r"^[a-z0-9][a-z0-9_-]{0,31}$"
JOINED = " / "
OPTION_NUMBERS = "12345"

Kind = Literal["orders", "parcels", "products", "policies"]
DateOrder = Literal["ymd", "dmy", "mdy"]
Fields = dict[str, str]  # One row: our field names, with the text of those that are not empty.

_PARCEL = "order_id updated_at carrier tracking_number tracking_url shipment_id shipped_at due_on contents"
_FIELDS = {
    "orders": f"{_PARCEL} source_id customer_id email status placed_at cancelled_at total currency "
    "tax item is_item sku line_id quantity unit_price item_total shipped_quantity item_shipped "
    "shipping_fee item_shipping_fee discount item_discount refunded refund refunded_at "
    "payment_status payment_method payment_due_on paid_at delivered_at prefecture city address "
    "requested_date requested_slot requested_from requested_until notes "
    "gift_note gift_wrap noshi item_options status_url receipt_url marketplace other_charges",
    "parcels": f"{_PARCEL} voided delivery_status event_at location estimated_delivery",
    "products": "sku name price currency stock description link options restock_on backorder published "
    "sale_price sale_from sale_until before_tax summary handle handle_prefix link_path active variant_published "
    "product_sku product_stock stock_tracked stock_unlimited has_hidden_variants "
    "product_id product_type parent stock_status "
    + " ".join(f"option{number}_name option{number}" for number in OPTION_NUMBERS),
    "policies": "question answer category",
}
_ALWAYS = {
    "orders": ["order_id"],
    "parcels": ["order_id", "tracking_number"],
    "products": ["name"],
    "policies": ["question", "answer"],
}
# How people, databases and failed look-ups write "no value".
_NOTHING = {"null", "\\n", "none", "nan", "nat", "n/a", "#n/a", "なし", *"-－ー―—", "0000-00-00", "0000-00-00 00:00:00"}
# In these fields such a word is kept. It may be the real value, or an empty cell would mean something else: an empty
# quantity is read as 1.
_AS_WRITTEN: tuple[str, ...] = ("item", "name", "status", "delivery_status", "is_item", "quantity", "answer")
_AS_WRITTEN += tuple(f"option{number}" for number in OPTION_NUMBERS)


@lru_cache(maxsize=4096)
def column_key(name: str) -> str:
    """`Order ID`, `order_id` and `ＯＲＤＥＲ-ＩＤ` are one column."""
    return re.sub(r"[\s_.\ufeff-]", "", half_width(name)).casefold()


@lru_cache(maxsize=4096)
def _word_key(word: str) -> str:
    key = " ".join(half_width(word).casefold().replace("_", " ").split())
    # A spreadsheet turns the code 01 into 1, or 1.0, and 1001 into 1,001.
    key = re.sub(r"(?<=\d)[, ](?=\d{3}\b)", "", key)
    return re.sub(r"(?<=\d)\.0\b|\b0+(?=\d)", "", key)


def _our_word(word: str, words: dict[str, str]) -> str:
    """Our word for one of the export's, by the first pattern that matches. A word that matches none stays.

    A * in our word stands for the export's.
    """
    key = _word_key(word)
    if key:
        for pattern, ours in words.items():
            if fnmatchcase(key, _word_key(pattern)):
                return ours.replace("*", word)
    return word


def _as_list(names: object) -> object:
    """A mapping file may give one column's name without a list around it."""
    return [names] if isinstance(names, str) else names


class NoHeader(BaseModel):
    """How to know a file of this layout that was saved with no header, and what to tell the shop."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    row: re.Pattern[str]  # For the start of a row, with commas between its cells.
    advice: str


class Mapping(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    kind: Kind
    source: str | None = Field(default=None, pattern=SOURCE)
    columns: dict[str, Annotated[list[str], BeforeValidator(_as_list)]]
    required: list[str] = []
    defaults: Fields = {}
    words: dict[str, dict[str, str]] = {}
    dates: DateOrder | None = None
    all_columns: bool = False  # It names every column that the layout has, so any other is worth a note.
    first_of: list[str] = []  # Names that the layout gives to two columns, of which the first is meant.
    note: str | None = None  # For the summary of every import.
    no_header: NoHeader | None = None

    @model_validator(mode="after")
    def _names_our_fields(self) -> Self:
        known = _FIELDS[self.kind].split()
        for field in (*self.columns, *self.defaults, *self.words):
            if field not in known:
                raise ValueError(f"{self.kind} have no field {field}, only {', '.join(known)}")
        for field in self._required:
            if not self.columns.get(field):
                raise ValueError(f"`columns` must say where {field} is")
        return self

    @property
    def _required(self) -> list[str]:
        named_by = ["sku"] if self.kind == "products" and "handle" not in self.required else []
        return list(dict.fromkeys([*named_by, *_ALWAYS[self.kind], *self.required]))

    def bind(self, keys: Collection[str]) -> dict[str, list[str]]:
        """For each field, the columns of the first of its spellings that a file has."""
        bound = {}
        for field, spellings in self.columns.items():
            for spelling in spellings:
                wanted = [column_key(name) for name in spelling.split(" + ")]
                if all(key in keys for key in wanted):
                    bound[field] = wanted
                    break
        return bound

    def missing(self, keys: Collection[str]) -> list[str]:
        """For each required field that a file lacks, the spelling with the fewest columns."""
        bound = self.bind(keys)
        missing = []
        for field in self._required:
            if field not in bound:
                missing.append(min(self.columns[field], key=lambda spelling: spelling.count(" + ")))
        return missing

    def translate(self, said: Fields) -> Fields:
        fields = self.defaults | {field: text for field, text in said.items() if self._is_value(field, text)}
        for field, words in self.words.items():
            if field in fields:
                fields[field] = _our_word(fields[field], words)
        return {field: text for field, text in fields.items() if text}

    def _is_value(self, field: str, text: str) -> bool:
        return text.lower() not in _NOTHING or field in _AS_WRITTEN or text in self.words.get(field, ())


def load(path: Path) -> Mapping:
    try:
        return Mapping.model_validate(yaml_file.read(path))
    except ValidationError as error:
        problem = error.errors()[0]
        where = "".join(f"{part}: " for part in problem["loc"])
        raise CommandError(
            f"{path} is not a mapping file: {where}{problem['msg'].removeprefix('Value error, ')}"
        ) from None


@cache
def built_in() -> list[Mapping]:
    return [load(path) for path in sorted(Path(__file__).with_name("mappings").glob("*.yaml"))]


def closest(mappings: Iterable[Mapping], keys: Collection[str]) -> Mapping:
    """The mapping that reads most of these columns, even if it lacks one: an EC-CUBE export with no status is not
    a list of products, though it has their columns.
    """

    def fit(mapping: Mapping) -> tuple[int, int]:
        read: set[str] = set()
        for columns in mapping.bind(keys).values():
            read.update(columns)
        lacking = mapping.missing(keys)
        penalty = 1 if lacking else 0
        return len(read) - penalty, -len(lacking)

    return max(mappings, key=fit)
