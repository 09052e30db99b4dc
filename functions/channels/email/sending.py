"""Mailing one item of the outbox. Its words and its address are read now, and not when it was added."""

from collections.abc import Sequence

from functions.aws import log, ses, transactions
from functions.aws.transactions import Write
from functions.channels.email import answers, bounces, earlier_mail, emails, restock_mail, threads
from functions.channels.email.threads import Thread
from functions.errors import NotSent, Unreachable
from functions.identity import access
from functions.notices import watches
from functions.outbox import store as outbox
from functions.outbox.store import OutboxItem
from functions.requests import store
from functions.requests.record import Request
from functions.settings import settings
from functions.shop import orders


def send(item: OutboxItem) -> str:
    if item.news == "notice":
        return _send_notice(item)
    if item.news == "code":
        return _allow_codes(item)
    if item.news == "reply":
        return _send_reply(item)
    if not (stored := store.at(item.request_pk, item.request_id)):
        return "request_gone"
    if item.news == "answer":
        return _send_answer(item, stored.request)
    return _hand_to_ses(item, emails.for_staff(item, stored.request))


def _send_answer(item: OutboxItem, request: Request) -> str:
    shopper = request.shopper.model_copy(update={"confirmed": request.needs_the_code})
    thread = Thread(shopper=shopper, conversation_id=request.conversation_id)
    if item.message and shopper.writes_by_mail:
        email, links = answers.by_the_staff(item.message, request, item.count)
        return _hand_to_ses(item, email, thread, links)
    # Whoever last wrote by mail looks for the answer there, though a tab that they left open may have shown it.
    waits_for_a_mail = any(message.mail for message in request.messages[-1:])
    if request.actions_read >= item.count and not (item.lifts_suppression or waits_for_a_mail):
        return "already_read"
    thread = thread.model_copy(update={"request_id": request.id, "language": request.language})
    return _hand_to_ses(item, emails.for_shopper(item, request), thread)


def _send_reply(item: OutboxItem) -> str:
    assert item.message
    thread = Thread(shopper=item.message.shopper, conversation_id=str(item.message.conversation_id))
    email, links = answers.by_the_agent(item.message)
    return _hand_to_ses(item, email, thread, links)


def _send_notice(item: OutboxItem) -> str:
    assert item.message
    if item.message.wait_id:
        email = restock_mail.with_notice(item)
        return _hand_to_ses(item, email) if email else "stopped"
    wanted = watches.still_wanted(item.message)
    if wanted is None:
        return "stopped"
    watch, order = wanted
    email = emails.with_notice(item.message, watch, order)
    if ses.relay_of(email.to):  # They were told that the notices would appear only in the chat.
        raise Unreachable
    thread = Thread(shopper=watch.shopper, conversation_id=watch.conversation_id, language=item.message.language)
    return _hand_to_ses(item, email, thread)


def _allow_codes(item: OutboxItem) -> str:
    """The code that bounced was never stored, so the guest asks for another."""
    assert item.message
    order = orders.stored(item.message.order_id)
    if order is None or not access.is_still_theirs(item.message.shopper, order, item.message.asked_at):
        return "order_gone"
    ses.lift_suppression(order.email)
    return "allowed"


def _hand_to_ses(item: OutboxItem, email: ses.Email, thread: Thread | None = None, links: Sequence[Write] = ()) -> str:
    if item.news != "notice" and thread and thread.shopper.writes_by_mail and bounces.may_have_gone(item):
        raise NotSent("unconfirmed", is_final=True)  # A mail is answered once, so a person decides.
    if item.lifts_suppression:
        ses.lift_suppression(email.to)
    joins = thread if settings().mail_in and email.to else None
    writes = list(links)
    if joins:
        email = threads.within(joins, email, answers_their_mail=item.news != "notice")
        writes += [threads.put_label(joins, str(email.to)), earlier_mail.put(email.text, joins.shopper, str(email.to))]
    if not bounces.keep_copy(item, writes):
        return "removed"
    ses_id = ses.send(email, bounces.tag_of(item))
    if joins:
        _remember(item, threads.put_sent(joins, str(email.to), ses_id))
    return "sent"


def _remember(item: OutboxItem, write: Write) -> None:
    """The mail has gone, and a failure here must not send it again. Its Reply-To still leads to its conversation."""
    try:
        transactions.commit([outbox.still_there(item), write])
    except Exception as error:
        log.failure(error)
