"""Answering one message, whatever channel it came by. `answer` is the whole way, and each step returns what it found.

1. Read the situation: the conversation so far, and whether the staff have it.
2. Gather the facts, with the model and its tools.
3. Put them into words, and choose the cards.
4. Save the turn. Nothing that the shopper can see is written before this, so a crashed turn is simply asked again.

If the matter is urgent, the channel is not live, or a mail needs a person, holding.py takes the place of steps 3 and 4.
"""

from agent.deadline import in_background
from functions.aws import log
from functions.chat import gathering, holding, tracing, words
from functions.conversations import presenting
from functions.conversations.entries import AgentEntry, HeldFor, Turn
from functions.conversations.replies import Question, Reply, ReplyUsage
from functions.counters import quotas
from functions.errors import Refused
from functions.identity.arrival import Arrival
from functions.identity.caller import Caller
from functions.settings import Mode
from functions.workflows import modes, turn_writes
from functions.workflows.proposal_states import ProposalStates
from functions.workflows.proposals import proposals_of
from functions.workflows.receipts import Receipt
from functions.workflows.situation import Situation

COUNTING_SECONDS = 1


def answer(arrival: Arrival, question: Question, receipt: Receipt | None = None) -> Reply:
    caller = arrival.caller
    situation = Situation.read(arrival, question)
    mode = _mode(arrival)
    # A ticket that the mode opened does not silence the agent: each new message gets its cards and its draft.
    if situation.with_staff and (mode == "live" or not situation.with_staff.request.is_by_the_mode):
        if passed_on := _pass_to_staff(situation, receipt):
            return presenting.reply(passed_on)
        # Their request is full, or has just been closed. The agent answers after all, from how things stand now.
        situation = Situation.read(arrival, question)
    try:
        tally = quotas.count_question(caller, is_urgent=situation.urgent_matter is not None)
    except Refused:
        if situation.with_staff and (passed_on := _pass_to_staff(situation, receipt)):
            return presenting.reply(passed_on)
        raise

    held_for = _why_held(situation, mode)
    if held_for is None:
        return _answer_live(situation, question, tally, receipt)
    if held_for != "urgent" and (entry := holding.form_first(situation)):
        turn = _save(situation, tally, entry, situation.refs, receipt)
        holding.trace_without_a_draft(situation, turn)
        return presenting.reply(turn)
    turn = holding.hold(situation, question, held_for, tally, receipt)
    with holding.sparing_the_shopper(situation):
        if mode == "off" or situation.needs_a_doctor:  # That advice must not wait for a model.
            holding.trace_without_a_draft(situation, turn)
        else:
            gathered = gathering.gather(holding.as_if_live(situation), tally)
            _count_tokens(caller, gathered.usage)
            holding.add_draft(situation, turn, gathered)
    return presenting.reply(turn)


def _answer_live(situation: Situation, question: Question, tally: quotas.Tally, receipt: Receipt | None) -> Reply:
    arrival, caller = situation.arrival, situation.arrival.caller
    gathered = gathering.gather(situation, tally)
    try:
        agent = words.as_entry(gathered, situation)
        # The model can take 20 seconds, and someone may have stopped it meanwhile.
        held_for = _why_held(situation, _mode(arrival))
        if held_for is None and situation.mail and holding.leaves_work_for_a_person(gathered, agent):
            held_for = "mail"
        if held_for:
            turn = holding.hold(situation, question, held_for, tally, receipt)
            with holding.sparing_the_shopper(situation):
                holding.add_draft(situation, turn, gathered)
            return presenting.reply(turn)
        turn = _save(situation, tally, agent, gathering.latest_refs(gathered.toolbox), receipt)
    finally:
        _count_tokens(caller, gathered.usage)  # They are spent even if the turn is not saved.

    tracing.end(arrival, turn, agent, gathered.ending, gathered.toolbox, gathered.prompt)
    return presenting.reply(turn, ProposalStates(caller, proposals_of(caller, [turn])).approvals)


def _mode(arrival: Arrival) -> Mode:
    return "live" if arrival.is_a_trial else modes.of(arrival.caller)


def _why_held(situation: Situation, mode: Mode) -> HeldFor | None:
    if situation.urgent_matter:
        return "urgent"
    if mode != "live":
        return mode
    if situation.mail is None:
        return None
    # The agent cannot see a file, and whoever answers a person's mail is writing to that person.
    answers_the_staff = situation.closed_ticket and not situation.closed_ticket.request.is_by_the_mode
    return "mail" if situation.mail.files or answers_the_staff else None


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
