"""From a Shopify order or fulfilment to our records."""

from collections import defaultdict
from decimal import Decimal
from itertools import chain

from functions.connectors.feeds import fields
from functions.connectors.feeds.fields import short
from functions.connectors.feeds.wishes import Wishes, gifts_among
from functions.connectors.shopify import order_totals
from functions.connectors.shopify.webhook_bodies import FulfilmentBody, OrderBody
from functions.shop import carriers
from functions.shop.address_parts import in_japanese
from functions.shop.records import (
    DeliveryStatus,
    Destination,
    Fulfilment,
    Line,
    Order,
    OrderStatus,
    Parcel,
    Payment,
)
from functions.shop.status_words import status_of

SOURCE = "shopify"

_STATUSES: dict[str | None, OrderStatus] = {
    "fulfilled": "shipped",
    "partial": "partly_shipped",
    **dict.fromkeys((None, "unfulfilled", "pending", "restocked"), "not_shipped"),
}
# Others use these words differently. Shopify's word for a carrier's pick-up is carrier_picked_up, so picked_up is the
# shopper's; and its failure is that of its own request, not of the delivery.
_DELIVERY_STATUSES: dict[str | None, DeliveryStatus] = {
    "picked_up": "delivered",
    "failure": "tracking_unreadable",
    "not_delivered": "problem",
}
_CALLED_OFF = ("cancelled", "error", "failure")


def delivery_status(word: str) -> DeliveryStatus:
    return _DELIVERY_STATUSES.get(word) or status_of(word)


def order(body: OrderBody, wishes: Wishes) -> Order:
    sent = [each.created_at for each in body.fulfillments if each.status == "success" and each.created_at]
    due = [each.due_at for each in body.instalments if each.due_at and not each.completed_at]
    status = _STATUSES.get(body.fulfillment_status, "unknown")
    if body.cancelled_at:
        status = "cancelled"
    attributes = chain(body.note_attributes, *(item.properties for item in body.line_items))
    destination = None
    if body.province or body.city:
        # Shopify gives a prefecture's name in Latin letters, as Tōkyō, whatever the shopper typed.
        destination = Destination(prefecture=in_japanese(body.province), city=body.city)
    return Order(
        order_id=body.name,
        source=SOURCE,
        source_id=body.id,
        customer_id=body.customer.id if body.customer else None,
        email=body.email,
        status=status,
        placed_at=body.created_at,
        updated_at=body.updated_at,
        lines=_lines(body),
        total=order_totals.total(body),
        shipping_fee=body.charged(body.total_shipping_price_set),
        discount=body.charged(body.total_discounts_set, body.total_discounts),
        tax=order_totals.tax(body),
        payment=Payment(
            status=order_totals.payment_status(body),
            method=short(*body.payment_gateway_names),
            due_on=min(due, default=None),
            paid_at=order_totals.paid_at(body),
        ),
        refunds=order_totals.refunds(body),
        pending_refund=order_totals.pending_refund(body),
        requested_date=wishes.day,
        requested_slot=wishes.slot,
        gift_note=" / ".join(gifts_among((each.name, each.value) for each in attributes)),
        status_url=body.order_status_url,
        destination=destination,
        shipped_at=min(sent, default=None),
    )


def fulfilment(body: FulfilmentBody) -> Fulfilment:
    numbers = fields.tracking_numbers(body.tracking_numbers or ())
    contents: tuple[str, ...] = ()
    if len(numbers) == 1:  # Shopify does not say which of several boxes holds what.
        contents = tuple(item.name for item in body.line_items)
    # A link belongs to the number in the same place, which is lost once a field was split or skipped.
    links = {}
    if len(numbers) == len(body.tracking_urls) == len(body.tracking_numbers or ()):
        links = dict(zip(numbers, body.tracking_urls, strict=True))
    parcels = []
    for number in numbers:
        parcel = Parcel(
            carrier=carriers.identify(body.tracking_company),
            tracking_number=number,
            shipped_at=body.created_at,
            contents=contents,
            tracking_url=links.get(number),
        )
        parcels.append(parcel)
    return Fulfilment(
        shipment_id=body.id,
        updated_at=body.updated_at,
        parcels=tuple(parcels),
        voided=body.status in _CALLED_OFF,
        status=delivery_status(body.shipment_status) if body.shipment_status else None,
    )


def _lines(body: OrderBody) -> tuple[Line, ...]:
    sent = _quantities_sent(body)
    # An order with nothing left still says what it was for.
    has_nothing_left = not sent and all(item.current_quantity == 0 for item in body.line_items)
    is_called_off = body.cancelled_at or has_nothing_left
    lines = []
    for item in body.line_items:
        shipped = sent.get(item.id) or 0
        if not shipped and item.fulfillment_status == "fulfilled":
            shipped = item.quantity
        quantity = item.quantity
        if item.current_quantity is not None and not is_called_off:
            quantity = max(item.current_quantity, shipped)  # An item that was sent and refunded was still sent.
        line = Line(
            name=item.name,
            quantity=quantity,
            sku=item.sku,
            unit_price=body.charged(item.price_set, item.price),
            shipped_quantity=shipped,
            line_id=item.id,
        )
        lines.append(line)
    remaining = [line for line in lines if line.quantity]  # An edit leaves a removed line with a quantity of 0.
    return tuple(remaining or lines)


def _quantities_sent(body: OrderBody) -> dict[str | None, int | Decimal]:
    """By the id of the line."""
    sent: dict[str | None, int | Decimal] = defaultdict(int)
    for each in body.fulfillments:
        if each.status == "success":
            for item in each.line_items:
                sent[item.id] += item.quantity
    return sent
