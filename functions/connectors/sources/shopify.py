"""Shopify's orders, fulfilments and requests to erase a customer.

The topic is a header, which the signature does not cover. So each topic's body must have what only that topic's has.
"""

from functools import partial

from pydantic import ConfigDict

from functions.connectors.feeds.fields import Body, Id, Mailbox
from functions.connectors.feeds.leniency import parse, was_skipped, with_notes
from functions.connectors.feeds.steps import IntakeStep, takes_tests
from functions.connectors.shopify import order_steps
from functions.connectors.shopify.order_records import SOURCE
from functions.connectors.shopify.webhook_bodies import FulfilmentBody, OrderBody, ScanBody
from functions.connectors.sources import erasures
from functions.connectors.sources.webhook import Webhook, hmac_base64, same
from functions.settings import settings
from functions.shop import intake

ACCESS = intake.ACCESS

# Not orders/edited, whose body is a difference. Shopify sends orders/updated with it.
_ORDER_TOPICS = {
    f"orders/{name}" for name in ("create", "updated", "paid", "cancelled", "fulfilled", "partially_fulfilled")
}


class _Deletion(Body):
    model_config = ConfigDict(extra="forbid")  # Every order's body has an id too.

    id: Id


class _Customer(Body):
    id: Id | None = None
    email: Mailbox = None


class _Redaction(Body):
    shop_domain: str
    customer: _Customer
    orders_to_redact: list[Id]  # customers/data_request differs only here.


def is_signed(message: Webhook, secret: str) -> bool:
    return same(message.header("X-Shopify-Hmac-Sha256"), hmac_base64(secret.encode(), message.raw))


def read(message: Webhook) -> list[IntakeStep]:
    match message.header("X-Shopify-Topic"):
        case topic if topic in _ORDER_TOPICS:
            order, notes = parse(OrderBody, message.body)
            if order.test and not takes_tests():
                return []
            unreadable = [name for name in ("email", "refunds") if was_skipped(name, notes)]
            return with_notes(order_steps.of_order(order, unreadable), notes)
        case "orders/delete":
            key = order_steps.order_key(_Deletion.model_validate(message.body).id)
            return [IntakeStep(partial(intake.delete_order, key), key.source_id)]
        case "fulfillments/create" | "fulfillments/update":
            fulfilment, notes = parse(FulfilmentBody, message.body)
            key = order_steps.order_key(fulfilment.order_id)
            return with_notes(order_steps.of_fulfilments(key, [fulfilment]), notes)
        case "fulfillment_events/create":
            scan, notes = parse(ScanBody, message.body)
            return with_notes([order_steps.of_scans([scan])], notes)
        case "customers/redact":
            return [_erasure(_Redaction.model_validate(message.body))]
    return []


def _erasure(body: _Redaction) -> IntakeStep:
    erasure = erasures.Erasure(
        # Where shoppers sign in to another system, the same id is another person's.
        customer_id=body.customer.id if settings().sign_in_source == SOURCE else None,
        email=body.customer.email,
        orders=tuple(map(order_steps.order_key, body.orders_to_redact)),
    )
    return IntakeStep(lambda message_id=None, **_: erasures.queue(erasure, message_id))
