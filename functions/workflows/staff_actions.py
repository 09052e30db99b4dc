"""What the shop does about a request: take it, reply, hand it back to the agent, close it or reopen it.

One transaction records the action, tells the shopper's conversation, and puts their mail in the outbox. It holds only
if nothing has been added to the request since it was read, so of two people who act at once, one is refused.
"""

from collections.abc import Sequence

from functions.aws import races, transactions
from functions.aws.transactions import Write
from functions.conversations.replies import Approval
from functions.counters import figures
from functions.errors import Refused
from functions.outbox import store as outbox
from functions.requests import order_warnings, states, store
from functions.requests.order_warnings import OrderWarning
from functions.requests.record import Action, Request
from functions.requests.store import Stored
from functions.shop.cards import Card
from functions.workflows import conversation_notes, modes, reply_words, waiting_drafts

ATTEMPTS = 8
MAX_REPLY_CHARACTERS = 2000
# With the conversation and the shopper's messages, these must fit in one item of 400 KB. Closing is always allowed.
MAX_ACTIONS = 100
MAX_CHARACTERS = 20_000


def act(
    reference: str, version: int, action: Action, despite: OrderWarning | None = None, *, with_steps: bool = True
) -> Request:
    """`version` is that of the request as the person last saw it. Sending the same again changes nothing."""
    for _ in races.attempts(ATTEMPTS):
        stored = store.as_it_is(reference)
        request = stored.request
        action = reply_words.completed(request, action)
        if _is_a_repeat(request, version, action):
            return request
        check_allowed(request, action.kind, version)
        reply_words.check(request, reply_words.with_steps(request, action) if with_steps else action)
        check_has_room(request, action)
        if action.kind == "answered" and not (request.is_ticket and (action.text or request.replies)):
            raise Refused("invalid_request", "Only an enquiry can be closed as answered, and it needs an answer.")
        if action.kind == "reopened":
            _check_slot_is_free(stored)
        if action.kind == "done":
            order_warnings.check_before_done(request, despite)
        changed = attempt(stored, action, with_steps=with_steps)
        if changed:
            return changed
    raise Refused.unavailable()


def check_allowed(request: Request, event: states.Event, version: int) -> None:
    """Refuse what its state does not allow, and anyone who has not seen all of the request."""
    if not states.allows(request.state, event):
        if event == "reopened":
            raise Refused("not_reopened", f"This request is {request.state}. Only one that the shop closed reopens.")
        raise Refused("request_closed", f"This request is {request.state} already.")
    if request.version != version:
        raise Refused("request_changed", "Someone has added to this request. Read it, and try again.")


def attempt(stored: Stored, action: Action, *, with_steps: bool = True) -> Request | None:
    """The request as the action left it, or None if another write came between.

    Every way of accepting a return comes through here, so the shop's `return_steps` are added here.
    """
    before = stored.request
    if with_steps:
        action = reply_words.with_steps(before, action)
    if action.kind == "replied":
        action = action.model_copy(update={"leaves": tuple(turn.shopper.at for turn in waiting_drafts.of(before))})
    writes = put_action(stored, action) + conversation_notes.put(before, _news(before, action), action)
    if action.closes:
        writes += waiting_drafts.put_ended(before, "discarded")
    return before.with_action(action) if transactions.commit(writes) else None


def put_action(
    stored: Stored, action: Action, approvals: Sequence[Approval] = (), cards: Sequence[Card] = ()
) -> list[Write]:
    """All that an action writes, but for what it adds to the conversation."""
    after = stored.request.with_action(action)
    if action.closes:
        writes = store.put_closed(stored, after)
    elif action.kind == "reopened":
        writes = store.put_reopened(stored, after)
    else:
        writes = [store.put_action(stored, action)]
    if action.is_an_answer:
        writes.append(figures.put_answered(after, action.at))
        writes += outbox.put_for_shopper(stored.pk, after, approvals, cards)
    return writes


def _news(before: Request, action: Action) -> str | None:
    """The key of the sentence that tells the shopper of this action, if it changes anything for them."""
    if action.kind == "answered":
        return None
    if action.closes or action.kind == "reopened":
        return f"request.state.{action.kind}"
    if action.kind == "handed_back":
        return "ticket.agent_is_back" if before.is_with_staff and modes.of(before.shopper) == "live" else None
    return None if before.is_with_staff else "ticket.staff_joined"


def _check_slot_is_free(closed: Stored) -> None:
    for other in store.under([closed.pk], only_open=True):
        if other.slot == closed.slot and other.request.id != closed.request.id:
            raise Refused("asked_again", f"The shopper has asked for this again since. Go on in {other.request.id}.")


def _is_a_repeat(request: Request, version: int, action: Action) -> bool:
    if action.key:
        return any(earlier.key == action.key for earlier in request.actions)
    if request.version == version or not request.actions:
        return False
    last = request.actions[-1]
    as_it_went = reply_words.with_steps(request.model_copy(update={"actions": request.actions[:-1]}), action)
    is_the_same = (last.kind, last.by, last.version) == (action.kind, action.by, version)
    return is_the_same and last.text in (action.text, as_it_went.text) and last.attachments == action.attachments


def check_has_room(request: Request, action: Action) -> None:
    characters = sum(len(each.text or "") for each in (*request.actions, action))
    if not action.closes and (len(request.actions) >= MAX_ACTIONS or characters > MAX_CHARACTERS):
        raise Refused("request_full", "This request can hold no more replies. Close it with a last one.")
