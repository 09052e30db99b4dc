"""Queues each new parcel for registration. It reads the shipments table's stream, so files and webhooks both count."""

import os
from datetime import UTC, datetime, timedelta
from typing import Any

from functions.aws import batches, clients, log
from functions.aws.tables import from_wire
from functions.connectors.sources.seventeentrack import CARRIER_CODES
from functions.handlers.webhooks.registrar import Registration
from functions.shop import journeys, shipments
from functions.shop.records import Claim

QUEUE_VARIABLE = "IMADOKO_REGISTRATIONS_QUEUE"
RECENT = timedelta(days=30)


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    log.begin(context.aws_request_id)
    return batches.from_stream(event, _handle)


def _handle(record: batches.Record) -> None:
    change = record["dynamodb"]
    # The event source filters the others out too.
    if record["eventName"] == "INSERT" and change["Keys"]["sk"]["S"].startswith(shipments.CLAIM):
        item = from_wire(change["NewImage"])
        _queue(item["pk"], Claim.model_validate_json(item["record"]))


def _queue(parcel_key: str, claim: Claim) -> None:
    carrier, _, number = parcel_key.partition("#")
    if not _may_be_on_its_way(claim):
        return
    if carrier not in CARRIER_CODES:  # Left to guess, 17TRACK could report another carrier's parcel of that number.
        log.logger.info("registration", outcome="unknown_carrier", orders=[claim.order_id])
        return
    body = Registration(carrier=carrier, tracking_number=number, order_id=claim.order_id).model_dump_json()
    clients.client("sqs").send_message(QueueUrl=os.environ[QUEUE_VARIABLE], MessageBody=body)


def _may_be_on_its_way(claim: Claim) -> bool:
    """Each registration is paid for, and a first import holds years of parcels whose numbers are now others'."""
    now = datetime.now(UTC)
    return now - journeys.sent_at(claim) < RECENT and now - claim.since < journeys.REUSE_AFTER
