"""Bodies and signatures that were not made here."""

import json
from datetime import date
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from functions.aws.tables import SHIPMENTS
from functions.identifiers import ParcelRef
from functions.shop import shipments
from imadoko.cli.main import app
from tests.support.stored import numbers, order, shipment
from tests.support.webhooks import own, shopify_order

OUTCOMES = {
    "shopify_orders_create": ["added"],
    "shopify_orders_cancelled": ["added"],
    "shopify_orders_partially_fulfilled": ["added"],
    "shopify_orders_delete": ["unmatched"],
    "shopify_fulfillments_create": ["unmatched"],
    "shopify_fulfillments_create_sagawa": ["unmatched"],
    "shopify_fulfillment_events_create": ["unmatched"],
    "woocommerce_order_created": ["added"],
    "easypost_tracker_updated": ["rejected"],  # Its tracking number is "1".
    "aftership_tracking_update": ["unmatched"],
    "17track_yamato": ["unmatched"],
}


@pytest.fixture
def folder(shared):
    return shared / "shop-data/webhooks"


@pytest.fixture
def sample(post, folder):
    def send(name, change=lambda raw: raw):
        signature = json.loads((folder / "signatures.json").read_bytes())[f"{name}.json"]
        raw = change((folder / f"{name}.json").read_bytes())
        return post(name.partition("_")[0], raw, headers=signature["headers"], stored_secret=signature["secret"])

    return send


def events(carrier, number):
    parcel = ParcelRef(carrier=carrier, tracking_number=number)
    return shipments.from_items(SHIPMENTS.query(shipments.key(parcel)))[1]


@pytest.mark.parametrize("name", OUTCOMES)
def test_a_sample_is_taken_with_its_signature_and_refused_with_a_digit_changed(sample, mock_aws, name):
    assert sample(name, lambda raw: raw.replace(b"0", b"1", 1)).error == (401, "bad_signature")
    assert mock_aws.items() == []
    assert [result["outcome"] for result in sample(name).json["results"]] == OUTCOMES[name]


def test_shopifys_order_fulfilment_and_event_join_backwards_and_go_with_the_deletion(sample, mock_aws):
    for name in ("fulfillment_events_create", "fulfillments_create", "orders_create"):
        sample(f"shopify_{name}")

    told = order("9999")
    assert (told.status, told.owner, str(told.total.amount)) == ("cancelled", "email#jon@example.com", "388")
    assert numbers("9999") == [("ups", "1Z827WK74630")]
    assert (shipment("9999").latest.status, shipment("9999").latest.wording) == ("in_transit", "Item is now in transit")

    sample("shopify_orders_delete")
    assert "jon@" not in str(mock_aws.items())


def test_woocommerces_order(sample, configure):
    configure(sign_in_source="woocommerce")
    sample("woocommerce_order_created")

    told = order("727")
    assert (told.status, told.owner) == ("not_shipped", "email#john.doe@example.com")
    assert told.placed_at.isoformat() == "2017-03-22T19:28:02+00:00"
    assert told.lines[1].name == "Ship Your Idea – Color: Black, Size: M Test"


def test_the_tracking_services_events(sample, deliver, folder):
    sample("17track_yamato")
    sample("aftership_tracking_update")
    deliver("easypost", (folder / "easypost_tracker_updated.json").read_bytes().replace(b'code":"1"', b'code":"7741"'))

    [box], [letter], fedex = events("yamato", "999900000013"), events("usps", "0" * 16), events("fedex", "7741")
    assert (box.status, box.wording, box.location) == ("delivered", "配達完了（宅配ボックス）", "見本営業所")
    assert (letter.status, letter.at.isoformat()) == ("in_transit", "2021-01-13T15:52:00+00:00")
    assert [event.status for event in fedex] == ["label_made", "accepted", *["in_transit"] * 5]
    assert (fedex[-1].location, fedex[-1].estimated_delivery) == ("EDISON, NJ", date(2024, 8, 5))


def test_a_file_and_a_webhook_about_one_order_merge(deliver, folder, shared, monkeypatch, tmp_path):
    monkeypatch.setattr("imadoko.cli.stack.connect", lambda stage: None)
    monkeypatch.chdir(tmp_path)
    deliver("shopify", (folder / "shopify_fulfillments_create_sagawa.json").read_bytes(), "fulfillments/create")
    (tmp_path / "own.csv").write_text("order_id,status,email\na7,shipped,taro@example.com\n")
    files = [str(shared / "shop-data/exports/shopify_orders.csv"), "own.csv"]
    assert CliRunner().invoke(app, ["import", *files]).exit_code == 0
    assert numbers("1002") == [("sagawa", "999900000050"), ("sagawa", "999900000061")]

    same = shopify_order(
        id=5550000001004,
        name="#1004",
        email="alex@example.org",
        fulfillment_status="fulfilled",
        created_at="2026-10-03T07:30:00+09:00",
        updated_at="2026-10-06T00:00:00+09:00",
        total_price="5500.00",
        line_items=[{"name": 'Teapot 5" spout', "quantity": 1, "price": "5500.00", "fulfillment_status": "fulfilled"}],
    )
    assert deliver("shopify", same, "orders/updated") == ["unchanged"]
    assert deliver("standard", own("order.deleted", order_id="#A7")) == ["changed"]


def test_the_standards_published_signature_holds_for_five_minutes_either_way(post, monkeypatch):
    headers = {
        "webhook-id": "msg_p5jXN8AQM9LWM0D4loKWxJek",
        "webhook-timestamp": "1614265330",
        "webhook-signature": "v1,b3RoZXI= v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=",
    }
    secret = "MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"

    def code(later):
        clock = SimpleNamespace(time=lambda: 1614265330 + later)
        monkeypatch.setattr("functions.connectors.sources.standard.time", clock)
        return post("standard", b'{"test": 2432232314}', headers=headers, stored_secret=secret).error[1]

    # Its body is not one of ours, which is found only once the signature has held.
    assert list(map(code, (-301, -300, 300, 301))) == ["bad_signature", *["invalid_request"] * 2, "bad_signature"]
