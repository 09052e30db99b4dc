"""The values that an answer gives, each with its role, its subject, and how firmly it is said."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from functions import locales
from functions.chat.answer_check.values.answer import Answer
from functions.chat.answer_check.values.kinds import Carrier, Money, TrackingNumber, Value
from functions.chat.answer_check.values.parts import Span
from functions.chat.answer_check.values.reading import Found
from functions.chat.answer_check.values.subjects import Naming, Subject, named_by
from functions.chat.answer_check.values.wording import DEFECT, RolesNamed
from functions.shop.roles import Role, Roles

_IN_A_LIST = 8  # Characters between two names, as in " and a ".
_FREE = Money(Decimal(0))


@dataclass(frozen=True)
class StatedValue:
    value: Value
    found: Found
    answer: Answer

    @property
    def written(self) -> str:
        return self.answer.plain[self.found.start : self.found.end]

    @cached_property
    def roles_nearby(self) -> RolesNamed:
        return self.answer.wording.roles(self.found, self.value)

    @property
    def roles(self) -> Roles:
        return self.roles_nearby.nearest

    @cached_property
    def in_phrase(self) -> Subject:
        """What its phrase names before it, with the rest of that list. Or else what it names after it."""
        start, end = self._part
        if any(start <= naming.start < self.found.start for naming in self._namings):
            return named_by(self._latest)
        if self.answer.wording.verb_comes_last(self.found):
            end = min(end, self.found.end + 6)  # As in 550円のコースター.
        return named_by([naming for naming in self._namings if self.found.end <= naming.start < end])

    @cached_property
    def in_sentence(self) -> Subject:
        earlier = named_by([naming for naming in self._latest if naming.start >= self._sentence.start])
        if self.in_phrase:
            return replace(self.in_phrase, orders=self.in_phrase.orders or earlier.orders)
        # In デスクは20日、アームは17日, the second は brings a new subject, whether or not its name is known.
        has_a_topic = self._has("topic", Span(self._part.start, self.found.start))
        return Subject() if has_a_topic and not self._has("same_subject", self._part) else earlier

    @cached_property
    def subject(self) -> Subject:
        """What it is about. That is sure only as far as its own phrase says, and less so with every step back."""
        answer, subject = self.answer, self.in_sentence
        if isinstance(self.value, Carrier) and (parcel := self._parcel_beside_it):
            subject = replace(subject, parcels=parcel)
        if not subject:
            if self._sentence.start == 0 or self.goes_on:
                is_any_named = any(naming.end <= self.found.start for naming in self._namings)
                subject = named_by(self._latest) if is_any_named else answer.asked_about
            # An order that was not found is not spoken of again, and a new sentence may begin the next parcel's line.
            subject = Subject(subject.orders & answer.subjects.orders, products=subject.products)
        if subject.products and not self.in_phrase:
            subject |= answer.unnameable
        return answer.subjects.whole(subject)

    @property
    def goes_on(self) -> bool:
        """Whether its sentence is about what the last one was."""
        return self._has("same_subject", Span(self._sentence.start, self.found.end))

    @property
    def _parcel_beside_it(self) -> frozenset[str]:
        """A carrier's name stands next to its number, on either side."""
        start, end = self._clause
        parcels = [naming for naming in self.answer.namings if naming.subject.parcels and start <= naming.start < end]
        parcels.sort(key=lambda naming: max(naming.start - self.found.end, self.found.start - naming.end))
        return named_by(parcels[:1]).parcels

    @cached_property
    def label(self) -> frozenset[str]:
        return self.answer.wording.label(self.found)

    @property
    def goods(self) -> list[frozenset[str]]:
        """The products of each name in the list before it: "two mugs and a coaster"."""
        named = [naming for naming in self._latest if naming.subject.products and self.in_phrase]
        for index in range(len(named) - 1, 0, -1):
            if named[index].start - named[index - 1].end > _IN_A_LIST:
                named = named[index:]
                break
        # 「A1001(マグ)の合計」 and "your mug order" name the order.
        is_an_order = any(
            re.match(f"[)」]|.{{0,2}}{locales.cues().the_order}", self.answer.text.lower[each.end :]) for each in named
        )
        return [] if is_an_order else list(dict.fromkeys(naming.subject.products for naming in named))

    @property
    def is_the_only_one(self) -> bool:
        """Of its kind, in the answer."""
        values = (found.readings[0] for found in self.answer.text.values)
        return sum(type(each) is type(self.value) and each != _FREE for each in values) == 1

    @cached_property
    def with_the_rest(self) -> list["StatedValue"]:
        return [readings[0] for readings in stated_in(self.answer)]

    @property
    def ends_a_range(self) -> bool:
        return any(self.found in ends for ends in self.answer.wording.ranges)

    @cached_property
    def cases(self) -> frozenset[str]:
        own = self.answer.wording.cases(self.found, self._clause) - {DEFECT}
        places = [each for each in self.answer.places if each.name in own or not own]
        names = frozenset(name for place in places for name in (place.name, *place.within))
        return names | {DEFECT} if self.answer.speaks_of_a_defect else names

    @property
    def is_only_of_a_defect(self) -> bool:
        is_beside_one = self._has("defect", self._clause) and not self._has("denial", self._sentence)
        return is_beside_one and self.is_the_only_one

    @cached_property
    def is_asked(self) -> bool:
        return self.answer.text.lower[self._clause.end - 1] == "?" or self._has("question", self._clause)

    @cached_property
    def is_denied(self) -> bool:
        start, end = self._clause  # Not its own words, such as 在庫がありません.
        return self._has("denial", Span(start, self.found.start)) or self._has("denial", Span(self.found.end, end))

    @cached_property
    def is_conditional(self) -> bool:
        return self._has("condition", self._clause)

    @cached_property
    def is_wished(self) -> bool:
        return self._has("wish", self._clause)

    @property
    def is_asserted(self) -> bool:
        return not (self.is_asked or self.is_denied or self.is_conditional or self.is_wished)

    @property
    def is_agreed(self) -> bool:
        return self._has("agreement", self._sentence)

    @property
    def is_told_as_past(self) -> bool:
        """After "It is late", a day reads as the new estimate. So only what follows can excuse it."""
        from_here_on = Span(self._sentence.start, len(self.answer.text.lower))
        return self._has("past", self._clause) or self._has("lateness", from_here_on)

    @property
    def is_told_as_a_plan(self) -> bool:
        return self._has("plan", self._sentence)

    @property
    def is_in_time(self) -> bool:
        return self._has("in_time", self._part)

    @property
    def is_a_bound(self) -> bool:
        return self.is_in_time or self._has("by", self._part)

    @property
    def is_rough(self) -> bool:
        return self._has("about", Span(max(self._part.start, self.found.start - 14), self.found.end + 4))

    @property
    def is_a_total(self) -> bool:
        return Role.TOTAL in self.answer.wording.roles(self.found, _FREE).in_phrase

    @property
    def is_a_least(self) -> bool:
        return self._has("at_least", Span(max(0, self.found.start - 10), self.found.end + 4))

    @property
    def is_a_comparison(self) -> bool:
        return self._has("comparison", Span(self.found.end, self.found.end + 10))

    def _has(self, words: str, span: Span) -> bool:
        return self.answer.text.has(words, *span)

    @cached_property
    def _sentence(self) -> Span:
        return self.answer.wording.sentence(self.found)

    @cached_property
    def _clause(self) -> Span:
        return self.answer.wording.clause(self.found)

    @cached_property
    def _part(self) -> Span:
        return self.answer.wording.own_part(self.found, self.answer.wording.phrase(self.found))

    @cached_property
    def _namings(self) -> list[Naming]:
        """A tracking number is the subject of no tracking number."""
        is_a_number = isinstance(self.value, TrackingNumber)
        return [naming for naming in self.answer.namings if not (is_a_number and naming.subject.parcels)]

    @cached_property
    def _latest(self) -> list[Naming]:
        """The last names before it that stand together, in one sentence and with no such value between them."""
        earlier = [naming for naming in self._namings if naming.end <= self.found.start]
        if not earlier or re.search(locales.cues().another, self.answer.text.lower[earlier[-1].end : self.found.start]):
            return []
        last = Found(earlier[-1].start, earlier[-1].end, self.found.readings)
        in_brackets = self.answer.text.lower[last.start - 1] == "("  # As in "parcel 4123-5566-7788 (Lamp)".
        since = self.answer.wording.neighbours(
            self.found, Span(last.start - 24 if in_brackets else last.end, self.found.start)
        )
        if isinstance(self.value, TrackingNumber | Carrier) and any(self.value not in each.readings for each in since):
            return []  # Those names have had theirs.
        start, _ = self.answer.wording.own_part(last, self.answer.wording.sentence(last))
        return [naming for naming in earlier if naming.start >= start]


def stated_in(answer: Answer) -> list[list[StatedValue]]:
    """For each value, the ways to read it. One of them must be true."""
    return [[StatedValue(each, found, answer) for each in _readings(found, answer)] for found in answer.text.values]


def _readings(found: Found, answer: Answer) -> tuple[Value, ...]:
    """The 24 of "October 22-24" is a day, and no count."""
    for first, last in answer.wording.ranges:
        if last == found and len(first.readings) == 1 and answer.text.lower[first.end : last.start].strip() == "-":
            return found.readings[:1]
    return found.readings
