"""What is the same for every source: who may send, the limits, failures and the log."""

import json
from typing import get_args

import pytest

from functions.connectors.sources import SOURCES
from functions.connectors.sources.webhook import secret_of
from functions.handlers.webhooks.handler import MAX_BODY_BYTES
from functions.settings import WebhookSource
from tests.support import webhooks as bodies
from tests.support.mock_aws import aws_error
from tests.support.webhooks import BOX, SECRET, TARO, each_value_replaced, encoded, own_order, signed

USUAL = {
    "standard": (own_order(), None),
    "shopify": (bodies.shopify_order(), "orders/create"),
    "woocommerce": (bodies.woocommerce_order(), "order.created"),
    "easypost": (bodies.easypost(1, "in_transit"), None),
    "aftership": (bodies.aftership(1, "InTransit"), None),
    "17track": (bodies.seventeentrack((1, "輸送中", None)), None),
}
NEWER, NEWEST = "bmV3ZXIt" * 4, "bGF0ZXN0" * 4
BAD_SIGNATURE = (401, "bad_signature")


def test_every_source_of_the_settings_has_a_module():
    assert SOURCES.keys() == USUAL.keys() == set(get_args(WebhookSource))


@pytest.mark.parametrize("source", USUAL)
def test_only_the_bytes_that_were_signed_with_the_sources_secret_are_taken(post, mock_aws, source):
    body, topic = USUAL[source]
    raw = encoded(body)
    good = signed(source, raw, topic)
    wrong = [{}, signed(source, raw, topic, secret=NEWER), dict.fromkeys(good, ""), dict.fromkeys(good, "署名\ud800")]

    assert {post(source, raw, headers=headers).error for headers in wrong} == {BAD_SIGNATURE}
    assert post(source, raw + b"\n", headers=good).error == BAD_SIGNATURE
    assert mock_aws.operations == []
    assert post(source, raw, headers={name.upper(): value for name, value in good.items()}).status == 200
    assert mock_aws.items()


def test_a_source_that_is_not_named_is_not_there_even_with_its_secret(post, configure, logs):
    configure(webhooks=["shopify"])

    assert post("standard", own_order()).error == (404, "not_found")
    assert post("woocommerce", b"webhook_id=1", headers={}).error == (404, "not_found")
    assert post(TARO, {}, headers={}, stored_secret=None).error == (404, "not_found")
    assert TARO not in logs.getvalue()


def test_a_source_with_no_secret_or_a_blank_one_takes_nothing(post, mock_aws):
    raw = encoded(bodies.shopify_order())
    headers = signed("shopify", raw, "orders/create", secret="")

    assert post("shopify", raw, headers=headers, stored_secret=None).error == (503, "unavailable")
    assert post("shopify", raw, headers=headers, stored_secret="\n").error == BAD_SIGNATURE
    assert mock_aws.items() == []


def test_the_secret_before_the_last_change_still_signs_and_a_files_line_end_is_no_part_of_one(post, set_secret):
    def statuses():
        raw = encoded(own_order())
        keys = (SECRET, NEWER, NEWEST)
        return [post("standard", raw, headers=signed("standard", raw, secret=key)).status for key in keys]

    assert statuses() == [200, 401, 401]
    set_secret(secret_of("standard"), f"whsec_{NEWER}\r\n")
    assert statuses() == [200, 200, 401]
    set_secret(secret_of("standard"), NEWER)
    assert statuses() == [401, 200, 401]


