from typing import Annotated

from pydantic import Field

from agent.tool import MAX_RESULT_BYTES, size_of, tool
from agent.views import Trusted, View
from functions.identifiers import OrderId
from functions.identity.caller import Caller
from functions.requests import own, store
from functions.requests.views import RequestView
from functions.shop import orders
from functions.shop.view_fields import LeftOut, if_known, unless_empty

MOST = 5


class Requests(View):
    requests: list[RequestView]
    more: LeftOut = unless_empty(0)
    note: Trusted | None = if_known()


@tool(
    access=[orders.READ, store.READ, store.LIST_OWN],
    keywords="返事 返信 回答 連絡 まだ 昨日の件 依頼 問い合わせ 受付番号 どうなった reply heard back ticket update",
)
def list_requests(
    caller: Caller,
    order_id: OrderId | None = None,
    reference: Annotated[str | None, Field(max_length=20)] = None,
) -> Requests:
    """List what the shopper has asked the shop or its staff for, in any conversation: each request's state, and the
    staff's replies. Use it when they ask whether the shop has answered, or how to send back an accepted return.
    Quote a reply as the staff's words.
    """
    found = own.most_pressing(caller)
    if order_id:
        found = [request for request in found if request.order_id == order_id]
    if reference:
        found = [request for request in found if request.id == reference.strip().upper()]
    views = [RequestView.of(request) for request in found[:MOST]]
    while True:
        result = Requests(requests=views, more=len(found) - len(views), note=own.why_some_are_hidden(caller))
        if len(views) <= 1 or size_of(result.model_dump(mode="json")) <= MAX_RESULT_BYTES:
            return result
        views.pop()
