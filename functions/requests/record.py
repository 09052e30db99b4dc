"""A request: something that a shopper has asked the shop to do, and how far it has got.

While one is with the staff, the agent keeps quiet in its conversation. A ticket is with them from the start, and any
other request from when one of them takes it or replies. states.py has the ways in which it can end.
"""

from datetime import datetime
from typing import Any, Literal

from pydantic import AwareDatetime, Field, computed_field, model_validator

from agent.views import Proposal
from functions import clock, locales
from functions.identity import access
from functions.identity.arrival import MailOrigin
from functions.identity.caller import Caller
from functions.requests import states
from functions.requests.job import Job
from functions.requests.states import ActionKind, Event, State
from functions.settings import settings
from functions.shop import request_kinds
from functions.shop.records import Order, Record
from functions.shop.view_fields import if_known, unless_empty

MAX_PHOTOS = 5

# As a ticket's `reason`: the shopper did not ask for a person.
BY_THE_MODE = ("drafts", "off")
STAFF_WROTE = "staff_wrote"


class Exchange(Record):
    shopper: str
    agent: str
    mail: MailOrigin | None = if_known()


class ShopperMessage(Record):
    text: str
    at: AwareDatetime
    photos: int = unless_empty(0)  # How many came with it.
    confirmed: bool = unless_empty(False)  # A guest wrote it after typing the mailed code.
    urgent: bool = unless_empty(False)
    mail: MailOrigin | None = if_known()


class Attachment(Record):
    """A file that the staff sent with a reply."""

    id: str
    name: str
    media_type: str


class Action(Record):
    """Something that the shop did about a request."""

    kind: ActionKind
    by: str  # Who did it. This is for the staff, and is never shown to the shopper.
    at: AwareDatetime
    text: str | None = None  # Words for the shopper.
    version: int | None = None  # The request's version as they saw it. It tells a repeat from a new action.
    key: str | None = if_known()  # The desk's idempotency key, which does so even if the request has moved on.
    answers: AwareDatetime | None = if_known()  # A draft answers only the message of this time.
    leaves: tuple[AwareDatetime, ...] = unless_empty(())  # A reply leaves the messages whose drafts still wait.
    has_proposals: bool = unless_empty(False)
    attachments: tuple[Attachment, ...] = unless_empty(())
    original: str | None = if_known()  # What the staff wrote, if `text` is a machine's translation of it.

    @property
    def is_by_a_person(self) -> bool:
        """The staff are named by their addresses, and programs and platforms by their names."""
        return "@" in self.by

    @property
    def closes(self) -> bool:
        return states.closes(self.kind)

    @property
    def is_an_answer(self) -> bool:
        """Whether the shopper is told of it."""
        return bool(self.text) if self.kind in ("replied", "answered") else self.closes or self.kind == "reopened"

    @property
    def news(self) -> str:
        """Which of `request.state.*` the shopper is told."""
        return self.kind if self.closes or self.kind == "reopened" else "answered"


# `awaited` leaves the next move to the shopper, and `resumed` takes it back. `acknowledged` follows a withdrawal.
LogKind = Literal["noted", "assigned", "awaited", "resumed", "acknowledged"]


class LogEntry(Record):
    """Something that the staff did among themselves. No shopper, model or event ever gets it."""

    kind: LogKind
    by: str
    at: AwareDatetime
    note: str | None = None
    assignee: str | None = None  # With `assigned`, None means nobody.
    key: str | None = None  # The desk's idempotency key.


