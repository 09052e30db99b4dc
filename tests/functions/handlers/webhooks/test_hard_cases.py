"""Made-up bodies that were once misread, in hard_cases/. Their right results are model-labelled."""

from datetime import datetime
from decimal import Decimal
from pathlib import Path

import pytest

from functions.connectors.sources.seventeentrack import CARRIER_CODES
from functions.identity.caller import Caller
from functions.shop import orders
from functions.shop.intake.results import NO_OWNER
from functions.shop.records import Money
from tests.support.stored import numbers, order, shipment
from tests.support.webhooks import BOX, OTHER_BOX


def items():
    return [(line.name, line.quantity) for line in order("7001").lines]


@pytest.mark.parametrize(
    ("names", "status", "payment", "total", "kept", "lines"),
    [
        ("shopify_refunded_unshipped", "refunded", "refunded", "3000 JPY", 0, [("Teapot", 1)]),
        ("shopify_edited", "not_shipped", "paid", "5000 JPY", 5000, [("Kettle", 1)]),
        ("shopify_presentment", "not_shipped", "paid", "21.00 USD", 21, [("Teapot", 1)]),
        ("woo_fraction", "not_shipped", "unknown", "3000 JPY", 3000, [("Linen (metres)", Decimal("1.5"))]),
        ("woo_processing woo_edited_same_time", "not_shipped", "unknown", "1500 JPY", 1500, [("Linen", 1)]),
        ("woo_status_shipped woo_refunded_after_shipped", "shipped", "refunded", "3000 JPY", 0, [("Linen", 2)]),
        ("woo_refunded_after_shipped", "shipped", "refunded", "3000 JPY", 0, [("Linen", 2)]),
    ],
)
def test_what_an_order_comes_to(send, names, status, payment, total, kept, lines):
    send(*names.split())
    told, (amount, currency) = order("7001"), total.split()
    assert (told.status, told.payment.status, items()) == (status, payment, lines)
    assert (told.total, told.total_after_refunds.amount) == (Money(amount=amount, currency=currency), kept)


def test_a_price_in_the_shops_currency_is_not_given_the_shoppers(send):
    send("shopify_presentment")
    assert order("7001").lines[0].unit_price is None


def test_an_order_that_no_shopper_can_read_says_so(send):
    assert send("shopify_no_email") == [{"outcome": "added", "reason": None, "notes": [NO_OWNER]}]


def test_a_number_with_a_space_is_found_as_a_shopper_types_it(send):
    send("shopify_name_space")
    for typed in ("MUG #7001", "mug 7001", "MUG7001"):
        guest = Caller(guest_order=typed)
        assert orders.owned_by(guest, guest.guest_order).email == "hana@example.com"


@pytest.mark.parametrize(
    ("names", "status", "parcels"),
    [
        ("shopify_two_numbers_space", "shipped", [("yamato", BOX), ("yamato", OTHER_BOX)]),
        ("shopify_dhl_ecommerce", "shipped", [("dhl-ecommerce", "GM9999000000000013")]),
        ("shopify_shipped_no_number", "shipped", []),
        ("woo_processing woo_tracking_object", "shipped", [("yamato", BOX)]),
        ("woo_shipped woo_tracking_deleted", "not_shipped", []),
        ("woo_tracking_deleted woo_shipped", "not_shipped", []),
    ],
)
def test_an_orders_parcels(send, names, status, parcels):
    send(*names.split())
    assert (order("7001").status, numbers("7001")) == (status, parcels)
    assert (order("7001").shipped_at is not None) == (status == "shipped")


def test_dhl_ecommerce_is_not_registered_as_dhl_express(send):
    send("shopify_dhl_ecommerce")
    assert order("7001").parcels[0].carrier not in CARRIER_CODES


def test_an_unknown_carriers_parcel_has_the_shops_link(send):
    send("shopify_other_carrier")
    assert order("7001").parcels[0].tracking_url == f"https://toi.kuronekoyamato.co.jp/cgi-bin/tneko?number01={BOX}"


@pytest.mark.parametrize("step", [1, -1])
def test_a_shipment_with_no_number_is_delivered(send, step):
    last = send(*["shopify_shipped_no_number", "shopify_event_delivered"][::step])
    assert last[-1]["outcome"] == "changed"
    assert (order("7001").status, order("7001").delivered_at) == (
        "delivered",
        datetime.fromisoformat("2026-12-23T01:00Z"),
    )


def test_a_bare_delivered_with_no_number_gives_no_day_of_delivery(post):
    body = Path(__file__).with_name("hard_cases").joinpath("shopify_shipped_no_number.json").read_bytes()
    post("shopify", body.replace(b'"shipment_status": null', b'"shipment_status": "delivered"'), "orders/updated")
    assert (order("7001").status, order("7001").delivered_at) == ("delivered", None)


@pytest.mark.parametrize(
    ("names", "status"),
    [
        ("shopify_delivered_status", "delivered"),
        ("shopify_kuroneko_yupacket 17track_delivered", "delivered"),
        ("shopify_shipped shopify_event_picked_up", "delivered"),
        ("shopify_shipped shopify_event_failure", "tracking_unreadable"),
        ("shopify_shipped aftership_date_only", "delivered"),
        ("shopify_shipped aftership_weather", "delayed"),
        ("shopify_shipped easypost_cancelled", "label_cancelled"),
        ("shopify_shipped 17track_missed", "failed_attempt"),
    ],
)
def test_where_a_parcel_is(send, names, status):
    send(*names.split())
    assert (numbers("7001"), shipment("7001").latest.status) == ([("yamato", BOX)], status)
