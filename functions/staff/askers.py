"""What is known of the shopper behind a question. An item here is an unanswered question's, or an answer's tie."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice

from agent.views import found
from functions.aws.tables import BY_PERSON, ORDERS, Item
from functions.chat import order_numbers
from functions.conversations import store as conversations
from functions.conversations.entries import Turn
from functions.identity.caller import Caller, email_key, guest_key, visitor_key
from functions.requests import store as requests
from functions.shop import orders
from functions.shop.cards import Card
from functions.shop.records import Order
from functions.staff import past_orders, personal_values
from functions.staff.scrubbing import Scrubber
from functions.staff.stand_ins import Kind

TURNS = 30
LATEST_ORDERS = 50

_PUBLIC_TOOLS = ("search_policies", "search_products")

# What these fields hold, wherever they are in an order, a card, a tool's arguments or a proposal.
_PERSONAL_FIELDS: dict[str, Kind] = {
    "order_id": "order",
    "guest_order": "order",
    "tracking_number": "tracking",
    "customer_id": "customer",
    "email": "email",
    "recipient": "name",
    "addressee": "name",
    "address": "address",
    "phone": "phone",
    "city": "place",
    "location": "place",
    "status_url": "link",
    "receipt_url": "link",
}


def index_keys(asked: Item) -> Item:
    """A guest is found through their order and a visitor through their ticket. An answer can outlast both."""
    keys = {name: asked.get(name) for name in ("person", "mailbox", "at")}
    addresses: list[str | None] = []
    if asked["person"].startswith(visitor_key("")):
        addresses = [stored.request.visitors_address for stored in requests.under([asked["person"]])]
    elif asked["person"].startswith(guest_key("")):
        addresses = [order.email for order in _orders_under(asked["person"]) if _was_theirs(order, asked)]
    address = next(filter(None, addresses), None)
    return keys | {"mailbox": email_key(address)} if address else keys


def values_of(asked: Item) -> set[str]:
    """From who they are, their orders, and all of the conversation in which they asked."""
    *_, conversation_id, _ = asked["sk"].split("#")
    return values_in_conversation(asked["person"], asked.get("mailbox"), conversation_id)


def values_in_conversation(person: str, mailbox: str | None, conversation_id: str) -> set[str]:
    values = {key.partition("#")[2] for key in (person, mailbox) if key}
    for order in _orders_under(person):
        values |= {order.order_id, order.email or "", *(parcel.tracking_number for parcel in order.parcels)}
        values |= {order.status_url or "", order.receipt_url or ""} | personal_values.in_message(order.gift_note or "")
    for turn in conversations.last_of(person, conversation_id, TURNS):
        values |= personal_values.in_message(turn.shopper.text)
        for proposed in turn.answer.proposals:
            names = [proposed.proposal.get(field) or "" for field in ("recipient", "addressee")]
            names += personal_values.names_on_a_gift(proposed.proposal.get("gift") or "")
            values = values.union(*map(personal_values.parts_of_name, names))
    # Where ids are plain numbers, a short one cannot be told from a price or a count of days.
    return {value for value in values if not (value.isdigit() and len(value) < 3)}


def scrubber_for(shopper: Caller, turns: Sequence[Turn], cards: Sequence[Card], tag: str) -> Scrubber:
    """One that knows the shopper's values. It learns the conversation's first, so that a new order moves none."""
    written = [turn.written for turn in turns if turn.written]
    steps = [step for answer in written for step in answer.steps]
    words = [turn.shopper.text for turn in turns] + [answer.text for answer in written]
    records = [
        *(record.model_dump(mode="json") for record in (shopper, *cards)),
        # What was tried as an order and not found may be a price, a phone number or a product's number.
        *(step.arguments | ({"order_id": None} if step.error else {}) for step in steps),
        *(proposed.proposal for answer in written for proposed in answer.proposals),
    ]
    published = [step.result for step in steps if step.tool in _PUBLIC_TOOLS and not step.error]
    scrubber = Scrubber(tag, turns[-1].language, _as_text([words, records]), _as_text(published))
    for kind, value in _personal_in(records):
        scrubber.stand_in(kind, value)
    for parcel in (parcel for card in cards if card.kind == "order" for parcel in card.parcels):
        if parcel.tracking_url:
            scrubber.stand_in("link", parcel.tracking_url, past_orders.link(parcel, scrubber))

    goods = _as_text([step.result for step in steps if not step.error]).upper()
    for turn in turns:
        for number in order_numbers.named_in(turn.shopper.text):
            if orders.stored(number) if number.isdigit() else number not in goods:
                scrubber.stand_in("order", number)
    for text in words:
        scrubber.scrub(text)

    for note in (note for turn in turns for note in turn.notes):
        for name in personal_values.names_in(note.text):
            scrubber.stand_in("name", name)
    others = [order.model_dump(mode="json") for key in shopper.keys for order in _orders_under(key)]
    for kind, value in _personal_in(others):
        scrubber.stand_in(kind, value)
    return scrubber


def _as_text(records: object) -> str:
    return "\n".join(found(str, records))


def _personal_in(record: object) -> Iterator[tuple[Kind, str]]:
    if isinstance(record, list):
        for each in record:
            yield from _personal_in(each)
    elif isinstance(record, dict):
        for field, value in record.items():
            if field in _PERSONAL_FIELDS and value and isinstance(value, str):
                yield _PERSONAL_FIELDS[field], value
            elif field in ("gift_note", "gift") and isinstance(value, str):
                yield from (("gift", part) for part in personal_values.in_gift_note(value))
                yield from (("name", name) for name in personal_values.names_on_a_gift(value))
            else:
                yield from _personal_in(value)


def _orders_under(person: str) -> list[Order]:
    if person.startswith(guest_key("")):
        return list(filter(None, [orders.stored(person.removeprefix(guest_key("")))]))
    items = ORDERS.query(person, index=BY_PERSON, newest_first=True, page_size=LATEST_ORDERS)
    return list(filter(None, map(orders.from_item, islice(items, LATEST_ORDERS))))


def _was_theirs(order: Order, asked: Item) -> bool:
    return not order.has_changed_hands_since(datetime.fromisoformat(asked["at"]))
