"""Names a message, so that a repeat of it can be told from a new one.

The name is made from what the sender signed. An id in an unsigned header could be changed to replay a message, or
borrowed to shut one out. WooCommerce also gives one delivery id to all the messages of one second.
"""

import hashlib
import json

from functions.connectors.sources.webhook import Webhook


def message_id(source: str, message: Webhook) -> str:
    content = json.dumps([source, _id_in_headers(source, message), message.body], sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def _id_in_headers(source: str, message: Webhook) -> str:
    if source == "standard":
        return message.header("webhook-id")  # It is signed.
    # These two bodies hold no time. Only a header tells a second request from a repeat of the first.
    if source == "shopify" and message.header("X-Shopify-Topic") == "customers/redact":
        return message.header("X-Shopify-Event-Id") or message.header("X-Shopify-Webhook-Id")
    if source == "woocommerce" and message.header("X-WC-Webhook-Topic") == "order.deleted":
        return message.header("X-WC-Webhook-Delivery-ID")
    return ""
