"""What the desk's routes take."""

from typing import Annotated, Literal, Self

from aws_lambda_powertools.event_handler.openapi.params import Path
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from functions.conversations.layout import LAST_TURN
from functions.conversations.replies import as_text
from functions.requests.order_warnings import OrderWarning
from functions.requests.record import LogKind
from functions.settings import Mode
from functions.shop.catalog.passages import MAX_CHARACTERS, MAX_HEADING
from functions.staff import spellings
from functions.staff.attention import Reason
from functions.staff.outdated_drafts import Outdated
from functions.staff.saved_case import MESSAGES
from functions.workflows.staff_actions import MAX_REPLY_CHARACTERS
from functions.workflows.staff_log import MAX_NOTE_CHARACTERS

ANSWER_ID = r"^[0-9a-f]{8}$"
MAX_DRAFT_CHARACTERS = 4000  # The agent can write more than a person may type.
MAX_SCRUBBED_CHARACTERS = 4000  # A stand-in can be longer than what it replaces.

TurnNumber = Annotated[int, Path(ge=1, le=LAST_TURN)]
Text = Annotated[str, AfterValidator(as_text)]
Key = Annotated[str, Field(min_length=1, max_length=200)]


class Body(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)


class NewAction(Body):
    kind: Literal["taken", "replied", "handed_back", "answered", "done", "declined", "reopened"]
    key: Key | None = Field(default=None, description="An idempotency key. An action with the same one is done once.")
    version: int = Field(ge=0, description="The request's, as it was shown. If it has moved on, nothing is done.")
    text: Text | None = Field(default=None, max_length=MAX_REPLY_CHARACTERS, description="For the shopper.")
    attachments: list[Key] = Field(default_factory=list, description="The ids of files that were uploaded for it.")
    original: Text | None = Field(
        default=None, max_length=MAX_REPLY_CHARACTERS, description="What was typed, if `text` is its translation."
    )
    despite: OrderWarning | None = Field(default=None, description="To mark it done though it has this `warning`.")
    with_steps: bool = Field(default=True, description="False accepts a return without sending its `return_steps`.")

    @model_validator(mode="after")
    def _has_the_words_that_it_needs(self) -> Self:
        if self.attachments and self.kind not in ("replied", "answered", "done", "declined"):
            raise ValueError(f"{self.kind} takes no attachment")
        if not self.text and (self.kind == "declined" or (self.kind == "replied" and not self.attachments)):
            raise ValueError("a reply needs its text or a file, and a refusal its reason")
        if self.kind in ("taken", "handed_back", "reopened") and self.text:
            raise ValueError(f"{self.kind} takes no text")
        return self


class NewLogEntry(Body):
    kind: LogKind
    version: int = Field(ge=0, description="The request's, as it was shown. Only a note is taken if it has moved on.")
    key: Key | None = Field(default=None, description="An idempotency key. An entry with the same one is added once.")
    note: Text | None = Field(default=None, max_length=MAX_NOTE_CHARACTERS, description="With `noted`.")
    assignee: str | None = Field(default=None, max_length=254, description="With `assigned`. Null for nobody.")

    @model_validator(mode="after")
    def _has_only_what_its_kind_takes(self) -> Self:
        if (self.kind == "noted") != bool(self.note) or (self.assignee and self.kind != "assigned"):
            raise ValueError("a note goes with `noted`, and an assignee with `assigned`")
        return self


class CarryOut(Body):
    version: int = Field(ge=0, description="The request's, as it was shown. If it has moved on, nothing is done.")


class SendDraft(Body):
    version: int = Field(ge=0, description="The request's, as it was shown. If it has moved on, nothing is done.")
    text: Text | None = Field(default=None, max_length=MAX_DRAFT_CHARACTERS, description="In place of the draft's.")
    with_proposals: bool = True
    despite: Outdated | None = Field(default=None, description="The draft's `outdated`, to send it all the same.")


class FirstWords(Body):
    text: Text = Field(max_length=MAX_REPLY_CHARACTERS)
    last_seen: int = Field(ge=1, description="The last turn that was shown. If there is a later one, nothing is sent.")


class WrongMark(Body):
    is_wrong: bool


def _can_fail(words: str) -> str:
    if not spellings.folded(words).strip():
        raise ValueError("must hold a word or a number")
    return words


Check = Annotated[Text, Field(max_length=200), AfterValidator(_can_fail)]


class NewCase(Body):
    messages: list[Annotated[Text, Field(max_length=MAX_SCRUBBED_CHARACTERS)]] | None = Field(
        default=None, min_length=1, max_length=MESSAGES, description="In place of the shopper's own."
    )
    says: list[Check] = Field(default_factory=list, max_length=10, description="What a right answer must say.")
    omits: list[Check] = Field(default_factory=list, max_length=10, description="What it must not say.")
    approval: bool | None = Field(default=None, description="Whether it must propose a change. By default, it may.")


class NewMode(Body):
    mode: Mode
    channel: str | None = Field(default=None, max_length=40, description="By default, all of them.")


class ParcelMark(Body):
    id: Key
    reason: Reason
    seen: bool


class QuestionIds(Body):
    ids: list[Key] = Field(max_length=100)


class NewAnswer(Body):
    question: Text = Field(max_length=MAX_HEADING)
    answer: Text = Field(max_length=MAX_CHARACTERS)
    settles: list[Key] = Field(default_factory=list, max_length=100, description="Unanswered questions' ids.")
    id: str | None = Field(default=None, pattern=ANSWER_ID, description="Of the answer that this changes.")
    seen: str | None = Field(default=None, description="That answer, as it was shown.")


class MailChoice(Body):
    id: Key
    choice: Literal["retry", "dismiss"]
