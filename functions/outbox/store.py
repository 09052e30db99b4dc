"""Messages that have yet to go, by any channel. An item leaves only when it is sent or no longer needed.

pk   `mail`, in the desk table
sk   `<reference>#<which news>#<count>`, and `#<by>` after that for any channel but the default one.
     So the same news is one item, however often it is put

A mail about a request only points to it, and its words and address are read when it is sent. Any other item holds its
words in `message`.
"""

import time
from collections.abc import Sequence
from datetime import timedelta
from typing import Literal

from pydantic import AwareDatetime, Field

from functions import channel_registry, clock
from functions.aws import transactions
from functions.aws.ses import STOPPED
from functions.aws.tables import DESK, FORMAT, Item
from functions.aws.transactions import Write
from functions.channel_registry import Channel
from functions.conversations.replies import Approval
from functions.identity.caller import Caller
from functions.locales import say
from functions.requests.record import Attachment, Request
from functions.settings import settings
from functions.shop.cards import Card
from functions.shop.records import Record, sortable
from functions.shop.view_fields import if_known, unless_empty

KEY = "mail"
DEFAULT_BY = "mail"  # An item that names no channel is mailed, as all of those for the staff are.

# The first four are for staff, and `left` is a request that could not be carried out. The rest are for the shopper:
# the staff's `answer`, a `notice`, and the agent's `reply`, to a mail or when an app did not take it.
# A guest's `code` is here only after it has bounced, and without the code itself.
News = Literal["request", "message", "withdrawal", "left", "answer", "notice", "reply", "code"]


class OutgoingMessage(Record):
    """Words for a shopper."""

    shopper: Caller
    asked_at: AwareDatetime  # An order that has changed hands since then is no longer theirs to hear about.
    language: str
    text: str
    order_id: str | None = None
    conversation_id: str | None = None  # Where the staff are waiting for the shopper's next words.
    was_missed: bool = False  # Of a notice, which then offers a redelivery.
    wait_id: str | None = if_known()  # Of a restock notice, which has no order,
    address: str | None = if_known()  # and may go to an address that was proved only for it.
    approvals: tuple[Approval, ...] = unless_empty(())  # Those of a draft that the staff have sent.
    cards: tuple[Card, ...] = unless_empty(())  # A mail gives their facts in words.
    attachments: tuple[Attachment, ...] = unless_empty(())
    attached_at: AwareDatetime | None = if_known()


class OutboxItem(Record):
    news: News
    request_id: str  # For a notice or a reply, a reference of its own.
    request_pk: str
    count: int  # Which of the request's actions or of the order's notices it is, from 1. For staff, how many messages.
    due: AwareDatetime | None  # None once it has been given up, and waits for the staff.
    attempts: int = 0
    error: str | None = None  # Why the last attempt failed, as a code.
    # These are left out when they are not needed. `change` compares records as text, and older ones have none of them.
    by: str = Field(default=DEFAULT_BY, exclude_if=lambda by: by == DEFAULT_BY)  # A channel's `outbox_name`.
    message: OutgoingMessage | None = if_known()
    lifts_suppression: bool = unless_empty(False)  # The staff have asked to try an address that bounced.

    @property
    def id(self) -> str:
        name = f"{self.request_id}#{self.news}#{self.count:03d}"
        return name if self.by == DEFAULT_BY else f"{name}#{self.by}"

    @property
    def is_for_the_shopper(self) -> bool:
        return self.news in ("answer", "notice", "reply", "code")


def put_for_shopper(
    request_pk: str, request: Request, approvals: Sequence[Approval] = (), cards: Sequence[Card] = ()
) -> list[Write]:
    """The answer that its last action gives, for the first channel that can carry it."""
    in_order = channel_registry.for_answer(request.shopper.channel)
    if not in_order:
        return []
    channel = in_order[0]
    item = OutboxItem(
        news="answer",
        request_id=request.id,
        request_pk=request_pk,
        count=len(request.actions),
        due=clock.now(),
        by=channel.outbox_name,
    )
    if channel.name == request.shopper.channel:
        return [put(item.model_copy(update={"message": _answer_to(request, approvals, cards)}))]
    # The wait lets a shopper who is still on the page read it, and then they get no mail.
    item = item.model_copy(update={"due": clock.now() + timedelta(minutes=settings().mail_after_minutes)})
    return [transactions.put(DESK, to_item(item, request.shopper, request.requested_at))]