@pytest.mark.parametrize(
    ("raw", "code"),
    [
        (b" " * MAX_BODY_BYTES + b"{}", "body_too_large"),
        (b'{"data":' + b"[" * 100_000 + b"]" * 100_000 + b"}", "invalid_json"),
        (b"", "invalid_json"),
        (b'{"type": "\xff"}', "invalid_json"),
        (b'{"type": "\\ud800"}', "invalid_json"),
        (b"[]", "invalid_request"),
        (b"{}", "invalid_request"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_signed_body_that_cannot_be_read_is_refused_by_name(post, mock_aws, raw, code):
    assert post("standard", raw).error == (400, code)
    assert mock_aws.operations == []


def test_a_byte_order_mark_is_signed_and_then_skipped(deliver):
    assert deliver("standard", b"\xef\xbb\xbf" + encoded(own_order())) == ["added"]


@pytest.mark.parametrize("source", USUAL)
def test_no_odd_value_in_a_signed_body_is_taken_for_a_fault_of_ours(post, monkeypatch, source):
    """A 5xx would be sent again for days. The writes are left out, to keep this quick."""
    monkeypatch.setattr("functions.aws.transactions.commit", lambda planned: True)
    for method, result in {"get": None, "query": [], "put": True}.items():
        monkeypatch.setattr(f"functions.aws.tables.Table.{method}", lambda *_, result=result: result)
    body, topic = USUAL[source]
    odd = (None, "", "x" * 3000, -1, 1e308, 10**400, [{}], "0001-01-01T00:00:00+09:00", "9999-12-31T23:59:59-09:00")

    statuses = {post(source, each, topic).status for value in odd for each in each_value_replaced(body, value)}
    assert statuses == {200, 400}


@pytest.mark.parametrize(
    ("source", "body", "topic"),
    [
        ("standard", {"type": "invoice.paid"}, None),
        ("shopify", {"order_edit": {"id": 1}}, "orders/edited"),
        ("shopify", {"id": 820982911946154501}, "products/delete"),
        ("woocommerce", {"id": 31}, "customer.deleted"),
        ("woocommerce", {"status": "checkout-draft"}, "order.created"),
        ("easypost", {"description": "batch.created", "result": {}}, None),
        ("aftership", {"event": "tracking_pending_time"}, None),
        ("17track", {"event": "TRACKING_STOPPED", "data": {"number": BOX}}, None),
        ("17track", bodies.seventeentrack(), None),
    ],
)
def test_what_is_of_no_use_gets_200_and_stores_nothing(deliver, mock_aws, source, body, topic):
    assert deliver(source, body, topic) == []
    assert mock_aws.operations == []


@pytest.mark.parametrize("source", USUAL)
def test_a_failed_write_gets_503_and_the_retry_stores_it(post, deliver, mock_aws, source):
    denied = aws_error(400, "AccessDeniedException")
    mock_aws.intercept = lambda operation, _: denied if operation in ("PutItem", "TransactWriteItems") else None
    answer = post(source, *USUAL[source])
    assert (answer.error, answer.headers["Retry-After"], mock_aws.items()) == ((503, "unavailable"), "1", [])

    mock_aws.reset()
    assert deliver(source, *USUAL[source]) in (["added"], ["unmatched"])


def test_each_message_is_one_line_under_its_trace_id_with_nothing_personal(post, logs, mock_aws):
    parcels = [{"carrier": "yamato", "tracking_number": BOX}]
    order = own_order(customer_id="C-7731", items=[{"name": "A private thing"}], parcels=parcels)
    stored = post("standard", order).json["trace_id"]
    unread = post("standard", own_order(status="for taro", **{TARO: 1})).json["error"]["trace_id"]

    lines = [(line["trace_id"], line["status"], line.get("orders"), line.get("fields")) for line in logs.records()]
    assert lines == [(stored, 200, ["A7"], None), (unread, 400, None, ["data.status", "data.(unknown)"])]

    mock_aws.intercept = lambda *_: aws_error(400, f"No {TARO}")
    assert post("standard", order).status == 503
    assert logs.records("failure")
    assert not [private for private in ("taro", "C-7731", "private thing", BOX, SECRET) if private in logs.getvalue()]


def test_only_signed_messages_are_counted_and_only_surprises_as_refusals(post, logs):
    post("standard", own_order(), headers={})
    assert post("woocommerce", b"webhook_id=12", headers={}).status == 200
    assert "_aws" not in logs.getvalue()

    post("standard", own_order())
    post("standard", b"{")
    clash = post("shopify", bodies.shopify_order(name="A7"), "orders/create")
    post("standard", bodies.own("order.deleted", order_id="A7"))
    post("standard", own_order())

    assert "another shop system" in json.dumps(clash.json["results"])
    counts = [(line["WebhookMessages"], line.get("WebhookRefusals", 0)) for line in logs.records("webhook")]
    assert counts == [(1, 0), (1, 1), (1, 1), (1, 0), (1, 0)]
