"""What a shopper reads on LINE when a route refuses."""

from functions.locales import say

# The routes word these in the shopper's language. Their other messages are for a developer.
_EXPLAINED = (
    "already_decided",
    "approval_expired",
    "approval_replaced",
    "approval_stale",
    "nothing_to_watch",
    "request_closed",
    "request_in_progress",
    "sign_in_required",
    "ticket_full",
    "too_many_tickets",
    "too_many_waits",
)


def of_refusal(code: str, message: str, language: str) -> str:
    if code in _EXPLAINED:
        return message
    if code.endswith("_not_found") or code == "invalid_request":
        return say("line.not_theirs", language)
    if code == "orders_not_listed":
        return say("line.more_orders", language)
    return say("line.quota_exceeded" if code == "quota_exceeded" else "line.unavailable", language)
