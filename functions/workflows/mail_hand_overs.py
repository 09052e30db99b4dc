"""A mail goes to the staff without the agent. No limit refuses it, since its sender would never learn of that."""

from functions.aws import races
from functions.conversations import layout, presenting, store
from functions.conversations.entries import Turn
from functions.conversations.replies import MailedQuestion, MailReply
from functions.errors import Refused
from functions.identity.arrival import Arrival
from functions.identity.caller import Caller
from functions.workflows import hand_overs, modes, receipts, turn_writes
from functions.workflows.proposal_states import ProposalStates
from functions.workflows.receipts import Receipt
from functions.workflows.situation import Situation

ATTEMPTS = 8


def key_of(question: MailedQuestion) -> str:
    return f"mail-{question.mail.id}"


def hand_over(arrival: Arrival, question: MailedQuestion) -> MailReply:
    """It has the same receipt as the agent's route, so a mail becomes one turn whichever way it is sent."""
    caller = arrival.caller
    receipt = Receipt.of(caller, key_of(question), question, "chat")
    for _ in races.attempts(ATTEMPTS):
        if saved_before := receipts.find(receipt):
            return reply_to(caller, *saved_before)
        situation = Situation.read(arrival, question)
        if situation.recipient:
            notice, effects = situation.message_for_ticket()
        else:
            notice, effects = hand_overs.open_ticket(situation, question.address, held_for="mail")
        turn = situation.as_turn(agent=None, hand_over=notice, refs=situation.refs)
        if saved := turn_writes.save(caller, turn, situation.not_erased(), effects, receipt):
            return MailReply(**dict(presenting.reply(saved)), is_to_be_mailed=False)
    raise Refused.unavailable()


def reply_to(caller: Caller, conversation_id: str, number: int) -> MailReply:
    turn = store.one(caller, conversation_id, number)
    if turn is None:
        raise layout.not_found()
    reply = presenting.reply(turn, ProposalStates.read(caller, [turn]).approvals if turn.answer.proposals else [])
    return MailReply(**dict(reply), is_to_be_mailed=_is_to_be_mailed(caller, turn))


def _is_to_be_mailed(caller: Caller, turn: Turn) -> bool:
    """The agent's answer is. While the channel is live, so is the first word that a person will answer instead."""
    if turn.agent:
        return True
    if turn.held is None or turn.held.reason not in ("urgent", "mail") or modes.of(caller) != "live":
        return False
    before = store.one(caller, turn.conversation_id, turn.number - 1) if turn.number > 1 else None
    return turn.is_urgent or not (before and before.hand_over)
