"""The parcels that need a person before their shopper has to ask. Each has the first reason below that fits it."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Literal, get_args

from agent.deadline import in_background
from agent.views import View
from functions import clock
from functions.aws.tables import DESK, Item
from functions.shop import carriers, orders, parcels_in_transit, progress
from functions.shop.parcels_in_transit import Scans, Watched
from functions.shop.records import DeliveryStatus

MISSED_DAYS = 3  # Of the seven that a carrier keeps it.
STILL_DAYS = 4
LABEL_DAYS = 3
MOST = 100

Reason = Literal[
    "missed", "holding_over", "returned", "problem", "not_collected", "overdue", "not_moving", "label_only"
]


class Troubled(View):
    id: str
    reason: Reason
    order_id: str
    email: str | None
    carrier: str
    tracking_number: str
    tracking_url: str | None
    status: DeliveryStatus | None
    last_news: datetime
    due: date | None
    held_until: date | None
    seen_by: str | None  # Who has marked it as dealt with. The mark goes when its reason changes.


class Attention(View):
    parcels: list[Troubled]  # Those that nobody has marked come first, by reason and then by their last news.
    unseen: int
    more: int


def reason_for(parcel: Watched, scans: Scans | None) -> Reason | None:
    """`scans` are its carrier's. Where none arrive, silence says nothing."""
    today = clock.now().date()
    silent_days = (today - clock.local(parcel.last_news).date()).days
    if parcel.missed_on and (today - parcel.missed_on).days >= MISSED_DAYS:
        return "holding_over" if progress.has_passed(parcel.held_until) else "missed"
    if parcel.status in ("returned", "problem"):
        return parcel.status
    if parcel.status == "ready_to_collect":  # It has arrived, so it is neither late nor stuck.
        return "not_collected" if silent_days >= STILL_DAYS else None
    if parcel.chosen_date and not progress.has_passed(parcel.chosen_date):
        return None
    if progress.has_passed(parcel.due) and not parcel.missed_on:  # The carrier did come.
        return "overdue"
    if parcel.is_scanned and silent_days >= STILL_DAYS:
        return "not_moving"
    if not parcel.is_scanned and silent_days >= LABEL_DAYS and scans and scans.would_include(parcel):
        return "label_only"
    return None


def listed(most: int = MOST) -> Attention:
    troubled, scans = [], in_background(parcels_in_transit.scans_by_carrier)
    for item in DESK.query(parcels_in_transit.KEY):
        parcel = _troubled(item, scans.result())
        if parcel:
            troubled.append(parcel)
    troubled.sort(key=_place_in_list)
    reads = [in_background(_with_address, parcel) for parcel in troubled[:most]]
    unseen = sum(not parcel.seen_by for parcel in troubled)
    return Attention(parcels=[read.result() for read in reads], unseen=unseen, more=len(troubled[most:]))


def mark(id: str, reason: Reason, by: str | None) -> bool:
    """Record who has dealt with the parcel, or with None remove the mark. False if it has left the list."""
    update = "SET seen_by = :by, seen_for = :reason" if by else "REMOVE seen_by, seen_for"
    return DESK.update(parcels_in_transit.KEY, id, update, "attribute_exists(pk)", by=by, reason=by and reason)


def mark_all(reasons: Mapping[str, Reason], by: str) -> None:
    """`reasons` are those that were shown, by id. A parcel whose reason has changed since stays unmarked."""
    for marking in [in_background(mark, id, reason, by) for id, reason in reasons.items()]:
        marking.result()


def _place_in_list(parcel: Troubled) -> tuple[bool, int, datetime]:
    return bool(parcel.seen_by), get_args(Reason).index(parcel.reason), parcel.last_news


def _troubled(item: Item, scans: Mapping[str, Scans]) -> Troubled | None:
    watched = Watched.model_validate_json(item["record"])
    reason = reason_for(watched, scans.get(watched.parcel.carrier))
    if not reason:
        return None
    return Troubled(
        **watched.model_dump(include=set(Troubled.model_fields)),
        **dict(watched.parcel),
        id=watched.id,
        reason=reason,
        email=None,
        tracking_url=carriers.tracking_url(watched.parcel),
        seen_by=item["seen_by"] if item.get("seen_for") == reason else None,
    )


def _with_address(parcel: Troubled) -> Troubled:
    order = orders.stored(parcel.order_id)
    email = order.email if order else None
    return parcel.model_copy(update={"email": email})
