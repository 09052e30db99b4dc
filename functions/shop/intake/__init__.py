"""The one way in for orders, parcels and events, from files and from webhooks.

Messages may come in any order, twice, or at once. If a function here raises, send the message again. If it returns a
`Result`, there is no need to. The outcomes are:

added, changed   What a shopper would be told is different now.
unchanged        It was known already, or something newer is.
unmatched        It is kept, and counts once its order arrives.
rejected         It is not stored, and `reason` says why.

Whatever the outcome, `notes` says what was skipped or needs the shop's attention.

A webhook gives a `message_id`, which is stored with its change. A message whose id the order already has is a repeat,
and changes nothing. A sender that retries also gives `sent_at`, the time of its first try.

A message about an order passes through these modules, which are best read in this order:

screening   Refuses dates that cannot be true, and more parcels than fit.
ledger      Turns the message into a ledger, and merges ledgers, by the rules in `facts`, `labels` and `rivals`.
plans       Finds the stored ledger, and decides whether the message may be merged into it.
ties        Decides between messages that give the same time.
cut_files   Makes way for the whole of an order that a cut-off file gave in part.
revisions   Compares the order and its `claims` before and after the merge, which gives the writes and the result.
retention   After the writes, sets the events that no order claims to expire.

A carrier's events name no order, so they have no ledger. They are stored under their tracking number, and
`shop.journeys` decides whose they are when they are read.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from functions.aws import clients, races, transactions
from functions.aws.tables import ORDERS, SHIPMENTS, Item, from_wire, is_live, to_wire
from functions.aws.transactions import Write
from functions.identifiers import ParcelRef
from functions.shop import shipments
from functions.shop.intake import plans, results, retention, screening, ties
from functions.shop.intake.facts import ENDS_FILE as ENDS_FILE
from functions.shop.intake.facts import WHOLE_OWNER as WHOLE_OWNER
from functions.shop.intake.ledger import Ledger
from functions.shop.intake.plans import OrderKey as OrderKey
from functions.shop.intake.results import Outcome as Outcome
from functions.shop.intake.results import Result as Result
from functions.shop.records import Event, Fulfilment, Order, Parcel

# For all but `save_orders`, which no Lambda calls, and which needs BatchGetItem too.
ACCESS = (ORDERS.access("GetItem", "PutItem"), SHIPMENTS.access("Query", "PutItem", "UpdateItem", "DeleteItem"))
EVENTS_ACCESS = (SHIPMENTS.access("Query", "PutItem", "UpdateItem"),)  # For `save_events` alone.

ATTEMPTS = 12
BATCH = 25

# Given an order as it is stored and as a message would leave it, says why that message must be rejected, if it must.
Objection = Callable[[Order, Order], str | None]


class Contended(Exception):
    """Other writers kept changing the order first. Send the message again."""


class _Message(NamedTuple):
    """A message that has been screened."""

    key: OrderKey
    ledger: Ledger
    notes: Sequence[str] = ()
    refusal: str | None = None
    objection: Objection | None = None

    def plan(self, read: plans.Read) -> plans.Plan:
        if self.refusal:
            return plans.Plan(Result("rejected", self.refusal))
        plan = plans.make(self.key, self.ledger, read)
        revision = plan.revision
        if self.objection and revision and revision.before and revision.after and plan.result.outcome != "rejected":
            objection = self.objection(revision.before, revision.after)
            if objection:
                return plans.Plan(Result("rejected", objection))
        return plan._replace(result=plan.result.noting(*self.notes))


def save_order(
    order: Order,
    *,
    cleared: Collection[str] = (),
    saved_at: datetime | None = None,
    message_id: str | None = None,
    sent_at: datetime | None = None,
    dry_run: bool = False,
) -> Result:
    """Merge an order as its `source` saw it at `updated_at`, with any parcels.

    An empty field says nothing, and leaves what is stored, unless `cleared` names it: ("customer_id",) for a guest,
    ("email",) where an empty one was removed, or ("parcels",) where even an empty list is the whole list. With
    WHOLE_OWNER, an empty customer id or address is cleared only if the other one names a new owner. With
    ENDS_FILE, a message that has the same rows and more replaces this one, even if it seems to be behind.
    `saved_at` is for a file whose `updated_at` is only a guess: it breaks ties, and the status cannot go back.
    """
    return _save(_of_order(order, cleared, saved_at), dry_run, message_id, sent_at)


def save_orders(
    batch: Sequence[tuple[Order, datetime | None]],
    *,
    cleared: Collection[str] = (),
    objection: Objection | None = None,
    dry_run: bool = False,
) -> list[Result]:
    """`save_order` for up to BATCH orders, each with its `saved_at`, in one read and one write where that can be."""
    messages = [_of_order(order, cleared, saved_at)._replace(objection=objection) for order, saved_at in batch]
    return _save_together(messages, dry_run)


def save_parcels(
    key: OrderKey,
    parcels: Iterable[Parcel],
    at: datetime,
    *,
    voided: bool = False,
    events: Sequence[Event] = (),
    message_id: str | None = None,
    sent_at: datetime | None = None,
    dry_run: bool = False,
) -> Result:
    """Give an order parcels, or take `voided` ones away, as of `at`. `events`, such as label made, apply to each."""
    parcels = list(parcels)
    refusal = screening.refusal([at], len(parcels))
    if refusal:
        return Result("rejected", refusal)
    plausible, notes = screening.plausible_parcels(parcels)
    past, event_notes = screening.past_events(events)
    ledger = Ledger.of_parcels(key.source, plausible, at, voided, past, key.joined_by)
    return _save(_Message(key, ledger, notes + event_notes), dry_run, message_id, sent_at)


def save_fulfilments(
    key: OrderKey,
    fulfilments: Sequence[Fulfilment],
    *,
    message_id: str | None = None,
    sent_at: datetime | None = None,
    dry_run: bool = False,
) -> Result:
    """An order's shipments, in one write. Each has all its numbers, so one that it no longer has goes."""
    times, count = [], 0
    for fulfilment in fulfilments:
        times.append(fulfilment.updated_at)
        count += len(fulfilment.parcels) or 1  # One with no number takes room in the ledger too.
    refusal = screening.refusal(times, count)
    if refusal:
        return Result("rejected", refusal)
    return _save(
        _Message(key, Ledger.of_fulfilments(key.source, fulfilments, key.joined_by)), dry_run, message_id, sent_at
    )