def put_for_staff(request_pk: str, request: Request, news: News) -> None:
    item = OutboxItem(
        news=news, request_id=request.id, request_pk=request_pk, count=len(request.messages), due=clock.now()
    )
    DESK.put(to_item(item, request.shopper, request.requested_at))


def put_notice(
    in_order: Sequence[Channel], pk: str, reference: str, count: int, notice: OutgoingMessage
) -> list[Write]:
    """For the first of these channels. Its sender passes it on to the next, if it cannot reach this shopper."""
    if not in_order:
        return []
    item = OutboxItem(
        news="notice",
        request_id=reference,
        request_pk=pk,
        count=count,
        due=clock.now(),
        by=in_order[0].outbox_name,
        message=notice,
    )
    return [put(item)]


def put(item: OutboxItem) -> Write:
    """For an item that holds its own words."""
    assert item.message
    return transactions.put(DESK, to_item(item, item.message.shopper, item.message.asked_at))


def waiting(request_id: str | None = None) -> list[OutboxItem]:
    between = (f"{request_id}#", f"{request_id}#~") if request_id else None
    return [OutboxItem.model_validate_json(stored["record"]) for stored in DESK.query(KEY, between=between)]


def one(id: str) -> OutboxItem | None:
    stored = DESK.get(KEY, id)
    return OutboxItem.model_validate_json(stored["record"]) if stored else None


def as_it_stands(item: OutboxItem) -> OutboxItem:
    """A channel that is turned off has no sender left to try its items, or to record that they failed."""
    if item.by in {channel.outbox_name for channel in channel_registry.pushing()}:
        return item
    return item.model_copy(update={"error": f"{item.by}_off", "due": None})


def retry(failed: OutboxItem) -> None:
    lifts = failed.lifts_suppression or failed.error in STOPPED
    change(failed, due=clock.now(), attempts=0, error=None, lifts_suppression=lifts)


def change(seen: OutboxItem, **changes: object) -> OutboxItem | None:
    """None if another sender has changed it, or it has gone, since it was read."""
    item = seen.model_copy(update=changes)
    records = {"new": item.model_dump_json(), "seen": seen.model_dump_json()}
    return item if DESK.update(KEY, item.id, "SET #record = :new", "#record = :seen", **records) else None


def copy_to(channel: Channel, seen: OutboxItem) -> None:
    """Add the same news for another channel, unless the shopper has been erased, and this item with them."""
    copy = seen.model_copy(update={"by": channel.outbox_name, "due": clock.now(), "attempts": 0, "error": None})
    transactions.commit_unless_refused([still_there(seen), put(copy)])


def still_there(item: OutboxItem) -> Write:
    return transactions.check(DESK, {"pk": KEY, "sk": item.id}, "attribute_exists(pk)")


def remove(item: OutboxItem) -> None:
    DESK.delete(KEY, item.id)


def remove_sent(item: OutboxItem) -> None:
    """Unless it has bounced already."""
    DESK.delete(KEY, item.id, "#record = :seen", seen=item.model_dump_json())


def answer_in_words(request: Request, count: int) -> str:
    """What the request's action of this number tells the shopper."""
    language, action = request.language, request.actions[count - 1]
    state = request.in_words(action.news)
    return f"{state}\n\n{say('request.staff_wrote', language)}\n{action.text}" if action.text else state


def _answer_to(request: Request, approvals: Sequence[Approval], cards: Sequence[Card]) -> OutgoingMessage:
    action = request.actions[-1]
    return OutgoingMessage(
        shopper=request.shopper,
        asked_at=request.requested_at,
        language=request.language,
        text=answer_in_words(request, len(request.actions)),
        conversation_id=request.conversation_id if request.is_with_staff else None,
        approvals=tuple(approvals),
        cards=tuple(cards),
        attachments=action.attachments,
        attached_at=action.at if action.attachments else None,
    )


def to_item(item: OutboxItem, shopper: Caller, asked_at: AwareDatetime) -> Item:
    return {
        "pk": KEY,
        "sk": item.id,
        "format": FORMAT,
        "record": item.model_dump_json(),
        "at": sortable(asked_at),
        "expires_at": int(time.time()) + settings().conversation_days * 86_400,
        **shopper.index_keys_with(item.message.address if item.message else None),
    }
