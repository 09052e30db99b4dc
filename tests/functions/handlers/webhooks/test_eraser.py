"""Shopify's customers/redact, from the public Lambda through the queue to the eraser."""

import pytest

from functions.aws.tables import CONVERSATIONS
from functions.connectors.sources import erasures
from functions.handlers.webhooks import eraser
from functions.identity.caller import Caller
from tests.support.gateway import lambda_context
from tests.support.mock_aws import aws_error
from tests.support.stored import order
from tests.support.webhooks import (
    TARO,
    encoded,
    own_order,
    shopify_fulfilment,
    shopify_order,
    shopify_redaction,
    signed,
)


@pytest.fixture
def queued(make_queue):
    return make_queue(erasures.QUEUE_VARIABLE)


def run(event):
    return [failure["itemIdentifier"] for failure in eraser.handler(event, lambda_context())["batchItemFailures"]]


def talk(name, caller):
    CONVERSATIONS.put({"pk": name, "sk": "x", "at": "2026", **caller.index_keys})


def test_the_customer_and_the_listed_orders_go_and_do_not_come_back(deliver, queued, mock_aws, configure, logs):
    configure(sign_in_source="shopify")
    first = shopify_order(fulfillments=[shopify_fulfilment()])
    elsewhere = shopify_order(id=2, name="#7002", customer=None, email="taro@work.example")
    late = shopify_order(id=3, name="#7003")
    hanakos = shopify_order(id=4, name="#7004", customer={"id": 56}, email="hanako@example.com")
    for body in (first, elsewhere, hanakos):
        deliver("shopify", body, "orders/create")
    callers = {"signed in": {"customer_id": "55"}, "guest": {"guest_order": "7002"}, "hanako": {"customer_id": "56"}}
    for name, caller in callers.items():
        talk(name, Caller(**caller))

    mock_aws.reset()
    assert deliver("shopify", shopify_redaction(orders=[first["id"], 2, 3]), "customers/redact") == ["added"]
    assert mock_aws.operations == []
    event = queued()
    assert run(event) == run(event) == []

    for body in (first, elsewhere, late):
        deliver("shopify", body, "orders/updated")
    assert [number for number in ("7001", "7002", "7003", "7004") if order(number)] == ["7004"]
    assert [item["pk"] for item in mock_aws.items("conversations")] == ["hanako"]
    assert mock_aws.items("shipments") == []
    assert "taro" not in str(mock_aws.items()) + logs.getvalue()


def test_a_repeat_erases_nothing_new_and_a_second_request_does(deliver, queued):
    def ask(event_id):
        headers = signed("shopify", encoded(shopify_redaction()), "customers/redact")
        deliver("shopify", shopify_redaction(), headers=headers | {"X-Shopify-Event-Id": event_id})
        return queued()

    first, repeat, second = (ask(event_id) for event_id in "112")
    run(first)
    deliver("shopify", shopify_order(), "orders/create")

    assert (run(repeat), bool(order("7001"))) == ([], True)
    assert (run(second), order("7001")) == ([], None)


def test_shopifys_customer_id_erases_nobody_where_shoppers_sign_in_elsewhere(deliver, queued):
    deliver("standard", own_order(customer_id="55", email="hanako@example.com"))
    deliver("shopify", shopify_order(), "orders/create")
    deliver("shopify", shopify_redaction(customer_id=55), "customers/redact")

    assert run(queued()) == []
    assert (order("A7").owner, order("7001")) == ("customer#55", None)


def test_an_erasure_that_fails_stays_in_the_queue_and_names_nobody(deliver, queued, mock_aws, logs):
    deliver("shopify", shopify_order(), "orders/create")
    deliver("shopify", shopify_redaction(), "customers/redact")
    [record] = queued()["Records"]

    mock_aws.intercept = lambda operation, _: aws_error(400, f"No {TARO}") if operation == "PutItem" else None
    assert run({"Records": [record]}) == [record["messageId"]]
    mock_aws.reset()
    assert run({"Records": [{"messageId": "torn", "body": record["body"][:-2]}, record]}) == ["torn"]
    assert (order("7001"), len(logs.records("failure"))) == (None, 2)
    assert "taro" not in logs.getvalue()


def test_an_erasure_that_cannot_be_queued_is_asked_for_again(post, monkeypatch, mock_aws):
    monkeypatch.setenv(erasures.QUEUE_VARIABLE, f"{mock_aws.url}/123456789012/missing")
    assert post("shopify", shopify_redaction(), "customers/redact").error == (503, "unavailable")
