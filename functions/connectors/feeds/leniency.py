"""Reading a body so that one odd field never loses the message. Some senders do not retry, and none corrects itself.

A field with a default is skipped when it cannot be read, and so is one entry of an `Entries` list. A required field
still fails the object that holds it. Each skip gives a note, which names our field and quotes nothing of the sender's.
"""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
)

from functions.connectors.feeds.fields import Body
from functions.connectors.feeds.steps import IntakeStep
from functions.shop.intake import Result

Entry = TypeVar("Entry")
Model = TypeVar("Model", bound=Body)

_SKIPPED = object()


class Lenient(Body):
    STRICT: ClassVar[tuple[str, ...]] = ()  # Fields that may be left out, but whose default would be a wrong guess.

    @field_validator("*", mode="wrap")
    @classmethod
    def _or_default(cls, value: Any, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
        try:
            return read(value)
        except ValidationError as error:
            field = cls.model_fields[str(info.field_name)]
            if field.is_required() or info.field_name in cls.STRICT or _is_misspelt(error):
                raise
            if value is not None and info.context is not None:
                info.context.append(skipped(str(info.field_name)))
            return field.get_default(call_default_factory=True)


def skipped(what: str) -> str:
    return f"{what} could not be read, and was skipped"


def was_skipped(field: str, notes: Sequence[str]) -> bool:
    """Whether any of it could not be read. It then looks empty or short, and must not clear what is stored."""
    return skipped(field) in notes or skipped(f"an entry of {field}") in notes


def _is_misspelt(error: ValidationError) -> bool:
    """Only our own format forbids unknown fields. Its sender can correct one, so it is never skipped."""
    return any(fault["type"] == "extra_forbidden" for fault in error.errors())


def _or_skipped(value: Any, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    try:
        return read(value)
    except ValidationError as error:
        if _is_misspelt(error):
            raise
        if info.context is not None:
            info.context.append(skipped(f"an entry of {info.field_name}"))
        return _SKIPPED


def _without_skipped(entries: Sequence[Any]) -> tuple[Any, ...]:
    return tuple(entry for entry in entries if entry is not _SKIPPED)


Entries = Annotated[tuple[Annotated[Entry, WrapValidator(_or_skipped)], ...], AfterValidator(_without_skipped)]


def parse(model: type[Model], body: object) -> tuple[Model, list[str]]:
    """The body, and a note for each part that was skipped. The validators above find the list as their context."""
    notes: list[str] = []
    return model.model_validate(body, context=notes), notes


def with_notes(steps: list[IntakeStep], notes: Sequence[str]) -> list[IntakeStep]:
    """The notes go out with the first result. If nothing was left to store, that is a rejection."""
    if not notes:
        return steps
    if not steps:
        steps = [IntakeStep.reporting(Result("rejected", "nothing in it could be read"))]
    return [steps[0].noting(notes), *steps[1:]]
