"""Checks a model's answer against what is known, before the shopper sees it. See docs/answer-check.md."""

from functions.chat.answer_check.check import fault_in, tells_of_an_order
from functions.chat.answer_check.facts import Facts, Fault, RequestFact
from functions.chat.answer_check.look_ups import orders_to_look_up

__all__ = ["Facts", "Fault", "RequestFact", "fault_in", "orders_to_look_up", "tells_of_an_order"]