def save_shipment_events(
    key: OrderKey,
    shipment_id: str,
    events: Sequence[Event],
    *,
    message_id: str | None = None,
    sent_at: datetime | None = None,
    dry_run: bool = False,
) -> Result:
    """Events with no tracking number, for the parcels that have or will have this `shipment_id`."""
    past, notes = screening.past_events(events)
    if notes and not past:
        return Result("rejected", screening.FUTURE_EVENT)
    return _save(
        _Message(key, Ledger.of_shipment_events(key.source, shipment_id, past), notes), dry_run, message_id, sent_at
    )


def delete_order(
    key: OrderKey, *, message_id: str | None = None, sent_at: datetime | None = None, dry_run: bool = False
) -> Result:
    """The shop deleted the order. It goes for good, and its claims are released."""
    return _save(_Message(key, Ledger(source=key.source, deleted=True)), dry_run, message_id, sent_at)


def put_in_bin(key: OrderKey, *, message_id: str | None = None, sent_at: datetime | None = None) -> Result:
    """The shop put the order aside. Until it sends the order again, one that has not shipped counts as cancelled."""
    return _save(_Message(key, Ledger(source=key.source, in_bin=True)), False, message_id, sent_at)


def save_events(parcel: ParcelRef, events: Iterable[Event], *, dry_run: bool = False) -> Result:
    """A carrier's events, which name no order. They expire unless an order claims the parcel."""
    past, notes = screening.past_events(events)
    if notes and not past:
        return Result("rejected", screening.FUTURE_EVENT)
    claims, known = shipments.from_items(SHIPMENTS.query(shipments.key(parcel)))
    new = set(past).difference(known)
    if not dry_run:
        for event in new:
            SHIPMENTS.put(shipments.event_item(parcel, event) | {"expires_at": retention.expiry()})
        _settle(parcel)
    claimed = retention.claimed_events(claims, [*known, *new])
    if claims and past and max(past, key=lambda event: event.at) not in claimed:
        notes.append(results.ANOTHER_PARCEL)
    if past and set(past).isdisjoint(claimed):
        return Result("unmatched", "no order has this parcel yet").noting(*notes)
    if new:
        return Result("added").noting(*notes)
    return Result("unchanged").noting(*notes)


