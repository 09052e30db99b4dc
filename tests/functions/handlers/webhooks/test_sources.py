"""What each source's messages mean."""

import json
import random
import re
from datetime import date

import pytest

from functions.connectors.sources.seventeentrack import CARRIER_CODES
from functions.shop import carriers
from tests.support import webhooks as bodies
from tests.support.command import ROOT
from tests.support.intake import state
from tests.support.stored import numbers, order, shipment
from tests.support.webhooks import (
    BOX,
    OTHER_BOX,
    START,
    TARO,
    aftership,
    day,
    easypost,
    own,
    own_order,
    seventeentrack,
    shopify_fulfilment,
    shopify_item,
    shopify_order,
    woocommerce_order,
)

YAMATO = {"carrier": "ヤマト運輸", "tracking_number": "9999-0000-0013"}


def test_the_examples_in_the_manual_are_taken(deliver):
    page = ROOT.joinpath("docs/webhooks.md").read_text(encoding="utf-8")
    examples = [json.loads(text) for text in re.findall(r"```json\n(.*?)```", page, re.S)]

    assert [deliver("standard", example) for example in examples] == [["added"], ["added"]]
    assert (order("A2001").owner, shipment("A2001").latest.status) == ("customer#C001", "out_for_delivery")


def test_our_own_order_keeps_an_owner_that_is_left_out_and_loses_one_that_is_null(deliver):
    deliver("standard", own_order(0, customer_id=12))
    deliver("standard", own_order(1))
    assert order("A7").owner == "customer#12"
    deliver("standard", own_order(2, customer_id=None))
    assert order("A7").owner == f"email#{TARO}"


def test_our_own_parcel_joins_any_systems_order_and_can_be_voided(deliver):
    deliver("shopify", shopify_order(), "orders/create")
    deliver("standard", own("parcel.updated", 1, order_id=7001, delivery_status="仕分け待ち", **YAMATO))
    assert (shipment("7001").latest.status, shipment("7001").latest.wording) == ("unknown", "仕分け待ち")

    deliver("standard", own("parcel.updated", 2, order_id=7001, voided=True, **YAMATO))
    assert numbers("7001") == []


@pytest.mark.parametrize(
    ("body", "named"),
    [
        (own_order(customerId="C1"), "data.customerId"),
        (own_order(status="sent"), "data.status"),
        (own_order(at=30), "timestamp: it is in the future"),
        (own_order(customer_id=["C1"]), "data.customer_id"),
        (own_order(order_id="A<7>"), "data.order_id: it is empty, too long, or has a character"),
        (own_order(items=[{"name": "Mug", "qty": 2}]), "data.items.0.qty"),
        (own("parcel.updated", delivery_status="delivered", event_at=day(9000), **YAMATO), "it is in the future"),
        (own("parcel.updated", order_id="A7", carrier="yamato", tracking_number="1.23457E+11"), "tracking_number"),
        (own("parcel.updated", **YAMATO), "it needs a delivery_status"),
    ],
)
def test_a_mistake_in_our_own_format_is_named(post, mock_aws, body, named):
    answer = post("standard", body)
    assert (answer.error, mock_aws.items()) == ((400, "invalid_request"), [])
    assert named in answer.json["error"]["message"]


def test_a_split_shopify_order_says_what_has_shipped_and_leaves_out_what_was_removed(deliver):
    items = [shopify_item(1, fulfillment_status="partial"), shopify_item(2), shopify_item(3, current_quantity=0)]
    sent = shopify_fulfilment(line_items=[shopify_item(1, quantity=1)])
    called_off = shopify_fulfilment(id=8, status="cancelled", tracking_numbers=[OTHER_BOX], line_items=[items[1]])
    body = shopify_order(1, fulfillment_status="partial", line_items=items, fulfillments=[sent, called_off])
    deliver("shopify", body, "orders/updated")

    told = order("7001")
    assert (told.status, told.source_id) == ("partly_shipped", "820982911946154501")
    assert [(line.name, line.shipped_quantity) for line in told.lines] == [("Mug 1", 1), ("Mug 2", 0)]
    assert [(parcel.tracking_number, parcel.contents) for parcel in told.parcels] == [(BOX, ("Mug 1",))]


