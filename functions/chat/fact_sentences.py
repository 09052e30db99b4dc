"""The turn's facts in sentences that code writes, for when no answer of the model's has passed the check."""

from collections.abc import Iterator, Sequence
from datetime import date

from agent import plain_text
from agent.grounding import without_links
from agent.toolbox import Step
from agent.views import found
from functions import clock, locales
from functions.locales import Language
from functions.locales.locale import Locale
from functions.shop.cards import Card, DeliveryCard, OrderCard
from functions.shop.changes import one_line
from functions.shop.return_window import ReturnWindow
from functions.tools.search_policies import Passage
from functions.tools.search_products import Offer

MOST = 3  # Of orders, of one order's parcels, and of products. The cards have the rest.


def paragraphs(cards: Sequence[Card], steps: Sequence[Step], language: Language) -> list[str]:
    """One for each order and each product, and then the closest passage of the policies, word for word."""
    locale = locales.of(language)
    asked_for = [step.value for step in steps if step.model_call and not step.error]
    offers, passages = list(found(Offer, asked_for)), list(found(Passage, asked_for))
    written = [locale.joined(*_of_product(offer, locale)) for offer in offers[:MOST]]
    for passage in passages[:1]:
        text = plain_text.from_markdown(passage.text)
        written.append(f"{locale.say('facts.policy', heading=_as_text(passage.heading))}\n{text}")
    return [*of_cards(cards, locale), *written]


def of_cards(cards: Sequence[Card], locale: Locale) -> Iterator[str]:
    orders = [card for card in cards if isinstance(card, OrderCard)]
    deliveries = {(card.carrier, card.tracking_number): card for card in cards if isinstance(card, DeliveryCard)}
    for order in orders[:MOST]:
        sentences = list(_of_order(order, locale))
        for parcel in order.parcels[:MOST]:
            if delivery := deliveries.get((parcel.carrier, parcel.tracking_number)):
                sentences += _of_delivery(delivery, locale)
            elif order.is_to_come:
                sentences.append(locale.say("facts.untracked", number=parcel.tracking_number))
            sentences += _days(locale, label_ships=parcel.label_ships_on, label_due=parcel.label_due_on)
        yield locale.joined(*dict.fromkeys(sentences))
    if not orders:
        yield from (locale.joined(*_of_delivery(each, locale)) for each in list(deliveries.values())[:MOST])


def _of_order(order: OrderCard, locale: Locale) -> Iterator[str]:
    yield locale.say("facts.order", order=order.order_id, status=locale.say(f"order_status.{order.status}"))
    if order.total:
        yield locale.say("facts.total", amount=locale.money(order.total.amount, order.total.currency))
        if order.tax:
            yield locale.say("facts.tax", amount=locale.money(order.tax, order.total.currency))
        if order.refunded_in_all:
            yield locale.say("facts.refunded", amount=locale.money(order.refunded_in_all, order.total.currency))
    pay_by = order.payment.due_on if order.payment else None
    yield from _days(locale, pay_by=pay_by, shipped=order.shipped_on)
    if estimate := order.estimate:
        yield from _days(locale, should_ship=estimate.ships_on)
        if days := locale.days(estimate.arrives_from, estimate.arrives_by):
            yield locale.say("facts.should_arrive", day=days)
        if estimate.later_than_usual:
            yield locale.say("facts.later_than_usual")
    yield from _of_returns(order, locale)
    yield from _days(locale, return_counted_from=order.return_counted_from)
    if order.marketplace:
        yield locale.say("facts.marketplace", name=locale.say(f"marketplace.names.{order.marketplace}"))


def _of_delivery(delivery: DeliveryCard, locale: Locale) -> Iterator[str]:
    status, time = locale.say(f"delivery_status.{delivery.status}"), locale.moment(clock.local(delivery.as_of))
    yield locale.say("facts.parcel", number=delivery.tracking_number, status=status, time=time)
    if delivery.location:
        yield locale.say("facts.place", place=_as_text(delivery.location))
    estimate = {"overdue" if delivery.overdue else "due": delivery.estimated_delivery}
    yield from _days(locale, **estimate)
    yield from _of_returns(delivery, locale)


def _of_returns(window: ReturnWindow, locale: Locale) -> Iterator[str]:
    yield from _days(locale, return_by=window.return_by, faulty_return_by=window.faulty_return_by)
    if window.return_postage_paid_by:
        yield locale.say("facts.return_postage", payer=locale.say(f"return_postage.{window.return_postage_paid_by}"))


def _of_product(offer: Offer, locale: Locale) -> Iterator[str]:
    name = _as_text(" / ".join([offer.name, *offer.options]))
    if offer.price:
        key = "facts.price_before_tax" if offer.price_is_before_tax else "facts.price"
        yield locale.say(key, product=name, amount=locale.money(offer.price.amount, offer.price.currency))
    else:
        yield locale.say("facts.no_price", product=name)
    if offer.stock is not None:
        yield locale.say("facts.stock", count=offer.stock) if offer.stock else locale.say("facts.no_stock")
    if offer.restock_on:
        yield locale.say("facts.restock", day=locale.day(offer.restock_on))


def _days(locale: Locale, **days: date | None) -> Iterator[str]:
    return (locale.say(f"facts.{name}", day=locale.day(day)) for name, day in days.items() if day)


def _as_text(name: str) -> str:
    """Anyone may have written a name or a place, so it brings no link and no line of its own."""
    return one_line(without_links(name))
