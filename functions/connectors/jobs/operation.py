"""What the worker needs to know of one kind of change in one platform."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from functions.connectors.jobs.live_order import LiveOrder
from functions.requests.job import Awaited, Reason
from functions.requests.record import Request

ClientT = TypeVar("ClientT")
OrderT = TypeVar("OrderT", bound=LiveOrder)


class SendResult(NamedTuple):
    """What the platform says of a change that was sent. With "running", it has taken the work on and does it later."""

    state: Literal["accepted", "running", "refused", "unknown"]
    receipt: str | None = None  # Its id for the work that is running.
    detail: str | None = None  # Its own words for a refusal.


Send = Callable[[], SendResult]


class Outcome(NamedTuple):
    sentence: str  # For the shopper: a key under `jobs.outcomes` in the message files.
    state: Literal["done", "declined"] = "done"
    awaited: Awaited | None = None  # While there is one, the request stays open, and `state` says nothing.


CANCELLED = Outcome("cancelled")  # Nothing had been paid.
REFUND_PENDING = Outcome("refund_pending", awaited="refund")
REFUNDED = Outcome("refunded")
ADDRESS_CHANGED = Outcome("address_changed")
RETURN_REQUESTED = Outcome("return_requested", awaited="decision")
RETURN_APPROVED = Outcome("return_approved")
RETURN_DECLINED = Outcome("return_declined", "declined")


@dataclass(frozen=True)
class Operation(ABC, Generic[ClientT, OrderT]):
    """Its methods only read. The one write is the `Send` that `plan` returns, and the worker decides when it runs."""

    client: ClientT
    request: Request
    order: OrderT

    @abstractmethod
    def is_made(self) -> bool:
        """Whether the platform shows the change. After a crash or a lost answer, only this prevents a second send."""

    @abstractmethod
    def plan(self) -> Send | Reason:
        """What to send, or why it is for a person."""

    def flaw(self) -> Reason | None:
        """Why the shopper must not hear "done", although it is made."""
        return None

    @abstractmethod
    def outcome(self) -> Outcome:
        """How a change that is made stands now."""
