"""An order with what its carriers say. Every tool, card and rule takes an order's status from here."""

from collections.abc import Iterable

from agent.deadline import in_background
from functions.identifiers import ParcelRef
from functions.identity.caller import Caller
from functions.shop import deliveries, progress, shipments, untracked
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
    return progress.with_parcels(_by_the_shop(order, recorded), parcels)


def view(order: Order, recorded: Recorded) -> OrderView:
    """Without its `deliveries`, though corrected by them."""
    told = OrderView.of(order).model_copy(update={"status": _by_the_shop(order, recorded)})
    heard = told.with_deliveries(list(filter(None, deliveries.among(recorded, order))))
    return heard.model_copy(update={"deliveries": []})


def _by_the_shop(order: Order, recorded: Recorded) -> ShownStatus:
    """An export may say "not shipped" for days after the day on a label, and no scan may come to correct it."""
    status = progress.status_of(order)
    unheard_of = (parcel for parcel in order.parcels if recorded[parcel.ref] is None)
    return "unknown" if status in progress.AT_THE_SHOP and any(map(untracked.may_have_left, unheard_of)) else status
