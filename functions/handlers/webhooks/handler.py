"""POST /v1/webhooks/{source}: check the signature, read the message, and store it before answering.

One webhook passes through these, in this order:

1. `handler`, here, finds the source's module in `connectors/sources/` and has it check the signature.
2. That module's `read` turns the body into steps, which are calls to `shop.intake` that have not been made yet. A body
   that cannot be read therefore stores nothing.
3. `feeds.steps.save_all` makes the calls, and `shop.intake` writes to the tables.
4. Their results go into the response and into one log line.

A repeat of a message changes nothing. `repeats` names the message, and the intake stores that name in the same write as
the change itself, so no failure can leave one without the other.
"""

from collections.abc import Iterable
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from agent.tool import Access
from agent.views import found
from functions.aws import log
from functions.connectors.feeds.steps import needs_attention, once, save_all
from functions.connectors.sources import SOURCES, repeats, woocommerce
from functions.connectors.sources.webhook import Webhook, secret_of
from functions.errors import Refused
from functions.handlers.gateway import ApiError, Event, error_response, json_response, raw_body, trace_id_of
from functions.handlers.routes import Gate, Route
from functions.handlers.webhooks import metrics
from functions.settings import settings
from functions.shop.intake.results import Result

ROUTE = "/v1/webhooks/{source}"
ROUTES = (Route("POST", ROUTE, Gate.OWN_PROOF),)

MAX_BODY_BYTES = 2_000_000  # A Shopify order takes about 1 kB an item, and again in each fulfilment.

Response = dict[str, Any]


def access(sources: Iterable[str]) -> list[Access]:
    """What this Lambda's role needs for these sources."""
    needed: list[Access] = []
    for source in sources:
        needed += SOURCES[source].ACCESS
        needed.append(secret_of(source).READ)
    return needed


def handler(event: dict[str, Any], context: Any) -> Response:
    """Nothing is raised: API Gateway would answer 502, in another shape."""
    trace_id = trace_id_of(event)
    log.logger.append_keys(cold_start=log.begin(trace_id))
    headers = {name.lower(): value for name, value in (event.get("headers") or {}).items()}
    message = Webhook(raw_body(event), headers)
    source = event["pathParameters"]["source"]

    if source not in settings().webhooks:
        unknown = ApiError(404, "not_found", "There is no such source, or it is not in the `webhooks` setting.")
        return _refuse_unsigned(None, event, unknown)  # The name is a stranger's text, so it is not logged.
    try:
        if source == "woocommerce" and woocommerce.is_ping(message):
            log.logger.info("ping", source=source)
            return json_response(event, 200, {"results": [], "trace_id": trace_id})
        _authenticate(source, message)
    except ApiError as error:
        return _refuse_unsigned(source, event, error)
    except Exception as error:
        log.failure(error, source=source)
        return error_response(event, ApiError.unavailable())
    return _read_and_save(source, message, event)


def _authenticate(source: str, message: Webhook) -> None:
    if len(message.raw) > MAX_BODY_BYTES:
        raise ApiError(400, "body_too_large", f"The body is over {MAX_BODY_BYTES // 1_000_000} MB.")
    secret = secret_of(source)
    # The previous secret is still accepted, so that no message is lost while the shop changes it.
    for read_secret in (secret.value, secret.previous_value):
        key = (read_secret() or "").strip()  # A secret that was set from a file ends in a newline.
        if key and SOURCES[source].is_signed(message, key):  # A blank one would let anyone sign.
            return
    raise ApiError(401, "bad_signature", "The signature is missing, too old, or not made with this source's secret.")


def _read_and_save(source: str, message: Webhook, event: Event) -> Response:
    body = None
    try:
        body = message.body
        steps = SOURCES[source].read(message)
        steps = once(steps, repeats.message_id(source, message), repeats.first_sent_at(source, message))
    except ValidationError as error:
        return _refuse_invalid(source, event, error)
    except Refused as refusal:
        return _refuse_signed(source, event, ApiError.of(refusal))
    except Exception as error:
        return _fail(source, event, error, body)

    try:
        results = save_all(steps)
    except Exception as error:
        return _fail(source, event, error, body)

    reported = [_as_json(result) for result in results]
    orders = sorted({step.order for step in steps if step.order})
    _log_signed(source, 200, refused=any(map(needs_attention, results)), orders=orders, results=reported)
    return json_response(event, 200, {"results": reported, "trace_id": trace_id_of(event)})


def _as_json(result: Result) -> dict[str, Any]:
    reported: dict[str, Any] = {"outcome": result.outcome, "reason": result.reason}
    if result.notes:
        reported["notes"] = list(result.notes)
    return reported


def _refuse_unsigned(source: str | None, event: Event, error: ApiError) -> Response:
    """Anyone can send this, so it counts in no metric and can raise no alarm."""
    log.logger.info("refused", source=source, status=error.status, error=error.code)
    return error_response(event, error)


def _refuse_signed(source: str, event: Event, error: ApiError, fields: list[str] | None = None) -> Response:
    _log_signed(source, error.status, refused=True, error=error.code, fields=fields)
    return error_response(event, error)


def _refuse_invalid(source: str, event: Event, error: ValidationError) -> Response:
    """The sender is told what is wrong with the first few fields. The log gets only their names."""
    explanations, fields = [], []
    for fault in error.errors()[:3]:
        path = list(map(str, fault["loc"]))
        field = ".".join(path)[:60]
        explanations.append(f"{field or 'body'}: {_in_words(fault)}")
        if fault["type"] == "extra_forbidden":  # The name of a field that we do not know is the sender's text.
            field = ".".join([*path[:-1], "(unknown)"])
        fields.append(field)
    return _refuse_signed(source, event, ApiError(400, "invalid_request", "; ".join(explanations)), fields)


def _in_words(fault: ErrorDetails) -> str:
    if fault["type"] == "string_pattern_mismatch":  # Its own message is a regular expression.
        return "it is empty, too long, or has a character that it cannot have"
    return fault["msg"].removeprefix("Value error, ")


def _fail(source: str, event: Event, error: Exception, body: object) -> Response:
    """The fault is ours, and a 503 asks the sender to try again. The error may quote the body, which is masked."""
    log.failure(error, private=found(str, body), source=source)
    _log_signed(source, 503, refused=False, error="unavailable")
    return error_response(event, ApiError.unavailable())


def _log_signed(source: str, status: int, *, refused: bool, **facts: Any) -> None:
    log.logger.info("webhook", source=source, status=status, **facts, **metrics.embedded(refused=refused))
