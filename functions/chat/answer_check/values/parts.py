"""The parts of a text that stand around each value.

A sentence is made of clauses, and a clause of phrases. In "It shipped on the 3rd and is due on the 5th, but I can't
promise that", each date has its role from its own phrase, and the denial reaches neither.
"""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from functions.chat.answer_check.values.kinds import Count, Day, Place, Time
from functions.chat.answer_check.values.reading import Found, Text

_SENTENCE_END = r"[。!?\n]|\.[\"”]?(?= |$)"
_MOST_NEIGHBOURS = 6  # On each side, so that the work for a value does not grow with a long list.


class Span(NamedTuple):
    start: int
    end: int


class Parts:
    def __init__(self, text: Text) -> None:
        self.text = text
        self.ranges = [(one, other) for one, other in pairwise(text.values) if self._is_a_range(one, other)]
        self._other_ends = {(one.start, other.start) for ends in self.ranges for one, other in (ends, ends[::-1])}
        self._by_kind: dict[type, list[Found]] = defaultdict(list)
        for found in text.values:
            value = found.readings[0]
            if not (isinstance(value, Count) and value.of == "stock"):  # "In stock" only names a role.
                self._by_kind[type(value)].append(found)

        unbroken = self._unbroken()
        ends = {0, len(text.lower)} | self._ends([_SENTENCE_END], unbroken)
        self._sentence_ends = sorted(ends)
        ends |= self._ends([";", *(words.clause_break for words in text.languages)], unbroken)
        self._clause_ends = sorted(ends)
        ends |= self._ends(["[,+=]", *(words.phrase_break for words in text.languages)], unbroken)
        self._phrase_ends = sorted(ends)

    def sentence(self, found: Found) -> Span:
        return _around(found, self._sentence_ends)

    def clause(self, found: Found) -> Span:
        return _around(found, self._clause_ends)

    def phrase(self, found: Found) -> Span:
        return _around(found, self._phrase_ends)

    def own_part(self, found: Found, span: Span) -> Span:
        """As much of the span as lies between this value and its neighbours."""
        start, end = span
        for other in self.neighbours(found, span):
            if other.start > found.start:
                return Span(start, other.start)
            start = other.end
        return Span(start, end)

    def neighbours(self, found: Found, span: Span) -> list[Found]:
        """The other values of its kind. The two ends of a range count as one."""
        of_its_kind = self._by_kind[type(found.readings[0])]
        at = bisect_left(of_its_kind, found.start, key=lambda each: each.start)
        nearby = of_its_kind[max(0, at - _MOST_NEIGHBOURS) : at + _MOST_NEIGHBOURS + 1]
        others = (each for each in nearby if each.start != found.start and span.start <= each.start < span.end)
        return [each for each in others if (found.start, each.start) not in self._other_ends]

    def verb_comes_last(self, found: Found) -> bool:
        """By the letters of its own phrase, since an English answer may hold a Japanese name."""
        if all(words.verb_comes_last for words in self.text.languages):
            return True
        start, end = self.phrase(found)
        phrase = self.text.lower[max(start, found.start - 80) : min(end, found.end + 80)]
        return len(re.findall("[a-z]", phrase)) * 2 < len(re.findall(r"[^\W\d]", phrase))

    def _is_a_range(self, one: Found, other: Found) -> bool:
        kind = type(one.readings[0])
        if kind not in (Day, Place) or type(other.readings[0]) is not kind:
            return False
        to = "|".join(words.to for words in self.text.languages)
        return bool(re.fullmatch(rf"\)? ?(?:[-~〜]|{to})? ?", self.text.lower[one.end : other.start]))

    def _unbroken(self) -> set[int]:
        """Nothing ends inside a value, between a day and its time, or between the two ends of a range."""
        positions = {position for found in self.text.values for position in range(found.start, found.end)}
        for one, other in pairwise(self.text.values):
            time = other.readings[0]
            if (isinstance(time, Time) and time.day == one.readings[0]) or (one.start, other.start) in self._other_ends:
                positions.update(range(one.end, other.start))
        return positions

    def _ends(self, patterns: Iterable[str], unbroken: set[int]) -> set[int]:
        breaks = (found for pattern in patterns for found in re.finditer(pattern, self.text.lower))
        return {found.end() for found in breaks if found.start() not in unbroken}


def _around(found: Found, ends: Sequence[int]) -> Span:
    return Span(ends[bisect_right(ends, found.start) - 1], ends[bisect_left(ends, found.end)])
