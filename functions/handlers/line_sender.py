"""Pushes what is due in the outbox: the staff's answers, and delivery notices. It runs as the mailer does."""

from typing import Any

from functions.aws import log, metrics
from functions.aws.ses import NotSent
from functions.channels.line import api, cards, messages
from functions.channels.line.messages import Json
from functions.channels.line.secrets import ACCESS_TOKEN
from functions.notices import watches
from functions.outbox import retries
from functions.outbox import store as outbox
from functions.outbox.store import OutboxItem, OutgoingMessage
from functions.settings import settings
from functions.shop import orders
from functions.workflows import admission, chats
from functions.workflows.chats import Thread

# The stack adds the chats, the outbox and the watches.
ACCESS = (ACCESS_TOKEN.READ, orders.READ, admission.READ)

UNLINKED = "line_unlinked"
MAILED_INSTEAD = "line_quota_mailed"


def handler(event: dict[str, Any], context: Any) -> dict[str, int]:
    log.begin(context.aws_request_id)
    return {"due": retries.send_due("line", _send, context)}


def _send(mail: OutboxItem) -> str:
    message = mail.message
    assert message
    if mail.news == "notice" and not watches.still_wanted(message):
        return "stopped"
    # LINE answers 200 to a push that a blocked account will never get, so only our own record can tell.
    chat = chats.of_shopper(message.shopper, message.asked_at)
    if chat is None:
        return _without_line(mail, message)

    if message.conversation_id:  # First, since they may answer at once.
        thread = Thread(conversation_id=message.conversation_id, is_visitors=bool(message.shopper.visitor_id))
        chats.change(chat, thread=thread)
    try:
        api.push(chat.user_id, _as_messages(mail, message), mail.id)
    except NotSent as failure:
        if not (failure.code == api.QUOTA_SPENT and _can_be_mailed(mail, message)):
            raise
        log.logger.warning("line_quota_spent", **metrics.count("LineFailures"))
        outbox.mail_instead(mail)
        raise NotSent(MAILED_INSTEAD, is_final=True) from None
    return "sent"


def _without_line(mail: OutboxItem, message: OutgoingMessage) -> str:
    if _can_be_mailed(mail, message):
        outbox.mail_instead(mail)
        return "left_to_the_mailer"
    if mail.news == "answer":
        raise NotSent(UNLINKED, is_final=True)  # The staff believe that they have answered.
    return "only_in_the_conversation"


def _can_be_mailed(mail: OutboxItem, message: OutgoingMessage) -> bool:
    return bool(settings().mail_from) and mail.news != "reply" and not message.shopper.visitor_id


def _as_messages(mail: OutboxItem, message: OutgoingMessage) -> list[Json]:
    """They hold nothing that changes between attempts, since LINE wants a retry to be the same request."""
    if mail.news == "notice":
        return cards.of_notice(message)
    button = "agent" if message.conversation_id else "staff"
    return messages.with_quick_replies([messages.text(message.text)], [messages.postback(button, message.language)])
