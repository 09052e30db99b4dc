"""Mail that is set aside: no model reads it, nobody answers it, and the staff can still see it."""

import os
import re
from typing import Literal

from functions.aws import ses
from functions.channels.email import senders
from functions.channels.email.deliveries import Delivery
from functions.channels.email.incoming import Incoming
from functions.channels.email.senders import Sender
from functions.identifiers import usual_email
from functions.requests.letter import DESK_VARIABLE
from functions.settings import settings

Reason = Literal["virus", "own", "bounce", "spam", "automatic", "list", "flood"]

_MAIL_SYSTEM = re.compile(r"(mailer[-_]?daemon|post_?master)\b", re.IGNORECASE)
_MARKS_OF_A_RESPONDER = ("x-autoreply", "x-autorespond", "x-autoresponder", "x-autoreply-from")
# Some responders leave no mark but their subject.
_AWAY = re.compile(
    r"(auto(matic|mated)?[- ]?(reply|response)|out of (the )?office( auto ?reply)?|自動(応答|返信|回覆)|自动[答回]复|"
    r"不在のお知らせ|자동 ?(회신|응답)|automatische antwort|réponse automatique|respuesta automática)\s*([:：]|re:|$)|"
    r"[\[【(（](auto[- ]?reply|自動(応答|返信)(メール)?)[\]】)）]",
    re.IGNORECASE,
)
_AN_ENQUIRY = re.compile("問い?合わ?せ|[ei]nquiry|contact form|customer message", re.IGNORECASE)


def reason_for(mail: Incoming, delivery: Delivery, sender: Sender) -> Reason | None:
    if delivery.verdicts["virus"] == "FAIL":
        return "virus"
    if _is_ours(mail):
        return "own"
    # A marketplace marks a shopper's message as a program's. We never mail its relays, so there can be no loop.
    is_relayed = ses.relay_of(sender.address) is not None
    if _is_an_automatic_reply(mail) and not (_is_a_report(mail) or is_relayed):
        return "automatic"
    if _is_a_report(mail) or _has_no_return_path(delivery):
        return "bounce"
    if delivery.verdicts["spam"] == "FAIL":
        return "spam"
    if is_relayed:
        return None
    if _is_from_a_list(mail, sender):
        return "list"
    return "automatic" if _is_a_programs(mail) and not _is_for_a_person(mail, sender) else None


def failed_recipient(bounce: Incoming) -> str | None:
    """A bounce repeats a mail to a shopper, so it is erased with them."""
    named = [
        *bounce.addresses("x-failed-recipients"),
        *re.findall(r"[\w.+-]{1,64}@[\w.-]{1,200}\w", bounce.text[:5000]),
    ]
    others = (usual_email(each) for each in named if not _MAIL_SYSTEM.match(each))
    return next((address for address in others if not senders.is_the_shops(address)), None)


def _is_ours(mail: Incoming) -> bool:
    """A rule that forwards a mail as a new one drops its headers, but a mail to the staff links to the desk."""
    is_from_the_shop = any(map(senders.is_the_shops, mail.addresses("from")))
    return bool(mail.all_of(ses.OWN_HEADER.lower())) or (is_from_the_shop and os.environ[DESK_VARIABLE] in mail.text)


def _is_a_report(mail: Incoming) -> bool:
    is_from_a_mail_system = any(map(_MAIL_SYSTEM.match, mail.addresses("from") or [mail.header("from").strip("<")]))
    return mail.media_type == "multipart/report" or bool(mail.all_of("x-failed-recipients")) or is_from_a_mail_system


def _has_no_return_path(delivery: Delivery) -> bool:
    return "@" not in delivery.envelope_sender or bool(_MAIL_SYSTEM.match(delivery.envelope_sender))


def _is_an_automatic_reply(mail: Incoming) -> bool:
    is_marked = mail.header("auto-submitted").lower().startswith("auto-replied") or any(
        map(mail.all_of, _MARKS_OF_A_RESPONDER)
    )
    is_marked = is_marked or mail.header("x-auto-response-suppress").lower() == "all"  # Exchange's own responder.
    return is_marked or mail.header("precedence").lower() == "auto_reply" or bool(_AWAY.match(mail.words("subject")))


def _is_from_a_list(mail: Incoming, sender: Sender) -> bool:
    """The shop's own address may be a group, which passes each shopper's mail on as a list does."""
    own_lists = {
        f"<{each.lower().replace('@', '.')}>" for each in (settings().mail_from, settings().requests_email) if each
    }
    if any(name in mail.header("list-id").lower() for name in own_lists):
        return False
    # Some relays offer a way to unsubscribe from every mail. A form's repeats its Reply-To in its text.
    if (
        not mail.all_of("list-id")
        and _has_an_outside_reply_to(mail, sender)
        and str(sender.address) in mail.text.lower()
    ):
        return False
    has_list_headers = any(map(mail.all_of, ("list-id", "list-unsubscribe", "list-post")))
    return has_list_headers or mail.header("precedence").lower() in ("bulk", "list", "junk")


def _is_a_programs(mail: Incoming) -> bool:
    is_marked = not re.match(r"no\b|$", mail.header("auto-submitted"), re.IGNORECASE)
    return is_marked or any(map(senders.NO_REPLY.match, mail.addresses("from")))


def _is_for_a_person(mail: Incoming, sender: Sender) -> bool:
    """A contact form is a program too."""
    return _has_an_outside_reply_to(mail, sender) or bool(
        sender.is_by_a_form and _AN_ENQUIRY.search(mail.words("subject"))
    )


def _has_an_outside_reply_to(mail: Incoming, sender: Sender) -> bool:
    own_domains = {address.rpartition("@")[2] for address in mail.addresses("from")}
    domain = str(sender.address).rpartition("@")[2]
    is_outside = not any(f".{own}".endswith(f".{domain}") for own in own_domains)
    return sender.is_by_a_form and sender.address is not None and is_outside
