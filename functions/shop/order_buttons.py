"""Which kinds of request have a button on an order. It is only a guide: each tool makes its own checks."""

from collections.abc import Collection, Sequence

from functions.settings import settings
from functions.shop import progress, request_kinds
from functions.shop.cards import DeliveryCard, OrderCard
from functions.shop.request_kinds import OrderButton, Phase


def offered(phases: Collection[Phase]) -> dict[str, OrderButton]:
    """By the name of the tool, in the order in which they stand."""
    buttons = []
    for name, kind in request_kinds.declared().items():
        if kind.button and name not in settings().tools_off and any(phase in phases for phase in kind.button.when):
            buttons.append((name, kind.button))
    return dict(sorted(buttons, key=lambda each: each[1].position))


def phases_of(order: OrderCard, deliveries: Sequence[DeliveryCard]) -> set[Phase]:
    """An order in several parcels can be in two."""
    if order.marketplace or not progress.is_kept(order.status, order.payment.status if order.payment else "unknown"):
        return set()
    if order.status in progress.AT_THE_SHOP:
        return {"before_shipping"}
    phases: set[Phase] = set()
    if any(each.can_be_redelivered for each in deliveries):
        phases.add("missed")
    elif order.status != "delivered" and any(each.status != "delivered" for each in deliveries):
        phases.add("on_its_way")
    # With no word from the carrier, the order may well have arrived.
    if order.status == "delivered" or any(each.status == "delivered" for each in deliveries) or not deliveries:
        phases.add("delivered")
    return phases
