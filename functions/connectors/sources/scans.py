"""From a tracking service's history of one parcel to events. Each push repeats the history, so a lost one heals."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from functions.connectors.feeds.fields import BAD_NUMBER, short, tracking_number
from functions.connectors.feeds.leniency import with_notes
from functions.connectors.feeds.steps import IntakeStep
from functions.identifiers import ParcelRef
from functions.shop import intake, journeys
from functions.shop.intake.screening import FUTURE_EVENT
from functions.shop.records import DeliveryStatus, Event, is_future
from functions.shop.status_words import status_of

MAX_SCANS = 100  # Of one message. The latest are kept.


class Scan(NamedTuple):
    at: datetime | None
    wording: str | None  # The carrier's.
    codes: Sequence[str | None]  # The service's, the most exact first.
    location: str | None


def steps(carrier: str, number: str, scans: Iterable[Scan], estimated_delivery: date | None) -> list[IntakeStep]:
    events, notes = [], []
    for scan in scans:
        if scan.at is None:
            continue
        if is_future(scan.at):
            # The intake would refuse it too, but the estimate must go on an event that the intake keeps.
            notes.append(FUTURE_EVENT)
            continue
        wording, location = short(scan.wording), short(scan.location)
        events.append(Event(at=scan.at, status=_status(scan), wording=wording, location=location))
    events = journeys.in_order(events)[-MAX_SCANS:]
    if not events:
        return with_notes([], notes)
    events[-1] = events[-1].model_copy(update={"estimated_delivery": estimated_delivery})
    if not tracking_number(number):
        return [IntakeStep.reporting(BAD_NUMBER)]
    parcel = ParcelRef(carrier=carrier, tracking_number=number)
    return with_notes([IntakeStep.repeatable(partial(intake.save_events, parcel, events))], notes)


def _status(scan: Scan) -> DeliveryStatus:
    """The carrier's word is the more exact, unless it leaves out who got the parcel: "Delivered", "Picked up"."""
    carriers, services = status_of(scan.wording), status_of(*scan.codes)
    if carriers == "unknown" or services == "returned" or (carriers, services) == ("accepted", "delivered"):
        return services
    return carriers
