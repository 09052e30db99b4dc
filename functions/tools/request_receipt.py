from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from agent.tool import ToolError, tool
from agent.views import Private, View
from functions import clock
from functions.identifiers import OrderId
from functions.identity.caller import Caller
from functions.locales import say
from functions.requests import order_requests
from functions.shop import orders, progress
from functions.shop.changes import Change, OneLine, order_to_change
from functions.shop.records import Order
from functions.shop.request_kinds import RequestKind
from functions.shop.roles import Role
from functions.shop.view_fields import OwnLink, if_known

# Why the staff must look twice before they issue it.
Caution = Literal["paid_to_another", "partly_refunded"]

_ASK = "ask to whom it is to be made out (宛名), and for any 但し書き. If they want no name, give 空欄 or `blank`."


class Issued(View):
    reference: str
    on: Annotated[date, Role.REPLY]


class Receipt(Change):
    addressee: Private
    issued_for: Private | None = if_known()  # 但し書き
    note: Private | None = if_known()
    caution: Caution | None = if_known()
    issued_before: Issued | None = if_known()

    # The earlier ones are kept, since two receipts for one payment can be claimed twice.
    kind = RequestKind(deadline="none", answered_with_a_file=True, outcomes=["favour_done"], kept_when_done=True)
    needs_proof = True  # A stranger could claim the expense, and the file may show the buyer's name and address.
    ask_again = True  # Shipping makes no difference to it, so it has no `seen`. A refund does.

    @property
    def subject(self) -> str:
        return "receipt"

    def say(self, language: str) -> str:
        lines = [say("proposal.receipt.ask", language, order=self.order_id, addressee=self.addressee)]
        if self.issued_for:
            lines.append(say("proposal.receipt.issued_for", language, value=self.issued_for))
        if self.note:
            lines.append(say("proposal.receipt.note", language, value=self.note))
        if self.caution:
            lines.append(say(f"proposal.receipt.{self.caution}", language))
        if earlier := self.issued_before:
            lines.append(say("proposal.receipt.again", language, day=earlier.on, id=earlier.reference))
        return "\n".join(lines)


class OwnReceipt(View):
    """A result and not an error, since an answer may repeat only the links of a result."""

    advice: str
    page: OwnLink


@tool(
    access=[orders.READ, order_requests.READ],
    keywords="領収書 領収証 レシート 宛名 但し書き インボイス 適格請求書 経費 receipt invoice expenses",
)
def request_receipt(
    caller: Caller,
    order_id: OrderId,
    addressee: Annotated[OneLine, Field(max_length=100)] | None = None,
    issued_for: Annotated[OneLine, Field(max_length=100)] | None = None,
    note: Annotated[OneLine, Field(max_length=300, description="Any other wish for it.")] | None = None,
) -> Receipt | OwnReceipt:
    """Propose asking the staff for a receipt or tax invoice, with the `addressee` (宛名) and any `issued_for`
    (但し書き) that the shopper gave. Call it even with neither: the order may have a receipt page.
    """
    order = order_to_change(caller, order_id)
    _check_is_paid_for(order)
    if addressee:
        return Receipt(
            order_id=order_id,
            addressee=addressee,
            issued_for=issued_for or None,
            note=note or None,
            caution=_caution(order),
            issued_before=_last_issued(order),
        )
    page = order.receipt_url or order.status_url
    if page and caller.is_verified:  # Such a page shows the buyer's address to whoever has its link.
        what = "its receipt" if order.receipt_url else "the order's own page, which shows what was paid"
        return OwnReceipt(advice=f"Give the shopper `page`: it is {what}. For one from the staff, {_ASK}", page=page)
    raise ToolError("which_addressee", f"The staff can issue one: {_ASK}")


def _check_is_paid_for(order: Order) -> None:
    if not progress.is_kept(order.status, order.payment.status):
        raise ToolError("no_receipt", "The order is cancelled, refunded or returned. Offer the staff's help.")
    if order.payment.status in progress.NOT_PAID and not progress.is_paid_after_shipping(order.payment.method or ""):
        raise ToolError("not_paid_yet", "Its payment is not recorded. They can ask once it is, or ask the staff.")


def _caution(order: Order) -> Caution | None:
    if order.refunds or order.pending_refund or order.payment.status == "partly_refunded":
        return "partly_refunded"
    return "paid_to_another" if progress.is_paid_after_shipping(order.payment.method or "") else None


def _last_issued(order: Order) -> Issued | None:
    """A file may have gone with a reply, whatever became of its request afterwards."""
    issued = [
        (action.at, request.id)
        for request in order_requests.of_kind(order, "request_receipt")
        for action in request.actions
        if action.attachments or (action.kind == "done" and request.state == "done")
    ]
    if not issued:
        return None
    at, reference = max(issued)
    return Issued(reference=reference, on=clock.local(at).date())
