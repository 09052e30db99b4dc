"""Mail as a shopper writes it, handed to the real worker as SES and the queue would, and what comes back."""

import json
import re
from dataclasses import dataclass
from email.message import EmailMessage
from email.utils import formatdate, make_msgid

from functions.aws import clients
from functions.handlers import approvals, mail_worker, mailer
from imadoko.cli.local import receiving
from tests.support.desk import at_desk
from tests.support.gateway import lambda_context, send

MAIL_IN, BUCKET = "help@in.shop.example", "raw-mail"
APPROVAL_PAGE = "https://api.example/mail/approve"
SHOPPER = "c001@example.com"


def written(text="Where is order A1001?", *, sender=SHOPPER, subject="My order", files=(), **headers):
    """`Reply_To="…"` gives that header. Each file is (name, media type, content)."""
    mail = EmailMessage()
    usual = {"From": sender, "To": "help@shop.example", "Subject": subject, "Date": formatdate()}
    usual["Message-ID"] = make_msgid(domain="example.com")
    for name, value in (usual | {name.replace("_", "-"): value for name, value in headers.items()}).items():
        if value is not None:
            mail[name] = value
    mail.set_content(text)
    for name, media_type, content in files:
        mail.add_attachment(content, *media_type.split("/"), filename=name)
    return mail.as_bytes(policy=mail.policy.clone(max_line_length=998))


@dataclass
class Sent:
    """A SendEmail, as its reader gets it."""

    request: dict

    @property
    def to(self):
        assert self.request["Destination"].keys() == {"ToAddresses"}
        [address] = self.request["Destination"]["ToAddresses"]
        return address

    @property
    def subject(self):
        return self.request["Content"]["Simple"]["Subject"]["Data"]

    @property
    def text(self):
        return self.request["Content"]["Simple"]["Body"]["Text"]["Data"]

    @property
    def headers(self):
        return {each["Name"]: each["Value"] for each in self.request["Content"]["Simple"].get("Headers", [])}

    @property
    def reply_to(self):
        return self.request["ReplyToAddresses"][0]

    @property
    def approval_key(self):
        [key] = re.findall(rf"{APPROVAL_PAGE}#key=([\w-]+)", self.text)
        return key

    def reply(self, text, **options):
        """As iOS Mail writes one, with no References."""
        quoted = "".join(f"\n> {line}" for line in self.text.splitlines())
        whole = f"{text}\n\nOn Jan 2, 2027, at 10:00, Shop <help@shop.example> wrote:\n{quoted}"
        return written(
            whole,
            **{"sender": self.to, "subject": f"Re: {self.subject.removeprefix('Re: ')}", "To": self.reply_to} | options,
        )


class Post:
    def __init__(self, ses):
        self._ses, self._read = ses, 0

    def arrive(self, raw, dmarc="pass", **verdicts):
        """Gives the queue's message."""
        stored, notification = receiving.as_received(raw, MAIL_IN, dmarc, BUCKET, "arn:aws:sns:::mail-in")
        notification["receipt"] |= {f"{name}Verdict": {"status": status} for name, status in verdicts.items()}
        id = notification["mail"]["messageId"]
        clients.client("s3", read_timeout=60).put_object(Bucket=BUCKET, Key=id, Body=stored)
        return {"messageId": id, "body": json.dumps(notification)}

    def work(self, message, tries=1):
        """Whether the queue may delete it."""
        record = message | {"attributes": {"ApproximateReceiveCount": str(tries)}}
        return not mail_worker.handler({"Records": [record]}, lambda_context())["batchItemFailures"]

    def deliver(self, raw, dmarc="pass", **verdicts):
        """Gives what is then sent."""
        assert self.work(self.arrive(raw, dmarc, **verdicts))
        return self.sent()

    def sent(self):
        """Since this was last asked."""
        mailer.handler({}, lambda_context())
        new, self._read = self._ses.sent[self._read :], len(self._ses.sent)
        return list(map(Sent, new))

    def stored(self):
        listed = clients.client("s3", read_timeout=60).list_objects_v2(Bucket=BUCKET)
        return [each["Key"] for each in listed.get("Contents", [])]


def follow(key, decision=None):
    return send(approvals.handler, "POST", "/v1/mail-approvals", {"key": key, "decision": decision}, caller=None)


def set_aside():
    return at_desk("GET", "set-aside").json["mails"]


def whole(mail_id):
    return at_desk("GET", f"received-mail/{mail_id}").json