class Request(Record):
    """What is stored, and what the shop's event carries. Add fields, with defaults."""

    id: str
    kind: str  # The name of the tool that proposed it.
    order_id: str | None
    details: dict[str, Any]
    summary: str  # What the shopper read and approved.
    translations: dict[str, str] = unless_empty({})  # The summary in each other language of the staff.
    language: str
    shopper: Caller
    requested_at: AwareDatetime
    conversation_id: str
    conversation: tuple[Exchange, ...] = ()
    replaces: str | None = None  # An open request that the shopper has corrected with this one.
    resolved_at: AwareDatetime | None = None  # When it was closed.
    state: State = "open"
    messages: tuple[ShopperMessage, ...] = ()  # What the shopper has written to the staff since.
    slot: str | None = None  # The sort key that it has while it is open.
    proposed_at: AwareDatetime | None = None
    reason: str | None = None  # Why a ticket was opened, as the report counts it.
    reply_by: AwareDatetime | None = None  # When the shopper was told to expect an answer.
    actions: tuple[Action, ...] = ()
    actions_read: int = 0  # How many of those the shopper has been shown.
    takes_photos: bool = False  # The shopper is invited to send some. Any open request can take them.
    address_corrected_at: AwareDatetime | None = if_known()  # When a visitor last corrected their address.
    urgent: bool = unless_empty(False)  # The message that opened it was.
    job: Job | None = if_known()  # Carrying it out in the shop's own system.
    # It is left out of every dump, so it cannot leave with the request. The store keeps it beside the record.
    staff_log: tuple[LogEntry, ...] = Field(default=(), exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _closed_with_no_state(cls, values: Any) -> Any:
        """Format 1 has only `resolved_at`."""
        if isinstance(values, dict) and values.get("resolved_at") and values.get("state", "open") == "open":
            return values | {"state": "resolved"}
        return values

    @computed_field  # type: ignore[prop-decorator]
    @property
    def unverified(self) -> bool:
        """It is from a visitor, or from a guest who typed no code."""
        return not self.shopper.is_verified

    @property
    def needs_checking(self) -> bool:
        """It is unverified, or holds a mail that anyone could have sent in the shopper's name."""
        mails = [each.mail for each in self.conversation[-1:]] + [each.mail for each in self.messages]
        return self.unverified or any(mail and not mail.is_proved for mail in mails)

    @property
    def summary_for_staff(self) -> str:
        return self.translations.get(settings().staff_language, self.summary)

    @property
    def is_ticket(self) -> bool:
        return request_kinds.of(self.kind).is_ticket

    @property
    def is_urgent(self) -> bool:
        return self.urgent or any(message.urgent for message in self.messages)

    @property
    def is_by_the_mode(self) -> bool:
        """It holds questions that the agent would have answered, had their channel been live."""
        return self.reason in BY_THE_MODE

    @property
    def is_opened_by_code(self) -> bool:
        """Its summary is then a message of the shopper's, and nothing that they approved."""
        return self.is_by_the_mode or self.reason in ("urgent", "mail")

    def message_at(self, moment: datetime | None) -> str:
        """The words that came at that time, or else those that it began with."""
        return next((message.text for message in self.messages if message.at == moment), self.summary)

    @property
    def visitors_address(self) -> str | None:
        return self.details.get("email") if self.shopper.visitor_id else None

    @property
    def photos(self) -> int:
        return sum(message.photos for message in self.messages)

    @property
    def photos_left(self) -> int:
        return MAX_PHOTOS - self.photos if self.state == "open" else 0

    @property
    def current_job(self) -> Job | None:
        """None if the request was closed before its job was done, as by a withdrawal."""
        if self.job and (self.state == "open" or self.job.state == "done"):
            return self.job
        return None

    @property
    def version(self) -> int:
        """Grows with whatever either side adds."""
        return len(self.messages) + len(self.actions) + len(self.staff_log)

    @property
    def replies(self) -> list[Action]:
        return [action for action in self.actions if action.text]

    @property
    def is_unread(self) -> bool:
        return any(action.is_an_answer for action in self.actions[self.actions_read :])

    @property
    def is_with_staff(self) -> bool:
        if self.state != "open":
            return False
        if not self.actions:
            return self.is_ticket
        return self.actions[-1].kind != "handed_back"

    @property
    def waiting_since(self) -> datetime | None:
        """When the shopper said the first thing that the shop has not answered."""
        asked_at = [self.requested_at] + [message.at for message in self.messages]
        for action in self.actions:
            if action.kind == "reopened":
                asked_at = [action.at, *(at for at in asked_at if at > action.at)]
            elif action.answers:
                asked_at = [at for at in asked_at if at != action.answers]
            elif action.is_an_answer:
                asked_at = [at for at in asked_at if at > action.at or at in action.leaves]
        return min(asked_at, default=None)

    @property
    def opened_at(self) -> datetime:
        """When it was made, or last reopened."""
        return max([self.requested_at, *(action.at for action in self.actions if action.kind == "reopened")])

    def in_words(self, state: str) -> str:
        """What the shopper is told of it in that state, or when it has been `answered`."""
        if self.reason == STAFF_WROTE and state == "answered":
            return self.summary
        return locales.say(request_kinds.state_sentence(self.kind, state), self.language, id=self.id)

    def after(self, event: Event) -> "Request":
        """The request as the event leaves it. Ask `states.allows` first, unless it is known to be open."""
        state = states.TRANSITIONS[self.state][event]
        if state == self.state:
            return self
        if state != "open":
            return self.model_copy(update={"state": state, "resolved_at": clock.now()})
        # Closing stopped any job that had not finished, and reopening must not start it again.
        job = None if self.job and self.job.is_unfinished else self.job
        return self.model_copy(update={"state": state, "resolved_at": None, "reply_by": None, "job": job})

    def with_action(self, action: Action) -> "Request":
        return self.after(action.kind).model_copy(update={"actions": (*self.actions, action)})

    @property
    def needs_the_code(self) -> bool:
        """Once a guest has added to it with the code, the staff's replies may be about that, so it needs the code."""
        return self.shopper.confirmed or any(message.confirmed for message in self.messages)

    def opens_to(self, caller: Caller) -> bool:
        writer = self.shopper.model_copy(update={"confirmed": self.needs_the_code})
        return access.may_open(caller, writer, self.requested_at)

    def is_from_a_former_owner(self, order: Order) -> bool:
        """Whether the order has passed to someone else since this was asked."""
        return not access.is_still_theirs(self.shopper, order, self.requested_at)


def for_staff(proposal: object, language: str) -> dict[str, str]:
    """The `translations` of a request that a shopper approved in `language`."""
    if not isinstance(proposal, Proposal):
        return {}
    return {code: proposal.say(code) for code in locales.staff_codes() if code != language}
