from agent.tool import tool
from functions.identifiers import Carrier, ParcelRef, TrackingNumber
from functions.identity.caller import Caller
from functions.shop import deliveries, shipments
from functions.shop.views import Delivery


@tool(
    access=[shipments.READ],
    needs=ParcelRef,
    keywords="荷物 配送 配達 追跡 届く 到着 いつ どこ 予定日 遅い track package delivery arrive late where",
)
def get_delivery_status(caller: Caller, carrier: Carrier, tracking_number: TrackingNumber) -> Delivery:
    """Find where one parcel is and has been, and when it should arrive, as of the carrier's last report.

    Only get_order gives `return_by`. Take both arguments from one entry in an order's `parcels`. For a number that the
    shopper typed, first find its order with list_orders.
    """
    parcel = ParcelRef(carrier=carrier, tracking_number=tracking_number)
    return deliveries.view(parcel, shipments.owned_by(caller, parcel))
