"""What the chat routes take and give."""

import re
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from agent.loop import Outcome
from agent.toolbox import Step
from agent.views import View
from functions.identity.arrival import MailOrigin
from functions.locales import Language
from functions.shop.cards import Card

MAX_MESSAGE_CHARACTERS = 2000
MAX_MAIL_CHARACTERS = 6000  # A ticket holds three copies of its first message, and must fit in an event.
BRIEFING = "briefing"  # As the `asked_by` of a step.

WrittenBy = Literal["model", "template", "fallback"]
Rating = Literal["up", "down"]
# From `replaced` on, these are also the states of a request. An approval that made one is in that request's state.
ApprovalState = Literal[
    "pending", "expired", "rejected", "stale", "replaced", "open", "withdrawn", "done", "declined", "resolved"
]


CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")


def is_blank(typed: str) -> bool:
    return not any(character.isprintable() and not character.isspace() for character in typed)


def as_text(typed: str) -> str:
    if CONTROL_CHARACTER.search(typed):
        raise ValueError("must not hold control characters")
    if is_blank(typed):
        raise ValueError("must not be blank")
    return typed.strip()


class Question(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    message: str = Field(min_length=1, max_length=MAX_MESSAGE_CHARACTERS)
    conversation_id: str | None = Field(default=None, description="From an earlier reply. Leave it out to start anew.")
    language: Language | None = Field(
        default=None, description="The page's, for a message that does not show its own. By default, the shop's."
    )

    @field_validator("message")
    @classmethod
    def _is_text(cls, message: str) -> str:
        return as_text(message)


class MailedQuestion(Question):
    """Only the mail's worker can send one."""

    message: str = Field(min_length=1, max_length=MAX_MAIL_CHARACTERS)
    mail: MailOrigin
    address: str | None = None  # Where a visitor is answered.


class Approval(View):
    id: str
    summary: str
    expires_at: datetime
    topic: str | None = Field(default=None, description="A later approval with the same topic retires this one.")
    state: ApprovalState = "pending"
    text: str | None = Field(default=None, description="Its state in words, once it is not pending.")
    request_id: str | None = None
    photos_left: int = Field(default=0, description="How many photos can still be added to its request.")
    takes_photos: bool = Field(
        default=False, exclude_if=lambda takes: not takes, description="Its request invites the shopper to send some."
    )


class HandOver(View):
    request_id: str
    text: str


class OrderForm(View):
    order_id: str | None = Field(description="The number that the visitor gave, to start the form with.")
    by_address: bool = Field(
        default=False,
        exclude_if=lambda by_address: not by_address,
        description="With no number, they can find their orders by a code that is mailed to their address.",
    )


class ReplyStep(View):
    tool: str
    arguments: dict[str, Any]
    status: Literal["success", "error"]
    error: str | None
    ms: int
    model_call: int = Field(description="The model call that asked for it, or 0 for a step of the briefing.")
    result: dict[str, Any] = Field(description="What the model was shown.")
    asked_by: str = Field(default="model", exclude_if=lambda asker: asker == "model", examples=[BRIEFING])

    @classmethod
    def of(cls, step: Step) -> "ReplyStep":
        arguments = step.call.input or {}  # As the model sent them, in case they were never parsed.
        if step.arguments:
            arguments = step.arguments.model_dump(mode="json")
        return cls(
            tool=step.call.name,
            arguments=arguments,
            status="error" if step.error else "success",
            error=step.error.code if step.error else None,
            ms=step.ms,
            model_call=step.model_call or 0,
            result=step.shown(),
            asked_by=step.asked_by,
        )


class ReplyUsage(View):
    model_calls: int = 0
    tool_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0


class Reply(View):
    conversation_id: str
    turn: int
    trace_id: str
    outcome: Outcome
    written_by: WrittenBy
    model: str | None = Field(description="The model that was asked, or null if none was.")
    language: str = Field(description="The one that the shopper was answered in.")
    text: str
    cards: list[Card]
    approval: Approval | None = Field(description="The first of `approvals`.")
    approvals: list[Approval] = Field(default_factory=list, description="Every proposal of this turn.")
    hand_over: HandOver | None = Field(default=None, description="Set when the message is meant for the staff too.")
    links: list[str] = Field(default_factory=list, description="The links in `text` that the shop vouches for.")
    order_form: OrderForm | None = Field(default=None, description="Set when a visitor must first name their order.")
    steps: list[ReplyStep]
    usage: ReplyUsage


class HandOverReply(Reply):
    status: Literal["requested"] = "requested"
    request_id: str


class MailReply(Reply):
    is_to_be_mailed: bool


class Decision(View):
    status: Literal["requested", "rejected", "stale", "withdrawn", "done"]  # `done` needed nothing of the shop.
    text: str
    request_id: str | None = Field(default=None, description="The request's reference, once there is one.")
    state: ApprovalState | None = Field(default=None, description="The approval's state now.")


class PastTurn(Reply):
    question: str = Field(description="Empty in the first turn of a conversation that the shop began.")
    asked_at: datetime
    decision: Decision | None = Field(description="What the shopper decided about `approval`, once they have.")
    rating: Rating | None = None


class AttachedFile(View):
    id: str = Field(description="It opens the file, as the `key` of `GET /v1/attachments`.")
    name: str
    media_type: str


class Entry(View):
    author: Literal["shopper", "agent", "staff", "notice"] = Field(alias="from")
    text: str
    at: datetime
    turn: int = Field(description="The turn that it is part of, or follows.")
    request_id: str | None = None
    order_id: str | None = Field(
        default=None, exclude_if=lambda order_id: order_id is None, description="Set on a delivery notice: its order."
    )
    attachments: list[AttachedFile] = Field(default_factory=list, exclude_if=lambda files: not files)

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)


class Conversation(View):
    conversation_id: str
    turns: list[PastTurn]
    entries: list[Entry] = Field(default_factory=list, description="All that was said, in order.")
    open_ticket: str | None = Field(default=None, description="The ticket that is open for this conversation.")
    with_staff: str | None = Field(default=None, description="While this is set, only the staff answer: its request.")
    only_held: bool = Field(default=False, description="The staff have it only by the mode, and have not replied.")
    closed_ticket: str | None = Field(
        default=None, description="The staff had the last word, and closed this ticket. A reply is a new hand-over."
    )
    by_the_mode: bool = Field(
        default=False,
        exclude_if=lambda by_the_mode: not by_the_mode,
        description="The mode opened the ticket in `with_staff` or `closed_ticket`. The shopper asked for no person.",
    )
    agent_answers: bool = Field(default=True, description="The mode is `live`, so the agent answers a new question.")
    reply_address: str | None = Field(default=None, description="Where a visitor's tickets are answered.")
    can_give_address: bool = Field(default=False, description="This visitor has a ticket, and can set that address.")
    next_after: int | None = Field(description="When there are more turns, pass this as `after` to get them.")
