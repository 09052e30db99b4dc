"""What an answer says that the facts do not bear out. Each part is worked out once, when it is first needed."""

from dataclasses import dataclass
from functools import cached_property

from functions.chat.answer_check import truth
from functions.chat.answer_check.claims import Claim
from functions.chat.answer_check.facts import Facts
from functions.chat.answer_check.known import Known
from functions.chat.answer_check.values.verdict import WrongValue, wrong_values


@dataclass(frozen=True)
class Findings:
    answer: str
    facts: Facts

    @cached_property
    def known(self) -> Known:
        return Known.of(self.facts)

    @cached_property
    def claims(self) -> list[Claim]:
        return truth.unsupported_claims(self.answer, self.known)

    @cached_property
    def values(self) -> list[WrongValue]:
        return wrong_values(self.answer, self.facts, [names.order_id for names in self.known.names])
