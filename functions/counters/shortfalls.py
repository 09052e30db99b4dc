"""Whether a turn left its shopper without what they asked for, and why. Code decides, and in doubt it says that it did.

A turn's `outcome` cannot tell: "please sign in" and "I have no information on that" are both `answered`.
"""

import re
from collections.abc import Sequence

from functions import locales
from functions.conversations.entries import AgentEntry, Turn
from functions.conversations.replies import BRIEFING, ReplyStep

THUMBS_DOWN, MARKED_WRONG = "thumbs_down", "marked_wrong"
# The causes that an answer written by the staff could remove.
FOR_WANT_OF_AN_ANSWER = ("no_passages", "no_products", "no_answer", "ungrounded", THUMBS_DOWN)

_SEARCHES = ("search_policies", "search_products")
# The model's own slips, which it can correct in the same turn, and news that the shop has the request already.
_HARMLESS = ("invalid_arguments", "unknown_tool", "unknown_reference", "several_requests", "already_requested")
# The agent asks the shopper for what is missing, and the next turn goes on.
_HARMLESS_QUESTIONS = ("contact_required", "incomplete_address", "which_item", "which_variant", "which_date")
_GOOD_NEWS = "in_stock"  # To someone who asked to hear when it would be.


def of(turn: Turn) -> str | None:
    """A tool's error code, an outcome, `model_unavailable`, `cannot_change`, `no_answer`, or a person's verdict."""
    cause = turn.agent and of_answer(turn.agent)
    if cause:
        return cause
    if turn.marked_wrong_by:
        return MARKED_WRONG
    return THUMBS_DOWN if turn.rating == "down" else None


def of_answer(agent: AgentEntry) -> str | None:
    if agent.written_by == "fallback":
        return "model_unavailable"
    if agent.outcome not in ("answered", "needs_approval"):
        return agent.outcome
    cause = _failed_step(agent)
    if cause:
        return cause
    # No step fails when the shopper is offered no tool for what they want, as a guest may not be.
    if re.search(locales.cues().cannot_change, agent.text, re.IGNORECASE):
        return "cannot_change"
    return "no_answer" if _gives_up(agent.text) else None


def before_a_hand_over(turns: Sequence[Turn]) -> str | None:
    """The latest shortfall in the last two turns. The very last is often only "yes, a person please"."""
    for turn in reversed(turns[-2:]):
        cause = of(turn)
        if cause:
            return cause
    return None


def has_looked_up(turn: Turn) -> bool:
    """A briefing is made whatever is asked, so it counts only if the answer showed what it found."""
    answer = turn.answer
    return any(step.status == "success" and (step.asked_by != BRIEFING or answer.cards) for step in answer.steps)


def _failed_step(agent: AgentEntry) -> str | None:
    last_search = {step.tool: step for step in agent.steps if step.tool in _SEARCHES}
    for step in agent.steps:
        if step is not last_search.get(step.tool, step):
            continue  # It searched again with other words.
        if step.asked_by == BRIEFING and not _matters_to_the_answer(step, agent.text):
            continue  # Code tries any number, and tracks parcels that nobody asked about.
        if step.error and step.error not in (*_HARMLESS, *_HARMLESS_QUESTIONS, _GOOD_NEWS):
            return step.error
        if step.tool == "search_policies" and step.result.get("headings"):  # They come only when little was found.
            return "no_passages"
    return None


def _matters_to_the_answer(step: ReplyStep, answer: str) -> bool:
    number = step.arguments.get("tracking_number")
    return _gives_up(answer) or bool(number and number in answer)


def _gives_up(answer: str) -> bool:
    return bool(re.search(locales.cues().gives_up, answer, re.IGNORECASE))
