"""Stands between the Lambdas and the emulator's SES, which takes mail but reports nothing about it.

A mail to one of SES's mailbox simulator addresses gets the event that SES would send.
"""

import json
import re
from contextlib import AbstractContextManager
from functools import partial
from http.server import BaseHTTPRequestHandler
from typing import Any

import httpx

from functions.aws import clients
from imadoko.cli.local import pages

VARIABLE = "AWS_ENDPOINT_URL_SESV2"

_SIMULATED = re.compile(r"(bounce|complaint)(\+[^@]*)?@simulator\.amazonses\.com")
_EVENTS: dict[str, dict[str, Any]] = {
    "bounce": {"eventType": "Bounce", "bounce": {"bounceType": "Permanent", "bounceSubType": "General"}},
    "complaint": {"eventType": "Complaint", "complaint": {"complaintFeedbackType": "abuse"}},
}


def serve(emulator_url: str) -> AbstractContextManager[str]:
    """Gives the address."""
    return pages.serve(partial(_Relay, emulator_url), port=0)


class _Relay(BaseHTTPRequestHandler):
    def __init__(self, emulator_url: str, *arguments: Any) -> None:
        self._emulator_url = emulator_url
        super().__init__(*arguments)

    def _forward(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        url, headers = self._emulator_url + self.path, dict(self.headers)
        reply = httpx.request(self.command, url, content=body, headers=headers, trust_env=False)
        if reply.is_success and self.path.endswith("/outbound-emails"):
            _report_on(json.loads(body))
        self.send_response(reply.status_code)
        for name in ("Content-Type", "x-amzn-ErrorType"):
            if name in reply.headers:
                self.send_header(name, reply.headers[name])
        self.send_header("Content-Length", str(len(reply.content)))
        self.end_headers()
        self.wfile.write(reply.content)

    do_GET = do_POST = do_DELETE = _forward

    def log_message(self, format: str, *args: Any) -> None:
        pass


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
