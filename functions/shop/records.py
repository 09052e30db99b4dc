"""Orders, parcels and events as they are stored. What is stored is kept for good: add fields, with defaults."""

import re
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from functions.identifiers import (
    Carrier,
    CustomerId,
    Email,
    HttpsUrl,
    OrderId,
    ParcelRef,
    TrackingNumber,
    half_width,
    usual_email,
    visible,
)
from functions.identity.caller import customer_key, email_key
from functions.shop.money import Amount as Amount
from functions.shop.money import RoundedAmount, rounded

# `refunded` means that all the money went back and nothing will ship. An order that was refunded after it shipped
# stays `shipped` or `delivered`, and its `payment.status` is `refunded`.
OrderStatus = Literal[
    "not_shipped", "partly_shipped", "shipped", "delivered", "cancelled", "refunded", "returned", "unknown"
]
PaymentStatus = Literal[
    "unpaid",
    "authorized",  # The money is reserved, and the shop has yet to take it.
    "partly_paid",
    "paid",
    "partly_refunded",
    "refunded",
    "failed",
    "voided",  # Called off or expired before any money was taken.
    "unknown",
]
Marketplace = Literal["rakuten", "yahoo", "amazon"]
DeliveryStatus = Literal[
    "label_made",
    "label_cancelled",
    "accepted",
    "in_transit",
    "customs",
    "delayed",
    "out_for_delivery",
    "failed_attempt",
    "held",
    "ready_to_collect",
    "delivered",
    "returned",
    "problem",
    "tracking_unreadable",  # The shop's system could not get the tracking. It says nothing of the parcel.
    "unknown",
]

MAX_GIFT_NOTE = 200


def sortable(moment: datetime) -> str:
    """A time as text that sorts in time order, for keys."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


def is_future(moment: datetime) -> bool:
    """Data from the future would shut out every real update until then. A day is left for a wrong time zone."""
    return moment > datetime.now(UTC) + timedelta(days=1)


def _whole_if_it_can_be(quantity: int | Decimal) -> int | Decimal:
    return int(quantity) if quantity == int(quantity) else Decimal(quantity).normalize()


def _slot(typed: str) -> str:
    """14時～16時 and 14:00-16:00 are both `14-16`. Other words stay as the shop wrote them."""
    plain = "".join(half_width(typed).split())
    if plain in ("午前", "午前中"):
        return "08-12"
    hours = re.fullmatch(r"([0-9]{1,2})(?::00|時)?(?:[-~〜]|から)([0-9]{1,2})(?::00|時)?", plain)
    if hours and 6 <= int(hours[1]) < int(hours[2]) <= 24:
        return f"{hours[1]:0>2}-{hours[2]:0>2}"
    return typed.strip()[:60]


def _gift_note(typed: str) -> str | None:
    """A shopper typed it, and it may name people. It is kept as one short line."""
    line = " ".join(visible(typed).split())
    return line[: MAX_GIFT_NOTE - 1] + "…" if len(line) > MAX_GIFT_NOTE else line or None


def _without_street(typed: str) -> str | None:
    """People type their street into the city's box too: 渋谷区神南1-2-3 is kept as 渋谷区."""
    place = re.split(r"\d", typed[:60])[0].strip(" \u3000,")
    municipality = re.match(r"[^市]+?郡[^市]+?[町村]|.{1,3}郡.市町|.{1,4}?市.{1,4}?区|.{1,3}?区|.+?市市?", place)
    return (municipality[0] if municipality else place) or None


# Cloth is sold by the metre. A whole number is always an int.
Quantity = Annotated[
    Annotated[int, Field(ge=0)] | Annotated[Decimal, Field(ge=0, max_digits=38)], AfterValidator(_whole_if_it_can_be)
]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, hide_input_in_errors=True)


class Money(Record):
    currency: str = Field(pattern=r"^[A-Z]{3}$")
    amount: RoundedAmount


class Line(Record):
    name: str
    quantity: Quantity
    sku: str | None = None
    unit_price: Amount | None = None  # In the currency of the order's total.
    shipped_quantity: Quantity | None = None  # None when the source does not say.
    line_id: str | None = None  # The shop system's id for this line.


class Payment(Record):
    status: PaymentStatus = "unknown"
    method: str | None = None  # In the shop's words, such as コンビニ決済.
    due_on: date | None = None  # The last day to pay.
    paid_at: AwareDatetime | None = None  # If no source says, when one first reported an unpaid order as paid.


class Refund(Record):
    amount: Amount  # Above zero, in the currency of the order's total.
    at: AwareDatetime | None = None


def _with_rounded_amounts(value: Any, currency: str) -> Any:
    match value:
        case Decimal():
            return rounded(value, currency)
        case Line(unit_price=Decimal() as price):
            return value.model_copy(update={"unit_price": rounded(price, currency)})
        case Refund():
            return value.model_copy(update={"amount": rounded(value.amount, currency)})
        case tuple():
            return tuple(_with_rounded_amounts(each, currency) for each in value)
    return value


class Destination(Record):
    """As much of the address as tells a shopper which of theirs it is."""

    prefecture: Annotated[str, AfterValidator(lambda typed: typed.strip()[:60])] | None = None  # Or state, or province.
    city: Annotated[str, AfterValidator(_without_street)] | None = None


class Parcel(Record):
    carrier: Carrier
    tracking_number: TrackingNumber
    shipped_at: AwareDatetime | None = None
    contents: tuple[str, ...] = ()
    shipment_id: str | None = None  # The shop system's id. A newer report of that shipment replaces its numbers.
    tracking_url: HttpsUrl | None = None  # The shop's own link, for a carrier whose page we do not know.
    due_on: date | None = None  # The label's お届け予定日. It is the shop's plan, and no carrier has confirmed it.

    @property
    def ref(self) -> ParcelRef:
        return ParcelRef(carrier=self.carrier, tracking_number=self.tracking_number)


