"""WooCommerce's orders, with the parcels that a Shipment Tracking plugin keeps in them.

order.deleted deletes nothing. It is sent for an order put in the bin, which can be restored.
"""

import html
import re
from datetime import UTC, datetime
from decimal import Decimal
from functools import partial
from itertools import chain
from typing import Annotated, Any

from pydantic import AliasPath, BeforeValidator, ConfigDict, Field

from functions.connectors.feeds import fields, wishes
from functions.connectors.feeds.fields import (
    BLANK_IS_NONE,
    Body,
    Currency,
    CustomerId,
    Id,
    Link,
    Mailbox,
    PastUtcTime,
    Text,
    Time,
)
from functions.connectors.feeds.leniency import Entries, Lenient, parse, was_skipped, with_notes
from functions.connectors.feeds.steps import IntakeStep
from functions.connectors.sources.webhook import Webhook, hmac_base64, same
from functions.identifiers import OrderId
from functions.shop import carriers, intake
from functions.shop.address_parts import in_japanese
from functions.shop.records import (
    Amount,
    Destination,
    Line,
    Money,
    Order,
    OrderStatus,
    Parcel,
    Payment,
    PaymentStatus,
    Quantity,
    Refund,
)

ACCESS = intake.ACCESS
SOURCE = "woocommerce"

_TOPICS = ("order.created", "order.updated", "order.restored")
_DRAFTS = ("checkout-draft", "auto-draft", "draft")
_STATUSES: dict[str, OrderStatus] = {
    **dict.fromkeys(("pending", "processing", "on-hold", "failed"), "not_shipped"),  # A failed payment can be retried.
    **dict.fromkeys(("cancelled", "trash"), "cancelled"),
    "completed": "shipped",
    # Plugins add these.
    "partial-shipped": "partly_shipped",
    "shipped": "shipped",
    "delivered": "delivered",
}
_TRACKING = "_wc_shipment_tracking_items"
# An order is sent whole, so these have none when they are empty.
_ALWAYS_GIVEN = ("customer_id", "refunds", "requested_date", "requested_slot", "tax", "gift_note")

_Part = Annotated[Amount, Field(gt=-(10**15), lt=10**15)]  # Small enough that a sum of them is still an Amount.


class _Meta(Lenient):
    key: str
    value: Any = None


class _Item(Lenient):
    id: Id | None = None
    name: str
    quantity: Quantity
    sku: Text = None
    price: Amount | None = None
    meta_data: Entries[_Meta] = ()


class _Refund(Lenient):
    total: _Part  # Below zero. Its time is not sent.


class _Tracking(Lenient):
    tracking_number: str
    tracking_provider: Text = None
    custom_tracking_provider: Text = None
    custom_tracking_link: Link = None
    date_shipped: Annotated[Time | None, BLANK_IS_NONE] = None  # Epoch seconds.


def _as_list(value: Any) -> Any:
    """PHP writes a list as an object once an entry has been deleted from it, and an empty one as "" or false."""
    if isinstance(value, dict):
        return [value] if "tracking_number" in value else list(value.values())
    return value or []


class _Trackings(Lenient):
    tracking_items: Annotated[Entries[_Tracking], BeforeValidator(_as_list)] | None = None


class _Order(Lenient):
    id: Id
    number: OrderId
    status: str
    customer_id: CustomerId = None
    email: Mailbox = Field(None, validation_alias=AliasPath("billing", "email"))
    state: Text = Field(None, validation_alias=AliasPath("shipping", "state"))
    city: Text = Field(None, validation_alias=AliasPath("shipping", "city"))
    date_created_gmt: PastUtcTime | None = None
    date_modified_gmt: PastUtcTime | None = None
    date_completed_gmt: Annotated[PastUtcTime | None, BLANK_IS_NONE] = None
    date_paid_gmt: Text = None  # Even one that cannot be read says that it is paid.
    paid_at: Annotated[PastUtcTime | None, BLANK_IS_NONE] = Field(None, validation_alias=AliasPath("date_paid_gmt"))
    payment_method: Text = None
    payment_method_title: Text = None
    total: Amount | None = None
    total_tax: Amount | None = None
    currency: Currency | None = None
    shipping_total: _Part | None = None
    shipping_tax: _Part = Decimal(0)
    discount_total: _Part | None = None
    discount_tax: _Part = Decimal(0)
    refunds: Entries[_Refund] = ()
    line_items: Entries[_Item] = ()
    meta_data: Entries[_Meta] | None = None


class _Deletion(Body):
    model_config = ConfigDict(extra="forbid")  # The topic is not signed, and every order's body has an id too.

    id: Id


def is_ping(message: Webhook) -> bool:
    """What WooCommerce sends, unsigned, when a webhook is saved. It wants a 200."""
    return bool(re.fullmatch(rb"webhook_id=\d{1,20}", message.raw))


def is_signed(message: Webhook, secret: str) -> bool:
    return same(message.header("X-WC-Webhook-Signature"), hmac_base64(secret.encode(), message.raw))


