"""Answering when the agent's words may not go to the shopper, as in an urgent matter or a channel that is not live.

1. Code looks up the shopper's orders, with tools of its own, so that nothing they get depends on the model.
2. The message goes to the staff, and is saved with those cards. From here on nothing can lose it.
3. Unless the channel is off or someone is hurt, the agent writes a draft, which is stored beside the turn.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from agent.loop import Ending
from functions import clock, locales
from functions.aws import log, metrics, races, transactions
from functions.chat import gathering, order_numbers, tracing, words
from functions.chat.gathering import Gathered
from functions.conversations import updates
from functions.conversations.entries import AgentEntry, Draft, Held, HeldFor, Turn
from functions.conversations.replies import Question
from functions.counters import figures, marks, shortfalls
from functions.counters.quotas import Tally
from functions.errors import Refused
from functions.shop import request_kinds
from functions.shop.cards import Card, cards_from
from functions.workflows import escalations
from functions.workflows.escalations import Escalation
from functions.workflows.receipts import Receipt
from functions.workflows.situation import Situation

ATTEMPTS = 8
# Other shortfalls, such as "it is too late to cancel", are answers.
_UNANSWERED = (*shortfalls.FOR_WANT_OF_AN_ANSWER, *metrics.TOOL_FAILURES, "cannot_change", "declined", "limit_reached")


def form_first(situation: Situation) -> AgentEntry | None:
    """For a visitor who asks about an order. Nobody can help until they have opened it, and then they ask as a guest.

    If they write again instead, that goes to the staff.
    """
    caller, cues, text = situation.arrival.caller, locales.cues(), situation.text
    last_answer = situation.earlier[-1].agent if situation.earlier else None
    has_had_it = bool(last_answer and last_answer.order_form)
    if caller.is_in_an_app or situation.recipient or has_had_it:
        return None
    has_a_cue = any(re.search(cue, text, re.IGNORECASE) for cue in (cues.order, cues.parcel, cues.asks_for_an_order))
    is_about_an_order = has_a_cue or order_numbers.called_orders_in(text)
    form = words.form_without_the_model(situation) if is_about_an_order else None
    if form is None:
        return None
    locale = locales.of(situation.language)
    said = locale.joined(locale.say("chat.to_the_form"), locale.say("chat.person"))
    return AgentEntry(text=said, at=clock.now(), outcome="answered", written_by="template", order_form=form)


def leaves_work_for_a_person(gathered: Gathered, agent: AgentEntry) -> bool:
    """In a chat the shopper would ask again, or press "Contact a person". A mail has no such button."""
    is_incomplete = gathered.needs_fallback or gathered.ending.cut_short or _proposes_a_ticket(agent)
    return bool(is_incomplete or shortfalls.of_answer(agent) in _UNANSWERED)


def hold(situation: Situation, question: Question, reason: HeldFor, tally: Tally, receipt: Receipt | None) -> Turn:
    arrival = situation.arrival
    # Someone who reports an injury is not asking where their other orders are, and a mail may be about anything.
    toolbox = gathering.by_code(situation, only_named=reason == "urgent" or situation.mail is not None)
    held = Held(
        reason=reason,
        cards=_unless_just_shown(cards_from(toolbox.values), situation),
        # In an app the form is a link to their account. On a page, filling it in would ask the same thing again.
        order_form=words.form_without_the_model(situation) if arrival.caller.is_in_an_app else None,
    )
    escalation = Escalation(
        caller=arrival.caller,
        caller_hash=arrival.caller_hash,
        trace_id=arrival.trace_id,
        question=question,
        held=held,
        refs=gathering.latest_refs(toolbox),
        tally=tally,
        receipt=receipt,
    )
    return escalations.send(escalation)


def as_if_live(situation: Situation) -> Situation:
    """Without the ticket that the mode opened, so that a draft is what the agent would have answered."""
    requests = [stored for stored in situation.states.requests if not stored.request.is_by_the_mode]
    return replace(situation, states=replace(situation.states, requests=requests))


@contextmanager
def sparing_the_shopper(situation: Situation) -> Iterator[None]:
    """Once the staff have the message, no failure is the shopper's: they would only send it again."""
    try:
        yield
    except Exception as error:
        log.failure(error, [situation.text, situation.arrival.caller.email])


def add_draft(situation: Situation, turn: Turn, gathered: Gathered) -> None:
    agent = words.as_entry(gathered, situation)
    tracing.end(situation.arrival, turn, agent, gathered.ending, gathered.toolbox, gathered.prompt)
    is_kept = not gathered.needs_fallback  # The fallback would only say that the agent cannot answer.
    if situation.mail and _proposes_a_ticket(agent):
        is_kept = False  # It offers the help of those who are reading it.
    writes = [figures.put_drafted(turn, agent, is_kept)]
    if is_kept:
        draft = Draft(agent=agent, facts=cards_from(gathered.toolbox.values))
        writes.append(updates.put_draft(turn, draft))
        writes += marks.put(situation.arrival.caller, turn.model_copy(update={"draft": draft}))
    for _ in races.attempts(ATTEMPTS):
        outcome = transactions.attempt(writes)
        if outcome.committed or outcome.refused:  # It is refused if the conversation has been erased.
            return
    raise Refused.unavailable()


def trace_without_a_draft(situation: Situation, turn: Turn) -> None:
    toolbox = gathering.empty_toolbox(situation)
    tracing.end(situation.arrival, turn, turn.answer, Ending("answered"), toolbox, prompt=None)


def _proposes_a_ticket(agent: AgentEntry) -> bool:
    return any(request_kinds.of(proposed.tool).is_ticket for proposed in agent.proposals)


def _unless_just_shown(cards: list[Card], situation: Situation) -> list[Card]:
    shown = next((turn.answer.cards for turn in reversed(situation.earlier) if turn.answer.cards), [])
    is_waiting = situation.recipient is not None
    return [] if is_waiting and cards == shown else cards
