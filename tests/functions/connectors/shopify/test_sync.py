"""The sync, against Shopify's own schema."""

import json
import time
from decimal import Decimal

import pytest
from werkzeug.wrappers import Response

from agent.tool import ToolError
from functions.connectors.feeds.steps import save_all
from functions.connectors.shopify import admin, credentials, order_steps, paging, state, subscriptions
from functions.connectors.shopify.credentials import CLIENT_SECRET, READER
from functions.connectors.shopify.webhook_bodies import OrderBody
from functions.handlers import shopify_sync
from functions.identity.caller import Caller
from functions.shop import catalog, orders, parcels_in_transit, shipments
from functions.shop.catalog import Product
from functions.staff import erasure
from tests.support.shopify import CLIENT_ID, READS
from tests.support.shopify_store import (
    CUSTOMER,
    EMAIL,
    STOREFRONT,
    WEBHOOK_URI,
    context,
    money,
    number_of,
    stamp,
    transaction,
)

pytestmark = pytest.mark.slow  # Every call is executed against Shopify's whole schema.

TARO = Caller(customer_id=CUSTOMER)


def stored(number):
    return orders.owned_by(Caller(guest_order=number), number)


def stored_numbers(mock_aws):
    return {item["pk"] for item in mock_aws.items("orders") if item["sk"] == orders.ORDER}


def add_orders(store, count):
    for number in range(count):
        store.add_order(f"#{1000 + number}", updatedAt=stamp(hours=2, seconds=-number))
    return {str(1000 + number) for number in range(count)}


def test_an_order_arrives_with_its_money_wishes_parcel_and_scans(store, run_sync):
    wishes = [{"key": "配送希望日", "value": "2027年01月09日"}, {"key": "配送時間帯", "value": "午前中"}]
    order = store.add_order("#1001", customAttributes=wishes, totalShippingPriceSet=money(500))
    order["transactions"] += [transaction("REFUND", 700), transaction("REFUND", 900, "FAILURE")]
    store.ship(order, quantities=[1], scans=["IN_TRANSIT", "ATTEMPTED_DELIVERY"])
    order["displayFulfillmentStatus"] = "ON_HOLD"

    assert run_sync()["orders"] == {"added": 1}

    ours = orders.owned_by(TARO, "1001")
    assert (ours.status, ours.email, ours.source_id) == ("partly_shipped", EMAIL, number_of(order))
    assert (str(ours.total.amount), ours.shipping_fee, [each.amount for each in ours.refunds]) == ("3000", 500, [700])
    assert (str(ours.requested_date), ours.requested_slot, ours.destination.city) == (
        "2027-01-09",
        "08-12",
        "大阪市北区",
    )
    assert [(line.sku, line.quantity, line.shipped_quantity) for line in ours.lines] == [("MUG-W", 2, 1)]
    [parcel] = ours.parcels
    assert (parcel.carrier, parcel.tracking_number) == ("yamato", "123456789012")
    assert [event.status for event in shipments.owned_by(TARO, parcel.ref).events] == ["in_transit", "failed_attempt"]


def test_the_sync_after_a_webhook_changes_nothing_and_keeps_what_it_cannot_read(store, run_sync):
    order = store.add_order("#1001", displayFinancialStatus="PENDING", transactions=[])
    line = {"id": int(number_of(order["lineItems"][0])), "name": "マグカップ - 白", "sku": "MUG-W", "price": "1500"}
    webhook = {
        "id": int(number_of(order)),
        "name": "#1001",
        "email": EMAIL,
        "customer": {"id": int(CUSTOMER)},
        "created_at": order["createdAt"],
        "updated_at": order["updatedAt"],
        "fulfillment_status": None,
        "financial_status": "pending",
        "payment_gateway_names": ["shopify_payments"],
        "payment_terms": {"payment_schedules": [{"due_at": "2027-01-20T00:00:00+09:00"}]},
        "currency": "JPY",
        "total_price": "3000",
        "order_status_url": order["statusPageUrl"],
        "total_discounts": "0",
        "total_shipping_price_set": {"presentment_money": {"amount": "0", "currency_code": "JPY"}},
        "shipping_address": {"province": "Ōsaka", "city": "大阪市北区"},
        "line_items": [line | {"quantity": 2}],
    }
    save_all(order_steps.of_order(OrderBody.model_validate(webhook)))
    before = stored("1001")

    assert run_sync()["orders"] == {"unchanged": 1}
    assert stored("1001") == before
    assert (str(before.payment.due_on), before.destination.prefecture) == ("2027-01-20", "大阪府")


