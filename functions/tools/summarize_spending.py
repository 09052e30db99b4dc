from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time
from decimal import Decimal
from typing import Annotated, Literal, NamedTuple

from agent.tool import ToolError, tool
from agent.views import View
from functions import clock
from functions.identity.caller import Caller
from functions.settings import settings
from functions.shop import history, progress
from functions.shop.records import Order, Quantity
from functions.shop.roles import Role
from functions.shop.view_fields import LeftOut, ShopText, unless_empty

MAX_GROUPS = 24
EARLIEST, LATEST = date(1970, 1, 1), date(2999, 12, 31)  # The calendar's own ends overflow in another time zone.


class Sum(View):
    name: ShopText  # A month, a product, or "total".
    amount: Decimal
    currency: str
    count: Annotated[Quantity, Role.QUANTITY]


class Spending(View):
    totals: Annotated[list[Sum], Role.TOTAL]
    groups: Annotated[list[Sum], Role.SUBTOTAL, Role.TOTAL]
    more_groups: LeftOut
    orders_left_out: Annotated[dict[str, int], Role.QUANTITY]  # By reason.
    items_without_price: LeftOut
    refunds_taken_off: Annotated[list[Sum], Role.REFUND] = unless_empty([])


class _Part(NamedTuple):
    name: str
    currency: str
    amount: Decimal | None
    units: int | Decimal = 1


@tool(
    access=history.READ,
    keywords="合計 総額 購入金額 いくら 使った 支出 今年 去年 今月 先月 月別 spend spent total much year",
)
def summarize_spending(
    caller: Caller,
    first_day: date | None = None,
    last_day: date | None = None,
    by: Literal["month", "product"] = "month",
) -> Spending:
    """Add up what the shopper has spent, in all and by month or product, for each currency. Both days are included;
    leave them out for all time. Never add up orders yourself, or add one currency to another.

    `count` is of orders, or of units for a product. Totals are after refunds. Sums by product leave out shipping,
    discounts and partial refunds. Mention `orders_left_out`, such as unpaid ones. It is not for one order's details.
    """
    if first_day and last_day and first_day > last_day:
        raise ToolError("invalid_arguments", "first_day is after last_day. Correct this and call again.")
    period = (_at(first_day or EARLIEST, time.min), _at(last_day or LATEST, time.max))
    orders = [(order, _why_left_out(order, bool(first_day or last_day))) for order in history.owned_by(caller, period)]
    counted = [order for order, why in orders if not why]
    parts = [part for order in counted for part in _parts(order, by)]
    groups = _sums(parts)  # Months come newest first, as the orders do.
    if by == "product":
        groups.sort(key=lambda group: group.amount, reverse=True)
    return Spending(
        totals=_sums(part._replace(name="total") for order in counted for part in _parts(order, "month")),
        groups=groups[:MAX_GROUPS],
        more_groups=len(groups[MAX_GROUPS:]),
        orders_left_out=Counter(why for _, why in orders if why),
        items_without_price=sum(part.amount is None for part in parts),
        refunds_taken_off=_sums(part for order in counted for part in _refunds(order)),
    )


def _at(day: date, moment: time) -> datetime:
    return datetime.combine(min(max(day, EARLIEST), LATEST), moment, settings().time_zone)


def _why_left_out(order: Order, needs_date: bool) -> str | None:
    if order.status in progress.CALLED_OFF:
        return order.status
    if order.payment.status in ("refunded", "partly_paid"):
        return order.payment.status
    if order.payment.status in progress.NOT_PAID:
        return "unpaid"
    if order.payment.status == "partly_refunded" and not order.refunds:
        return "refund_of_unknown_amount"
    if order.total is None:
        return "no_total"
    if order.refunds and order.total_after_refunds and not order.total_after_refunds.amount:
        return "refunded"
    return "no_date" if needs_date and order.placed_at is None else None


def _parts(order: Order, by: str) -> Iterator[_Part]:
    spent = order.total_after_refunds
    assert spent
    if by == "month":
        month = f"{clock.local(order.placed_at):%Y-%m}" if order.placed_at else "unknown"
        yield _Part(month, spent.currency, spent.amount)
        return
    for line in order.lines:
        amount = None if line.unit_price is None else line.unit_price * line.quantity
        yield _Part(line.name, spent.currency, amount, line.quantity)


def _refunds(order: Order) -> Iterator[_Part]:
    assert order.total
    if order.refunds:
        yield _Part("total", order.total.currency, order.sum_of_refunds)


def _sums(parts: Iterable[_Part]) -> list[Sum]:
    amounts: defaultdict[tuple[str, str], Decimal] = defaultdict(Decimal)
    counts: defaultdict[tuple[str, str], int | Decimal] = defaultdict(int)
    for name, currency, amount, units in parts:
        if amount is not None:
            amounts[name, currency] += amount
            counts[name, currency] += units
    return [Sum(name=key[0], currency=key[1], amount=amount, count=counts[key]) for key, amount in amounts.items()]
