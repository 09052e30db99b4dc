"""What the model may see of orders and deliveries. A field that is not named here does not leave the tool.

Every byte is sent to the model again with each later call, so what is unknown or false is mostly left out.
"""

from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Annotated, Any

from agent.views import Trusted, View
from functions import clock
from functions.identifiers import ParcelRef
from functions.shop import (
    carriers,
    estimates,
    journeys,
    marketplaces,
    money,
    payments,
    progress,
    request_kinds,
    return_window,
)
from functions.shop.estimates import Estimate
from functions.shop.payments import PaymentView, RefundView
from functions.shop.progress import ShownStatus
from functions.shop.records import DeliveryStatus, Line, Marketplace, Order, Parcel, Quantity
from functions.shop.return_window import ReturnWindow
from functions.shop.roles import Role
from functions.shop.view_fields import LeftOut, Note, OwnLink, Place, ShopText, if_known, unless_empty

MAX_ITEMS = 40
# An order's number and address can be read off a box, which must not open these.
PERSONAL = ("gift_note", "status_url", "receipt_url")

_ON_COURSE = ("label_made", "accepted", "in_transit")
_COUNTED_FROM_A_PLAN = "return_counted_from is only its planned arrival: say so. The staff judge a later one."


class Item(View):
    name: Annotated[ShopText, Role.NAME]
    quantity: Annotated[Quantity, Role.QUANTITY]
    not_shipped: Annotated[Quantity | None, Role.QUANTITY] = unless_empty(None)  # Of an order that has shipped in part.
    unit_price: Annotated[Decimal | None, Role.PRICE] = if_known()
    subtotal: Annotated[Decimal | None, Role.SUBTOTAL] = if_known()  # Of several units, since models multiply badly.
    line_id: ShopText | None = if_known()
    sku: ShopText | None = if_known()


class Total(View):
    amount: Decimal
    currency: str


class DestinationView(View):
    prefecture: Place | None = unless_empty(None)
    city: Place | None = unless_empty(None)


class OrderParcel(View):
    parcel: ParcelRef
    tracking_url: Trusted | None
    contents: Annotated[list[ShopText], Role.NAME] = unless_empty([])
    more_contents: LeftOut = unless_empty(0)
    shipped_on: Annotated[date | None, Role.SHIPPED] = if_known()  # Only when the order has several parcels.
    label_ships_on: Annotated[date | None, Role.SHIPPED, Role.LABELLED] = if_known()  # It is not known to have left.
    label_due_on: Annotated[date | None, Role.DUE, Role.LABELLED] = if_known()


class Scan(View):
    at: Annotated[datetime, Role.SCANNED]
    status: DeliveryStatus
    carrier_wording: ShopText | None = if_known()  # Only when the status is unknown.
    location: Annotated[Place | None, Role.SCANNED] = if_known()


class Delivery(ReturnWindow):
    parcel: ParcelRef
    status: DeliveryStatus
    carrier_wording: ShopText | None
    location: Annotated[Place | None, Role.SCANNED, Role.LATEST]
    estimated_delivery: Annotated[date | None, Role.DUE]
    estimated_weekday: Annotated[str | None, Role.DUE]
    overdue: bool = unless_empty(False)
    as_of: Annotated[datetime, Role.SCANNED, Role.LATEST]
    tracking_url: Trusted | None
    delivered_on: Annotated[date | None, Role.DELIVERED] = if_known()
    too_late_to_redeliver: bool = unless_empty(False)
    earlier_scans: list[Scan] = unless_empty([])  # Newest first.
    more_scans: LeftOut = unless_empty(0)

    @property
    def statuses(self) -> list[DeliveryStatus]:
        """Those that it shows, with the latest last."""
        return [*(scan.status for scan in reversed(self.earlier_scans)), self.status]


class NoDelivery(View):
    parcel: ParcelRef
    error: str
    hint: str


class OpenRequest(View):
    """A change that the shopper has asked for and the shop has not yet dealt with."""

    reference: str | None = unless_empty(None)
    kind: str
    requested_on: Annotated[date, Role.ASKED]


