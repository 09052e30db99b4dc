"""Sending one plain-text mail through SES. No address or subject can add a header or a recipient."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from email.charset import Charset
from email.utils import formataddr
from itertools import repeat
from typing import Any, Literal

from botocore.exceptions import BotoCoreError, ClientError

from functions.aws import clients
from functions.errors import NotSent
from functions.settings import settings

THROTTLE_PAUSE_SECONDS = 1.1
MAX_NAME_BYTES = 135  # Encoded, and with the address, it must stay under the 320 bytes that SES takes.
MAX_ENCODED_WORD = 75  # RFC 2047, section 2.
TAG = "imadoko-mail"
OWN_HEADER = "X-Imadoko"  # By this we know a mail of ours that a forwarding rule has brought back.
MAX_HEADER_CHARACTERS = 980  # SES takes 996 for a name and its value together.

# SES sends nothing more to an address after any of these, until it is taken off the account's suppression list.
STOPPED = BOUNCED, SUPPRESSED, COMPLAINED = "bounced", "suppressed", "complained"

AutoSubmitted = Literal["auto-generated", "auto-replied"]
Relay = Literal["rakuten", "amazon"]

# One bare address and nothing else. An order's may hold anything but spaces, such as a comma or an angle bracket.
_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]{1,64}@[a-z0-9-]+(\.[a-z0-9-]+)+", re.ASCII | re.IGNORECASE)
# Rakuten and Amazon give a shop a stand-in for the buyer's address, and pass on only mail that comes their own way.
_RELAYS: dict[Relay, str] = {"rakuten": r"fw\.rakuten\.ne\.jp", "amazon": r"marketplace\.amazon(\.com?)?\.[a-z]{2,3}"}


@dataclass(frozen=True)
class Email:
    to: str | None
    subject: str
    text: str
    reply_to: str | None = None
    references: tuple[str, ...] = ()  # The Message-IDs of its thread, ending with the one that it answers.
    # This stops out-of-office replies (RFC 3834). It is None for a person's own answer.
    auto_submitted: AutoSubmitted | None = "auto-generated"


def deliverable(address: str | None) -> str | None:
    """The address as it is mailed, or None if no mail is ever sent to it."""
    return None if relay_of(address) else well_formed(address)


def relay_of(address: str | None) -> Relay | None:
    """The marketplace whose relay address this is. The staff reach that shopper through its own messages."""
    spelled = (well_formed(address) or "").lower()
    return next((name for name, domain in _RELAYS.items() if re.search(f"[@.]{domain}$", spelled)), None)


def well_formed(address: str | None) -> str | None:
    """As SES takes it, in ASCII, or None if it cannot be written so."""
    name, _, domain = (address or "").rpartition("@")
    with suppress(UnicodeError):
        spelled = f"{name}@{domain.encode('idna').decode()}"
        if _ADDRESS.fullmatch(spelled) and "=?" not in spelled:  # That would begin an encoded word.
            return spelled
    return None


def is_same_mailbox(one: str, other: str | None) -> bool:
    return one.lower() == (other or "").lower()


def labelled(sender: str) -> str:
    """The sender of mail from a mailbox to itself. SES takes a verified address with any label.

    Gmail ignores the Reply-To of a mail from its own address, and Zendesk suspends such a mail as a loop.
    """
    return sender.replace("@", "+imadoko@")


def send(email: Email, tag: str | None = None) -> str:
    """Gives the id with which its Message-ID begins. SES repeats `tag` in its event about a bounce.

    It accepts mail for a suppressed address, and reports a bounce.
    """
    return str(_call("send_email", **_request(email, _recipient(email.to), tag))["MessageId"])


def why_stopped(address: str | None) -> str | None:
    """BOUNCED or COMPLAINED, if the address is on the account's suppression list. SES answers one call a second."""
    try:
        listed = _call("get_suppressed_destination", EmailAddress=_recipient(address))["SuppressedDestination"]
    except NotSent as failure:
        if failure.code == "NotFoundException":
            return None
        raise
    return BOUNCED if listed["Reason"] == "BOUNCE" else COMPLAINED


