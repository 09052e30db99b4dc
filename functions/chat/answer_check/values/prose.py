"""The values in what people wrote: a policy, a description, a reply from the staff or the shopper's question."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache
from itertools import islice

from agent.grounding import plain, without_links
from functions.chat.answer_check.values import calendar
from functions.chat.answer_check.values.kinds import Day, Period
from functions.chat.answer_check.values.parts import Span
from functions.chat.answer_check.values.reading import Found, read
from functions.chat.answer_check.values.records import KnownValue
from functions.chat.answer_check.values.wording import DEFECT, Wording
from functions.shop.roles import Role

MOST_VALUES = 200  # Of one text. A passage of a policy is too short to hold more.


def values_said(texts: Iterable[str], today: date) -> list[KnownValue]:
    """Those of a shopper's own words, which have no role, and are kept in no cache."""
    found = (each for text in texts for each in read(without_links(text), today).values)
    return [KnownValue(value) for each in islice(found, MOST_VALUES) for value in each.readings]


@lru_cache(maxsize=512)
def values_in(prose: str, heading: str, today: date) -> Sequence[KnownValue]:
    """It is cached because a policy is read again and again, and so are a shop's instructions."""
    text = read(without_links(prose), today)
    if not text.values:
        return []
    wording, above = Wording(text), Wording(read(plain(heading.rpartition(">")[2]), today))
    values = [each for found in text.values[:MOST_VALUES] for each in _readings_of(found, wording, above)]
    return [*(_told_apart(each, values) for each in values), *_days_in_ranges(wording, today)]


def _readings_of(found: Found, wording: Wording, heading: Wording) -> Iterator[KnownValue]:
    """In doubt a text has several roles, since it is there to bear answers out."""
    cases = wording.cases(found, Span(wording.sentence(found).start, found.end))
    if heading.text.has("defect", 0, len(heading.text.lower)):
        cases |= {DEFECT}
    for value in found.readings:
        named = wording.roles(found, value)
        nearby = named.in_sentence if named.nearest == {Role.CHOICE} else named.in_sentence | heading.all_roles(value)
        is_vague = isinstance(value, Period) and value.is_vague
        roles = (not is_vague and named.in_phrase) or named.in_sentence or nearby
        written = wording.text.lower[found.start : found.end]
        yield KnownValue(value, roles, written=written, cases=cases, roles_nearby=nearby, label=wording.label(found))


def _told_apart(known: KnownValue, passage: Sequence[KnownValue]) -> KnownValue:
    others = [each for each in passage if type(each.value) is type(known.value) and each.value != known.value]
    words = frozenset(
        word for each in others if not (each.roles and known.roles) or each.roles & known.roles for word in each.label
    )
    own = known.label - words
    return replace(known, label=own, other_labels=words - known.label if own else frozenset())


def _days_in_ranges(wording: Wording, today: date) -> Iterator[KnownValue]:
    for first, last in wording.ranges[:MOST_VALUES]:
        start, end = first.readings[0], last.readings[0]
        if isinstance(start, Day) and isinstance(end, Day):
            roles = wording.roles(first, start).in_phrase & {Role.SHIPPED, Role.DUE}
            yield KnownValue(calendar.between(start, end, today, with_the_next=not roles), roles)
