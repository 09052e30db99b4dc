"""Registers queued parcels with 17TRACK, which pushes the events of those alone."""

from collections.abc import Sequence
from typing import Any, Literal

import urllib3
from pydantic import AliasPath, Field

from functions.aws import batches, log
from functions.connectors.feeds.fields import Body
from functions.connectors.sources.seventeentrack import CARRIER_CODES
from functions.connectors.sources.webhook import secret_of
from functions.identifiers import OrderId, ParcelRef
from functions.settings import settings

API_KEY = secret_of("17track")  # 17TRACK signs its pushes with the API key.
ACCESS = (API_KEY.READ,)

API_URL = "https://api.17track.net/track/v2.2"
BATCH = 40  # The most that one call takes.
ALREADY_REGISTERED = -18019901
NEVER_TRACKABLE = (-18010011, -18010012, -18010018, -18010019, -18010020)  # A bad number, or it wants an address.

# It takes three calls a second. Longer trouble is left to the queue. Registering twice does no harm.
_RETRY = urllib3.Retry(
    total=2,
    allowed_methods=None,
    status_forcelist=(429, 500, 503),
    backoff_factor=0.5,
    raise_on_status=False,
    respect_retry_after_header=False,
)

Outcome = Literal["registered", "not_trackable", "failed"]


class Registration(ParcelRef):
    order_id: OrderId  # For the log. It is not sent.


class Refused(Exception):
    """The whole call failed."""


class _Entry(Body):
    number: str
    carrier: int | None = None
    error: int | None = Field(default=None, validation_alias=AliasPath("error", "code"))


class _Reply(Body):
    code: int
    accepted: list[_Entry] = Field(default=[], validation_alias=AliasPath("data", "accepted"))
    rejected: list[_Entry] = Field(default=[], validation_alias=AliasPath("data", "rejected"))
    error: int | None = Field(default=None, validation_alias=AliasPath("data", "errors", 0, "code"))


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    log.begin(context.aws_request_id)
    parcels: dict[str, Registration] = {}
    for record in event["Records"]:
        try:
            parcel = Registration.model_validate_json(record["body"])
            _as_sent(parcel)
        except (ValueError, KeyError) as error:
            log.logger.error("failure", error=type(error).__name__, queue_message=record["messageId"])
        else:
            parcels[record["messageId"]] = parcel
    try:
        done = _register(parcels) if parcels else set()
    except Exception as error:
        log.failure(error, private=[parcel.tracking_number for parcel in parcels.values()])
        done = set()

    def confirm(record: batches.Record) -> None:  # One call registered the whole batch.
        if record["messageId"] not in done:
            raise batches.AlreadyLogged

    return batches.from_queue(event, confirm)


def _register(parcels: dict[str, Registration]) -> set[str]:
    """The ids of the messages that need no other try."""
    done = set()
    for (message_id, parcel), (outcome, code) in zip(parcels.items(), register(list(parcels.values())), strict=True):
        log.logger.info("registration", outcome=outcome, code=code, orders=[parcel.order_id])
        if outcome != "failed":
            done.add(message_id)
    return done


def register(parcels: Sequence[ParcelRef]) -> list[tuple[Outcome, int | None]]:
    """Up to BATCH parcels, in one call. Each gets its outcome, and 17TRACK's code for it."""
    wanted = dict.fromkeys(map(_as_sent, parcels))
    reply = _call([{"number": number, "carrier": carrier} for number, carrier in wanted])
    return [_outcome(reply, *_as_sent(parcel)) for parcel in parcels]


def _as_sent(parcel: ParcelRef) -> tuple[str, int]:
    return parcel.tracking_number, CARRIER_CODES[parcel.carrier]


def _call(entries: list[dict[str, Any]]) -> _Reply:
    key = API_KEY.value().strip()
    if not (key.isascii() and key.isprintable()):  # The HTTP library's own complaint would quote it.
        raise Refused("The secret is not an API key.")
    response = urllib3.request(
        "POST",
        f"{(settings().tracking_api_url or API_URL).rstrip('/')}/register",
        json=entries,
        headers={"17token": key},
        timeout=urllib3.Timeout(connect=3, read=12),
        retries=_RETRY,
        redirect=False,  # The key would go along.
    )
    if response.status != 200:
        raise Refused(f"17TRACK answered HTTP {response.status}.")
    reply = _Reply.model_validate_json(response.data)
    if code := reply.code or reply.error:
        raise Refused(f"17TRACK answered with code {code}.")
    return reply


def _outcome(reply: _Reply, number: str, carrier: int) -> tuple[Outcome, int | None]:
    def about(entries: list[_Entry]) -> list[_Entry]:
        return [each for each in entries if each.number.upper() == number and each.carrier in (carrier, 0, None)]

    code = next((each.error for each in about(reply.rejected)), None)
    if about(reply.accepted) or code == ALREADY_REGISTERED:
        return "registered", code
    return "not_trackable" if code in NEVER_TRACKABLE else "failed", code
