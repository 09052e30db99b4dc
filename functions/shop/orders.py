"""The orders table: one item an order, written only by `intake`. Every read for a shopper takes the Caller."""

from datetime import UTC, datetime

from agent.tool import ToolError
from functions.aws.tables import BY_PERSON, FORMAT, ORDERS, Item
from functions.identity import access
from functions.identity.caller import Caller, email_key
from functions.shop.records import Order, sortable

READ = ORDERS.access("GetItem")
LIST = ORDERS.access("Query", index=BY_PERSON)

ORDER = "order"  # The sort key. An erased order keeps its item, with no `record`, so that no import brings it back.


def owned_by(caller: Caller, order_id: str) -> Order:
    """Someone else's order looks exactly like a missing one."""
    if caller.guest_order and order_id != caller.guest_order:
        hint = f"A guest can see only order {caller.guest_order} here. Say so, and offer the staff's help."
        raise ToolError("order_not_found", hint)
    order = stored(order_id)
    if order is None or order.source is None or not access.is_still_theirs(caller, order, datetime.now(UTC)):
        raise ToolError("order_not_found", "This shopper has no order with that number. Ask them to check it.")
    return order


def stored(order_id: str | None) -> Order | None:
    """Whoever's it is. This is for the shop's side, and for checks: nothing of it may reach a shopper."""
    return from_item(ORDERS.get(order_id, ORDER)) if order_id else None


def from_item(item: Item | None) -> Order | None:
    return Order.model_validate_json(item["record"]) if item and "record" in item else None


def mailbox(order: Order) -> str | None:
    return email_key(order.email) if order.customer_id and order.email else None


def to_item(order: Order) -> Item:
    return {
        "pk": order.order_id,
        "sk": ORDER,
        "format": FORMAT,
        "record": order.model_dump_json(),
        "person": order.owner,
        "mailbox": mailbox(order),
        "at": sortable(order.placed_at or order.updated_at),
        # Copied out of the record for conditions, which cannot read JSON.
        "version": order.version,
        "order_status": order.status,
    }
