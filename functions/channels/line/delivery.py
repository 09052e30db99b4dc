"""Getting an answer to the shopper: by the free reply token, or else by a push, or else through the outbox."""

from functions import clock
from functions.aws import log, metrics, transactions
from functions.aws.ses import NotSent
from functions.channels.line import api, buttons, messages
from functions.channels.line.exchange import LineTurn
from functions.channels.line.messages import Json
from functions.locales import say
from functions.notices import watches
from functions.outbox import store as outbox
from functions.outbox.store import OutboxItem, OutgoingMessage
from functions.workflows import chats, tickets
from functions.workflows.chats import Chat


def deliver(exchange: LineTurn, is_last_try: bool) -> str:
    """Says how it went, for the log. The outbox keeps only words, so while it can, the queue tries again instead."""
    if not exchange.messages:
        return "silent"
    try:
        return _with_cards_or_without(exchange)
    except NotSent as failure:
        if not (is_last_try or failure.code == api.QUOTA_SPENT):
            raise
        _hold(exchange, failure.code)
        return "held"


def _with_cards_or_without(exchange: LineTurn) -> str:
    try:
        return _reply_or_push(exchange, exchange.messages)
    except NotSent as failure:
        if failure.code != api.REFUSED:
            raise
    # LINE has rules for cards that it does not publish. The shopper must not lose the answer to one of them.
    log.logger.warning("line_refused", **metrics.count("LineFailures"))
    return _reply_or_push(exchange, [messages.text(messages.as_words(exchange.messages))])


def _reply_or_push(exchange: LineTurn, answer: list[Json]) -> str:
    chat, event = exchange.chat, exchange.event
    answer = messages.with_quick_replies(answer, [*exchange.buttons, *buttons.usual(chat, exchange.language)])
    if event.reply_token:
        held = _held_for(chat)[: messages.MOST_IN_A_REPLY - len(answer)]
        if api.reply(event.reply_token, [*(_as_late(mail) for mail in held), *answer]):
            for mail in held:
                outbox.remove(mail)
            return "replied"
    api.push(chat.user_id, answer, event.webhook_event_id)
    return "pushed"


def _held_for(chat: Chat) -> list[OutboxItem]:
    """What the spent quota kept from them. A reply is free, so it can go now."""
    held = []
    for mail in outbox.waiting():
        message = mail.message
        if not (message and mail.error == api.QUOTA_SPENT):
            continue
        if {chat.visitor.key, chat.shopper.key}.isdisjoint(message.shopper.keys):
            continue
        if mail.news == "notice" and not watches.still_wanted(message):
            outbox.remove(mail)
        elif chats.of_shopper(message.shopper, message.asked_at):
            held.append(mail)
    return held


def _as_late(mail: OutboxItem) -> Json:
    message = mail.message
    assert message
    parts = [say("line.held_back", message.language), message.text]
    if mail.news == "notice":
        parts.append(say("notice.how_to_stop", message.language))
    return messages.text("\n\n".join(parts))


def _hold(exchange: LineTurn, error: str) -> None:
    """In the outbox, where the staff see it. The sender tries it again, unless the quota is spent."""
    message = OutgoingMessage(
        shopper=exchange.routes.caller,
        asked_at=clock.now(),
        language=exchange.language,
        text=messages.as_words(exchange.messages),
    )
    mail = OutboxItem(
        news="reply",
        request_id=tickets.reference(exchange.event.webhook_event_id),
        request_pk="",
        count=1,
        due=None if error == api.QUOTA_SPENT else clock.now(),
        attempts=1,
        error=error,
        by="line",
        message=message,
    )
    if not transactions.commit([outbox.put(mail)]):
        raise TimeoutError("Another write held the item.")
    log.logger.warning("line", outcome="failed", error=error, **metrics.count("LineFailures"))
