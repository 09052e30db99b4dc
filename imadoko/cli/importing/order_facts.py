"""What an order's rows say of its money and its delivery. None of it is needed, and none of it is guessed."""

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from functions import clock
from functions.connectors.feeds import wishes
from functions.identifiers import half_width
from functions.settings import settings
from functions.shop.address_parts import in_japanese
from functions.shop.records import Destination, Marketplace, Money, Payment, PaymentStatus, Refund
from imadoko.cli.importing import values
from imadoko.cli.importing.left_out import LeftOut
from imadoko.cli.importing.mapping import JOINED, DateOrder, Fields
from imadoko.cli.importing.values import BadValue

_PAYMENT = ("payment_status", "payment_method", "payment_due_on", "paid_at")
_NO_WISH = re.compile(r"(指定|希望)(なし|無し|しない)|未指定|最短.*|0+|no preference|any ?time|asap", re.IGNORECASE)


def read(rows: Sequence[Fields], status: str, dates: DateOrder | None, left_out: LeftOut) -> dict[str, Any]:
    """Fields of an Order."""
    rows = [_with_notes(row, left_out) for row in rows]
    total = left_out.read(_total, rows)
    shipped, delivered = [], []
    for row in rows:
        if not _is_planned(row, dates):
            shipped.append(left_out.read(values.past, row, "shipped_at", dates))
    for row in rows:
        delivered.append(left_out.read(values.past, row, "delivered_at", dates))
    # Some systems give the shopper's choice as a day and a slot, and others as a window between two times.
    window = left_out.read(_window, _same(rows, "requested_from", "requested_until"), dates)
    windows_day, windows_slot = window or (None, None)
    payment = _payment(left_out.read(values.agreed, rows, _PAYMENT, "order") or {}, status, dates, left_out)
    day = left_out.read(values.coming_day, _same(rows, "requested_date"), "requested_date", dates)
    facts: dict[str, Any] = {
        "total": total,
        "payment": payment,
        "requested_date": day or windows_day,
        "requested_slot": _slot(_same(rows, "requested_slot")) or windows_slot,
        "gift_note": _gift_note(rows),
        "marketplace": left_out.read(_marketplace, rows),
        "destination": _destination(rows),
        "shipped_at": min(filter(None, shipped), default=None),
        "delivered_at": max(filter(None, delivered), default=None),
    }
    facts |= left_out.read(values.agreed, rows, ("status_url", "receipt_url"), "order") or {}
    if left_out.read(has_currency, rows, total):
        facts["tax"] = left_out.read(_charge, rows, "tax") or None  # A system that works out no tax writes 0.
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
    if amount is None:
        return None
    return Money(amount=amount, currency=values.currency(head))


def _charge(rows: Sequence[Fields], field: str) -> Decimal | None:
    """The order's own, or else the sum of its items' shares. Some systems write a discount below zero."""
    amounts = values.amounts(values.agreed(rows, [field], "order"), field)
    if not amounts:
        for row in rows:
            amounts += values.amounts(row, f"item_{field}")
    if not amounts:
        return None
    if field != "discount" and min(amounts) < 0:
        raise BadValue(field, str(min(amounts)), "is below zero")
    return sum(map(abs, amounts), Decimal())


def _refunds(rows: Sequence[Fields], dates: DateOrder | None, left_out: LeftOut) -> list[Refund]:
    """`refund` is one refund a row. `refunded` is the order's sum, which its rows may repeat."""
    listed = [(row, "refund") for row in rows if "refund" in row]
    if not listed:
        listed = [(values.agreed(rows, ("refunded", "refunded_at"), "order"), "refunded")]
    refunds = []
    for fields, field in listed:
        amount = values.amount(fields, field)
        if amount:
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
    return Payment.model_validate({"status": status, "method": method, "due_on": due_on, "paid_at": paid_at})


