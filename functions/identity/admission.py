"""Checks a guest's token or link against their order as it is now. `access` has the rule."""

from datetime import UTC, datetime

from functions.identity import access
from functions.identity.caller import Caller
from functions.platform.tables import ORDERS
from functions.shop import former_owners, orders
from functions.shop.records import sortable

READ = ORDERS.access("Query")

_LONG_AGO = datetime.min.replace(tzinfo=UTC)


def admit(guest: Caller, proved_at: datetime | None) -> Caller | None:
    """The guest, tied to the order's present address. None if their proof has ended.

    Our own tokens say which address earned them. One that the shop signed says at most when it was made, and counts
    only if the order has lost no name since.
    """
    assert guest.guest_order
    items = {item["sk"]: item for item in ORDERS.query(guest.guest_order)}
    order = orders.from_item(items.get(orders.ORDER))
    if order is None:
        # An order that was erased or deleted keeps its item. One that was never stored may be in the shop's own API.
        return None if guest.earned_by or orders.ORDER in items else guest

    changes = [item["at"] for key, item in items.items() if key.startswith(former_owners.FORMER)]
    if order.owner_changed_at:
        changes.append(sortable(order.owner_changed_at))
    last_change = max(changes, default=None)

    proved_at = proved_at or _LONG_AGO
    if not access.is_still_theirs(guest, order, proved_at):
        return None
    if not guest.earned_by and last_change and sortable(proved_at) < last_change:
        return None
    earned_by = access.guest_of(order).earned_by
    return guest.model_copy(update={"earned_by": earned_by, "order_theirs_since": last_change})
