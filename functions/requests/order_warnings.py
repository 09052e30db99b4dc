"""What has happened to a request's order that may make "done" untrue. Closing it as done then takes a second step."""

from datetime import datetime
from typing import Literal

from functions import clock
from functions.locales import say
from functions.requests.record import Request
from functions.shop import orders, progress, request_kinds, tracking
from functions.shop.records import Order

OrderWarning = Literal["another_owner", "shipped", "cancelled"]


class NeedsConfirmation(Exception):
    def __init__(self, warning: OrderWarning) -> None:
        super().__init__(in_words(warning))
        self.warning = warning


def in_words(warning: OrderWarning) -> str:
    """For the API's error and the command line, which are in English."""
    return say(f"order_warning.{warning}", "en")


def about(request: Request) -> OrderWarning | None:
    """It needs `orders.READ` and `shipments.READ`."""
    order = orders.stored(request.order_id) if request.state == "open" else None
    if order is None:
        return None
    if request.is_from_a_former_owner(order):
        return "another_owner"
    kind = request_kinds.of(request.kind)
    if kind.deadline in ("before_slot", "none"):
        return None  # Shipping does not make it too late.
    if progress.status_of(order) in ("cancelled", "refunded"):
        is_a_change = kind.deadline == "before_shipping" and not kind.cancels_the_order
        return "cancelled" if is_a_change else None
    return "shipped" if _shipped_too_soon(request, order) else None


def check_before_done(request: Request, despite: OrderWarning | None) -> None:
    """`despite` names the warning that the person has read, so it does not cover one that has come since."""
    warning = about(request)
    if warning and warning != despite:
        raise NeedsConfirmation(warning)


def _shipped_too_soon(request: Request, order: Order) -> bool:
    scans = _scan_times(request, order)  # A shop's system can say "not shipped" for hours after the van has left.
    if order.status not in progress.LEFT_THE_SHOP and not scans:
        return False
    if request_kinds.of(request.kind).deadline == "before_shipping":
        return True
    # With no deadline declared, it may be of either sort. Days are compared, since some sources give no time.
    left_at = filter(None, [order.shipped_at, order.delivered_at, *scans])
    asked_on = clock.local(request.requested_at).date()
    return not any(clock.local(moment).date() < asked_on for moment in left_at)


def _scan_times(request: Request, order: Order) -> list[datetime]:
    recorded = filter(None, tracking.read(request.shopper, [order]).values())
    return [event.at for shipment in recorded for event in shipment.events if event.status not in progress.NOT_A_SCAN]
