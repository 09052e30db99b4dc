"""The types that a tool's arguments and results are made of. The guards read these types, never a tool's code."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, TypeVar, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    SerializationInfo,
    SerializerFunctionWrapHandler,
    WrapSerializer,
)
from pydantic_core import to_json

T = TypeVar("T")

FOR_LOG = "log"
MASK = "[private]"
_PLAIN = (str, int, type(None))


class View(BaseModel):
    """What a tool returns. Its fields are all that the model can see."""

    # Built on first use, so that a cold start pays only for the types that it needs.
    model_config = ConfigDict(frozen=True, defer_build=True, hide_input_in_errors=True, allow_inf_nan=False)


class Ref(View):
    """Values that belong together. A tool that `needs` them runs only on a set that an earlier result held."""

    @property
    def key(self) -> str:
        return self.key_of(self.__dict__)

    @classmethod
    def key_of(cls, values: Mapping[str, object]) -> str:
        fields = {name: values[name] for name in sorted(cls.model_fields)}
        return f"{cls.__name__}:{to_json(fields).decode()}"


class Statement(View):
    """A result that code can put into words, with no model."""

    def say(self, language: str) -> str:
        raise NotImplementedError


class Proposal(Statement):
    """A change that the user may approve. Returning one changes nothing, and the turn goes on."""


def proposals_in(annotation: object) -> list[type[Proposal]]:
    """The kinds of Proposal that a tool with this return type can make."""
    kinds = []
    parts = get_args(annotation)  # The members of a union, or the items of a container.
    for part in parts:
        kinds += proposals_in(part)
    if not parts and isinstance(annotation, type) and issubclass(annotation, Proposal):
        kinds.append(annotation)
    return kinds


class PrivateText(str):
    __slots__ = ()


class PrivateFact(PrivateText):
    """Private, but read from a record and not passed in by the model, so an answer may repeat the numbers in it."""

    __slots__ = ()


class TrustedText(str):
    __slots__ = ()


def _mask_for_log(value: Any, serialize: SerializerFunctionWrapHandler, info: SerializationInfo) -> Any:
    return MASK if info.context == FOR_LOG else serialize(value)


Private = Annotated[str, AfterValidator(PrivateText), WrapSerializer(_mask_for_log)]
"""A user's own words, address or the like: the model may see it, a log may not."""

Trusted = Annotated[str, AfterValidator(TrustedText)]
"""A link or a text from the operator. An answer may hold only the URLs found in these."""


def found(kind: type[T], value: object) -> Iterator[T]:
    """Yield every instance of `kind` in a value, at any depth."""
    waiting = [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, kind):
            yield value
        if isinstance(value, _PLAIN):  # Most values are, and asking whether one is a BaseModel is slow.
            continue
        if isinstance(value, list | tuple):
            waiting.extend(reversed(value))
        elif isinstance(value, dict):
            waiting.extend(reversed(value.values()))
        elif isinstance(value, BaseModel):
            waiting.extend(reversed(value.__dict__.values()))
