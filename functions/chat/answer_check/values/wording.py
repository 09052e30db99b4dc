"""What the words around a value say of it: its role, and whether it is stated as a fact at all.

A sentence is made of clauses, and a clause of phrases. In "It shipped on the 3rd and is due on the 5th, but I can't
promise that", each date has its role from its own phrase, and the denial reaches neither.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from functions.chat.answer_check.values.kinds import Count, Day, Money, Period, Place, Time, TrackingNumber, Value
from functions.chat.answer_check.values.reading import Found, Text
from functions.chat.answer_check.values.shapes import keyed
from functions.shop.roles import Role

DEFECT = "defect"

_SENTENCE_END = r"[。!?\n]|\.(?= |$)"
_WORDS_FOR = {
    Day: "roles_of_time",
    Time: "roles_of_time",
    Period: "roles_of_time",
    Money: "roles_of_money",
    Place: "roles_of_place",
}
_ADJACENT = 5  # Characters, as between "14-day" and "return", or "¥550" and "for shipping".


class Span(NamedTuple):
    start: int
    end: int


class _RoleWord(NamedTuple):
    start: int
    end: int
    roles: frozenset[Role]


class Wording:
    def __init__(self, text: Text) -> None:
        self.text = text
        self._role_words: dict[str, list[_RoleWord]] = {}

    def sentence(self, found: Found) -> Span:
        return _around(found, self._sentence_ends)

    def clause(self, found: Found) -> Span:
        return _around(found, self._clause_ends)

    def phrase(self, found: Found) -> Span:
        return _around(found, self._phrase_ends)

    def own_part(self, found: Found, span: Span) -> Span:
        """As much of the span as lies between this value and its neighbours of the same kind."""
        start, end = span
        for other in self.text.values:
            is_stock_in_words = isinstance(other.readings[0], Count) and other.readings[0].of == "stock"
            if (
                type(other.readings[0]) is type(found.readings[0])
                and not is_stock_in_words
                and not self.is_a_range(found, other)
            ):
                if other.end <= found.start:
                    start = max(start, other.end)
                elif other.start >= found.end:
                    end = min(end, other.start)
        return Span(start, end)

    def is_asked(self, found: Found) -> bool:
        clause = self.clause(found)
        return self.text.lower[clause.start : clause.end].endswith("?") or self.text.has("question", *clause)

    def nearest_roles(self, found: Found, value: Value) -> set[Role]:
        """The role that an answer gives a value. There are several if the words leave it open, and perhaps none."""
        if isinstance(value, Count):
            return self._roles_of_count(found, value)
        if isinstance(value, TrackingNumber):
            return {Role.TRACKING} if self.text.has("tracking", *self.clause(found)) else set()
        if Role.CHOICE in self._roles_in(value, self.clause(found)):
            return {Role.CHOICE}
        part = self.own_part(found, self.phrase(found))
        words = self._words_in(value, part)
        if part.start > self.phrase(found).start and not self._verb_comes_last(found):
            words = [word for word in words if word.start > part.start + 1]  # "¥1,320 each (¥5,280)"
        before = [word for word in words if word.start < found.start][-1:]
        after = [word for word in words if word.start >= found.start][:1]
        if not words:  # "It shipped, on Monday". An amount has its word close by, or none.
            start, end = self.own_part(found, self.clause(found))
            wider = Span(start, end if self._verb_comes_last(found) else found.start)
            return set() if isinstance(value, Money) else self._roles_in(value, wider)
        if before and after and after[0].start - found.end <= _ADJACENT and not self._verb_comes_last(found):
            chosen = before + after
        elif isinstance(value, Money):
            chosen = before + after if self._verb_comes_last(found) else before or after
        else:
            chosen = (after or before) if self._verb_comes_last(found) else (before or after)
        return {role for word in chosen for role in word.roles}

    def possible_roles(self, found: Found, value: Value) -> set[Role]:
        """All that a shop's own text could mean by a value. In doubt, it bears an answer out."""
        if Role.CHOICE in self._roles_in(value, self.clause(found)):
            return {Role.CHOICE}
        near = self.nearest_roles(found, value) | self._roles_in(value, self.phrase(found))
        is_open = not near or (isinstance(value, Period) and value.is_vague)
        return self._roles_in(value, self.sentence(found)) if is_open else near

    def cases(self, found: Found, span: Span) -> frozenset[str]:
        """What narrows a rule down: the places that stand with the value, and whether the goods are faulty."""
        start, end = self.own_part(found, span)
        values = [each.readings[0] for each in self.text.values if start <= each.start < end]
        places = [each for each in values if isinstance(each, Place) and each.is_listed]
        names = {name for place in places for name in (place.name, *place.within)}
        return frozenset(names | {DEFECT} if self.text.has("defect", *span) else names)

    def all_roles(self, value: Value) -> set[Role]:
        return self._roles_in(value, Span(0, len(self.text.lower)))

    def _roles_of_count(self, found: Found, count: Count) -> set[Role]:
        if count.of == "stock" or self.text.has("stock", *self.phrase(found)):
            return {Role.STOCK}
        could_be_stock = self.text.has("remaining", *self.phrase(found)) or self.text.has("stock", *self.clause(found))
        return {Role.STOCK, Role.QUANTITY} if could_be_stock else set()

    def _roles_in(self, value: Value, span: Span) -> set[Role]:
        return {role for word in self._words_in(value, span) for role in word.roles}

    def _words_in(self, value: Value, span: Span) -> list[_RoleWord]:
        table = _WORDS_FOR.get(type(value))
        if table is None:
            return []
        if table not in self._role_words:
            matches = [each for words in self.text.languages for each in keyed(getattr(words, table), self.text.lower)]
            self._role_words[table] = sorted(
                (
                    _RoleWord(*found.span(), frozenset(Role[each] for each in name.upper().split()))
                    for name, found in matches
                    if name != "none"
                ),
                key=lambda word: word.start,
            )
        return [word for word in self._role_words[table] if span.start <= word.start < span.end]

    def _verb_comes_last(self, found: Found) -> bool:
        """By the letters that follow it, since an English sentence may hold a Japanese name."""
        following = self.text.lower[found.start : self.phrase(found).end]
        is_latin = len(re.findall("[a-z]", following)) * 2 > len(re.findall(r"[^\W\d]", following))
        return not is_latin and any(words.verb_comes_last for words in self.text.languages)

    def is_a_range(self, one: Found, other: Found) -> bool:
        gap = self.text.lower[min(one.end, other.end) : max(one.start, other.start)]
        return len(gap) < 12 and any(
            re.fullmatch(rf"\)? ?(?:[-~〜]|{words.to}) ?", gap) for words in self.text.languages
        )

    @cached_property
    def _sentence_ends(self) -> list[int]:
        return self._ends([_SENTENCE_END], [0, len(self.text.lower)])

    @cached_property
    def _clause_ends(self) -> list[int]:
        return self._ends([";", *(words.clause_break for words in self.text.languages)], self._sentence_ends)

    @cached_property
    def _phrase_ends(self) -> list[int]:
        return self._ends(["[,+=]", *(words.phrase_break for words in self.text.languages)], self._clause_ends)

    def _ends(self, patterns: Sequence[str], known: Sequence[int]) -> list[int]:
        """Nothing ends inside a value, or between the two ends of a range."""
        inside: set[int] = set()
        for found, following in zip(self.text.values, [*self.text.values[1:], None], strict=False):
            is_tied = following and isinstance(found.readings[0], Day) and self._goes_with(found, following)
            inside.update(range(found.start, following.start if following and is_tied else found.end))
        breaks = (found for pattern in patterns for found in re.finditer(pattern, self.text.lower))
        return sorted({*known, *(found.end() for found in breaks if found.start() not in inside)})

    def _goes_with(self, day: Found, following: Found) -> bool:
        value = following.readings[0]
        if isinstance(value, Time):
            return value.day == day.readings[0]
        return isinstance(value, Day) and self.is_a_range(day, following)


def _around(found: Found, ends: Sequence[int]) -> Span:
    return Span(ends[bisect_right(ends, found.start) - 1], ends[bisect_left(ends, found.end)])
