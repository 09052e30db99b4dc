"""A change from the shopper's words to the shop's queue, under the roles that are deployed."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from functions.aws import clients
from functions.aws.tables import ORDERS
from functions.identity.caller import Caller
from functions.shop import orders
from functions.shop.records import Order
from imadoko.cli.api import ApiError
from tests.support.approvals import change_order, stored

SHOPPER = Caller(customer_id="C-changing")


def place(order_id):
    order = Order(
        order_id=order_id, source="shop", customer_id="C-changing", status="not_shipped", updated_at=datetime.now(UTC)
    )
    ORDERS.put(orders.to_item(order))


@pytest.fixture
def next_event(stack):
    events, sqs = clients.client("events", read_timeout=30), clients.client("sqs", read_timeout=30)
    url = sqs.create_queue(QueueName="shop-inbox")["QueueUrl"]
    arn = sqs.get_queue_attributes(QueueUrl=url, AttributeNames=["QueueArn"])["Attributes"]["QueueArn"]
    allow = {"Effect": "Allow", "Principal": {"Service": "events.amazonaws.com"}, "Action": "sqs:SendMessage"}
    policy = {"Version": "2012-10-17", "Statement": [allow | {"Resource": arn}]}
    sqs.set_queue_attributes(QueueUrl=url, Attributes={"Policy": json.dumps(policy)})
    bus, pattern = stack.outputs["RequestsBus"], {"source": ["imadoko"], "detail": {"order_id": ["K9001"]}}
    events.put_rule(Name="shop", EventBusName=bus, EventPattern=json.dumps(pattern))
    events.put_targets(Rule="shop", EventBusName=bus, Targets=[{"Id": "inbox", "Arn": arn}])

    def take():
        (message,) = sqs.receive_message(QueueUrl=url, WaitTimeSeconds=20)["Messages"]
        sqs.delete_message(QueueUrl=url, ReceiptHandle=message["ReceiptHandle"])
        return json.loads(message["Body"])["detail"]

    return take


def test_simultaneous_approvals_make_one_request_which_reaches_the_shop_as_does_what_follows(
    stack, imadoko, next_event
):
    place("K9001")
    api = stack.api(SHOPPER)
    approval = api.ask("注文K9001をキャンセルして")["approval"]["id"]
    with ThreadPoolExecutor(3) as pool:  # Each starts two processes. tests/functions/workflows has ten.
        (reference,) = set(pool.map(lambda _: api.decide(approval, "approve")["request_id"], range(3)))

    event = next_event()
    assert (event["id"], event["kind"]) == (reference, "cancel_order")
    assert [each.id for each in stored() if each.order_id == "K9001"] == [reference]
    assert api.ask("K9001はどこ?")["cards"][0]["open_requests"][0]["kind"] == "cancel_order"

    imadoko("requests", "resend", reference)
    assert next_event() == event

    assert api.decide(api.ask("やっぱりキャンセルしないで")["approval"]["id"], "approve")["status"] == "withdrawn"
    assert next_event() == event | {"state": "withdrawn"}

    guest = stack.api(Caller(guest_order="K9001"))
    opened = guest.hand_over("箱がつぶれていました")
    assert next_event()["id"] == opened["request_id"]
    guest.ask("こんにちは", opened["conversation_id"])
    assert [message["text"] for message in next_event()["messages"]] == ["こんにちは"]


def test_an_order_that_shipped_meanwhile_gives_409(stack):
    place("K9002")
    api = stack.api(SHOPPER)
    approval = api.ask("Cancel K9002")["approval"]["id"]
    change_order("K9002", status="shipped", version=2)

    with pytest.raises(ApiError, match="409 approval_stale"):
        api.decide(approval, "approve")
