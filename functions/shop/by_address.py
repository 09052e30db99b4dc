"""The orders that have one e-mail address, for someone who has proved it but knows no order's number."""

import heapq
from collections.abc import Iterator
from operator import itemgetter

from functions.aws.tables import BY_MAILBOX, BY_PERSON, ORDERS
from functions.identity.caller import email_key
from functions.settings import settings
from functions.shop import orders
from functions.shop.records import Order

_INDEXES = (BY_PERSON, BY_MAILBOX)  # An order with a customer id is in the second.
_PAGE = 25

READ = tuple(ORDERS.access("Query", index=index) for index in _INDEXES)
IN_ACCOUNTS = ORDERS.access("Query", index=BY_MAILBOX)  # What a tool needs beyond `orders.LIST`, for a mail.


def is_on() -> bool:
    """It makes guests, by a mailed code."""
    return settings().guests and bool(settings().mail_from)


def newest_first(address: str) -> Iterator[Order]:
    lists = [ORDERS.query(email_key(address), index=index, newest_first=True, page_size=_PAGE) for index in _INDEXES]
    seen = set()
    for item in heapq.merge(*lists, key=itemgetter("at"), reverse=True):
        if item["pk"] in seen:
            continue
        seen.add(item["pk"])
        # An index can lag behind a correction, so the order is read to see which address it has now.
        order = orders.stored(item["pk"])
        if order and order.source and order.email == address:
            yield order
