"""Finds orders and their parcels with no model, through the same guarded tools. It only reads.

The briefing, the look-ahead, the fallback, the answer check and the list of current orders all look up through here.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from agent.deadline import Deadline
from agent.reply import Call
from agent.toolbox import Step, Toolbox
from agent.views import found
from functions import tools
from functions.conversations import order_numbers
from functions.identity.caller import Caller
from functions.settings import settings
from functions.shop.views import OrderView

MAX_ORDERS = 3
ORDERS_SHARE = 2 / 3  # Of the time that is left. One order that hangs must leave time for the others' parcels.

# The two lists that make up a shopper's current orders: those still to come, and those that may just have arrived.
OPEN = {"only_open": True}
NEWEST = {"newest_first": True}


def orders_named(caller: Caller, question: str) -> list[str]:
    return order_numbers.named_in(question)[:MAX_ORDERS] or ([caller.guest_order] if caller.guest_order else [])


def look_up_meant(toolbox: Toolbox, named: Sequence[str], in_view: Sequence[str], asked_by: str | None = None) -> None:
    """Add the orders that a message names, or else those that the conversation is about, or else the open ones."""
    meant = named or in_view[:MAX_ORDERS]
    look_up(toolbox, meant, asked_by)
    if not meant and not has_orders(toolbox):
        list_orders(toolbox, [OPEN], asked_by)


def look_up(toolbox: Toolbox, order_ids: Sequence[str], asked_by: str | None = None) -> None:
    """Add these orders, and the deliveries of every order found so far, to the toolbox's results."""
    _get_orders(toolbox, order_ids, asked_by)
    _track(toolbox, found(OrderView, toolbox.values), asked_by)


def look_up_only(toolbox: Toolbox, order_ids: Sequence[str], asked_by: str) -> None:
    """Add these orders and their own deliveries."""
    if order_ids:
        _get_orders(toolbox, order_ids, asked_by)
        _track(toolbox, [order for order in found(OrderView, toolbox.values) if order.order_id in order_ids], asked_by)


def list_orders(toolbox: Toolbox, lists: Sequence[dict[str, Any]], asked_by: str | None = None) -> list[Step]:
    """Add these lists, all at once. Each holds its orders' deliveries."""
    return _run_new(toolbox, [Call("list_orders", arguments) for arguments in lists], asked_by)


def has_orders(toolbox: Toolbox) -> bool:
    return any(found(OrderView, toolbox.values))


def _get_orders(toolbox: Toolbox, order_ids: Sequence[str], asked_by: str | None) -> None:
    deadline = Deadline.after(toolbox.deadline.remaining * ORDERS_SHARE)
    _run_new(toolbox, [Call("get_order", {"order_id": order_id}) for order_id in order_ids], asked_by, deadline)


def _track(toolbox: Toolbox, orders: Iterable[OrderView], asked_by: str | None) -> None:
    parcels = dict.fromkeys(entry.parcel for order in orders if not order.deliveries for entry in order.parcels)
    _run_new(toolbox, [Call("get_delivery_status", dict(parcel)) for parcel in parcels], asked_by)


def _run_new(toolbox: Toolbox, calls: list[Call], asked_by: str | None, deadline: Deadline | None = None) -> list[Step]:
    enabled = tools.enabled(settings())  # Whichever of them the model was offered.
    names = {tool.name for tool in enabled}
    tried = [
        Call(step.call.name, step.arguments.model_dump(exclude_unset=True)) for step in toolbox.steps if step.arguments
    ]
    new = [call for call in calls if call.name in names and call not in tried]
    return toolbox.run(new[: toolbox.room], asked_by=asked_by, tools=enabled, deadline=deadline)
