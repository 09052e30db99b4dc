"""Sends the mail that is due. It runs when a mail is added, and once a minute for those that had to wait."""

from typing import Any

from functions.mail import emails, sending
from functions.mail.outbox import Mail
from functions.notices import watches
from functions.platform import log
from functions.platform.mail import send
from functions.platform.secrets import GUEST_KEY
from functions.platform.tables import DESK, REQUESTS
from functions.requests import store
from functions.shop import orders

ACCESS = (
    DESK.access("GetItem", "Query", "UpdateItem", "DeleteItem"),
    REQUESTS.access("Query", "GetItem"),
    orders.READ,
    orders.LIST,
    GUEST_KEY.READ,
)

FAILURES = sending.FAILURES["mail"]


def handler(event: dict[str, Any], context: Any) -> dict[str, int]:
    log.begin(context.aws_request_id)
    return {"due": sending.send_due("mail", _send, context)}


def _send(mail: Mail) -> str:
    if mail.news == "notice":
        return _send_notice(mail)
    if not (stored := store.at(mail.request_pk, mail.request_id)):
        return "request_gone"
    request = stored.request
    if mail.news == "answer" and request.actions_read >= mail.count:
        return "already_read"
    send(emails.for_shopper(mail, request) if mail.news == "answer" else emails.for_staff(mail, request))
    return "sent"


def _send_notice(mail: Mail) -> str:
    assert mail.message
    wanted = watches.still_wanted(mail.message)
    if wanted is None:
        return "stopped"
    send(emails.with_notice(mail.message, *wanted))
    return "sent"
