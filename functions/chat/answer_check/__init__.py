"""Checks a model's answer against what is known, before the shopper sees it. See docs/answer-check.md."""

from functions.chat.answer_check.check import fault_in, tells_of_an_order
from functions.chat.answer_check.facts import Facts, Fault, RequestFact

__all__ = ["Facts", "Fault", "RequestFact", "fault_in", "tells_of_an_order"]
