"""Getting an answer to the shopper: by the free reply token, or else by a push, or else through the outbox."""

from functions import clock
from functions.aws import log, metrics, transactions
from functions.channels.line import CHANNEL, api, buttons, messages
from functions.channels.line.messages import Json
from functions.channels.line.turn import LineTurn
from functions.errors import NotSent
from functions.locales import say
from functions.outbox import store as outbox
from functions.outbox.store import OutboxItem, OutgoingMessage
from functions.workflows import chats, pushes
from functions.workflows.chats import Chat


def deliver(turn: LineTurn, is_last_try: bool) -> str:
    """Says how it went, for the log. The outbox keeps only words, so while it can, the queue tries again instead."""
    if not turn.messages:
        return "silent"
    try:
        return _with_cards_or_without(turn)
    except NotSent as failure:
        if not (is_last_try or failure.code == api.QUOTA_SPENT):
            raise
        _hold(turn, failure.code)
        return "held"


def _with_cards_or_without(turn: LineTurn) -> str:
    try:
        return _reply_or_push(turn, turn.messages)
    except NotSent as failure:
        if failure.code != api.REFUSED:
            raise
    # LINE has rules for cards that it does not publish. The shopper must not lose the answer to one of them.
    log.logger.warning("line_refused", **metrics.count(CHANNEL.failures_metric))
    return _reply_or_push(turn, [messages.text(messages.as_words(turn.messages))])


def _reply_or_push(turn: LineTurn, answer: list[Json]) -> str:
    chat, event = turn.chat, turn.event
    answer = messages.with_quick_replies(answer, [*turn.buttons, *buttons.usual(chat, turn.language)])
    if event.reply_token:
        held = _held_for(chat)[: messages.MOST_IN_A_REPLY - len(answer)]
        if api.reply(event.reply_token, [*(_as_late(item) for item in held), *answer]):
            for item in held:
                outbox.remove(item)
            return "replied"
    api.push(chat.user_id, answer, event.webhook_event_id)
    return "pushed"


def _held_for(chat: Chat) -> list[OutboxItem]:
    """What the spent quota kept from them. A reply is free, so it can go now."""
    held = []
    for item in outbox.waiting():
        message = item.message
        if not (message and item.error == api.QUOTA_SPENT):
            continue
        if {chat.visitor.key, chat.shopper.key}.isdisjoint(message.shopper.keys):
            continue
        if pushes.is_called_off(item):
            outbox.remove(item)
        elif chats.of_shopper(CHANNEL, message.shopper, message.asked_at):
            held.append(item)
    return held


def _as_late(item: OutboxItem) -> Json:
    message = item.message
    assert message
    parts = [say("line.held_back", message.language), message.text]
    if item.news == "notice" and not message.wait_id:
        parts.append(say("notice.how_to_stop", message.language))
    return messages.text("\n\n".join(parts))


def _hold(turn: LineTurn, error: str) -> None:
    """In the outbox, where the staff see it. The sender tries it again, unless the quota is spent."""
    message = OutgoingMessage(
        shopper=turn.routes.caller,
        asked_at=clock.now(),
        language=turn.language,
        text=messages.as_words(turn.messages),
    )
    item = OutboxItem(
        news="reply",
        request_id=turn.reference,
        request_pk="",
        count=1,
        due=None if error == api.QUOTA_SPENT else clock.now(),
        attempts=1,
        error=error,
        by=CHANNEL.outbox_name,
        message=message,
    )
    if not transactions.commit([outbox.put(item)]):
        raise TimeoutError("Another write held the item.")
    log.logger.warning(CHANNEL.outbox_name, outcome="failed", error=error, **metrics.count(CHANNEL.failures_metric))
