"""Deciding, once, what is to be done with a mail. The first row that fits holds.

set aside   a bounce, an automatic reply, a list, our own mail, spam, a virus, or one sender's flood
the staff   its sender is not proved, or it cannot be read whole, or that sender has had today's automatic answers
the staff   it replies to what they wrote about someone else's request
the agent   anything else

A reply joins a conversation only if the address is known to be its shopper's. A customer's order can name a friend's
address, and a visitor can give anyone's. Such a reply begins a conversation of its sender's own, which the desk links
to the other. So neither person reads the other's words, or the answers to them.
"""

import hashlib
import re
import time
from typing import Literal

from agent.grounding import links
from functions import clock
from functions.aws.tables import ATTEMPTS
from functions.channels.email import CHANNEL, charsets, code_mail, earlier_mail, quotations, senders, threads, unwanted
from functions.channels.email.deliveries import Delivery
from functions.channels.email.incoming import Incoming
from functions.channels.email.received import Headers, Received
from functions.channels.email.senders import Sender
from functions.channels.email.threads import Thread
from functions.conversations.replies import CONTROL_CHARACTER, MAX_MAIL_CHARACTERS, MailedQuestion, is_blank
from functions.identity import access
from functions.identity.arrival import MailOrigin, MailTrouble, RepliedTo, person_hash
from functions.identity.caller import Caller
from functions.locales import say
from functions.settings import settings
from functions.shop import orders

AUTOMATIC_ANSWERS_A_DAY = 10  # It ends an exchange with a responder that nothing else gave away.
COUNTER = "mail-sender#"
MAX_TEXT_CHARACTERS = 60_000  # An item holds 400 KB.
MAX_HEADER_CHARACTERS = 300
MOST_REFERENCES = 20
MOST_QUOTED_MAILS = 30

_REPLY = re.compile(r"(re|aw|返信|回复|回覆|답장|회신)\d* ?[:：]", re.IGNORECASE)
_FORWARD = re.compile(r"(fwd?|転送|转发|轉寄|전달) ?[:：]", re.IGNORECASE)


def id_of(mail: Incoming, delivery: Delivery) -> str:
    """A mail can come by two ways, each with an id of SES's. Some programs give every mail the same Message-ID."""
    own_id = mail.header("message-id") + mail.header("date")
    digest = hashlib.sha256(repr([own_id or clock.now().date(), mail.text]).encode())
    digest.update(repr([mail.header(name) for name in ("from", "reply-to", "subject")]).encode())
    # A clean copy of what was set aside counts as another mail.
    digest.update(repr([delivery.verdicts[name] == "FAIL" for name in ("spam", "virus")]).encode())
    for file in mail.files:
        digest.update(file.content)
    if not (mail.text or mail.files or own_id):  # Nothing is left to tell it from another by.
        digest.update(delivery.id.encode())
    return digest.hexdigest()[:32]


def sort(id: str, mail: Incoming, delivery: Delivery, trouble: MailTrouble | None) -> Received:
    sender = senders.of(mail, delivery)
    reason = unwanted.reason_for(mail, delivery, sender)
    todays = 0 if reason else _count(sender)
    if todays > max(settings().questions_per_shopper_per_day, AUTOMATIC_ANSWERS_A_DAY):
        reason = "flood"
    if reason:  # Should the staff take it up, they are warned.
        sender = Sender(sender.address, is_proved=False, is_by_a_form=sender.is_by_a_form)

    found = _thread_of(mail, delivery, sender)
    thread, replies_to = found, None
    if found and not _is_its_shopper(sender, found.shopper):
        thread = threads.kept_out_of(found.conversation_id, str(sender.address))
        replies_to = RepliedTo(conversation_id=found.conversation_id, request_id=found.request_id)
    answers_the_staff = bool(replies_to and replies_to.request_id)
    words, has_unread_quotation = _words(mail, sender, is_in_a_thread=found is not None)
    headers = _headers(mail)
    message = _message("" if thread or answers_the_staff else headers.subject, words)
    trouble = trouble or _trouble_with(words, message, has_unread_quotation)
    shopper = _shopper(id, sender, thread)
    origin = MailOrigin(
        id=id,
        is_proved=sender.is_proved,
        replies_to=replies_to,
        has_unread_quotation=has_unread_quotation,
        files=sum(not file.is_a_logo for file in mail.files),
        trouble=trouble or ("too_many" if todays > AUTOMATIC_ANSWERS_A_DAY else None),
    )
    needs_a_person = origin.trouble or answers_the_staff or shopper.visitor_id or not sender.is_proved
    goes_to: Literal["agent", "staff"] = "staff" if needs_a_person else "agent"
    return Received(
        at=clock.now(),
        headers=headers,
        text=as_text(mail.text[:MAX_TEXT_CHARACTERS]),
        delivery_id=delivery.id,
        shopper=shopper,
        address=unwanted.failed_recipient(mail) if reason == "bounce" else sender.address,
        question=MailedQuestion(
            message=message[:MAX_MAIL_CHARACTERS],
            conversation_id=thread and thread.conversation_id,
            language=found and found.language,
            mail=origin,
            address=sender.address,
        ),
        goes_to=reason or goes_to,
        subject=_subject_to_repeat(headers.subject, sender),
        references=() if sender.is_by_a_form else _references(mail),
    )


