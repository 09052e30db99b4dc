"""Pushing an item of the outbox to a shopper's chat: the part that is the same in every messaging app."""

from collections.abc import Callable

from functions.channel_registry import Channel
from functions.errors import Unreachable
from functions.notices import restocks, watches
from functions.outbox.store import OutboxItem, OutgoingMessage
from functions.workflows import chats
from functions.workflows.chats import Thread

Push = Callable[[str, OutboxItem, OutgoingMessage], None]
"""The app's own call. It takes the app's id for the shopper, the item, and the item's words."""


def is_called_off(item: OutboxItem) -> bool:
    """Whether it is a notice that is no longer to go."""
    if item.news != "notice" or item.message is None:
        return False
    return not (restocks.still_wanted(item) if item.message.wait_id else watches.still_wanted(item.message))


def send(app: Channel, item: OutboxItem, push: Push) -> str:
    message = item.message
    assert message
    if is_called_off(item):
        return "stopped"
    # An app may accept a push that a blocked account will never get, so only our own record can tell.
    chat = chats.of_shopper(app, message.shopper, message.asked_at)
    if chat is None:
        raise Unreachable

    if message.conversation_id:  # First, since they may answer at once.
        thread = Thread(conversation_id=message.conversation_id, is_visitors=bool(message.shopper.visitor_id))
        chats.change(chat, thread=thread)
    push(chat.user_id, item, message)
    return "sent"
