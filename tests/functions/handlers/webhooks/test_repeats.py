"""A repeat of a message changes nothing, not even a correction that has the same time."""

import json

import pytest

from functions.shop.intake import ledger
from tests.support.mock_aws import aws_error
from tests.support.stored import numbers, order
from tests.support.webhooks import (
    BOX,
    OTHER_BOX,
    TARO,
    day,
    encoded,
    own,
    own_order,
    shopify_fulfilment,
    shopify_order,
    signed,
    woocommerce_order,
)

STRANGER = "stranger@example.com"
ORDERS = [
    ("standard", None, "A7", lambda email: own_order(email=email)),
    ("shopify", "orders/updated", "7001", lambda email: shopify_order(email=email)),
    ("woocommerce", "order.updated", "W-31", lambda email: woocommerce_order(billing={"email": email})),
]


@pytest.fixture
def send(deliver):
    def with_id(source, body, topic, message_id):
        unsigned = ("X-Shopify-Event-Id", "X-Shopify-Webhook-Id", "X-WC-Webhook-Delivery-ID")
        headers = signed(source, encoded(body), topic, message_id=message_id) | dict.fromkeys(unsigned, message_id)
        return deliver(source, body, headers=headers)

    return with_id


@pytest.mark.parametrize(("source", "topic", "number", "body"), ORDERS)
def test_a_repeat_does_not_undo_a_correction(send, mock_aws, source, topic, number, body):
    send(source, body(STRANGER), topic, "first")
    send(source, body(TARO), topic, "second")
    stored = mock_aws.items()

    for spelling in (body(STRANGER), json.dumps(body(STRANGER), indent=2, sort_keys=True).encode()):
        assert send(source, spelling, topic, "first") == ["unchanged"]

    assert (order(number).email, mock_aws.items()) == (TARO, stored)


@pytest.mark.parametrize(("source", "topic", "number", "body"), ORDERS)
def test_only_a_signed_id_makes_a_known_body_new(send, source, topic, number, body):
    for message_id, email in enumerate((STRANGER, TARO, STRANGER)):
        send(source, body(email), topic, str(message_id))

    assert order(number).email == (STRANGER if source == "standard" else TARO)


@pytest.mark.parametrize(("source", "topic", "number", "body"), ORDERS)
def test_two_messages_with_one_id_are_both_taken(send, source, topic, number, body):
    assert [send(source, body(email), topic, "same") for email in (STRANGER, TARO)] == [["added"], ["changed"]]


def test_a_repeat_does_not_undo_a_correction_of_a_parcel(send):
    def report(link):
        return own("parcel.updated", 1, order_id="A7", carrier="acme", tracking_number=BOX, tracking_url=link)

    send("standard", own_order(), None, "order")
    for link in ("https://example.com/wrong", "https://example.com/right", "https://example.com/wrong"):
        send("standard", report(link), None, link)

    assert order("A7").parcels[0].tracking_url == "https://example.com/right"


def test_a_repeat_is_known_while_it_waits_for_its_order_and_afterwards(send):
    def fulfil(number):
        return send("shopify", shopify_fulfilment(tracking_numbers=[number]), "fulfillments/update", number)

    assert [fulfil(number) for number in (BOX, OTHER_BOX, BOX)] == [["unmatched"]] * 3
    send("shopify", shopify_order(), "orders/create", "order")

    assert (fulfil(BOX), numbers("7001")) == (["unchanged"], [("yamato", OTHER_BOX)])


@pytest.mark.parametrize("failing", [1, 2])
def test_the_retry_of_a_message_that_failed_at_any_write_stores_the_rest(post, mock_aws, failing):
    body, writes = shopify_order(fulfillments=[shopify_fulfilment()]), []

    def fail_once(operation, _):
        if operation == "TransactWriteItems":
            writes.append(operation)
            if len(writes) == failing:
                return aws_error(400, "AccessDeniedException")
        return None

    mock_aws.intercept = fail_once

    assert [post("shopify", body, "orders/create").status for _ in range(2)] == [503, 200]
    assert (order("7001").email, numbers("7001")) == (TARO, [("yamato", BOX)])


def test_a_message_that_was_stored_before_it_failed_is_a_repeat(post, mock_aws):
    wrong = own_order(email=STRANGER, parcels=[{"carrier": "yamato", "tracking_number": BOX}])
    mock_aws.intercept = lambda operation, _: aws_error(400, "AccessDeniedException") if operation == "Query" else None
    assert post("standard", wrong).status == 503
    mock_aws.reset()

    assert [post("standard", body).status for body in (own_order(), wrong)] == [200, 200]
    assert order("A7").email == TARO


def test_the_ids_that_an_order_keeps_are_those_of_its_latest_messages(deliver, mock_aws, monkeypatch):
    monkeypatch.setattr(ledger, "MAX_MESSAGE_IDS", 2)
    for body in (own_order(5, email=STRANGER), own_order(5), own_order(1), own_order(2), own_order(5, email=STRANGER)):
        deliver("standard", body)

    [item] = [item for item in mock_aws.items("orders") if "ledger" in item]
    assert (order("A7").email, len(json.loads(item["ledger"])["message_ids"])) == (TARO, 2)


def test_shopifys_retry_of_a_message_that_was_never_stored_loses_to_its_correction(deliver):
    for email, triggered in ((TARO, "2026-06-01T00:00:00.290670248Z"), (STRANGER, "2026-06-01T00:00:00.151252909Z")):
        body = shopify_order(email=email)
        headers = signed("shopify", encoded(body), "orders/updated") | {"X-Shopify-Triggered-At": triggered}
        deliver("shopify", body, headers=headers)

    assert order("7001").email == TARO


@pytest.mark.parametrize("retried", [{"type": "order.created"}, {"timestamp": day(0)}])
def test_so_does_a_standard_one_that_is_earlier(post, retried):
    post("standard", own_order(1, updated_at=day(0)))

    post("standard", own_order(1, updated_at=day(0), email=STRANGER) | retried)

    assert order("A7").email == TARO
