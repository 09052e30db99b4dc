"""An order's tracking numbers. Each is kept as a label, with the times at which it was reported.

A label that has ended stays in the ledger, or a late copy of an old message would bring it back.

1. A message that does not mention a label leaves it as it is.
2. A label ends when it is voided, when its shipment gets another number, or when a later list that should hold it
   (a `Listing`) does not. It comes back if something newer still gives it.
3. A label that names its order only by number is withheld unless its date fits that order and no rival.

For example, with the order's parcels after each message:

    day 1  the order lists A           →  A
    day 2  a label file adds B         →  A, B
    day 3  the order lists C           →  B, C   (2: A was the order's own, and B never was)
    day 4  a label file of last year   →  B, C   (3)
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from operator import attrgetter
from typing import Literal, get_args

from functions.identifiers import ParcelRef
from functions.shop import carriers, journeys
from functions.shop.intake.facts import NEVER, Fact
from functions.shop.intake.rivals import Span
from functions.shop.records import DeliveryStatus, Event, Parcel, Record
from functions.shop.shipments import key

# How a label named its order, from the weakest: by its number, by number and system, by the system's own id, or by
# coming inside it.
JoinedBy = Literal["number", "system", "id", "order"]

# The lists that an order gives of its own parcels. A shipment's list is under its `shipment_key`.
ALL, WITHOUT_SHIPMENT = "all", "without shipment"


class Label(Record):
    parcel: ParcelRef
    shipment_id: str | None = None
    shipped_at: datetime | None = None
    contents: Fact | None = None
    tracking_url: Fact | None = None
    due_on: Fact | None = None
    first_told: datetime | None = None  # The time of the oldest message that gave it. None if it was only voided.
    last_told: datetime = NEVER  # The time of the newest.
    voided_at: datetime = NEVER
    joined_by: JoinedBy | None = None  # None only as format 1 stored it.
    last_event: Fact | None = None  # The one in the newest report, which can correct an earlier report.

    @property
    def sent_at(self) -> datetime:
        return self.shipped_at or self.first_told or self.last_told

    @property
    def lists(self) -> list[str]:
        """The names of the listings that have to hold it. It ends when a later one of them does not."""
        names = []
        if self.shipment_id:
            names.append(shipment_key(self.shipment_id))
        if self.joined_by == "order":
            names.append(ALL)
            if not self.shipment_id:
                names.append(WITHOUT_SHIPMENT)
        return names


class Listing(Record):
    """When a whole list of numbers was last given. The labels whose `last_told` is that time are the list."""

    at: datetime
    voided: bool = False
    status: DeliveryStatus | None = None  # Of a shipment, as the shop's system then saw it.


Labels = dict[str, Label]
Listings = Mapping[str, Listing]


def shipment_key(shipment_id: str) -> str:
    return f"@{shipment_id}"  # No carrier's name has this sign.


def of_parcels(
    parcels: Iterable[Parcel], at: datetime, voided: bool, joined_by: JoinedBy, events: Sequence[Event] = ()
) -> Labels:
    """The labels that one message gives, or voids. `at` is the time of that message."""
    last_event = None
    if events:
        last = journeys.in_order(events)[-1]
        last_event = Fact(value=last.model_dump(mode="json"), at=at, progress=int(last.status in journeys.ENDS))
    labels: Labels = {}
    for parcel in parcels:
        label = Label(
            parcel=parcel.ref,
            shipment_id=parcel.shipment_id,
            shipped_at=parcel.shipped_at and parcel.shipped_at.astimezone(UTC),
            contents=_fact_if_given(list(parcel.contents), at),
            tracking_url=_fact_if_given(parcel.tracking_url, at),
            due_on=_fact_if_given(parcel.due_on and parcel.due_on.isoformat(), at),
            joined_by=joined_by,
            last_event=last_event,
        )
        if voided:
            label = label.model_copy(update={"voided_at": at})
        else:
            label = label.model_copy(update={"first_told": at, "last_told": at})
        name = f"{key(parcel.ref)}#{parcel.shipment_id or ''}"
        if name in labels:  # A message can give one parcel more than once.
            label = combine(labels[name], label)
        labels[name] = label
    return labels


def combine(first: Label, second: Label) -> Label:
    """Two reports of one label, as one. `second` wins a tie."""
    return Label(
        parcel=first.parcel,
        shipment_id=first.shipment_id,
        shipped_at=_earliest([first.shipped_at, second.shipped_at]),
        contents=_latest([second.contents, first.contents]),
        tracking_url=_latest([second.tracking_url, first.tracking_url]),
        due_on=_latest([second.due_on, first.due_on]),
        first_told=_earliest([first.first_told, second.first_told]),
        last_told=max(first.last_told, second.last_told),
        voided_at=max(first.voided_at, second.voided_at),
        joined_by=max(first.joined_by or "number", second.joined_by or "number", key=get_args(JoinedBy).index),
        last_event=_latest([second.last_event, first.last_event]),
    )


def before_correction(labels: Labels, correction: Labels, listings: Listings) -> Labels:
    """Prepare `labels` for merging with a later arrival, whose labels and listings are `correction` and `listings`.

    A list ends only the labels that are older than it. If a list has the very time of a label and leaves it out, it is
    a correction, so the label is dated an instant earlier.
    """
    # A shipment is often made and given its number in the same second, so its empty list is no correction.
    correcting_lists = {ALL}
    for label in correction.values():
        correcting_lists.update(label.lists)
    correcting_lists &= listings.keys()

    dated = dict(labels)
    for name, label in labels.items():
        if name in correction and correction[name].last_told >= label.last_told:
            continue  # It is listed again.
        if any(listings[each].at == label.last_told for each in correcting_lists.intersection(label.lists)):
            dated[name] = label.model_copy(update={"last_told": label.last_told - timedelta(microseconds=1)})
    return dated


def withheld(labels: Labels, source: str | None, own: Span, rivals: Mapping[str, Span]) -> set[str]:
    """Rule 3: the names of the labels that could be another order's. `rivals` is by system."""
    certain = {label.parcel for label in labels.values() if label.joined_by in ("id", "order")}
    names = set()
    for name, label in labels.items():
        if label.parcel in certain or label.first_told is None:  # A voiding can only take a parcel away.
            continue
        if not own.holds(label.sent_at) or _fits_a_rival(label, source, rivals):
            names.add(name)
    return names