def test_a_lost_webhook_heals_and_the_other_orders_are_not_fetched_again(store, run_sync):
    add_orders(store, 3)
    run_sync()
    store.ship(store.orders[0])

    assert run_sync()["orders"] == {"changed": 1}
    assert stored("1000").status == "shipped"


def test_a_change_that_shopifys_search_finds_late_is_still_fetched(store, run_sync):
    run_sync()
    store.add_order("#1001", updatedAt=stamp(minutes=5))

    assert run_sync()["orders"] == {"added": 1}


def test_an_order_that_changes_during_the_load_hides_no_other(shopify, store, run_sync, mock_aws):
    numbers = add_orders(store, 12)
    shopify.before = lambda name: (
        store.orders[0].update(updatedAt=stamp()) if shopify.calls.count("orders") == 2 else None
    )

    run_sync()

    assert stored_numbers(mock_aws) == numbers


def test_nested_lists_longer_than_a_page_come_whole(store, run_sync):
    order = store.add_order("#1001", [(f"Mug {number}", f"M{number}", 1) for number in range(115)])
    store.ship(order, scans=["IN_TRANSIT"] * 11 + ["DELIVERED"])
    store.add_product("tee", "Tee", [(f"T{number}", f"Size {number}") for number in range(115)])

    run_sync()

    ours = stored("1001")
    assert [line.shipped_quantity for line in ours.lines] == [1] * 115
    assert len(shipments.owned_by(TARO, ours.parcels[0].ref).events) == 12
    assert len(catalog.stored_products()) == 115


def test_lists_past_shopifys_limit_on_paging_are_read_in_parts(shopify, store, run_sync, mock_aws, monkeypatch):
    shopify.longest_list = 6
    monkeypatch.setattr(paging, "LONGEST_LIST", 4)
    monkeypatch.setattr(paging, "LARGEST_PAGE", 3)
    numbers = add_orders(store, 16)
    for number in range(16):
        store.add_product(f"mug-{number}", "Mug", [(f"M{number}", "Default Title")])

    run_sync()

    assert stored_numbers(mock_aws) == numbers
    assert len(catalog.stored_products()) == 16


def test_a_page_that_costs_too_much_is_made_smaller(shopify, store, run_sync, monkeypatch):
    monkeypatch.setattr(paging, "FIRST_PAGE", 200)
    add_orders(store, 2)
    store.add_product("mug", "Mug")

    assert run_sync()["orders"] == {"added": 2}
    assert shopify.counts["MAX_COST_EXCEEDED"] > 0


def test_it_waits_for_the_throttle_and_gets_past_it(shopify, store, run_sync, mock_aws):
    shopify.bucket, shopify.restore_rate = 1000, 1500
    numbers = add_orders(store, 30)

    def spend_the_points(name):
        if name == "orders" and shopify.calls.count(name) == 1:
            shopify._available, shopify._refilled = 0, time.monotonic()

    shopify.before = spend_the_points
    run_sync()

    assert stored_numbers(mock_aws) == numbers
    assert 1 <= shopify.counts["THROTTLED"] <= 4  # Asking again with no wait would be refused many more times.


def test_the_next_call_waits_until_the_bucket_could_pay_for_it(shopify, monkeypatch):
    shopify.bucket, shopify.restore_rate = 10, 0.5
    client, waits = admin.Admin(credentials.read(READER)), []
    monkeypatch.setattr(client, "wait", waits.append)
    shopify.before = lambda name: setattr(shopify, "_available", 2)

    for _ in range(2):
        client.read("{ shop { primaryDomain { url } } }")

    assert waits[0] < 0
    assert waits[1] == pytest.approx(4, abs=1)  # Two points, at one every two seconds.


@pytest.mark.parametrize(
    "fault",
    [
        Response(status=502),
        Response("<html>", 200),
        Response(status=429, headers={"Retry-After": "0.01"}),
        Response(json.dumps({"errors": [{"message": "x", "extensions": {"code": "INTERNAL_SERVER_ERROR"}}]})),
    ],
    ids=["502", "not JSON", "429", "internal"],
)
def test_a_passing_fault_costs_nothing(shopify, store, run_sync, fault):
    add_orders(store, 1)
    shopify.before = lambda name: fault if name == "orders" and shopify.calls.count(name) == 1 else None

    assert run_sync()["orders"] == {"added": 1}