def lift_suppression(address: str | None) -> None:
    """Let SES try an address that has bounced. One whose owner reported a mail as spam stays suppressed."""
    reason = why_stopped(address)
    if reason == COMPLAINED:
        raise NotSent(COMPLAINED, is_final=True)
    if reason:
        _call("delete_suppressed_destination", EmailAddress=_recipient(address))


def _recipient(address: str | None) -> str:
    if relay_of(address):
        raise NotSent("relay_address", is_final=True)
    to = deliverable(address)
    if not to:
        raise NotSent("unusable_address" if address else "no_address", is_final=True)
    return _quoted(to)


def _call(operation: str, **arguments: object) -> Any:
    # One attempt: SendEmail has no idempotency token, and the outbox tries again.
    ses = clients.client("sesv2", attempts=1, read_timeout=5)
    try:
        return _at_its_rate(getattr(ses, operation), **arguments)
    except ClientError as error:
        raise NotSent(error.response["Error"]["Code"]) from None
    except BotoCoreError as error:
        raise NotSent(type(error).__name__) from None


def _request(email: Email, to: str, tag: str | None) -> dict[str, object]:
    content: dict[str, object] = {
        "Subject": {"Data": _on_one_line(email.subject), "Charset": "UTF-8"},
        "Body": {"Text": {"Data": email.text, "Charset": "UTF-8"}},
    }
    if headers := _headers(email, to):
        content["Headers"] = [{"Name": name, "Value": value} for name, value in headers.items()]
    sender = str(settings().mail_from)
    request: dict[str, object] = {
        "FromEmailAddress": formataddr((_shop_name(), labelled(sender) if is_same_mailbox(sender, to) else sender)),
        "Destination": {"ToAddresses": [to]},
        "Content": {"Simple": content},
        "ConfigurationSetName": settings().prefix,
    }
    if tag:
        request["EmailTags"] = [{"Name": TAG, "Value": tag}]
    reply_to = well_formed(email.reply_to)
    if reply_to:
        request["ReplyToAddresses"] = [_quoted(reply_to)]
    return request


def _headers(email: Email, to: str) -> dict[str, str]:
    headers: dict[str, str] = {}
    if email.auto_submitted and not is_same_mailbox(to, settings().requests_email):  # Zendesk suspends such mail.
        headers["Auto-Submitted"] = email.auto_submitted
    if settings().mail_in:
        headers[OWN_HEADER] = settings().prefix
    if references := list(email.references):
        while len(" ".join(references)) > MAX_HEADER_CHARACTERS:
            del references[1]  # Mail programs go by the first and the last.
        headers |= {"In-Reply-To": references[-1], "References": " ".join(references)}
    return headers


def _shop_name() -> str:
    # The cut may fall inside a character, which is then dropped.
    name = _on_one_line(settings().shop_name).encode()[:MAX_NAME_BYTES].decode(errors="ignore")
    if name.isascii():
        return name
    return " ".join(filter(None, Charset("utf-8").header_encode_lines(name, repeat(MAX_ENCODED_WORD))))


def _on_one_line(text: str) -> str:
    return " ".join(text.split())


def _at_its_rate(call: Callable[..., object], **arguments: object) -> object:
    """SES may take only one call a second. A throttled one did nothing, so it is safe to make again."""
    try:
        return call(**arguments)
    except ClientError as error:
        if error.response["Error"]["Code"] != "TooManyRequestsException":
            raise
        time.sleep(THROTTLE_PAUSE_SECONDS)
        return call(**arguments)


def _quoted(address: str) -> str:
    """Japanese carriers gave out addresses such as a..b.@docomo.ne.jp, which are valid only in quotation marks."""
    name, _, domain = address.rpartition("@")
    has_a_stray_dot = "" in name.split(".")
    return f'"{name}"@{domain}' if has_a_stray_dot else address
