"""Sending one plain-text mail through SES. No address or subject can add a header or a recipient."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from email.utils import formataddr

from botocore.exceptions import BotoCoreError, ClientError

from functions.platform import aws
from functions.settings import settings

THROTTLE_PAUSE_SECONDS = 1.1
MAX_NAME_BYTES = 150  # Encoded, and with the address, it must stay under the 320 bytes that SES takes.

# One bare address and nothing else. An order's may hold anything but spaces, such as a comma or an angle bracket.
_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]{1,64}@[a-z0-9-]+(\.[a-z0-9-]+)+", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True)
class Email:
    to: str | None
    subject: str
    text: str
    reply_to: str | None = None


class NotSent(Exception):
    """`code` holds no address, so it can be stored and logged. SES's own messages quote them."""

    def __init__(self, code: str, *, is_final: bool = False) -> None:
        super().__init__(code)
        self.code = code
        self.is_final = is_final  # Trying again soon would not help.


def deliverable(address: str | None) -> str | None:
    """As SES takes it, in ASCII, or None if it cannot be written so."""
    name, _, domain = (address or "").rpartition("@")
    with suppress(UnicodeError):
        spelled = f"{name}@{domain.encode('idna').decode()}"
        if _ADDRESS.fullmatch(spelled) and "=?" not in spelled:  # That would begin an encoded word.
            return spelled
    return None


def send(email: Email) -> None:
    to = deliverable(email.to)
    if not to:
        raise NotSent("unusable_address" if email.to else "no_address", is_final=True)
    # One attempt: SendEmail has no idempotency token, and the outbox tries again.
    ses = aws.client("sesv2", attempts=1, read_timeout=5)
    # SES accepts mail for an address that has bounced or complained, and drops it. Any other address is "not found".
    with suppress(BotoCoreError, ClientError):
        _at_its_rate(ses.get_suppressed_destination, EmailAddress=to)
        raise NotSent("suppressed", is_final=True)
    request = _request(email, to)
    try:
        _at_its_rate(ses.send_email, **request)
    except ClientError as error:
        raise NotSent(error.response["Error"]["Code"]) from None
    except BotoCoreError as error:
        raise NotSent(type(error).__name__) from None


def _request(email: Email, to: str) -> dict[str, object]:
    subject = {"Data": _on_one_line(email.subject), "Charset": "UTF-8"}
    # The cut may fall inside a character, which is then dropped.
    shop = _on_one_line(settings().shop_name).encode()[:MAX_NAME_BYTES].decode(errors="ignore")
    request: dict[str, object] = {
        "FromEmailAddress": formataddr((shop, str(settings().mail_from))),
        "Destination": {"ToAddresses": [_quoted(to)]},
        "Content": {"Simple": {"Subject": subject, "Body": {"Text": {"Data": email.text, "Charset": "UTF-8"}}}},
    }
    reply_to = deliverable(email.reply_to)
    if reply_to:
        request["ReplyToAddresses"] = [_quoted(reply_to)]
    return request


def _on_one_line(text: str) -> str:
    return " ".join(text.split())


def _at_its_rate(call: Callable[..., object], **arguments: object) -> None:
    """SES may take only one call a second. A throttled one did nothing, so it is safe to make again."""
    try:
        call(**arguments)
    except ClientError as error:
        if error.response["Error"]["Code"] != "TooManyRequestsException":
            raise
        time.sleep(THROTTLE_PAUSE_SECONDS)
        call(**arguments)


def _quoted(address: str) -> str:
    """Japanese carriers gave out addresses such as a..b.@docomo.ne.jp, which are valid only in quotation marks."""
    name, _, domain = address.rpartition("@")
    has_a_stray_dot = "" in name.split(".")
    return f'"{name}"@{domain}' if has_a_stray_dot else address