def test_a_token_is_reused_renewed_before_it_expires_and_replaced_when_revoked(shopify, run_sync, monkeypatch):
    run_sync()
    run_sync()
    assert (shopify.counts["tokens"], shopify.counts["unauthorized"]) == (1, 0)

    a_day_later = time.time() + 86_400
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: a_day_later)
        admin.Admin(credentials.read(READER)).read("{ shop { name } }")
    assert (shopify.counts["tokens"], shopify.counts["unauthorized"]) == (2, 0)

    shopify.tokens.clear()
    run_sync()
    assert (shopify.counts["tokens"], shopify.counts["unauthorized"]) == (3, 1)


def test_a_fixed_token_is_used_as_it_is(shopify, run_sync, set_secret):
    shopify.tokens["shpat_fixed"] = (CLIENT_ID, float("inf"))
    set_secret(READER, json.dumps({"access_token": "shpat_fixed"}))

    run_sync()

    assert shopify.counts["tokens"] == 0


def test_a_run_that_dies_at_any_call_is_finished_by_the_next(shopify, store, run_sync, mock_aws, monkeypatch):
    monkeypatch.setattr(paging, "FIRST_PAGE", 2)
    monkeypatch.setattr(paging, "LARGEST_PAGE", 2)
    numbers = add_orders(store, 6)
    for number in range(5):
        store.add_product(f"mug-{number}", "Mug", [(f"M{number}", "Default Title")])
    post, allowed = admin.Admin._post, [0]

    def post_and_die(*arguments):
        response = post(*arguments)
        allowed[0] -= 1
        if allowed[0] == 0:
            raise KeyboardInterrupt
        return response

    monkeypatch.setattr(admin.Admin, "_post", post_and_die)
    for calls in range(1, 40):
        allowed[0] = calls
        try:
            run_sync()
            break
        except KeyboardInterrupt:
            assert state.read().synced_at is None

    assert calls > 8
    assert stored_numbers(mock_aws) == numbers
    assert len(catalog.stored_products()) == 5
    assert sorted(each["topic"] for each in store.subscriptions) == sorted(subscriptions.TOPICS)


def test_a_run_that_is_out_of_time_goes_on_where_it_stopped(shopify, store, run_sync, monkeypatch, logs):
    add_orders(store, 12)
    now = time.monotonic
    with monkeypatch.context() as patch:
        clock = type("Clock", (), {"time": time.time, "sleep": time.sleep})
        clock.monotonic = lambda: now() + 1000 * shopify.calls.count("orders")
        patch.setattr(admin, "time", clock)
        first = shopify_sync.handler({}, context())

    assert first["counts"]["orders"] == {"added": 5}
    assert "time for this run is up" in first["failures"]["orders"]
    assert run_sync()["orders"] == {"added": 7, "unchanged": 1}
    assert [line.get("ShopifySyncs") for line in logs.records("shopify_sync")] == [None, 1]


def test_a_deleted_subscription_is_restored_and_another_stages_is_left(store, run_sync):
    store.subscriptions.append({"topic": "ORDERS_UPDATED", "uri": "https://prod.example/hook", "format": "JSON"})
    assert run_sync()["webhooks"] == {"added": 6}
    store.subscriptions.remove({"topic": "ORDERS_UPDATED", "uri": WEBHOOK_URI, "format": "JSON"})

    assert run_sync()["webhooks"] == {"added": 1, "unchanged": 5}
    assert len(store.subscriptions) == 7


def test_a_part_that_is_denied_stops_no_other_and_the_run_does_not_count(shopify, store, logs):
    shopify.apps[CLIENT_ID] = (shopify.apps[CLIENT_ID][0], READS - {"read_customers"})
    add_orders(store, 1)
    store.add_product("mug", "Mug")

    result = shopify_sync.handler({}, context())

    assert list(result["failures"]) == ["orders"]
    assert "read_customers" in result["failures"]["orders"]
    assert result["counts"]["products"]["added"] == 1
    assert "ShopifySyncs" not in logs.records("shopify_sync")[0]


def test_no_log_holds_a_secret_that_is_refused(shopify, set_secret, logs):
    set_secret(CLIENT_SECRET, "shpss_mistyped")

    assert "Check the client id and secret" in shopify_sync.handler({}, context())["failures"]["orders"]
    assert "shpss" not in logs.getvalue()


def test_before_connect_it_calls_nobody(unconnected):
    assert "imadoko shopify connect" in shopify_sync.handler({}, context())["failures"]["connection"]
    assert unconnected.counts["tokens"] == 0


