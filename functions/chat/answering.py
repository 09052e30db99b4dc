"""Answering one message, whatever channel it came by. `answer` is the whole way, and each step returns what it found.

1. Read the situation: the conversation so far, and whether the staff have it.
2. Gather the facts, with the model and its tools.
3. Put them into words, and choose the cards.
4. Save the turn. Nothing that the shopper can see is written before this, so a crashed turn is simply asked again.
"""

from agent.deadline import in_background
from functions import clock
from functions.aws import log
from functions.chat import tracing
from functions.chat.gathering import Gathered, gather
from functions.chat.words import Words, word
from functions.conversations import presenting
from functions.conversations.entries import AgentEntry, Turn
from functions.conversations.replies import BRIEFING, Question, Reply, ReplyStep, ReplyUsage
from functions.counters import quotas
from functions.identity.arrival import Arrival
from functions.identity.caller import Caller
from functions.workflows import turn_writes
from functions.workflows.proposal_states import ProposalStates
from functions.workflows.proposals import proposals_of
from functions.workflows.situation import Situation
from functions.workflows.turn_writes import Receipt

MAX_REFS = 100
COUNTING_SECONDS = 1


def answer(arrival: Arrival, question: Question, receipt: Receipt | None = None) -> Reply:
    caller = arrival.caller
    situation = Situation.read(arrival, question)
    if situation.with_staff:
        passed_on = _pass_to_staff(situation, receipt)
        if passed_on:
            return presenting.reply(passed_on)
        # Their request is full, or has just been closed. The agent answers after all, from how things stand now.
        situation = Situation.read(arrival, question)
    tally = quotas.count_question(caller)

    gathered = gather(situation, tally)
    try:
        words = word(gathered, situation)
        turn = _save(situation, tally, _as_entry(gathered, words), _latest_refs(gathered), receipt)
    finally:
        _count_tokens(caller, gathered.usage)  # They are spent even if the turn is not saved.

    tracing.end(arrival, turn, gathered.ending, gathered.prompt, gathered.toolbox)
    return presenting.reply(turn, ProposalStates(caller, proposals_of(caller, [turn])).approvals)


def _pass_to_staff(situation: Situation, receipt: Receipt | None) -> Turn | None:
    """The agent keeps quiet, and the message is added to the staff's request. None if that cannot take it."""
    notice, to_the_staff = situation.message_for_ticket()
    if not (notice and to_the_staff):
        return None
    arrival = situation.arrival
    turn = situation.as_turn(agent=None, hand_over=notice, refs=situation.refs)
    saved = turn_writes.save(arrival.caller, turn, situation.not_erased(), to_the_staff, receipt)
    if saved:
        facts = {"request": notice.request_id, "conversation_id": turn.conversation_id, "caller": arrival.caller_hash}
        log.logger.info("hand_over", extra=facts | {"trace_id": arrival.trace_id})
    return saved


def _as_entry(gathered: Gathered, words: Words) -> AgentEntry:
    # Only the calls whose results the model saw. Those that code made for itself are in the trace alone.
    shown_to_the_model = [step for step in gathered.toolbox.steps if step.model_call or step.asked_by == BRIEFING]
    return AgentEntry(
        text=words.text,
        at=clock.now(),
        outcome=gathered.ending.outcome,
        written_by=words.written_by,
        model=gathered.model,
        cards=words.cards,
        proposals=words.proposals,
        order_form=words.order_form,
        steps=[ReplyStep.of(step) for step in shown_to_the_model],
        usage=gathered.usage,
        filtered="declined" in (gathered.ending.outcome, gathered.ending.cut_short),
    )


def _latest_refs(gathered: Gathered) -> list[str]:
    """The parcels that tools have named in this conversation, oldest first. The model may track only these."""
    newest_first = list(dict.fromkeys(reversed(gathered.toolbox.refs)))
    return list(reversed(newest_first[:MAX_REFS]))


def _save(
    situation: Situation, tally: quotas.Tally, agent: AgentEntry, refs: list[str], receipt: Receipt | None
) -> Turn:
    caller = situation.arrival.caller
    not_erased = [tally.not_erased(), *situation.not_erased()]
    # A ticket that the staff have handed back to the agent is still open, and gets a copy of each message.
    notice, to_the_staff = situation.message_for_ticket()
    turn = turn_writes.save(caller, situation.as_turn(agent, notice, refs), not_erased, to_the_staff, receipt)
    if turn is None:  # The ticket was closed meanwhile.
        turn = turn_writes.save(caller, situation.as_turn(agent, None, refs), not_erased, receipt=receipt)
    assert turn
    return turn


def _count_tokens(caller: Caller, usage: ReplyUsage) -> None:
    """A counter that fails or hangs must not cost the shopper an answer that is ready."""
    if not usage.model_calls:
        return
    tokens = usage.input_tokens + usage.output_tokens + usage.cache_read_tokens + usage.cache_write_tokens
    try:
        in_background(quotas.count_tokens, caller, tokens).result(COUNTING_SECONDS)
    except Exception as error:
        log.failure(error, [caller.email])
