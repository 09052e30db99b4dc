"""A file's last cell, when no line end follows it: `19` may be all that is left of `1980`.

Many programs write no last line end, so the cell is believed if its form shows that it is whole, or if it repeats what
is stored. Otherwise its record is stored without it, or is rejected if that would make the record say something else.
"""

import re
from collections.abc import Collection, Sequence

from functions.identifiers import half_width
from functions.shop import carriers
from functions.shop.address_parts import PREFECTURES
from functions.shop.status_words import WORDS, status_of
from imadoko.cli.importing.mapping import Mapping
from imadoko.cli.importing.rows import Row, trimmed

TIMES = {"placed_at", "updated_at", "shipped_at", "event_at", "delivered_at", "cancelled_at", "paid_at", "refunded_at"}
_DAYS = {"requested_date", "payment_due_on", "due_on", "estimated_delivery", "restock_on"}
# What is left of one of their words cannot be read, or means the same.
_OF_FEW_WORDS = {
    *("status", "payment_status", "currency", "voided", "is_item", "item_shipped", "backorder", "before_tax"),
    *("published", "active", "variant_published", "stock_tracked", "stock_unlimited", "stock_status", "marketplace"),
}
# Without one of these, a record only says less.
_OPTIONAL = _DAYS | {
    *("status", "placed_at", "delivered_at", "paid_at", "refunded_at", "payment_status", "payment_method", "notes"),
    *("total", "tax", "shipping_fee", "discount", "refunded", "unit_price", "item_total", "line_id"),
    *("prefecture", "city", "address", "requested_slot", "tracking_number", "tracking_url", "contents", "location"),
    *("price", "stock", "description", "summary", "link", "backorder", "status_url", "receipt_url"),
    *("gift_note", "gift_wrap", "noshi", "item_options", "other_charges"),
}
# So does a record in which one of these is empty. An empty quantity is 1, and an empty `published` is yes.
_MAY_BE_EMPTY = _OPTIONAL | {
    *("item", "sku", "source_id", "updated_at", "shipped_at", "event_at", "carrier", "shipment_id", "delivery_status"),
    *("shipped_quantity", "item_shipping_fee", "item_discount", "requested_from", "requested_until"),
}


def form_of(cell: str) -> str:
    return re.sub(r"\d+", "0", cell)


def is_whole(field: str, cell: str, mapping: Mapping, forms_above: Collection[str], longest_above: int) -> bool:
    """`forms_above` and `longest_above` describe the other cells of its column."""
    words = mapping.words.get(field, {})
    if not cell or any(word != cell and word.startswith(cell) for word in words):
        return False
    if field in _OF_FEW_WORDS:
        return "*" not in words or mapping.translate({field: cell}).get(field) != words["*"]
    text = half_width(cell)
    if field in TIMES:
        return (bool(re.search(r"\d\d[日分秒]?$", text)) and form_of(cell) in forms_above) or _has_a_zone(text)
    if field in _DAYS:
        return bool(re.fullmatch(r"\d{4}\D\d\d?\D(\d\d|\d+日)", text))
    match field:
        case "tracking_number":  # The last of Japan's twelve digits is the first eleven modulo 7.
            digits = text.replace("-", "")
            is_checked = len(digits) == 12 and digits.isdecimal() and int(digits[:11]) % 7 == int(digits[11])
            return is_checked or 0 < longest_above <= len(cell)
        case "carrier":
            return carriers.identify(cell) in carriers.CARRIERS.keys() - {"dhl"}  # DHL eCommerce is another.
        case "delivery_status":
            status = status_of(words.get(cell, cell))
            longer = {other for other, its in WORDS.items() if any(word.startswith(text) for word in its.split())}
            return status != "unknown" and longer <= {status}
        case "prefecture":
            return cell in PREFECTURES
    return (cell in words and not cell.isdigit()) or bool(re.fullmatch(r"[\d,]+[円個点]", text))


def _has_a_zone(time: str) -> bool:
    return bool(re.search(r":\d\d(\.\d+)? ?(Z|[+-]\d\d:?\d\d)$", time))


def field_of(rows: Sequence[Row]) -> str | None:
    """The field of this record that may be cut off, if it has one."""
    return next((row.last_field for row in rows if row.last_field), None)


def left_out_of(rows: list[Row]) -> list[Row] | None:
    """The record without that field, or None if it cannot do without it."""
    kept = []
    for row in rows:
        if row.last_field:
            if row.last_field not in (_OPTIONAL if trimmed(row.cells[-1]) else _MAY_BE_EMPTY):
                return None
            fields = {field: text for field, text in row.parts[0].items() if field != row.last_field}
            row = row._replace(parts=[fields], last_field=None)
        kept.append(row)
    return kept
