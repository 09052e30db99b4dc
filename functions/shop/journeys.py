"""Decides which of the events under a tracking number a shopper may see.

Carriers reuse numbers, so the events under one number can belong to several parcels. A *journey* is one parcel's run
of events. A *claim* is an order's statement that it uses the number from a certain time on.

These things always hold:

1. Every event is in exactly one journey.
2. A claim is good for one journey: the first whose dates fit it.
3. A journey is shown only when all the orders that could own it are one person's. Otherwise nobody sees it.
4. Events that arrived with an order's name on them are that order's, whoever else claims the number.

The events alone show where a journey ends whenever they can. We cannot count on the claims, since a new parcel's
events may arrive before its order, and an earlier parcel's order may have been erased. So a parcel that never
arrived has its end too: scans that begin again, or that follow a long silence, are taken for another parcel's.

For example, Taro's order claims a number on day 0, and the carrier reports:

    day  1  accepted        Taro
    day  3  delivered       Taro
    day  5  failed_attempt  Taro     No journey begins at the door, so the delivery on day 3 was a mistake.
    day  6  delivered       Taro
    day 40  accepted        nobody   This begins a second journey, and Taro's claim is used up (2).
    day 42  delivered       nobody

If Hanako's order claims the number on day 39, the second journey is hers. If it claims the number on day 1, either
order could own the first journey, and neither of them sees anything (3).
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import takewhile
from operator import attrgetter
from typing import get_args

from functions.shop import former_owners
from functions.shop.records import Claim, DeliveryStatus, Event, is_future

REUSE_AFTER = timedelta(days=90)  # About as long as carriers keep a number's history.
STALLED = timedelta(days=14)  # After a longer silence, the next event may be another parcel's.
LATE_SCAN = timedelta(days=1)  # Two services can time the same delivery a few hours apart.
SENT_ON = timedelta(days=3)  # A parcel that went to the wrong door is on its way again by then.
HANDED_OVER = timedelta(days=2)  # A second carrier that takes a parcel over accepts it again by then.
FIRST_SCAN = timedelta(days=21)  # A label can be made this long before its parcel leaves.
LONGEST_HOLD = timedelta(days=30)  # For a shopper who is away.

ENDS = ("delivered", "returned")
SILENT = ("unknown", "tracking_unreadable")  # These do not say where the parcel is.
_BEGINNINGS = ("label_made", "accepted")
_WAITING = ("failed_attempt", "held", "ready_to_collect")
_NEAR_THE_DOOR = ("out_for_delivery", *_WAITING)
_UNDER_WAY = tuple(status for status in get_args(DeliveryStatus) if status not in (*SILENT, *ENDS))
_PROGRESS = (*SILENT, *_UNDER_WAY, *ENDS)


def shown_to(claim: Claim, claims: Sequence[Claim], events: Iterable[Event]) -> list[Event]:
    """What the owner of `claim` may see. `claims` and `events` are everything that is stored under the number."""
    visible = list(claim.events)
    for journey, claimants in claimed(claims, events):
        if claim in claimants and _are_one_persons(claim, claimants):
            visible += [event for event in journey if event.at >= claim.since]
            break
    return as_shown(visible, claim.summary)


def claimed(claims: Sequence[Claim], events: Iterable[Event]) -> Iterator[tuple[list[Event], list[Claim]]]:
    """Each journey that some order could own, with the claims of those orders."""
    unused = list(claims)
    for journey in _split_into_journeys(claims, events):
        fitting, still_unused = [], []
        for claim in unused:
            if _fits(claim, journey):
                fitting.append(claim)
            else:
                still_unused.append(claim)
        unused = still_unused

        claimants = [claim for claim in fitting if not _has_lapsed(claim, fitting, journey)]
        if claimants:
            yield journey, claimants


def as_shown(events: Iterable[Event], summary: Event | None = None) -> list[Event]:
    """One parcel's events in order, so that the last says where it is.

    `summary` is the status that the shop's system gives the shipment. It has the time of the shop's last edit and may
    lag behind the carrier, so it is used only to end a journey, or when there are no scans.
    """
    # Format 1 stored the future dates that it found in files.
    shown = in_order(event for event in events if not is_future(event.at))
    end = end_of(shown)
    if end:
        return shown[: shown.index(end) + 1]
    has_scans = any(event.status not in (*SILENT, "label_made") for event in shown)
    if summary and (summary.status in ENDS or not has_scans):
        return in_order([*shown, summary])
    return shown


def in_order(events: Iterable[Event]) -> list[Event]:
    """Oldest first, without repeats."""
    return sorted(set(events), key=_place_in_order)


def end_of(events: Sequence[Event]) -> Event | None:
    """The delivery or return that no later scan has undone. `events` must be in order."""
    last = _last_that_locates(events)
    if last and last.status in ENDS:
        return last
    return None


def sent_at(claim: Claim) -> datetime:
    """A claim lasts REUSE_AFTER from the sending, unless it has ended with a delivery."""
    return claim.until - REUSE_AFTER if claim.until else claim.since


def _place_in_order(event: Event) -> tuple[bool, datetime, int, date, str]:
    return (
        event.status != "label_made",  # A label's date is only a plan, so it comes before all the carrier's scans.
        event.at,
        _PROGRESS.index(event.status),
        # A service may revise its estimate with no new scan. We cannot tell which came last, so the later date stands.
        event.estimated_delivery or date.min,
        repr(event),  # Any other tie must also end the same way every time.
    )


def _last_that_locates(events: Sequence[Event]) -> Event | None:
    for event in reversed(events):
        if event.status not in SILENT:
            return event
    return None


def _fits(claim: Claim, journey: Sequence[Event]) -> bool:
    until = claim.until or claim.since + REUSE_AFTER
    start = journey[0].at
    if journey[-1].at < claim.since or until < start:
        return False
    if end_of(as_shown(claim.events, claim.summary)):
        return True  # `until` is then the time of that end.
    own_scans = [event for event in in_order(claim.events) if event.at < start and event.status != "label_made"]
    if _last_that_locates(own_scans):
        return _continues(own_scans, journey, ())
    return start <= max(claim.since, sent_at(claim)) + FIRST_SCAN


def _has_lapsed(claim: Claim, others: Sequence[Claim], journey: Sequence[Event]) -> bool:
    """Whether the claim saw no event for weeks, and another order then claimed the number before this journey began."""
    return any(claim.since + STALLED < other.since <= journey[0].at for other in others)


def _are_one_persons(claim: Claim, claimants: Sequence[Claim]) -> bool:
    """One customer's two orders can travel in one box."""
    for other in claimants:
        if other == claim:
            continue
        # The claim of a deleted order keeps only a hash of its owner.
        if claim.owner is None or other.owner not in (claim.owner, former_owners.hashed(claim.owner)):
            return False
    return True


