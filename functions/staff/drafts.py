"""The agent's answers that wait at the desk, and sending or discarding one.

A draft answers one message. Sending it is a reply of the staff's to that message's ticket, in the same transaction as
the draft's new state, so it goes at most once. If the mode opened the ticket and nothing else waits, that closes it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from pydantic import Field

from agent.views import View
from functions import clock
from functions.aws import races, transactions
from functions.conversations import presenting, updates
from functions.conversations import store as conversations
from functions.conversations.entries import Draft, DraftState, Note, RefusedAnswer, Turn
from functions.conversations.replies import ReplyStep, WrittenBy
from functions.counters import figures
from functions.errors import Refused
from functions.identity import access
from functions.requests import store
from functions.requests.record import Action, Request
from functions.shop.cards import Card
from functions.staff import order_cards, outdated_drafts
from functions.staff.outdated_drafts import Outdated
from functions.workflows import staff_actions, waiting_drafts
from functions.workflows.proposals import proposals_expire_at

ATTEMPTS = 8


class WaitingDraft(View):
    turn: int
    question: str
    text: str
    at: datetime
    written_by: WrittenBy = Field(description="`template` if code worded it, as when the check refused the model's.")
    proposals: list[str]
    steps: list[ReplyStep]
    refused: list[RefusedAnswer]
    outdated: Outdated | None


@dataclass(frozen=True)
class Sending:
    turn: int
    version: int
    by: str
    text: str | None = None  # None for the draft's own.
    with_proposals: bool = True
    despite: Outdated | None = None


def waiting(request: Request, turns: Sequence[Turn]) -> list[WaitingDraft]:
    views = []
    for turn in waiting_drafts.among(turns, request) if request.state == "open" else ():
        assert turn.draft
        agent = turn.draft.agent
        views.append(
            WaitingDraft(
                **{name: getattr(agent, name) for name in ("text", "at", "written_by", "steps", "refused")},
                turn=turn.number,
                question=turn.shopper.text,
                proposals=[proposed.summary for proposed in agent.proposals],
                outdated=outdated_drafts.why(turn, outdated_drafts.orders_of(turn.draft), request.shopper),
            )
        )
    return views


def send(reference: str, sending: Sending) -> Request:
    """Sending the same again changes nothing."""
    for _ in races.attempts(ATTEMPTS):
        stored = store.as_it_is(reference)
        request = stored.request
        turn, draft = _draft_of(request, sending.turn)
        text = sending.text or draft.agent.text
        if draft.was_sent and draft.by == sending.by and any(note.text == text for note in turn.notes):
            return request
        _check_can_go(request, turn, draft, sending)

        sent = _as_sent(turn, draft, sending)
        assert sent.draft
        action = _action(request, sent, text, sending)
        staff_actions.check_has_room(request, action)
        note = Note(author="staff", text=text, at=action.at, request_id=request.id, order_id=request.order_id)
        writes = [
            *staff_actions.put_action(stored, action, presenting.as_saved(sent), _cards_for_a_mail(request, draft)),
            *updates.put_sent_draft(request.shopper, turn, sent, note),
            *figures.put_drafts_ended([turn], sent.draft.state),
        ]
        if transactions.commit(writes):
            return request.with_action(action)
    raise Refused.unavailable()


def discard(reference: str, number: int, by: str) -> Request:
    """The message still waits for an answer."""
    for _ in races.attempts(ATTEMPTS):
        request = store.as_it_is(reference).request
        turn, draft = _draft_of(request, number)
        if draft.state == "discarded":
            return request
        _check_is_waiting(draft)
        staff_actions.check_allowed(request, "replied", request.version)
        discarded = draft.model_copy(update={"state": "discarded", "by": by})
        writes = [updates.put_draft(turn, discarded), *figures.put_drafts_ended([turn], "discarded")]
        if transactions.commit(writes):
            return request
    raise Refused.unavailable()


def _draft_of(request: Request, number: int) -> tuple[Turn, Draft]:
    _, turn = conversations.one_for_the_shop(request.conversation_id, number)
    if turn.draft is None or not waiting_drafts.went_to(request, turn):
        raise Refused("draft_not_found", "There is no such draft. The shopper may have unsent their message.")
    return turn, turn.draft


def _check_is_waiting(draft: Draft) -> None:
    if draft.state != "waiting":
        raise Refused("draft_dealt_with", f"Someone has dealt with this draft already: it was {draft.state}.")


def _check_can_go(request: Request, turn: Turn, draft: Draft, sending: Sending) -> None:
    _check_is_waiting(draft)
    staff_actions.check_allowed(request, "replied", sending.version)
    its_orders = outdated_drafts.orders_of(draft)
    if not all(access.is_still_theirs(request.shopper, order, turn.shopper.at) for order in its_orders):
        raise Refused("another_owner", "An order in this draft has passed to someone else. Discard the draft.")
    outdated = outdated_drafts.why(turn, its_orders, request.shopper)
    if outdated and outdated != sending.despite:
        raise Refused("draft_outdated", "This draft may no longer be true. Read why, and send that as `despite`.")


def _as_sent(turn: Turn, draft: Draft, sending: Sending) -> Turn:
    assert turn.held
    expires_at = proposals_expire_at(are_read_later=True)  # The shopper may have left, and comes back by a mail.
    kept = draft.agent.proposals if sending.with_proposals else []
    proposals = [proposed.model_copy(update={"expires_at": expires_at}) for proposed in kept]
    # A draft that asks for the order's number brings the form with it.
    held = turn.held.model_copy(update={"proposals": proposals, "order_form": draft.agent.order_form})
    is_unchanged = sending.text in (None, draft.agent.text.strip()) and kept == draft.agent.proposals
    state: DraftState = "sent" if is_unchanged else "edited"
    return turn.model_copy(update={"held": held, "draft": draft.model_copy(update={"state": state, "by": sending.by})})


def _cards_for_a_mail(request: Request, draft: Draft) -> list[Card]:
    """As they are now. In a chat the shopper got theirs as they asked."""
    if not request.shopper.writes_by_mail:
        return []
    shown = {card.order_id for card in draft.agent.cards if card.kind == "order"}
    return order_cards.of(order for order in outdated_drafts.orders_of(draft) if order.order_id in shown)


def _action(request: Request, sent: Turn, text: str, sending: Sending) -> Action:
    reply = Action(
        kind="replied",
        by=sending.by,
        at=clock.now(),
        text=text,
        version=sending.version,
        answers=sent.shopper.at,
        has_proposals=bool(sent.answer.proposals),
    )
    is_finished = request.with_action(reply).waiting_since is None and request.is_by_the_mode and not request.is_urgent
    return reply.model_copy(update={"kind": "answered"}) if is_finished else reply
