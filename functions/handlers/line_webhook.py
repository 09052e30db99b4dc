"""Checks LINE's signature and queues the events. LINE waits two seconds, so this does and imports nothing more."""

import base64
import hmac
import json
import os
from typing import Any

from pydantic import ValidationError

from functions.aws import clients, log
from functions.channels.line import events
from functions.channels.line.events import Event
from functions.channels.line.secrets import CHANNEL_SECRET
from functions.handlers.gateway import ApiError, error_response, header, json_response, raw_body, trace_id_of
from functions.handlers.routes import Gate, Route

ACCESS = (CHANNEL_SECRET.READ,)

ROUTE = "/v1/webhooks/line"
ROUTES = (Route("POST", ROUTE, Gate.OWN_PROOF),)
QUEUE_VARIABLE = "IMADOKO_LINE_QUEUE"
MAX_BYTES = 2_000_000


def handler(request: dict[str, Any], context: Any) -> dict[str, Any]:
    log.begin(trace_id_of(request))
    try:
        sent = _signed_events(raw_body(request), header(request, "X-Line-Signature") or "")
        ours = sorted(filter(None, map(events.if_ours, sent)), key=lambda event: event.timestamp)
        for event in ours:
            _queue(event)
    except ApiError as refusal:
        log.logger.info("refused", status=refusal.status, error=refusal.code)
        return error_response(request, refusal)
    except Exception as failure:  # LINE sends it again, if the shop has turned redelivery on.
        log.failure(failure)
        return error_response(request, ApiError.unavailable())
    log.logger.info("line_webhook", queued=len(ours), ignored=len(sent) - len(ours))
    return json_response(request, 200, {})


def signature_of(body: bytes, secret: str) -> str:
    return base64.b64encode(hmac.digest(secret.encode(), body, "sha256")).decode()


def _signed_events(body: bytes, signature: str) -> list[dict[str, Any]]:
    if len(body) > MAX_BYTES:
        raise ApiError(413, "too_large", "The request is too large.")
    expected = signature_of(body, CHANNEL_SECRET.value().strip())
    if not hmac.compare_digest(expected.encode(), signature.encode(errors="replace")):
        raise ApiError(401, "bad_signature", "X-Line-Signature does not match the channel secret.")
    try:
        return events.Delivery.model_validate_json(body).events
    except ValidationError:
        raise ApiError(400, "invalid_request", "The body is not a LINE webhook.") from None


def _queue(event: Event) -> None:
    """A FIFO queue hands out one shopper's events in order, and the next only when the last is dealt with."""
    clients.client("sqs").send_message(
        QueueUrl=os.environ[QUEUE_VARIABLE],
        # In ASCII, since SQS refuses some characters that a message can hold.
        MessageBody=json.dumps(event.model_dump(mode="json", by_alias=True)),
        MessageGroupId=event.source.user_id,
        MessageDeduplicationId=event.webhook_event_id,
    )