class OrderFacts(ReturnWindow):
    """What an order's view and its card have in common. Every amount is in the currency of `total`."""

    order_id: str
    status: ShownStatus
    placed_on: Annotated[date | None, Role.ORDERED]
    items: list[Item]
    more_items: LeftOut = unless_empty(0)
    total: Annotated[Total | None, Role.TOTAL]
    shipping_fee: Annotated[Decimal | None, Role.FEE] = if_known()
    discount: Annotated[Decimal | None, Role.DISCOUNT] = unless_empty(None)
    tax: Annotated[Decimal | None, Role.TAX] = unless_empty(None)  # Some systems write 0 where prices include it.
    payment: PaymentView | None = if_known()
    refunds: Annotated[list[RefundView], Role.REFUND] = unless_empty([])  # The latest few.
    refunded_in_all: Annotated[Decimal | None, Role.REFUND] = unless_empty(None)
    pending_refund: Annotated[Decimal | None, Role.REFUND] = if_known()  # It has not gone back yet.
    total_after_refunds: Annotated[Decimal | None, Role.NET] = if_known()
    requested_date: Annotated[date | None, Role.REQUESTED] = if_known()
    requested_slot: Annotated[ShopText | None, Role.REQUESTED] = unless_empty(None)
    destination: Annotated[DestinationView | None, Role.DESTINATION] = if_known()
    shipped_on: Annotated[date | None, Role.SHIPPED] = if_known()
    estimate: Estimate | None = if_known()
    # By the shop's own word. A carrier's is in its Delivery.
    delivered_on: Annotated[date | None, Role.DELIVERED] = if_known()
    # With no day of delivery, the last days are counted from the day on which it should have arrived.
    return_counted_from: Annotated[date | None, Role.DUE, Role.LABELLED] = if_known()
    marketplace: Marketplace | None = if_known()
    more_parcels: LeftOut = unless_empty(0)


class OrderView(OrderFacts):
    parcels: list[OrderParcel]
    as_of: Annotated[datetime, Role.LATEST]
    gift_note: Note | None = if_known()
    status_url: OwnLink | None = if_known()
    receipt_url: OwnLink | None = if_known()
    hint: Annotated[str | None, Role.NO_FACT] = if_known()
    hidden_from_guests: list[str] = unless_empty([])  # Those of PERSONAL that the order has.
    open_requests: list[OpenRequest] = unless_empty([])
    deliveries: list[Delivery | NoDelivery] = unless_empty([])  # From list_orders, or the orchestrator's look-ahead.

    @classmethod
    def of(cls, order: Order, open_requests: Sequence[OpenRequest] = ()) -> "OrderView":
        items = [_item(line, order) for line in order.lines]
        has_left = order.status in progress.LEFT_THE_SHOP  # A label's date is a plan.
        delivered_on = clock.day(order.delivered_at)
        has_a_window = progress.is_kept(order.status, order.payment.status) and not order.marketplace
        # Goods that have yet to ship have no last day, so such an order has none as a whole.
        is_unconfirmed = has_a_window and has_left and order.status != "partly_shipped" and not delivered_on
        planned_arrival = return_window.planned_arrival(order) if is_unconfirmed else None
        parcels = [_parcel(parcel, order) for parcel in order.parcels]
        has_label_dates = any(each.label_ships_on or each.label_due_on for each in parcels)
        refunded = payments.refunded_in_all(order)
        after_refunds = order.total_after_refunds if refunded else None
        return cls(
            order_id=order.order_id,
            status=progress.status_of(order),
            placed_on=clock.day(order.placed_at),
            items=first_items(items, MAX_ITEMS),
            more_items=len(items[MAX_ITEMS:]),
            total=Total(amount=order.total.amount, currency=order.total.currency) if order.total else None,
            shipping_fee=order.shipping_fee,
            discount=order.discount,
            tax=order.tax,
            payment=payments.payment_of(order),
            refunds=payments.latest_refunds(order),
            refunded_in_all=refunded,
            pending_refund=None if order.payment.status == "refunded" else order.pending_refund,
            total_after_refunds=after_refunds.amount if after_refunds else None,
            requested_date=order.requested_date,
            requested_slot=order.requested_slot,
            destination=_destination(order),
            shipped_on=_first_shipped_on(order) if has_left else None,
            estimate=None if has_label_dates else estimates.of(order),
            delivered_on=delivered_on,
            **return_window.counted_from((delivered_on or planned_arrival) if has_a_window else None),
            return_counted_from=planned_arrival,
            marketplace=order.marketplace,
            hint=_changed_there(order.marketplace) if order.marketplace else planned_arrival and _COUNTED_FROM_A_PLAN,
            parcels=parcels,
            as_of=clock.local(order.updated_at),
        ).with_requests(open_requests)

    @property
    def is_kept(self) -> bool:
        return progress.is_kept(self.status, self.payment.status if self.payment else "unknown")

    def with_personal(self, order: Order, is_verified: bool) -> "OrderView":
        known = {name: value for name in PERSONAL if (value := getattr(order, name))}
        if not is_verified:
            return self.model_copy(update={"hidden_from_guests": list(known)})
        return self.model_validate(dict(self) | known)

    def with_requests(self, open_requests: Sequence[OpenRequest]) -> "OrderView":
        # The shop's data can show a cancellation done before anyone resolves its request.
        waiting = list(open_requests)
        if self.status in ("cancelled", "refunded"):
            waiting = [request for request in waiting if not request_kinds.of(request.kind).cancels_the_order]
        return self.model_copy(update={"open_requests": waiting})

    def with_deliveries(self, deliveries: Sequence[Delivery | NoDelivery]) -> "OrderView":
        """The order and its parcels, each corrected by what the other knows.

        A status from `tracking` stays as it is. One from a shop's own `get_order` has yet to hear the carriers.
        """
        statuses = {each.parcel: each.statuses for each in deliveries if isinstance(each, Delivery)}
        parcel_statuses = [statuses.get(entry.parcel, []) for entry in self.parcels]
        parcel_statuses += [[]] * self.more_parcels  # Nothing is known of the parcels that were left out.
        has_a_window = self.is_kept and not self.marketplace
        deliveries = [_with_return_window(delivery, has_a_window) for delivery in deliveries]
        status = progress.with_parcels(self.status, parcel_statuses)
        return self._without_outdated_plans(status, deliveries).model_copy(
            update={"status": status, "deliveries": list(deliveries)}
        )

    def _without_outdated_plans(self, status: ShownStatus, deliveries: Sequence[Delivery | NoDelivery]) -> "OrderView":
        """The shop's calendar and its labels give way to what a carrier says."""
        tracked = [each for each in deliveries if isinstance(each, Delivery)]
        scanned = {each.parcel for each in tracked if each.status not in progress.NOT_A_SCAN}
        dated = {each.parcel for each in tracked if each.estimated_delivery or each.status not in _ON_COURSE}
        parcels = []
        for entry in self.parcels:
            plans = ["label_ships_on"] if entry.parcel in scanned | dated else []
            plans += ["label_due_on"] if entry.parcel in dated else []
            parcels.append(entry.model_copy(update=dict.fromkeys(plans)))
        update: dict[str, Any] = {"parcels": parcels}
        if dated or status != self.status:
            update["estimate"] = None
        if self.return_counted_from and any(each.status not in journeys.SILENT for each in tracked):
            update |= {"return_counted_from": None, "hint": None, **return_window.counted_from(None)}
        return self.model_copy(update=update)