def _of_order(order: Order, cleared: Collection[str], saved_at: datetime | None) -> _Message:
    refusal = screening.refusal([order.updated_at], len(order.parcels))
    if refusal:
        return _Message(OrderKey.of(order), Ledger(), refusal=refusal)
    order, notes = screening.plausible_order(order)
    return _Message(OrderKey.of(order), Ledger.of_order(order, cleared, saved_at), notes)


def _save(message: _Message, dry_run: bool, message_id: str | None = None, sent_at: datetime | None = None) -> Result:
    """Read, plan and write. If another writer changed the order in between, the write fails, and we start again."""
    if message_id:
        message = message._replace(ledger=message.ledger.with_id(message_id))
    if sent_at:
        message = message._replace(ledger=ties.with_sending_time(message.ledger, sent_at))
    for _ in races.attempts(ATTEMPTS):
        plan = message.plan(ORDERS.get)
        if dry_run or _carry_out([plan]):
            return plan.result
    raise Contended


def _save_together(messages: Sequence[_Message], dry_run: bool) -> list[Result]:
    """In one transaction if that works, and otherwise in halves, down to one message at a time."""
    if not messages:
        return []
    addresses = []
    for message in messages:
        addresses += message.key.addresses
    # Two messages about one order cannot share a transaction: the second has to read what the first wrote.
    if len(set(addresses)) == len(addresses):
        read = _read_ahead(addresses)
        planned = [message.plan(read) for message in messages]
        if dry_run or (transactions.fit(_writes_of(planned)) and _carry_out(planned)):
            return [plan.result for plan in planned]
    if len(messages) == 1:
        return [_save(messages[0], dry_run)]
    half = len(messages) // 2
    return _save_together(messages[:half], dry_run) + _save_together(messages[half:], dry_run)


def _carry_out(planned: Sequence[plans.Plan]) -> bool:
    """Return False if another writer got there first, in which case nothing was written."""
    if not transactions.commit(_writes_of(planned)):
        return False
    parcels: set[ParcelRef] = set()
    for plan in planned:
        parcels.update(plan.parcels)
    for parcel in parcels:
        _settle(parcel)  # Even when nothing changed, since an earlier try may have stopped between its write and this.
    return True


def _writes_of(planned: Sequence[plans.Plan]) -> list[Write]:
    writes: list[Write] = []
    for plan in planned:
        writes += plan.writes
    return writes


def _read_ahead(addresses: Sequence[tuple[str, str]]) -> plans.Read:
    """Get these items in one request, and return a function that reads from them before it asks the table."""
    request = {"Keys": [to_wire({"pk": pk, "sk": sk}) for pk, sk in addresses], "ConsistentRead": True}
    reply = clients.client("dynamodb").batch_get_item(RequestItems={ORDERS.name: request})

    fetched: dict[tuple[str, str], Item | None] = dict.fromkeys(addresses)  # None means that there is no such item.
    for item in map(from_wire, reply["Responses"].get(ORDERS.name, [])):
        if is_live(item):
            fetched[item["pk"], item["sk"]] = item
    # DynamoDB may leave some keys unread. Their items may well exist.
    for unread in map(from_wire, reply.get("UnprocessedKeys", {}).get(ORDERS.name, {}).get("Keys", [])):
        del fetched[unread["pk"], unread["sk"]]

    def read(pk: str, sk: str) -> Item | None:
        if (pk, sk) in fetched:
            return fetched[pk, sk]
        return ORDERS.get(pk, sk)

    return read


def _settle(parcel: ParcelRef) -> None:
    if not retention.settle(parcel, ATTEMPTS):
        raise Contended
