"""Mail, and messages in an app, that have not reached their reader.

One that the staff give up moves out of the outbox, so that the next person can see that it never arrived:

pk   `given-up#<reference>` in the desk table, or `given-up#order#<number>` for a notice or a code
sk   the mail's id

It keeps its person and its expiry, so it goes when the mail would have.
"""

from datetime import datetime

from pydantic import Field

from agent.deadline import in_background
from agent.views import View
from functions import clock
from functions.aws import races, transactions
from functions.aws.tables import DESK
from functions.errors import Refused
from functions.identity.caller import guest_key
from functions.outbox import store as outbox
from functions.outbox.store import OutboxItem
from functions.requests import contact, store
from functions.shop import orders

MOST = 50  # Each takes a few reads, to say whose it is.
PREVIEW_CHARACTERS = 200
ATTEMPTS = 5
GIVEN_UP = "given-up#"


class UnsentMail(View):
    id: str
    request_id: str
    news: outbox.News
    error: str | None
    next_attempt: datetime | None
    by: str = Field(default=outbox.DEFAULT_BY, description="The channel that did not send it.")
    text: str | None = Field(default=None, description="Of a notice or the agent's reply, which have no request.")
    order_id: str | None = Field(default=None, description="The order that it is about.")
    shopper: str | None = Field(default=None, description="Their address or customer id. Only the inbox gives it.")
    given_up_by: str | None = Field(default=None, description="Who chose not to send it.")
    given_up_at: datetime | None = None

    @classmethod
    def of(cls, mail: OutboxItem) -> "UnsentMail":
        text = None
        if mail.message and mail.news != "answer":
            text = mail.message.text[:PREVIEW_CHARACTERS]
        return cls(
            **mail.model_dump(include={"request_id", "news", "error", "by"}),
            id=mail.id,
            next_attempt=mail.due,
            text=text,
            order_id=mail.message.order_id if mail.message else None,
        )


def failed() -> tuple[list[UnsentMail], int]:
    """As many as are listed, and how many more there are."""
    failures = [mail for mail in map(outbox.as_it_stands, outbox.waiting()) if mail.error]
    reads = [in_background(_with_its_shopper, mail) for mail in failures[:MOST]]
    return [read.result() for read in reads], len(failures[MOST:])


def of_request(reference: str) -> list[UnsentMail]:
    waiting = [UnsentMail.of(outbox.as_it_stands(mail)) for mail in outbox.waiting(reference)]
    return waiting + given_up(reference)


def given_up(about: str) -> list[UnsentMail]:
    """`about` is a request's reference, or an order's `guest_key`."""
    return [
        UnsentMail.of(OutboxItem.model_validate_json(item["record"])).model_copy(
            update={"given_up_by": item["given_up_by"], "given_up_at": datetime.fromisoformat(item["given_up_at"])}
        )
        for item in DESK.query(GIVEN_UP + about)
    ]


def retry(id: str) -> bool:
    """False if it was not waiting any more."""
    mail = outbox.one(id)
    if mail:
        outbox.retry(mail)
    return mail is not None


def give_up(id: str, by: str) -> bool:
    """False if it was not waiting any more."""
    for _ in races.attempts(ATTEMPTS):
        item = DESK.get(outbox.KEY, id)
        if item is None:
            return False
        mail = outbox.as_it_stands(OutboxItem.model_validate_json(item["record"]))
        order_id = mail.message.order_id if mail.message else None
        trace = item | {
            "pk": GIVEN_UP + (guest_key(order_id) if order_id else mail.request_id),
            "record": mail.model_copy(update={"due": None}).model_dump_json(),
            "given_up_by": by,
            "given_up_at": clock.now().isoformat(),
        }
        leaving = transactions.delete(DESK, item, "#record = :seen", seen=item["record"])
        if transactions.commit([leaving, transactions.put(DESK, trace)]):
            return True
    raise Refused.unavailable()


def _with_its_shopper(mail: OutboxItem) -> UnsentMail:
    shown = UnsentMail.of(mail)
    if mail.message and mail.news != "answer":  # It has no request.
        shopper = mail.message.shopper
        order = orders.stored(mail.message.order_id or shopper.guest_order)
        name = mail.message.address or shopper.email or (order and order.email) or shopper.customer_id
        return shown.model_copy(update={"shopper": name})
    stored = store.at(mail.request_pk, mail.request_id)
    if stored is None:
        return shown
    request = stored.request
    name = contact.address(request) or request.shopper.customer_id
    return shown.model_copy(update={"shopper": name, "order_id": request.order_id})
