"""A ledger holds everything that the shop's systems have reported about one order, each part with its time.

Messages arrive late, twice and out of order, so none of them may simply overwrite the order. Instead, each message
becomes a small ledger, which is merged into the stored one. These things always hold:

1. The order and its claims on tracking numbers are derived from the ledger. Nothing edits them directly.
2. Merging the last message again changes nothing. Nor does any earlier one that has an id: see `unless_repeat_in`.
3. Messages that give different times end in the same ledger, in whatever order they arrive.
4. A ledger is about one order. `conflict` is asked first, and a message about another order is never merged.
5. A deletion is final. No later message brings the order back.

The rules for the order's fields are in `facts`, those for its parcels in `labels`, and those for point 4 in `rivals`.

For example, Taro orders on 1 June, a label is printed on the 2nd, and the order ships on the 3rd:

>>> june = {day: datetime(2026, 6, day, tzinfo=UTC) for day in (1, 2, 3)}
>>> placed = Ledger.of_order(
...     Order(order_id="1001", source="shop", email="taro@example.com", status="not_shipped", updated_at=june[1])
... )
>>> labelled = Ledger.of_parcels(None, [Parcel(carrier="yamato", tracking_number="999900000013")], june[2])
>>> shipped = Ledger.of_order(Order(order_id="1001", source="shop", status="shipped", updated_at=june[3]))
>>> def show(ledger):
...     order = ledger.order("1001", sign_in_source="shop")
...     print(order.email, order.status, len(order.parcels))

The first message is delayed. Until it arrives the order has no owner, so no shopper can read it:

>>> ledger = Ledger().merge(labelled).merge(shipped)
>>> show(ledger)
None shipped 1

When it arrives, it supplies the owner. Its status is older than the stored one, and is ignored:

>>> ledger = ledger.merge(placed)
>>> show(ledger)
taro@example.com shipped 1
>>> ledger.merge(placed) == ledger  # (2)
True
>>> Ledger().merge(placed).merge(labelled).merge(shipped) == ledger  # (3)
True
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import UTC, datetime
from typing import Self, TypeVar

from pydantic import Field

from functions.identifiers import ParcelRef
from functions.shop import journeys, shipments
from functions.shop.intake import claims, facts, labels, rivals
from functions.shop.intake.facts import NEVER, Fact
from functions.shop.intake.labels import JoinedBy, Label, Listing, shipment_key
from functions.shop.intake.rivals import Span
from functions.shop.records import Claim, Event, Fulfilment, Order, Parcel, Record

MAX_EVENTS = 20  # Of one parcel. The latest are kept.
MAX_MESSAGE_IDS = 200  # The same. An order seldom gets more than twenty messages.

T = TypeVar("T")


class Ledger(Record):
    source: str | None = None  # The shop system that the order is in.
    facts: dict[str, Fact] = Field(default_factory=dict)  # By field. Empty while only parcels have been reported.
    labels: dict[str, Label] = Field(default_factory=dict)  # By parcel and shipment.
    listings: dict[str, Listing] = Field(default_factory=dict)  # When each whole list of parcels was last given.
    events: dict[str, tuple[Event, ...]] = Field(default_factory=dict)  # By parcel key, or by `shipment_key`.
    rivals: dict[str, Span] = Field(default_factory=dict)  # Other orders with the same number, by system.
    deleted: bool = False
    in_bin: bool = False  # The shop put it aside, and may restore it.
    message_ids: dict[str, datetime] = Field(default_factory=dict)  # Of its webhooks, with the time that each gave.
    sent: dict[str, datetime] = Field(default_factory=dict)  # When its webhooks were first sent: see `ties`.

    # Each kind of message, as a ledger.

    @classmethod
    def of_order(cls, order: Order, cleared: Collection[str] = (), saved_at: datetime | None = None) -> Self:
        at = order.updated_at.astimezone(UTC)
        own = labels.of_parcels(order.parcels, at, voided=False, joined_by="order")
        listings = {}
        for label in own.values():
            for name in label.lists:
                listings[name] = Listing(at=at)
        # A message may give only some of the order's shipments. It lists all the parcels only if its sender says so.
        listings.pop(labels.ALL, None)
        if "parcels" in cleared:
            listings[labels.ALL] = Listing(at=at)
        return cls(source=order.source, facts=facts.of_order(order, cleared, saved_at), labels=own, listings=listings)

    @classmethod
    def of_parcels(
        cls,
        source: str | None,
        parcels: Iterable[Parcel],
        at: datetime,
        voided: bool = False,
        events: Sequence[Event] = (),
        joined_by: JoinedBy = "number",
    ) -> Self:
        own = labels.of_parcels(parcels, at.astimezone(UTC), voided, joined_by, events)
        events_by_parcel = {}
        if events:
            for label in own.values():
                events_by_parcel[shipments.key(label.parcel)] = _latest_events((), events)
        return cls(source=source, labels=own, events=events_by_parcel)

    @classmethod
    def of_fulfilments(cls, source: str | None, fulfilments: Iterable[Fulfilment], joined_by: JoinedBy) -> Self:
        own: dict[str, Label] = {}
        listings = {}
        for each in fulfilments:
            at = each.updated_at.astimezone(UTC)
            parcels = [parcel.model_copy(update={"shipment_id": each.shipment_id}) for parcel in each.parcels]
            own |= labels.of_parcels(parcels, at, each.voided, joined_by)
            listings[shipment_key(each.shipment_id)] = Listing(at=at, voided=each.voided, status=each.status)
        return cls(source=source, labels=own, listings=listings)

    @classmethod
    def of_shipment_events(cls, source: str | None, shipment_id: str, events: Sequence[Event]) -> Self:
        return cls(source=source, events={shipment_key(shipment_id): _latest_events((), events)})

    def with_id(self, message_id: str) -> Self:
        times = [part.at for part in self.facts.values()] + [listing.at for listing in self.listings.values()]
        times += [label.last_told for label in self.labels.values()]
        return self.model_copy(update={"message_ids": {message_id: max(times, default=NEVER)}})

    # Taking a message in.

    def unless_repeat_in(self, known: "Ledger") -> "Ledger":
        """This message, or an empty one if `known` has had it. A repeat would undo a correction with the same time."""
        if self.message_ids and set(self.message_ids).issubset(known.message_ids):
            return Ledger()
        return self

    def conflict(self, other: "Ledger") -> str | None:
        """Why the two cannot be about the same order, or None if they can."""
        if self.source and other.source and self.source != other.source:
            return f"this order number is already held from another shop system, {self.source}"
        if not self.facts or not other.facts:
            return None  # Parcels alone say nothing of whose order it is.
        our_id, their_id = facts.value_of(self.facts, "source_id"), facts.value_of(other.facts, "source_id")
        if our_id and their_id:
            if our_id == their_id:
                return None
            return f"this order number is already held from {self.source} under another id"
        if rivals.is_another_order(other.facts, self.facts, has_rival=self.source in self.rivals):
            return (
                "this order number is already held for what seems to be another order. "
                "To correct an order's owner, give the same placed_at or source_id as before"
            )
        return None

    def as_rival_of(self, held: "Ledger") -> "Ledger":
        """All that is kept of this message when it conflicts with `held`."""
        if not self.source or not self.facts:
            return Ledger()
        if rivals.are_one_persons(self.facts, held.facts):
            return Ledger()  # Whichever order a label is for, it shows this person nobody else's parcel.
        return Ledger(rivals={self.source: Span.of(self.facts)})

    def merge(self, other: "Ledger", wins_ties: bool | None = None) -> "Ledger":
        """`other` is the later arrival. By default it wins where both give one time, unless its status is behind."""
        source = self.source or other.source
        if self.deleted or other.deleted:
            return Ledger(source=source, deleted=True)
        if wins_ties is None:
            wins_ties = not facts.is_behind(other.facts, self.facts)
        first, second = (self, other) if wins_ties else (other, self)
        first_labels = labels.before_correction(first.labels, second.labels, second.listings)
        return Ledger(
            source=source,
            facts=facts.merge(first.facts, second.facts),
            labels=_union(first_labels, second.labels, labels.combine),
            listings=_union(first.listings, second.listings, _later_listing),
            events=_union(first.events, second.events, _latest_events),
            rivals=_union(first.rivals, second.rivals, Span.widened),
            in_bin=other.in_bin or (self.in_bin and not facts.are_as_new(other.facts, self.facts)),
            message_ids=_latest_ids(self.message_ids | other.message_ids),
            sent=_latest_ids(_union(self.sent, other.sent, max)),
        )

    def overrules(self, told: "Ledger") -> bool:
        """Whether some field of the message `told` lost to what is here."""
        return facts.overrule(self.facts, told.facts)

    # What is derived from a ledger.

    def order(self, order_id: str, sign_in_source: str, currency: str | None = None) -> Order | None:
        """None once it is deleted. Its `source` is None while only its parcels are known.

        `currency` is that of its amounts if it has no total.
        """
        if self.deleted:
            return None
        values = {"order_id": order_id, "source": None, "updated_at": NEVER} | facts.fields(self.facts)
        if self.facts:
            values["source"] = self.source
        if self.in_bin and values.get("status") in (None, "not_shipped"):  # What has left is still on its way.
            values["status"] = "cancelled"
        if self.source != sign_in_source:  # Customer 1 of one system is not customer 1 of another.
            values["customer_id"] = None
        values["parcels"] = [labels.parcel_of(its_labels) for its_labels in self._labels_by_parcel().values()]
        order = Order.model_validate(values, context={"currency": currency})
        return claims.with_delivery_without_number(order, self.events, self.listings)

    def claims(self, order: Order | None) -> dict[ParcelRef, Claim]:
        """The claim that the order makes on each of its tracking numbers."""
        if order is None:
            return {}
        by_parcel = {}
        for parcel, its_labels in self._labels_by_parcel().items():
            by_parcel[parcel] = claims.of_parcel(order, its_labels, self.events, self.listings)
        return by_parcel

    def withheld(self) -> set[str]:
        """The names of the labels that are shown to nobody, since they could be another order's."""
        if not self.facts:
            return set()  # There is no order yet to compare their dates with, and no owner to show them to.
        return labels.withheld(self.labels, self.source, Span.of(self.facts), self.rivals)

    def _labels_by_parcel(self) -> dict[ParcelRef, list[Label]]:
        names = sorted(self.labels.keys() - self.withheld())
        return labels.by_parcel([self.labels[name] for name in names], self.listings)


def _union(first: dict[str, T], second: dict[str, T], combine: Callable[[T, T], T]) -> dict[str, T]:
    """The keys are sorted, so that equal ledgers are stored as the same text."""
    union = first | second
    for name in first.keys() & second.keys():
        union[name] = combine(first[name], second[name])
    return dict(sorted(union.items()))


def _later_listing(first: Listing, second: Listing) -> Listing:
    """Of two with the same time, a voided one stands."""
    if (first.at, first.voided) > (second.at, second.voided):
        return first
    return second


def _latest_ids(ids: dict[str, datetime]) -> dict[str, datetime]:
    """The oldest are the safest to forget, since a repeat of one of those loses to what is newer."""
    return {name: ids[name] for name in sorted(ids, key=lambda name: (ids[name], name))[-MAX_MESSAGE_IDS:]}


def _latest_events(first: Sequence[Event], second: Sequence[Event]) -> tuple[Event, ...]:
    return tuple(journeys.in_order([*first, *second])[-MAX_EVENTS:])
