"""Orders, for a shop's own tools."""

from agent.tool import Access
from functions.identity.caller import Caller
from functions.requests import order_requests
from functions.shop import orders
from functions.shop.records import Order
from functions.shop.views import OrderView

READ_ORDERS: Access = orders.READ
"""What `owned_order` and `unshipped_order` need in a tool's `access`."""

READ_REQUESTS: Access = order_requests.READ
"""What `order_view` needs in a tool's `access`."""


def owned_order(caller: Caller, order_id: str) -> Order:
    """One of this shopper's stored orders. Someone else's raises the same ToolError as a missing one."""
    return orders.owned_by(caller, order_id)


def order_view(caller: Caller, order: Order) -> OrderView:
    """An order as `get_order` shows it, with its open requests. Check first that the caller may read it."""
    view = OrderView.of(order, order_requests.open_on(caller, [order])[order.order_id])
    return view.with_personal(order, caller.is_verified)
