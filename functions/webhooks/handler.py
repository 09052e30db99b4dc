"""POST /v1/webhooks/{source}: check the signature, read the message, and store it before answering.

No delivery id is remembered. The write path ends in the same state however often and late a message comes.
"""

from collections.abc import Iterable
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from agent.tool import Access
from agent.views import found
from functions.feeds.steps import Step, needs_attention, save_all
from functions.platform import log
from functions.platform.gateway import ApiError, error_response, json_response, trace_id_of
from functions.settings import settings
from functions.shop.intake.results import Result
from functions.webhooks import metrics
from functions.webhooks.message import Message, secret_of
from functions.webhooks.sources import SOURCES, woocommerce

MAX_BODY_BYTES = 2_000_000  # A Shopify order takes about 1 kB an item, and again in each fulfilment.


def access(sources: Iterable[str]) -> list[Access]:
    return [each for source in sources for each in (*SOURCES[source].ACCESS, secret_of(source).READ)]


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    """Nothing is raised: API Gateway would answer 502, in another shape."""
    trace_id = trace_id_of(event)
    log.logger.append_keys(cold_start=log.begin(trace_id))
    named = event["pathParameters"]["source"]
    source = named if named in settings().webhooks else None  # Any other name is a stranger's text.
    message = Message(event)
    try:
        if source is None:
            raise ApiError(404, "not_found", "There is no such source, or it is not in the `webhooks` setting.")
        if source == "woocommerce" and woocommerce.is_ping(message):
            log.logger.info("ping", source=source)
            return json_response(event, 200, {"results": [], "trace_id": trace_id})
        _authenticate(source, message)
    except ApiError as error:
        log.logger.info("refused", source=source, status=error.status, error=error.code)
        return error_response(event, error)
    except Exception as error:
        log.failure(error, source=source)
        return error_response(event, ApiError.unavailable())
    return _take(source, message)


def _authenticate(source: str, message: Message) -> None:
    if len(message.raw) > MAX_BODY_BYTES:
        raise ApiError(400, "body_too_large", f"The body is over {MAX_BODY_BYTES // 1_000_000} MB.")
    secret = secret_of(source)
    for read in (secret.value, secret.previous_value):
        # A secret that was set from a file ends in a newline. A blank one would let anyone sign.
        if (key := (read() or "").strip()) and SOURCES[source].is_signed(message, key):
            return
    raise ApiError(401, "bad_signature", "The signature is missing, too old, or not made with this source's secret.")


def _take(source: str, message: Message) -> dict[str, Any]:
    def record(status: int, *, refused: bool, **facts: Any) -> None:
        log.logger.info("webhook", source=source, status=status, **facts, **metrics.embedded(refused=refused))

    body = None
    try:
        body = message.body
        steps = _read(source, message)
        results = save_all(steps)
    except ApiError as error:
        record(error.status, refused=True, error=error.code, fields=getattr(error, "fields", None))
        return error_response(message.event, error)
    except Exception as error:
        log.failure(error, private=found(str, body), source=source)
        record(503, refused=False, error="unavailable")
        return error_response(message.event, ApiError.unavailable())
    told = [_as_json(result) for result in results]
    refused = any(map(needs_attention, results))
    record(200, refused=refused, orders=sorted({step.order for step in steps if step.order}), results=told)
    return json_response(message.event, 200, {"results": told, "trace_id": trace_id_of(message.event)})


def _as_json(result: Result) -> dict[str, Any]:
    told: dict[str, Any] = {"outcome": result.outcome, "reason": result.reason}
    return told | {"notes": list(result.notes)} if result.notes else told


class _Invalid(ApiError):
    def __init__(self, error: ValidationError) -> None:
        faults = [(".".join(map(str, fault["loc"]))[:60], fault) for fault in error.errors()[:3]]
        told = [f"{field or 'body'}: {_in_words(fault)}" for field, fault in faults]
        super().__init__(400, "invalid_request", "; ".join(told))
        # For the log. The name of a field that we do not know is the sender's text.
        self.fields = [
            ".".join(map(str, [*fault["loc"][:-1], "(unknown)"])) if fault["type"] == "extra_forbidden" else field
            for field, fault in faults
        ]


def _in_words(fault: ErrorDetails) -> str:
    if fault["type"] == "string_pattern_mismatch":  # Its own message is a regular expression.
        return "it is empty, too long, or has a character that it cannot have"
    return fault["msg"].removeprefix("Value error, ")


def _read(source: str, message: Message) -> list[Step]:
    try:
        return SOURCES[source].read(message)
    except ValidationError as error:
        raise _Invalid(error) from None