def _split_into_journeys(claims: Sequence[Claim], events: Iterable[Event]) -> list[list[Event]]:
    journeys: list[list[Event]] = []
    # `in_order` settles the ties, but it puts every label first. Here a label must stay beside its own journey.
    by_time = sorted(in_order(events), key=attrgetter("at"))
    for position, event in enumerate(by_time):
        if journeys and _continues(journeys[-1], by_time[position:], claims):
            journeys[-1].append(event)
        else:
            journeys.append([event])
    return journeys


def _continues(journey: Sequence[Event], later: Sequence[Event], claims: Sequence[Claim]) -> bool:
    """Whether the first of the `later` events is still this journey's."""
    event = later[0]
    if any(earlier.status in ENDS for earlier in journey):
        return _continues_after_an_end(journey, event, claims)
    last = _last_that_locates(journey) or journey[-1]
    silence = event.at - journey[-1].at
    if silence > REUSE_AFTER or (silence > STALLED and _is_claimed_between(journey[-1], event, claims)):
        return False
    if all(earlier.status in (*SILENT, "label_made") for earlier in journey):
        return silence <= FIRST_SCAN
    if event.status in _BEGINNINGS:
        return silence <= (STALLED if last.status == "customs" else HANDED_OVER)
    if silence <= STALLED:
        return True
    # Only two long silences explain themselves: a parcel that waits in one place, and one that crosses a border.
    if last.status in _WAITING:
        return silence <= LONGEST_HOLD and event.location == last.location
    same_run = takewhile(lambda each: each.status not in _BEGINNINGS and each.at - event.at <= STALLED, later)
    return any(each.status == "customs" for each in (last, *same_run))


def _continues_after_an_end(journey: Sequence[Event], event: Event, claims: Sequence[Claim]) -> bool:
    """Whether a scan after a delivery or a return is still the same parcel's, as when the delivery was a mistake."""
    if event.status in _BEGINNINGS:
        return False
    last = _last_that_locates(journey)
    assert last  # The end itself is one.
    silence = event.at - last.at
    if silence <= LATE_SCAN:
        return True
    if event.status in ("returned", "problem"):
        return silence <= STALLED
    if _is_claimed_between(last, event, claims):
        return False
    if event.status == "delivered":
        # One parcel is delivered twice only if it was on its way again in between.
        return last.status not in ENDS and silence <= STALLED
    # No journey begins at the door, but one whose first scans were missed can begin in transit.
    if event.status in _NEAR_THE_DOOR:
        return silence <= STALLED
    return silence <= SENT_ON


def _is_claimed_between(earlier: Event, later: Event, claims: Sequence[Claim]) -> bool:
    return any(earlier.at < claim.since <= later.at for claim in claims)
