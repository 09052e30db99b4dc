"""The orders of a conversation as the agent saw them then, made into records that can be stored again."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime

from pydantic import ValidationError

from functions import clock
from functions.chat import order_numbers
from functions.conversations.entries import Turn
from functions.identifiers import ParcelRef, half_width
from functions.identity import access
from functions.identity.caller import Caller
from functions.shop import carriers, orders, status_words
from functions.shop.address_parts import PREFECTURES
from functions.shop.cards import Card, CardParcel, DeliveryCard, OrderCard, cards_from
from functions.shop.records import Destination, Event, Line, Money, Order, Parcel, Payment, Refund
from functions.shop.views import Delivery, Item, OrderView
from functions.staff import order_cards, personal_values
from functions.staff.scrubbing import Scrubber

MOST_NAMED = 5
LONGEST_NUMBER = 40


def cards_of(turns: Sequence[Turn]) -> list[Card]:
    """One for each order and parcel. The steps have all that was looked up, and the cards only what was shown."""
    cards: list[Card] = []
    views: list[object] = []
    for turn in turns:
        cards += [*turn.answer.cards, *(turn.draft.facts if turn.draft else [])]
        for step in turn.written.steps if turn.written else []:
            views += _views_in(step.result)
    latest = {_name(card): card for card in sorted([*cards, *cards_from(views)], key=lambda card: card.as_of)}
    return list(latest.values())


def without_a_card(shopper: Caller, turns: Sequence[Turn], cards: Sequence[Card]) -> tuple[list[Card], bool]:
    """The shopper's orders that were named but never shown, and whether any has changed since.

    A tool that proposes a change reads the order itself, and a wrong answer may have looked nothing up. So these come
    from today's records. A proposal says whether its order had shipped, and that much is put back.
    """
    written = [turn.written for turn in turns if turn.written]
    proposals = [proposed.proposal for answer in written for proposed in answer.proposals]
    seen = {each.get("order_id"): each["seen"] for each in proposals if each.get("seen")}
    named = [
        shopper.guest_order,
        *(step.arguments.get("order_id") for answer in written for step in answer.steps),
        *(number for turn in turns for number in order_numbers.named_in(turn.shopper.text)[:MOST_NAMED]),
    ]
    shown = {card.order_id for card in cards if card.kind == "order"}
    asked_at, added, has_changed = turns[-1].shopper.at, [], False
    # A call that was refused keeps whatever the model sent as its arguments.
    numbers = [each for each in named if isinstance(each, str) and len(each) <= LONGEST_NUMBER]
    for order_id in dict.fromkeys(each for each in numbers if each not in shown):
        stored = orders.stored(order_id)
        if not (stored and stored.source and access.is_still_theirs(shopper, stored, asked_at)):
            continue
        its_cards, then = order_cards.of([stored]), seen.get(order_id)
        has_changed |= any(card.as_of > asked_at for card in its_cards)
        if then and then["version"] != stored.version:
            has_changed = True
            if then["status"] == "not_shipped":
                its_cards = order_cards.of([_before_shipping(stored)])
        added += its_cards
    return added, has_changed


def order(card: OrderCard, scrubber: Scrubber) -> Order:
    """It has no owner yet. Every field is named, so that one which is added to the card is not let through unread."""
    payment = card.payment
    return Order(
        order_id=scrubber.stand_in("order", card.order_id),
        source="shop",
        status="not_shipped" if card.status == "awaiting_payment" else card.status,
        placed_at=_start_of(card.placed_on),
        updated_at=card.as_of,
        total=card.total and Money(amount=card.total.amount, currency=card.total.currency),
        lines=tuple(_line(item, position, scrubber) for position, item in enumerate(card.items, start=1)),
        shipping_fee=card.shipping_fee,
        discount=card.discount,
        tax=card.tax,
        payment=Payment(
            status=payment.status, method=payment.method and scrubber.scrub(payment.method), due_on=payment.due_on
        )
        if payment
        else Payment(),
        refunds=tuple(Refund(amount=each.amount, at=_start_of(each.refunded_on)) for each in card.refunds),
        pending_refund=card.pending_refund,
        requested_date=card.requested_date,
        requested_slot=card.requested_slot and scrubber.scrub(card.requested_slot),
        gift_note=card.gift_note and _gift_note(card.gift_note, scrubber),
        status_url=card.status_url and scrubber.stand_in("link", card.status_url),
        receipt_url=card.receipt_url and scrubber.stand_in("link", card.receipt_url),
        marketplace=card.marketplace,
        destination=_destination(card, scrubber),
        shipped_at=_start_of(card.shipped_on),
        delivered_at=_start_of(card.delivered_on),
        parcels=tuple(_parcel(parcel, card.shipped_on, scrubber) for parcel in card.parcels),
    )


def events(card: DeliveryCard, scrubber: Scrubber) -> list[Event]:
    """Oldest first."""

    def place(location: str | None) -> str | None:
        return location and scrubber.stand_in("place", location)

    earlier = [Event(at=scan.at, status=scan.status, location=place(scan.location)) for scan in card.earlier_scans]
    latest = Event(
        at=card.as_of,
        status=card.status,
        wording=card.carrier_wording if is_a_status_word(card.carrier_wording or "") else None,
        location=place(card.location),
        estimated_delivery=card.estimated_delivery,
    )
    return [*reversed(earlier), latest]


def link(parcel: CardParcel, scrubber: Scrubber) -> str:
    """The one that the agent will give for the parcel's stand-in."""
    number = scrubber.stand_in("tracking", parcel.tracking_number)
    known = carriers.tracking_url(ParcelRef(carrier=parcel.carrier, tracking_number=number))
    return known or f"https://tracking.example/{number}"


