"""What the worker needs to know of each kind of change."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal, NamedTuple

from functions.connectors.shopify.admin import Admin, Json
from functions.connectors.shopify.changes.live_order import LiveOrder
from functions.requests.job import Awaited, Reason
from functions.requests.record import Request


class Mutation(NamedTuple):
    """It calls its payload `result`, that one's user errors `errors`, and any job in it `receipt`."""

    text: str
    variables: Json


class Outcome(NamedTuple):
    words: dict[str, str]  # For the shopper, in each language. `{order_id}` stands for the order's number.
    state: Literal["done", "declined"] = "done"
    awaited: Awaited | None = None  # While there is one, the request stays open, and `state` says nothing.


@dataclass(frozen=True)
class Change(ABC):
    admin: Admin
    request: Request
    order: LiveOrder

    @abstractmethod
    def is_made(self) -> bool:
        """Whether Shopify shows it. None of these mutations takes an idempotency key, so only this can tell."""

    @abstractmethod
    def plan(self) -> Mutation | Reason:
        """What to send, or why it is for a person."""

    def flaw(self) -> Reason | None:
        """Why the shopper must not hear "done", although it is made."""
        return None

    @abstractmethod
    def outcome(self) -> Outcome:
        """How a change that is made stands now."""
