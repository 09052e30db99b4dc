"""Odd fields, corrections and large messages."""

import pytest

from functions.shop.intake.results import WITHHELD
from tests.support.stored import numbers, order, shipment
from tests.support.webhooks import (
    BOX,
    OTHER_BOX,
    aftership,
    day,
    easypost,
    own,
    own_order,
    seventeentrack,
    shopify_fulfilment,
    shopify_item,
    shopify_order,
    signed,
    woocommerce_order,
)

YAMATO = {"carrier": "yamato", "tracking_number": BOX}
TOPICS = {"standard": None, "shopify": "orders/updated", "woocommerce": "order.updated"}
NUMBERS = {"standard": "A7", "shopify": "7001", "woocommerce": "W-31"}


def tracking(value):
    return [{"key": "_wc_shipment_tracking_items", "value": value}]


def with_numbers(source, at, *typed):
    match source:
        case "standard":
            return own_order(at, parcels=[YAMATO | {"tracking_number": each} for each in typed])
        case "shopify":
            return shopify_order(at, fulfillments=[shopify_fulfilment(at, tracking_numbers=typed)])
    entries = [{"tracking_provider": "yamato", "tracking_number": each} for each in typed]
    return woocommerce_order(at, meta_data=tracking(entries))


@pytest.mark.parametrize(
    ("source", "body", "named"),
    [
        ("standard", own_order(total=1, currency="yen!"), "currency"),
        ("standard", own_order(payment_status="nearly"), "payment_status"),
        ("standard", own_order(parcels=[YAMATO | {"tracking_number": "1.23457E+11"}]), "an entry of parcels"),
        ("standard", own_order(items=[{"name": "Mug", "quantity": "two"}]), "an entry of items"),
        ("shopify", shopify_order(email="taro at example.com"), "email"),
        ("shopify", shopify_order(total_price="3,300円"), "total_price"),
        ("shopify", shopify_order(line_items=[shopify_item(price="free")]), "price"),
        ("shopify", shopify_order(fulfillments=[shopify_fulfilment(9000)]), "an entry of fulfillments"),
        ("shopify", shopify_order(note_attributes=[{"name": "Delivery-Date", "value": "01/02/2030"}]), "the requested"),
        ("woocommerce", woocommerce_order(date_modified_gmt="0000-00-00T00:00:00"), "date_modified_gmt"),
        ("woocommerce", woocommerce_order(line_items=[{"name": "Cup", "quantity": -1}]), "an entry of line_items"),
        ("woocommerce", woocommerce_order(meta_data=tracking("a:1:{taro}")), "tracking_items"),
        ("woocommerce", woocommerce_order(meta_data=tracking([YAMATO | {"date_shipped": "soon"}])), "date_shipped"),
    ],
)
def test_an_odd_field_is_skipped_and_reported_and_the_order_is_stored(post, logs, source, body, named):
    [result] = post(source, body, TOPICS[source]).json["results"]

    assert (result["outcome"], order(NUMBERS[source]).placed_at.isoformat()) == ("added", day(0))
    assert [note for note in result["notes"] if note.startswith(named) and note.endswith("was skipped")]
    assert logs.records("webhook")[0]["WebhookRefusals"] == 1
    assert "taro" not in logs.getvalue()


def test_a_total_in_a_currency_that_cannot_be_read_is_not_given_the_shops(deliver):
    deliver("standard", own_order(total=21, currency="US$"))
    assert order("A7").total is None


@pytest.mark.parametrize(
    ("source", "body", "scans"),
    [
        ("aftership", aftership(1, "InTransit"), lambda body: body["msg"]["checkpoints"]),
        ("easypost", easypost(1, "in_transit"), lambda body: body["result"]["tracking_details"]),
        (
            "17track",
            seventeentrack((1, "輸送中", None)),
            lambda body: body["data"]["track_info"]["tracking"]["providers"][0]["events"],
        ),
    ],
)
def test_an_odd_scan_does_not_cost_the_others(post, deliver, source, body, scans):
    deliver("standard", own_order(parcels=[YAMATO]))
    scans(body).extend(["?", dict.fromkeys(("checkpoint_time", "datetime", "time_utc"), "yesterday")])
    assert len(post(source, body).json["results"][0]["notes"]) == 2
    assert shipment("A7").latest.status == "in_transit"


@pytest.mark.parametrize("source", TOPICS)
def test_numbers_are_split_corrected_and_removed(deliver, source):
    def after(at, *typed):
        deliver(source, with_numbers(source, at, *typed), TOPICS[source])
        return [number for _, number in numbers(NUMBERS[source])]

    assert after(1, f"{BOX}、{OTHER_BOX}") == [BOX, OTHER_BOX]
    assert after(2, BOX) == [BOX]
    assert after(2, OTHER_BOX) == [OTHER_BOX]
    assert after(3) == []
    assert after(1, BOX) == []


