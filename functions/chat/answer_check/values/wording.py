"""What the words around a value say of it: its role, and the case that it is for.

A sentence is made of clauses, and a clause of phrases. In "It shipped on the 3rd and is due on the 5th, but I can't
promise that", each date has its role from its own phrase, and the denial reaches neither.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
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
_LABEL = 16  # Characters.
_ADJACENT = 5  # Characters, as between "14-day" and "return", or "¥550" and "for shipping".

Roles = frozenset[Role]


class Span(NamedTuple):
    start: int
    end: int


class RolesNamed(NamedTuple):
    nearest: Roles  # Several if one word leaves it open, and none if no word stands in the phrase.
    in_phrase: Roles
    in_sentence: Roles  # But for the words that belong to another value.


class _RoleWord(NamedTuple):
    start: int
    end: int
    roles: Roles


class Wording:
    def __init__(self, text: Text) -> None:
        self.text = text
        self._role_words: dict[str, list[_RoleWord]] = {}
        self._sentence_ends = self._ends([_SENTENCE_END], [0, len(text.lower)])
        self._clause_ends = self._ends([";", *(words.clause_break for words in text.languages)], self._sentence_ends)
        self._phrase_ends = self._ends(["[,+=]", *(words.phrase_break for words in text.languages)], self._clause_ends)

    def sentence(self, found: Found) -> Span:
        return _around(found, self._sentence_ends)

    def clause(self, found: Found) -> Span:
        return _around(found, self._clause_ends)

    def phrase(self, found: Found) -> Span:
        return _around(found, self._phrase_ends)

    def own_part(self, found: Found, span: Span) -> Span:
        """As much of the span as lies between this value and its neighbours of the same kind."""
        start, end = span
        for other in self._neighbours(found, span):
            if other.end <= found.start:
                start = other.end
            else:
                return Span(start, other.start)
        return Span(start, end)

    def roles(self, found: Found, value: Value) -> RolesNamed:
        if isinstance(value, Count | TrackingNumber):
            roles = self._roles_of_number(found, value)
            return RolesNamed(roles, roles, roles)
        if Role.CHOICE in _roles_of(self._words_in(value, self.clause(found))):
            return RolesNamed(*[frozenset([Role.CHOICE])] * 3)
        sentence = self.sentence(found)
        taken = {word for other in self._neighbours(found, sentence) for word in self._nearest_words(other, value)}
        nearest = self._nearest_words(found, value)
        free = [word for word in self._words_in(value, sentence) if word not in taken or word in nearest]
        start, end = self.own_part(found, self.phrase(found))
        return RolesNamed(
            _roles_of(nearest), _roles_of([word for word in free if start <= word.start < end]), _roles_of(free)
        )

    def all_roles(self, value: Value) -> Roles:
        return _roles_of(self._words_in(value, Span(0, len(self.text.lower))))

    def cases(self, found: Found, span: Span) -> frozenset[str]:
        """What narrows a rule down: the places that stand with the value, and whether the goods are faulty."""
        start, end = self.own_part(found, span)
        values = [each.readings[0] for each in self.text.values if start <= each.start < end]
        names = {each.name for each in values if isinstance(each, Place) and each.is_listed}
        return frozenset(names | {DEFECT} if self.text.has("defect", *span) else names)

    def label(self, found: Found) -> frozenset[str]:
        """The words just before it, but for those that name a role. They tell one row of a table from another."""
        start = max(self.own_part(found, self.sentence(found)).start, found.start - _LABEL)
        letters = list(self.text.lower[start : found.start])
        for word in self._words_in(found.readings[0], Span(start, found.start)):
            letters[word.start - start : word.end - start] = " " * (word.end - word.start)
        return frozenset(re.findall("[一-鿿]{2,}|[ァ-ー]{3,}", "".join(letters)))

    def is_in_a_range(self, found: Found) -> bool:
        return any(found in pair for pair in self._ranges)

    def is_a_range(self, one: Found, other: Found) -> bool:
        return (one, other) in self._ranges or (other, one) in self._ranges

    def _nearest_words(self, found: Found, value: Value) -> list[_RoleWord]:
        phrase = self.phrase(found)
        part = self.own_part(found, phrase)
        words = self._words_in(value, part)
        if not words:
            return []
        # "Or more" and 以上 are said only of the amount that they touch.
        words = [
            each
            for each in words
            if Role.THRESHOLD not in each.roles or -2 <= each.start - found.end <= 2 or 0 <= found.start - each.end <= 2
        ]
        verb_comes_last = self._verb_comes_last(found)
        if part.start > phrase.start and not verb_comes_last:
            words = [word for word in words if word.start > part.start + 1]  # "¥1,320 each (¥5,280)"
        before = [word for word in words if word.start < found.start][-1:]
        after = [word for word in words if word.start >= found.start][:1]
        is_adjacent = after and after[0].start - found.end <= _ADJACENT
        if isinstance(value, Money) or not verb_comes_last:
            return before + after if is_adjacent else before or after
        return after or before

    def _roles_of_number(self, found: Found, value: Count | TrackingNumber) -> Roles:
        if isinstance(value, TrackingNumber):
            return frozenset([Role.TRACKING] if self.text.has("tracking", *self.clause(found)) else [])
        if value.of == "stock" or self.text.has("stock", *self.phrase(found)):
            return frozenset([Role.STOCK])
        could_be_stock = self.text.has("remaining", *self.phrase(found)) or self.text.has("stock", *self.clause(found))
        return frozenset([Role.STOCK, Role.QUANTITY] if could_be_stock else [])

    def _neighbours(self, found: Found, span: Span) -> list[Found]:
        """The other values of its kind. "In stock" only names a role, and the ends of a range share theirs."""
        return [
            other
            for other in self.text.values
            if span.start <= other.start < span.end
            and other.start != found.start
            and type(other.readings[0]) is type(found.readings[0])
            and getattr(other.readings[0], "of", None) != "stock"
            and not self.is_a_range(found, other)
        ]

    def _words_in(self, value: Value, span: Span) -> list[_RoleWord]:
        table = _WORDS_FOR.get(type(value))
        if table is None:
            return []
        if table not in self._role_words:
            matches = [each for words in self.text.languages for each in keyed(getattr(words, table), self.text.lower)]
            self._role_words[table] = sorted(
                (_RoleWord(*found.span(), _roles_named(names)) for names, found in matches if names != "none"),
                key=lambda word: word.start,
            )
        return [word for word in self._role_words[table] if span.start <= word.start < span.end]

    def _verb_comes_last(self, found: Found) -> bool:
        """By the letters of its own phrase, since an English answer may hold a Japanese name."""
        if all(words.verb_comes_last for words in self.text.languages):
            return True
        phrase = self.text.lower[slice(*self.phrase(found))]
        return len(re.findall("[a-z]", phrase)) * 2 < len(re.findall(r"[^\W\d]", phrase))

    @cached_property
    def _ranges(self) -> set[tuple[Found, Found]]:
        to = "|".join(words.to for words in self.text.languages)
        return {
            (one, other)
            for one, other in pairwise(self.text.values)
            if isinstance(one.readings[0], Day | Place)
            and type(other.readings[0]) is type(one.readings[0])
            and re.fullmatch(rf"\)? ?(?:[-~〜]|{to})? ?", self.text.lower[one.end : other.start])
        }

    def _ends(self, patterns: Sequence[str], known: Sequence[int]) -> list[int]:
        breaks = (found for pattern in patterns for found in re.finditer(pattern, self.text.lower))
        return sorted({*known, *(found.end() for found in breaks if found.start() not in self._unbroken)})

    @cached_property
    def _unbroken(self) -> set[int]:
        """Nothing ends inside a value, between a day and its time, or between the two ends of a range."""
        positions = {position for found in self.text.values for position in range(found.start, found.end)}
        for one, other in pairwise(self.text.values):
            its_time = other.readings[0]
            if (isinstance(its_time, Time) and its_time.day == one.readings[0]) or (one, other) in self._ranges:
                positions.update(range(one.end, other.start))
        return positions


def _around(found: Found, ends: Sequence[int]) -> Span:
    return Span(ends[bisect_right(ends, found.start) - 1], ends[bisect_left(ends, found.end)])


def _roles_named(names: str) -> Roles:
    return frozenset(Role[name] for name in names.upper().split())


def _roles_of(words: Sequence[_RoleWord]) -> Roles:
    return frozenset(role for word in words for role in word.roles)
