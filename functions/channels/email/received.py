"""The mail that has come, in the desk table. Each item is found for erasure by its shopper and by its address.

pk   `received#<id>`   the mail as text, and what is to be done with it. The id is the same for each delivery of it
     `photos#<id>`     its files, and under SES's id the raw mail: see workflows/bucket.py
     `set-aside`       a line for each mail that has reached neither the agent nor the inbox

Every mail has such a line from the start, and loses it when it has been passed on. So one that could not be passed on
is shown at the desk too.
"""

import time
from collections.abc import Sequence
from datetime import timedelta
from itertools import islice
from typing import Literal

from pydantic import AwareDatetime, Field

from agent.views import View
from functions import clock
from functions.aws import transactions
from functions.aws.tables import DESK, FORMAT, Item
from functions.aws.transactions import Write
from functions.channels.email.unwanted import Reason
from functions.conversations import layout
from functions.conversations.replies import MailedQuestion
from functions.identity.caller import Caller, email_key
from functions.settings import Settings, settings
from functions.shop.records import Record, sortable
from functions.workflows import bucket

KEY = "received#"
SET_ASIDE = "set-aside"
PAGE = 50
STUCK_AFTER = timedelta(minutes=15)
DEAD_LETTER_DAYS = 14


class Headers(View):
    sender: str
    reply_to: str
    to: str
    cc: str
    subject: str


class Received(Record):
    at: AwareDatetime
    headers: Headers
    text: str  # With what it quotes.
    left_out: tuple[str, ...] = ()  # The names of the files that were not kept.
    delivery_id: str | None  # SES's id for the raw mail, if that is kept.
    shopper: Caller
    address: str | None  # Where it is answered, or whom a bounce is about.
    question: MailedQuestion
    goes_to: Literal["agent", "staff"] | Reason
    subject: str | None = None  # As `Thread` has these two.
    references: tuple[str, ...] = ()
    is_done: bool = False
    request_id: str | None = None  # Once it is done, if it went to the staff.

    @property
    def id(self) -> str:
        return self.question.mail.id

    @property
    def is_set_aside(self) -> bool:
        return self.goes_to not in ("agent", "staff")

    @property
    def index_keys(self) -> Item:
        return {"person": self.shopper.key, "mailbox": self.address and email_key(self.address)}


class SetAside(View):
    id: str
    at: AwareDatetime
    sender: str
    subject: str
    reason: Reason | Literal["stuck"] = Field(description="A `stuck` one could not be passed on, and needs a person.")


class SetAsidePage(View):
    mails: list[SetAside] = Field(description="Newest first.")
    next: str | None = Field(description="Send it as `after` for the next page.")


def raw_days(of_the_stage: Settings) -> int:
    """For as long as a dead letter can name it, and no longer than the item by which it is erased."""
    return min(max(of_the_stage.conversation_days, DEAD_LETTER_DAYS), bucket.KEPT_DAYS)


def one(id: str) -> Received | None:
    item = DESK.get(KEY + id, "mail")
    return Received.model_validate_json(item["record"]) if item else None


def delivered_as(delivery_id: str) -> Received | None:
    item = next(DESK.query(bucket.KEY + delivery_id), None)
    return one(item["mail_id"]) if item else None


def place_of_raw(mail: Received) -> str | None:
    """None once the bucket's own rule may have deleted it."""
    is_kept = mail.delivery_id and clock.now() < mail.at + timedelta(days=raw_days(settings()))
    return next((item["sk"] for item in DESK.query(bucket.KEY + str(mail.delivery_id))), None) if is_kept else None


def add(mail: Received, raw_place: str) -> bool:
    """False if another delivery of it has come first."""
    reason = "stuck" if mail.goes_to in ("agent", "staff") else mail.goes_to
    line = SetAside(id=mail.id, at=mail.at, sender=mail.headers.sender, subject=mail.headers.subject, reason=reason)
    # An expired item is read as missing, but stays in the table for days.
    is_new = "attribute_not_exists(pk) OR expires_at <= :now"
    writes = [
        transactions.put(DESK, _item(mail, _address_of(mail), mail), is_new, now=int(time.time()) + 1),
        transactions.put(DESK, _item(mail, _address_of_line(mail), line)),
    ]
    if mail.delivery_id:
        writes.append(
            transactions.put(DESK, bucket.item_of(raw_place, mail.index_keys, mail.at) | {"mail_id": mail.id})
        )
    return transactions.commit_unless_refused(writes)


def finish(mail: Received, request_id: str | None, effects: Sequence[Write]) -> bool:
    """False if it has been finished or erased meanwhile. `effects` are then not written, so an answer goes once."""
    after = mail.model_copy(update={"is_done": True, "request_id": request_id})
    update, is_waiting = (
        "SET #record = :after, finished = :yes",
        "attribute_exists(pk) AND attribute_not_exists(finished)",
    )
    done = transactions.update(DESK, _address_of(mail), update, is_waiting, after=after.model_dump_json(), yes=True)
    return transactions.commit_unless_refused([done, transactions.delete(DESK, _address_of_line(mail)), *effects])


def set_aside(after: str | None) -> SetAsidePage:
    items = DESK.query(SET_ASIDE, between=("0", after or "9"), newest_first=True, page_size=PAGE + 2)
    lines = ((item["sk"], SetAside.model_validate_json(item["record"])) for item in items if item["sk"] != after)
    # Until then the queue is still trying.
    shown = ((key, line) for key, line in lines if line.reason != "stuck" or line.at + STUCK_AFTER < clock.now())
    page = list(islice(shown, PAGE + 1))
    return SetAsidePage(mails=[line for _, line in page[:PAGE]], next=page[PAGE - 1][0] if page[PAGE:] else None)


def count_set_aside(days: int) -> int:
    """Of those that could be a shopper's. A bounce, or a mail of our own, is none."""
    until = clock.now() - STUCK_AFTER
    items = DESK.query(SET_ASIDE, between=(sortable(until - timedelta(days=days)), sortable(until)))
    return sum(SetAside.model_validate_json(item["record"]).reason not in ("bounce", "own") for item in items)


def _address_of(mail: Received) -> Item:
    return {"pk": KEY + mail.id, "sk": "mail"}


def _address_of_line(mail: Received) -> Item:
    return {"pk": SET_ASIDE, "sk": f"{sortable(mail.at)}#{mail.id}"}


def _item(mail: Received, address: Item, record: Received | SetAside) -> Item:
    return address | {
        "format": FORMAT,
        "record": record.model_dump_json(),
        "at": sortable(mail.at),
        "expires_at": layout.expiry(),
        **mail.index_keys,
    }
