"""The bodies in hard_cases/, from the webhook to what a tool tells the shopper. The results are model-labelled."""

from datetime import datetime

import pytest

from functions import clock
from tests.support import reading
from tests.support.webhooks import BOX, OTHER_BOX

HANA = {"customer_id": "55", "email": "hana@example.com"}
YAMATO = {"carrier": "yamato", "tracking_number": BOX}


@pytest.fixture(autouse=True)
def _today(monkeypatch, configure):
    configure(return_days=14)
    monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat("2026-12-26T12:00+09:00"))


def run(name, **arguments):
    return reading.run(name, HANA, **arguments)


def spent():
    return [f"{total['amount']} {total['currency']}" for total in run("summarize_spending")["totals"]]


@pytest.mark.parametrize(
    ("names", "status", "quantity", "spending", "refunded"),
    [
        ("shopify_refunded_unshipped", "refunded", 1, [], "3000"),
        ("shopify_edited", "not_shipped", 1, ["5000 JPY"], None),
        ("shopify_presentment", "not_shipped", 1, ["21 USD"], None),
        ("woo_fraction", "not_shipped", "1.5", ["3000 JPY"], None),
        ("woo_processing woo_edited_same_time", "not_shipped", 1, ["1500 JPY"], None),
        ("woo_status_shipped woo_refunded_after_shipped", "shipped", 2, [], "3000"),
    ],
)
def test_an_order_and_what_was_spent(send, names, status, quantity, spending, refunded):
    send(*names.split())

    order = run("get_order", order_id="7001")

    assert (order["status"], [item["quantity"] for item in order["items"]]) == (status, [quantity])
    assert (spent(), order.get("refunded_in_all")) == (spending, refunded)
    assert (run("cancel_order", order_id="7001") == "not_cancellable") is (status != "not_shipped")


@pytest.mark.parametrize(
    ("names", "order_status", "parcels"),
    [
        ("shopify_two_numbers_space", "shipped", {BOX: None, OTHER_BOX: None}),
        ("shopify_delivered_status", "delivered", {BOX: "delivered"}),
        ("shopify_shipped_no_number shopify_event_delivered", "delivered", {}),
        ("shopify_kuroneko_yupacket 17track_delivered", "delivered", {BOX: "delivered"}),
        ("shopify_shipped aftership_date_only", "delivered", {BOX: "delivered"}),
        ("shopify_shipped shopify_event_failure", "shipped", {BOX: "tracking_unreadable"}),
        ("shopify_shipped aftership_weather", "shipped", {BOX: "delayed"}),
        ("shopify_shipped easypost_cancelled", "shipped", {BOX: "label_cancelled"}),
        ("woo_processing woo_tracking_object", "shipped", {BOX: None}),
        ("woo_shipped woo_tracking_deleted", "not_shipped", {}),
    ],
)
def test_a_list_of_orders(send, names, order_status, parcels):
    send(*names.split())

    [order] = run("list_orders")["orders"]

    statuses = {each["parcel"]["tracking_number"]: each.get("status") for each in order.get("deliveries", [])}
    assert (order["status"], statuses) == (order_status, parcels)
    assert bool(run("list_orders", only_open=True)["orders"]) is (order_status != "delivered")


def test_a_delivery_with_only_a_date_gives_the_last_day_to_return(send):
    send("shopify_shipped", "aftership_date_only")

    [delivery] = run("get_order", order_id="7001")["deliveries"]

    assert (delivery["delivered_on"], delivery["return_by"]) == ("2026-12-23", "2027-01-06")
    assert [scan["status"] for scan in delivery["earlier_scans"]] == ["out_for_delivery"]


def test_the_shops_word_alone_gives_no_day_of_delivery_until_a_scan_does(send):
    send("shopify_delivered_status")
    assert not {"delivered_on", "return_by"} & run("get_delivery_status", **YAMATO).keys()

    send("shopify_event_delivered")
    assert run("get_order", order_id="7001")["deliveries"][0]["return_by"] == "2027-01-06"


def test_a_number_with_a_space_is_found_as_it_is_typed(send):
    send("shopify_name_space")

    assert run("get_order", order_id="mug #7001")["items"][0]["name"] == "Teapot"


def test_an_unknown_carriers_parcel_has_the_shops_link(send):
    send("shopify_other_carrier")

    [parcel] = run("get_order", order_id="7001")["parcels"]

    assert parcel["tracking_url"] == f"https://toi.kuronekoyamato.co.jp/cgi-bin/tneko?number01={BOX}"


def test_a_redelivery_must_be_within_the_holding_period(send):
    send("shopify_shipped", "17track_missed")
    wish = {"order_id": "7001", **YAMATO, "time_slot": "14-16"}

    assert run("request_redelivery", **wish, date="2027-01-02") == "invalid_date"
    assert run("request_redelivery", **wish, date="2026-12-27")["date"] == "2026-12-27"
