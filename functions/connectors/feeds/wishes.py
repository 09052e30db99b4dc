"""The delivery date and time slot that a shopper chose. Neither shop system has fields for them, so themes and
plugins keep them among an order's free attributes, under names of their own.
"""

import re
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from functions.connectors.feeds.leniency import skipped
from functions.identifiers import half_width

# Looked for in a name with no spaces, dashes or underscores. The wc4jp ones are Japanized for WooCommerce's.
_DATE = re.compile(r"(配送|配達|お届け)(希望|指定)?日|(wc4jp)?deliverydate")
_SLOT = re.compile(r"(配送|配達|お届け)(希望|指定)?時間帯?|(wc4jp)?deliverytime(zone|slot)?")
_NO_WISH = re.compile(r"|0|(指定|希望)(なし|無し|しない)|最短.*|none|no preference")


class Wishes(NamedTuple):
    day: date | None
    slot: str | None
    notes: list[str]


def among(attributes: Iterable[tuple[str, object]]) -> Wishes:
    day, slot, notes = None, None, []
    for name, value in attributes:
        if not isinstance(value, str) or _NO_WISH.fullmatch(value.strip().lower()):
            continue
        plain = re.sub(r"[\s_-]", "", half_width(name)).lower()
        if _SLOT.fullmatch(plain):
            slot = value
        elif _DATE.fullmatch(plain):
            try:
                day = _day(value)
            except ValueError:
                notes.append(skipped("the requested delivery date"))
    return Wishes(day, slot, notes)


def _day(text: str) -> date:
    """Only with the year first. 01/02/2027 could be either of two days."""
    parts = re.match(r"\s*([0-9]{4})[-/.年]([0-9]{1,2})[-/.月]([0-9]{1,2})(?![0-9])", half_width(text))
    if parts is None:
        raise ValueError("not a date")
    return date(*map(int, parts.groups()))
