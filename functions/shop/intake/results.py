"""What the shop is told of one message. No reason or note holds anything about a person."""

from dataclasses import dataclass, replace
from typing import Literal, Self

Outcome = Literal["added", "changed", "unchanged", "rejected", "unmatched"]

ERASED = "this order was erased at its customer's request"
DELETED = "this order was deleted in the shop's system"
GONE = (ERASED, DELETED)  # The reasons for a rejection that nobody need look into.

NO_OWNER = "no shopper can read this order, since it has no e-mail address and no customer id that counts"
SAME_TIME = "it differs from a message with the same time and a later status, which was kept"
NEW_OWNER = "it names another owner, so the former owner's e-mail address or customer id was removed"
ANOTHER_PARCEL = (
    "the latest scan is shown to nobody, since it seems to be of another parcel with the same number. "
    "If it is this order's, send it with the order's number"
)
# The notes that a shop's ordinary day brings, as a sale at the till does.
ROUTINE = (NO_OWNER, SAME_TIME, NEW_OWNER, ANOTHER_PARCEL)

DISPUTED = (
    "it names another owner than an import did for the same time, and nothing says which is newer, so the order is "
    "shown to nobody. Send it again with a later time, or import it"
)
WITHHELD = (
    "a parcel is shown to nobody, since its date does not fit this order or another order has the same number. "
    "If it is this order's, name the order's system, or send the parcel inside the order"
)


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    reason: str | None = None
    outdated: bool = False  # The order differs from what is stored, which is newer.
    notes: tuple[str, ...] = ()  # What the shop should know although the rest was stored, such as a skipped field.

    def noting(self, *notes: str) -> Self:
        return replace(self, notes=tuple(dict.fromkeys([*self.notes, *notes])))


WAITING = Result("unmatched", "its order has not arrived yet")
