"""Takes SES's word of one mail from the queue, and passes that mail to the agent or the staff, or sets it aside."""

import json
from typing import Any

from functions.aws import batches, log, metrics, trace_ids
from functions.aws.secrets import LOG_KEY
from functions.channels.email import CHANNEL, deliveries, receiving
from functions.channels.email.deliveries import Delivery
from functions.shop import by_address, orders

# The stack adds both buckets, the mail's own items, the outbox, the senders' counters, and the routes' Lambdas.
ACCESS = (LOG_KEY.READ, orders.READ, *by_address.READ)

TRIES = 6  # The queue then sets the message aside.


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    return batches.from_queue(event, _handle)


def _handle(record: batches.Record) -> None:
    trace_id = trace_ids.new()
    log.begin(trace_id)
    # When a rule is made, SES tests its topic with a plain sentence, and its bucket with a mail.
    if not record["body"].startswith("{"):
        return
    notification = json.loads(record["body"])
    if notification["mail"]["messageId"] == deliveries.SETUP_NOTICE:
        return
    tries = int(record.get("attributes", {}).get("ApproximateReceiveCount", 1))
    try:
        facts = receiving.receive(Delivery.of(notification), tries, trace_id)
    except Exception as error:
        # Without its message, which could quote any part of the mail.
        private = [str(each) for each in (error, error.__cause__, error.__context__) if each]
        raise batches.failed(error, private, **metrics.count(CHANNEL.failures_metric)) from None
    log.logger.info("mail_received", extra=facts)
