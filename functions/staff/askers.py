"""What is known of the shopper behind an unanswered question. An item here is that question's, or an answer's tie."""

from datetime import datetime
from itertools import islice

from functions.aws.tables import BY_PERSON, ORDERS, Item
from functions.conversations import store as conversations
from functions.identity.caller import email_key, guest_key, visitor_key
from functions.requests import store as requests
from functions.shop import orders
from functions.shop.records import Order
from functions.staff import personal_values

TURNS = 30
LATEST_ORDERS = 50


def index_keys(asked: Item) -> Item:
    """A guest is found through their order and a visitor through their ticket. An answer can outlast both."""
    keys = {name: asked.get(name) for name in ("person", "mailbox", "at")}
    addresses: list[str | None] = []
    if asked["person"].startswith(visitor_key("")):
        addresses = [stored.request.visitors_address for stored in requests.under([asked["person"]])]
    elif asked["person"].startswith(guest_key("")):
        addresses = [order.email for order in _orders_of(asked) if _was_theirs(order, asked)]
    address = next(filter(None, addresses), None)
    return keys | {"mailbox": email_key(address)} if address else keys


def values_of(asked: Item) -> set[str]:
    """From who they are, their orders, and all of the conversation in which they asked."""
    values = {key.partition("#")[2] for key in (asked["person"], asked.get("mailbox")) if key}
    for order in _orders_of(asked):
        values |= {order.order_id, order.email or "", *(parcel.tracking_number for parcel in order.parcels)}
    *_, conversation_id, _ = asked["sk"].split("#")
    for turn in conversations.last_of(asked["person"], conversation_id, TURNS):
        values |= personal_values.in_message(turn.shopper.text)
        for proposed in turn.answer.proposals:
            values |= personal_values.parts_of_name(proposed.proposal.get("recipient") or "")
    # Where ids are plain numbers, a short one cannot be told from a price or a count of days.
    return {value for value in values if not (value.isdigit() and len(value) < 3)}


def _orders_of(asked: Item) -> list[Order]:
    person = asked["person"]
    if person.startswith(guest_key("")):
        return list(filter(None, [orders.stored(person.removeprefix(guest_key("")))]))
    items = ORDERS.query(person, index=BY_PERSON, newest_first=True, page_size=LATEST_ORDERS)
    return list(filter(None, map(orders.from_item, islice(items, LATEST_ORDERS))))


def _was_theirs(order: Order, asked: Item) -> bool:
    return not order.has_changed_hands_since(datetime.fromisoformat(asked["at"]))
