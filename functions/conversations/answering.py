"""Answering one message, whatever channel it came by: gather the facts, put them into words, save the turn."""

from agent.deadline import in_background
from functions.conversations import presenting, quotas, saving, tracing
from functions.conversations.entries import AgentEntry, Turn
from functions.conversations.gathering import Gathered, gather
from functions.conversations.replies import BRIEFING, Question, Reply, ReplyStep, ReplyUsage
from functions.conversations.saving import Receipt
from functions.conversations.situation import Situation
from functions.conversations.words import Words, word
from functions.identity.arrival import Arrival
from functions.identity.caller import Caller
from functions.platform import log
from functions.requests.proposals import shown_in
from functions.requests.standing import Standing
from functions.shop import clock

MAX_REFS = 100
COUNTING_SECONDS = 1


def answer(arrival: Arrival, question: Question, receipt: Receipt | None = None) -> Reply:
    caller = arrival.caller
    situation = Situation.read(arrival, question)
    if situation.with_staff:
        if passed_on := _pass_to_staff(situation, receipt):
            return presenting.reply(passed_on)
        situation = Situation.read(arrival, question)
    tally = quotas.count_question(caller)

    gathered = gather(situation, tally)
    try:
        words = word(gathered, situation)
        turn = _save(situation, tally, gathered, words, receipt)
    finally:
        _count_tokens(caller, gathered.usage)  # They are spent even if the turn is not saved.

    tracing.end(arrival, turn, gathered.ending, gathered.prompt, gathered.toolbox)
    return presenting.reply(turn, Standing(caller, shown_in(caller, [turn])).approvals)


def _pass_to_staff(situation: Situation, receipt: Receipt | None) -> Turn | None:
    """The agent keeps quiet. None if their request is full or has just been closed, and it must answer after all."""
    notice, to_the_staff = situation.message_for_ticket()
    if not (notice and to_the_staff):
        return None
    arrival, turn = situation.arrival, situation.as_turn(None, notice, situation.refs)
    if saved := saving.save(arrival.caller, turn, situation.not_erased(), to_the_staff, receipt):
        facts = {"request": notice.request_id, "conversation_id": turn.conversation_id, "caller": arrival.caller_hash}
        log.logger.info("hand_over", extra=facts | {"trace_id": arrival.trace_id})
    return saved


def _save(situation: Situation, tally: quotas.Tally, gathered: Gathered, words: Words, receipt: Receipt | None) -> Turn:
    agent = AgentEntry(
        text=words.text,
        at=clock.now(),
        outcome=gathered.ending.outcome,
        written_by=words.written_by,
        model=gathered.model,
        cards=words.cards,
        proposals=words.proposals,
        order_form=words.order_form,
        steps=[ReplyStep.of(step) for step in gathered.toolbox.steps if step.model_call or step.asked_by == BRIEFING],
        usage=gathered.usage,
        filtered="declined" in (gathered.ending.outcome, gathered.ending.cut_short),
    )
    newest_refs = list(dict.fromkeys(reversed(gathered.toolbox.refs)))[:MAX_REFS]
    refs = newest_refs[::-1]
    caller, not_erased = situation.arrival.caller, [tally.not_erased(), *situation.not_erased()]
    notice, to_the_staff = situation.message_for_ticket()
    turn = saving.save(caller, situation.as_turn(agent, notice, refs), not_erased, to_the_staff, receipt)
    if turn is None:  # The ticket was closed meanwhile.
        turn = saving.save(caller, situation.as_turn(agent, None, refs), not_erased, receipt=receipt)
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
