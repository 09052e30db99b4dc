"""EasyPost's trackers."""

import hmac
import unicodedata

from functions.connectors.feeds.fields import Body, Day, Text, Time, short
from functions.connectors.feeds.leniency import Entries, Lenient, parse, with_notes
from functions.connectors.feeds.steps import IntakeStep, takes_tests
from functions.connectors.sources import scans
from functions.connectors.sources.scans import Scan
from functions.connectors.sources.webhook import Webhook, same
from functions.shop import carriers, intake

ACCESS = intake.EVENTS_ACCESS


class _Place(Lenient):
    city: Text = None
    state: Text = None


class _Detail(Lenient):
    datetime: Time | None = None
    message: Text = None
    status: Text = None
    status_detail: Text = None
    tracking_location: _Place | None = None


class _Tracker(Lenient):
    carrier: str
    tracking_code: str
    mode: Text = None
    est_delivery_date: Day = None  # A local date, written as midnight in UTC.
    tracking_details: Entries[_Detail]


class _Event(Body):
    result: _Tracker


def is_signed(message: Webhook, secret: str) -> bool:
    key = unicodedata.normalize("NFKD", secret).encode()
    return same(message.header("X-Hmac-Signature"), f"hmac-sha256-hex={hmac.digest(key, message.raw, 'sha256').hex()}")


def read(message: Webhook) -> list[IntakeStep]:
    if message.body.get("description") not in ("tracker.created", "tracker.updated"):
        return []
    event, notes = parse(_Event, message.body)
    tracker = event.result
    if tracker.mode == "test" and not takes_tests():
        return []
    history = map(_scan, tracker.tracking_details)
    steps = scans.steps(carriers.identify(tracker.carrier), tracker.tracking_code, history, tracker.est_delivery_date)
    return with_notes(steps, notes)


def _scan(detail: _Detail) -> Scan:
    place = detail.tracking_location or _Place()
    # The detail only refines a parcel on its way: a return has the same details as a delivery.
    codes = [detail.status_detail, detail.status] if detail.status == "in_transit" else [detail.status]
    return Scan(detail.datetime, detail.message, codes, short(place.city, place.state))
