"""Who has asked to hear about which order.

pk   `watches`, in the desk table
sk   the order's number

An order has one watch, so its owner hears once even if they asked both as a customer and as a guest. A watch that has
stopped or ended stays for a while: a notice that is still in the outbox must be able to learn of that.
"""

import hashlib
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import TYPE_CHECKING, Literal

from pydantic import AwareDatetime

from agent.deadline import in_background
from functions import clock
from functions.aws import transactions
from functions.aws.tables import DESK, FORMAT, Item
from functions.aws.transactions import Write
from functions.identity import access
from functions.identity.caller import Caller
from functions.settings import settings
from functions.shop import orders
from functions.shop.records import Order, Record, sortable

if TYPE_CHECKING:
    from functions.outbox.store import OutgoingMessage

KEY = "watches"
TOOL = "watch_delivery"

KEPT = timedelta(days=180)  # From when it was asked for, which leaves room for a pre-order.


class Watch(Record):
    order_id: str
    shopper: Caller
    conversation_id: str
    language: str
    since: AwareDatetime
    stop_key: str  # Random. Whoever has it, from a link in a notice, can stop this watch and do nothing else.
    state: Literal["on", "stopped", "ended"] = "on"
    known: tuple[str, ...] = ()  # The keys of the news that has been sent, or was not worth sending.
    sent: int = 0
    look_at: AwareDatetime  # When to look again, even if nothing changes before then.

    @property
    def reference(self) -> str:
        """For its notices in the outbox and the logs."""
        return f"N{hashlib.sha256(self.stop_key.encode()).hexdigest()[:12].upper()}"

    def is_of_the_owner(self, order: Order) -> bool:
        return access.is_still_theirs(self.shopper, order, self.since)


def is_offered() -> bool:
    return TOOL not in settings().tools_off


def of(order_id: str) -> Watch | None:
    item = DESK.get(KEY, order_id)
    return Watch.model_validate_json(item["record"]) if item else None


def due() -> Iterator[Watch]:
    for item in DESK.query(KEY):
        watch = Watch.model_validate_json(item["record"])
        if watch.state == "on" and watch.look_at <= clock.now():
            yield watch


def which_are_on(order_ids: Iterable[str]) -> dict[str, bool]:
    reads = {order_id: in_background(of, order_id) for order_id in order_ids}
    watches = {order_id: read.result() for order_id, read in reads.items()}
    return {order_id: watch is not None and watch.state == "on" for order_id, watch in watches.items()}


def order_of(watch: Watch) -> Order | None:
    """None if it has gone, or is someone else's now."""
    order = orders.stored(watch.order_id)
    return order if order and order.source and watch.is_of_the_owner(order) else None


def still_wanted(notice: "OutgoingMessage") -> tuple[Watch, Order] | None:
    """Asked just before a notice goes, which may be hours after it was written."""
    watch = of(str(notice.order_id)) if is_offered() else None
    if watch is None or watch.state == "stopped" or watch.since != notice.asked_at:
        return None
    order = order_of(watch)
    return (watch, order) if order else None


def put(seen: Watch | None, watch: Watch) -> Write:
    """It is refused if the watch has been changed or erased since it was read."""
    return transactions.put_in_place_of(DESK, seen.model_dump_json() if seen else None, _item(watch))


def _item(watch: Watch) -> Item:
    until = watch.since + KEPT if watch.state == "on" else clock.now() + timedelta(days=settings().conversation_days)
    return {
        "pk": KEY,
        "sk": watch.order_id,
        "format": FORMAT,
        "record": watch.model_dump_json(),
        "at": sortable(watch.since),
        "expires_at": int(until.timestamp()),
        **watch.shopper.index_keys,
    }
