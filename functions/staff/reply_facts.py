"""What code can fill into a saved reply: the request's facts, and its order's as they are now.

A placeholder is a fact's name in any language of the staff, as in `{{order number}}` or `{{注文番号}}`. Its value is
written as the shopper's language writes it. A fact that is unknown, or is not the same for all of an order's parcels,
stays a placeholder, as does any other name. The desk sends no reply that holds one.

To add a fact, name it under `saved_replies.facts` in each desk_replies.toml, and give its value here.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from pydantic import BaseModel, ValidationError

from agent.tool import ToolError
from functions import clock, locales
from functions.identifiers import half_width
from functions.locales.locale import Locale
from functions.requests.record import Request
from functions.settings import ReturnPostage, settings
from functions.shop import carriers, goods, orders, request_kinds
from functions.shop.cards import CardParcel, DeliveryCard, OrderCard
from functions.shop.changes import one_line
from functions.shop.records import Order
from functions.shop.views import Total
from functions.staff import order_cards, personal_values
from functions.tools.changed_lines import ChangedLine
from functions.workflows.reply_words import PLACEHOLDER

_NOT_ON_ITS_WAY = ("delivered", "returned", "problem")
_SHORTEST_VALUE = 3


class _Exchange(BaseModel):
    """The details of a request that takes goods back, or puts others in their place."""

    lines: list[ChangedLine]
    difference: Total | None
    postage: ReturnPostage | None = None


@dataclass(frozen=True)
class Facts:
    request: Request
    order_id: str | None
    values: Mapping[str, str]  # Only those that are known.
    desk_language: str

    @property
    def placeholders(self) -> list[str]:
        return [self._placeholder(fact) for fact in _words(self.desk_language)["facts"]]

    @property
    def instructions(self) -> str | None:
        """In the shopper's language if the desk has it, since the staff must be able to read what they send."""
        if not request_kinds.of(self.request.kind).needs_instructions:
            return None
        language = self.request.language if self.request.language in locales.staff_codes() else self.desk_language
        text = _words(language)["instructions"].get(self.request.kind)
        return self.filled(text) if text else None

    def filled(self, template: str) -> str:
        by_name = {
            _folded(name): fact for code in locales.staff_codes() for fact, name in _words(code)["facts"].items()
        }
        return PLACEHOLDER.sub(lambda match: self.values.get(by_name.get(_folded(match[1]), ""), match[0]), template)

    def generalized(self, text: str) -> str:
        """The reverse, for a person to read before they save it. A name becomes a placeholder to fill in by hand."""
        replacements = {name: _in_braces(_words(self.desk_language)["name"]) for name in _names_addressed_in(text)}
        for fact, value in reversed(list(self.values.items())):  # Of two facts with one value, the first is named.
            if len(value) >= _SHORTEST_VALUE and fact != "shop_name":
                replacements[value] = self._placeholder(fact)
        if not replacements:
            return text
        # The longest first, since a link holds its number. 5,000円 must not be found in 15,000円.
        any_value = "|".join(map(re.escape, sorted(replacements, key=len, reverse=True)))
        whole = rf"(?<![0-9A-Za-z])(?<!\d[,.])(?:{any_value})(?![0-9A-Za-z]|[,.]\d)"
        return re.sub(whole, lambda match: replacements[match[0]], text)

    def _placeholder(self, fact: str) -> str:
        return _in_braces(_words(self.desk_language)["facts"][fact])


def of(request: Request, chosen_order: str | None, desk_language: str) -> Facts:
    """`chosen_order` counts only for a request that is about no order."""
    locale = locales.of(request.language)
    values: dict[str, str | None] = {"shop_name": settings().shop_name, "reference": request.id}
    order = _own_order(request, request.order_id or request.shopper.guest_order or chosen_order)
    if order:
        values |= _of_the_order(order, locale) | _of_the_exchange(request, locale)
    return Facts(
        request=request,
        order_id=order.order_id if order else None,
        values={fact: value for fact, value in values.items() if value},
        desk_language=desk_language if desk_language in locales.staff_codes() else settings().staff_language,
    )


