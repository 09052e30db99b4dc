"""Whichever tool or card tells of an order, it has one status, and it can be changed only if that status says so."""

import random
from datetime import timedelta
from typing import get_args

import pytest

from functions import clock, tools
from functions.identity.caller import Caller
from functions.shop import deliveries, tracking
from functions.shop.cards import cards_from
from functions.shop.records import DeliveryStatus, Line, OrderStatus, Payment, PaymentStatus
from functions.shop.views import OrderView
from functions.staff import order_cards
from tests.support.approvals import ADDRESS
from tests.support.reading import BOTH, box, put, run


def any_order(seed):
    rng = random.Random(seed)
    parcels = []
    are_delivered = rng.random() < 0.3
    for number in range(rng.choice([0, 1, 1, 1, 2, 3, 12])):
        statuses = rng.choices(
            [*get_args(DeliveryStatus), *["label_made", "tracking_unreadable"] * 4], k=rng.randrange(4)
        )
        statuses += ["delivered"] * are_delivered
        scans = [(f"2026-10-02T1{hour}:00", status) for hour, status in enumerate(statuses)]
        parcels.append(box(f"1111222233{number:02}", *scans))
    status = rng.choice([*get_args(OrderStatus), *["not_shipped"] * 8, *["shipped"] * 3])
    payment = Payment(status=rng.choice(get_args(PaymentStatus)), method=rng.choice([None, "代金引換"]))
    return put("N1", status=status, payment=payment, parcels=parcels, lines=[Line(name="Mug", quantity=2)])


def typed(tool, **arguments):
    return tools.load(tool).returns.validate_python(run(tool, **arguments))


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.slow
def test_an_order_has_one_status(mock_aws, seed):
    order = any_order(seed)
    alone, listed = typed("get_order", order_id="N1"), typed("list_orders")
    tracked = deliveries.among(tracking.read(Caller(**BOTH), [order]), order)
    of_a_shops_own_tool = OrderView.of(order)

    for results in ([alone], [listed], [alone, tracked], [alone, tracked[:1]], [of_a_shops_own_tool, tracked]):
        assert cards_from(results)[0].status == alone.status
    assert listed.orders[0].status == order_cards.of([order])[0].status == alone.status
    is_open = alone.status not in ("delivered", "cancelled", "refunded", "returned")
    assert bool(run("list_orders", only_open=True)["orders"]) is is_open

    is_at_the_shop = alone.status in ("not_shipped", "awaiting_payment")
    changes = {
        "cancel_order": {},
        "change_address": {"address": ADDRESS},
        "change_items": {"items": [{"item": "Mug", "remove_quantity": 1}]},
        "change_delivery_date": {"date": str(clock.now().date() + timedelta(days=3))},
    }
    for tool, arguments in changes.items():
        assert ("seen" in run(tool, order_id="N1", **arguments)) is is_at_the_shop, tool
    returning = run("request_return", order_id="N1", items=[{"item": "Mug"}], reason="changed_mind")
    assert (returning == "not_shipped_yet") is is_at_the_shop


@pytest.mark.parametrize(
    ("status", "payment", "scans", "told"),
    [
        ("shipped", "paid", ["delivered"], "delivered"),
        ("not_shipped", "unpaid", ["accepted"], "shipped"),
        ("not_shipped", "unpaid", ["label_made"], "awaiting_payment"),
        ("not_shipped", "paid", ["in_transit", "tracking_unreadable"], "shipped"),
        ("not_shipped", "paid", ["unknown"], "unknown"),
    ],
)
def test_get_order_hears_the_carrier(mock_aws, status, payment, scans, told):
    parcel = box("111", *((f"2026-10-02T1{hour}:00", each) for hour, each in enumerate(scans)))
    put("N1", status=status, payment=Payment(status=payment), parcels=[parcel])

    assert run("get_order", order_id="N1")["status"] == told
