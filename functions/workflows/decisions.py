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
from functions.notices.proposal import Watching
from functions.requests import promise, store
from functions.requests.record import TICKET
from functions.shop import orders
from functions.shop.changes import Withdrawal
from functions.workflows import closing, decision_writes, job_queue, proof, proposals, subscriptions, tickets
from functions.workflows.proposal_states import ProposalStates
from functions.workflows.proposals import ShownProposal

ATTEMPTS = 8


def decide(arrival: Arrival, approval_id: str, *, approve: bool) -> Decision:
    for _ in races.attempts(ATTEMPTS):
        shown, turns = proposals.find(arrival.caller, approval_id)
        standing = replace(ProposalStates.read(arrival.caller, turns), order=orders.stored(shown.change.order_id))
        decision = standing.decision_on(shown)
        if decision is None:
            _refuse_if_not_live(shown, standing)
            decision = _approve(arrival, shown, standing) if approve else _reject(shown, standing)
        if decision:
            return _unless_refused(decision, approve, shown.turn.language)
    raise Refused.unavailable()


def _refuse_if_not_live(shown: ShownProposal, standing: ProposalStates) -> None:
    # Of two buttons for the very same thing, either may be pressed first.
    is_corrected = any(later.decision or later.details != shown.details for later in standing.later_versions(shown))
    if (is_corrected or standing.is_overtaken(shown)) and not standing.same_request(shown):
        raise Refused("approval_replaced", _not_sent("request.retired", shown, standing))
    if clock.now() >= shown.proposed.expires_at:
        raise Refused("approval_expired", _not_sent("request.expired", shown, standing))


def _reject(shown: ShownProposal, standing: ProposalStates) -> Decision | None:
    """Like `_approve`, it gives the decision that was recorded, or None if another write came between."""
    if same := standing.same_request(shown):
        raise Refused("already_decided", say("request.was_requested", shown.turn.language, id=same.request.id))
    if isinstance(shown.change, Withdrawal) or standing.earlier_request(shown):
        text = _not_sent("request.rejected_change", shown, standing)
    else:
        text = say("request.rejected", shown.turn.language)
    return decision_writes.record(shown, Decision(status="rejected", text=text, state="rejected"))


def _approve(arrival: Arrival, shown: ShownProposal, standing: ProposalStates) -> Decision | None:
    stale = Decision(status="stale", text=_not_sent("request.stale", shown, standing), state="stale")
    if not shown.is_offered:
        return decision_writes.record(shown, stale)
    proof.to_request(shown.caller, shown.change, shown.turn.language)
    # Read before the tool runs again, so that an approval which the tool could not yet see makes this one fail.
    alone = decision_writes.alone(shown)
    if shown.change.ask_again and not shown.tool_still_agrees(arrival):
        return decision_writes.record(shown, stale)

    decision, effects = _effects_of(shown, standing)
    try:
        return decision_writes.approve(shown, decision, [*effects, *alone])
    except decision_writes.OrderChanged:
        return decision_writes.record(shown, stale)


def _effects_of(shown: ShownProposal, standing: ProposalStates) -> tuple[Decision, list[Write]]:
    """What to tell the shopper, and what to write. Nothing is written yet."""
    change = shown.change
    if isinstance(change, Withdrawal):
        return closing.withdrawal(shown.caller, change.reference, shown.turn.language)
    if isinstance(change, Watching):
        return _switch_notices(shown, change)
    return _request(shown, standing)


def _switch_notices(shown: ShownProposal, wish: Watching) -> tuple[Decision, list[Write]]:
    order_id, turn = str(wish.order_id), shown.turn
    if wish.stop:
        text, effects = subscriptions.put_stop(shown.caller, order_id, turn.language)
    else:
        text, effects = subscriptions.put_start(shown.caller, order_id, turn.conversation_id, turn.language)
    return Decision(status="done", text=text, state="done"), effects


def _request(shown: ShownProposal, standing: ProposalStates) -> tuple[Decision, list[Write]]:
    language = shown.turn.language
    same = standing.same_request(shown)
    if same:
        return _requested(say("request.repeated", language, id=same.request.id), same.request.id), []

    # The slot can hold the shopper's own earlier request, or one that a former owner of the order left there. Both
    # are replaced, but the shopper is told only of their own.
    occupant = standing.in_the_slot_of(shown)
    earlier = standing.earlier_request(shown)
    if earlier:
        proof.to_alter(shown.caller, earlier.request, language)
    request = shown.as_request(replaces=occupant.request.id if occupant else None)
    request = job_queue.with_job(promise.with_deadline(request))

    partition, _ = shown.slot
    effects = [*store.put_open(request, partition, occupant), figures.put_opened(request)]
    if request.kind == TICKET:
        effects.append(tickets.count(shown.caller, quotas.tickets_today(shown.caller), language))

    sentences = [say("request.replaced" if earlier else "request.requested", language, id=request.id)]
    if request.job and request.job.is_under_way:
        sentences.append(say("promise.trying_now", language))
    sentences.append(promise.for_new(request))
    return _requested(locales.of(language).joined(*sentences), request.id), effects


def _requested(text: str, request_id: str) -> Decision:
    return Decision(status="requested", text=text, request_id=request_id, state="open")


def _not_sent(key: str, shown: ShownProposal, standing: ProposalStates) -> str:
    """Told only that this was not sent, a shopper would believe that the shop has nothing."""
    language = shown.turn.language
    if earlier := standing.earlier_request(shown):
        return f"{say(key, language)}\n{say('request.still_open', language, id=earlier.request.id)}"
    return say(key, language)


def _unless_refused(decision: Decision, approve: bool, language: str) -> Decision:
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
