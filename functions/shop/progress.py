"""How far an order has got, as a shopper is told it.

The shop's own status is only one witness. The payment can say that a "not shipped" order is going nowhere, and the
carrier can say that it has left: many shop systems never move an order past "shipped", and some lag behind the label.
"""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import chain
from typing import Literal

from functions import clock
from functions.settings import settings
from functions.shop.records import DeliveryStatus, Order, OrderStatus, PaymentStatus

ShownStatus = Literal[OrderStatus, "awaiting_payment"]

AT_THE_SHOP = ("not_shipped", "awaiting_payment")
LEFT_THE_SHOP = ("partly_shipped", "shipped", "delivered", "returned")
CALLED_OFF = ("cancelled", "refunded", "returned")
OWING = ("unpaid", "partly_paid", "failed")
NOT_PAID = (*OWING, "voided")
# These say nothing of whether the carrier has ever had the parcel.
NOT_A_SCAN = ("label_made", "label_cancelled", "tracking_unreadable")
# A shop's policy, and often the law, gives these a period of their own, which only `faulty_return_days` can tell us.
OUTSIDE_THE_WINDOW = "damaged, faulty or wrong goods"

_PAID_AFTER_SHIPPING = re.compile(
    r"代引|代金引換|着払|コレクト|後払|あと払|掛け?払|掛売|請求書|\bcod\b|on[ _-]?delivery|pay[ _-]?later|invoice",
    re.IGNORECASE,
)


def status_of(order: Order) -> ShownStatus:
    """By the shop's data alone. A shopper is told `tracking.status_of`, which hears the carriers too."""
    if order.status != "not_shipped":
        return order.status
    if order.payment.status == "refunded":
        return "refunded"
    # Cash on delivery is unpaid too, and ships all the same.
    if order.payment.status in NOT_PAID and not is_paid_after_shipping(order.payment.method or ""):
        return "awaiting_payment"
    return "not_shipped"


def is_paid_after_shipping(method: str) -> bool:
    return bool(_PAID_AFTER_SHIPPING.search(method))


def with_parcels(status: ShownStatus, parcels: Sequence[Sequence[DeliveryStatus]]) -> ShownStatus:
    """The status once the carriers are heard. Each parcel is given as its statuses so far, with the latest last.

    "shipped" with [["delivered"], ["label_cancelled"]] is delivered. With [["delivered"], []] it stays shipped.
    """
    if status not in (*AT_THE_SHOP, "shipped", "unknown"):
        return status
    latest = {statuses[-1] if statuses else None for statuses in parcels}
    if latest - {"label_cancelled"} == {"delivered"}:
        return "delivered"
    scans = set(chain(*parcels)).difference(NOT_A_SCAN)
    if scans - {"unknown"}:
        return "shipped"
    if scans and status in AT_THE_SHOP:
        return "unknown"  # The carrier has said something that we cannot read, so it may have the parcel.
    return status


def is_kept(status: ShownStatus, payment: PaymentStatus) -> bool:
    """Whether the shopper has, or will have, something of the order that they could return."""
    return status not in CALLED_OFF and payment != "refunded"


def return_deadline(delivered_on: date | None, faulty: bool = False) -> date | None:
    """The last day of the shop's window. The day of delivery is not counted: 14 days from the 1st end on the 15th."""
    if delivered_on is None or (days := settings().faulty_return_days if faulty else settings().return_days) is None:
        return None
    days = max(days, settings().return_days or 0)  # A broken thing is never late while a change of mind is in time.
    return delivered_on + timedelta(days=days)


def has_passed(last_day: date | None) -> bool:
    """A model does not compare a date with today unless it is told to, so results say it."""
    return last_day is not None and last_day < clock.now().date()
