"""AfterShip's trackings."""

import re
from datetime import datetime, timedelta

from pydantic import AliasPath, Field

from functions.connectors.feeds.fields import Body, Day, Text, Time, short
from functions.connectors.feeds.leniency import Entries, Lenient, parse, with_notes
from functions.connectors.feeds.steps import IntakeStep
from functions.connectors.sources import scans
from functions.connectors.sources.scans import Scan
from functions.connectors.sources.webhook import Webhook, hmac_base64, same
from functions.shop import carriers, intake

ACCESS = intake.EVENTS_ACCESS

_OFFSET = re.compile(r":\d\d(\.\d+)?(Z|[+-]\d\d(:?\d\d)?)$")
_BETWEEN_ZONES = timedelta(hours=26)  # The most by which two places' clocks differ.


class _Checkpoint(Lenient):
    checkpoint_time: Time | None = None  # The carrier's local time, at times with no offset.
    as_written: object = Field(default=None, validation_alias=AliasPath("checkpoint_time"))
    message: Text = None
    tag: Text = None
    subtag: Text = None
    location: Text = None
    city: Text = None
    state: Text = None


class _Estimate(Lenient):
    estimated_delivery_date: Day = None


class _Tracking(Lenient):
    slug: str
    tracking_number: str
    checkpoints: Entries[_Checkpoint]
    courier_estimated_delivery_date: _Estimate | None = None
    expected_delivery: Day = None  # Older versions' name for it.


class _Event(Body):
    msg: _Tracking


def is_signed(message: Webhook, secret: str) -> bool:
    return same(message.header("Aftership-Hmac-Sha256"), hmac_base64(secret.encode(), message.raw))


def read(message: Webhook) -> list[IntakeStep]:
    if message.body.get("event") not in ("tracking_update", "edd_revise"):
        return []
    event, notes = parse(_Event, message.body)
    tracking = event.msg
    estimate = tracking.courier_estimated_delivery_date or _Estimate()
    due = estimate.estimated_delivery_date or tracking.expected_delivery
    steps = scans.steps(carriers.identify(tracking.slug), tracking.tracking_number, _history(tracking), due)
    return with_notes(steps, notes)


def _history(tracking: _Tracking) -> list[Scan]:
    history: list[Scan] = []
    previous: datetime | None = None
    is_any_local = any(
        each.checkpoint_time and not _OFFSET.search(str(each.as_written)) for each in tracking.checkpoints
    )
    for each in tracking.checkpoints:
        at = each.checkpoint_time
        # They come oldest first, and their times may not show it. By the local clocks, a parcel can land in Los Angeles
        # before it left Tokyo. Read as midnight, a delivery with only a date would come before that morning's scans.
        if at and previous and is_any_local and previous - _BETWEEN_ZONES <= at < previous:
            at = previous + timedelta(seconds=1)
        history.append(Scan(at, each.message, [each.subtag, each.tag], each.location or short(each.city, each.state)))
        previous = at or previous
    return history
