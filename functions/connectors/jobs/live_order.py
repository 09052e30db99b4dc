"""An order as its platform has it at this moment. Our own copy can be minutes behind, so no change rests on that."""

from typing import Protocol

from functions.identifiers import usual_email
from functions.requests.job import Reason
from functions.requests.record import Request
from functions.shop.records import Order


class LiveOrder(Protocol):
    """What the worker reads of it. A connector adds whatever its operations need."""

    @property
    def customer_id(self) -> str | None: ...

    @property
    def email(self) -> str | None: ...

    @property
    def is_email_withheld(self) -> bool: ...


def why_not_theirs(request: Request, ours: Order, live: LiveOrder) -> Reason | None:
    """Whatever gave the shopper this order here must hold in the platform too: their id, or else its address."""
    if request.is_from_a_former_owner(ours):
        return "another_owner"
    if ours.customer_id and live.customer_id != ours.customer_id:
        return "another_owner"
    if ours.customer_id and request.shopper.customer_id == ours.customer_id:
        return None
    if live.is_email_withheld:
        return "owner_unknown"
    if ours.email and usual_email(live.email or "") == ours.email:
        return None
    return "another_owner"