def test_woocommerce_loses_a_number_with_no_new_time_but_not_to_a_list_that_cannot_be_read(deliver):
    deliver("woocommerce", with_numbers("woocommerce", 1, BOX), "order.updated")
    deliver("woocommerce", woocommerce_order(1, meta_data=tracking(7)), "order.updated")
    assert len(numbers("W-31")) == 1
    deliver("woocommerce", woocommerce_order(1, meta_data=tracking("")), "order.updated")
    assert numbers("W-31") == []


def test_a_shopify_number_survives_the_late_arrival_of_its_fulfilments_first_message(deliver):
    deliver("shopify", with_numbers("shopify", 1, BOX), "orders/updated")
    deliver("shopify", shopify_fulfilment(1, tracking_numbers=[]), "fulfillments/create")
    assert len(numbers("7001")) == 1


def test_an_orders_own_list_leaves_a_warehouses_parcel(deliver):
    deliver("standard", own("parcel.updated", 1, order_id="A7", **YAMATO))
    deliver("standard", own_order(2, parcels=[]))
    assert len(numbers("A7")) == 1


@pytest.mark.parametrize(
    ("source", "first", "second"),
    [
        ("shopify", shopify_order(), shopify_order(1, email="")),
        ("woocommerce", woocommerce_order(), woocommerce_order(billing={"email": ""})),
        ("standard", own_order(), own_order(1, email=None)),
    ],
)
def test_an_address_that_is_removed_goes(deliver, source, first, second):
    assert [deliver(source, body, TOPICS[source]) for body in (first, second)] == [["added"], ["changed"]]
    assert order(NUMBERS[source]).owner is None


@pytest.mark.parametrize(
    ("source", "first", "second", "is_noted"),
    [
        ("shopify", shopify_order(), shopify_order(1, email="none"), True),
        ("woocommerce", woocommerce_order(), woocommerce_order(1, billing={"email": "taro"}), True),
        ("standard", own_order(), own_order(1, email="a@b@c"), True),
        ("standard", own_order(), own_order(1, email=" \u200b"), False),
        ("standard", own_order(customer_id="7"), own_order(1, email="", customer_id=""), False),
    ],
)
def test_an_unreadable_address_or_a_blank_in_our_own_format_removes_nobody(post, source, first, second, is_noted):
    post(source, first, TOPICS[source])
    owner = order(NUMBERS[source]).owner

    [result] = post(source, second, TOPICS[source]).json["results"]

    assert (result["outcome"], "notes" in result) == ("unchanged", is_noted)
    assert (order(NUMBERS[source]).owner, order(NUMBERS[source]).email) == (owner, "taro@example.com")


@pytest.mark.parametrize(
    ("customer_id", "email", "kept"),
    [("8", "", ("8", None)), ("8", "odd", ("8", None)), ("", "ken@example.com", (None, "ken@example.com"))],
)
def test_a_new_owner_does_not_share_the_order_with_the_old_one(deliver, customer_id, email, kept):
    deliver("standard", own_order(customer_id="7"))
    deliver("standard", own_order(1, customer_id=customer_id, email=email))
    assert (order("A7").customer_id, order("A7").email) == kept


def test_invisible_characters_are_no_part_of_an_id(deliver, configure):
    configure(sign_in_source="shopify")
    sent = shopify_fulfilment(tracking_numbers=[f"\u202a{BOX}\u202c"])
    odd = {"name": "#70\u200b01", "email": "\u200ftaro@example.com\u2060", "customer": {"id": "\ufeff55"}}

    deliver("shopify", shopify_order(fulfillments=[sent], **odd), "orders/create")

    found = order("7001")
    assert (found.email, found.customer_id, numbers("7001")) == ("taro@example.com", "55", [("yamato", BOX)])


def test_a_price_that_woocommerce_has_divided_has_its_currencys_digits(deliver):
    item = {"name": "Cup", "quantity": 3, "price": 14.309999999999999}
    deliver("woocommerce", woocommerce_order(currency="USD", line_items=[item]), "order.updated")
    assert str(order("W-31").lines[0].unit_price) == "14.31"


@pytest.mark.parametrize(("status", "in_bin"), [("processing", "cancelled"), ("completed", "shipped")])
def test_an_order_in_woocommerces_bin_is_cancelled_unless_it_has_left_and_can_be_restored(deliver, status, in_bin):
    def put_in_bin(delivery):
        headers = signed("woocommerce", b'{"id": 31}', "order.deleted") | {"X-WC-Webhook-Delivery-ID": delivery}
        deliver("woocommerce", b'{"id": 31}', headers=headers)
        return order("W-31").status

    deliver("woocommerce", woocommerce_order(1, status=status), "order.updated")
    before = order("W-31").status
    assert put_in_bin("first") == in_bin
    deliver("woocommerce", woocommerce_order(0), "order.created")  # It was delayed.
    assert order("W-31").status == in_bin

    deliver("woocommerce", woocommerce_order(2, status=status), "order.restored")

    assert [order("W-31").status, put_in_bin("first"), put_in_bin("second")] == [before, before, in_bin]


