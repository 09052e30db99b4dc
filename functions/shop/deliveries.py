"""What a shopper is told of a parcel, from its carrier's scans."""

from collections.abc import Sequence
from datetime import date

from functions import clock
from functions.identifiers import ParcelRef
from functions.shop import carriers, progress, time_slots, untracked
from functions.shop.records import Event, Order
from functions.shop.shipments import Recorded, Shipment
from functions.shop.views import Delivery, NoDelivery, Scan

MAX_SCANS = 5


def view(parcel: ParcelRef, shipment: Shipment) -> Delivery:
    latest, due = shipment.latest, shipment.estimated_delivery
    scans = _earlier_scans(shipment.events, latest)
    # A parcel with no attempt may be held for the day that the shopper chose, however far off that is.
    was_missed = any(event.status == "failed_attempt" for event in shipment.events)
    return Delivery(
        parcel=parcel,
        status=latest.status,
        carrier_wording=latest.wording,
        location=latest.location,
        estimated_delivery=due,
        estimated_weekday=clock.weekday(due) if due else None,
        overdue=progress.has_passed(due),
        as_of=clock.local(latest.at),
        tracking_url=carriers.tracking_url(parcel),
        delivered_on=_delivered_on(shipment),
        too_late_to_redeliver=was_missed and progress.has_passed(time_slots.held_until(parcel.carrier, shipment)),
        earlier_scans=scans[:MAX_SCANS],
        more_scans=len(scans[MAX_SCANS:]),
    )


def view_if_recorded(parcel: ParcelRef, shipment: Shipment | None) -> Delivery | NoDelivery:
    if shipment is None:
        return NoDelivery(parcel=parcel, error="no_delivery_record", hint=untracked.HINT)
    return view(parcel, shipment)


def among(recorded: Recorded, order: Order) -> list[Delivery | None]:
    """One for each of its parcels, and None for one with no record."""
    found = []
    for parcel in order.parcels:
        shipment = recorded[parcel.ref]
        found.append(view(parcel.ref, shipment) if shipment else None)
    return found


def _delivered_on(shipment: Shipment) -> date | None:
    """From the last such scan, since an earlier "delivered" may be a mistake that the carrier went on to correct.

    A shop's system may say only that it was delivered. The time of that message is not the day of delivery.
    """
    scans = [event for event in shipment.events if event != shipment.summary]
    if shipment.latest.status != "delivered" or not scans or scans[-1].status != "delivered":
        return None
    return clock.day(scans[-1].at)


def _earlier_scans(events: Sequence[Event], latest: Event) -> list[Scan]:
    """Newest first. A service repeats a scan to revise its estimate, and two services report the same one."""
    scans: list[Scan] = []
    seen = {(latest.at, latest.status)}
    for event in reversed(events):
        if (event.at, event.status) in seen or event.status == "tracking_unreadable":
            continue
        seen.add((event.at, event.status))
        wording = event.wording if event.status == "unknown" else None
        scans.append(
            Scan(at=clock.local(event.at), status=event.status, carrier_wording=wording, location=event.location)
        )
    return scans
