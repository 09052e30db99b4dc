"""All of one shopper's orders, newest first. The index that lists them can be a moment behind an import."""

import heapq
from collections.abc import Iterator
from datetime import datetime
from operator import itemgetter

from agent.tool import ToolError
from functions.aws.tables import BY_MAILBOX, BY_PERSON, ORDERS
from functions.identity.caller import Caller, email_key
from functions.shop import orders
from functions.shop.records import Order, sortable

READ = (orders.LIST, orders.READ)  # A guest's one order is read by its number.
MAX_ORDERS = 5000


def owned_by(
    caller: Caller, period: tuple[datetime, datetime] | None = None, page_size: int | None = None
) -> Iterator[Order]:
    """`period` includes both ends. An order with no date of its own goes by when the shop last spoke of it."""
    if caller.guest_order:
        order = orders.owned_by(caller, caller.guest_order)
        placed_at = order.placed_at or order.updated_at
        if not period or period[0] <= placed_at <= period[1]:
            yield order
        return
    between = (sortable(period[0]), sortable(period[1])) if period else None
    listed_under = [(key, BY_PERSON) for key in caller.keys]
    if caller.mail_address:
        listed_under = [(email_key(caller.mail_address), index) for index in (BY_PERSON, BY_MAILBOX)]
    lists = [
        ORDERS.query(key, between=between, index=index, newest_first=True, page_size=page_size)
        for key, index in listed_under
    ]
    newest_first = heapq.merge(*lists, key=itemgetter("at"), reverse=True)
    for count, item in enumerate(newest_first):
        if count >= MAX_ORDERS:
            raise ToolError("too_many_orders", "There are too many to read. Ask for an order number or a period.")
        found = orders.from_item(item) or orders.stored(item["pk"])  # The index `by-mailbox` holds only keys.
        if found and found.source and caller.may_read(found.owner, found.order_id, found.email):
            yield found
