"""An order with what its carriers say. Every tool, card and rule takes an order's status from here."""

from collections.abc import Iterable, Mapping

from agent.deadline import in_background
from functions.identifiers import ParcelRef
from functions.identity.caller import Caller
from functions.shop import progress, shipments
from functions.shop.progress import ShownStatus
from functions.shop.records import Order
from functions.shop.shipments import Shipment
from functions.shop.views import OrderView

Recorded = Mapping[ParcelRef, Shipment | None]  # None for a parcel with no record.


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
    return OrderView.of(order).model_copy(update={"status": status_of(order, recorded)})