def test_a_note_in_the_box_for_a_number_costs_neither_the_order_nor_its_other_parcel(deliver):
    body = shopify_order(fulfillments=[shopify_fulfilment(tracking_numbers=["手渡し", "none", "", BOX])])
    assert deliver("shopify", body, "orders/updated") == ["added", "added", "rejected", "rejected"]
    assert numbers("7001") == [("yamato", BOX)]


DRAFT = {name: value for name, value in shopify_order(name="#D1").items() if name != "fulfillment_status"}
DATA_REQUEST = {"shop_domain": "x", "customer": {"id": 55, "email": TARO}, "orders_requested": [820982911946154501]}


@pytest.mark.parametrize(
    ("body", "topic"),
    [
        (shopify_order(), "orders/delete"),
        (shopify_order(), "customers/redact"),
        (DATA_REQUEST, "customers/redact"),
        (DRAFT, "orders/create"),
        (shopify_fulfilment(), "orders/updated"),
        (shopify_fulfilment(), "fulfillment_events/create"),
    ],
)
def test_a_signed_shopify_body_under_another_topic_changes_nothing(post, deliver, mock_aws, body, topic):
    deliver("shopify", shopify_order(), "orders/create")
    before = mock_aws.items()
    assert post("shopify", body, topic).error == (400, "invalid_request")
    assert mock_aws.items() == before


def test_prod_ignores_the_senders_test_data(deliver, configure):
    configure(stage="prod")
    assert deliver("shopify", shopify_order(test=True), "orders/create") == []
    assert deliver("easypost", easypost(1, "delivered", mode="test")) == []


@pytest.mark.parametrize(("signs_in_to", "member"), [("woocommerce", "customer#4"), ("shop", "email#c@example.com")])
def test_woocommerces_guests_are_not_one_customer(deliver, configure, signs_in_to, member):
    configure(sign_in_source=signs_in_to)
    buyers = {"1": (0, "a@example.com"), "2": ("0", "b@example.com"), "3": (0, ""), "4": (4, "c@example.com")}
    for number, (customer_id, email) in buyers.items():
        body = woocommerce_order(id=number, number=number, customer_id=customer_id, billing={"email": email})
        deliver("woocommerce", body, "order.created")

    assert [order(number).owner for number in buyers] == ["email#a@example.com", "email#b@example.com", None, member]


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"status": "completed"}, "shipped"),
        ({"status": "refunded"}, "refunded"),
        ({"status": "refunded", "date_completed_gmt": day(0)}, "shipped"),
        ({"status": "being-engraved"}, "unknown"),
    ],
)
def test_woocommerces_statuses(deliver, fields, status):
    deliver("woocommerce", woocommerce_order(**fields), "order.updated")
    assert order("W-31").status == status


def tracked(at, number):
    entry = {"tracking_provider": "", "custom_tracking_provider": "佐川急便", "tracking_number": number}
    value = [entry | {"date_shipped": str(int(START.timestamp()))}]
    return woocommerce_order(at, meta_data=[{"key": "_wc_shipment_tracking_items", "value": value}])


def test_a_number_that_is_corrected_in_woocommerce_replaces_the_old(deliver):
    deliver("woocommerce", tracked(2, OTHER_BOX), "order.updated")
    deliver("woocommerce", tracked(1, BOX), "order.updated")
    assert (numbers("W-31"), order("W-31").parcels[0].shipped_at) == ([("sagawa", OTHER_BOX)], START)


@pytest.mark.parametrize(
    ("source", "body", "status"),
    [
        ("17track", seventeentrack((1, "Collected", "InTransit_PickedUp")), "accepted"),
        ("17track", seventeentrack((1, "Inspection", "InTransit_CustomsProcessing")), "customs"),
        ("17track", seventeentrack((1, "Nobody in", "DeliveryFailure_NoBody")), "failed_attempt"),
        ("17track", seventeentrack((1, "保管中", "InTransit_Other")), "held"),
        ("17track", seventeentrack((1, "返品完了", "Delivered_Other")), "returned"),
        ("17track", seventeentrack((1, "Delivered", "Exception_Returned")), "returned"),
        ("17track", seventeentrack((1, "Picked up", "Delivered_Other")), "delivered"),
        ("17track", seventeentrack((1, "謎", None)), "unknown"),
        ("17track", seventeentrack((1, "輸送中", None), (400, "配達完了", None)), "in_transit"),
        ("aftership", aftership(1, "AvailableForPickup", "AvailableForPickup_001"), "ready_to_collect"),
        ("aftership", aftership(1, "Exception", "Exception_011"), "returned"),
        ("aftership", aftership(1, "Exception", "Exception_013"), "problem"),
        ("easypost", easypost(1, "in_transit", "held"), "held"),
        ("easypost", easypost(1, "return_to_sender", "out_for_delivery"), "returned"),
    ],
)
def test_a_scans_status(deliver, source, body, status):
    deliver("standard", own_order(parcels=[YAMATO]))
    deliver(source, body)
    assert shipment("A7").latest.status == status


