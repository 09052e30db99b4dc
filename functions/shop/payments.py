"""What the model and the cards may see of an order's payment and refunds."""

from datetime import date
from decimal import Decimal
from typing import Annotated

from agent.views import View
from functions import clock
from functions.shop import progress
from functions.shop.records import Order, PaymentStatus
from functions.shop.roles import Role
from functions.shop.view_fields import ShopText, if_known, unless_empty

MAX_REFUNDS = 5


class PaymentView(View):
    status: PaymentStatus
    method: ShopText | None = if_known()
    due_on: Annotated[date | None, Role.PAYMENT] = if_known()
    overdue: bool = unless_empty(False)


class RefundView(View):
    amount: Decimal
    refunded_on: date | None = if_known()


def payment_of(order: Order) -> PaymentView | None:
    payment = order.payment
    if payment.status == "unknown" and not (payment.method or payment.due_on):
        return None
    is_called_off = order.status in progress.CALLED_OFF
    is_owed = payment.status in progress.OWING and not is_called_off
    may_be_owed = payment.status == "unknown" and not is_called_off
    # A deadline that no longer binds would read as a demand to pay.
    due_on = payment.due_on if is_owed or may_be_owed else None
    overdue = is_owed and progress.has_passed(due_on)
    return PaymentView(status=payment.status, method=payment.method, due_on=due_on, overdue=overdue)


def latest_refunds(order: Order) -> list[RefundView]:
    latest = order.refunds[-MAX_REFUNDS:]
    return [RefundView(amount=refund.amount, refunded_on=clock.day(refund.at)) for refund in latest]


def refunded_in_all(order: Order) -> Decimal | None:
    """A full refund is of the total, even if the source lists none. A partial one that is not listed is unknown."""
    listed = order.sum_of_refunds
    if order.total and "refunded" in (order.status, order.payment.status):
        return listed or order.total.amount
    return listed or None