def read(message: Webhook) -> list[IntakeStep]:
    topic = message.header("X-WC-Webhook-Topic")
    if topic == "order.deleted":
        key = intake.OrderKey(source=SOURCE, source_id=_Deletion.model_validate(message.body).id)
        return [IntakeStep(partial(intake.put_in_bin, key), key.source_id)]
    if topic not in _TOPICS or message.body.get("status") in _DRAFTS:
        return []
    body, notes = parse(_Order, message.body)
    meta = {each.key: each.value for each in body.meta_data or ()}
    trackings, tracking_notes = parse(_Trackings, {"tracking_items": meta.get(_TRACKING) or []})
    tracked = trackings.tracking_items or ()
    wished = wishes.among(meta.items())

    updated_at = body.date_modified_gmt
    if not message.body.get("date_modified_gmt"):
        updated_at = body.date_created_gmt
    if updated_at is None:  # A body is made as it is sent, so one whose time cannot be read is as new as now.
        updated_at = datetime.now(UTC)
    parcels = []
    for tracking in tracked:
        parcels += _parcels(tracking)
    order = _order(body, updated_at, tuple(parcels), wished)

    cleared = set(_ALWAYS_GIVEN)
    if "email" in body.model_fields_set:
        cleared.add("email")
    if body.meta_data is not None and not tracking_notes:  # A list that could not be read is not an empty one.
        cleared.add("parcels")
    cleared = {name for name in cleared if not was_skipped(name, notes)} | {intake.WHOLE_OWNER}
    save = IntakeStep(partial(intake.save_order, order, cleared=cleared), order.order_id)
    steps = [save, *fields.bad_numbers((each.tracking_number for each in tracked), order.order_id)]
    return with_notes(steps, notes + tracking_notes + wished.notes)


def _order(body: _Order, updated_at: datetime, parcels: tuple[Parcel, ...], wished: wishes.Wishes) -> Order:
    status = _STATUSES.get(body.status, "unknown")
    if body.status == "refunded":  # That says where the money is, and not that the goods came back.
        status = "shipped" if body.date_completed_gmt or parcels else "refunded"
    sent = [parcel.shipped_at for parcel in parcels if parcel.shipped_at]
    has_shipped = status in ("partly_shipped", "shipped", "delivered")
    prefecture = in_japanese(body.state)
    meta = chain(body.meta_data or (), *(item.meta_data for item in body.line_items))
    return Order(
        order_id=body.number,
        source=SOURCE,
        source_id=body.id,
        customer_id=body.customer_id,
        email=body.email,
        status=status,
        placed_at=body.date_created_gmt,
        updated_at=updated_at,
        lines=tuple(map(_line, body.line_items)),
        total=Money(amount=body.total, currency=body.currency) if body.total is not None and body.currency else None,
        shipping_fee=None if body.shipping_total is None else body.shipping_total + body.shipping_tax,
        discount=None if body.discount_total is None else body.discount_total + body.discount_tax,
        tax=body.total_tax or None,  # It is 0 in a store that has taxes turned off, and prices that include them.
        payment=Payment(
            status=_payment_status(body), method=fields.short(body.payment_method_title), paid_at=body.paid_at
        ),
        refunds=tuple(Refund(amount=abs(each.total)) for each in body.refunds if each.total),
        requested_date=wished.day,
        requested_slot=wished.slot,
        gift_note=" / ".join(wishes.gifts_among((each.key, each.value) for each in meta)),
        destination=Destination(prefecture=prefecture, city=body.city) if prefecture or body.city else None,
        shipped_at=min(sent, default=body.date_completed_gmt) if has_shipped else None,
        parcels=parcels,
    )


def _line(body: _Item) -> Line:
    name = html.unescape(body.name)
    return Line(name=name, quantity=body.quantity, sku=body.sku, unit_price=body.price, line_id=body.id)


def _payment_status(body: _Order) -> PaymentStatus:
    if body.status == "refunded":
        return "refunded"
    if any(each.total for each in body.refunds):
        return "partly_refunded"
    if body.date_paid_gmt:
        return "paid"
    if body.status == "failed":
        return "failed"
    # Cash on delivery is `processing` before it is paid. Any other order with no date of payment may be either.
    is_awaited = body.status in ("pending", "on-hold") or (body.status, body.payment_method) == ("processing", "cod")
    return "unpaid" if is_awaited else "unknown"


def _parcels(body: _Tracking) -> list[Parcel]:
    numbers = fields.tracking_numbers([body.tracking_number])
    return [
        Parcel(
            carrier=carriers.identify(body.tracking_provider or body.custom_tracking_provider),
            tracking_number=number,
            shipped_at=body.date_shipped,
            shipment_id=SOURCE,  # Each message has the whole list. As one shipment, a newer list replaces an older.
            tracking_url=body.custom_tracking_link if len(numbers) == 1 else None,
        )
        for number in numbers
    ]
