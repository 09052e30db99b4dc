"""What was charged for a Shopify order, and what has gone back."""

from datetime import datetime
from decimal import Decimal

from functions.connectors.shopify.webhook_bodies import OrderBody, RefundBody
from functions.shop.records import Money, PaymentStatus, Refund

PENDING = ("pending", "awaiting_response", "unknown")  # A transaction that may yet succeed or fail.

_PAYMENT_STATUSES: dict[str | None, PaymentStatus] = {
    "pending": "unpaid",
    "authorized": "authorized",
    "partially_paid": "partly_paid",
    "paid": "paid",
    "partially_refunded": "partly_refunded",
    "refunded": "refunded",
    "voided": "voided",
    "expired": "voided",
}


def refunds(body: OrderBody, statuses: tuple[str, ...] = ("success",)) -> tuple[Refund, ...]:
    found: list[Refund] = []
    for refund in body.refunds:
        found += _transactions(body, refund, statuses)
    return tuple(found)


def pending_refund(body: OrderBody) -> Decimal | None:
    return _sum(refunds(body, PENDING)) or None


def payment_status(body: OrderBody) -> PaymentStatus:
    """Shopify's status may count a refund that is pending or has failed. Ours counts only money that went back."""
    status = _PAYMENT_STATUSES.get(body.financial_status, "unknown")
    if status not in ("refunded", "partly_refunded") or not refunds(body, (*PENDING, "failure", "error")):
        return status
    paid_back, charged = _sum(refunds(body)), total(body)
    if not paid_back:
        return "paid"
    return status if charged and paid_back >= charged.amount else "partly_refunded"


def total(body: OrderBody) -> Money | None:
    """After edits and before refunds. Shopify's current total is after both, and its plain total is before both.

    An order of 8,000 that was edited to 5,000 has a total of 5,000. If the 3,000 was paid and then refunded, its total
    is 8,000 with that refund. So is one of 8,000 whose items all stay, and of which 3,000 went back as an apology. And
    so is one that had an item of 3,000 returned, of which only 2,500 went back.
    """
    ordered = body.charged(body.total_price_set, body.total_price)
    current = body.charged(body.current_total_price_set, body.current_total_price)
    if ordered is None or current is None:
        amount = ordered if current is None else current
    elif body.cancelled_at or (body.financial_status == "refunded" and not refunds(body)):
        amount = ordered  # The current total has fallen, and there is no refund to add back.
    elif current < ordered:
        before_refunds = current + sum(_taken_off(body, refund) for refund in body.refunds)
        received = sum(each.amount for each in body.payments if each.status == "success")
        amount = min(ordered, max(before_refunds, Decimal(received)))
    else:
        amount = current
    if amount is None or body.charged_in is None:
        return None
    return Money(amount=amount, currency=body.charged_in)


def tax(body: OrderBody) -> Decimal | None:
    """Shopify has one for its plain total and one for its current total. Ours may be neither, and then has none."""
    charged, taxes = total(body), set()
    if charged and charged.amount == body.charged(body.total_price_set, body.total_price):
        taxes.add(body.charged(body.total_tax_set, body.total_tax))
    if charged and charged.amount == body.charged(body.current_total_price_set, body.current_total_price):
        taxes.add(body.charged(body.current_total_tax_set, body.current_total_tax))
    taxes.discard(None)
    if len(taxes) != 1:
        return None
    return taxes.pop() or None  # A store whose prices include the tax often has Shopify work out none.


def paid_at(body: OrderBody) -> datetime | None:
    """When the last of the money came. Only the sync has the payments."""
    times = [each.processed_at for each in body.payments if each.status == "success" and each.processed_at]
    return max(times, default=None)


def _taken_off(body: OrderBody, refund: RefundBody) -> Decimal:
    """What a refund took off the current total. That is its items' whole price, even if less money went back."""
    price = Decimal(0)
    for item in refund.refund_line_items:
        if refund.transactions or item.restock_type == "return":  # Otherwise it is an edit.
            price += body.charged(item.subtotal_set, item.subtotal) or 0
            if not body.taxes_included:
                price += body.charged(item.total_tax_set, item.total_tax) or 0
    return max(price, _sum(_transactions(body, refund, ("success", *PENDING))))


def _transactions(body: OrderBody, refund: RefundBody, statuses: tuple[str, ...]) -> tuple[Refund, ...]:
    found = []
    for each in refund.transactions:
        is_wanted = each.kind == "refund" and each.status in statuses and each.amount > 0
        if is_wanted and each.currency in (None, body.charged_in):
            found.append(Refund(amount=each.amount, at=each.processed_at or refund.created_at))
    return tuple(found)


def _sum(some: tuple[Refund, ...]) -> Decimal:
    return sum((refund.amount for refund in some), Decimal(0))
