"""Mail that has yet to go. An item leaves only when its mail is sent or no longer needed, so a failure loses nothing.

pk   `mail`, in the desk table
sk   `<reference>#<to whom>#<which news>`, so the same news is one item however often it is put

An item only points to its request. The words and the address are read when it is sent.
"""

import time
from datetime import timedelta
from typing import Literal

from pydantic import AwareDatetime

from functions.platform import transactions
from functions.platform.tables import DESK, FORMAT, Item
from functions.platform.transactions import Write
from functions.requests.record import Request
from functions.settings import settings
from functions.shop import clock
from functions.shop.records import Record, sortable

KEY = "mail"

# An answer is for the shopper, and the rest are for staff. `left` is a request that could not be carried out.
News = Literal["request", "message", "withdrawal", "left", "answer"]


class Mail(Record):
    news: News
    request_id: str
    request_pk: str
    count: int  # For an answer, which of the request's actions it is, from 1. Otherwise, how many messages it had.
    due: AwareDatetime | None  # None once it has been given up, and waits for the staff.
    attempts: int = 0
    error: str | None = None  # Why the last attempt failed, as a code.

    @property
    def id(self) -> str:
        return f"{self.request_id}#{self.news}#{self.count:03d}"


def put_for_shopper(request_pk: str, request: Request) -> list[Write]:
    """For its last action. The wait lets a shopper who is still here read it, and then they get no mail."""
    if not settings().mail_from:
        return []
    due = clock.now() + timedelta(minutes=settings().mail_after_minutes)
    mail = Mail(news="answer", request_id=request.id, request_pk=request_pk, count=len(request.actions), due=due)
    return [transactions.put(DESK, _item(mail, request))]


def put_for_staff(request_pk: str, request: Request, news: News) -> None:
    mail = Mail(news=news, request_id=request.id, request_pk=request_pk, count=len(request.messages), due=clock.now())
    DESK.put(_item(mail, request))


def waiting(request_id: str | None = None) -> list[Mail]:
    between = (f"{request_id}#", f"{request_id}#~") if request_id else None
    return [Mail.model_validate_json(item["record"]) for item in DESK.query(KEY, between=between)]


def change(seen: Mail, **changes: object) -> Mail | None:
    """None if another sender has changed it, or it has gone, since it was read."""
    mail = seen.model_copy(update=changes)
    records = {"new": mail.model_dump_json(), "seen": seen.model_dump_json()}
    return mail if DESK.update(KEY, mail.id, "SET #record = :new", "#record = :seen", **records) else None


def remove(mail: Mail) -> None:
    DESK.delete(KEY, mail.id)


def _item(mail: Mail, request: Request) -> Item:
    return {
        "pk": KEY,
        "sk": mail.id,
        "format": FORMAT,
        "record": mail.model_dump_json(),
        "at": sortable(request.requested_at),
        "expires_at": int(time.time()) + settings().conversation_days * 86_400,
        **request.shopper.index_keys,
    }