def test_17tracks_carriers_are_ours_and_its_own_guess_at_a_date_is_not_shown(deliver):
    assert CARRIER_CODES.keys() == carriers.CARRIERS.keys() - {"demo-express"}
    deliver("standard", own_order(parcels=[{"carrier": "ACME freight", "tracking_number": BOX}]))
    body = seventeentrack((1, "輸送中", None), carrier=5, due=day(3))
    body["data"]["track_info"]["time_metrics"]["estimated_delivery_date"]["source"] = "17TRACK"

    assert deliver("17track", body) == ["added"]
    assert shipment("A7").estimated_delivery is None


def test_of_two_estimates_for_one_scan_the_later_date_stands(deliver):
    deliver("standard", own_order(parcels=[YAMATO]))
    for due in ("2030-01-10T00:00:00+09:00", "2030-01-09T00:00:00+09:00"):
        deliver("17track", seventeentrack((1, "輸送中", None), due=due))
    assert shipment("A7").estimated_delivery == date(2030, 1, 10)


STORY = [
    ("shopify", shopify_order(), "orders/create"),
    ("shopify", shopify_fulfilment(1, tracking_numbers=[OTHER_BOX]), "fulfillments/create"),
    ("shopify", shopify_fulfilment(1.1), "fulfillments/update"),
    (
        "shopify",
        shopify_order(1.1, fulfillment_status="fulfilled", fulfillments=[shopify_fulfilment(1.1)]),
        "orders/updated",
    ),
    ("shopify", bodies.shopify_event(1.2, "confirmed"), "fulfillment_events/create"),
    ("17track", seventeentrack((2, "荷物受付", None), due=day(4)), None),
    ("17track", seventeentrack((2, "荷物受付", None), (3, "配達中", None)), None),
    ("easypost", easypost(2.5, "in_transit"), None),
    ("aftership", aftership(3.5, "Delivered"), None),
    ("shopify", shopify_order(id=2, name="#7002"), "orders/create"),
    ("shopify", {"id": 2}, "orders/delete"),
    ("woocommerce", woocommerce_order(), "order.created"),
    ("woocommerce", woocommerce_order(status="cancelled"), "order.updated"),  # In the same second.
    ("standard", own_order(0, status="not_shipped", customer_id="C1"), None),
    ("standard", own_order(1, customer_id=None), None),
    ("standard", own("parcel.updated", 1, order_id="A7", carrier="sagawa", tracking_number=BOX), None),
]


def test_shuffled_and_repeated_deliveries_end_in_the_same_state(deliver, mock_aws):
    empty = mock_aws.snapshot()

    def end_of(messages):
        mock_aws.restore(empty)
        for source, body, topic in messages:
            first_sent = {"X-Shopify-Triggered-At": day(STORY.index((source, body, topic)) / 10)}
            deliver(source, body, headers=bodies.signed(source, bodies.encoded(body), topic) | first_sent)
        return state()

    in_order = end_of(STORY)
    assert (order("7001").status, numbers("7001")) == ("shipped", [("yamato", BOX)])
    assert (shipment("7001").latest.status, shipment("A7")) == ("delivered", None)
    assert (order("7002"), order("W-31").status, order("A7").customer_id) == (None, "cancelled", None)

    assert end_of(reversed(STORY)) == in_order
    for seed in range(5):
        chance = random.Random(seed)
        messages = STORY + chance.choices(STORY, k=6)
        chance.shuffle(messages)
        assert end_of(messages) == in_order, f"seed {seed}"
