"""The page on which `imadoko dev` shows the mail that was sent, and lets one write and reply as any shopper."""

import re
from contextlib import AbstractContextManager
from dataclasses import dataclass
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from functools import partial
from html import escape
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import parse_qsl

from imadoko.cli.errors import CommandError
from imadoko.cli.local import pages, receiving

PAGE = Path(__file__).with_suffix(".html")
MOST_SHOWN = 50
MAX_FORM_BYTES = 1_000_000


@dataclass(frozen=True)
class Mail:
    sender: str
    to: str
    subject: str
    text: str
    headers: dict[str, str]  # With its Message-ID, and any Reply-To and References.
    is_the_shops: bool = True


def serve(mails: list[Mail], mail_in: str | None) -> AbstractContextManager[str]:
    """Gives the address. `mails` grows as the stack sends them."""
    return pages.serve(partial(_Handler, mails, mail_in), port=0)


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, mails: list[Mail], mail_in: str | None, *connection: Any) -> None:
        self.mails, self.mail_in = mails, mail_in
        super().__init__(*connection)

    def do_GET(self) -> None:
        if self.headers["Host"] != self._host:  # Another site's name must read no mail.
            self._send(307, location=f"http://{self._host}/")
        elif self.path == "/count":
            self._send(200, str(len(self.mails)))
        else:
            self._send(200, _page(self.mails, self.mail_in))

    def do_POST(self) -> None:
        length = int(self.headers.get("Content-Length", 0))
        if self.headers["Origin"] != f"http://{self._host}" or not self.mail_in or length > MAX_FORM_BYTES:
            self._send(403, "Only this page can send mail, of up to 1 MB, and only when mail_in is set.")
            return
        form = dict(parse_qsl(self.rfile.read(length).decode(errors="replace")))
        try:
            mail = _written(form, self.mails, self.mail_in)
            receiving.deliver(_as_bytes(mail), self.mail_in, "pass" if "proved" in form else "none")
        except (CommandError, ValueError, LookupError) as error:
            self._send(400, f"It was not sent: {escape(str(error))}")
            return
        self.mails.append(mail)
        self._send(303, location="/")

    def log_message(self, format: str, *args: Any) -> None:
        pass

    @property
    def _host(self) -> str:
        return f"127.0.0.1:{self.connection.getsockname()[1]}"

    def _send(self, status: int, html: str = "", location: str | None = None) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Cache-Control", "no-store")
        if location:
            self.send_header("Location", location)
        self.end_headers()
        self.wfile.write(html.encode())


def _written(form: dict[str, str], mails: list[Mail], mail_in: str) -> Mail:
    text, headers = form.get("text", ""), {"Message-ID": make_msgid(domain="mailbox.invalid")}
    if "answers" not in form:
        return Mail(form["from"], mail_in, form.get("subject", ""), text, headers, is_the_shops=False)
    answered = mails[int(form["answers"])]
    its_id = answered.headers["Message-ID"]
    headers |= {"In-Reply-To": its_id, "References": f"{answered.headers.get('References', '')} {its_id}".strip()}
    quoted = "".join(f"\n> {line}" for line in answered.text.splitlines())
    text += f"\n\nOn {formatdate()}, {answered.sender} wrote:{quoted}"
    subject = f"Re: {answered.subject.removeprefix('Re: ')}"
    return Mail(answered.to, answered.headers["Reply-To"], subject, text, headers, is_the_shops=False)


def _as_bytes(mail: Mail) -> bytes:
    message = EmailMessage()
    usual = {"From": mail.sender, "To": mail.to, "Subject": mail.subject, "Date": formatdate()}
    for name, value in (usual | mail.headers).items():
        message[name] = value
    message.set_content(mail.text)
    return message.as_bytes(policy=message.policy.clone(max_line_length=998))  # A shorter line would encode a long id.


def _page(mails: list[Mail], mail_in: str | None) -> str:
    newest_first = list(enumerate(mails))[::-1]
    shown = "".join(_article(number, mail, mail_in) for number, mail in newest_first[:MOST_SHOWN])
    return Template(PAGE.read_text(encoding="utf-8")).substitute(
        mail_in=escape(mail_in or ""),
        writing="" if mail_in else "hidden",
        only_reading="hidden" if mail_in else "",
        mails=shown or "<p>No mail has been sent yet.</p>",
        count=len(newest_first),
    )


def _article(number: int, mail: Mail, mail_in: str | None) -> str:
    text = re.sub(r"https?://[!-;=?-~]+", r'<a href="\g<0>" target="_blank">\g<0></a>', escape(mail.text))
    reply = (
        f'<details><summary>Reply</summary><form method="post"><input type="hidden" name="answers" value="{number}">'
        '<textarea name="text" rows="3" required aria-label="Your reply"></textarea>'
        '<label><input type="checkbox" name="proved" checked> DMARC passes</label>'
        "<button>Send reply</button></form></details>"
    )
    comes_back = mail_in and mail.headers.get("Reply-To", "").endswith("@" + mail_in.rpartition("@")[2])
    return (
        f'<article class="{"" if mail.is_the_shops else "yours"}"><h3>{escape(mail.subject) or "(No subject)"}</h3>'
        f"<p>{escape(mail.sender)} → {escape(mail.to)}</p><pre>{text}</pre>{reply if comes_back else ''}</article>"
    )
