"""What a conversation is made of, as it is stored: entries from the shopper, the agent, staff, or a notice.

Entries are grouped in numbered turns. A turn is one message of the shopper's with its answer, saved together so that
neither is ever there alone. What is said later, by staff or in a notice, follows the turn that was then the last.
"""

from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from agent.loop import Outcome
from agent.views import View
from functions.conversations.replies import Decision, OrderForm, Rating, ReplyStep, ReplyUsage, WrittenBy
from functions.locales import Language
from functions.shop.cards import Card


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


class Note(View):
    """An entry that no question asked for: a person's words, or code's news of a request."""

    author: Literal["staff", "notice"]
    text: str
    at: datetime
    request_id: str | None = None
    order_id: str | None = None  # That request's, which says where it is stored.


class Turn(View):
    conversation_id: str
    number: int
    trace_id: str
    language: Language
    shopper: ShopperEntry
    agent: AgentEntry | None  # None when the shopper wrote straight to the staff.
    hand_over: Note | None = None  # The notice that this message went to the staff.
    refs: list[str] = Field(default_factory=list)  # Those of earlier turns too, so the last turn holds them all.

    # These are stored beside the record, since they come later.
    decisions: dict[int, Decision] = Field(default_factory=dict, exclude=True)  # By the proposal's position, from 1.
    notes: list[Note] = Field(default_factory=list, exclude=True)
    rating: Rating | None = Field(default=None, exclude=True)

    @property
    def answer(self) -> AgentEntry:
        """What the shopper got back. When they wrote to the staff, that is the notice."""
        if self.agent:
            return self.agent
        assert self.hand_over
        return AgentEntry(text=self.hand_over.text, at=self.hand_over.at, outcome="answered", written_by="template")

    def approval_id(self, position: int) -> str:
        first = f"{self.conversation_id}-{self.number}"
        return first if position == 1 else f"{first}-{position}"
