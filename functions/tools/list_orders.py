from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from pydantic import Field

from agent.tool import ToolError, tool
from agent.views import Private, View
from functions.identifiers import TrackingNumber
from functions.identity.caller import Caller
from functions.requests import order_requests
from functions.shop import history, listing, progress, shipments, truncate
from functions.shop.records import Order
from functions.shop.roles import Role
from functions.shop.view_fields import unless_empty
from functions.shop.views import OrderView

PAGE = 5
CLOSED = ("delivered", *progress.CALLED_OFF)
MAX_PARCELS_READ = 250  # In looking for open orders among those that only their parcels say are delivered.


class Orders(View):
    orders: list[OrderView]
    next_page: Annotated[int | None, Role.NO_FACT]
    older_orders_unchecked: bool = unless_empty(False)


@tool(
    access=[*history.READ, order_requests.READ, shipments.READ],
    keywords="注文履歴 購入履歴 一覧 最近 この前 先日 荷物 まだ 届かない 来ない 頼んだ 買った 追跡番号 伝票番号 "
    "history last latest package still yet come waiting bought",
)
def list_orders(
    caller: Caller,
    only_open: Annotated[
        bool, Field(description="Leave out those known to be delivered, cancelled, refunded or returned.")
    ] = False,
    tracking_number: TrackingNumber | None = None,
    page: Annotated[int, Field(ge=1, le=history.MAX_ORDERS // PAGE)] = 1,
    product: Annotated[Private, Field(max_length=100, description="Part of an item's name.")] | None = None,
    newest_first: bool = False,
) -> Orders:
    """List the shopper's recent orders with their parcels' latest statuses, five at a time. Use it when they give no
    order number, or to find the order that holds a `product` or a `tracking_number` that they typed.

    Those that need attention (unpaid, missed, late) come first, unless `newest_first`. With `next_page` there are
    more: say so, and use it if needed. If several orders could be meant, ask which. It omits unit prices, gift notes,
    the order's links and earlier scans, and is not for totals.
    """
    only_open = only_open and not tracking_number  # Whoever types a number wants to hear that it was delivered, too.
    product = product if product and product.strip() else None
    skipped = (page - 1) * PAGE
    matching = _matching(caller, only_open, tracking_number, product, page)
    if not only_open:
        # No order will drop out, so the batches before this page's need not be tracked.
        earlier_batches, skipped = divmod(skipped, listing.BATCH)
        matching = islice(matching, earlier_batches * listing.BATCH, None)

    orders: dict[str, Order] = {}
    found: list[OrderView] = []
    parcels_read = 0
    batch = list(islice(matching, listing.BATCH))
    while batch and len(found) <= skipped + PAGE and parcels_read < MAX_PARCELS_READ:
        orders |= {order.order_id: order for order in batch}
        views = listing.tracked(caller, [_sought_first(order, tracking_number, product) for order in batch])
        parcels_read += sum(len(order.parcels) for order in batch)
        if not newest_first:
            views.sort(key=listing.needs_attention, reverse=True)  # Stable, so the rest stay newest first.
        found += [view for view in views if not (only_open and view.status in CLOSED)]
        batch = list(islice(matching, listing.BATCH))

    if not found and not batch and page == 1:
        _explain_nothing(tracking_number, product)
    on_this_page = found[skipped : skipped + PAGE]
    open_requests = order_requests.open_on(caller, [orders[view.order_id] for view in on_this_page])
    has_more = len(found) > skipped + PAGE
    return Orders(
        orders=truncate.fitted([view.with_requests(open_requests[view.order_id]) for view in on_this_page]),
        next_page=page + 1 if has_more else None,
        older_orders_unchecked=bool(batch) and not has_more,
    )


def _matching(
    caller: Caller, only_open: bool, tracking_number: str | None, product: str | None, page: int
) -> Iterator[Order]:
    is_search = tracking_number or product
    page_size = None if is_search else page * PAGE + 2 * listing.BATCH
    for order in history.owned_by(caller, page_size=page_size):
        if tracking_number and tracking_number not in [parcel.tracking_number for parcel in order.parcels]:
            continue
        if product and not listing.lines_naming(product, order):
            continue
        if not (only_open and progress.status_of(order) in CLOSED):
            yield order


def _sought_first(order: Order, tracking_number: str | None, product: str | None) -> Order:
    """What was searched for comes first, so that shortening a large order does not lose it."""
    lines = list(order.lines)
    if product:
        named = listing.lines_naming(product, order)
        lines.sort(key=lambda line: line not in named)
    parcels = sorted(order.parcels, key=lambda parcel: parcel.tracking_number != tracking_number)
    return order.model_copy(update={"lines": tuple(lines), "parcels": tuple(parcels)})


def _explain_nothing(tracking_number: str | None, product: str | None) -> None:
    if tracking_number:
        raise ToolError("parcel_not_found", "None of this shopper's orders has that number. Ask them to check it.")
    if product:
        hint = "No ordered item has that in its name. The shop may name it in another language: list with no filter."
        raise ToolError("product_not_found", hint)
