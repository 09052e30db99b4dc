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
from functions.chat import order_numbers
from functions.identity.caller import Caller
from functions.settings import settings
from functions.shop.views import OrderView

MAX_ORDERS = 3
ORDERS_SHARE = 2 / 3  # Of the time that is left. One order that hangs must leave time for the others' parcels.

# The two lists that make up a shopper's current orders: those still to come, and those that may just have arrived.
OPEN = {"only_open": True}
NEWEST = {"newest_first": True}


def orders_named(caller: Caller, question: str) -> list[str]:
    """A guest has only one order, so a question that names none is about that one."""
    named = order_numbers.named_in(question)[:MAX_ORDERS]
    if not named and caller.guest_order:
        return [caller.guest_order]
    return named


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
        orders = [order for order in found(OrderView, toolbox.values) if order.order_id in order_ids]
        _track(toolbox, orders, asked_by)


def list_orders(toolbox: Toolbox, lists: Sequence[dict[str, Any]], asked_by: str | None = None) -> list[Step]:
    """Add these lists, all at once. Each holds its orders' deliveries."""
    return _run_new(toolbox, [Call("list_orders", arguments) for arguments in lists], asked_by)


def has_orders(toolbox: Toolbox) -> bool:
    return any(found(OrderView, toolbox.values))


def _get_orders(toolbox: Toolbox, order_ids: Sequence[str], asked_by: str | None) -> None:
    deadline = Deadline.after(toolbox.deadline.remaining * ORDERS_SHARE)
    calls = [Call("get_order", {"order_id": order_id}) for order_id in order_ids]
    _run_new(toolbox, calls, asked_by, deadline)


def _track(toolbox: Toolbox, orders: Iterable[OrderView], asked_by: str | None) -> None:
    parcels = []
    for order in orders:
        if order.deliveries:
            continue  # It came with its parcels tracked.
        for entry in order.parcels:
            if entry.parcel not in parcels:
                parcels.append(entry.parcel)
    calls = [Call("get_delivery_status", dict(parcel)) for parcel in parcels]
    _run_new(toolbox, calls, asked_by)


def _run_new(toolbox: Toolbox, calls: list[Call], asked_by: str | None, deadline: Deadline | None = None) -> list[Step]:
    """Make those of the calls that this turn has not made yet, as far as its limit on calls allows."""
    enabled = tools.enabled(settings())  # Code may use any enabled tool, even one that the model was not offered.
    names = {tool.name for tool in enabled}
    tried = []
    for step in toolbox.steps:
        if step.arguments:
            tried.append(Call(step.call.name, step.arguments.model_dump(exclude_unset=True)))
    new = [call for call in calls if call.name in names and call not in tried]
    return toolbox.run(new[: toolbox.room], asked_by=asked_by, tools=enabled, deadline=deadline)