class Fulfilment(Record):
    """One shipment as the shop's system has it now, with all its numbers. It may have none."""

    shipment_id: str
    updated_at: AwareDatetime
    parcels: tuple[Parcel, ...] = ()
    voided: bool = False
    status: DeliveryStatus | None = None


class Order(Record):
    """A copy of what the shop's system holds, without the buyer's name or street: no tool needs them.

    A default means that the source did not say.
    """

    order_id: OrderId
    source: str | None  # The shop system. None while only a label names this order, and nobody can read it.
    source_id: str | None = None  # That system's own id, which its later messages may give in place of the number.
    customer_id: CustomerId = None
    email: Email | None = None
    status: OrderStatus = "unknown"
    placed_at: AwareDatetime | None = None
    updated_at: AwareDatetime  # When the source said this, not when it was stored.
    # In the currency that was charged, after edits, with shipping and discounts, and before `refunds` are taken off.
    total: Money | None = None
    lines: tuple[Line, ...] = ()
    shipping_fee: Amount | None = None  # In the currency of the total, which includes it.
    discount: Amount | None = None  # In the currency of the total, from which it is already taken.
    tax: Amount | None = None  # In the currency of the total, which includes it.
    payment: Payment = Field(default_factory=Payment)
    refunds: tuple[Refund, ...] = ()  # A source may say that the payment is refunded, and list none.
    pending_refund: Amount | None = None  # What is on its way back and may yet fail. It is not among `refunds`.
    requested_date: date | None = None  # The delivery date that the shopper chose.
    requested_slot: Annotated[str, AfterValidator(_slot)] | None = None
    gift_note: Annotated[str, AfterValidator(_gift_note)] | None = None  # Wrapping, 熨斗 or a message.
    # The order's own pages at the shop. A key in such a link may open the buyer's name and street.
    status_url: HttpsUrl | None = None
    receipt_url: HttpsUrl | None = None
    # It was bought there, and can be changed only there.
    marketplace: Marketplace | None = Field(default=None, validate_default=True)
    destination: Destination | None = None
    shipped_at: AwareDatetime | None = None  # When the first part left.
    delivered_at: AwareDatetime | None = None  # Only as the shop's system says. A carrier's scans are in `shipments`.
    parcels: tuple[Parcel, ...] = ()
    # When we learned that the order is another person's. What was asked about it before then is not theirs to see.
    owner_changed_at: AwareDatetime | None = None
    version: int = 1  # Grows when something changes that an approval or a notice may rest on.

    @field_validator("marketplace")
    @classmethod
    def _or_its_source(cls, marketplace: str | None, info: ValidationInfo) -> str | None:
        """What comes from a marketplace's own system was bought there, whenever it was stored."""
        source = info.data.get("source")
        return marketplace or (source if source in get_args(Marketplace) else None)

    @field_validator("lines", "shipping_fee", "discount", "tax", "refunds")
    @classmethod
    def _in_the_currencys_digits(cls, value: Any, info: ValidationInfo) -> Any:
        """A message with no total leaves its currency open, unless the context gives one."""
        total = info.data.get("total")
        currency = total.currency if total else (info.context or {}).get("currency")
        return _with_rounded_amounts(value, currency) if currency else value

    @property
    def owner(self) -> str | None:
        """An order with a customer id belongs to that id alone; one without belongs to its e-mail address."""
        if self.customer_id:
            return customer_key(self.customer_id)
        return email_key(self.email) if self.email else None

    def has_changed_hands_since(self, moment: datetime) -> bool:
        return self.owner_changed_at is not None and self.owner_changed_at > moment

    @property
    def last_shipped_at(self) -> datetime | None:
        return max(filter(None, [self.shipped_at, *(parcel.shipped_at for parcel in self.parcels)]), default=None)

    @property
    def sum_of_refunds(self) -> Decimal:
        return sum((refund.amount for refund in self.refunds), Decimal(0))

    @property
    def total_after_refunds(self) -> Money | None:
        if self.total is None:
            return None
        left = self.total.amount - self.sum_of_refunds
        if left < 0 or self.payment.status == "refunded" or self.status == "refunded":
            left = Decimal(0)
        return Money(amount=left, currency=self.total.currency)


class Event(Record):
    at: AwareDatetime
    status: DeliveryStatus
    wording: str | None = None  # The carrier's own words.
    location: str | None = None
    estimated_delivery: date | None = None

    @field_validator("at")
    @classmethod
    def _in_utc(cls, at: datetime) -> datetime:
        return at.astimezone(UTC)  # So that one event is one record, in whichever zone it was reported.


class Claim(Record):
    """An order's use of a tracking number. Carriers reuse numbers, so one number can have several."""

    order_id: OrderId
    owner: str | None
    since: AwareDatetime  # Nothing earlier happened to this order's parcel.
    until: AwareDatetime | None = None  # A journey that starts later is another parcel's.
    events: tuple[Event, ...] = ()  # Those that came with the order's name on them, and so are no one else's.
    summary: Event | None = None  # The shop system's status for the shipment. Its time is a message's, not a scan's.
    released: bool = False  # Its order was deleted or erased. It only keeps its journey from other orders.

    @field_validator("owner")
    @classmethod
    def _in_todays_form(cls, owner: str | None) -> str | None:
        """Format 1 kept a full-width address as it was typed, and both formats kept invisible characters."""
        if owner is None:
            return None
        kind, mark, name = owner.partition("#")
        return kind + mark + (usual_email(name) if owner.startswith(email_key("")) else visible(name))
