"""17TRACK's pushes, in version 2 of its format."""

import hashlib

from pydantic import AliasPath, Field

from functions.connectors.feeds.fields import Body, Day, Text, Time
from functions.connectors.feeds.leniency import Entries, Lenient, parse, with_notes
from functions.connectors.feeds.steps import IntakeStep
from functions.connectors.sources import scans
from functions.connectors.sources.scans import Scan
from functions.connectors.sources.webhook import Webhook, same
from functions.shop import carriers, intake

ACCESS = intake.EVENTS_ACCESS

# 17TRACK's numbers for the carriers of functions/shop/carriers.py.
CARRIER_CODES = {
    "yamato": 100062,
    "sagawa": 100040,
    "japan-post": 10021,
    "seino": 100171,
    "fukuyama": 100599,
    "dhl": 100001,
    "ups": 100002,
    "fedex": 100003,
    "usps": 21051,
}


class _Scan(Lenient):
    time_utc: Time | None = None
    time_iso: Time | None = None
    description: Text = None
    location: Text = None
    stage: Text = None
    sub_status: Text = None


class _Provider(Lenient):
    key: int | None = Field(default=None, validation_alias=AliasPath("provider", "key"))
    name: Text = Field(default=None, validation_alias=AliasPath("provider", "name"))
    events: Entries[_Scan] = ()


class _Info(Lenient):
    status: Text = Field(default=None, validation_alias=AliasPath("latest_status", "status"))
    sub_status: Text = Field(default=None, validation_alias=AliasPath("latest_status", "sub_status"))
    latest_event: _Scan | None = None
    due: Day = Field(default=None, validation_alias=AliasPath("time_metrics", "estimated_delivery_date", "to"))
    due_by: Text = Field(default=None, validation_alias=AliasPath("time_metrics", "estimated_delivery_date", "source"))
    providers: Entries[_Provider] = Field(default=(), validation_alias=AliasPath("tracking", "providers"))


class _Tracking(Body):
    number: str
    carrier: int
    track_info: _Info


class _Push(Body):
    data: _Tracking


def is_signed(message: Webhook, secret: str) -> bool:
    return same(message.header("sign"), hashlib.sha256(message.raw + b"/" + secret.encode()).hexdigest())


def read(message: Webhook) -> list[IntakeStep]:
    if message.body.get("event") != "TRACKING_UPDATED":
        return []
    push, notes = parse(_Push, message.body)
    tracking = push.data
    info = tracking.track_info
    history = [_scan(each) for provider in info.providers for each in provider.events]
    if info.latest_event:  # Only milestones have a stage, but the parcel's own status is that of its latest scan.
        latest = _scan(info.latest_event)
        history = [scan for scan in history if (scan.at, scan.wording) != (latest.at, latest.wording)]
        history.append(latest._replace(codes=[*latest.codes, info.sub_status, info.status]))
    due = None if info.due_by == "17TRACK" else info.due  # Its own guess is not the carrier's word.
    return with_notes(scans.steps(_carrier(tracking), tracking.number, history, due), notes)


def _scan(scan: _Scan) -> Scan:
    main_status = (scan.sub_status or "").partition("_")[0]
    codes = [scan.sub_status, scan.stage, main_status]
    return Scan(scan.time_utc or scan.time_iso, scan.description, codes, scan.location)


def _carrier(tracking: _Tracking) -> str:
    """By 17TRACK's code if we know it, or else by the name that the message gives for that code."""
    for carrier, code in CARRIER_CODES.items():
        if code == tracking.carrier:
            return carrier
    for provider in tracking.track_info.providers:
        if provider.key == tracking.carrier:
            return carriers.identify(provider.name)
    return f"17track-{tracking.carrier}"[:40]
