"""Closing a request from outside the desk: the shop gives its outcome, or the shopper withdraws it."""

from typing import cast

from functions import clock
from functions.aws import races, transactions
from functions.aws.transactions import Write
from functions.conversations.replies import Decision
from functions.errors import Refused
from functions.identity.caller import Caller
from functions.locales import say
from functions.requests import own, states, store
from functions.requests.record import Action, Request
from functions.requests.states import ActionKind, State
from functions.requests.store import Stored
from functions.shop import request_kinds
from functions.workflows import conversation_notes, proof, staff_actions, waiting_drafts

ATTEMPTS = 8
A_PROGRAM = "a program"


def close(
    seen: Stored, state: State, reply: str | None = None, by: str = A_PROGRAM, *, with_steps: bool = True
) -> Request | None:
    """Close it for the shop, whatever has been said since it was read. None if it is no longer open."""
    action = Action(kind=cast(ActionKind, state), by=by, at=clock.now(), text=reply or None)
    for _ in races.attempts(ATTEMPTS):
        current = store.still_open(seen)
        if current is None:
            return None
        closed = staff_actions.attempt(current, action, with_steps=with_steps)
        if closed:
            return closed
    raise Refused.unavailable()


def withdraw(caller: Caller, reference: str) -> Decision:
    """Sending it again gives the same answer."""
    for _ in races.attempts(ATTEMPTS):
        stored = own.named(caller, reference)
        decision, writes = _withdrawal(caller, stored, stored.request.language)
        # Where a proposal made the request, its place in the conversation shows the new state by itself.
        if writes and not stored.request.proposed_at:
            writes += conversation_notes.put(stored.request, "request.state.withdrawn")
        if transactions.commit(writes):
            return decision
    raise Refused.unavailable()


def withdrawal(caller: Caller, reference: str, language: str) -> tuple[Decision, list[Write]]:
    """What to say and what to write, for a withdrawal that is part of another transaction."""
    return _withdrawal(caller, own.named(caller, reference), language)


def _withdrawal(caller: Caller, stored: Stored, language: str) -> tuple[Decision, list[Write]]:
    request = stored.request
    if not states.allows(request.state, "withdrawn"):
        sentence = request_kinds.state_sentence(request.kind, request.state)
        raise Refused("request_closed", say(sentence, language, id=request.id))
    proof.to_alter(caller, request, language)
    text = say("request.state.withdrawn", language, id=request.id)
    decision = Decision(status="withdrawn", text=text, request_id=request.id, state="withdrawn")
    if request.state == "withdrawn":
        return decision, []
    if request.is_ticket and request.is_urgent and not request.actions:
        raise Refused("not_seen_yet", say("ticket.stays_until_seen", language, id=request.id))
    closed = store.put_closed(stored, request.after("withdrawn"))
    return decision, [*closed, *waiting_drafts.put_ended(request, "withdrawn")]
