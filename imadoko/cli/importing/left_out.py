"""The fields of a record that could not be read, though the rest of it could."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ParamSpec, TypeVar

from pydantic import BaseModel, ValidationError

from imadoko.cli.importing.values import BadValue

P = ParamSpec("P")
T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)


def reason(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    problem = error.errors()[0]
    name = str(problem["loc"][0]) if problem["loc"] else "order_id"
    if problem["input"] is None:
        return f"{name} is empty"
    if name in ("link", "tracking_url", "status_url", "receipt_url"):
        why = "is not an https:// address"
    elif problem["type"] == "string_pattern_mismatch":
        why = "is not a valid one"
    else:
        why = f"is refused: {problem['msg']}"
    return str(BadValue(name, str(problem["input"]), why))


@dataclass
class LeftOut:
    strict: bool = False  # Raise, in place of leaving anything out.
    reasons: list[str] = field(default_factory=list)

    def add(self, why: str) -> None:
        if why not in self.reasons:
            self.reasons.append(why)

    def read(self, parse: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T | None:
        try:
            return parse(*arguments, **named)
        except ValueError as error:
            if self.strict:
                raise
            self.add(reason(error))
            return None

    def build(self, record: type[M], needed: dict[str, Any], optional: dict[str, Any]) -> M:
        """A record with each of the optional fields that it accepts."""
        given = {name: value for name, value in optional.items() if value is not None}
        while True:
            try:
                return record.model_validate(needed | given)
            except ValidationError as error:
                at_fault = error.errors()[0]["loc"]
                if self.strict or not at_fault or at_fault[0] not in given:
                    raise
                self.add(reason(error))
                del given[str(at_fault[0])]
