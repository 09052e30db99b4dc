from agent.tool import ToolError, tool
from functions.identifiers import OrderId
from functions.identity.caller import Caller
from functions.locales import say
from functions.requests import order_requests
from functions.shop import orders, shipments
from functions.shop.changes import Change, OrderState, order_at_the_shop
from functions.shop.request_kinds import OrderButton, RequestKind


class Cancellation(Change):
    kind = RequestKind(
        button=OrderButton(when=["before_shipping"], position=50, folded=True),
        deadline="before_shipping",
        outcomes=["cancelled"],
    )
    ask_again = True  # A carrier may take the parcel while the order stays as it was.

    def say(self, language: str) -> str:
        return say("proposal.cancel_order", language, order=self.order_id)


@tool(
    access=[orders.READ, shipments.READ, order_requests.READ],
    keywords="キャンセル 取り消し 取りやめ やめたい いらない 間違えて注文 cancel stop mistake",
)
def cancel_order(caller: Caller, order_id: OrderId) -> Cancellation:
    """Propose cancelling a whole unshipped order, only when the shopper asks to. If it is too late, search the policies
    for what they can do. Not for part of an order, a return, or asking the rules.
    """
    order = order_at_the_shop(caller, order_id, otherwise="not_cancellable")
    if order_requests.open_of_kind(caller, order, "cancel_order"):
        raise ToolError("already_requested", "This has been requested, and the shop has yet to answer. Say so.")
    return Cancellation(order_id=order_id, seen=OrderState.of(order))
