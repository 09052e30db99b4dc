"""Carries out the queued erasures. One that fails is tried again, which is safe at any point."""

import time
from typing import Any

from functions.aws import batches, log
from functions.aws.tables import ATTEMPTS, FORMAT, ORDERS
from functions.connectors.sources.erasures import Erasure
from functions.identity.caller import Caller
from functions.shop import intake
from functions.shop.intake.plans import LINK
from functions.staff import erasure

ACCESS = (*erasure.ACCESS, *intake.ACCESS, ATTEMPTS.access("GetItem", "PutItem"))

REMEMBERED_DAYS = 30  # Shopify retries for hours.
_DONE = "erasure"  # The sort key under which a finished erasure's message is remembered.


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    log.begin(context.aws_request_id)
    return batches.from_queue(event, _handle)


def _handle(record: batches.Record) -> None:
    asked = Erasure()
    try:
        asked = Erasure.model_validate_json(record["body"])
        log.logger.info("erased", items=_erase_once(asked), queue_message=record["messageId"])
    except Exception as error:
        raise batches.failed(error, [asked.customer_id, asked.email], queue_message=record["messageId"]) from None


def _erase_once(asked: Erasure) -> int:
    """A repeat would erase what the person has ordered or said since. An erasure that failed is not remembered."""
    if asked.message_id and ATTEMPTS.get(asked.message_id, _DONE):
        return 0
    count = _erase(asked)
    if asked.message_id:
        expires_at = int(time.time()) + REMEMBERED_DAYS * 86_400
        ATTEMPTS.put({"pk": asked.message_id, "sk": _DONE, "format": FORMAT, "expires_at": expires_at})
    return count


def _erase(asked: Erasure) -> int:
    count = 0
    if asked.customer_id or asked.email:
        count += _erase_person(Caller(customer_id=asked.customer_id, email=asked.email))
    for key in asked.orders:
        link = ORDERS.get(key.link, LINK) if key.link else None
        if link and "order_id" in link:
            count += _erase_person(Caller(guest_order=link["order_id"]))
        count += intake.delete_order(key).outcome == "changed"
    return count


def _erase_person(person: Caller) -> int:
    plan = erasure.plan(person)
    erasure.execute(plan)
    return plan.counts.total()