def first_items(items: list[Item], most: int) -> list[Item]:
    """When not all can be shown, those that have yet to ship are the last to go."""
    if len(items) <= most:
        return items
    return sorted(items, key=lambda item: not item.not_shipped)[:most]


def _changed_there(marketplace: Marketplace) -> str:
    page = marketplaces.pages().get(marketplace, "")
    return f"Changes, cancellation and returns are asked for at that marketplace, by its rules. {page}".rstrip()


def _item(line: Line, order: Order) -> Item:
    not_shipped = None
    if order.status == "partly_shipped" and line.shipped_quantity is not None:
        not_shipped = max(0, line.quantity - line.shipped_quantity)
    subtotal = None
    if line.unit_price is not None and line.quantity != 1 and order.total:
        subtotal = money.rounded(line.unit_price * line.quantity, order.total.currency)
    return Item(
        name=line.name,
        quantity=line.quantity,
        not_shipped=not_shipped,
        unit_price=line.unit_price,
        subtotal=subtotal,
        line_id=line.line_id,
        sku=line.sku,
    )


def _parcel(parcel: Parcel, order: Order) -> OrderParcel:
    shipped_on = _unless_ahead(parcel.shipped_at) if order.status in progress.LEFT_THE_SHOP else None
    is_to_come = progress.status_of(order) not in ("delivered", *progress.CALLED_OFF) and not order.delivered_at
    return OrderParcel(
        parcel=parcel.ref,
        tracking_url=carriers.tracking_url(parcel.ref) or parcel.tracking_url,
        contents=list(parcel.contents[:MAX_ITEMS]),
        more_contents=len(parcel.contents[MAX_ITEMS:]),
        shipped_on=shipped_on if len(order.parcels) > 1 else None,
        label_ships_on=clock.day(parcel.shipped_at) if is_to_come and not shipped_on else None,
        label_due_on=parcel.due_on if is_to_come else None,
    )


def _first_shipped_on(order: Order) -> date | None:
    times = [parcel.shipped_at for parcel in order.parcels if parcel.shipped_at]
    if order.shipped_at:
        times.append(order.shipped_at)
    return _unless_ahead(min(times, default=None))


def _unless_ahead(moment: datetime | None) -> date | None:
    """A shop may mark an order as shipped when it prints tomorrow's label."""
    day = clock.day(moment)
    return day if day and day <= clock.now().date() else None


def _with_return_window(delivery: Delivery | NoDelivery, has_one: bool) -> Delivery | NoDelivery:
    """A parcel's scans cannot say whether its order was refunded, so a delivery by itself has no last day."""
    if isinstance(delivery, Delivery):
        return delivery.model_copy(update=return_window.counted_from(delivery.delivered_on if has_one else None))
    return delivery


def _destination(order: Order) -> DestinationView | None:
    place = order.destination
    if place is None or not (place.prefecture or place.city):
        return None
    return DestinationView(prefecture=place.prefecture, city=place.city)
