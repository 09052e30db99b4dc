"""The requests about an order, as a tool reads them. It needs `READ`."""

from collections.abc import Iterable

from functions import clock
from functions.identity.caller import Caller, guest_key
from functions.requests import store
from functions.requests.record import Request
from functions.shop.records import Order
from functions.shop.views import OpenRequest

READ = store.READ


def open_on(caller: Caller, orders: Iterable[Order]) -> dict[str, list[OpenRequest]]:
    """Each order's open requests, oldest first, without those of anyone who owned it earlier."""
    by_id = {order.order_id: order for order in orders}
    visible = []
    for request in _open(caller, by_id):
        if request.is_from_a_former_owner(by_id[str(request.order_id)]):
            continue
        # That a change was asked for is a fact about the order. A ticket is its writer's own.
        if not request.is_ticket or request.opens_to(caller):
            visible.append(request)
    return _by_order(by_id, visible)


def of_kind(order: Order, kind: str) -> list[Request]:
    """In any state, oldest first, whether the owner asked as a customer or as a guest."""
    found = (stored.request for stored in store.under([guest_key(order.order_id)]))
    return [request for request in found if request.kind == kind and not request.is_from_a_former_owner(order)]


def open_of_kind(caller: Caller, order: Order, kind: str) -> list[Request]:
    """A verified shopper is not held to what an unverified one asked for."""
    still_open = [request for request in of_kind(order, kind) if request.state == "open"]
    return [request for request in still_open if not (request.unverified and caller.is_verified)]


def _open(caller: Caller, order_ids: Iterable[str]) -> list[Request]:
    wanted = set(order_ids)
    order_partitions = [store.partition_key(caller, order_id) for order_id in wanted]
    found = store.under([caller.key, *order_partitions], only_open=True)
    requests = [stored.request for stored in found if stored.request.order_id in wanted]
    return [request for request in requests if not request.is_by_the_mode]  # The shopper did not ask for those.


def _by_order(order_ids: Iterable[str], requests: list[Request]) -> dict[str, list[OpenRequest]]:
    views: dict[str, list[OpenRequest]] = {order_id: [] for order_id in order_ids}
    for request in requests:
        day = clock.local(request.requested_at).date()
        views[str(request.order_id)].append(OpenRequest(reference=request.id, kind=request.kind, requested_on=day))
    return views
