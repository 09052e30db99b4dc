"""Sends a turn's trace to the log, each record with the metrics that it carries."""

import re
from typing import Any

from agent.loop import Ending
from agent.models import Prompt
from agent.toolbox import Toolbox
from agent.trace import Trace
from agent.views import MASK
from functions.conversations.entries import Turn
from functions.conversations.prompt import fingerprint
from functions.identity.arrival import Arrival
from functions.platform import metrics
from functions.platform.log import logger

_CODE = ("briefing", "fallback", "look_ahead", "answer_check", "overview")
# An order's number may hold words, so a model that passes a name or an address as one is not stopped by its type.
_PLAIN_NUMBER = re.compile(r"[A-Z]{0,6}[._/-]?[0-9][0-9._/-]*[A-Z]{0,2}")


def begin(arrival: Arrival) -> Trace:
    def write(event: str, facts: dict[str, Any]) -> None:
        if event == "tool_call" and facts["error"]:
            facts = _without_a_doubtful_order(facts)
        # With its own trace id: a thread that outlives the turn may write during someone else's.
        line = {**facts, **metrics.embedded(event, facts), "trace_id": arrival.trace_id}
        model_failed = event == "model_call" and facts["status"] == "error"
        (logger.error if model_failed else logger.info)(event, extra=line)

    return Trace(write, arrival.arrived)


def end(arrival: Arrival, turn: Turn, ending: Ending, prompt: Prompt, toolbox: Toolbox) -> None:
    asked_for = set()
    for step in toolbox.steps:
        order_id = dict(step.arguments or ()).get("order_id")
        if step.model_call and order_id and (not step.error or _PLAIN_NUMBER.fullmatch(str(order_id))):
            asked_for.add(order_id)
    shown = {card.order_id for card in turn.answer.cards if card.kind == "order"}
    toolbox.trace.record(
        "turn",
        arrival.arrived,
        conversation_id=turn.conversation_id,
        turn=turn.number,
        **turn.answer.model_dump(include={"outcome", "written_by", "model"}),
        **dict(turn.answer.usage),
        cause=ending.cause,
        cut_short=ending.cut_short,
        errors=sorted({step.error.code for step in toolbox.steps if step.error}),
        caller=arrival.caller_hash,
        language=turn.language,
        orders=sorted(asked_for | shown),
        prompt_hash=fingerprint(prompt),
    )


def _without_a_doubtful_order(failed_call: dict[str, Any]) -> dict[str, Any]:
    """Code tries any number in the question, so one that found no order may be a phone number or a postcode."""
    arguments = failed_call["arguments"] or {}
    order_id = arguments.get("order_id")
    if order_id and (failed_call["asked_by"] in _CODE or not _PLAIN_NUMBER.fullmatch(str(order_id))):
        return failed_call | {"arguments": arguments | {"order_id": MASK}}
    return failed_call
