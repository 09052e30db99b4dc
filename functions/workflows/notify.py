"""Looking at a watched order, and sending its news.

One transaction marks the news as known, adds it to the conversation and puts it in the outbox. It holds only if the
watch is as it was read, so of two runs that find the same news, one sends it.
"""

from collections.abc import Sequence

from functions import channel_registry, clock
from functions.aws import log, races, transactions
from functions.aws.transactions import Write
from functions.conversations import store as conversations
from functions.conversations import updates
from functions.conversations.entries import Note
from functions.locales import say
from functions.notices import news, watches, words
from functions.notices.news import News
from functions.notices.restocks import Wait
from functions.notices.watches import Watch
from functions.outbox import quiet_hours
from functions.outbox import store as outbox
from functions.outbox.store import OutgoingMessage

ATTEMPTS = 5


def look_at(order_id: str) -> None:
    for _ in races.attempts(ATTEMPTS):
        watch = watches.of(order_id)
        if watch is None or watch.state != "on" or _attempt(watch):
            return
    raise TimeoutError("The watch kept changing.")


def put_note(watch: Watch | Wait, text: str, order_id: str | None = None) -> list[Write]:
    """Add a note to the conversation, if it is still there. With `order_id`, it is news of that order."""
    turns = conversations.last_of(watch.shopper.key, watch.conversation_id)
    if not turns:
        return []
    note = Note(author="notice", text=text, at=clock.now(), order_id=order_id)
    return updates.put_notes(watch.shopper, turns[-1], [note])


def _attempt(watch: Watch) -> bool:
    """False if another write came between."""
    if quiet_hours.are_now():  # The first scheduled run of the morning will find it due.
        is_due = watch.look_at <= clock.now()
        return is_due or transactions.commit([watches.put(watch, watch.model_copy(update={"look_at": clock.now()}))])

    order = watches.order_of(watch)
    outlook = news.of(watch.shopper, order, watch.known) if order else news.Outlook([], is_over=True)
    to_send = [each for each in outlook.news if each.is_worth_telling]
    after = watch.model_copy(
        update={
            "known": (*watch.known, *(each.key for each in outlook.news)),
            "state": "ended" if outlook.is_over else "on",
            "sent": watch.sent + bool(to_send),
            # A parcel becomes overdue at midnight, with no event to say so. Each watch is looked at daily for that.
            "look_at": clock.next_midnight(),
        }
    )
    if after == watch:
        return True
    if not transactions.commit([watches.put(watch, after), *_put_notice(after, to_send)]):
        return False
    if to_send:
        log.logger.info(
            "notice", request=watch.reference, orders=[watch.order_id], kinds=[each.kind for each in to_send]
        )
    return True


def _put_notice(watch: Watch, to_send: Sequence[News]) -> list[Write]:
    if not to_send:
        return []
    message = OutgoingMessage(
        shopper=watch.shopper,
        asked_at=watch.since,
        language=watch.language,
        text=words.notice(watch.order_id, to_send, watch.language),
        order_id=watch.order_id,
        was_missed=any(each.kind == "missed" for each in to_send),
    )
    lines = [message.text]
    if message.was_missed:
        lines.append(say("notice.how_to_rebook", watch.language))
    lines.append(say("notice.how_to_stop", watch.language))
    writes = put_note(watch, "\n".join(lines), watch.order_id)
    in_order = channel_registry.for_notice(watch.shopper.channel)
    return writes + outbox.put_notice(in_order, watches.KEY, watch.reference, watch.sent, message)
