"""How the shop can reach whoever made a request."""

from collections.abc import Iterable

from functions.aws.tables import BY_PERSON, ORDERS
from functions.requests.record import Request
from functions.shop import orders
from functions.shop.records import Order

LATEST_ORDERS = 3


def own_address(request: Request) -> str | None:
    """The address that the shopper signed in with, wrote from or left, or else the order's while it is still theirs."""
    given = request.shopper.email or request.shopper.mail_address or request.visitors_address
    if given:
        return given
    order = orders.stored(request.order_id)
    if order and not request.is_from_a_former_owner(order):
        return order.email
    return None


def address(request: Request) -> str | None:
    """The same or, for a customer whose token has no address, that of their latest order. It needs `orders.LIST`."""
    own = own_address(request)
    if own:
        return own
    for order in latest_orders(request):
        if order.email:
            return order.email
    return None


def addresses_left(requests: Iterable[Request]) -> list[str]:
    """Those that a visitor has given with these requests of theirs, in the same order."""
    return [request.visitors_address for request in requests if request.visitors_address]


def latest_orders(request: Request) -> list[Order]:
    found: list[Order] = []
    for item in ORDERS.query(request.shopper.key, index=BY_PERSON, newest_first=True, page_size=LATEST_ORDERS):
        # An index can lag behind a change of owner, so the order is read to see whose it is now.
        order = orders.stored(item["pk"])
        if order and order.source and order.owner == request.shopper.key:
            found.append(order)
        if len(found) == LATEST_ORDERS:
            break
    return found
