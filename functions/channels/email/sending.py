"""Mailing one item of the outbox. Its words and its address are read now, and not when it was added."""

from functions.aws import ses
from functions.channels.email import bounces, emails
from functions.identity import access
from functions.notices import watches
from functions.outbox.store import OutboxItem
from functions.requests import store
from functions.shop import orders


def send(item: OutboxItem) -> str:
    if item.news == "notice":
        return _send_notice(item)
    if item.news == "code":
        return _allow_codes(item)
    if not (stored := store.at(item.request_pk, item.request_id)):
        return "request_gone"
    request = stored.request
    if item.news == "answer" and request.actions_read >= item.count and not item.lifts_suppression:
        return "already_read"
    write = emails.for_shopper if item.news == "answer" else emails.for_staff
    return _hand_to_ses(item, write(item, request))


def _send_notice(item: OutboxItem) -> str:
    assert item.message
    wanted = watches.still_wanted(item.message)
    if wanted is None:
        return "stopped"
    return _hand_to_ses(item, emails.with_notice(item.message, *wanted))


def _allow_codes(item: OutboxItem) -> str:
    """The code that bounced was never stored, so the guest asks for another."""
    assert item.message
    order = orders.stored(item.message.order_id)
    if order is None or not access.is_still_theirs(item.message.shopper, order, item.message.asked_at):
        return "order_gone"
    ses.lift_suppression(order.email)
    return "allowed"


def _hand_to_ses(item: OutboxItem, email: ses.Email) -> str:
    if item.lifts_suppression:
        ses.lift_suppression(email.to)
    if not bounces.keep_copy(item):
        return "removed"
    ses.send(email, bounces.tag_of(item))
    return "sent"
