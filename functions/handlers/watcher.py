"""Follows the orders and shipments tables, so files and webhooks both count.

It closes a cancellation that the shop's data shows done, keeps the list of parcels on their way, and writes delivery
notices. A schedule runs it too, for the notices that waited out the night, the parcels that have become overdue,
and the products that are back in stock.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from functions import clock
from functions.aws import batches, log
from functions.aws.tables import CONVERSATIONS, DESK, REQUESTS, from_wire
from functions.counters import changes
from functions.identity.caller import guest_key
from functions.notices import watches
from functions.outbox import quiet_hours
from functions.requests import store
from functions.requests.record import Action
from functions.shop import by_tracking_number, orders, parcels_in_transit, progress, request_kinds, shipments
from functions.shop.records import Order
from functions.workflows import notify, staff_actions, waiting_list

# With restock notices on, the stack adds the right to read products.
ACCESS = (
    *parcels_in_transit.ACCESS,
    REQUESTS.access("Query", "PutItem", "DeleteItem"),
    CONVERSATIONS.access("Query", "PutItem", "UpdateItem"),
    DESK.access("GetItem", "PutItem"),
)

BY = "shop_data"
MILLISECONDS_FOR_ONE = 10_000


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    log.begin(context.aws_request_id)
    if "Records" not in event:
        return _send_due_notices(context)
    # These read the tables as they are now, so once in a batch is enough.
    refresh, send_notices = cache(parcels_in_transit.refresh), cache(_send_notices)

    def handle(record: batches.Record) -> None:
        change = record["dynamodb"]
        keys = from_wire(change["Keys"])
        if keys["sk"] == orders.ORDER and record["eventName"] == "MODIFY":
            before, after = (orders.from_item(from_wire(change[image])) for image in ("OldImage", "NewImage"))
            if before and after and before.version != after.version:
                _close_cancellations(after)
                for parcel in after.parcels:
                    refresh(parcel.ref)
                send_notices(after.order_id)
        elif keys["sk"].startswith((shipments.CLAIM, shipments.EVENT)):
            if keys["sk"].startswith(shipments.CLAIM):
                by_tracking_number.follow(keys, from_wire(change["NewImage"]) if "NewImage" in change else None)
            is_history = record["eventName"] == "INSERT" and not parcels_in_transit.may_be_current(
                from_wire(change["NewImage"])
            )
            if not is_history:
                for order_id in refresh(shipments.parcel_of(keys["pk"])):
                    send_notices(order_id)

    failures = batches.from_stream(event, handle)
    changes.note("orders")
    return failures


def _send_notices(order_id: str) -> None:
    if watches.is_offered():
        notify.look_at(order_id)


def _send_due_notices(context: Any) -> dict[str, int]:
    """A watch that fails, or that there is no time for, is still due at the next run."""
    due = failures = 0
    for look, private, facts in [] if quiet_hours.are_now() else _due():
        if context.get_remaining_time_in_millis() < MILLISECONDS_FOR_ONE:
            break
        due += 1
        try:
            look()
        except Exception as error:
            log.failure(error, private, **facts)
            failures += 1
    if failures:  # The others have been told. This is for the alarm on the Lambda's errors.
        raise RuntimeError(f"{failures} watches could not be looked at.")
    return {"due": due}


def _due() -> Iterator[tuple[Callable[[], None], list[str | None], dict[str, Any]]]:
    """Each job, with what the log of its failure must hide and may say. The stock is read last, so it is fresh."""
    for watch in list(watches.due()) if watches.is_offered() else []:
        yield partial(notify.look_at, watch.order_id), [watch.shopper.email], {"orders": [watch.order_id]}
    for wait, product in waiting_list.due():
        yield partial(waiting_list.tell, wait, product), [wait.shopper.email, wait.address], {"request": wait.reference}


def _close_cancellations(changed: Order) -> None:
    if progress.status_of(changed) not in ("cancelled", "refunded"):
        return
    for stored in store.under([guest_key(changed.order_id)], only_open=True):
        request = stored.request
        if not request_kinds.of(request.kind).cancels_the_order:
            continue
        # The stream can be behind, and the shop may have corrected itself since.
        order = orders.stored(request.order_id)
        if order is None or request.is_from_a_former_owner(order):
            continue
        if progress.status_of(order) not in ("cancelled", "refunded"):
            continue
        if request.job and request.job.reason != "unverified":
            continue  # Cancelled is not yet refunded. The job closes it, or the staff to whom it was left.
        if request.opened_at > request.requested_at:
            continue  # The staff have reopened it, so something is left to do.
        if request.messages and request.waiting_since:
            continue  # The shopper has asked the staff something, which closing would bury.
        if not staff_actions.attempt(stored, Action(kind="done", by=BY, at=clock.now())):
            raise TimeoutError("The request changed meanwhile.")  # The stream sends the record again.
        log.logger.info("request_closed_itself", request=request.id, orders=[order.order_id])
