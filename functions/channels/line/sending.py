"""Pushing one item of the outbox: the staff's answer, a notice, or a reply that could not go at once."""

from functions.channels.line import CHANNEL, api, cards, messages
from functions.channels.line.messages import Json
from functions.outbox.store import OutboxItem, OutgoingMessage
from functions.workflows import modes, pushes


def send(item: OutboxItem) -> str:
    return pushes.send(CHANNEL, item, _push)


def _push(user_id: str, item: OutboxItem, message: OutgoingMessage) -> None:
    api.push(user_id, _as_messages(item, message), item.id)


def _as_messages(item: OutboxItem, message: OutgoingMessage) -> list[Json]:
    """Only a switch of the mode changes them between attempts, since LINE wants a retry to be the same request."""
    if message.wait_id:
        return [messages.text(message.text)]
    if item.news == "notice":
        return cards.of_notice(message)
    button = "staff"
    if message.conversation_id:
        button = "agent" if modes.of(message.shopper) == "live" else "start_over"
    said = [messages.text(message.text), *cards.of_approvals(message.approvals, message.language)]
    said += cards.of_attachments(message)
    return messages.with_quick_replies(said, [messages.postback(button, message.language)])
