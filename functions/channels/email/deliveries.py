"""What SES says of a mail that it has stored, and reading that mail from the bucket."""

import re
from dataclasses import dataclass
from typing import Any, Self

from functions.aws import clients
from functions.channels.email import incoming
from functions.channels.email.incoming import Incoming
from functions.identity.arrival import MailTrouble

# Past these, a Lambda of 512 MB would run out of memory or time. SES itself bounces a mail of over 40 MB.
MAX_BYTES = 30_000_000
MAX_LINES = 600_000
MAX_PARTS = 1000
BEGINNING_BYTES = 200_000  # Of a larger mail. Its text comes before its files.
# The parser takes quadratic time over these headers' parameters.
_OVERLONG_HEADER = re.compile(rb"\n(?i:content-(?:type|disposition)):(?:[^\n]|\n[ \t]){5000}")

SETUP_NOTICE = "AMAZON_SES_SETUP_NOTIFICATION"  # The id of the mail with which SES tests a new rule.


@dataclass(frozen=True)
class Delivery:
    id: str  # SES's own, and the object's key.
    bucket: str
    envelope_sender: str
    recipients: list[str]  # The envelope's.
    verdicts: dict[str, str]  # By `spf`, `dkim`, `dmarc`, `spam` and `virus`.
    headers: list[tuple[str, str]]  # The first 10 KB of them.

    @classmethod
    def of(cls, notification: dict[str, Any]) -> Self:
        mail, receipt = notification["mail"], notification["receipt"]
        checks = ("spf", "dkim", "dmarc", "spam", "virus")
        return cls(
            id=receipt["action"]["objectKey"],
            bucket=receipt["action"]["bucketName"],
            envelope_sender=mail.get("source") or "",
            recipients=receipt["recipients"],
            verdicts={name: receipt.get(f"{name}Verdict", {}).get("status", "GRAY") for name in checks},
            headers=[(each["name"].lower(), each["value"]) for each in mail.get("headers", [])],
        )

    @property
    def place(self) -> str:
        """As `workflows.bucket` names an object."""
        return f"{self.bucket}/{self.id}"


def read(delivery: Delivery, can_be_parsed: bool) -> tuple[Incoming, MailTrouble | None] | None:
    """As much as can be read, and why that is not all. None if the object has been deleted."""
    s3 = clients.client("s3", read_timeout=10)
    try:
        stored = s3.get_object(Bucket=delivery.bucket, Key=delivery.id)
    except s3.exceptions.NoSuchKey:
        return None
    with stored["Body"]:
        if not can_be_parsed:
            return Incoming(delivery.headers), "unreadable"
        is_too_large = stored["ContentLength"] > MAX_BYTES
        raw = stored["Body"].read(BEGINNING_BYTES if is_too_large else None)
    is_too_large = is_too_large or raw.count(b"\n") > MAX_LINES or raw.count(b"\n--") > MAX_PARTS
    if _OVERLONG_HEADER.search(raw):
        return Incoming(delivery.headers), "unreadable"
    try:
        return (incoming.read(raw[:BEGINNING_BYTES]), "too_large") if is_too_large else (incoming.read(raw), None)
    except (RecursionError, ValueError, LookupError, TypeError):  # The parser has no error of its own.
        return Incoming(delivery.headers), "unreadable"
