"""The writes for a Shopify order, fulfilment or scan. Webhooks and the sync share them, so they cannot disagree."""

from collections.abc import Collection, Sequence
from functools import partial

from functions.feeds import shopify_orders, wishes
from functions.feeds.fields import bad_numbers, short
from functions.feeds.leniency import with_notes
from functions.feeds.shopify_bodies import FulfilmentBody, OrderBody, ScanBody
from functions.feeds.shopify_orders import SOURCE
from functions.feeds.steps import Step
from functions.shop import intake
from functions.shop.intake import OrderKey
from functions.shop.records import Event

# An order is sent whole, so these have none when they are empty.
_ALWAYS_GIVEN = ("customer_id", "refunds", "requested_date", "requested_slot", "payment_due_on")


def order_key(order_id: str) -> OrderKey:
    return OrderKey(source=SOURCE, source_id=order_id)


def of_order(told: OrderBody, not_read: Collection[str] = ()) -> list[Step]:
    """`not_read` names the facts that the reader could not ask for, so that their absence clears nothing."""
    wished = wishes.among((each.name, each.value) for each in told.note_attributes)
    order = shopify_orders.order(told, wished)
    # An app with no access to customers' data gets no `email` at all, which is not the same as an empty one.
    cleared = {*_ALWAYS_GIVEN, *(told.model_fields_set & {"email"})}.difference(not_read)
    steps = [Step(partial(intake.save_order, order, cleared=cleared), order.order_id)]
    if told.fulfillments:
        # Apart from the order, so that too many parcels do not cost it.
        steps += of_fulfilments(OrderKey.of(order), told.fulfillments)
    return with_notes(steps, wished.notes)


def of_fulfilments(key: OrderKey, told: Sequence[FulfilmentBody]) -> list[Step]:
    order = key.order_id or key.source_id
    save = partial(intake.save_fulfilments, key, [shopify_orders.fulfilment(each) for each in told])
    typed = [number for each in told for number in each.tracking_numbers or () if number]
    return [Step(save, order), *bad_numbers(typed, order)]


def of_scans(told: Sequence[ScanBody]) -> Step:
    """One or more scans of one fulfilment."""
    order_id, fulfilment_id = told[0].order_id, told[0].fulfillment_id
    save = partial(intake.save_shipment_events, order_key(order_id), fulfilment_id, [_event(each) for each in told])
    return Step(save, order_id)


def _event(told: ScanBody) -> Event:
    return Event(
        at=told.happened_at,
        status=shopify_orders.delivery_status(told.status),
        wording=short(told.message or told.status),
        location=short(told.city, told.province),
        estimated_delivery=told.estimated_delivery_at,
    )
