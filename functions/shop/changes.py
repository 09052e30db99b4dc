"""What a proposal can tell the approvals Lambda, and the checks that the tools which propose a change share."""

import re
import unicodedata
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, BeforeValidator, Field

from agent.grounding import links
from agent.tool import ToolError
from agent.views import Private, Proposal, View
from functions.aws import ses
from functions.identifiers import typed_email
from functions.identity.caller import Caller
from functions.locales import say
from functions.shop import marketplaces, orders, progress, tracking
from functions.shop.records import Order, OrderStatus
from functions.shop.request_kinds import RequestKind
from functions.shop.roles import Role


class OrderState(View):
    status: OrderStatus
    version: Annotated[int, Role.NO_FACT]

    @classmethod
    def of(cls, order: Order) -> Self:
        return cls(status=order.status, version=order.version)


class Change(Proposal):
    """A proposal's other fields are the request's `details`. A plain Proposal is treated as these defaults say."""

    order_id: str | None = None  # On approval it must still be the shopper's,
    seen: OrderState | None = None  # and still in this state.

    kind: ClassVar[RequestKind]  # It has no default here, or a shop's own field named `kind` would inherit that.

    open_to_guests: ClassVar[bool] = False  # A guest needs no code for it.
    open_to_visitors: ClassVar[bool] = False
    needs_proof: ClassVar[bool] = False  # A stranger could gain by it, so it is never taken unverified.
    with_conversation: ClassVar[bool] = False
    ask_again: ClassVar[bool] = False  # It rests on more than the order, so its tool must still agree on approval.
    one_at_a_time: ClassVar[bool] = False  # Its tool reads the order's other requests, so two approvals may not cross.

    @property
    def subject(self) -> str | None:
        """What there can be only one open request about: a later one replaces it. None lets them stand side by side."""
        return None

    @property
    def takes_photos(self) -> bool:
        """Whether the shopper is asked for photos. A subclass can decide by what is asked for."""
        kind = self.declared_kind()
        return kind is not None and kind.attachments == "anywhere"

    @classmethod
    def declared_kind(cls) -> RequestKind | None:
        kind = getattr(cls, "kind", None)
        return kind if isinstance(kind, RequestKind) else None


class Withdrawal(Change):
    """Approving this closes an open request instead of making one."""

    reference: str
    request_kind: str
    request_order: str | None
    request_summary: Annotated[Private, Role.WISH]

    open_to_guests = True
    open_to_visitors = True

    @property
    def subject(self) -> str:
        return self.reference

    def say(self, language: str) -> str:
        return say("proposal.withdraw_request", language, id=self.reference, summary=self.request_summary)


def order_to_change(caller: Caller, order_id: str) -> Order:
    """Whether this caller may ask for the change depends on its kind, and `functions.tools.rights` decides that."""
    order = orders.owned_by(caller, order_id)
    marketplaces.check_is_the_shops(order)
    return order


def unshipped_order(caller: Caller, order_id: str, otherwise: str) -> Order:
    """An order that the shop can still stop, or else an error with the code `otherwise`."""
    order = order_to_change(caller, order_id)
    _refuse_unless_at_the_shop(progress.status_of(order), otherwise)
    return order


def order_at_the_shop(caller: Caller, order_id: str, otherwise: str) -> Order:
    """`unshipped_order`, if no carrier has scanned a parcel of it either. It needs `shipments.READ` too.

    A shop's system can say "not shipped" for hours after the van has left. A label alone stops nothing.
    """
    order = order_to_change(caller, order_id)
    _refuse_unless_at_the_shop(tracking.status_of(order, tracking.read(caller, [order])), otherwise)
    return order


def _refuse_unless_at_the_shop(status: progress.ShownStatus, code: str) -> None:
    if status in ("cancelled", "refunded"):
        raise ToolError(code, f"The order is already {status}, and nothing will ship. Say so.")
    if status == "unknown":
        raise ToolError(code, "It is not known whether the order has shipped. Offer the staff's help.")
    if status not in progress.AT_THE_SHOP:
        raise ToolError(code, f"It is too late for that: the order is {status}. Offer the staff's help.")


def one_line(text: str) -> str:
    """With no line break, escape code or direction mark, it cannot pass for the words that code puts around it."""
    visible = (each for each in text if each.isspace() or unicodedata.category(each) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(visible).split())


def _one_line(text: object) -> object:
    return one_line(text) if isinstance(text, str) else text


def _without_links(text: str) -> str:
    # A summary is not checked as an answer is, so a link that was planted in a result must be stopped here.
    # An e-mail address is let through: it is how a shopper says where the shop should reply.
    if links(text):
        raise ValueError("must not hold a link or a domain name")
    return text


def _without_placeholders(text: str) -> str:
    # A guardrail that masks personal data shows the model {ADDRESS} in its place, and the model may pass that on.
    if re.search(r"\{[A-Z][A-Za-z0-9_ -]{1,99}\}", text):
        raise ValueError("holds a placeholder in braces. If a filter hid it, ask them to write to the staff")
    return text


def _deliverable(address: str) -> str:
    if not ses.deliverable(address):
        raise ValueError("must be one e-mail address, such as name@example.com")
    return address


ReplyAddress = Annotated[Private, Field(max_length=254), BeforeValidator(typed_email), AfterValidator(_deliverable)]
"""Where a visitor wants their answer."""

OneLine = Annotated[
    Private, BeforeValidator(_one_line), AfterValidator(_without_links), AfterValidator(_without_placeholders)
]
"""Text that the model writes and a person then reads, in a summary, an e-mail or a terminal."""
