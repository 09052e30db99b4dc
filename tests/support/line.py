"""The local stand-in for LINE, made strict, and a user of it whose events go through the real queue and Lambdas."""

import os
from urllib.parse import parse_qsl, urlsplit

from functions.aws import clients
from functions.handlers import line_links, line_sender, line_webhook, line_worker
from imadoko.cli.local.line.platform import Answer, Platform
from tests.support import line_rules
from tests.support.gateway import lambda_context, send

SECRET, TOKEN = "8c570fa6dd201bb328f1c1eac23a96d8", "the-access-token"
LOST = "lost"  # As a fault: LINE does what was asked, and its answer never comes back.


class StrictLine(Platform):
    """`calls` lists (the path's last part, headers, body). `faults[last part]` lists what to answer first."""

    def __init__(self):
        super().__init__("https://api.example/v1/webhooks/line", self._to_the_handler)
        self.calls, self.refusals, self.faults = [], [], {}

    def channel_secret(self):
        return SECRET

    def access_token(self):
        return TOKEN

    def call(self, method, path, headers, body):
        name = path.rpartition("/")[2]
        self.calls.append((name, headers, body))
        if faults := line_rules.faults_in_call(method, path, headers, body, None):
            self.refusals += faults
            return Answer(400, {"message": "The request body has 1 error(s)"})
        fault = self.faults[name].pop(0) if self.faults.get(name) else None
        if isinstance(fault, Answer):
            return fault
        answer = super().call(method, path, headers, body)
        self.refusals += line_rules.faults_in_call(method, path, headers, body, answer)
        return Answer(500, {"message": "Internal server error"}) if fault == LOST else answer

    def sent(self, name):
        return [body for called, _, body in self.calls if called == name]

    def _to_the_handler(self, body, headers):
        return send(line_webhook.handler, "POST", line_webhook.ROUTE, body, caller=None, headers=headers).status


def work():
    """Run the worker on all that is queued, as Lambda would. Gives the messages that failed."""
    sqs, queue, failed = clients.client("sqs"), os.environ[line_webhook.QUEUE_VARIABLE], []
    while waiting := sqs.receive_message(QueueUrl=queue).get("Messages"):
        record = {"messageId": waiting[0]["MessageId"], "body": waiting[0]["Body"]}
        if not run_worker(record):
            failed.append(record)
        sqs.delete_message(QueueUrl=queue, ReceiptHandle=waiting[0]["ReceiptHandle"])
    return failed


def run_worker(record):
    return not line_worker.handler({"Records": [record]}, lambda_context())["batchItemFailures"]


def run_sender():
    return line_sender.handler({}, lambda_context())


class Seen(list):
    """The messages that a user got."""

    @property
    def words(self):
        return "\n".join(part["text"] for part in line_rules.parts_of(list(self)) if part.get("type") == "text")

    @property
    def by(self):
        return {message["by"] for message in self}

    def action(self, label):
        return next(part for part in line_rules.parts_of(list(self)) if part.get("label") == label)

    @property
    def labels(self):
        return [part["label"] for part in line_rules.parts_of(list(self)) if "label" in part]


class User:
    """Each method gives what they then got."""

    def __init__(self, line, digit):
        self.line, self.id = line, "U" + digit * 32
        self._read = 0

    def news(self):
        chat = self.line.chats[self.id]
        new, self._read = chat[self._read :], len(chat)
        return Seen(message for message in new if message["by"] != "user")

    def sends(self, *events):
        assert not [fault for event in events for fault in line_rules.faults_in_event(event)]
        assert self.line.deliver(*events) == 200
        assert work() == []
        return self.news()

    def says(self, text):
        return self.sends(self.line.text(self.id, text))

    def presses(self, seen, label):
        return self.sends(self.line.press(self.id, seen.action(label)))

    def sends_photo(self, picture, media_type="image/jpeg"):
        return self.sends(self.line.photo(self.id, picture, media_type))

    def goes_to_line(self, caller):
        """Through our page as this caller. Gives the link token and the nonce that LINE's page gets."""
        [url] = (part["uri"] for part in line_rules.parts_of(list(self.says("連携"))) if "uri" in part)
        body = {"link_token": dict(parse_qsl(urlsplit(url).fragment))["token"]}
        query = dict(
            parse_qsl(
                urlsplit(send(line_links.handler, "POST", line_links.ROUTE, body, caller=caller).json["url"]).query
            )
        )
        return query["linkToken"], query["nonce"]

    def links_as(self, caller):
        return self.sends(self.line.link(*self.goes_to_line(caller)))
