"""From a Shopify order or fulfilment to our records."""

from collections import defaultdict
from decimal import Decimal

from functions.feeds import fields
from functions.feeds.fields import short
from functions.feeds.shopify_bodies import FulfilmentBody, OrderBody
from functions.feeds.wishes import Wishes
from functions.shop import carriers
from functions.shop.records import (
    DeliveryStatus,
    Destination,
    Fulfilment,
    Line,
    Money,
    Order,
    OrderStatus,
    Parcel,
    Payment,
    PaymentStatus,
    Refund,
)
from functions.shop.status_words import status_of

SOURCE = "shopify"

_STATUSES: dict[str | None, OrderStatus] = {
    "fulfilled": "shipped",
    "partial": "partly_shipped",
    **dict.fromkeys((None, "unfulfilled", "pending", "restocked"), "not_shipped"),
}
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
# Others use these words differently. Shopify's word for a carrier's pick-up is carrier_picked_up, so picked_up is the
# shopper's; and its failure is that of its own request, not of the delivery.
_DELIVERY_STATUSES: dict[str | None, DeliveryStatus] = {"picked_up": "delivered", "failure": "tracking_unreadable"}
_CALLED_OFF = ("cancelled", "error", "failure")


def delivery_status(word: str) -> DeliveryStatus:
    return _DELIVERY_STATUSES.get(word) or status_of(word)


def order(told: OrderBody, wishes: Wishes) -> Order:
    refunds = _refunds(told)
    sent = [each.created_at for each in told.fulfillments if each.status == "success" and each.created_at]
    due = [each.due_at for each in told.instalments if each.due_at and not each.completed_at]
    return Order(
        order_id=told.name,
        source=SOURCE,
        source_id=told.id,
        customer_id=told.customer.id if told.customer else None,
        email=told.email,
        status="cancelled" if told.cancelled_at else _STATUSES.get(told.fulfillment_status, "unknown"),
        placed_at=told.created_at,
        updated_at=told.updated_at,
        lines=_lines(told),
        total=_total(told, refunds),
        shipping_fee=told.charged(told.total_shipping_price_set),
        discount=told.charged(told.total_discounts_set, told.total_discounts),
        payment=Payment(
            status=_PAYMENT_STATUSES.get(told.financial_status, "unknown"),
            method=short(*told.payment_gateway_names),
            due_on=min(due, default=None),
        ),
        refunds=refunds,
        requested_date=wishes.day,
        requested_slot=wishes.slot,
        destination=Destination(prefecture=told.province, city=told.city) if told.province or told.city else None,
        shipped_at=min(sent, default=None),
    )


def fulfilment(told: FulfilmentBody) -> Fulfilment:
    numbers = fields.tracking_numbers(told.tracking_numbers or ())
    # A link belongs to the number in the same place, which is lost once a field was split or skipped.
    is_aligned = len(numbers) == len(told.tracking_urls) == len(told.tracking_numbers or ())
    parcels = [
        Parcel(
            carrier=carriers.identify(told.tracking_company),
            tracking_number=number,
            shipped_at=told.created_at,
            # Which of several boxes holds what is not said.
            contents=tuple(item.name for item in told.line_items) if len(numbers) == 1 else (),
            tracking_url=told.tracking_urls[index] if is_aligned else None,
        )
        for index, number in enumerate(numbers)
    ]
    return Fulfilment(
        shipment_id=told.id,
        updated_at=told.updated_at,
        parcels=tuple(parcels),
        voided=told.status in _CALLED_OFF,
        status=delivery_status(told.shipment_status) if told.shipment_status else None,
    )


def _refunds(told: OrderBody) -> tuple[Refund, ...]:
    refunds = []
    for refund in told.refunds:
        for each in refund.transactions:
            is_paid_back = (each.kind, each.status) == ("refund", "success") and each.amount > 0
            if is_paid_back and each.currency in (None, told.charged_in):
                refunds.append(Refund(amount=each.amount, at=each.processed_at or refund.created_at))
    return tuple(refunds)


def _total(told: OrderBody, refunds: tuple[Refund, ...]) -> Money | None:
    """After edits and before refunds. Shopify's current total is after both, and its plain total is before both.

    An order of 8,000 that was edited to 5,000 has a total of 5,000. If the 3,000 was paid and then refunded, its total
    is 8,000 with that refund. So is one of 8,000 whose items all stay, and of which 3,000 went back as an apology.
    """
    ordered = told.charged(told.total_price_set, told.total_price)
    current = told.charged(told.current_total_price_set, told.current_total_price)
    amount = ordered if current is None else current
    if ordered is not None and current is not None:
        if told.cancelled_at or (told.financial_status == "refunded" and not refunds):
            amount = ordered
        elif current < ordered:
            amount = min(ordered, current + sum(refund.amount for refund in refunds))
    return None if amount is None or told.charged_in is None else Money(amount=amount, currency=told.charged_in)


def _lines(told: OrderBody) -> tuple[Line, ...]:
    sent: dict[str | None, int | Decimal] = defaultdict(int)
    for item in (item for each in told.fulfillments if each.status == "success" for item in each.line_items):
        sent[item.id] += item.quantity
    # An order with nothing left still says what it was for.
    is_called_off = told.cancelled_at or not (sent or any(item.current_quantity != 0 for item in told.line_items))
    lines = []
    for item in told.line_items:
        shipped = sent.get(item.id) or (item.quantity if item.fulfillment_status == "fulfilled" else 0)
        is_as_ordered = is_called_off or item.current_quantity is None
        line = Line(
            name=item.name,
            quantity=item.quantity if is_as_ordered else max(item.current_quantity or 0, shipped),
            sku=item.sku,
            unit_price=told.charged(item.price_set, item.price),
            shipped_quantity=shipped,
            line_id=item.id,
        )
        lines.append(line)
    return tuple([line for line in lines if line.quantity] or lines)
