"""One decision for each proposal, and one request for each thing asked for, however often either is sent.

`decide` is the whole way of a press:

1. Find the proposal in the shopper's own conversation. The press carries only its id.
2. If it has a decision already, give that again.
3. Refuse it if it has expired, or a later version has taken its place.
4. Work out what approving it writes: a request, a withdrawal, or a switch of notices.
5. Write the decision and those writes in one transaction, which holds only if the order is as it was proposed for.

Whoever loses a race in step 5 starts again, and finds the winner's decision in step 2.
"""

from dataclasses import replace

from functions import clock, locales
from functions.aws import races
from functions.aws.transactions import Write
from functions.conversations.replies import Decision
from functions.counters import figures, quotas
from functions.errors import Refused
from functions.identity.arrival import Arrival
from functions.locales import say
from functions.notices.proposal import Waiting, Watching
from functions.requests import promise, store
from functions.shop import marketplaces, orders, request_kinds
from functions.shop.changes import Withdrawal
from functions.shop.records import Marketplace
from functions.workflows import (
    closing,
    decision_writes,
    job_queue,
    proof,
    proposals,
    subscriptions,
    tickets,
    waiting_list,
)
from functions.workflows.proposal_states import ProposalStates
from functions.workflows.proposals import StoredProposal

ATTEMPTS = 8


def decide(arrival: Arrival, approval_id: str, *, approve: bool) -> Decision:
    for _ in races.attempts(ATTEMPTS):
        proposal, turns = proposals.find(arrival.caller, approval_id)
        states = replace(ProposalStates.read(arrival.caller, turns), order=orders.stored(proposal.change.order_id))
        decision = states.decision_on(proposal)
        if decision is None:
            _refuse_if_not_live(proposal, states)
            decision = _approve(arrival, proposal, states) if approve else _reject(proposal, states)
        if decision:
            return _check_matches_press(decision, approve, proposal.turn.language)
    raise Refused.unavailable()


def _refuse_if_not_live(proposal: StoredProposal, states: ProposalStates) -> None:
    # Of two buttons for the very same thing, either may be pressed first.
    is_corrected = any(later.decision or later.details != proposal.details for later in states.later_versions(proposal))
    if (is_corrected or states.is_overtaken(proposal)) and not states.same_request(proposal):
        raise Refused("approval_replaced", _not_sent_text("request.retired", proposal, states))
    if clock.now() >= proposal.entry.expires_at:
        raise Refused("approval_expired", _not_sent_text("request.expired", proposal, states))


def _reject(proposal: StoredProposal, states: ProposalStates) -> Decision | None:
    """Like `_approve`, it gives the decision that was recorded, or None if another write came between."""
    if same := states.same_request(proposal):
        raise Refused("already_decided", say("request.was_requested", proposal.turn.language, id=same.request.id))
    if isinstance(proposal.change, Withdrawal) or states.earlier_request(proposal):
        text = _not_sent_text("request.rejected_change", proposal, states)
    else:
        text = say("request.rejected", proposal.turn.language)
    return decision_writes.record(proposal, Decision(status="rejected", text=text, state="rejected"))


def _approve(arrival: Arrival, proposal: StoredProposal, states: ProposalStates) -> Decision | None:
    stale = Decision(status="stale", text=_not_sent_text("request.stale", proposal, states), state="stale")
    if not proposal.is_offered:
        return decision_writes.record(proposal, stale)
    if marketplace := _marketplace_to_ask(proposal, states):
        there = marketplaces.in_words(marketplace, proposal.turn.language)
        return decision_writes.record(proposal, stale.model_copy(update={"text": there}))
    proof.to_request(proposal.caller, proposal.change, proposal.turn.language)
    # Read before the tool runs again, so that an approval which the tool could not yet see makes this one fail.
    lock = decision_writes.put_lock(proposal)
    if proposal.change.ask_again and not proposal.tool_still_agrees(arrival):
        return decision_writes.record(proposal, stale)

    decision, effects = _effects_of(proposal, states)
    try:
        return decision_writes.approve(proposal, decision, [*effects, *lock])
    except decision_writes.OrderChanged:
        return decision_writes.record(proposal, stale)


