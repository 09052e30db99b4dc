"""A shopper writes straight to the staff. It needs no model and uses no question, so it works when those are spent."""

from agent.tool import ToolError
from functions import locales
from functions.aws import races
from functions.aws.transactions import Write
from functions.conversations import presenting
from functions.conversations import store as conversations
from functions.conversations.entries import HeldFor, Note
from functions.conversations.replies import HandOverReply, Question, Reply
from functions.counters import figures, quotas, shortfalls
from functions.errors import Refused
from functions.identity.arrival import Arrival
from functions.identity.caller import Caller
from functions.locales import say
from functions.requests import promise, store
from functions.requests.record import Exchange, Request, for_staff
from functions.shop import orders
from functions.shop.records import Order
from functions.tools.create_ticket import Ticket, create_ticket
from functions.workflows import receipts, reply_addresses, tickets, turn_writes
from functions.workflows.situation import Situation

ATTEMPTS = 8


def hand_over(
    arrival: Arrival, question: Question, email: str | None = None, idempotency_key: str | None = None
) -> HandOverReply:
    """Open a ticket, or add to the one that is open. Sending the same message again changes nothing."""
    caller = arrival.caller
    receipt = receipts.Receipt.of(caller, idempotency_key, question, "hand-overs") if idempotency_key else None
    if receipt and (sent_before := receipts.find(receipt)):
        return _reply(receipts.reply_again(caller, *sent_before))
    guests_order = _order_of_guest(caller)
    if email and reply_addresses.may_give(caller):
        reply_addresses.give(caller, email)  # A visitor has one address, so this corrects any earlier one.
    for _ in races.attempts(ATTEMPTS):
        # Read before the tickets are: one that is opened after this fails our count, and is found next time round.
        opened_today = quotas.tickets_today(caller)
        conversation_id = question.conversation_id
        if conversation_id is None:
            conversation_id = _already_with_staff(caller, guests_order)
        situation = Situation.read(arrival, question.model_copy(update={"conversation_id": conversation_id}))

        if _is_a_repeat(situation):
            return _reply(presenting.reply(situation.earlier[-1]))
        if situation.recipient:
            notice, effects = _add_to_ticket(situation)
        elif caller.visitor_id and situation.closed_ticket:
            # Only the staff's closing allows it, so it needs no limit. It is answered in the way that the last one was.
            notice, effects = open_ticket(situation, email)
        else:
            if caller.must_leave_an_address and not (email or _address_left(caller)):
                raise Refused("contact_required", say("ticket.contact_required", situation.language))
            counted = tickets.count(caller, opened_today, situation.language)
            notice, effects = open_ticket(situation, email)
            effects.append(counted)
        turn = situation.as_turn(agent=None, hand_over=notice, refs=situation.refs)
        if saved := turn_writes.save(caller, turn, situation.not_erased(), effects, receipt):
            return _reply(presenting.reply(saved))
    raise Refused.unavailable()


def _order_of_guest(caller: Caller) -> Order | None:
    try:
        return orders.owned_by(caller, caller.guest_order) if caller.guest_order else None
    except ToolError:
        raise Refused("order_not_found", "The order is gone, so the shop would have no way to answer.") from None


def _already_with_staff(caller: Caller, guests_order: Order | None) -> str | None:
    """The conversation of the shopper's newest open ticket, so that asking again from a new tab opens no second."""
    for ticket in reversed(tickets.open_among(store.under([caller.key]), caller)):
        if ticket.request.unverified and ticket.request.shopper.holder != caller.holder:
            continue  # The code opens it, but someone else may have written it, and is waiting for their own answer.
        if ticket.request.is_by_the_mode:
            continue  # It is about one question, and the shopper has begun another conversation.
        if guests_order and ticket.request.is_from_a_former_owner(guests_order):
            continue
        if conversations.last(caller, ticket.request.conversation_id):
            return ticket.request.conversation_id
    return None


def _is_a_repeat(situation: Situation) -> bool:
    if not situation.recipient:
        return False
    last = situation.earlier[-1]
    went_to_this_ticket = last.hand_over and last.hand_over.request_id == situation.recipient.request.id
    is_unanswered = last.agent is None and not last.notes  # After a reply, "yes" again answers a new question.
    return bool(went_to_this_ticket and is_unanswered and last.shopper.text == situation.text)


def _add_to_ticket(situation: Situation) -> tuple[Note, list[Write]]:
    notice, effects = situation.message_for_ticket()
    assert notice
    if not effects:
        raise Refused("ticket_full", notice.text)
    return notice, effects


def open_ticket(
    situation: Situation, email: str | None = None, held_for: HeldFor | None = None
) -> tuple[Note, list[Write]]:
    """What to tell the shopper, and what to write. `held_for` says why, if they did not ask for it themselves."""
    caller, language = situation.arrival.caller, situation.language
    reference = tickets.reference(f"{situation.conversation_id}#{situation.arrival.trace_id}")
    handed_over = situation.notice_of(reference, "for_a_person" if held_for else "handed_over")
    issue = " ".join(situation.text.split())
    address = (_address_left(caller) or email) if caller.visitor_id else None
    ticket = Ticket(order_id=caller.guest_order, issue=issue, email=address)
    pk, slot = tickets.slot(caller, situation.conversation_id)
    request = Request(
        id=reference,
        kind=create_ticket.name,
        order_id=ticket.order_id,
        details=ticket.model_dump(mode="json", include={"issue", "email"}),
        summary=issue if held_for else ticket.say(language),
        translations={} if held_for else for_staff(ticket, language),
        language=language,
        shopper=caller,
        requested_at=situation.asked_at,
        conversation_id=situation.conversation_id,
        conversation=(
            *tickets.transcript(caller, situation.conversation_id),
            Exchange(shopper=situation.text, agent="" if situation.mail else handed_over, mail=situation.mail),
        ),
        slot=slot,
        reason=held_for or shortfalls.before_a_hand_over(situation.earlier) or "asked_for_a_person",
        urgent=situation.urgent_matter is not None,
    )
    request = promise.with_deadline(request)
    text = locales.of(language).joined(handed_over, promise.for_new(request))
    notice = Note(author="notice", text=text, at=situation.asked_at, request_id=reference)
    return notice, [*store.put_open(request, pk, replacing=None), figures.put_opened(request)]


def _address_left(visitor: Caller) -> str | None:
    return reply_addresses.last_given(store.under([visitor.key]))


def _reply(reply: Reply) -> HandOverReply:
    assert reply.hand_over
    return HandOverReply(**dict(reply), request_id=reply.hand_over.request_id)
