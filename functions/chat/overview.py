"""A shopper's current orders, with what they can do about each. It uses the guarded tools, and no model."""

from datetime import timedelta

from pydantic import Field

from agent.deadline import Deadline
from agent.toolbox import Toolbox
from agent.views import View
from functions import clock
from functions.chat import lookups, tracing
from functions.errors import Refused
from functions.identity.arrival import Arrival
from functions.notices import watches
from functions.settings import settings
from functions.shop import order_buttons, progress
from functions.shop.cards import Card, DeliveryCard, OrderCard, cards_from
from functions.tools import rights
from functions.tools.invoker import ToolLambdas

ASKED_BY = "overview"
MOST = 10
PAGES = 2
# A delivered order is current for at least this long, since faulty goods can be returned after the last day.
RECENT = timedelta(days=30)


class Overview(View):
    cards: list[Card]
    actions: dict[str, list[str]] = Field(description="For each order, the tools that can propose something for it.")
    has_more: bool
    notices: dict[str, bool] = Field(
        default_factory=dict, description="For each order that is still to come, whether its notices are on."
    )


def of(arrival: Arrival, order_id: str | None = None) -> Overview:
    """The current orders. If an order is named, or the caller is a guest, it is that one alone, whatever its state."""
    usable = rights.usable_by(arrival.caller)
    toolbox = Toolbox(
        usable,
        ToolLambdas(arrival.caller, arrival.trace_id),
        Deadline(arrival.arrived + settings().turn_seconds),
        tracing.begin(arrival),
        max_calls=max(settings().max_tool_calls, 2 * PAGES),
        tool_seconds=settings().tool_seconds,
        asked_by=ASKED_BY,
    )
    tool_names = {tool.name for tool in usable}
    order_id = order_id or arrival.caller.guest_order
    has_more = False
    if order_id and "get_order" in tool_names:
        lookups.look_up(toolbox, [order_id])
    elif not order_id and "list_orders" in tool_names:
        has_more = _list(toolbox)
    elif not arrival.caller.visitor_id:
        raise Refused("orders_not_listed", "The shop has turned off the tool that reads them.")
    _refuse_if_unknown(toolbox, order_id)

    cards = cards_from(toolbox.values)
    orders = [card for card in cards if isinstance(card, OrderCard)]
    if not order_id:
        orders = [order for order in orders if _is_current(order, _deliveries_of(order, cards))]
    return _as_overview(orders[:MOST], cards, tool_names, has_more=has_more or len(orders) > MOST)


def _as_overview(orders: list[OrderCard], cards: list[Card], tool_names: set[str], has_more: bool) -> Overview:
    listed: list[Card] = list(orders)  # The deliveries' cards follow all the orders' cards.
    actions = {}
    to_come = []
    for order in orders:
        deliveries = _deliveries_of(order, cards)
        listed += deliveries
        buttons = order_buttons.offered(order_buttons.phases_of(order, deliveries))
        actions[order.order_id] = [name for name in buttons if name in tool_names]
        if order.is_to_come and watches.TOOL in tool_names:
            to_come.append(order.order_id)
    return Overview(cards=listed, actions=actions, has_more=has_more, notices=watches.which_are_on(to_come))


def _list(toolbox: Toolbox) -> bool:
    """List the open orders, however old, and the newest, which may have just arrived. True if more are open."""
    unfinished = [lookups.OPEN, lookups.NEWEST]  # The lists that have another page.
    for page in range(1, PAGES + 1):
        steps = lookups.list_orders(toolbox, [listing | {"page": page} for listing in unfinished])
        results = zip(unfinished, steps, strict=True)
        unfinished = [listing for listing, step in results if step.shown().get("next_page")]
    return lookups.OPEN in unfinished


def _refuse_if_unknown(toolbox: Toolbox, order_id: str | None) -> None:
    """An empty list must mean that there are no orders, and never that they could not be read."""
    for step in toolbox.steps:
        if step.call.name == "get_delivery_status":
            continue  # An order can be shown without its delivery.
        if step.error and step.error.code != "order_not_found":
            raise Refused.unavailable()
    if order_id and not lookups.has_orders(toolbox):
        raise Refused("order_not_found", "You have no order with that number.")


def _deliveries_of(order: OrderCard, cards: list[Card]) -> list[DeliveryCard]:
    parcels = [(parcel.carrier, parcel.tracking_number) for parcel in order.parcels]
    return [card for card in cards if card.kind == "delivery" and (card.carrier, card.tracking_number) in parcels]


def _is_current(order: OrderCard, deliveries: list[DeliveryCard]) -> bool:
    if order.open_requests:
        return True
    if order.status != "delivered":
        return order.status not in progress.CALLED_OFF
    cards: list[Card] = [order, *deliveries]
    last_days = [card.return_by for card in cards if card.return_by]
    if last_days:
        last_days += [card.delivered_on + RECENT for card in cards if card.delivered_on]
        return not progress.has_passed(max(last_days))
    last_news = max(card.as_of for card in cards)
    return clock.now() - last_news < RECENT
