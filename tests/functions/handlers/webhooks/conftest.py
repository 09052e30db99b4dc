import uuid
from pathlib import Path
from typing import get_args

import pytest

from functions.aws import clients
from functions.connectors.sources.webhook import secret_of
from functions.handlers.webhooks.handler import handler
from functions.settings import WebhookSource
from tests.support.gateway import Answer, event, lambda_context
from tests.support.webhooks import SECRET, encoded, signed


@pytest.fixture
def post(configure, set_secret):
    """Send a body as its source would, with every source on. `headers` replace the signed ones."""
    configure(webhooks=list(get_args(WebhookSource)))
    with_secret = set()

    def send(source, body, topic=None, *, headers=None, stored_secret=SECRET):
        secret = secret_of(source)
        if stored_secret and secret.name not in with_secret:
            set_secret(secret, stored_secret)
            with_secret.add(secret.name)
        raw = encoded(body)
        headers = signed(source, raw, topic) if headers is None else headers
        request = event("POST", f"/v1/webhooks/{source}", raw, caller=None, headers=headers)
        response = handler(request | {"pathParameters": {"source": source}}, lambda_context())
        return Answer(response["statusCode"], response["headers"], response["body"])

    return send


@pytest.fixture
def deliver(post):
    """The same, for a message that must be taken: its outcomes."""

    def send(*arguments, **options):
        answer = post(*arguments, **options)
        assert answer.status == 200, answer.text
        return [result["outcome"] for result in answer.json["results"]]

    return send


@pytest.fixture
def make_queue(mock_aws, monkeypatch):
    """Put a queue's URL in a variable, and get a function that empties the queue into a Lambda's event."""

    def make(variable):
        sqs = clients.client("sqs", read_timeout=60)
        url = sqs.create_queue(QueueName=uuid.uuid4().hex)["QueueUrl"]
        monkeypatch.setenv(variable, url)

        def drain():
            messages = sqs.receive_message(QueueUrl=url, MaxNumberOfMessages=10).get("Messages", [])
            return {"Records": [{"messageId": each["MessageId"], "body": each["Body"]} for each in messages]}

        return drain

    return make


TOPICS = {"shopify_event": "fulfillment_events/create", "shopify": "orders/updated", "woo": "order.updated"}


@pytest.fixture
def send(post):
    """Send the bodies of these names in hard_cases/."""

    def in_turn(*names):
        for name in names:
            source = name.partition("_")[0].replace("woo", "woocommerce")
            topic = next((topic for start, topic in TOPICS.items() if name.startswith(start)), None)
            answer = post(source, Path(__file__).with_name("hard_cases").joinpath(f"{name}.json").read_bytes(), topic)
            assert answer.status == 200, answer.text
        return answer.json["results"]

    return in_turn
