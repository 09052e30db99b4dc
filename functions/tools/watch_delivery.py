from agent.tool import ToolError, tool
from functions.identifiers import OrderId
from functions.identity.caller import Caller
from functions.notices import news
from functions.notices.proposal import Watching
from functions.shop import orders, shipments


@tool(
    access=[orders.READ, shipments.READ],
    keywords="届いたら 発送されたら 教えて 知らせて 通知 notify alert updates tell me when",
)
def watch_delivery(caller: Caller, order_id: OrderId, stop: bool = False) -> Watching:
    """Propose telling the shopper when an order ships, is late or arrives; with `stop`, ending that."""
    order = orders.owned_by(caller, order_id)
    if not stop:
        outlook = news.of(caller, order, known=())
        if outlook.is_over:
            raise ToolError("nothing_to_watch", "The order has arrived or was called off. Look it up, and say so.")
        if outlook.is_silent:
            raise ToolError(
                "nothing_to_watch", "No scans come for it, so there will be no news. Give its tracking_url."
            )
    return Watching(order_id=order_id, stop=stop)