def is_a_status_word(wording: str) -> bool:
    """Any other words of a carrier's can name the street, or whoever signed. So can a reason in brackets."""
    is_listed = any(half_width(wording) in words.split() for words in status_words.WORDS.values())
    return is_listed or ("(" not in half_width(wording) and status_words.status_of(wording) != "unknown")


def _before_shipping(later: Order) -> Order:
    unsent = {"status": "not_shipped", "parcels": (), "shipped_at": None, "delivered_at": None}
    is_called_off = later.payment.status in ("refunded", "voided")  # As a cancellation leaves it.
    unrefunded = {"payment": Payment(), "refunds": (), "pending_refund": None} if is_called_off else {}
    return later.model_copy(update=unsent | unrefunded)


def _views_in(result: object) -> Iterator[OrderView | Delivery]:
    if isinstance(result, list):
        for each in result:
            yield from _views_in(each)
    elif isinstance(result, dict):
        for view in (OrderView, Delivery):
            with suppress(ValidationError):
                yield view.model_validate(result)
                return
        yield from _views_in(list(result.values()))


def _name(card: Card) -> tuple[str, ...]:
    return (card.order_id,) if card.kind == "order" else (card.carrier, card.tracking_number)


def _start_of(day: date | None) -> datetime | None:
    return clock.start_of(day) if day else None


def _line(item: Item, position: int, scrubber: Scrubber) -> Line:
    return Line(
        name=scrubber.scrub_goods(item.name),
        quantity=item.quantity,
        sku=item.sku and scrubber.scrub_goods(item.sku),
        unit_price=item.unit_price,
        shipped_quantity=None if item.not_shipped is None else item.quantity - item.not_shipped,
        line_id=item.line_id and str(position),  # The real one would lead to the order.
    )


def _gift_note(note: str, scrubber: Scrubber) -> str:
    personal = sorted(personal_values.in_gift_note(note), key=len, reverse=True)
    if not personal:
        return note
    return re.sub("|".join(map(re.escape, personal)), lambda found: scrubber.stand_in("gift", found[0]), note)


def _destination(card: OrderCard, scrubber: Scrubber) -> Destination | None:
    """The prefecture stays, since postage depends on it and it points to nobody."""
    place = card.destination
    if place is None:
        return None
    prefecture = place.prefecture if place.prefecture in PREFECTURES else None
    return Destination(prefecture=prefecture, city=place.city and scrubber.stand_in("place", place.city))


def _parcel(parcel: CardParcel, order_shipped_on: date | None, scrubber: Scrubber) -> Parcel:
    return Parcel(
        carrier=parcel.carrier,
        tracking_number=scrubber.stand_in("tracking", parcel.tracking_number),
        shipped_at=_start_of(parcel.shipped_on or parcel.label_ships_on or order_shipped_on),
        due_on=parcel.label_due_on,
        contents=tuple(map(scrubber.scrub_goods, parcel.contents)),
        tracking_url=link(parcel, scrubber)
        if parcel.tracking_url and parcel.carrier not in carriers.CARRIERS
        else None,
    )
