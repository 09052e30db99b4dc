"""A request whose order has moved on since it was approved."""

import inspect
import sys
from datetime import timedelta

import pytest

from functions import clock, tools
from functions.aws.tables import REQUESTS
from functions.requests import order_warnings, store
from functions.shop import orders, request_kinds
from tests.support.approvals import CANCEL, MOVE, change_order, decide
from tests.support.desk import act, case
from tests.support.gateway import C001

CHANGES = ["cancel_order", "change_address", "change_items", "change_delivery_date"]


@pytest.fixture
def approved(ask):
    """A request of any kind, about A1002 or another of C001's orders."""

    def approve(kind, order_id="A1002"):
        stored = store.as_it_is(decide(ask(CANCEL)).json["request_id"])
        request = stored.request.model_copy(update={"kind": kind, "order_id": order_id})
        REQUESTS.put(store.to_item(request, stored.sk, stored.pk))
        return request

    return approve


def test_every_tool_that_needs_an_unshipped_order_declares_that_deadline():
    def source(name):
        tools.load(name)
        return inspect.getsource(sys.modules[f"functions.tools.{name}"])

    assert {name for name in tools.BUILT_IN if "order_at_the_shop(" in source(name)} == set(CHANGES)
    assert {name for name in tools.BUILT_IN if request_kinds.of(name).deadline == "before_shipping"} == set(CHANGES)


@pytest.mark.parametrize("kind", [*CHANGES, "gift_wrap"])
def test_a_change_is_flagged_once_any_of_its_order_has_shipped(approved, kind):
    request = approved(kind)
    assert order_warnings.about(request) is None
    for status in ("partly_shipped", "shipped", "delivered", "returned"):
        change_order("A1002", status=status)
        assert order_warnings.about(request) == "shipped"


def test_a_carriers_scan_flags_it_while_the_shop_still_says_not_shipped(approved):
    assert orders.owned_by(C001, "A1001").parcels
    change_order("A1001", status="not_shipped", shipped_at=None)
    assert order_warnings.about(approved("change_address", "A1001")) == "shipped"


@pytest.mark.parametrize(
    ("kind", "changes", "warning"),
    [
        ("cancel_order", {"status": "cancelled"}, None),
        ("change_address", {"status": "cancelled"}, "cancelled"),
        ("request_return", {"status": "delivered"}, None),
        ("request_redelivery", {"status": "shipped"}, None),
        ("create_ticket", {"status": "shipped"}, None),
        ("request_return", {"customer_id": "C002"}, "another_owner"),
    ],
)
def test_only_what_may_make_done_untrue_is_flagged(approved, kind, changes, warning):
    request = approved(kind)
    change_order("A1002", **changes)
    assert order_warnings.about(request) == warning


@pytest.mark.parametrize(("kind", "warning"), [("claim_warranty", None), ("change_address", "shipped")])
def test_shipping_before_the_request_clears_a_shops_own_kind_but_no_change(approved, kind, warning):
    request = approved(kind)
    change_order("A1002", status="shipped", shipped_at=clock.now() - timedelta(days=2))
    assert order_warnings.about(request) == warning


@pytest.mark.parametrize("asked", [CANCEL, MOVE])
def test_done_takes_a_second_step_that_names_the_warning_as_it_is_now(ask, asked):
    reference = decide(ask(asked)).json["request_id"]
    change_order("A1002", status="shipped")

    refused = act(reference, "done")
    assert (refused.status, refused.json["error"]["code"]) == (409, "needs_confirmation")
    assert (case(reference)["state"], case(reference)["warning"]) == ("open", "shipped")

    change_order("A1002", customer_id="C002")
    assert act(reference, "done", despite="shipped").status == 409
    assert act(reference, "done", despite="another_owner").json["state"] == "done"


def test_replying_and_declining_take_no_second_step(ask):
    reference = decide(ask(CANCEL)).json["request_id"]
    change_order("A1002", status="shipped")
    assert act(reference, "replied", "Let me look.").status == 200
    assert act(reference, "declined", "It had shipped.").json["state"] == "declined"