def test_a_store_that_withholds_addresses_loads_and_erases_none_that_is_known(shopify, store, run_sync):
    known = store.add_order("#1001")
    run_sync()
    shopify.data_level = 1
    store.ship(known, scans=["IN_TRANSIT"] * 11 + ["DELIVERED"])
    store.add_order("#1002", updatedAt=stamp())

    assert run_sync()["orders"] == {"changed": 1, "added": 1}
    assert [(each.email, each.status) for each in map(stored, ["1001", "1002"])] == [
        (EMAIL, "shipped"),
        (None, "not_shipped"),
    ]
    assert ("key=k" in stored("1001").status_url, orders.owned_by(TARO, "1002").status_url) == (True, None)
    assert shipments.owned_by(TARO, stored("1001").parcels[0].ref).latest.status == "delivered"


@pytest.mark.parametrize(("received", "total"), [(3000, 3000), (2500, 2500)], ids=["a fee", "edited before payment"])
def test_a_refund_of_less_than_the_items_price_leaves_the_total_as_it_was_charged(store, run_sync, received, total):
    paid = [transaction("SALE", received), transaction("REFUND", 1000)]
    store.add_order("#1001", currentTotalPriceSet=money(1500), transactions=paid)
    run_sync()

    assert (stored("1001").total.amount, stored("1001").total_after_refunds.amount) == (total, total - 1000)


def test_an_address_that_the_shop_removed_goes(store, run_sync):
    order = store.add_order("#1001", customer=None)
    run_sync()
    order.update(email=None, updatedAt=stamp())
    run_sync()

    with pytest.raises(ToolError):
        orders.owned_by(Caller(email=EMAIL), "1001")


def test_an_erased_order_does_not_come_back(store, run_sync, mock_aws, logs):
    order = store.add_order("#1001")
    run_sync()
    erasure.execute(erasure.plan(TARO))
    order["updatedAt"] = stamp()

    assert run_sync()["orders"] == {"rejected": 1}
    assert EMAIL not in str(mock_aws.items())
    assert logs.records("shopify_notes") == []


def test_an_unreadable_order_is_reported_and_holds_up_no_other(store, run_sync, logs):
    store.add_order("x" * 200, updatedAt=stamp(hours=2))
    store.add_order("#1002")

    assert run_sync()["orders"] == {"rejected": 1, "added": 1}
    [line] = logs.records("shopify_notes")
    assert (list(line["notes"].values()), line["ShopifyFaults"]) == (["its name could not be read"], 1)


def test_a_test_order_is_kept_out_of_prod(store, run_sync, monkeypatch):
    monkeypatch.setattr("functions.connectors.shopify.orders.takes_tests", lambda: False)
    store.add_order("#1001", test=True)
    store.add_order("#1002")

    assert run_sync()["orders"] == {"added": 1}


def test_a_lost_scan_that_left_its_order_untouched_heals_within_a_day(store, run_sync, later):
    fulfilment = store.ship(store.add_order("#1001"), scans=["IN_TRANSIT"], at=stamp(hours=1))
    fulfilment["events"][0]["happenedAt"] = stamp(hours=1)
    run_sync()
    [parcel] = stored("1001").parcels
    parcels_in_transit.refresh(parcel.ref)
    fulfilment["events"].append({"status": "DELIVERED", "happenedAt": stamp()})

    assert "parcels" not in run_sync()
    later(hours=25)
    assert run_sync()["parcels"] == {"changed": 1}
    assert shipments.owned_by(TARO, parcel.ref).latest.status == "delivered"
    assert "parcels" not in run_sync()


def test_a_product_arrives_as_the_catalog_keeps_it(store, run_sync):
    product = store.add_product("tee", "Tシャツ", [("TS-W", "白"), ("TS-B", "青")])
    product["variants"][1].update(inventoryItem={"tracked": False}, inventoryQuantity=0, inventoryPolicy="CONTINUE")

    assert run_sync()["products"] == {"added": 2}

    white, blue = catalog.product_with("TS-W"), catalog.product_with("TS-B")
    assert (white.name, str(white.price), white.currency, white.stock) == ("Tシャツ", "1500", "JPY", 4)
    assert (white.description, white.link) == ("電子レンジで使えます。", f"{STOREFRONT}/products/tee")
    assert (blue.stock, blue.backorder, blue.options[0].value) == (None, True, "青")
    assert len(catalog.find_products("Tシャツ", 5)) == 2


