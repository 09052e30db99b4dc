"""Kinds of request. A tool's `Change` declares its `RequestKind`, and a stored request holds only the tool's name.

A declaration is plain data. Synth writes them all into the Lambdas' package, so a Lambda that shows, mails or closes a
request imports no tool and none of the shop's libraries. Where there is no package, the tools themselves are asked.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from functions import locales
from functions.settings import settings

PACKAGED = Path(__file__).with_suffix(".json")

Phase = Literal["before_shipping", "on_its_way", "missed", "delivered"]
Deadline = Literal["before_shipping", "before_slot", "none", "unknown"]
Outcome = Literal[
    "cancelled",
    "address_changed",
    "redelivery_booked",
    "order_edited",
    "return_arranged",
    "return_received",
    "returned",
    "favour_done",  # Something is issued, such as a receipt or a coupon.
]

_Line = Annotated[str, Field(pattern=r"^[^\r\n]+$", max_length=200)]
Words = _Line | Mapping[locales.Language, _Line]
"""One text for every language, or a text for each language's code."""


class _Declaration(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class OrderButton(_Declaration):
    """A button on an order. Pressing it asks the agent a question, so the tool still makes its own checks."""

    when: Sequence[Phase]
    label: Words | None = None
    question: Words | None = None  # With {order}.
    position: int = 100  # Among an order's buttons, lowest first.
    folded: bool = False  # The widget puts several such buttons behind one that says "Change".
    in_messaging_apps: bool = False


class RequestKind(_Declaration):
    """Ours have their words under `kinds.<tool>` in the message files. A shop's own give them here."""

    label: Words | None = None
    button: OrderButton | None = None
    deadline: Deadline = "unknown"  # By when the staff must act on it.
    # Any open request takes photos. With `anywhere` the shopper is asked for them. With either but `none`, a photo that
    # is sent in a messaging app joins it unasked.
    attachments: Literal["none", "in_messaging_apps", "anywhere"] = "none"

    # What carrying it out can bring about, as the answer check names it. With none, it may be about anything.
    outcomes: Sequence[Outcome] = ()
    # Its `done` accepts it, and the shopper has more to do, such as sending goods back. The desk must tell them what.
    needs_instructions: bool = False
    # It asks for a document, and changes nothing. The desk closes it as done only with a file or with words.
    answered_with_a_file: bool = False
    # It may be about a marketplace's order, which it leaves as it is. So may any ticket.
    for_marketplace_orders: bool = False
    is_ticket: bool = False  # It hands its conversation over to a person, and is its writer's own.
    kept_when_done: bool = False  # Its tool reads the earlier ones, so they outlive their conversations.

    @property
    def cancels_the_order(self) -> bool:
        return "cancelled" in self.outcomes


def declared() -> Mapping[str, RequestKind]:
    """By the name of the tool. It may have been turned off, and still have requests."""
    # The tools lie in a higher layer. Like plug-ins, they are found by name, and never from a Lambda.
    return _packaged() or import_module("functions.tools").request_kinds()


def of(name: str) -> RequestKind:
    """A request can outlive its tool, so any name has a kind."""
    return declared().get(name) or RequestKind()


def state_sentence(name: str, state: str) -> str:
    """The key of what the shopper is told. Nothing has been carried out yet while they have more to do."""
    return f"request.state.{'accepted' if state == 'done' and of(name).needs_instructions else state}"


def as_json() -> bytes:
    """What synth writes to `PACKAGED`."""
    return TypeAdapter(dict[str, RequestKind]).dump_json(dict(declared()))


@cache
def _packaged() -> Mapping[str, RequestKind]:
    return TypeAdapter(dict[str, RequestKind]).validate_json(PACKAGED.read_bytes()) if PACKAGED.exists() else {}


def label(name: str, language: str) -> str:
    return words(name, language)["label"]


def words(name: str, language: str) -> dict[str, str]:
    """The entries of `kinds.<name>`. The declaration's own come first, and plain ones fill what is left."""
    kind, locale = of(name), locales.of(language)
    written = {"label": kind.label}
    if kind.button:
        written |= {"button": kind.button.label, "question": kind.button.question}
    found = dict(locale.messages["kinds"].get(name, {}))
    found |= {key: in_language(text, language) for key, text in written.items() if text}

    if "label" in found:
        found.setdefault("phrase", found["label"])
    found.setdefault("label", name.replace("_", " ").capitalize())
    if kind.button:
        found.setdefault("button", found["label"])
        found.setdefault("question", locale.say("request.button_question", label=found["label"], order="{order}"))
    return found


def in_language(text: Words, language: str) -> str:
    if isinstance(text, str):
        return text
    return text.get(language) or text.get(settings().language) or next(iter(text.values()))
