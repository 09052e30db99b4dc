"""An order's cards as they are now, and whether they still say what earlier ones did."""

from collections.abc import Iterable

from functions.identity.caller import Caller
from functions.shop import deliveries, tracking
from functions.shop.cards import Card, cards_from
from functions.shop.records import Order
from functions.shop.views import PERSONAL

MOST_PARCELS = 10

# A list gives an order in brief, so two cards of one unchanged order can differ in these.
_CUT_IN_A_LIST = {"items", "more_items", "parcels", "more_parcels", "refunds", "earlier_scans", "more_scans"}
_NOT_OF_THE_ORDER = {"as_of", "open_requests", *PERSONAL}


def of(shown_orders: Iterable[Order], with_personal: bool = False) -> list[Card]:
    """Each order as its own guest would see it, so that the staff and the shopper have the same facts."""
    cards = []
    for order in shown_orders:
        guest = Caller(guest_order=order.order_id)
        with_first_parcels = order.model_copy(update={"parcels": order.parcels[:MOST_PARCELS]})
        recorded = tracking.read(guest, [order])
        view = tracking.view(order, recorded).with_personal(order, with_personal)
        cards += cards_from([view, deliveries.among(recorded, with_first_parcels)])
    return cards


def name_of(card: Card) -> str:
    return card.order_id if card.kind == "order" else card.tracking_number


def differ(then: Card, now: Card) -> bool:
    """With data of the same time, only what the earlier card states is compared: it may have been a brief one."""
    facts_then, facts_now = (card.model_dump(exclude=_NOT_OF_THE_ORDER) for card in (then, now))
    if then.as_of != now.as_of:
        return facts_then != facts_now
    stated = {name: value for name, value in facts_then.items() if value and name not in _CUT_IN_A_LIST}
    return any(value != facts_now.get(name) for name, value in stated.items())
