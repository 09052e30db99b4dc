"""A conversation as its shopper reads it back, with each proposal as it stands now."""

from functions.conversations import presenting, store
from functions.conversations.entries import Turn
from functions.conversations.replies import Conversation, PastTurn
from functions.identity.caller import Caller
from functions.requests.store import Stored
from functions.workflows import modes, reply_addresses, tickets
from functions.workflows.proposal_states import ProposalStates


def page(caller: Caller, conversation_id: str, after: int, most_bytes: int) -> Conversation:
    turns: list[Turn] = []
    size, next_after = 0, None
    for turn in store.since(caller, conversation_id, after):
        if size > most_bytes:
            next_after = turns[-1].number
            break
        turns.append(turn)
        size += len(turn.model_dump_json().encode())
    # With no turns, `recent` tells "no such conversation" from "nothing after that turn".
    latest = turns or store.recent(caller, conversation_id, 1)
    states = ProposalStates.read(caller, latest)
    ticket = states.open_ticket(conversation_id)
    with_staff = states.with_staff(conversation_id)
    closed = None if next_after or with_staff else _closed_in(latest[-1], states)
    can_give_address = reply_addresses.may_give(caller) and bool(states.requests)
    past_turns = []
    entries = []
    for turn in turns:
        past_turns.append(_past(turn, states))
        entries += presenting.entries(turn)
    return Conversation(
        conversation_id=conversation_id,
        turns=past_turns,
        entries=entries,
        open_ticket=ticket.request.id if ticket else None,
        with_staff=with_staff.request.id if with_staff else None,
        only_held=bool(with_staff and with_staff.request.is_by_the_mode and not with_staff.request.replies),
        closed_ticket=closed.request.id if closed else None,
        by_the_mode=any(stored.request.is_by_the_mode for stored in (with_staff, closed) if stored),
        agent_answers=modes.of(caller) == "live",
        reply_address=reply_addresses.last_given(states.requests) if can_give_address else None,
        can_give_address=can_give_address,
        next_after=next_after,
    )


def _closed_in(last: Turn, states: ProposalStates) -> Stored | None:
    closed = tickets.closed_by_the_staff(states.requests, states.caller, last.conversation_id)
    return closed if closed and any(note.request_id == closed.request.id for note in last.notes) else None


def _past(turn: Turn, states: ProposalStates) -> PastTurn:
    proposals = [shown for shown in states.proposals if shown.turn.number == turn.number]
    approvals = [states.approval(shown) for shown in proposals]
    reply = presenting.reply(turn, approvals)
    return PastTurn(
        **dict(reply),
        question=turn.shopper.text,
        asked_at=turn.shopper.at,
        decision=states.decision_on(proposals[0]) if proposals else None,
        rating=turn.rating,
    )
