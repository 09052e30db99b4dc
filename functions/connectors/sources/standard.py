"""Our own JSON, for any in-house system, signed as standardwebhooks.com says. Its fields are those of our own files."""

import base64
import re
import time
from datetime import datetime
from functools import partial
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from pydantic import AfterValidator, AliasChoices, ConfigDict, Field, model_validator

from functions.aws import log
from functions.connectors.feeds import fields
from functions.connectors.feeds.fields import Body, Currency, CustomerId, Day, Id, Mailbox, PastTime, Text, Time, short
from functions.connectors.feeds.leniency import Entries, Lenient, parse, skipped, was_skipped, with_notes
from functions.connectors.feeds.steps import IntakeStep
from functions.connectors.sources.webhook import Webhook, hmac_base64, same
from functions.identifiers import HttpsUrl, OrderId, visible
from functions.settings import settings
from functions.shop import carriers, intake
from functions.shop.intake import OrderKey, Result
from functions.shop.intake.screening import MAX_PARCELS, TOO_MANY_PARCELS
from functions.shop.records import (
    Amount,
    Destination,
    Event,
    Line,
    Marketplace,
    Money,
    Order,
    OrderStatus,
    Parcel,
    Payment,
    PaymentStatus,
    Quantity,
)
from functions.shop.status_words import status_of

ACCESS = intake.ACCESS
SOURCE = "shop"
TOLERANCE_SECONDS = 300

Data = TypeVar("Data")

# Left out, blank or unreadable, these say nothing. Null or an empty list, there is none.
_CAN_BE_CLEARED = {
    *("customer_id", "email", "parcels", "refunds", "payment_method", "payment_due_on"),
    *("shipping_fee", "discount", "requested_date", "requested_slot", "shipped_at", "delivered_at"),
    *("tax", "gift_note", "status_url", "receipt_url", "marketplace"),
}


def _has_a_number(typed: str) -> str:
    if not fields.tracking_numbers([typed]):
        raise ValueError("it is not a valid tracking number")
    return typed


class _Exact(Lenient):
    model_config = ConfigDict(extra="forbid")  # A misspelt `customer_id` would give the order another owner.


class _Envelope(Body, Generic[Data]):
    timestamp: PastTime
    data: Data


class _Item(_Exact):
    STRICT: ClassVar[tuple[str, ...]] = ("quantity",)

    name: str = Field(min_length=1)
    quantity: Quantity = 1
    sku: Text = None
    unit_price: Amount | None = None
    shipped_quantity: Quantity | None = None
    line_id: Id | None = None


class _Refund(_Exact):
    amount: Amount = Field(gt=0)
    at: Time | None = None


class _Parcel(_Exact):
    carrier: Annotated[str, AfterValidator(carriers.identify)]
    tracking_number: Annotated[str, AfterValidator(_has_a_number)]
    shipped_at: Time | None = None
    due_on: Day = None
    shipment_id: Id | None = None
    contents: tuple[str, ...] = ()
    tracking_url: HttpsUrl | None = None

    @property
    def records(self) -> list[Parcel]:
        numbers = fields.tracking_numbers([self.tracking_number])
        shared = self.model_dump(include=Parcel.model_fields.keys() - {"tracking_number"})
        if len(numbers) > 1:  # Which box holds what, and which the link is for, is not said.
            shared |= {"contents": (), "tracking_url": None}
        return [Parcel(**shared, tracking_number=number) for number in numbers]


class _Order(_Exact):
    STRICT: ClassVar[tuple[str, ...]] = ("source_id", "customer_id", "updated_at")

    order_id: OrderId
    status: OrderStatus
    source_id: Id | None = None
    customer_id: CustomerId = None
    email: Mailbox = None
    placed_at: Time | None = None
    updated_at: PastTime | None = None
    total: Amount | None = None
    currency: Annotated[Currency | None, fields.BLANK_IS_NONE] = None
    shipping_fee: Amount | None = None
    discount: Amount | None = None
    tax: Amount | None = None
    payment_status: PaymentStatus = "unknown"
    payment_method: Text = None
    payment_due_on: Day = None
    paid_at: PastTime | None = None
    refunds: Entries[_Refund] = ()
    requested_date: Day = None
    requested_slot: Text = None
    gift_note: Text = None
    status_url: Annotated[HttpsUrl | None, fields.BLANK_IS_NONE] = None
    receipt_url: Annotated[HttpsUrl | None, fields.BLANK_IS_NONE] = None
    marketplace: Annotated[Marketplace | None, fields.BLANK_IS_NONE] = None
    prefecture: Text = None
    city: Text = None
    shipped_at: Time | None = None
    delivered_at: Time | None = None
    items: Entries[_Item] = Field(default=(), validation_alias=AliasChoices("items", "lines"))
    parcels: Entries[_Parcel] = ()


