"""Which conversation a mail belongs to, and what keeps our answer in the shopper's thread.

pk   `thread#<hash>`, in the desk table, of an address and one of these:

the label in our Reply-To     a reply comes to it, whatever the mail program does with its headers
a Message-ID, ours or theirs  for a reply that went to the shop's own address, or that follows their own mail
a conversation's id           what we answer next in it, or where the replies are that were kept out of it

The address is in each hash, so a reply from someone to whom our mail was forwarded finds nothing.
"""

import hashlib
import hmac
from dataclasses import replace

from functions import clock
from functions.aws import transactions
from functions.aws.secrets import GUEST_KEY
from functions.aws.ses import Email
from functions.aws.tables import DESK, FORMAT
from functions.aws.transactions import Write
from functions.channels.email.incoming import Incoming
from functions.conversations import layout
from functions.identifiers import usual_email
from functions.identity.caller import Caller, email_key
from functions.locales import Language
from functions.settings import settings
from functions.shop.records import Record, sortable

KEY = "thread#"
LABEL_CHARACTERS = 20
MOST_LOOKED_UP = 5


class Thread(Record):
    shopper: Caller
    conversation_id: str
    subject: str | None = None  # Of their latest mail, if our answer may repeat it.
    references: tuple[str, ...] = ()  # Ending with that mail's own id.
    request_id: str | None = None  # If our mail was about a request from a chat.
    language: Language | None = None  # Of our mail to a chat's shopper.


def find(address: str, mail: Incoming, recipients: list[str]) -> Thread | None:
    labels = [each.rpartition("@")[0].partition("+")[2].lower() for each in recipients]
    earlier_ids = [*mail.message_ids("in-reply-to"), *reversed(mail.message_ids("references"))]
    names = list(dict.fromkeys(filter(None, [*labels, *map(_name_of, earlier_ids)])))
    return next(filter(None, (_under(name, address) for name in names[:MOST_LOOKED_UP])), None)


def kept_out_of(conversation_id: str, address: str) -> Thread | None:
    """Where that address's earlier replies to the conversation's mail are."""
    return _under(_name_of_kept_out(conversation_id), address)


def put_received(thread: Thread, address: str, kept_out_of: str | None) -> list[Write]:
    names = [_name_of_latest(thread.conversation_id), *map(_name_of, thread.references[-1:])]
    names += [_name_of_kept_out(kept_out_of)] if kept_out_of else []
    return [_put(name, address, thread) for name in names]


def put_label(thread: Thread, address: str) -> Write:
    return _put(_label(thread), address, thread)


def put_sent(thread: Thread, address: str, ses_id: str) -> Write:
    return _put(ses_id, address, thread)


def within(thread: Thread, email: Email, answers_their_mail: bool) -> Email:
    """Gmail needs the same subject to keep a thread together, and other programs the references."""
    name, _, domain = str(settings().mail_in).rpartition("@")
    email = replace(email, reply_to=f"{name}+{_label(thread)}@{domain}")
    latest = _under(_name_of_latest(thread.conversation_id), str(email.to)) if answers_their_mail else None
    if latest is None:
        return email
    subject = latest.subject
    if subject and not subject.lower().startswith("re:"):
        subject = f"Re: {subject}"
    return replace(email, subject=subject or email.subject, references=latest.references)


def _label(thread: Thread) -> str:
    """Keyed, since whoever holds it can add to the conversation."""
    name = f"thread {thread.conversation_id}{thread.request_id or ''}"
    digest = hmac.digest(GUEST_KEY.value().encode(), name.encode(), "sha256")
    return digest.hex()[:LABEL_CHARACTERS]


def _name_of(message_id: str) -> str:
    """SES puts its id before a domain that varies."""
    ses_id, _, domain = message_id.strip("<>").rpartition("@")
    return ses_id if domain.endswith(".amazonses.com") else message_id


def _name_of_latest(conversation_id: str) -> str:
    return f"latest in {conversation_id}"  # With a space, which no label or Message-ID can have.


def _name_of_kept_out(conversation_id: str) -> str:
    return f"kept out of {conversation_id}"


def _under(name: str, address: str) -> Thread | None:
    item = DESK.get(key_of(name, address), "thread")
    return Thread.model_validate_json(item["record"]) if item else None


def _put(name: str, address: str, thread: Thread) -> Write:
    return put_under(name, address, "thread", thread, thread.shopper)


def put_under(name: str, address: str, sort_key: str, record: Record, shopper: Caller) -> Write:
    item = {
        "pk": key_of(name, address),
        "sk": sort_key,
        "format": FORMAT,
        "record": record.model_dump_json(),
        "at": sortable(clock.now()),
        "expires_at": layout.expiry(),
        "person": shopper.key,
        "mailbox": email_key(usual_email(address)),
    }
    return transactions.put(DESK, item)


def key_of(name: str, address: str) -> str:
    return KEY + hashlib.sha256(f"{usual_email(address)} {name}".encode()).hexdigest()[:40]
