"""GET /v1/orders"""

import pytest

from functions.handlers.orchestrator import handler
from functions.identity.caller import Caller
from tests.support.gateway import send
from tests.support.mock_aws import aws_error

BEFORE_SHIPPING = ["change_address", "change_delivery_date", "change_items", "cancel_order"]


def get(order_id=None, **options):
    return send(handler, "GET", "/v1/orders", query=order_id and {"order_id": order_id}, **options)


def test_current_orders_come_with_their_parcels_and_what_can_be_done_and_cost_no_question(shop, model, configure):
    configure(return_days=14)

    listed = get().json

    assert listed["actions"] == {
        "A1001": ["change_delivery_date"],
        "A1002": BEFORE_SHIPPING,
        "A1003": ["request_return"],
        "A1004": ["change_delivery_date", "request_return"],
        "A1005": ["request_redelivery"],
        "A1007": BEFORE_SHIPPING,
        "A1009": ["request_return"],
    }
    statuses = {card["tracking_number"]: card["status"] for card in listed["cards"] if card["kind"] == "delivery"}
    assert (statuses["DEMO-051"], statuses["DEMO-091"], listed["has_more"]) == ("failed_attempt", "delivered", False)
    assert (model.requests, shop.items("conversations")) == ([], [])

    configure(return_days=1, tools_off=["cancel_order"])
    actions = get().json["actions"]
    assert ("A1009" in actions, actions["A1002"]) == (True, BEFORE_SHIPPING[:-1])


def test_a_guest_gets_their_order_in_any_state_and_no_button_that_they_cannot_use(shop):
    assert get(caller=Caller(guest_order="A1006")).json["cards"][0]["status"] == "cancelled"
    assert get(caller=Caller(guest_order="A1002")).json["actions"] == {"A1002": []}
    assert get("A1001", caller=Caller(guest_order="A1002")).error == get("B2001").error == (404, "order_not_found")
    assert list(get("ａ１００１").json["actions"]) == ["A1001"]


@pytest.mark.parametrize("order_id", [None, "A1001"])
def test_orders_that_cannot_be_read_do_not_look_like_none(shop, order_id):
    shop.lambdas = dict.fromkeys(["list_orders", "get_order"], lambda event: aws_error(500, "ServiceException"))
    assert get(order_id).error == (503, "unavailable")


def test_nor_do_orders_whose_tool_is_off(shop, configure):
    configure(tools_off=["list_orders"])
    assert (get().error, get("A1001").status) == ((404, "orders_not_listed"), 200)


def test_a_doubled_slash_reaches_the_route(shop):
    assert send(handler, "GET", "//v1/orders").status == 200


def test_return_is_offered_after_the_last_day_since_the_goods_may_be_faulty(shop, configure, later):
    configure(return_days=14)
    later(days=20)
    assert get().json["actions"]["A1009"] == ["request_return"]

    later(days=10)
    assert "A1009" not in get().json["actions"]
