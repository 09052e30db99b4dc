"""Chooses the cards that an answer is about, of all that the turn looked up."""

import re
from collections.abc import Sequence

from agent.grounding import plain
from agent.toolbox import Step
from agent.views import found
from functions.conversations.answer_check import tells_of_an_order
from functions.conversations.mentions import Names, mentions_in
from functions.conversations.replies import BRIEFING
from functions.shop.cards import Card, DeliveryCard, OrderCard
from functions.shop.changes import Change
from functions.shop.views import Delivery, OrderView

FEW = 3
_ASKS_FOR_A_PARCEL = re.compile(r"届|荷物|どこ|いつ|\b(where|when|arriv|parcel|package|track)", re.IGNORECASE)


def about(cards: Sequence[Card], answer: str, steps: Sequence[Step]) -> list[Card]:
    """An order and its deliveries are shown together or not at all, and the cards keep their sequence."""
    subjects = _subjects(cards)
    values = [step.value for step in steps if not step.error]
    chosen = _named(cards, subjects, answer)
    # A button's summary names its order, and is part of what the shopper reads.
    chosen |= {change.order_id for change in found(Change, values) if change.order_id in subjects}
    if not chosen:
        chosen = {value.order_id for value in values if isinstance(value, OrderView)} & set(subjects)
        orders = {card.order_id for card in cards if isinstance(card, OrderCard)}
        chosen |= set(subjects) - orders
    if not chosen:
        # Of the orders in a list, those whose parcels were then tracked matter most.
        tracked = [subject for card, subject in zip(cards, subjects, strict=True) if isinstance(card, DeliveryCard)]
        chosen = set(list(dict.fromkeys(tracked or subjects))[:FEW])
    return [card for card, subject in zip(cards, subjects, strict=True) if subject in chosen]


def without_unwanted(cards: Sequence[Card], question: str, answer: str, steps: Sequence[Step]) -> list[Card]:
    """A briefing holds orders whatever is asked. Thanks, or a question about a policy, must not bring their cards."""
    subjects = _subjects(cards)
    wanted = _subjects_of([step.value for step in steps if step.asked_by != BRIEFING], cards, subjects)
    if wanted.issuperset(subjects):
        return list(cards)
    has_called = any(step.model_call for step in steps)
    is_about_them = (not has_called and _ASKS_FOR_A_PARCEL.search(question)) or tells_of_an_order(answer, steps)
    if is_about_them and not wanted:
        return list(cards)
    # After a search of the catalog, a product's name need not mean the order that holds one.
    wanted |= _named(cards, subjects, f"{question}\n{answer}", by_product=bool(is_about_them) or not has_called)
    return [card for card, subject in zip(cards, subjects, strict=True) if subject in wanted]


def _subjects_of(values: Sequence[object], cards: Sequence[Card], subjects: Sequence[str]) -> set[str]:
    tracked = {delivery.parcel.tracking_number for delivery in found(Delivery, values)}
    order_ids = {view.order_id for view in found(OrderView, values)} | {each.order_id for each in found(Change, values)}
    return {
        subject
        for card, subject in zip(cards, subjects, strict=True)
        if subject in order_ids or (isinstance(card, DeliveryCard) and card.tracking_number in tracked)
    }


def _subjects(cards: Sequence[Card]) -> list[str]:
    """The order of each card. A delivery with no order's card stands for itself, under its tracking number."""
    orders = [card for card in cards if isinstance(card, OrderCard)]
    order_of = {(each.carrier, each.tracking_number): order.order_id for order in orders for each in order.parcels}
    return [
        card.order_id
        if isinstance(card, OrderCard)
        else order_of.get((card.carrier, card.tracking_number), card.tracking_number)
        for card in cards
    ]


def _named(cards: Sequence[Card], subjects: Sequence[str], answer: str, by_product: bool = True) -> set[str]:
    names = []
    for card, subject in zip(cards, subjects, strict=True):
        if isinstance(card, OrderCard):
            numbers = [parcel.tracking_number for parcel in card.parcels]
            names.append(Names(subject, numbers, [item.name for item in card.items if by_product]))
        else:
            names.append(Names(subject, [card.tracking_number]))
    mentions = mentions_in(plain(answer), names)
    by_number = {order_id for mention in mentions if mention.by_number for order_id in mention.order_ids}
    # "The coffee in A1001" is not about every other order of coffee.
    others = [mention.order_ids for mention in mentions if not mention.order_ids & by_number]
    return by_number.union(*others)
