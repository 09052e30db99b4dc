"""Webhooks through API Gateway, with the deployed roles, secrets, stream and queues."""

import json
import time

import pytest

from functions.identity.caller import Caller
from tests.support import webhooks as bodies
from tests.support.stored import order


@pytest.fixture
def post(http):
    def send(source, body, topic=None):
        raw = bodies.encoded(body)
        headers = bodies.signed(source, raw, topic)
        answer = http.post(f"/v1/webhooks/{source}", content=raw, headers=headers)
        assert answer.status_code == 200, answer.text
        return [result["outcome"] for result in answer.json()["results"]]

    return send


def eventually(holds):
    for _ in range(900):
        if holds():
            return True
        time.sleep(0.1)
    return False


def deliveries(stack, email, question):
    cards = stack.api(Caller(email=email)).ask(question)["cards"]
    return {card["tracking_number"]: card for card in cards if card["kind"] == "delivery"}


def test_imported_order_and_label_with_a_carriers_event_answer_their_owner(stack, imadoko, post, http, shared):
    exports, samples = shared / "shop-data/exports", shared / "shop-data/webhooks"
    imadoko("import", exports / "shopify_orders.csv", exports / "yamato_b2_issued.csv")
    raw = (samples / "17track_yamato.json").read_bytes()
    others = json.loads((samples / "signatures.json").read_bytes())["17track_yamato.json"]["headers"]

    refused = http.post("/v1/webhooks/17track", content=raw, headers=others)
    assert (refused.status_code, refused.json()["error"]["code"]) == (401, "bad_signature")
    assert post("17track", raw) == ["added"]

    cards = deliveries(stack, "taro@example.com", "Where is order #1001?")
    assert {number: card["status"] for number, card in cards.items()} == {"999900000013": "delivered"}
    order = stack.api(Caller(email="taro@example.com")).ask("Where is order #1001?")["cards"][0]
    assert {parcel["tracking_number"] for parcel in order["parcels"]} == {"999900000013", "999900000024"}
    arrived = cards["999900000013"]
    assert (arrived["carrier_wording"], arrived["as_of"]) == ("配達完了（宅配ボックス）", "2026-10-04T08:20:00+09:00")
    assert deliveries(stack, "hanako@example.com", "Where is order #1001?") == {}


def test_a_new_parcel_is_registered_with_the_tracking_service(post, tracking_service):
    parcel = {"carrier": "佐川急便", "tracking_number": "7777-0000-0015"}

    assert post("standard", bodies.own_order(9, order_id="W8001", email="w@example.com", parcels=[parcel])) == ["added"]
    assert eventually(lambda: ("777700000015", 100040) in tracking_service.registered)


def test_shopifys_redaction_erases_the_order_and_the_conversation(stack, post, http):
    email = "leaving@example.com"
    post("shopify", bodies.shopify_order(id=8002, name="#W8002", email=email), "orders/create")
    asked = stack.api(Caller(email=email)).ask("Where is order W8002?")
    assert [card["order_id"] for card in asked["cards"]] == ["W8002"]

    post("shopify", bodies.shopify_redaction(email=email, orders=[8002]), "customers/redact")

    assert eventually(lambda: order("W8002") is None)
    token = {"Authorization": f"Bearer {stack.token(Caller(email=email))}"}
    assert http.get(f"/v1/conversations/{asked['conversation_id']}", headers=token).status_code == 404
