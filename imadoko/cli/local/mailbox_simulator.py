"""Stands between the Lambdas and the emulator's SES, which takes mail but reports nothing about it.

Each mail is kept with the headers that the emulator drops. One to one of SES's mailbox simulator addresses gets
the event that SES would send.
"""

import json
import re
from contextlib import AbstractContextManager, suppress
from email.header import decode_header, make_header
from functools import partial
from http.server import BaseHTTPRequestHandler
from typing import Any

import httpx

from functions.aws import clients
from imadoko.cli.local import pages
from imadoko.cli.local.mailbox import Mail

VARIABLE = "AWS_ENDPOINT_URL_SESV2"

_SIMULATED = re.compile(r"(bounce|complaint)(\+[^@]*)?@simulator\.amazonses\.com")
_EVENTS: dict[str, dict[str, Any]] = {
    "bounce": {"eventType": "Bounce", "bounce": {"bounceType": "Permanent", "bounceSubType": "General"}},
    "complaint": {"eventType": "Complaint", "complaint": {"complaintFeedbackType": "abuse"}},
}


def serve(emulator_url: str, sent: list[Mail]) -> AbstractContextManager[str]:
    """Gives the address, and adds each mail to `sent`."""
    return pages.serve(partial(_Relay, emulator_url, sent), port=0)


class _Relay(BaseHTTPRequestHandler):
    def __init__(self, emulator_url: str, sent: list[Mail], *arguments: Any) -> None:
        self._emulator_url, self._sent = emulator_url, sent
        super().__init__(*arguments)

    def handle(self) -> None:
        with suppress(ConnectionError):  # The Lambda has stopped waiting, or has been killed.
            super().handle()

    def _forward(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        url, headers = self._emulator_url + self.path, dict(self.headers)
        reply = httpx.request(self.command, url, content=body, headers=headers, trust_env=False)
        content = reply.content
        if reply.is_success and self.path.endswith("/outbound-emails"):
            id = reply.json()["MessageId"].partition("@")[0]  # SES's own has no domain.
            content = json.dumps({"MessageId": id}).encode()
            self._sent.append(_as_read(json.loads(body), id))
            _report_on(json.loads(body))
        self.send_response(reply.status_code)
        for name in ("Content-Type", "x-amzn-ErrorType"):
            if name in reply.headers:
                self.send_header(name, reply.headers[name])
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_DELETE = _forward

    def log_message(self, format: str, *args: Any) -> None:
        pass


def _as_read(sent: dict[str, Any], id: str) -> Mail:
    simple = sent["Content"]["Simple"]
    headers = {each["Name"]: each["Value"] for each in simple.get("Headers", [])}
    headers["Message-ID"] = f"<{id}@local.amazonses.com>"
    headers["Reply-To"] = ", ".join(sent.get("ReplyToAddresses", []))
    sender = str(make_header(decode_header(sent["FromEmailAddress"])))
    [to] = sent["Destination"]["ToAddresses"]
    return Mail(sender, to, simple["Subject"]["Data"], simple["Body"]["Text"]["Data"], headers)


def _report_on(sent: dict[str, Any]) -> None:
    simulated = _SIMULATED.fullmatch(sent["Destination"]["ToAddresses"][0])
    if not simulated:
        return
    tags = {tag["Name"]: [tag["Value"]] for tag in sent.get("EmailTags", [])}
    event = _EVENTS[simulated[1]] | {"mail": {"tags": tags}}
    listed = clients.client("sesv2").get_configuration_set_event_destinations(
        ConfigurationSetName=sent["ConfigurationSetName"]
    )
    for destination in listed["EventDestinations"]:
        clients.client("sns").publish(TopicArn=destination["SnsDestination"]["TopicArn"], Message=json.dumps(event))