def _own_order(request: Request, order_id: str | None) -> Order | None:
    """Only one that the shopper could read by themselves. An address that a visitor typed opens none."""
    try:
        order = orders.owned_by(request.shopper, order_id) if order_id else None
    except ToolError:
        return None
    return None if order is None or request.is_from_a_former_owner(order) else order


def _of_the_order(order: Order, locale: Locale) -> dict[str, str | None]:
    card, *tracked = order_cards.of([order])
    assert isinstance(card, OrderCard)
    by_number = {(each.carrier, each.tracking_number): each for each in tracked if isinstance(each, DeliveryCard)}
    parcels: list[CardParcel] = []
    deliveries: list[DeliveryCard | None] = []
    for parcel in card.parcels:
        delivery = by_number.get((parcel.carrier, parcel.tracking_number))
        if delivery is None or delivery.status != "label_cancelled":
            parcels.append(parcel)
            deliveries.append(delivery)

    is_all_shipped = card.status != "partly_shipped"  # Or a parcel's day would pass for the whole order's.
    days = {
        "order_date": clock.day(order.placed_at),
        "expected_date": _shared(map(_expected, deliveries)) if card.is_to_come else None,
        "delivered_date": _shared(each.delivered_on if each else None for each in deliveries) or card.delivered_on,
        "return_by": _shared(each.return_by if each else None for each in deliveries) or card.return_by,
    }
    names = locale.browser_messages["cards"]["carriers"] | {carriers.UNKNOWN: None}
    return {
        "order_number": order.order_id,
        "items": "\n".join(f"• {one_line(line.name)} ×{line.quantity}" for line in order.lines if line.quantity),
        "total": locale.money(order.total.amount, order.total.currency) if order.total else None,
        "carrier": _all(locale.list_separator, (names.get(each.carrier, each.carrier) for each in parcels)),
        "tracking_number": _all(locale.list_separator, (each.tracking_number for each in parcels)),
        "tracking_link": _all("\n", (each.tracking_url for each in parcels)),
    } | {fact: locale.day(day) for fact, day in days.items() if day and (is_all_shipped or fact == "order_date")}


def _of_the_exchange(request: Request, locale: Locale) -> dict[str, str | None]:
    try:
        exchange = _Exchange.model_validate(request.details)
    except ValidationError:
        return {}
    return {
        "requested_items": "\n".join(line.as_returned(locale.code) for line in exchange.lines),
        "difference": goods.difference_in_words(exchange.difference, locale.code) if exchange.difference else None,
        "postage": locale.say(f"proposal.return.paid_by.{exchange.postage}") if exchange.postage else None,
    }


def _expected(delivery: DeliveryCard | None) -> date | None:
    """An estimate that has passed is no longer one."""
    if delivery is None or delivery.overdue or delivery.status in _NOT_ON_ITS_WAY:
        return None
    return delivery.estimated_delivery


def _shared(days: Iterable[date | None]) -> date | None:
    different = set(days)
    return different.pop() if len(different) == 1 else None


def _all(separator: str, values: Iterable[str | None]) -> str | None:
    """None if any is unknown, since the rest would pass for all."""
    different = list(dict.fromkeys(values))
    return separator.join(filter(None, different)) if all(different) else None


def _names_addressed_in(text: str) -> list[str]:
    """Those with a title, and so not the writer's own. They may come from the shop's admin, which we cannot read."""
    addressed = []
    for name in personal_values.names_in(half_width(text)):
        as_typed = r"\s".join(map(re.escape, name.split()))
        match = re.search(rf"(?:Dear|Mrs?\.?|Ms\.?) ({as_typed})|({as_typed})\s?(?:様|さま|さん|님|先生|女士)", text)
        if match:
            addressed.append(match[1] or match[2])
    return addressed


def _words(language: str) -> dict[str, Any]:
    return dict(locales.of(language).browser_messages["saved_replies"])


def _in_braces(name: str) -> str:
    return "{{" + name + "}}"


def _folded(name: str) -> str:
    return " ".join(half_width(name).casefold().split())
