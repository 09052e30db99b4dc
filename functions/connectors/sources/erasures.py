"""A request to erase someone, on its way from the public Lambda, which may only queue it, to the eraser."""

import os

from functions.aws import clients
from functions.identifiers import Email
from functions.shop.intake import OrderKey, Result
from functions.shop.records import Record

QUEUE_VARIABLE = "IMADOKO_ERASURES_QUEUE"


class Erasure(Record):
    customer_id: str | None = None
    email: Email | None = None
    orders: tuple[OrderKey, ...] = ()  # They may carry another address, or none, or not have arrived.
    message_id: str | None = None


def queue(erasure: Erasure, message_id: str | None = None) -> Result:
    body = erasure.model_copy(update={"message_id": message_id}).model_dump_json(exclude_defaults=True)
    clients.client("sqs").send_message(QueueUrl=os.environ[QUEUE_VARIABLE], MessageBody=body)
    return Result("added", "the erasure is queued")
