"""A shopper's orders with their parcels' latest statuses, those that need attention first.

Each parcel costs one read, so orders are taken a batch at a time, newest first, and are ranked within their batch.
An unpaid order that is the 18th newest is on the first page. One that is the 23rd newest heads the fifth.
"""

import unicodedata
from collections.abc import Sequence
from datetime import timedelta

from agent.deadline import in_background
from agent.tool import ToolError
from functions.identity.caller import Caller
from functions.shop import clock, deliveries, fitting, progress, shipments
from functions.shop.identifiers import ParcelRef
from functions.shop.records import Line, Order
from functions.shop.views import Delivery, NoDelivery, OrderView

BATCH = 20
FORGOTTEN_AFTER = timedelta(days=90)  # Trouble that is older than this was settled outside our tables.

_TROUBLE = ("failed_attempt", "held", "ready_to_collect", "delayed", "problem", "returned")
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def tracked(caller: Caller, orders: Sequence[OrderView]) -> list[OrderView]:
    """The orders in brief, with their deliveries, which are all read at once."""
    briefs = [_brief(order) for order in orders]
    parcels: set[ParcelRef] = set()  # Two orders can share a box, which is read once.
    for order in briefs:
        parcels.update(entry.parcel for entry in order.parcels)
    reads = {parcel: in_background(_latest, caller, parcel) for parcel in parcels}

    tracked_orders = []
    for order in briefs:
        its_deliveries = [reads[entry.parcel].result() for entry in order.parcels]
        tracked_orders.append(order.with_deliveries(its_deliveries))
    return tracked_orders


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
    items = [item.model_copy(update={"unit_price": None, "line_id": None}) for item in order.items]
    return fitting.shortened(order.model_copy(update={"items": items}), fitting.BRIEF)


def _latest(caller: Caller, parcel: ParcelRef) -> Delivery | NoDelivery:
    try:
        delivery = deliveries.view(parcel, shipments.owned_by(caller, parcel))
    except ToolError as error:
        return NoDelivery(parcel=parcel, error=error.code, hint="Its place and date cannot be confirmed.")
    # The link is in the order's `parcels` already.
    more_scans = len(delivery.earlier_scans) + delivery.more_scans
    return delivery.model_copy(update={"tracking_url": None, "earlier_scans": [], "more_scans": more_scans})
