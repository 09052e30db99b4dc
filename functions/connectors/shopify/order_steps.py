"""The writes for a Shopify order, fulfilment or scan. Webhooks and the sync share them, so they cannot disagree."""

from collections.abc import Collection, Sequence
from functools import partial

from functions.connectors.feeds import wishes
from functions.connectors.feeds.fields import bad_numbers, short
from functions.connectors.feeds.leniency import with_notes
from functions.connectors.feeds.steps import IntakeStep
from functions.connectors.shopify import order_records
from functions.connectors.shopify.order_records import SOURCE
from functions.connectors.shopify.webhook_bodies import FulfilmentBody, OrderBody, ScanBody
from functions.shop import intake
from functions.shop.intake import OrderKey
from functions.shop.records import Event

# An order is sent whole, so these have none when they are empty.
_ALWAYS_GIVEN = (
    *("customer_id", "refunds", "pending_refund", "requested_date", "requested_slot", "payment_due_on"),
    *("tax", "gift_note"),
)


def order_key(order_id: str) -> OrderKey:
    return OrderKey(source=SOURCE, source_id=order_id)


def of_order(body: OrderBody, not_read: Collection[str] = ()) -> list[IntakeStep]:
    """`not_read` names the facts that the reader could not ask for, so that their absence clears nothing."""
    wished = wishes.among((each.name, each.value) for each in body.note_attributes)
    order = order_records.order(body, wished)
    cleared = set(_ALWAYS_GIVEN)
    # An app with no access to customers' data gets no `email` at all, which is not the same as an empty one.
    if "email" in body.model_fields_set:
        cleared.add("email")
    cleared.difference_update(not_read)
    steps = [IntakeStep(partial(intake.save_order, order, cleared=cleared), order.order_id)]
    if body.fulfillments:
        # These are a step of their own, so that the order is stored even if it has too many parcels.
        steps += of_fulfilments(OrderKey.of(order), body.fulfillments)
    return with_notes(steps, wished.notes)


def of_fulfilments(key: OrderKey, bodies: Sequence[FulfilmentBody]) -> list[IntakeStep]:
    order = key.order_id or key.source_id
    save = partial(intake.save_fulfilments, key, [order_records.fulfilment(each) for each in bodies])
    typed: list[str] = []
    for each in bodies:
        typed += filter(None, each.tracking_numbers or ())
    return [IntakeStep(save, order), *bad_numbers(typed, order)]


def of_scans(scans: Sequence[ScanBody]) -> IntakeStep:
    """One or more scans of one fulfilment."""
    order_id, fulfilment_id = scans[0].order_id, scans[0].fulfillment_id
    save = partial(intake.save_shipment_events, order_key(order_id), fulfilment_id, [_event(each) for each in scans])
    return IntakeStep(save, order_id)


def _event(body: ScanBody) -> Event:
    return Event(
        at=body.happened_at,
        status=order_records.delivery_status(body.status),
        wording=short(body.message or body.status),
        location=short(body.city, body.province),
        estimated_delivery=body.estimated_delivery_at,
    )