def by_parcel(labels: Sequence[Label], listings: Listings) -> dict[ParcelRef, list[Label]]:
    """The labels that have not ended. A parcel that is in several shipments has several."""
    live = [label for label in labels if not _has_ended(label, labels, listings)]
    # A shop system may call the carrier anything. If a label gives the same number with a carrier we know, it stands.
    identified = {label.parcel.tracking_number for label in live if label.parcel.carrier in carriers.CARRIERS}
    parcels: dict[ParcelRef, list[Label]] = {}
    for label in live:
        if label.parcel.carrier in carriers.CARRIERS or label.parcel.tracking_number not in identified:
            parcels.setdefault(label.parcel, []).append(label)
    return parcels


def parcel_of(labels: Sequence[Label]) -> Parcel:
    """The parcel that the order shows for the labels of one tracking number."""
    contents = _latest(label.contents for label in labels)
    link = _latest(label.tracking_url for label in labels)
    due_on = _latest(label.due_on for label in labels)
    return Parcel(
        **dict(labels[0].parcel),
        shipped_at=_earliest(label.shipped_at for label in labels),
        contents=contents.value if contents else (),
        shipment_id=labels[-1].shipment_id,
        tracking_url=link.value if link else None,
        due_on=due_on.value if due_on else None,
    )


def _fits_a_rival(label: Label, source: str | None, rivals: Mapping[str, Span]) -> bool:
    for system, span in rivals.items():
        if label.joined_by == "system" and system != source:
            continue  # The label named our order's system, so it is not for an order in another.
        if span.holds(label.sent_at):
            return True
    return False


def _has_ended(label: Label, labels: Sequence[Label], listings: Listings) -> bool:
    """Rule 2."""
    for name in label.lists:
        if name in listings and listings[name].at > label.last_told:
            return True
    return any(_voids(other, label) or _replaces(other, label) for other in labels)


def _voids(other: Label, label: Label) -> bool:
    if other.parcel != label.parcel or other.voided_at < label.last_told:
        return False
    # Voiding one shipment leaves the same parcel in another shipment.
    if other.shipment_id and label.shipment_id:
        return other.shipment_id == label.shipment_id
    return True


def _replaces(other: Label, label: Label) -> bool:
    """Whether `other` is a newer number for the same shipment."""
    if not label.shipment_id or other.shipment_id != label.shipment_id:
        return False
    return other.parcel != label.parcel and other.last_told > label.last_told


def _fact_if_given(value: object, at: datetime) -> Fact | None:
    if not value:
        return None
    return Fact(value=value, at=at)


def _latest(facts: Iterable[Fact | None]) -> Fact | None:
    """The first of them wins a tie."""
    return max(filter(None, facts), key=attrgetter("rank"), default=None)


def _earliest(times: Iterable[datetime | None]) -> datetime | None:
    return min(filter(None, times), default=None)