def test_a_woocommerce_order_cannot_be_replayed_as_its_deletion(post):
    assert post("woocommerce", woocommerce_order(), "order.deleted").status == 400


@pytest.mark.parametrize("offset", ["", "+09:00"])
def test_aftership_scans_in_local_times_keep_their_sequence(deliver, offset):
    deliver("standard", own_order(parcels=[YAMATO]))
    body = aftership(0, "InTransit")
    body["msg"]["checkpoints"] = [
        {"checkpoint_time": f"{day(2)[:10]}T21:00:00{offset}", "tag": "InTransit", "location": "Tokyo"},
        {"checkpoint_time": f"{day(2)[:10]}T15:00:00", "tag": "InTransit", "location": "Los Angeles"},
    ]

    assert [deliver("aftership", body) for _ in range(2)] == [["added"], ["unchanged"]]
    assert [event.location for event in shipment("A7").events] == ["Tokyo", "Los Angeles"]


def test_an_address_that_shopify_does_not_send_stays(deliver):
    deliver("shopify", shopify_order(), "orders/updated")
    deliver("shopify", {name: value for name, value in shopify_order(1).items() if name != "email"}, "orders/updated")
    assert order("7001").email


def test_no_parcel_of_a_rejected_order_joins_the_one_that_has_its_number(post, deliver):
    deliver("standard", own_order(order_id="7001"))
    stranger = shopify_order(email="hanako@example.com", fulfillments=[shopify_fulfilment()])
    assert deliver("shopify", stranger, "orders/updated") == ["rejected"]
    assert deliver("shopify", shopify_fulfilment(), "fulfillments/create") == ["unmatched"]
    assert (
        post("standard", own("parcel.updated", 1, order_id="7001", **YAMATO)).json["results"][0]["reason"] == WITHHELD
    )
    assert numbers("7001") == []
    assert deliver("standard", own("parcel.updated", 1, order_id="7001", source="shop", **YAMATO)) == ["added"]


def test_a_later_report_corrects_a_delivery_at_the_same_time(deliver):
    def report(at, status):
        deliver("standard", own("parcel.updated", at, order_id="A7", delivery_status=status, event_at=day(1), **YAMATO))
        return shipment("A7").latest.status

    deliver("standard", own_order())
    told = [(1, "delivered"), (2, "謎"), (3, "in_transit"), (1, "delivered"), (4, "delivered")]
    assert [report(*each) for each in told] == ["delivered", "delivered", "in_transit", "in_transit", "delivered"]


def test_shopifys_own_status_for_a_shipment_can_be_taken_back_and_never_hides_the_carriers(deliver):
    def summary(at, status):
        deliver("shopify", shopify_fulfilment(at, shipment_status=status), "fulfillments/update")
        return shipment("7001").latest.status

    deliver("shopify", shopify_order(), "orders/create")
    assert [summary(1, "delivered"), summary(2, "in_transit")] == ["delivered", "in_transit"]
    deliver("17track", seventeentrack((3, "配達完了", None)))
    assert [summary(4, "in_transit"), summary(5, "delivered")] == ["delivered", "delivered"]
    assert shipment("7001").latest.at.isoformat() == day(3)


def with_fulfilments(count):
    return shopify_order(
        1, fulfillments=[shopify_fulfilment(id=each, tracking_numbers=[f"A{each:04}"]) for each in range(count)]
    )


def test_each_fulfilment_costs_one_more_call(deliver, mock_aws):
    mock_aws.operations.clear()
    assert deliver("shopify", with_fulfilments(30), "orders/updated") == ["added", "added"]
    assert len(mock_aws.operations) == 30 + 6
    assert len(numbers("7001")) == 30


@pytest.mark.parametrize(
    ("source", "body", "outcomes", "calls"),
    [
        ("shopify", with_fulfilments(2000), ["added", "rejected"], 3),
        ("standard", with_numbers("standard", 1, *(f"A{each:04}" for each in range(2000))), ["rejected"], 0),
        ("woocommerce", with_numbers("woocommerce", 1, *(f"A{each:04}" for each in range(2000))), ["rejected"], 0),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_too_many_parcels_are_refused_before_anything_is_read(deliver, mock_aws, source, body, outcomes, calls):
    mock_aws.operations.clear()
    assert (deliver(source, body, TOPICS[source]), len(mock_aws.operations)) == (outcomes, calls)
