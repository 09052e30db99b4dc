"""What the check is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from agent.toolbox import Step


@dataclass(frozen=True)
class RequestFact:
    """A change that the shopper was offered or has asked for.

    `kind` is the name of the tool that proposed it. `state` is "proposed" (a button), "rejected" (turned down, expired
    or retired, and never sent), "open", "done", "declined", "replaced", "withdrawn" or "resolved" (outcome unknown).
    """

    reference: str | None
    kind: str
    order_id: str | None
    state: str


@dataclass(frozen=True)
class Facts:
    shopper_said: Sequence[str]  # This question, and then the earlier ones.
    established: Sequence[str]  # The prompt's context, the shop's name, earlier replies and their cards' strings.
    trusted: Sequence[str]  # Earlier text whose links may be repeated.
    steps: Sequence[Step]  # This turn's tool calls, the model's and code's, failed ones too.
    now: datetime  # At the shop.
    requests: Sequence[RequestFact] = ()  # From earlier turns.
    orders_in_view: Sequence[str] = ()  # The orders that the last turn was about.
    shop_said: Sequence[str] = ()  # Its instructions, and what its staff and its code wrote in this conversation.
    proposed: Sequence[str] = ()  # The summaries of earlier turns' proposals.
    has_notices: bool = False  # In this conversation the shopper has approved delivery or restock notices.


@dataclass(frozen=True)
class Fault:
    kind: str  # "language", "link", "identifier", "action", "status" or "value". For the staff, "length" or "voice".
    hint: str  # Tells the model what to correct. It quotes the answer, so it is not for a log.