def _count(sender: Sender) -> int:
    """Unproved mail is counted apart, or anyone could use up a shopper's answers."""
    key = COUNTER + person_hash(f"{code_mail.mailbox_of(sender.address or '')} {sender.is_proved}")
    counting = "ADD mails :one SET expires_at = :expiry"
    values = {"one": 1, "expiry": int(time.time()) + 2 * 86_400}
    item = ATTEMPTS.update_and_get(key, clock.now().date().isoformat(), counting, None, **values)
    assert item
    return int(item["mails"])


def _thread_of(mail: Incoming, delivery: Delivery, sender: Sender) -> Thread | None:
    thread = threads.find(sender.address, mail, delivery.recipients) if sender.address else None
    if thread and thread.shopper.guest_order:
        order = orders.stored(thread.shopper.guest_order)
        if not (order and order.email == sender.address and access.is_still_theirs(thread.shopper, order, clock.now())):
            return None
    return thread


def _is_its_shopper(sender: Sender, shopper: Caller) -> bool:
    if shopper.visitor_id:
        return shopper.writes_by_mail  # An unproved mail began it, so it has no chat.
    if shopper.guest_order:
        return shopper.confirmed or sender.is_proved
    return shopper.email == sender.address


def _shopper(id: str, sender: Sender, thread: Thread | None) -> Caller:
    by_mail = {"channel": CHANNEL.name, "mail_address": sender.address}
    if thread is None and sender.is_proved:
        return Caller.model_validate({"email": sender.address} | by_mail)
    if thread is None:
        return Caller(visitor_id=f"mail-{id}", channel=CHANNEL.name)
    if thread.shopper.visitor_id:
        return thread.shopper
    # A proved mail from an order's address shows all that the mailed code does.
    proof = {"confirmed": True} if thread.shopper.guest_order and sender.is_proved else {}
    return thread.shopper.model_copy(update=by_mail | proof)


def _words(mail: Incoming, sender: Sender, is_in_a_thread: bool) -> tuple[str, bool]:
    """The question, and whether a quotation may hold more of it.

    Only a reply has a quotation to leave out. What a first mail pastes or forwards is part of its question.
    """
    text, subject = mail.text[:MAX_TEXT_CHARACTERS], mail.words("subject")
    if sender.is_by_a_form:
        return text, False
    new_words = quotations.new_words(text)
    looks_like_a_reply = mail.header("in-reply-to") or _REPLY.match(subject) or quotations.holds_copied_headers(text)
    is_a_reply = is_in_a_thread or (looks_like_a_reply and not _FORWARD.match(subject))
    if not is_a_reply:
        return quotations.without_disclaimer(new_words and text), False

    quoted = quotations.quoted_mails(text, subject)
    earlier = earlier_mail.with_address(sender.address) if quoted and sender.address else []
    typed = [earlier_mail.typed_in(each, earlier) for each in quoted[:MOST_QUOTED_MAILS]]
    paragraphs = [each for words in typed if words for each in words.split("\n\n")]
    words = [quotations.without_disclaimer(new_words), *map(quotations.without_legal_sentences, paragraphs)]
    is_cut = len(typed) < len(quoted) or text != mail.text
    return "\n\n".join(filter(None, words)), None in typed or is_cut


def _message(subject: str, words: str) -> str:
    """In a first mail, the order's number is often in the subject alone."""
    message = "\n\n".join(filter(None, [subject, as_text(words).strip()]))
    return say("mail.no_text", settings().language) if is_blank(message[:MAX_MAIL_CHARACTERS]) else message


def _trouble_with(words: str, message: str, has_unread_quotation: bool) -> MailTrouble | None:
    if charsets.UNREADABLE in words or "\x1b" in words:  # The second begins ISO-2022-JP that was not declared.
        return "unreadable"
    if is_blank(words):
        return "no_text"
    if has_unread_quotation and quotations.points_below(words):
        return "points_below"
    return "too_long" if len(message) > MAX_MAIL_CHARACTERS else None


def _headers(mail: Incoming) -> Headers:
    names = {"sender": "from", "reply_to": "reply-to", "to": "to", "cc": "cc", "subject": "subject"}
    return Headers(**{field: as_text(mail.words(name))[:MAX_HEADER_CHARACTERS] for field, name in names.items()})


def _subject_to_repeat(subject: str, sender: Sender) -> str | None:
    """Under a forged sender, a link in the subject would go to a stranger in the shop's name."""
    return None if sender.is_by_a_form or (links(subject) and not sender.is_proved) else subject


def _references(mail: Incoming) -> tuple[str, ...]:
    earlier = mail.message_ids("references") or mail.message_ids("in-reply-to")
    return (*earlier[:1], *earlier[1:][-MOST_REFERENCES:], *mail.message_ids("message-id")[:1])


def as_text(written: str) -> str:
    """The routes refuse control characters, and a table half of a surrogate pair."""
    return CONTROL_CHARACTER.sub(" ", written).encode(errors="replace").decode()
