"""Mail and LINE messages that have yet to go. An item leaves only when it is sent or no longer needed.

pk   `mail`, in the desk table
sk   `<reference>#<which news>#<count>`, and `#line` after that, so the same news is one item however often it is put

A mail about a request only points to it, and its words and address are read when it is sent. Any other item holds its
words in `message`.
"""

import time
from datetime import timedelta
from typing import Literal

from pydantic import AwareDatetime, Field

from functions import clock
from functions.aws import transactions
from functions.aws.ses import STOPPED
from functions.aws.tables import DESK, FORMAT, Item
from functions.aws.transactions import Write
from functions.identity.caller import Caller
from functions.locales import say
from functions.requests.record import Request
from functions.settings import settings
from functions.shop.records import Record, sortable
from functions.shop.view_fields import if_known, unless_empty

KEY = "mail"

# The first four are for staff, and `left` is a request that could not be carried out. The rest are for the shopper:
# the staff's `answer`, a delivery `notice`, and the agent's `reply` when LINE would not take it at once.
# A guest's `code` is here only after it has bounced, and without the code itself.
News = Literal["request", "message", "withdrawal", "left", "answer", "notice", "reply", "code"]
Route = Literal["mail", "line"]


class OutgoingMessage(Record):
    """Words for a shopper."""

    shopper: Caller
    asked_at: AwareDatetime  # An order that has changed hands since then is no longer theirs to hear about.
    language: str
    text: str
    order_id: str | None = None
    conversation_id: str | None = None  # Where the staff are waiting for the shopper's next words.
    was_missed: bool = False  # Of a notice, which then offers a redelivery.


class OutboxItem(Record):
    news: News
    request_id: str  # For a notice or a reply, a reference of its own.
    request_pk: str
    count: int  # Which of the request's actions or of the order's notices it is, from 1. For staff, how many messages.
    due: AwareDatetime | None  # None once it has been given up, and waits for the staff.
    attempts: int = 0
    error: str | None = None  # Why the last attempt failed, as a code.
    # These are left out when they are not needed. `change` compares records as text, and older ones have none of them.
    by: Route = Field(default="mail", exclude_if=lambda by: by == "mail")
    message: OutgoingMessage | None = if_known()
    lifts_suppression: bool = unless_empty(False)  # The staff have asked to try an address that bounced.

    @property
    def id(self) -> str:
        name = f"{self.request_id}#{self.news}#{self.count:03d}"
        return name if self.by == "mail" else f"{name}#{self.by}"

    @property
    def is_for_the_shopper(self) -> bool:
        return self.news in ("answer", "notice", "reply", "code")


def put_for_shopper(request_pk: str, request: Request) -> list[Write]:
    """For its last action. It goes to the channel that they asked in, or else by mail."""
    mail = OutboxItem(
        news="answer", request_id=request.id, request_pk=request_pk, count=len(request.actions), due=clock.now()
    )
    if request.shopper.channel and settings().line:
        return [put(mail.model_copy(update={"by": request.shopper.channel, "message": _answer_to(request)}))]
    if not settings().mail_from:
        return []
    # The wait lets a shopper who is still on the page read it, and then they get no mail.
    mail = mail.model_copy(update={"due": clock.now() + timedelta(minutes=settings().mail_after_minutes)})
    return [transactions.put(DESK, to_item(mail, request.shopper, request.requested_at))]


def put_for_staff(request_pk: str, request: Request, news: News) -> None:
    mail = OutboxItem(
        news=news, request_id=request.id, request_pk=request_pk, count=len(request.messages), due=clock.now()
    )
    DESK.put(to_item(mail, request.shopper, request.requested_at))


def put(mail: OutboxItem) -> Write:
    """For an item that holds its own words."""
    assert mail.message
    return transactions.put(DESK, to_item(mail, mail.message.shopper, mail.message.asked_at))


def waiting(request_id: str | None = None) -> list[OutboxItem]:
    between = (f"{request_id}#", f"{request_id}#~") if request_id else None
    return [OutboxItem.model_validate_json(item["record"]) for item in DESK.query(KEY, between=between)]


def one(id: str) -> OutboxItem | None:
    item = DESK.get(KEY, id)
    return OutboxItem.model_validate_json(item["record"]) if item else None


def retry(failed: OutboxItem) -> None:
    lifts = failed.lifts_suppression or failed.error in STOPPED
    change(failed, due=clock.now(), attempts=0, error=None, lifts_suppression=lifts)


def change(seen: OutboxItem, **changes: object) -> OutboxItem | None:
    """None if another sender has changed it, or it has gone, since it was read."""
    mail = seen.model_copy(update=changes)
    records = {"new": mail.model_dump_json(), "seen": seen.model_dump_json()}
    return mail if DESK.update(KEY, mail.id, "SET #record = :new", "#record = :seen", **records) else None


def mail_instead(seen: OutboxItem) -> None:
    """Add a mail with the same news, unless the shopper has been erased, and this item with them."""
    by_mail = seen.model_copy(update={"by": "mail", "due": clock.now(), "attempts": 0, "error": None})
    still_there = transactions.check(DESK, {"pk": KEY, "sk": seen.id}, "attribute_exists(pk)")
    outcome = transactions.attempt([still_there, put(by_mail)])
    if not (outcome.committed or outcome.refused):
        raise TimeoutError("Another write held the item.")


def remove(mail: OutboxItem) -> None:
    DESK.delete(KEY, mail.id)


def remove_sent(mail: OutboxItem) -> None:
    """Unless it has bounced already."""
    DESK.delete(KEY, mail.id, "#record = :seen", seen=mail.model_dump_json())


def answer_in_words(request: Request, count: int) -> str:
    """What the request's action of this number tells the shopper."""
    language, action = request.language, request.actions[count - 1]
    state = say(f"request.state.{action.kind}" if action.closes else "request.state.answered", language, id=request.id)
    return f"{state}\n\n{say('request.staff_wrote', language)}\n{action.text}" if action.text else state


def _answer_to(request: Request) -> OutgoingMessage:
    return OutgoingMessage(
        shopper=request.shopper,
        asked_at=request.requested_at,
        language=request.language,
        text=answer_in_words(request, len(request.actions)),
        conversation_id=request.conversation_id if request.is_with_staff else None,
    )


def to_item(mail: OutboxItem, shopper: Caller, asked_at: AwareDatetime) -> Item:
    return {
        "pk": KEY,
        "sk": mail.id,
        "format": FORMAT,
        "record": mail.model_dump_json(),
        "at": sortable(asked_at),
        "expires_at": int(time.time()) + settings().conversation_days * 86_400,
        **shopper.index_keys,
    }
