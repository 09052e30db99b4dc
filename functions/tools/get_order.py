from agent.tool import tool
from agent.views import found
from functions.identifiers import OrderId
from functions.identity.caller import Caller
from functions.requests import order_requests
from functions.shop import deliveries, orders, shipments, tracking, truncate
from functions.shop.views import Delivery, OrderView


@tool(access=[orders.READ, order_requests.READ, shipments.READ], keywords="入金 返金 時間指定 届け先 paid refund slot")
def get_order(caller: Caller, order_id: OrderId) -> OrderView:
    """Look up one order: its status, items, total, tax, payment, refunds, chosen date and slot, estimate, destination
    (city only), parcels, links and open requests.

    An absent field is unknown. `total` includes `shipping_fee`, and is before refunds. For where a parcel is, call
    get_delivery_status for each `parcel`, unless the result has `deliveries`.
    """
    order = orders.owned_by(caller, order_id)
    recorded = tracking.read(caller, [order])
    view = tracking.view(order, recorded).with_personal(order, caller.is_verified)
    tracked = view.with_deliveries(
        [deliveries.view_if_recorded(each.ref, recorded[each.ref]) for each in order.parcels]
    )
    if any(delivery.return_by or delivery.faulty_return_by for delivery in found(Delivery, tracked)):
        view = tracked  # get_delivery_status cannot give the last day to return it, which needs the order too.
    [fitted] = truncate.fitted([view.with_requests(order_requests.open_on(caller, [order])[order_id])])
    return fitted
