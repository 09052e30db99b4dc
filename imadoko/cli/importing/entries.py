"""From rows of fields to the records that the write path takes.

What says whose an order is, which order it is, and what is in it must be readable, or the record is rejected. Any
other field that cannot be read goes to `left_out`, and the rest is stored. With no `left_out`, it raises too.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from pydantic import TypeAdapter

from functions.identifiers import OrderId, usual_email
from functions.shop.catalog import Product
from functions.shop.intake import OrderKey
from functions.shop.records import Event, Line, Order, OrderStatus, Parcel
from functions.shop.status_words import status_of
from imadoko.cli.importing import order_facts, parcels, products, values
from imadoko.cli.importing.left_out import LeftOut
from imadoko.cli.importing.mapping import DateOrder, Fields

# An order's first row may be the only one to give these. Rows that differ in one are not of one order.
_OF_THE_ORDER = ("source_id", "status", "placed_at", "updated_at", "cancelled_at", "total", "currency")
_ORDER_ID: TypeAdapter[str] = TypeAdapter(OrderId)


@dataclass(frozen=True)
class Origin:
    """What is known of a file as a whole."""

    source: str | None
    dates: DateOrder | None
    as_of: datetime | None
    saved_at: datetime
    latest: datetime  # The latest past time in its rows, which it cannot be older than.


class Label(NamedTuple):
    key: OrderKey
    parcel: Parcel
    at: datetime
    voided: bool
    events: list[Event]
    others: Sequence[Parcel] = ()  # When its cell holds more than one number.


def order_id(fields: Fields) -> str:
    return _ORDER_ID.validate_python(values.code(fields, "order_id"))


def order(rows: Sequence[Fields], origin: Origin, left_out: LeftOut | None = None) -> tuple[Order, datetime | None]:
    """The order and, if the file does not say when it was so, the time at which the file was saved."""
    left_out = left_out or LeftOut(strict=True)
    named = {field: text for field, text in owner(rows).items() if not is_nobody(field, text)}
    head = values.agreed(rows, _OF_THE_ORDER, "order")
    updated_at = values.past(head, "updated_at", origin.dates) or origin.as_of
    items = [row for row in rows if _is_item(row)]
    if not items and not named and "status" not in head:
        raise ValueError("it has no status, owner or item, so it is not an order")
    status = _status(head, origin.dates)
    facts = order_facts.read(rows, status, origin.dates, left_out)
    with_prices = bool(left_out.read(order_facts.has_currency, rows, facts["total"]))
    lines = [_line(row, with_prices, left_out) for row in items]
    known = {
        "order_id": order_id(rows[0]),
        "source": origin.source or "shop",
        "source_id": values.code_unless_rounded(head, "source_id"),  # Only webhooks need it.
        "customer_id": named.get("customer_id"),
        "status": _as_the_lines_say(status, lines),
        "placed_at": values.past(head, "placed_at", origin.dates),
        "updated_at": updated_at or origin.latest,
        "lines": lines,
        "parcels": _parcels(rows, origin, left_out),
    }
    record = left_out.build(Order, known, facts | {"email": named.get("email")})
    if updated_at:
        return record, None
    return record, origin.saved_at


def owner(rows: Sequence[Fields]) -> Fields:
    """Its customer id and e-mail address. One row must give all of it: an id here and an address there may be two."""
    named = []
    for row in rows:
        ids = {"customer_id": values.code(row, "customer_id"), "email": usual_email(row.get("email", ""))}
        named.append({field: text for field, text in ids.items() if text})
    fullest = max(named, key=len)
    if not all(each.items() <= fullest.items() for each in named):  # Every other row may only repeat a part of it.
        raise ValueError("its owner differs from that in another row with the same order number")
    return fullest


def is_nobody(field: str, text: str) -> bool:
    """Whether the cell says that the order has no such owner. Some systems give every guest the customer id 0."""
    return values.is_removal({field: text}, field) or (field, text) == ("customer_id", "0")


def label(fields: Fields, origin: Origin, left_out: LeftOut | None = None) -> Label:
    left_out = left_out or LeftOut(strict=True)
    key = OrderKey(order_id=order_id(fields), source=origin.source)
    shipped_at = values.shipping_time(fields, origin.dates)  # It tells this year's order from last year's.
    found = parcels.of_row(fields, origin.dates, left_out)
    if not found:
        raise ValueError(left_out.reasons[0] if left_out.reasons else "tracking_number is empty")
    parcel, *others = found
    updated_at = values.past(fields, "updated_at", origin.dates) or origin.as_of
    voided = bool(values.flag(fields, "voided"))

    # With no time given, a label is as old as it can be and a voiding as new, so that no stale file revives one.
    if voided:
        return Label(key, parcel, updated_at or origin.saved_at, voided, [], others)
    made_at = min(shipped_at or updated_at or origin.latest, origin.saved_at)
    events = []
    if "delivery_status" in fields:
        events.append(_event(fields, origin.dates, made_at, updated_at or origin.latest, left_out))
    return Label(key, parcel, updated_at or made_at, voided, events, others)


def product(fields: Fields) -> Product:
    return products.variant(fields, None, LeftOut(strict=True))


def _event(fields: Fields, dates: DateOrder | None, made_at: datetime, as_of: datetime, left_out: LeftOut) -> Event:
    """With no time of its own, the making of a label is dated `made_at`, and any other event `as_of`."""
    word = fields["delivery_status"]
    status = status_of(word)
    default_time = made_at if status == "label_made" else as_of
    return Event(
        at=values.past(fields, "event_at", dates) or default_time,
        status=status,
        wording=None if word == status else word[:200],
        location=fields.get("location", "")[:200] or None,
        estimated_delivery=left_out.read(values.coming_day, fields, "estimated_delivery", dates),
    )


def _status(head: Fields, dates: DateOrder | None) -> str:
    if values.moment(head, "cancelled_at", dates):
        return "cancelled"
    return values.choice(head, "status", OrderStatus) or "unknown"


def _as_the_lines_say(status: str, lines: Sequence[Line]) -> str:
    if status == "not_shipped" and any(line.shipped_quantity for line in lines):
        all_shipped = all((line.shipped_quantity or 0) >= line.quantity for line in lines)
        return "shipped" if all_shipped else "partly_shipped"
    return status


def _is_item(row: Fields) -> bool:
    return bool(row.keys() & {"item", "quantity", "sku"}) and values.flag(row, "is_item") is not False


def _line(row: Fields, with_prices: bool, left_out: LeftOut) -> Line:
    name = row.get("item") or row.get("sku")
    if not name:
        raise ValueError("item is empty")
    quantity = values.quantity(row, "quantity")
    if quantity is None:
        quantity = Decimal(1)
    is_shipped = left_out.read(values.flag, row, "item_shipped")
    shipped_quantity = left_out.read(values.quantity, row, "shipped_quantity")
    if is_shipped is not None:
        shipped_quantity = quantity * is_shipped  # All of it, or none.
    optional = {
        "sku": row.get("sku"),
        "line_id": values.code_unless_rounded(row, "line_id"),
        "unit_price": left_out.read(_unit_price, row, quantity) if with_prices else None,
        "shipped_quantity": shipped_quantity,
    }
    return left_out.build(Line, {"name": name, "quantity": quantity}, optional)


def _unit_price(row: Fields, quantity: Decimal) -> Decimal | None:
    """A price for the whole row gives one only if it divides evenly."""
    whole = values.amount(row, "item_total")
    if "unit_price" in row or whole is None or not quantity:
        return values.amount(row, "unit_price")
    each = whole / quantity
    return each if each * 100 == int(each * 100) else None


def _parcels(rows: Sequence[Fields], origin: Origin, left_out: LeftOut) -> tuple[Parcel, ...]:
    found: dict[tuple[str, str], Parcel] = {}
    for row in rows:
        named = parcels.of_row(row, origin.dates, left_out)
        # With two numbers in its cell, a row does not say which parcel holds its item.
        items = [row["item"]] if len(named) == 1 and "item" in row and _is_item(row) else []
        for parcel in named:
            first = found.get((parcel.carrier, parcel.tracking_number), parcel)
            contents = tuple(dict.fromkeys([*first.contents, *parcel.contents, *items]))
            found[parcel.carrier, parcel.tracking_number] = first.model_copy(update={"contents": contents})
    return tuple(found.values())
