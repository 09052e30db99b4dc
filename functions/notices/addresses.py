"""The address that a visitor, or a guest with no code, has proved for their restock notices. It opens no order.

pk   their own key, in the desk table. So erasing the address leads on to what they said as a visitor
sk   `address#<holder>`, since others may have the same key from a link, or from an order's number
"""

from functions import clock
from functions.aws.tables import DESK, FORMAT
from functions.identity.caller import Caller, guest_key, visitor_key
from functions.notices import restocks
from functions.shop.records import sortable

KEYS = (f"{visitor_key('')}*", f"{guest_key('')}*")  # For a role that may reach only these items.


def are_needed_of(caller: Caller) -> bool:
    """Anyone else has proved an address already, or is reached in their app."""
    return not (caller.is_verified or caller.is_in_an_app or caller.mail_address)


def proved_by(caller: Caller) -> str | None:
    item = DESK.get(caller.key, _sort_key(caller))
    return item["address"] if item else None


def remember(caller: Caller, address: str) -> None:
    item = {
        "pk": caller.key,
        "sk": _sort_key(caller),
        "format": FORMAT,
        "address": address,
        "at": sortable(clock.now()),
        "expires_at": int((clock.now() + restocks.KEPT).timestamp()),
        **caller.index_keys_with(address),
    }
    DESK.put(item)


def _sort_key(caller: Caller) -> str:
    return f"address#{caller.holder}"
