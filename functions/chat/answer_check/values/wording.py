"""What the words around a value say that it is: its role, and the case that it is for."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from functions.chat.answer_check.values.kinds import Count, Day, Money, Period, Place, Time, TrackingNumber, Value
from functions.chat.answer_check.values.parts import Parts, Span
from functions.chat.answer_check.values.patterns import keyed
from functions.chat.answer_check.values.places import places_in
from functions.chat.answer_check.values.reading import Found, Text
from functions.shop.roles import Role, Roles

DEFECT = "defect"

_WORDS_FOR = {
    Day: "roles_of_time",
    Time: "roles_of_time",
    Period: "roles_of_time",
    Money: "roles_of_money",
    Place: "roles_of_place",
}
# These are in characters.
_LABEL = 16
_ADJACENT = 5  # As between "14-day" and "return", or "¥550" and "for shipping".
_TOUCHING = 2


class RolesNamed(NamedTuple):
    nearest: Roles  # Several if one word leaves it open, and none if no word stands in the phrase.
    in_phrase: Roles
    in_sentence: Roles  # But for the words that belong to another value.


class _RoleWord(NamedTuple):
    start: int
    end: int
    roles: Roles


class Wording(Parts):
    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self._role_words: dict[str, list[_RoleWord]] = {}

    def roles(self, found: Found, value: Value) -> RolesNamed:
        if isinstance(value, Count | TrackingNumber):
            roles = self._roles_of_number(found, value)
            return RolesNamed(roles, roles, roles)
        if isinstance(value, Day | Time) and Role.CHOICE in _roles_of(self._words_in(value, self.clause(found))):
            choice = frozenset([Role.CHOICE])  # "You can choose" covers a whole list of slots.
            return RolesNamed(choice, choice, choice)
        sentence = self.sentence(found)
        nearest = self._nearest_words(found, value)
        taken = {word for other in self.neighbours(found, sentence) for word in self._nearest_words(other, value)}
        free = [word for word in self._words_in(value, sentence) if word not in taken or word in nearest]
        start, end = self.own_part(found, self.phrase(found))
        in_phrase = (word for word in free if start <= word.start < end)
        return RolesNamed(_roles_of(nearest), _roles_of(in_phrase), _roles_of(free))

    def all_roles(self, value: Value) -> Roles:
        return _roles_of(self._words_in(value, Span(0, len(self.text.lower))))

    def cases(self, found: Found, span: Span) -> frozenset[str]:
        """What narrows a rule down: the places that stand with the value, and whether the goods are faulty."""
        start, end = self.own_part(found, span)
        places = (each.readings[0] for each in self._by_kind[Place] if start <= each.start < end)
        names = {place.name for place in places if isinstance(place, Place) and place.is_listed}
        return frozenset(names | {DEFECT} if self.text.has("defect", *span) else names)

    def label(self, found: Found) -> frozenset[str]:
        """The nouns just before it, but for roles and places. They tell one row of a table from another."""
        start = max(self.own_part(found, self.phrase(found)).start, found.start - _LABEL)
        letters = list(self.text.lower[start : found.start])
        for word in self._words_in(found.readings[0], Span(start, found.start)):
            letters[word.start - start : word.end - start] = " " * (word.end - word.start)
        nouns = re.findall("[一-鿿ァ-ヺー]{3,}", "".join(letters))
        return frozenset(noun for noun in nouns if not any(places_in(noun)))

    def _nearest_words(self, found: Found, value: Value) -> list[_RoleWord]:
        phrase = self.phrase(found)
        part = self.own_part(found, phrase)
        words = self._words_in(value, part)
        if not words:
            return []
        verb_comes_last = self.verb_comes_last(found)

        def could_be_its_own(word: _RoleWord) -> bool:
            touches_the_last_value = part.start > phrase.start and word.start < part.start + _TOUCHING
            if Role.THRESHOLD in word.roles:  # "Or more" and 以上 are said only of the amount that they touch.
                return not touches_the_last_value and max(word.start - found.end, found.start - word.end) <= _TOUCHING
            if (
                isinstance(value, Money)
                and word.start > found.start
                and phrase.end > part.end
                and part.end - word.end <= _TOUCHING
                and verb_comes_last
            ):
                return False  # It is the label of the next amount.
            return verb_comes_last or not touches_the_last_value  # As "each" does in "¥1,320 each (¥5,280)".

        before = [word for word in words if word.start < found.start and could_be_its_own(word)][-1:]
        after = [word for word in words if word.start >= found.start and could_be_its_own(word)][:1]
        if verb_comes_last and not isinstance(value, Money):  # An amount follows its label in every language.
            return after or before
        is_adjacent = after and after[0].start - found.end <= _ADJACENT
        return before + after if is_adjacent else before or after

    def _roles_of_number(self, found: Found, value: Count | TrackingNumber) -> Roles:
        if isinstance(value, TrackingNumber):
            return frozenset([Role.TRACKING] if self.text.has("tracking", *self.clause(found)) else [])
        if value.of == "stock" or self.text.has("stock", *self.phrase(found)):
            return frozenset([Role.STOCK])
        return frozenset([Role.STOCK, Role.QUANTITY] if self.text.has("remaining", *self.phrase(found)) else [])

    def _words_in(self, value: Value, span: Span) -> list[_RoleWord]:
        table = _WORDS_FOR.get(type(value))
        if table is None:
            return []
        if table not in self._role_words:
            matches = [each for words in self.text.languages for each in keyed(getattr(words, table), self.text.lower)]
            self._role_words[table] = sorted(
                _RoleWord(*found.span(), frozenset(Role[name] for name in names.upper().split()))
                for names, found in matches
                if names != "none"
            )
        words = self._role_words[table]
        first, last = (bisect_left(words, position, key=lambda word: word.start) for position in span)
        return words[first:last]


def _roles_of(words: Iterable[_RoleWord]) -> Roles:
    return frozenset(role for word in words for role in word.roles)
