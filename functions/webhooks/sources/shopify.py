"""Shopify's orders, fulfilments and requests to erase a customer.

The topic is a header, which the signature does not cover. So each topic's body must have what only that topic's has.
"""

from functools import partial

from pydantic import ConfigDict

from functions.feeds import shopify_steps
from functions.feeds.fields import Body, Id, Mailbox
from functions.feeds.leniency import parse, was_skipped, with_notes
from functions.feeds.shopify_bodies import FulfilmentBody, OrderBody, ScanBody
from functions.feeds.shopify_orders import SOURCE as SOURCE
from functions.feeds.steps import Step, takes_tests
from functions.settings import settings
from functions.shop import intake
from functions.webhooks import erasures
from functions.webhooks.message import Message, hmac_base64, same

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


def is_signed(message: Message, secret: str) -> bool:
    return same(message.header("X-Shopify-Hmac-Sha256"), hmac_base64(secret.encode(), message.raw))


def read(message: Message) -> list[Step]:
    match message.header("X-Shopify-Topic"):
        case topic if topic in _ORDER_TOPICS:
            order, notes = parse(OrderBody, message.body)
            if order.test and not takes_tests():
                return []
            unreadable = [name for name in ("email", "refunds") if was_skipped(name, notes)]
            return with_notes(shopify_steps.of_order(order, unreadable), notes)
        case "orders/delete":
            key = shopify_steps.order_key(_Deletion.model_validate(message.body).id)
            return [Step(partial(intake.delete_order, key), key.source_id)]
        case "fulfillments/create" | "fulfillments/update":
            fulfilment, notes = parse(FulfilmentBody, message.body)
            key = shopify_steps.order_key(fulfilment.order_id)
            return with_notes(shopify_steps.of_fulfilments(key, [fulfilment]), notes)
        case "fulfillment_events/create":
            scan, notes = parse(ScanBody, message.body)
            return with_notes([shopify_steps.of_scans([scan])], notes)
        case "customers/redact":
            return [_erasure(_Redaction.model_validate(message.body))]
    return []


def _erasure(body: _Redaction) -> Step:
    erasure = erasures.Erasure(
        # Where shoppers sign in to another system, the same id is another person's.
        customer_id=body.customer.id if settings().sign_in_source == SOURCE else None,
        email=body.customer.email,
        orders=tuple(map(shopify_steps.order_key, body.orders_to_redact)),
    )
    return Step(partial(erasures.queue, erasure))
