"""Names a message, so that a repeat of it can be told from a new one, and finds when it was first sent.

The name is made from what the sender signed. An id in an unsigned header could be changed to replay a message, or
borrowed to shut one out. WooCommerce also gives one delivery id to all the messages of one second.
"""

import hashlib
import json
from datetime import UTC, datetime, timedelta

from pydantic import AwareDatetime, TypeAdapter, ValidationError

from functions.connectors.feeds.fields import Time
from functions.connectors.sources.webhook import Webhook

_NOT_GIVEN = datetime(1970, 1, 1, tzinfo=UTC)  # Such messages tie with each other, and lose to any that gives a time.


def message_id(source: str, message: Webhook) -> str:
    content = json.dumps([source, _id_in_headers(source, message), message.body], sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def first_sent_at(source: str, message: Webhook) -> datetime | None:
    """For the senders that retry a message about an order. Every try of one message gives the same time."""
    try:
        if source == "shopify":
            return TypeAdapter(AwareDatetime).validate_python(message.header("X-Shopify-Triggered-At"))
        if source == "standard":  # Not `webhook-timestamp`, which is the time of this try.
            at: datetime = TypeAdapter(Time).validate_python(message.body.get("timestamp"))
            is_first = message.body.get("type") in ("order.created", "parcel.created")
            return at - timedelta(microseconds=1) if is_first else at
    except ValidationError:
        return _NOT_GIVEN
    return None


def _id_in_headers(source: str, message: Webhook) -> str:
    if source == "standard":
        return message.header("webhook-id")  # It is signed.
    # These two bodies hold no time. Only a header tells a second request from a repeat of the first.
    if source == "shopify" and message.header("X-Shopify-Topic") == "customers/redact":
        return message.header("X-Shopify-Event-Id") or message.header("X-Shopify-Webhook-Id")
    if source == "woocommerce" and message.header("X-WC-Webhook-Topic") == "order.deleted":
        return message.header("X-WC-Webhook-Delivery-ID")
    return ""