def test_only_products_that_changed_are_fetched(shopify, store, run_sync):
    mug, _ = store.add_product("mug", "Mug"), store.add_product("cup", "Cup", [("CUP", "Default Title")])
    run_sync()
    shopify.calls.clear()
    assert run_sync()["products"] == {"unchanged": 2}
    assert "nodes" not in shopify.calls

    mug["updatedAt"], mug["variants"][0]["inventoryQuantity"] = stamp(), 3
    run_sync()
    mug["variants"][0]["inventoryQuantity"] = 2  # In the same second, so its time stays as it was.
    run_sync()

    assert catalog.product_with("MUG-W").stock == 2


@pytest.mark.parametrize(
    "change",
    [{"status": "DRAFT"}, {"status": "UNLISTED"}, {"onlineStoreUrl": None, "publishedAt": None}, None],
    ids=str,
)
def test_a_product_that_is_unpublished_or_deleted_is_dropped(store, run_sync, change):
    product = store.add_product("mug", "Mug")
    run_sync()
    product.update(change) if change else store.products.clear()

    assert run_sync()["products"] == {"removed": 1}
    assert catalog.find_products("Mug", 5) == []


def test_a_store_behind_its_password_still_has_its_published_products(store, run_sync):
    store.has_password = True
    store.add_product("mug", "Mug", onlineStoreUrl=None)
    store.add_product("cup", "Cup", [("CUP", "Default Title")], onlineStoreUrl=None, publishedAt=None)

    run_sync()

    assert {key: each.link for key, each in catalog.stored_products().items()} == {
        "MUG-W": f"{STOREFRONT}/products/mug"
    }


def test_variants_that_share_a_sku_or_have_none_are_all_kept(store, run_sync):
    store.add_product("mug", "Mug", [("SAME", "白"), (None, "青"), ("", "赤")])
    run_sync()
    assert catalog.stored_products().keys() == {"SAME", "mug/青", "mug/赤"}

    store.add_product("cup", "Cup", [("SAME", "白")])
    run_sync()
    assert catalog.stored_products().keys() == {"mug/白", "mug/青", "mug/赤", "cup/白"}


def test_an_imported_product_gives_way_only_to_shopifys_word_on_it(store, run_sync):
    imported = [("OLD-SKU", "mug"), ("DRAFT", "cup"), ("ELSEWHERE", None)]
    catalog.put_products(Product(sku=sku, handle=handle, name="x", currency="JPY") for sku, handle in imported)
    store.add_product("mug", "Mug")
    store.add_product("cup", "Cup", [("DRAFT", "Default Title")], status="DRAFT")

    run_sync()

    assert {key: each.price for key, each in catalog.stored_products().items()} == {
        "MUG-W": Decimal(1500),
        "ELSEWHERE": None,
    }


def test_a_failed_listing_drops_no_product(shopify, store, run_sync):
    store.add_product("mug", "Mug")
    run_sync()
    shopify.before = lambda name: Response(status=503) if name == "products" else None

    assert list(shopify_sync.handler({}, context())["failures"]) == ["products"]
    assert catalog.product_with("MUG-W")


def test_an_unreadable_product_is_noted_and_the_rest_are_stored(store, run_sync, logs):
    store.add_product("long", "Long", [("S" * 101, "Default Title")])
    store.add_product("mug", "Mug")

    assert run_sync()["products"] == {"added": 1}
    assert logs.records("shopify_notes")[0]["notes"] == {"long": "its sku could not be read"}


def test_policies_and_published_pages_come_and_go_and_the_shops_own_stay(store, run_sync):
    catalog.put_policy("gifts.md", "# Gifts\n\nWe wrap for free.")
    store.policies.append({"type": "REFUND_POLICY", "title": "返金ポリシー", "body": "<p>返品は14日以内です。</p>"})
    faq = {"handle": "faq", "title": "FAQ", "body": "<h2>Engraving</h2><p>It takes a week.</p>", "isPublished": True}
    store.pages += [faq, faq | {"handle": "draft", "isPublished": False}, faq | {"handle": "contact", "body": ""}]

    assert run_sync()["policies"] == {"added": 2}
    assert catalog.look_up("engraving", 3).passages == [("shopify/pages/faq", "FAQ > Engraving", "It takes a week.")]

    faq["isPublished"] = False
    assert run_sync()["policies"] == {"unchanged": 1, "removed": 1}
    assert catalog.stored_policies().keys() == {"gifts.md", "shopify/policies/refund-policy"}

    catalog.put_policies({"contact.md": "# Contact\n\nWrite to us."}, replace=True)
    assert catalog.stored_policies().keys() == {"contact.md", "shopify/policies/refund-policy"}