def _marketplace_to_ask(proposal: StoredProposal, states: ProposalStates) -> Marketplace | None:
    """The order may have been marked as a marketplace's since, and a shop's own tool may not have looked."""
    kind = request_kinds.of(proposal.entry.tool)
    if kind.is_ticket or kind.for_marketplace_orders or isinstance(proposal.change, Withdrawal | Watching):
        return None
    return states.order.marketplace if states.order else None


def _effects_of(proposal: StoredProposal, states: ProposalStates) -> tuple[Decision, list[Write]]:
    """What to tell the shopper, and what to write. Nothing is written yet."""
    change = proposal.change
    if isinstance(change, Withdrawal):
        return closing.withdrawal(proposal.caller, change.reference, proposal.turn.language)
    if isinstance(change, Watching | Waiting):
        return _switch_notices(proposal, change)
    return _request(proposal, states)


def _switch_notices(proposal: StoredProposal, wish: Watching | Waiting) -> tuple[Decision, list[Write]]:
    order_id, turn = str(wish.order_id), proposal.turn
    if isinstance(wish, Waiting):
        text, effects = waiting_list.put_switch(proposal.caller, wish, turn.conversation_id, turn.language)
    elif wish.stop:
        text, effects = subscriptions.put_stop(proposal.caller, order_id, turn.language)
    else:
        text, effects = subscriptions.put_start(proposal.caller, order_id, turn.conversation_id, turn.language)
    return Decision(status="done", text=text, state="done"), [*effects, figures.put_switch(turn)]


def _request(proposal: StoredProposal, states: ProposalStates) -> tuple[Decision, list[Write]]:
    language = proposal.turn.language
    same = states.same_request(proposal)
    if same:
        return _requested(say("request.repeated", language, id=same.request.id), same.request.id), []

    # The slot can hold the shopper's own earlier request, or one that a former owner of the order left there. Both
    # are replaced, but the shopper is told only of their own.
    occupant = states.in_the_slot_of(proposal)
    earlier = states.earlier_request(proposal)
    if earlier:
        proof.to_alter(proposal.caller, earlier.request, language)
    request = proposal.as_request(replaces=occupant.request.id if occupant else None)
    request = job_queue.with_job(promise.with_deadline(request))

    partition, _ = proposal.slot
    effects = [*store.put_open(request, partition, occupant), figures.put_opened(request)]
    if request.is_ticket:
        effects.append(tickets.count(proposal.caller, quotas.tickets_today(proposal.caller), language))

    sentences = [say("request.replaced" if earlier else "request.requested", language, id=request.id)]
    if request.job and request.job.is_under_way:
        sentences.append(say("promise.trying_now", language))
    sentences.append(promise.for_new(request))
    return _requested(locales.of(language).joined(*sentences), request.id), effects


def _requested(text: str, request_id: str) -> Decision:
    return Decision(status="requested", text=text, request_id=request_id, state="open")


def _not_sent_text(key: str, proposal: StoredProposal, states: ProposalStates) -> str:
    """Told only that this was not sent, a shopper would believe that the shop has nothing."""
    language = proposal.turn.language
    if earlier := states.earlier_request(proposal):
        return f"{say(key, language)}\n{say('request.still_open', language, id=earlier.request.id)}"
    return say(key, language)


def _check_matches_press(decision: Decision, approve: bool, language: str) -> Decision:
    """The decision may be from an earlier press. It is a success only if it is what this press asked for."""
    if decision.status == "stale":
        raise Refused("approval_stale", decision.text)
    if decision.state == "replaced":
        raise Refused("approval_replaced", decision.text)
    if decision.status == "requested" and decision.state == "withdrawn":
        raise Refused("request_closed", decision.text)

    was_approved = decision.status != "rejected"
    if was_approved == approve:
        return decision
    if not was_approved:
        raise Refused("already_decided", say("request.was_rejected", language))
    if decision.state == "open":
        raise Refused("already_decided", say("request.was_requested", language, id=decision.request_id))
    raise Refused("already_decided", decision.text)
