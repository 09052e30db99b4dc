"""An answer as a whole: its values, what it names, and what its question asked about."""

from dataclasses import replace
from datetime import date
from functools import cached_property

from agent.grounding import without_links
from functions.chat.answer_check.values.kinds import Place, TrackingNumber
from functions.chat.answer_check.values.reading import Text, read
from functions.chat.answer_check.values.shapes import Written
from functions.chat.answer_check.values.subjects import Subject, Subjects, named_by
from functions.chat.answer_check.values.wording import Wording

_A_NAME = "\ue000"  # One of grammar.MARK.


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

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.text)

    @cached_property
    def named(self) -> Subject:
        return self.subjects.whole(named_by(self.namings))

    @cached_property
    def in_the_question(self) -> Subject:
        return named_by(self.subjects.named_in(self._question))

    @cached_property
    def asked_about(self) -> Subject:
        """A product counts only if it is the one thing that the question is about."""
        asked = self.in_the_question
        return (
            asked if len(asked.products) == 1 and len(self.text.values) == 1 else replace(asked, products=frozenset())
        )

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
