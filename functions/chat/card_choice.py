"""Chooses the cards that an answer is about, of all that the turn looked up.

Cards are chosen by their subject. The subject of an order's card, and of its deliveries' cards, is the order's id.
A delivery whose order has no card is a subject by itself, under its tracking number.
"""

import re
from collections.abc import Sequence

from agent.grounding import plain
from agent.toolbox import Step
from agent.views import found
from functions import locales
from functions.chat.answer_check import tells_of_an_order
from functions.chat.mentions import Names, mentions_in
from functions.conversations.replies import BRIEFING
from functions.shop.cards import Card, DeliveryCard, OrderCard
from functions.shop.changes import Change
from functions.shop.views import Delivery, OrderView

FEW = 3


def about(cards: Sequence[Card], answer: str, steps: Sequence[Step]) -> list[Card]:
    """An order and its deliveries are shown together or not at all, and the cards keep their sequence."""
    subjects = _subjects(cards)
    values = [step.value for step in steps if not step.error]
    chosen = _named(cards, subjects, answer)
    # A button's summary names its order, and is part of what the shopper reads.
    for change in found(Change, values):
        if change.order_id in subjects:
            chosen.add(change.order_id)
    if not chosen:
        chosen = _looked_up_singly(cards, subjects, values)
    if not chosen:
        chosen = _first_few(cards, subjects)
    return _cards_of(chosen, cards, subjects)


def without_unwanted(cards: Sequence[Card], question: str, answer: str, steps: Sequence[Step]) -> list[Card]:
    """A briefing holds orders whatever is asked. Thanks, or a question about a policy, must not bring their cards."""
    subjects = _subjects(cards)
    beyond_the_briefing = [step.value for step in steps if step.asked_by != BRIEFING]
    wanted = _subjects_of(beyond_the_briefing, cards, subjects)
    if wanted.issuperset(subjects):
        return list(cards)

    model_called_a_tool = any(step.model_call for step in steps)
    parcel_word = re.search(locales.cues().asks_for_a_parcel, question, re.IGNORECASE)
    asks_for_a_parcel = not model_called_a_tool and bool(parcel_word)
    is_about_orders = asks_for_a_parcel or tells_of_an_order(answer, steps)
    if is_about_orders and not wanted:
        return list(cards)

    # After a search of the catalog, a product's name need not mean the order that holds one.
    by_product = is_about_orders or not model_called_a_tool
    wanted |= _named(cards, subjects, f"{question}\n{answer}", by_product=by_product)
    return _cards_of(wanted, cards, subjects)


def _subjects(cards: Sequence[Card]) -> list[str]:
    """The subject of each card, in the same sequence."""
    order_of_parcel = {}
    for card in cards:
        if isinstance(card, OrderCard):
            for parcel in card.parcels:
                order_of_parcel[parcel.carrier, parcel.tracking_number] = card.order_id
    subjects = []
    for card in cards:
        if isinstance(card, OrderCard):
            subjects.append(card.order_id)
        else:
            subjects.append(order_of_parcel.get((card.carrier, card.tracking_number), card.tracking_number))
    return subjects


def _cards_of(chosen: set[str], cards: Sequence[Card], subjects: Sequence[str]) -> list[Card]:
    return [card for card, subject in zip(cards, subjects, strict=True) if subject in chosen]


def _looked_up_singly(cards: Sequence[Card], subjects: Sequence[str], values: Sequence[object]) -> set[str]:
    """The orders that were fetched by themselves and not in a list, and the deliveries that have no order's card."""
    fetched = {value.order_id for value in values if isinstance(value, OrderView)}
    orders = {card.order_id for card in cards if isinstance(card, OrderCard)}
    lone_deliveries = set(subjects) - orders
    return fetched.intersection(subjects) | lone_deliveries


def _first_few(cards: Sequence[Card], subjects: Sequence[str]) -> set[str]:
    """Of the orders in a list, those whose parcels were then tracked matter most."""
    tracked = [subject for card, subject in zip(cards, subjects, strict=True) if isinstance(card, DeliveryCard)]
    distinct = list(dict.fromkeys(tracked or subjects))
    return set(distinct[:FEW])


def _subjects_of(values: Sequence[object], cards: Sequence[Card], subjects: Sequence[str]) -> set[str]:
    """The subjects that these tool results hold."""
    tracking_numbers = {delivery.parcel.tracking_number for delivery in found(Delivery, values)}
    fetched = {order.order_id for order in found(OrderView, values)}
    proposed_for = {change.order_id for change in found(Change, values)}
    held = set()
    for card, subject in zip(cards, subjects, strict=True):
        was_tracked = isinstance(card, DeliveryCard) and card.tracking_number in tracking_numbers
        if subject in fetched or subject in proposed_for or was_tracked:
            held.add(subject)
    return held


def _named(cards: Sequence[Card], subjects: Sequence[str], text: str, by_product: bool = True) -> set[str]:
    """The subjects that a text names: by an order's number, by a tracking number or, if allowed, by a product."""
    names = []
    for card, subject in zip(cards, subjects, strict=True):
        if isinstance(card, OrderCard):
            numbers = [parcel.tracking_number for parcel in card.parcels]
            products = [item.name for item in card.items]
            names.append(Names(subject, numbers, products if by_product else []))
        else:
            names.append(Names(subject, [card.tracking_number]))
    mentions = mentions_in(plain(text), names)

    by_number: set[str] = set()
    for mention in mentions:
        if mention.by_number:
            by_number |= mention.order_ids
    named = set(by_number)
    for mention in mentions:
        # "The coffee in A1001" is not about every other order of coffee.
        if mention.order_ids.isdisjoint(by_number):
            named |= mention.order_ids
    return named
