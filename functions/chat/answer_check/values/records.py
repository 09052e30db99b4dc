"""A value that the turn knows, with its role and what it belongs to."""

from dataclasses import dataclass, field
from typing import NamedTuple

from functions.chat.answer_check.values.kinds import Value
from functions.shop.roles import Role


class Owner(NamedTuple):
    order: str | None = None
    parcel: str | None = None  # Its tracking number.
    product: str | None = None  # Its name and options.


@dataclass(frozen=True)
class KnownValue:
    value: Value
    roles: frozenset[Role] = frozenset()
    owner: Owner = field(default_factory=Owner)
    field_name: str = ""  # Empty if it was read from a text.
    written: str = ""  # As the model saw it, for a hint.
    cases: frozenset[str] = frozenset()  # If it is from a rule that holds only for some places, or for faulty goods.
    roles_nearby: frozenset[Role] = frozenset()  # In a text, those that its sentence and its heading name.
    # The words that stand before it and no other value of its passage, such as 代金引換, and those of the others.
    label: frozenset[str] = frozenset()
    other_labels: frozenset[str] = frozenset()
