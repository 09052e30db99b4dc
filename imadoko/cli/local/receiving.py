"""SES's part in receiving a mail, which the emulator leaves out: it follows the active rule, as SES does."""

import json
import re
import secrets
from datetime import UTC, datetime
from email.parser import BytesHeaderParser
from email.utils import parseaddr
from typing import Any, Literal

from functions.aws import clients
from functions.handlers.mail_rule import active_rules
from imadoko.cli.errors import CommandError

Dmarc = Literal["pass", "fail", "none"]

MAX_BYTES = 40_000_000
MAX_HEADER_CHARACTERS = 10_000
_VERDICTS = {"pass": "PASS", "fail": "FAIL", "none": "GRAY"}
# The strings that scanners are tested with, in two halves so that none takes this file for one.
_SPAM_TEST = b"GTUBE-STANDARD-" + b"ANTI-UBE-TEST-EMAIL"
_VIRUS_TEST = b"EICAR-STANDARD-" + b"ANTIVIRUS-TEST-FILE"


def deliver(raw: bytes, mail_in: str, dmarc: Dmarc = "pass") -> str:
    """Gives the object's place. A mail that is not addressed to `mail_in` arrives as if it had been forwarded."""
    if len(raw) > MAX_BYTES:
        raise CommandError(f"SES bounces a mail of over {MAX_BYTES // 1_000_000} MB.")
    rules = (rule for rule in active_rules()[1] if rule["Enabled"] and mail_in.lower() in rule.get("Recipients", []))
    rule = next(rules, None)
    if rule is None:
        raise CommandError(f"SES would bounce it, since no active rule takes {mail_in}.")
    action = rule["Actions"][0]["S3Action"]
    stored, notification = as_received(raw, mail_in, dmarc, action["BucketName"], action["TopicArn"])
    key = notification["mail"]["messageId"]
    clients.client("s3", read_timeout=60).put_object(Bucket=action["BucketName"], Key=key, Body=stored)
    clients.client("sns", read_timeout=60).publish(TopicArn=action["TopicArn"], Message=json.dumps(notification))
    return f"{action['BucketName']}/{key}"


def as_received(raw: bytes, mail_in: str, dmarc: Dmarc, bucket: str, topic: str) -> tuple[bytes, dict[str, Any]]:
    """The object that SES would store, with its own headers first, and its notification."""
    raw = re.sub(rb"\A(\xef\xbb\xbf)?\s*(From \S.*\n)?", b"", raw)  # What an editor or a mailbox file puts before it.
    headers = [
        (name, " ".join(str(value).split())) for name, value in BytesHeaderParser().parsebytes(raw[:200_000]).items()
    ]
    first = {name.lower(): value for name, value in reversed(headers)}
    source = parseaddr(first.get("return-path", first.get("from", "")))[1]
    name, _, domain = mail_in.rpartition("@")
    addressed = re.findall(
        rf"{re.escape(name)}(?:\+\w+)?@{re.escape(domain)}", f"{first.get('to')} {first.get('cc')}", re.I
    )
    recipients = addressed or [mail_in]
    verdicts = dict.fromkeys(("spf", "dkim", "dmarc"), _VERDICTS[dmarc])
    verdicts |= {"spam": "FAIL" if _SPAM_TEST in raw else "PASS", "virus": "FAIL" if _VIRUS_TEST in raw else "PASS"}
    own = [
        ("Return-Path", f"<{source}>"),
        ("X-SES-Spam-Verdict", verdicts["spam"]),
        ("X-SES-Virus-Verdict", verdicts["virus"]),
        ("Authentication-Results", f"amazonses.com; spf={dmarc}; dkim={dmarc}; dmarc={dmarc};"),
    ]
    listed = _first_ten_kilobytes(own + headers)
    id, now = secrets.token_hex(20), datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    mail = {
        "timestamp": now,
        "source": source,
        "messageId": id,
        "destination": recipients,
        "headersTruncated": len(listed) < len(own + headers),
        "headers": listed,
        "commonHeaders": {
            "returnPath": source,
            "from": [first.get("from", "")[:1000]],
            "subject": first.get("subject", "")[:1000],
        },
    }
    receipt = {
        "timestamp": now,
        "recipients": recipients,
        **{f"{check}Verdict": {"status": status} for check, status in verdicts.items()},
        "action": {"type": "S3", "topicArn": topic, "bucketName": bucket, "objectKey": id},
    }
    stored = "".join(f"{name}: {value}\r\n" for name, value in own).encode() + raw
    return stored, {"notificationType": "Received", "mail": mail, "receipt": receipt}


def _first_ten_kilobytes(headers: list[tuple[str, str]]) -> list[dict[str, str]]:
    listed, room = [], MAX_HEADER_CHARACTERS
    for name, value in headers:
        room -= len(name) + len(value)
        if room < 0:
            break
        listed.append({"name": name, "value": value})
    return listed
