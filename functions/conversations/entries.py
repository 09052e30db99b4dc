"""What a conversation is made of, as it is stored: entries from the shopper, the agent, staff, or a notice.

Entries are grouped in numbered turns. A turn is one message of the shopper's with its answer, saved together so that
neither is ever there alone. What is said later, by staff or in a notice, follows the turn that was then the last.
A draft that the staff send follows the message that it answers.
"""

from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from agent.loop import Outcome
from agent.views import View
from functions.conversations.replies import AttachedFile, Decision, OrderForm, Rating, ReplyStep, ReplyUsage, WrittenBy
from functions.identity.arrival import MailOrigin
from functions.locales import Language
from functions.shop.cards import Card
from functions.shop.view_fields import if_known, unless_empty


class Proposed(View):
    """What a tool proposed, kept here so that an approval carries nothing but its id."""

    tool: str
    arguments: dict[str, Any]
    proposal: dict[str, Any]
    summary: str
    expires_at: datetime


class ShopperEntry(View):
    text: str
    at: datetime
    mail: MailOrigin | None = if_known()


class RefusedAnswer(View):
    """What the model wrote and the answer check stopped. Only the staff read it."""

    text: str
    fault: str
    hint: str


class AgentEntry(View):
    text: str
    at: datetime
    outcome: Outcome
    written_by: WrittenBy
    model: str | None = None
    cards: list[Card] = Field(default_factory=list)
    proposals: list[Proposed] = Field(default_factory=list)
    steps: list[ReplyStep] = Field(default_factory=list)
    usage: ReplyUsage = Field(default_factory=ReplyUsage)
    order_form: OrderForm | None = None
    filtered: bool = False  # A filter or a guardrail stopped the model.
    refused: list[RefusedAnswer] = unless_empty([])


HeldFor = Literal["urgent", "drafts", "off", "mail"]  # The last is a mail that the agent cannot finish by itself.
DraftState = Literal["waiting", "sent", "edited", "discarded"]


class Held(View):
    """What the shopper gets beside the notice when code has left their message to a person."""

    reason: HeldFor
    cards: list[Card] = Field(default_factory=list)
    order_form: OrderForm | None = None
    proposals: list[Proposed] = Field(default_factory=list)  # The draft's, once the staff have sent them.


class Draft(View):
    """The answer that the shopper would have got. No read for a shopper has it."""

    agent: AgentEntry
    facts: list[Card]  # The orders and parcels that were looked up for it, as they were.
    state: DraftState = "waiting"
    by: str | None = None  # Who sent or discarded it.

    @property
    def was_sent(self) -> bool:
        return self.state in ("sent", "edited")


class Note(View):
    """An entry that no question asked for: a person's words, or code's news of a request."""

    author: Literal["staff", "notice"]
    text: str
    at: datetime
    request_id: str | None = None
    # With no request, `order_id` is the order that a delivery notice is about.
    order_id: str | None = None  # That request's, which says where it is stored.
    attachments: list[AttachedFile] = unless_empty([])


class Turn(View):
    conversation_id: str
    number: int
    trace_id: str
    language: Language
    shopper: ShopperEntry
    agent: AgentEntry | None  # None when the message went straight to the staff.
    hand_over: Note | None = None  # The notice that this message went to the staff.
    refs: list[str] = Field(default_factory=list)  # Those of earlier turns too, so the last turn holds them all.
    channel: str | None = if_known()  # As `Caller.channel`.
    is_urgent: bool = unless_empty(False)
    held: Held | None = if_known()

    # These are stored beside the record, since they come later.
    decisions: dict[int, Decision] = Field(default_factory=dict, exclude=True)  # By the proposal's position, from 1.
    notes: list[Note] = Field(default_factory=list, exclude=True)
    rating: Rating | None = Field(default=None, exclude=True)
    draft: Draft | None = Field(default=None, exclude=True)
    marked_wrong_by: str | None = Field(default=None, exclude=True)
    holder: str | None = Field(default=None, exclude=True)  # Which holder of a guest's or a visitor's proof wrote it.

    @property
    def is_the_shops(self) -> bool:
        """The staff began the conversation. This turn has no message, and is there for their words to follow."""
        return not self.shopper.text

    @property
    def answer(self) -> AgentEntry:
        """What the shopper got back. When they wrote to the staff, that is the notice."""
        if self.agent:
            return self.agent
        assert self.hand_over
        notice = AgentEntry(text=self.hand_over.text, at=self.hand_over.at, outcome="answered", written_by="template")
        if self.held is None:
            return notice
        beside_it = {"cards": self.held.cards, "order_form": self.held.order_form, "proposals": self.held.proposals}
        return notice.model_copy(update=beside_it)

    @property
    def written(self) -> AgentEntry | None:
        """What the agent wrote, whether or not the shopper got it."""
        return self.draft.agent if self.draft else self.agent

    def approval_id(self, position: int) -> str:
        first = f"{self.conversation_id}-{self.number}"
        return first if position == 1 else f"{first}-{position}"
