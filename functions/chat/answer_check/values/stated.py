"""The values that an answer gives, each with its role, its subject, and how firmly it is said."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from functools import cached_property, reduce
from operator import or_

from agent.grounding import without_links
from functions import locales
from functions.chat.answer_check.values.kinds import Carrier, Money, Place, TrackingNumber, Value
from functions.chat.answer_check.values.parts import Span
from functions.chat.answer_check.values.reading import Found, Text, read
from functions.chat.answer_check.values.shapes import Written
from functions.chat.answer_check.values.subjects import Naming, Subject, Subjects
from functions.chat.answer_check.values.wording import DEFECT, RolesNamed, Wording
from functions.shop.roles import Roles

_A_NAME = "\ue000"  # One of grammar.MARK.


@dataclass(frozen=True)
class StatedValue:
    value: Value
    found: Found
    answer: "Answer"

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
            return _union(self._latest)
        if self.answer.wording.verb_comes_last(self.found):
            end = min(end, self.found.end + 6)  # As in 550円のコースター.
        return _union([naming for naming in self._namings if self.found.end <= naming.start < end])

    @cached_property
    def in_sentence(self) -> Subject:
        earlier = _union([naming for naming in self._latest if naming.start >= self._sentence.start])
        if self.in_phrase:
            return replace(self.in_phrase, orders=self.in_phrase.orders or earlier.orders)
        return earlier

    @cached_property
    def subject(self) -> Subject:
        """What it is about. That is sure only as far as its own phrase says, and less so with every step back."""
        answer, subject = self.answer, self.in_sentence
        if isinstance(self.value, Carrier) and (parcel := self._parcel_beside_it):
            subject = replace(subject, parcels=parcel)
        if not subject:
            if not any(naming.end <= self.found.start for naming in self._namings):
                subject = answer.asked_about
            elif self._has("same_subject", Span(self._sentence.start, self.found.end)):
                subject = _union(self._latest)
            # An order that was not found is not spoken of again, and a new sentence may begin the next parcel's line.
            subject = Subject(subject.orders & answer.subjects.orders, products=subject.products)
        if subject.products and not self.in_phrase:
            subject |= answer.unnameable
        return answer.subjects.whole(subject)

    @property
    def _parcel_beside_it(self) -> frozenset[str]:
        """A carrier's name stands next to its number, on either side."""
        parcels = [
            naming
            for naming in self.answer.namings
            if naming.subject.parcels and self._clause.start <= naming.start < self._clause.end
        ]
        nearest = min(
            parcels, key=lambda each: max(each.start - self.found.end, self.found.start - each.end), default=None
        )
        return nearest.subject.parcels if nearest else frozenset()

    @cached_property
    def label(self) -> frozenset[str]:
        return self.answer.wording.label(self.found)

    @property
    def goods(self) -> list[frozenset[str]]:
        """The products of each name in the list before it: "two mugs and a coaster"."""
        named = [naming for naming in self._latest if naming.subject.products and self.in_phrase]
        # 「A1001(マグ)の合計」 and "your mug order" name the order.
        is_an_order = any(
            re.match(f"[)」]|.{{0,2}}{locales.cues().the_order}", self.answer.text.lower[each.end :]) for each in named
        )
        return [] if is_an_order else list(dict.fromkeys(naming.subject.products for naming in named))

    @property
    def is_the_only_one(self) -> bool:
        """Of its kind, in the answer."""
        return (
            sum(
                type(each.value) is type(self.value) and each.value != Money(Decimal(0))
                for each in self.answer.first_readings
            )
            == 1
        )

    @property
    def ends_a_range(self) -> bool:
        return any(self.found in ends for ends in self.answer.wording.ranges)

    @cached_property
    def cases(self) -> frozenset[str]:
        own = self.answer.wording.cases(self.found, self._clause) - {DEFECT}
        places = [each for each in self.answer.places if each.name in own or not own]
        names = frozenset(name for place in places for name in (place.name, *place.within))
        return names | {DEFECT} if self.answer.speaks_of_a_defect else names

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
    def is_in_time(self) -> bool:
        return self._has("in_time", self._part)

    @property
    def is_a_bound(self) -> bool:
        return self.is_in_time or self._has("by", self._part)

    @property
    def is_rough(self) -> bool:
        return self._has("about", Span(max(self._part.start, self.found.start - 14), self.found.end + 4))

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
        if isinstance(self.value, TrackingNumber | Carrier) and any(
            earlier[-1].end <= each.start < self.found.start
            and each.readings != self.found.readings
            and type(each.readings[0]) is type(self.value)
            for each in self.answer.text.values
        ):
            return []  # Those names have had theirs.
        last = Found(earlier[-1].start, earlier[-1].end, self.found.readings)
        start, _ = self.answer.wording.own_part(last, self.answer.wording.sentence(last))
        return [naming for naming in earlier if naming.start >= start]


class Answer:
    """Most values are found in a field at once, so what else the words say is read only when it is asked for."""

    def __init__(self, answer: str, question: str, subjects: Subjects, today: date) -> None:
        self.plain, self.subjects, self._today = without_links(answer), subjects, today
        self._question = without_links(question)
        self.namings = subjects.named_in(self.plain)
        letters = list(self.plain)
        for naming in self.namings:
            if naming.hides_values:
                letters[naming.start : naming.end] = _A_NAME * (naming.end - naming.start)
        parcels = [
            Written(each.start, each.end, TrackingNumber.of(number))
            for each in self.namings
            for number in each.subject.parcels
        ]
        self.text = read("".join(letters), today, parcels)
        # For each value, the ways to read it. One of them must be true.
        self.values = [[StatedValue(each, found, self) for each in found.readings] for found in self.text.values]
        self.first_readings = [readings[0] for readings in self.values]

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.text)

    @cached_property
    def named(self) -> Subject:
        return self.subjects.whole(_union(self.namings))

    @cached_property
    def in_the_question(self) -> Subject:
        return _union(self.subjects.named_in(self._question))

    @cached_property
    def asked_about(self) -> Subject:
        """A product counts only if it is the one thing that the question is about."""
        asked = self.in_the_question
        return asked if len(asked.products) == 1 and len(self.values) == 1 else replace(asked, products=frozenset())

    @cached_property
    def unnameable(self) -> Subject:
        """An English answer may call a コースター a coaster, and then nothing shows that the subject has changed."""
        foreign = self.subjects.in_another_script(self.plain)
        return Subject() if foreign & self.named.products else Subject(products=foreign)  # It copies such names.

    @cached_property
    def places(self) -> list[Place]:
        values = [found.readings[0] for text in (self.text, self._asked) for found in text.values]
        return [each for each in values if isinstance(each, Place)]

    @cached_property
    def speaks_of_a_defect(self) -> bool:
        return any(text.has("defect", 0, len(text.lower)) for text in (self.text, self._asked))

    @cached_property
    def _asked(self) -> Text:
        return read(self._question, self._today)


def _union(namings: Sequence[Naming]) -> Subject:
    return reduce(or_, (naming.subject for naming in namings), Subject())
