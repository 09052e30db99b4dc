"""API Gateway's proxy events and responses: the trace id, the body, CORS and the one error shape."""

import base64
import json
from collections.abc import Mapping
from typing import Any

from functions.errors import Refused
from functions.settings import settings

Event = dict[str, Any]
IDEMPOTENCY_KEY = r"^[!-~]{1,255}$"

# The HTTP status of each code that the code behind the handlers refuses with.
STATUSES = {
    "invalid_json": 400,
    "invalid_request": 400,
    "contact_required": 400,
    "invalid_photo": 400,
    "invalid_attachment": 400,
    "attachment_too_large": 400,
    "too_many_attachments": 400,
    "needs_instructions": 400,
    "needs_file": 400,
    "placeholder_left": 400,
    "link_to_attachment": 400,
    "personal_values": 400,
    "answer_incomplete": 400,
    "sign_in_required": 403,
    "code_required": 403,
    "address_required": 403,
    "wrong_code": 403,
    "not_a_guest": 403,
    "not_the_visitor": 403,
    "owners_only": 403,
    "approval_not_found": 404,
    "conversation_not_found": 404,
    "conversation_erased": 404,
    "order_not_found": 404,
    "orders_not_listed": 404,
    "request_not_found": 404,
    "parcel_not_found": 404,
    "attachment_not_found": 404,
    "watch_not_found": 404,
    "draft_not_found": 404,
    "mail_not_found": 404,
    "mail_was_answered": 409,
    "nothing_to_watch": 409,
    "too_many_waits": 409,
    "already_decided": 409,
    "approval_replaced": 409,
    "request_closed": 409,
    "request_changed": 409,
    "not_reopened": 409,
    "asked_again": 409,
    "not_answered": 409,
    "not_on_the_staff": 409,
    "log_full": 409,
    "request_full": 409,
    "not_seen_yet": 409,
    "request_in_progress": 409,
    "not_carried_out": 409,
    "answer_changed": 409,
    "conversation_changed": 409,
    "draft_dealt_with": 409,
    "draft_outdated": 409,
    "another_owner": 409,
    "not_their_order": 409,
    "nothing_to_answer": 409,
    "ai_off": 409,
    "order_changed": 409,
    "unreachable": 409,
    "question_gone": 409,
    "approval_stale": 409,
    "conversation_busy": 409,
    "idempotency_key_reused": 409,
    "code_not_sent": 409,
    "no_more_photos": 409,
    "saved_reply_changed": 409,
    "too_many_saved_replies": 409,
    "approval_expired": 410,
    "code_expired": 410,
    "too_many_attempts": 429,
    "quota_exceeded": 429,
    "token_ceiling": 429,
    "ticket_full": 429,
    "too_many_tickets": 429,
    "network_limit": 429,
    "unavailable": 503,
}


class ApiError(Exception):
    def __init__(self, status: int, code: str, message: str, *, retry_after: int | None = None) -> None:
        super().__init__(code)
        self.status = status
        self.code = code
        self.message = message
        self.retry_after = retry_after

    @staticmethod
    def of(refusal: Refused) -> "ApiError":
        return ApiError(STATUSES[refusal.code], refusal.code, refusal.message, retry_after=refusal.retry_after)

    @staticmethod
    def unavailable() -> "ApiError":
        return ApiError.of(Refused.unavailable())


def trace_id_of(event: Event) -> str:
    """The authorizer, which runs first, names the trace. On a route with none, API Gateway's request id does."""
    context = event["requestContext"]
    authorizer = context.get("authorizer") or {}
    return str(authorizer.get("trace_id") or context["requestId"])


def header(event: Event, name: str) -> str | None:
    headers: dict[str, str] = event.get("headers") or {}
    for key, value in headers.items():
        if key.lower() == name.lower():
            return value
    return None


def raw_body(event: Event) -> bytes:
    body: str = event.get("body") or ""
    if event.get("isBase64Encoded"):
        return base64.b64decode(body)
    return body.encode(errors="surrogatepass")


def cors_headers(event: Event) -> dict[str, str]:
    origin, allowed = header(event, "Origin"), settings().allowed_origins
    if not origin or not (origin in allowed or "*" in allowed):
        return {"Vary": "Origin"}
    return {"Vary": "Origin", "Access-Control-Allow-Origin": origin, "Access-Control-Expose-Headers": "Retry-After"}


def json_response(event: Event, status: int, body: object, headers: Mapping[str, str] = {}) -> dict[str, Any]:
    return {
        "statusCode": status,
        "headers": {"Content-Type": "application/json", "Cache-Control": "no-store", **cors_headers(event), **headers},
        "body": json.dumps(body, ensure_ascii=False),
    }


def error_response(event: Event, error: ApiError) -> dict[str, Any]:
    body = {"error": {"code": error.code, "message": error.message, "trace_id": trace_id_of(event)}}
    headers = {}
    if error.retry_after:
        headers["Retry-After"] = str(error.retry_after)
    return json_response(event, error.status, body, headers)
