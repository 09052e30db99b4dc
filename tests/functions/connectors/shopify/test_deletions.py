"""An order whose `orders/delete` was lost goes, and no other order does."""

import json

import pytest
from werkzeug.wrappers import Response

from functions import clock
from functions.aws.tables import ORDERS
from functions.connectors.shopify import deletions
from functions.handlers import shopify_sync
from functions.shop import intake, orders
from functions.shop.records import Order
from tests.support.shopify import CLIENT_ID, CLIENT_SECRET, READS
from tests.support.shopify_store import context, stamp


def is_stored(number):
    return orders.from_item(ORDERS.get(number, orders.ORDER)) is not None


def test_a_deleted_order_goes_at_the_next_run_and_is_not_asked_for_again(shopify, store, run_sync):
    deleted, _ = store.add_order("#1001"), store.add_order("#1002")
    run_sync()
    store.delete(deleted)

    assert run_sync()["orders"] == {"removed": 1}
    assert (is_stored("1001"), is_stored("1002")) == (False, True)
    run_sync()
    assert shopify.calls.count("order") == 1


@pytest.mark.parametrize("loses_the_scope", [False, True])
def test_an_order_that_is_too_old_to_be_read_stays(shopify, store, run_sync, later, loses_the_scope):
    if loses_the_scope:
        shopify.apps[CLIENT_ID] = (CLIENT_SECRET, READS | {"read_all_orders"})
    order = store.add_order("#1001", createdAt=stamp(days=400 if loses_the_scope else 50))
    run_sync()
    shopify.apps[CLIENT_ID] = (CLIENT_SECRET, READS)
    later(days=10)
    order["createdAt"] = stamp(days=61)  # The mock's clock stays where it is.

    run_sync()

    assert is_stored("1001")


def test_an_old_order_goes_if_the_app_reads_all_orders(shopify, store, run_sync):
    shopify.apps[CLIENT_ID] = (CLIENT_SECRET, READS | {"read_all_orders"})
    order = store.add_order("#1001", createdAt=stamp(days=400))
    run_sync()
    store.delete(order)

    assert run_sync()["orders"] == {"removed": 1}


def test_an_order_that_this_store_never_showed_stays(store, run_sync, configure):
    now = clock.now()
    intake.save_order(Order(order_id="900", source="shopify", source_id="5000000000", placed_at=now, updated_at=now))
    of_the_first_store = store.add_order("#1001")
    run_sync()
    store.delete(of_the_first_store)
    configure(shopify_shop="another.myshopify.com")

    shopify_sync.handler({}, context())

    assert (is_stored("900"), is_stored("1001")) == (True, True)


@pytest.mark.parametrize("fault", [Response(status=503), Response(json.dumps({"data": {"nodes": [None]}}))])
def test_a_failure_or_a_single_null_removes_nothing(shopify, store, run_sync, fault):
    store.add_order("#1001")
    run_sync()
    shopify.before = lambda name: fault if name == "nodes" else None

    shopify_sync.handler({}, context())

    assert is_stored("1001")


def test_a_run_asks_for_only_so_many_and_the_runs_go_round(store, run_sync, monkeypatch):
    monkeypatch.setattr(deletions, "MOST_IN_A_RUN", 2)
    for number in range(5):
        store.add_order(f"#{1000 + number}")
    run_sync()
    for order in list(store.orders):
        store.delete(order)

    assert [run_sync()["orders"]["removed"] for _ in range(3)] == [2, 1, 2]
