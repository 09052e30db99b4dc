"""A shopper's orders with their parcels' latest statuses, those that need attention first.

Each parcel costs one read, so orders are taken a batch at a time, newest first, and are ranked within their batch.
An unpaid order that is the 18th newest is on the first page. One that is the 23rd newest heads the fifth.
"""

import unicodedata
from collections.abc import Sequence
from datetime import timedelta

from functions import clock
from functions.identifiers import ParcelRef
from functions.identity.caller import Caller
from functions.shop import deliveries, progress, tracking, truncate
from functions.shop.records import Line, Order
from functions.shop.shipments import Shipment
from functions.shop.views import Delivery, NoDelivery, OrderView

BATCH = 20
FORGOTTEN_AFTER = timedelta(days=90)  # Trouble that is older than this was settled outside our tables.

_TROUBLE = ("failed_attempt", "held", "ready_to_collect", "delayed", "problem", "returned")
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def tracked(caller: Caller, orders: Sequence[Order]) -> list[OrderView]:
    """The orders in brief, with their deliveries."""
    recorded = tracking.read(caller, orders)
    views = []
    for order in orders:
        brief = _brief(tracking.view(order, recorded))
        views.append(brief.with_deliveries([_latest(entry.parcel, recorded[entry.parcel]) for entry in brief.parcels]))
    return views


def needs_attention(order: OrderView) -> bool:
    if not order.is_kept:
        return False
    known = [delivery for delivery in order.deliveries if isinstance(delivery, Delivery)]
    last_heard = max([order.as_of] + [delivery.as_of for delivery in known])
    if clock.now() - last_heard > FORGOTTEN_AFTER:
        return False
    if _needs_payment(order):
        return True
    if order.status == "delivered":
        return False
    if order.status == "not_shipped" and progress.has_passed(order.requested_date):
        return True
    return any(delivery.overdue or delivery.status in _TROUBLE for delivery in known)


def _needs_payment(order: OrderView) -> bool:
    if order.payment is None:
        return False
    if order.payment.overdue:
        return True
    return order.status == "awaiting_payment" and order.payment.status in progress.OWING


def lines_naming(product: str, order: Order) -> tuple[Line, ...]:
    """Those that hold every word, in either width, case or kana. "mugs" finds a mug."""
    words = [word.removesuffix("s") or word for word in folded(product).split()]
    found = []
    for line in order.lines:
        name = "".join(folded(f"{line.name}|{line.sku or ''}").split())
        if all(word in name for word in words):
            found.append(line)
    return tuple(found)


def folded(text: str) -> str:
    """One spelling for a product's name, whatever its width, case or kana."""
    return unicodedata.normalize("NFKC", text).casefold().translate(_TO_HIRAGANA).replace("-", "")


def _brief(order: OrderView) -> OrderView:
    items = [item.model_copy(update={"unit_price": None, "subtotal": None, "line_id": None}) for item in order.items]
    return truncate.shortened(order.model_copy(update={"items": items}), truncate.BRIEF)


def _latest(parcel: ParcelRef, shipment: Shipment | None) -> Delivery | NoDelivery:
    delivery = deliveries.view_if_recorded(parcel, shipment)
    if isinstance(delivery, NoDelivery):
        return delivery
    # The link is in the order's `parcels` already.
    more_scans = len(delivery.earlier_scans) + delivery.more_scans
    return delivery.model_copy(update={"tracking_url": None, "earlier_scans": [], "more_scans": more_scans})
