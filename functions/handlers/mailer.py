"""Sends the mail that is due. It runs when a mail is added, and once a minute for those that had to wait.

It also takes SES's bounces and complaints, which come through an SNS topic.
"""

import json
from typing import Any

from functions.aws import log
from functions.aws.secrets import GUEST_KEY
from functions.aws.ses import Email, lift_suppression, send
from functions.aws.tables import DESK, ORDERS, REQUESTS
from functions.channels.email import bounces, emails
from functions.notices import watches
from functions.outbox import retries
from functions.outbox.store import OutboxItem
from functions.requests import store
from functions.shop import orders

ACCESS = (
    DESK.access("GetItem", "Query", "PutItem", "UpdateItem", "DeleteItem", "ConditionCheckItem"),
    REQUESTS.access("Query", "GetItem"),
    orders.READ,
    orders.LIST,
    GUEST_KEY.READ,
)

FAILURES = retries.FAILURES["mail"]


def handler(event: dict[str, Any], context: Any) -> dict[str, int]:
    log.begin(context.aws_request_id)
    from_ses = [record["Sns"]["Message"] for record in event.get("Records", []) if "Sns" in record]
    if from_ses:
        # When the topic is first set as a destination, SES tests it with a plain sentence.
        for message in from_ses:
            if message.startswith("{"):
                bounces.record(json.loads(message))
        return {"events": len(from_ses)}
    return {"due": retries.send_due("mail", _send, context)}


def _send(mail: OutboxItem) -> str:
    if mail.news == "notice":
        return _send_notice(mail)
    if mail.news == "code":
        return _allow_codes(mail)
    if not (stored := store.at(mail.request_pk, mail.request_id)):
        return "request_gone"
    request = stored.request
    if mail.news == "answer" and request.actions_read >= mail.count and not mail.lifts_suppression:
        return "already_read"
    write = emails.for_shopper if mail.news == "answer" else emails.for_staff
    return _hand_to_ses(mail, write(mail, request))


def _send_notice(mail: OutboxItem) -> str:
    assert mail.message
    wanted = watches.still_wanted(mail.message)
    if wanted is None:
        return "stopped"
    return _hand_to_ses(mail, emails.with_notice(mail.message, *wanted))


def _allow_codes(mail: OutboxItem) -> str:
    """The code that bounced was never stored, so the guest asks for another."""
    assert mail.message
    order = orders.from_item(ORDERS.get(str(mail.message.order_id), orders.ORDER))
    if order is None or order.has_changed_hands_since(mail.message.asked_at):
        return "order_gone"
    lift_suppression(order.email)
    return "allowed"


def _hand_to_ses(mail: OutboxItem, email: Email) -> str:
    if mail.lifts_suppression:
        lift_suppression(email.to)
    if not bounces.keep_copy(mail):
        return "removed"
    send(email, bounces.tag_of(mail))
    return "sent"
