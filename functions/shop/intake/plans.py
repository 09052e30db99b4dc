"""Works out what one message would change in the tables. The result is a plan, which `intake` carries out.

The orders table holds two kinds of item for an order:

- The *order* item, under the order's number, holds the ledger and the order that is derived from it.
- The *link* item, under the shop system's own id, leads to the order's number. Some messages give only that id. If
  they arrive before their order, they wait in the link item.

These things always hold:

1. Making a plan writes nothing, so a dry run is a plan that is not carried out.
2. A plan's writes are one transaction, which fails if the order item or the link item changed after it was read. Two
   writers therefore cannot undo each other's work: the loser reads again and makes a new plan.
3. A system's id leads to one order number, and that never changes.
4. Nothing of a rejected message is stored, except that an order with the same number exists (see `rivals`).
5. No message brings back an order that was erased or deleted.

For example, a shop's system knows order 1001 by the id 55, and sends its parcel before the order itself:

    the message                   outcome     items written
    id 55 has a parcel            unmatched   link                   The parcel waits in the link item.
    1001 has id 55 and is Taro's  added       claim, order, link     The parcel joins its order.
    id 55 has a parcel            unchanged   nothing                This is the first message again.
    1002 has id 55 and is Taro's  rejected    nothing                (3)
    id 55 is deleted              changed     claim, former, order   `former_owners` explains the second item.
    1001 has id 55 and is Taro's  rejected    nothing                (5)
"""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, Self

from functions.aws import transactions
from functions.aws.tables import FORMAT, ORDERS, Item
from functions.aws.transactions import Write
from functions.identifiers import OrderId, ParcelRef
from functions.shop import orders
from functions.shop.intake import cut_files, results, screening, stored, ties
from functions.shop.intake.labels import JoinedBy
from functions.shop.intake.ledger import Ledger
from functions.shop.intake.results import Result
from functions.shop.intake.retention import expiry
from functions.shop.intake.revisions import Revision
from functions.shop.intake.screening import MAX_PARCELS
from functions.shop.records import Order, Record

MAX_ORDER_BYTES = 350_000  # A DynamoDB item holds 400 KB.
LINK = "link"  # The sort key of a link item.

_TOO_LARGE = f"an order can take at most {MAX_ORDER_BYTES // 1000} KB"

Read = Callable[[str, str], Item | None]  # Gets an item of the orders table by its partition key and sort key.


class OrderKey(Record):
    """How a message names its order: by its number, by a system and that system's own id, or by both."""

    order_id: OrderId | None = None
    source: str | None = None  # A file of labels need not name a system.
    source_id: str | None = None

    @classmethod
    def of(cls, order: Order) -> Self:
        return cls(order_id=order.order_id, source=order.source, source_id=order.source_id)

    @property
    def link(self) -> str | None:
        """The partition key of the link item."""
        if self.source and self.source_id:
            return f"{self.source}#{self.source_id}"
        return None

    @property
    def joined_by(self) -> JoinedBy:
        if self.link:
            return "id"
        if self.source:
            return "system"
        return "number"

    @property
    def addresses(self) -> list[tuple[str, str]]:
        """The items that a plan for this key is known to read."""
        addresses = []
        if self.link:
            addresses.append((self.link, LINK))
        if self.order_id:
            addresses.append((self.order_id, orders.ORDER))
        return addresses


class Plan(NamedTuple):
    result: Result
    writes: Sequence[Write] = ()
    parcels: Collection[ParcelRef] = ()  # Those whose events may have gained or lost a claim.
    revision: Revision | None = None  # Unless the message waits, or is refused before it is merged.


def make(key: OrderKey, told: Ledger, read: Read) -> Plan:
    """`told` is the message, as a ledger."""
    if not key.link:
        if not key.order_id:
            raise ValueError("an OrderKey needs an order number, or a source and its id")
        return _for_order(key.order_id, told, read)

    link = read(key.link, LINK)
    if link and "order_id" in link:
        if key.order_id not in (None, link["order_id"]):
            return _rejected(f"its id in {key.source} is already held under another order number")
        return _for_order(link["order_id"], told, read)

    # The id leads to no order yet. Any messages that are waiting under it go wherever this one goes.
    waiting = stored.ledger_in(link)
    messages = ties.merge(waiting, told.unless_repeat_in(waiting)).ledger
    new_link = {"pk": key.link, "sk": LINK, "format": FORMAT}
    if not key.order_id:
        return _wait_for_order(messages, link, new_link)

    plan = _for_order(key.order_id, messages, read)
    if plan.result.outcome == "rejected":
        return plan
    linking = transactions.replace(ORDERS, link, new_link | {"order_id": key.order_id})
    return plan._replace(writes=[*plan.writes, linking])


def _wait_for_order(messages: Ledger, old_link: Item | None, new_link: Item) -> Plan:
    if len(messages.labels) > MAX_PARCELS:
        return _rejected(screening.TOO_MANY_PARCELS)
    item = new_link | {"ledger": stored.text(messages), "expires_at": expiry()}
    if messages.deleted:
        item["expires_at"] = None  # The order must stay deleted however late it arrives.
    if _size_of(item) > MAX_ORDER_BYTES:
        return _rejected(_TOO_LARGE)
    return Plan(results.WAITING, [transactions.replace(ORDERS, old_link, item)])


def _for_order(order_id: str, message: Ledger, read: Read) -> Plan:
    item = read(order_id, orders.ORDER)
    if item and "erased" in item:
        return _rejected(results.ERASED)
    known = stored.ledger_in(item)
    message = message.unless_repeat_in(known)

    conflict = known.conflict(message)
    if conflict:
        # The rival is remembered, since its labels may come later, or may be here already.
        plan = _merge(order_id, item, known, message.as_rival_of(known))
        rejection = Result("rejected", conflict)
        if results.WITHHELD in plan.result.notes:
            rejection = rejection.noting(results.WITHHELD)
        return plan._replace(result=rejection)

    if known.deleted and not message.deleted:
        return _rejected(results.DELETED)
    return _merge(order_id, item, known, message)


def _merge(order_id: str, item: Item | None, known: Ledger, message: Ledger) -> Plan:
    merged, is_disputed = ties.merge(cut_files.without_the_cut_copy(known, message), message)
    if len(merged.labels) > MAX_PARCELS:
        return _rejected(screening.TOO_MANY_PARCELS)
    is_only_labels = message.labels and not message.facts
    if is_only_labels and merged.withheld().issuperset(message.labels):
        return _rejected(results.WITHHELD)

    revision = Revision(order_id, item, known, merged)
    if _size_of(revision.item) > MAX_ORDER_BYTES:
        return _rejected(_TOO_LARGE)
    parcels = {label.parcel for label in [*known.labels.values(), *merged.labels.values()]}
    result = revision.result(message)
    if is_disputed:
        result = result.noting(results.DISPUTED)
    return Plan(result, revision.writes(), parcels, revision)


def _size_of(item: Item) -> int:
    return sum(len(str(value).encode()) for value in item.values())


def _rejected(reason: str) -> Plan:
    return Plan(Result("rejected", reason))
