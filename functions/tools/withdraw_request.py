from typing import Annotated

from pydantic import Field

from agent.tool import ToolError, tool
from functions.identifiers import OrderId
from functions.identity.caller import Caller
from functions.requests import own, store
from functions.requests.record import Request
from functions.shop import orders
from functions.shop.changes import Withdrawal


@tool(
    access=[orders.READ, store.READ, store.LIST_OWN],
    keywords="取り下げ 撤回 やっぱり そのまま 依頼をやめる withdraw undo keep never mind",
)
def withdraw_request(
    caller: Caller,
    order_id: OrderId | None = None,
    reference: Annotated[str | None, Field(max_length=20, description="Needed only if several are open.")] = None,
) -> Withdrawal:
    """Propose taking back an open request of the shopper's, such as a cancellation that
    they no longer want. It does not cancel an order.
    """
    theirs = [own.redacted_for(caller, stored.request) for stored in own.all_of(caller)]
    candidates = [request for request in theirs if request.state == "open"]
    if order_id:
        candidates = [request for request in candidates if request.order_id == order_id]
    if reference:
        candidates = [request for request in candidates if request.id == reference.strip().upper()]

    if not candidates:
        raise ToolError(
            "no_open_request", own.why_some_are_hidden(caller) or "This shopper has no such open request. Say so."
        )
    if len(candidates) > 1:
        listed = candidates[:10]
        hint = f"These are open: {' '.join(map(_described, listed))} give the reference of the one meant, or ask."
        data = [{"reference": each.id, "kind": each.kind, "order_id": each.order_id} for each in listed]
        raise ToolError("several_requests", hint, {"open": data})
    (request,) = candidates
    return Withdrawal(
        reference=request.id, request_kind=request.kind, request_order=request.order_id, request_summary=request.summary
    )


def _described(request: Request) -> str:
    about = f" of order {request.order_id}" if request.order_id else ""
    return f"{request.id} {request.kind}{about};"
