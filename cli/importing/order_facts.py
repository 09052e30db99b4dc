"""What an order's rows say of its money and its delivery. None of it is needed, and none of it is guessed."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from cli.importing import values
from cli.importing.left_out import LeftOut
from cli.importing.mapping import JOINED, DateOrder, Fields
from cli.importing.values import BadValue
from functions.feeds import wishes
from functions.settings import settings
from functions.shop import clock
from functions.shop.identifiers import half_width
from functions.shop.records import Destination, Money, Payment, PaymentStatus, Refund

_PAYMENT = ("payment_status", "payment_method", "payment_due_on", "paid_at")
_NO_WISH = re.compile(r"(指定|希望)(なし|無し|しない)|未指定|最短.*|0+|no preference|any ?time|asap", re.IGNORECASE)


def read(rows: Sequence[Fields], status: str, dates: DateOrder | None, left_out: LeftOut) -> dict[str, Any]:
    """Fields of an Order."""
    rows = [_with_notes(row, left_out) for row in rows]
    total = left_out.read(_total, rows)
    shipped = [left_out.read(values.past, row, "shipped_at", dates) for row in rows if not _is_planned(row, dates)]
    delivered = [left_out.read(values.past, row, "delivered_at", dates) for row in rows]
    day, slot = left_out.read(_window, _same(rows, "requested_from", "requested_until"), dates) or (None, None)
    facts: dict[str, Any] = {
        "total": total,
        "payment": _payment(left_out.read(values.agreed, rows, _PAYMENT, "order") or {}, status, dates, left_out),
        "requested_date": left_out.read(values.coming_day, _same(rows, "requested_date"), "requested_date", dates)
        or day,
        "requested_slot": _slot(_same(rows, "requested_slot")) or slot,
        "destination": _destination(rows),
        "shipped_at": min(filter(None, shipped), default=None),
        "delivered_at": max(filter(None, delivered), default=None),
    }
    if left_out.read(has_currency, rows, total):
        facts["shipping_fee"] = left_out.read(_charge, rows, "shipping_fee")
        facts["discount"] = left_out.read(_charge, rows, "discount")
        facts["refunds"] = left_out.read(_refunds, rows, dates, left_out)
    return facts


def has_currency(rows: Sequence[Fields], total: Money | None) -> bool:
    """Only the total stores a currency. Without one, an amount in any but the shop's would be misread."""
    return total is not None or all(values.currency(row) == settings().currency for row in rows)


def _total(rows: Sequence[Fields]) -> Money | None:
    head = values.agreed(rows, ("total", "currency"), "order")
    amount = values.amount(head, "total")
    return None if amount is None else Money(amount=amount, currency=values.currency(head))


def _charge(rows: Sequence[Fields], field: str) -> Decimal | None:
    """The order's own, or else the sum of its items' shares. Some systems write a discount below zero."""
    own = values.amount(values.agreed(rows, [field], "order"), field)
    shares = [text for row in rows if f"item_{field}" in row for text in row[f"item_{field}"].split(JOINED)]
    amounts = [own] if own is not None else [values.amount({field: text}, field) or Decimal() for text in shares]
    if field != "discount" and any(amount < 0 for amount in amounts):
        raise BadValue(field, str(min(amounts)), "is below zero")
    return sum(map(abs, amounts), Decimal()) if amounts else None


def _refunds(rows: Sequence[Fields], dates: DateOrder | None, left_out: LeftOut) -> list[Refund]:
    """`refund` is one refund a row. `refunded` is the order's sum, which its rows may repeat."""
    listed = [(row, "refund") for row in rows if "refund" in row]
    refunds = []
    for fields, field in listed or [(values.agreed(rows, ("refunded", "refunded_at"), "order"), "refunded")]:
        if amount := values.amount(fields, field):
            refunds.append(Refund(amount=abs(amount), at=left_out.read(values.past, fields, "refunded_at", dates)))
    return refunds


def _payment(head: Fields, order_status: str, dates: DateOrder | None, left_out: LeftOut) -> Payment:
    status = left_out.read(values.choice, head, "payment_status", PaymentStatus) or "unknown"
    # A date of payment does not say whether the money of a cancelled order has gone back.
    is_live = order_status not in ("cancelled", "returned", "refunded")
    paid_at = left_out.read(values.past, head, "paid_at", dates)
    if status == "unknown" and is_live and paid_at:
        status = "paid"
    due_on = left_out.read(values.coming_day, head, "payment_due_on", dates)
    method = head.get("payment_method", "")[:100] or None
    return Payment.model_validate({"status": status, "method": method, "due_on": due_on})


def _is_planned(row: Fields, dates: DateOrder | None) -> bool:
    """A label may be printed days ahead, and its order has not shipped until then."""
    at = LeftOut().read(values.shipping_time, row, dates)
    return at is not None and at > clock.now()


def _same(rows: Sequence[Fields], *fields: str) -> Fields:
    """An order may go to several places on several days. Then it has no one place or day, and that is no fault."""
    wished = [{field: row[field] for field in fields if field in row} for row in rows]
    given = {tuple(each.items()) for each in wished if each}
    found = dict(given.pop()) if len(given) == 1 else {}
    return {field: text for field, text in found.items() if not _NO_WISH.fullmatch(half_width(text))}


def _with_notes(row: Fields, left_out: LeftOut) -> Fields:
    """Shopify's export has an order's attributes in one cell, as `name: value` lines."""
    if "notes" not in row:
        return row
    lines = (line.partition(":") for line in row["notes"].splitlines())
    day, slot, notes = wishes.among((name, text.strip()) for name, _, text in lines)
    if notes:
        left_out.add("the requested delivery date in its notes is not a date such as 2026-10-01")
    noted = {"requested_date": day and str(day), "requested_slot": slot}
    return {field: text for field, text in noted.items() if text} | row


def _slot(fields: Fields) -> str | None:
    """Label software writes 0812, which a spreadsheet turns into 812."""
    slot = values.code_unless_rounded(fields, "requested_slot")
    if slot and re.fullmatch(r"[0-9]{3,4}", slot):
        return f"{slot[:-2]}-{slot[-2:]}" if 6 <= int(slot[:-2]) < int(slot[-2:]) <= 24 else None
    return None if slot and slot.isdigit() else slot  # Any other number is a code that only its system knows.


def _window(fields: Fields, dates: DateOrder | None) -> tuple[date, str | None] | None:
    ends: list[datetime | None] = [values.moment(fields, end, dates) for end in ("requested_from", "requested_until")]
    if not (ends[0] and ends[1]):
        return None
    start, end = clock.local(ends[0]), clock.local(ends[1])
    if start.date() != end.date():
        return None
    return start.date(), f"{start:%H:%M}-{end:%H:%M}" if start.hour and start < end else None


def _destination(rows: Sequence[Fields]) -> Destination | None:
    place = _same(rows, "prefecture", "city", "address")
    city = place.get("city")
    if not city and "address" in place:
        # A whole address gives a city only when it plainly starts with one. The rest must never be stored.
        start = Destination(city=place["address"].removeprefix(place.get("prefecture", ""))).city
        city = start if start and start.endswith((*"市区町村",)) else None
    destination = Destination(prefecture=place.get("prefecture"), city=city)
    return destination if destination.prefecture or destination.city else None