def _gift_note(rows: Sequence[Fields]) -> str | None:
    """Each item or destination may have its own."""
    notes: list[str | None] = []
    for row in rows:
        notes += [row.get(field) for field in ("gift_wrap", "noshi", "gift_note") if not values.is_removal(row, field)]
        if "notes" in row or "item_options" in row:
            notes += wishes.gifts_among(_attributes(row.get("notes", "")) + _attributes(row.get("item_options", "")))
    return JOINED.join(dict.fromkeys(filter(None, notes))) or None


def _attributes(cell: str) -> list[tuple[str, str]]:
    """Lines of `name: value`, or a name and a value from two columns. A value may go on for several lines."""
    entries = re.split(r"[\r\n](?=[^\r\n:：]+[:：])", cell)
    pairs = (re.split(f"[:：]|{JOINED}", entry, maxsplit=1) for entry in entries)
    return [(pair[0], pair[1].strip()) for pair in pairs if len(pair) == 2]


def _marketplace(rows: Sequence[Fields]) -> str | None:
    return values.choice(values.agreed(rows, ["marketplace"], "order"), "marketplace", Marketplace)


def _is_planned(row: Fields, dates: DateOrder | None) -> bool:
    """A label may be printed days ahead, and its order has not shipped until then."""
    at = LeftOut().read(values.shipping_time, row, dates)
    return at is not None and at > clock.now()


def _same(rows: Sequence[Fields], *fields: str) -> Fields:
    """An order may go to several places on several days. Then it has no one place or day, and that is no fault."""
    common: Fields = {}
    for row in rows:
        given = {field: row[field] for field in fields if field in row}
        if given and common and given != common:
            return {}
        common = common or given
    return {field: text for field, text in common.items() if not _NO_WISH.fullmatch(half_width(text))}


def _with_notes(row: Fields, left_out: LeftOut) -> Fields:
    """Shopify's export has an order's attributes in one cell, as `name: value` lines."""
    if "notes" not in row:
        return row
    day, slot, notes = wishes.among(_attributes(row["notes"]))
    if notes:
        left_out.add("the requested delivery date in its notes is not a date such as 2026-10-01")
    noted = {}
    if day:
        noted["requested_date"] = str(day)
    if slot:
        noted["requested_slot"] = slot
    return noted | row  # A column of its own counts for more than a note.


def _slot(fields: Fields) -> str | None:
    """Label software writes 0812, which a spreadsheet turns into 812."""
    slot = values.code_unless_rounded(fields, "requested_slot")
    if not slot or not slot.isdigit():
        return slot
    if re.fullmatch(r"[0-9]{3,4}", slot):
        start, end = slot[:-2], slot[-2:]
        if 6 <= int(start) < int(end) <= 24:
            return f"{start}-{end}"
    return None  # Any other number is a code that only its system knows.


def _window(fields: Fields, dates: DateOrder | None) -> tuple[date, str | None] | None:
    """The day and the slot, if the window lies within one day."""
    start, end = values.moment(fields, "requested_from", dates), values.moment(fields, "requested_until", dates)
    if not start or not end:
        return None
    start, end = clock.local(start), clock.local(end)
    if start.date() != end.date():
        return None
    if start.hour == 0 or start >= end:  # It names a day, and no time of it.
        return start.date(), None
    return start.date(), f"{start:%H:%M}-{end:%H:%M}"


def _destination(rows: Sequence[Fields]) -> Destination | None:
    place = _same(rows, "prefecture", "city", "address")
    city = place.get("city")
    if not city and "address" in place:
        # A whole address gives a city only when it plainly starts with one. The rest must never be stored.
        start = Destination(city=place["address"].removeprefix(place.get("prefecture", ""))).city
        city = None
        if start and start.endswith(("市", "区", "町", "村")):
            city = start
    prefecture = place.get("prefecture")
    if city and not city.isascii():  # Shopify's export has Tōkyō beside a city that was typed in Japanese.
        prefecture = in_japanese(prefecture)
    destination = Destination(prefecture=prefecture, city=city)
    if destination.prefecture or destination.city:
        return destination
    return None
