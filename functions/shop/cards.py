"""Cards: the facts of a reply, built by code from tool results, whatever the model went on to say.

Conversations store their cards, so a new field needs a default.
"""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Literal

from agent.views import View, found
from functions.identifiers import ParcelRef
from functions.shop.progress import CALLED_OFF
from functions.shop.records import DeliveryStatus
from functions.shop.return_window import ReturnWindow
from functions.shop.time_slots import WAITING
from functions.shop.view_fields import if_known, unless_empty
from functions.shop.views import PERSONAL, Delivery, OpenRequest, OrderFacts, OrderView, Scan


class CardParcel(View):
    carrier: str
    tracking_number: str
    tracking_url: str | None
    contents: list[str]
    more_contents: int = unless_empty(0)
    shipped_on: date | None = if_known()
    label_ships_on: date | None = if_known()
    label_due_on: date | None = if_known()


class OrderCard(OrderFacts):
    kind: Literal["order"] = "order"
    parcels: list[CardParcel]
    open_requests: list[OpenRequest]
    as_of: datetime
    gift_note: str | None = if_known()
    status_url: str | None = if_known()
    receipt_url: str | None = if_known()

    @property
    def is_to_come(self) -> bool:
        return self.status not in ("delivered", *CALLED_OFF)


class DeliveryCard(ReturnWindow):
    kind: Literal["delivery"] = "delivery"
    carrier: str
    tracking_number: str
    status: DeliveryStatus
    carrier_wording: str | None
    location: str | None
    estimated_delivery: date | None
    overdue: bool = unless_empty(False)
    delivered_on: date | None = if_known()
    too_late_to_redeliver: bool = unless_empty(False)
    earlier_scans: list[Scan] = unless_empty([])
    more_scans: int = unless_empty(0)
    tracking_url: str | None
    as_of: datetime

    @property
    def can_be_redelivered(self) -> bool:
        return self.status in WAITING and not self.too_late_to_redeliver


Card = OrderCard | DeliveryCard


def cards_from(results: Sequence[object]) -> list[Card]:
    """One card for each order and each delivery, however often it was looked up.

    A list gives both in brief, so the fullest lookup wins, and among equals the last.
    """
    orders = _fullest_orders(results)
    deliveries = _fullest_deliveries(results)

    cards: list[Card] = []
    links: dict[ParcelRef, str | None] = {}  # Only the order knows the shop's own link.
    for order in orders.values():
        own = [deliveries[entry.parcel] for entry in order.parcels if entry.parcel in deliveries]
        corrected = order.with_deliveries(own)
        deliveries |= {delivery.parcel: delivery for delivery in found(Delivery, corrected.deliveries)}
        links |= {entry.parcel: entry.tracking_url for entry in order.parcels}
        cards.append(_order_card(corrected))
    for parcel, delivery in deliveries.items():
        cards.append(_delivery_card(delivery, links.get(parcel)))
    return cards


def _fullest_orders(results: Sequence[object]) -> dict[str, OrderView]:
    orders: dict[str, OrderView] = {}
    for order in found(OrderView, results):
        known = orders.get(order.order_id)
        if known is None or _order_fullness(order) >= _order_fullness(known):
            orders[order.order_id] = order
    return orders


def _fullest_deliveries(results: Sequence[object]) -> dict[ParcelRef, Delivery]:
    deliveries: dict[ParcelRef, Delivery] = {}
    for delivery in found(Delivery, results):
        known = deliveries.get(delivery.parcel)
        if known is None or _delivery_fullness(delivery) >= _delivery_fullness(known):
            deliveries[delivery.parcel] = delivery
    return deliveries


def _order_fullness(order: OrderView) -> tuple[datetime, int, int, bool]:
    return order.as_of, len(order.items), len(order.parcels), any(getattr(order, name) for name in PERSONAL)


def _delivery_fullness(delivery: Delivery) -> tuple[datetime, int]:
    return delivery.as_of, len(delivery.earlier_scans)


def _order_card(order: OrderView) -> OrderCard:
    parcels = [CardParcel.model_validate(dict(entry) | dict(entry.parcel)) for entry in order.parcels]
    return OrderCard.model_validate(dict(order) | {"parcels": parcels})


def _delivery_card(delivery: Delivery, link: str | None) -> DeliveryCard:
    with_link = {"tracking_url": delivery.tracking_url or link}
    return DeliveryCard.model_validate(dict(delivery) | dict(delivery.parcel) | with_link)