class _Deletion(_Exact):
    order_id: OrderId


class _Report(_Parcel):
    STRICT: ClassVar[tuple[str, ...]] = ("order_id", "source", "updated_at", "voided", "event_at")

    source: Id | None = None
    order_id: OrderId | None = None
    updated_at: PastTime | None = None
    voided: bool = False
    delivery_status: Text = None
    event_at: PastTime | None = None
    location: Text = None
    estimated_delivery: Day = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.order_id and (self.voided or not self.delivery_status):
            raise ValueError("without an order_id, it needs a delivery_status and cannot be voided")
        return self


class _Typed(Body):
    type: str


def is_signed(message: Webhook, secret: str) -> bool:
    try:
        key = base64.b64decode(secret.removeprefix("whsec_") + "==")
    except ValueError:
        key = b""
    if len(key) < 24:  # The standard's least.
        log.logger.warning("unusable_secret", reason="it must be at least 24 bytes, in base64")
        return False
    message_id, sent = message.header("webhook-id"), message.header("webhook-timestamp")
    if not (message_id and re.fullmatch(r"[0-9]{1,12}", sent)) or abs(time.time() - int(sent)) > TOLERANCE_SECONDS:
        return False
    expected = "v1," + hmac_base64(key, f"{message_id}.{sent}.".encode(errors="replace") + message.raw)
    return any(same(given, expected) for given in message.header("webhook-signature").split())


def read(message: Webhook) -> list[IntakeStep]:
    match _Typed.model_validate(message.body).type:
        case "order.created" | "order.updated":
            order, notes = parse(_Envelope[_Order], message.body)
            cleared = _cleared(message.body["data"], order.data, notes)
            return with_notes(_order(order.data, order.data.updated_at or order.timestamp, cleared, notes), notes)
        case "order.deleted":
            key = OrderKey(order_id=_Envelope[_Deletion].model_validate(message.body).data.order_id, source=SOURCE)
            return [IntakeStep(partial(intake.delete_order, key), key.order_id)]
        case "parcel.created" | "parcel.updated":
            report, notes = parse(_Envelope[_Report], message.body)
            return with_notes(_parcel(report.data, report.data.updated_at or report.timestamp), notes)
    return []


def _cleared(as_sent: dict[str, Any], body: _Order, notes: list[str]) -> set[str]:
    cleared = set()
    for name in body.model_fields_set & _CAN_BE_CLEARED:
        is_blank = isinstance(as_sent[name], str) and not visible(as_sent[name]).strip()
        if not is_blank and not was_skipped(name, notes):
            cleared.add(name)
        elif name in ("customer_id", "email"):
            cleared.add(intake.WHOLE_OWNER)
    return cleared


def _order(body: _Order, at: datetime, cleared: set[str], notes: list[str]) -> list[IntakeStep]:
    total = None
    if body.total is not None and skipped("currency") not in notes:
        total = Money(amount=body.total, currency=body.currency or settings().currency.upper())
    same_names: dict[str, Any] = body.model_dump(include=Order.model_fields.keys() - {"updated_at", "total", "parcels"})
    order = Order(
        **same_names,
        source=SOURCE,
        updated_at=at,
        lines=tuple(Line(**dict(item)) for item in body.items),
        total=total,
        payment=Payment(
            status=body.payment_status,
            method=short(body.payment_method),
            due_on=body.payment_due_on,
            paid_at=body.paid_at,
        ),
        destination=Destination(prefecture=body.prefecture, city=body.city) if body.prefecture or body.city else None,
        parcels=tuple(record for parcel in body.parcels for record in parcel.records),
    )
    save = IntakeStep(partial(intake.save_order, order, cleared=cleared), order.order_id)
    return [save, *fields.bad_numbers((parcel.tracking_number for parcel in body.parcels), order.order_id)]


def _parcel(body: _Report, at: datetime) -> list[IntakeStep]:
    events = []
    word = body.delivery_status
    if word and not body.voided:
        event = Event(
            at=body.event_at or at,
            status=status_of(word),
            wording=None if word == status_of(word) else short(word),
            location=short(body.location),
            estimated_delivery=body.estimated_delivery,
        )
        events.append(event)
    if body.order_id:
        # Like a label file, it need not name a system, so that a warehouse can report on any system's order.
        key = OrderKey(order_id=body.order_id, source=body.source)
        save = partial(intake.save_parcels, key, body.records, at, voided=body.voided, events=events)
        steps = [IntakeStep(save, key.order_id)]
    elif len(body.records) > MAX_PARCELS:
        steps = [IntakeStep.reporting(Result("rejected", TOO_MANY_PARCELS))]
    else:
        steps = [IntakeStep.repeatable(partial(intake.save_events, parcel.ref, events)) for parcel in body.records]
    return steps + fields.bad_numbers([body.tracking_number], body.order_id)
