from typing import Annotated

from pydantic import Field

from agent.tool import ToolError, tool
from agent.views import Private
from functions.identifiers import OrderId
from functions.identity.caller import Caller
from functions.locales import say
from functions.shop import orders
from functions.shop.changes import Change, OneLine, ReplyAddress
from functions.shop.request_kinds import RequestKind
from functions.shop.view_fields import if_known

Issue = Annotated[
    OneLine,
    Field(min_length=1, max_length=500, description="What the shopper needs, briefly, in their language. No links."),
]


class Ticket(Change):
    issue: Private
    email: Private | None = if_known()  # A visitor's. Nobody has checked that it is theirs.

    kind = RequestKind(deadline="none", attachments="in_messaging_apps", is_ticket=True)
    open_to_guests = True
    open_to_visitors = True
    with_conversation = True

    @property
    def subject(self) -> str:
        return "ticket"

    def say(self, language: str) -> str:
        ask = "proposal.ticket.ask_about_order" if self.order_id else "proposal.ticket.ask"
        lines = [say(ask, language, order=self.order_id), say("proposal.ticket.issue", language, issue=self.issue)]
        if self.email:
            lines.append(say("proposal.ticket.reply_to", language, email=self.email))
        return "\n".join(lines)


@tool(
    access=[orders.READ],
    keywords="担当者 オペレーター 人と話したい 問い合わせ 苦情 返品 返金 交換 破損 壊れて human agent complaint broken",
)
def create_ticket(
    caller: Caller,
    issue: Issue,
    order_id: OrderId | None = None,
    email: Annotated[ReplyAddress, Field(description="Only for a visitor, as they typed it.")] | None = None,
) -> Ticket:
    """Propose handing this conversation over to a person at the shop, only when the shopper asks for one or needs what
    no other tool can do, as with a missing parcel. Give `order_id` if it is about an order.
    """
    if caller.must_leave_an_address and not email:
        raise ToolError("contact_required", "Ask for an e-mail address at which the staff can answer them.")
    if caller.visitor_id:
        return Ticket(issue=issue, email=email)
    order_id = order_id or caller.guest_order  # The shop can reach a guest only through their order.
    if order_id:
        orders.owned_by(caller, order_id)
    return Ticket(order_id=order_id, issue=issue)
