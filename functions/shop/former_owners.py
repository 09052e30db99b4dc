"""Leads from a person to the orders that were once theirs, so that erasure still finds what they said as a guest.

A guest's conversations and tickets are stored under the order's number, and only the order says who that guest was.
When the order is deleted or passes to someone else, a pointer takes over. It names the person by a hash, and lasts as
long as anything that the guest left.
"""

import hashlib
import time
from datetime import UTC, datetime

from functions.aws.tables import FORMAT, Item
from functions.identity.caller import email_key
from functions.settings import settings
from functions.shop.records import Order, sortable

FORMER = "former#"
GUEST_REQUEST_DAYS = 365  # How long a guest's request can stay open.


def keys_in(order: Order | None) -> set[str]:
    """Every `person` value that an order names."""
    keys = set()
    if order and order.owner:
        keys.add(order.owner)
    if order and order.email:
        keys.add(email_key(order.email))
    return keys


def hashed(key: str) -> str:
    return FORMER + hashlib.sha256(key.encode()).hexdigest()[:32]


def pointers(before: Order | None, after: Order | None) -> list[Item]:
    """The items to write with a change that takes names off an order."""
    if before is None:
        return []
    expires_at = int(time.time()) + (GUEST_REQUEST_DAYS + settings().conversation_days + 1) * 86_400
    common = {"pk": before.order_id, "format": FORMAT, "at": sortable(datetime.now(UTC)), "expires_at": expires_at}
    removed_keys = sorted(keys_in(before) - keys_in(after))
    return [common | {"sk": hashed(key), "person": hashed(key)} for key in removed_keys]
