"""From SES's word that a mail has come to its answer, or to a person. Each step is safe to do a second time.

1. Read it, decide what is to be done with it, and record that. A second try, or a second delivery, finds the record.
2. Pass it to the agent or the staff, who take its id as the idempotency key. So it becomes one turn.
3. In one transaction, mark it as done and put its answer in the outbox. So it gets one answer.
"""

from functions import clock
from functions.aws.transactions import Write
from functions.channels.email import deliveries, earlier_mail, files, quotations, received, sorting, threads
from functions.channels.email.deliveries import Delivery
from functions.channels.email.received import Received
from functions.channels.email.threads import Thread
from functions.channels.routes import APPROVALS, ORCHESTRATOR, Routes
from functions.conversations import mailed_replies
from functions.conversations.mailed_replies import MailedReply
from functions.conversations.replies import MailReply
from functions.errors import Refused
from functions.identity.arrival import person_hash
from functions.locales import say
from functions.outbox import store as outbox
from functions.outbox.store import OutboxItem, OutgoingMessage
from functions.workflows import bucket, tickets

ROUTE = "/v1/mail"
TRIES_WITH_THE_AGENT = 2
TRIES_TO_PARSE = 3  # A mail that ends its Lambda each time is then passed on unread.
MOST_NAMED = 20


def receive(delivery: Delivery, tries: int, trace_id: str) -> dict[str, object]:
    """Gives what the log may say of it."""
    mail = received.delivered_as(delivery.id) or _take_in(delivery, can_be_parsed=tries <= TRIES_TO_PARSE)
    if mail is None:
        return {"outcome": "deleted"}
    facts: dict[str, object] = {"mail": mail.id, "proved": mail.question.mail.is_proved}
    if mail.is_done:
        return facts | {"outcome": "repeated"}
    if mail.is_set_aside:
        return facts | {"outcome": "set_aside", "reason": mail.goes_to}
    reply = _pass_on(mail, Routes(mail.shopper, trace_id), tries)
    outcome = "answered" if reply.hand_over is None else "with_the_staff"
    facts |= {"conversation_id": reply.conversation_id, "caller": person_hash(mail.shopper.key)}
    return facts | {"outcome": outcome if finish(mail, reply) else "repeated", "reason": mail.question.mail.trouble}


def finish(mail: Received, reply: MailReply) -> bool:
    effects: list[Write] = []
    request_id = reply.hand_over.request_id if reply.hand_over else None
    replies_to = mail.question.mail.replies_to
    kept_out_of = replies_to.conversation_id if replies_to else None
    if address := mail.question.address:
        thread = Thread(
            shopper=mail.shopper,
            conversation_id=reply.conversation_id,
            subject=mail.subject,
            references=mail.references,
        )
        effects += threads.put_received(thread, address, kept_out_of)
        effects.append(earlier_mail.put(quotations.unquoted(mail.text), mail.shopper, address))
    if kept_out_of:
        link = MailedReply(conversation_id=reply.conversation_id, request_id=request_id, at=mail.at)
        effects.append(mailed_replies.put(kept_out_of, link, mail.index_keys))
    if reply.is_to_be_mailed:
        effects.append(_put_answer(mail, reply))
    return received.finish(mail, request_id, effects)


def _take_in(delivery: Delivery, can_be_parsed: bool) -> Received | None:
    found = deliveries.read(delivery, can_be_parsed)
    if found is None:
        return None
    incoming, trouble = found
    id = sorting.id_of(incoming, delivery)
    mail = received.one(id)
    if mail is None:
        mail = sorting.sort(id, incoming, delivery, trouble)
        left_out = incoming.files if mail.is_set_aside else files.keep(mail, incoming.files)
        names = tuple(sorting.as_text(file.name)[:100] for file in left_out[:MOST_NAMED])
        mail = mail.model_copy(update={"left_out": names})
        if mail.goes_to == "own":
            mail = _without_its_words(mail)
        mail = mail if received.add(mail, delivery.place) else received.one(id)
    if mail and mail.delivery_id != delivery.id:  # Nothing leads to this object, so no erasure would find it.
        bucket.delete(delivery.place)
    return mail


def _without_its_words(mail: Received) -> Received:
    """Our own mail can quote any shopper, and we have those words already."""
    question = mail.question.model_copy(update={"message": mail.headers.subject or mail.id})
    return mail.model_copy(update={"text": "", "delivery_id": None, "question": question})


def _pass_on(mail: Received, routes: Routes, tries: int) -> MailReply:
    question = mail.question.model_dump(mode="json")
    if mail.goes_to == "agent":
        try:
            return MailReply.model_validate(routes.post(ORCHESTRATOR, ROUTE, question))
        except Refused as refusal:
            is_passing = refusal.code in ("unavailable", "conversation_erased")
            if is_passing and tries < TRIES_WITH_THE_AGENT:
                raise
    # If the orchestrator did save a turn, this gives that one.
    return MailReply.model_validate(routes.post(APPROVALS, ROUTE, question))


def _put_answer(mail: Received, reply: MailReply) -> Write:
    summaries = "\n".join(approval.summary for approval in reply.approvals)
    said = [reply.text.replace(summaries, "").strip(), reply.hand_over.text if reply.hand_over else ""]
    if mail.question.mail.has_unread_quotation:
        said.append(say("mail.quotation_unread", reply.language))
    message = OutgoingMessage(
        shopper=mail.shopper,
        asked_at=mail.at,
        language=reply.language,
        text="\n\n".join(dict.fromkeys(filter(None, said))),  # Each summary stands with its link.
        conversation_id=reply.conversation_id,
        approvals=tuple(reply.approvals),
        cards=tuple(reply.cards),
    )
    reference = tickets.reference(mail.id)
    return outbox.put(
        OutboxItem(news="reply", request_id=reference, request_pk="", count=1, due=clock.now(), message=message)
    )
