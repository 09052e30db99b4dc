"""An order with what its carriers say. Every tool, card and rule takes an order's status from here."""

from collections.abc import Iterable

from agent.deadline import in_background
from functions.identifiers import ParcelRef
from functions.identity.caller import Caller
from functions.shop import deliveries, progress, shipments
from functions.shop.progress import ShownStatus
from functions.shop.records import Order
from functions.shop.shipments import Recorded as Recorded
from functions.shop.views import OrderView


def read(caller: Caller, orders: Iterable[Order]) -> Recorded:
    """All their parcels at once. Two orders can share a box, which is read once. It needs `shipments.READ`."""
    parcels: set[ParcelRef] = set()
    for order in orders:
        parcels.update(parcel.ref for parcel in order.parcels)
    reads = {parcel: in_background(shipments.if_recorded, caller, parcel) for parcel in parcels}
    return {parcel: reading.result() for parcel, reading in reads.items()}


def status_of(order: Order, recorded: Recorded) -> ShownStatus:
    parcels = []
    for parcel in order.parcels:
        shipment = recorded[parcel.ref]
        parcels.append([event.status for event in shipment.events] if shipment else [])
    return progress.with_parcels(progress.status_of(order), parcels)


def view(order: Order, recorded: Recorded) -> OrderView:
    """Without its `deliveries`, though corrected by them."""
    heard = OrderView.of(order).with_deliveries(list(filter(None, deliveries.among(recorded, order))))
    return heard.model_copy(update={"deliveries": []})
