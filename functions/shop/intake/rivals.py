"""Tells news of an order from another order that has the same number: a rival.

A number stays with the order that had it first. A rival is rejected, and all that is kept of it is its system and the
time in which it could ship, so that its labels are not taken for the first order's. That names no person.

For example, with the first of these stored, and each of the others arriving alone:

    shop     1001  Taro    placed 2025-12-01
    shop     1001  Hanako  placed 2025-12-01   the same order, with its owner corrected
    shop     1001  Taro    placed 2025-12-11   the same order, with its date corrected
    shop     1001  Hanako  placed 2026-12-01   a rival
    shopify  1001  Hanako  placed 2025-12-01   a rival
"""

from datetime import datetime, timedelta
from typing import Self

from functions.shop.intake.facts import Facts, value_of
from functions.shop.records import Record

ENTERED_LATE = timedelta(days=3)  # An order that was taken by telephone may be typed in after it has left.
LONGEST_WAIT = timedelta(days=270)  # Enough for a pre-order, and short of the year after which numbers start again.
SAME_DAY = timedelta(days=1)  # A file may give only the date, or another time zone.


class Span(Record):
    """The time in which an order's parcels could be sent."""

    since: datetime
    until: datetime

    @classmethod
    def of(cls, facts: Facts) -> Self:
        placed_at, shipped_at = _time(facts, "placed_at"), _time(facts, "shipped_at")
        if placed_at:
            since, until = placed_at - ENTERED_LATE, placed_at + LONGEST_WAIT
        else:
            # All we know is that the order existed at the time of its message, so the span reaches both ways.
            updated_at = facts["updated_at"].at
            since, until = updated_at - LONGEST_WAIT, updated_at + LONGEST_WAIT
        if shipped_at:
            until = max(until, shipped_at + ENTERED_LATE)
        return cls(since=since, until=until)

    def holds(self, moment: datetime) -> bool:
        return self.since <= moment <= self.until

    def widened(self, other: "Span") -> "Span":
        return Span(since=min(self.since, other.since), until=max(self.until, other.until))


def is_another_order(incoming: Facts, known: Facts, has_rival: bool) -> bool:
    """Compare two messages from one system with one number, when they do not both give that system's own id."""
    their_date, our_date = _time(incoming, "placed_at"), _time(known, "placed_at")
    are_far_apart = abs(_date(incoming) - _date(known)) > LONGEST_WAIT
    their_items, our_items = _items(incoming), _items(known)
    has_other_items = bool(their_items and our_items and their_items != our_items)

    # One person seldom gets the same number twice, so it takes every sign of a second order.
    if _agree(incoming, known, "customer_id") or _agree(incoming, known, "email"):
        return bool(their_date and our_date) and are_far_apart and has_other_items

    if their_date and our_date:
        if their_date == our_date:
            return False
        if abs(their_date - our_date) > SAME_DAY:
            return True

    # No date settles it, so any sign of a second order is enough.
    if has_rival:
        return True
    if _names_someone(incoming) and _names_someone(known):
        return are_far_apart or has_other_items
    # One of them names nobody, as a bare change of status does. Only a date that cannot be this order's tells.
    if their_date and not our_date:
        return not Span.of(known).holds(their_date)
    return False


def are_one_persons(incoming: Facts, known: Facts) -> bool:
    """The orders may be in two systems, whose customer ids cannot be compared, so only the address counts."""
    return _agree(incoming, known, "email")


def _agree(one: Facts, other: Facts, name: str) -> bool:
    return value_of(one, name) is not None and value_of(one, name) == value_of(other, name)


def _names_someone(facts: Facts) -> bool:
    return bool(value_of(facts, "customer_id") or value_of(facts, "email"))


def _items(facts: Facts) -> set[str]:
    return {line["name"] for line in value_of(facts, "lines") or ()}


def _date(facts: Facts) -> datetime:
    """When it was placed, or else when its source last spoke of it."""
    return _time(facts, "placed_at") or facts["updated_at"].at


def _time(facts: Facts, name: str) -> datetime | None:
    text = value_of(facts, name)
    if not text:
        return None
    return datetime.fromisoformat(text)
