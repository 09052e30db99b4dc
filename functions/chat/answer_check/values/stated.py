"""The values that an answer gives, each with its role, its subject, and how firmly it is said."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import reduce
from operator import or_

from agent.grounding import without_links
from functions import locales
from functions.chat.answer_check.values.kinds import Carrier, Place, TrackingNumber, Value
from functions.chat.answer_check.values.reading import Found, Text, read
from functions.chat.answer_check.values.subjects import Naming, Subject, Subjects
from functions.chat.answer_check.values.wording import DEFECT, Wording
from functions.shop.roles import Role

_A_NAME = "\ue000"  # One of grammar.MARK.
_SCRIPTS = ("[A-Za-z]{3,}", "[ぁ-ー]", "[가-힣]", "[的您是为為了]")


@dataclass(frozen=True)
class StatedValue:
    value: Value
    written: str
    roles: frozenset[Role]
    subject: Subject
    in_sentence: Subject  # As much of the subject as its own sentence names,
    in_phrase: Subject  # and as stands right beside it.
    is_asked: bool
    is_denied: bool
    is_conditional: bool
    is_wished: bool
    is_agreed: bool
    is_in_time: bool  # "It will come in time for Monday."
    is_a_bound: bool  # That, or "by Monday".
    is_rough: bool
    cases: frozenset[str]
    topics: frozenset[Role]  # The roles that the whole answer and its question speak of.

    @property
    def is_asserted(self) -> bool:
        return not (self.is_asked or self.is_denied or self.is_conditional or self.is_wished)


def stated_in(
    answer: str, question: str, subjects: Subjects, today: date
) -> tuple[list[list[StatedValue]], frozenset[str]]:
    """For each value, the ways to read it, of which one must be true. And the products that are spoken of."""
    plain_answer = without_links(answer)
    namings = subjects.named_in(plain_answer)
    letters = list(plain_answer)
    for naming in namings:
        if naming.hides_values:
            letters[naming.start : naming.end] = _A_NAME * (naming.end - naming.start)
    text = read("".join(letters), today)
    wording = Wording(text)
    asked_about = _union(subjects.named_in(without_links(question)))
    unnameable = _unnameable(subjects, plain_answer, _union(namings))
    asked = read(without_links(question), today)
    asked_wording = Wording(asked)
    places_spoken_of = _places(text) | _places(asked)
    defect = {DEFECT} if any(each.has("defect", 0, len(each.lower)) for each in (text, asked)) else set()

    stated = []
    for found in text.values:
        others = [naming for naming in namings if not found.start <= naming.start < found.end]
        sentence, clause = wording.sentence(found), wording.clause(found)
        in_phrase = _beside(found, others, wording)
        latest, since = _latest_before(found, others, wording)
        subject = in_phrase or latest or (asked_about if not since else Subject())
        if not in_phrase and since <= sentence.start:  # An order that was not found is not spoken of again.
            subject = replace(subject, orders=subject.orders & subjects.orders)
        if subject.products and not in_phrase:
            subject = replace(subject, products=subject.products | unnameable)
        if in_phrase and not in_phrase.orders and since >= sentence.start:
            subject = replace(subject, orders=latest.orders)
        if isinstance(found.readings[0], TrackingNumber | Carrier) and not in_phrase:
            subject = replace(subject, parcels=frozenset())  # It may well begin the line of the next parcel.
        part = wording.own_part(found, wording.phrase(found))
        readings = [
            StatedValue(
                value,
                plain_answer[found.start : found.end],
                frozenset(wording.nearest_roles(found, value)),
                subject,
                in_sentence=subject if in_phrase or since > sentence.start else Subject(),
                in_phrase=in_phrase,
                is_asked=wording.is_asked(found),
                is_denied=text.has("denial", clause.start, found.start) or text.has("denial", found.end, clause.end),
                is_conditional=text.has("condition", *clause),
                is_wished=text.has("wish", *clause),
                is_agreed=text.has("agreement", *sentence),
                is_in_time=text.has("in_time", *part),
                is_a_bound=text.has("in_time", *part) or text.has("by", *part),
                is_rough=text.has("about", max(part.start, found.start - 14), min(part.end, found.end + 4)),
                cases=(wording.cases(found, clause) - {DEFECT} or places_spoken_of) | defect,
                topics=frozenset(wording.all_roles(value) | asked_wording.all_roles(value)),
            )
            for value in found.readings
        ]
        stated.append(readings)
    return stated, _union(namings).products | asked_about.products | unnameable


def _beside(found: Found, namings: Sequence[Naming], wording: Wording) -> Subject:
    """What its phrase names before it, with the rest of that list. Or else what it names after it."""
    start, end = wording.own_part(found, wording.phrase(found))
    if any(start <= naming.start < found.start for naming in namings):
        return _latest_before(found, namings, wording)[0]
    return _union([naming for naming in namings if found.end <= naming.start < end])


def _latest_before(found: Found, namings: Sequence[Naming], wording: Wording) -> tuple[Subject, int]:
    """The last names that stand together with no value between them, and where they end."""
    earlier = [naming for naming in namings if naming.end <= found.start]
    if not earlier:
        return Subject(), 0
    last = earlier[-1]
    if re.search(locales.cues().another, wording.text.lower[last.end : found.start]):
        return Subject(), last.end
    sentence = wording.sentence(Found(last.start, last.end, ()))
    same_kind = (each for each in wording.text.values if type(each.readings[0]) is type(found.readings[0]))
    start = max([sentence.start, *(each.end for each in same_kind if each.end <= last.start)])
    return _union([naming for naming in earlier if naming.start >= start]), last.end


def _unnameable(subjects: Subjects, answer: str, named: Subject) -> frozenset[str]:
    """An English answer may call a コースター a coaster, and then nothing shows that the subject has changed."""
    script = max(_SCRIPTS, key=lambda letters: len(re.findall(letters, answer)))
    return frozenset(each for each in subjects.products - named.products if not re.search(script, each))


def _places(text: Text) -> frozenset[str]:
    places = [found.readings[0] for found in text.values]
    return frozenset(name for each in places if isinstance(each, Place) for name in (each.name, *each.within))


def _union(namings: Sequence[Naming]) -> Subject:
    return reduce(or_, (naming.subject for naming in namings), Subject())
