"""Payment, refunds, fees, wishes and places, from each source that gives them."""

from datetime import date, datetime
from decimal import Decimal

import pytest

from functions.shop import intake
from functions.shop.records import Destination, Line, Money, Order, Payment, Refund
from tests.support.stored import order
from tests.support.webhooks import (
    BOX,
    day,
    each_value_replaced,
    own_order,
    shopify_fulfilment,
    shopify_item,
    shopify_order,
    woocommerce_order,
)

SHIBUYA = Destination(prefecture="東京都", city="渋谷区")
UNKNOWN = Order(order_id="0", source=None, updated_at=day(0))
NEW = ("payment", "refunds", "shipping_fee", "discount", "requested_date", "requested_slot", "destination")


def facts(told):
    return tuple(getattr(told, name) for name in NEW)


def usd(amount):
    return {
        "shop_money": {"amount": "1", "currency_code": "JPY"},
        "presentment_money": {"amount": amount, "currency_code": "USD"},
    }


def refund(amount, status="success", **fields):
    return {"created_at": day(2), "transactions": [{"kind": "refund", "status": status, "amount": amount} | fields]}


IN_DOLLARS = shopify_order(
    2,
    financial_status="partially_refunded",
    payment_gateway_names=["コンビニ決済"],
    payment_terms={"payment_schedules": [{"due_at": "2030-01-05T00:00:00+09:00", "completed_at": None}]},
    total_price_set=usd("25.00"),
    current_total_price_set=usd("15.00"),
    total_shipping_price_set=usd("7.00"),
    total_discounts_set=usd("2.00"),
    refunds=[refund("10.00", currency="USD"), refund("3.00", "failure"), {"transactions": []}],
    shipping_address={"province": "東京都", "city": "渋谷区", "address1": "神南1-2-3", "name": "山田"},
    note_attributes=[{"name": "配送希望日", "value": "2030/1/7(月)"}, {"name": "配送時間帯", "value": "14時〜16時"}],
    line_items=[shopify_item(price_set=usd("10.00"))],
    fulfillments=[shopify_fulfilment()],
    fulfillment_status="fulfilled",
)


def test_shopifys_facts_are_in_the_currency_that_was_charged(deliver, mock_aws):
    deliver("shopify", IN_DOLLARS, "orders/updated")
    told = order("7001")

    payment = Payment(status="partly_refunded", method="コンビニ決済", due_on=date(2030, 1, 5))
    assert facts(told) == (payment, (Refund(amount=10, at=day(2)),), 7, 2, date(2030, 1, 7), "14-16", SHIBUYA)
    assert (told.total, told.shipped_at) == (Money(amount=25, currency="USD"), datetime.fromisoformat(day(1)))
    assert (told.lines[0].line_id, told.lines[0].unit_price) == ("1", 10)
    assert not [private for private in ("神南", "山田") if private in str(mock_aws.items())]


def test_dollars_are_not_shown_beside_a_later_total_in_yen(deliver):
    deliver("shopify", IN_DOLLARS, "orders/updated")
    intake.save_order(
        Order(order_id="7001", source="shopify", updated_at=day(3), total={"amount": 3300, "currency": "JPY"})
    )
    told = order("7001")
    assert (told.refunds, told.shipping_fee, told.discount, told.lines[0].unit_price) == ((), None, None, None)


@pytest.mark.parametrize(
    ("current", "fields", "total", "kept"),
    [
        (5000, {}, 5000, 5000),
        (9000, {}, 9000, 9000),
        (5000, {"refunds": [refund(3000)]}, 8000, 5000),
        (8000, {"refunds": [refund(500)]}, 8000, 7500),
        (3000, {"refunds": [refund(2000)]}, 5000, 3000),
        (0, {"refunds": [refund(7000)], "cancelled_at": day(1)}, 8000, 1000),
    ],
    ids=["edited down", "edited up", "item refunded", "apology", "edited, then refunded", "cancelled for a fee"],
)
def test_no_refund_is_taken_off_a_shopify_total_twice(deliver, current, fields, total, kept):
    deliver("shopify", shopify_order(total_price=8000, current_total_price=current, **fields), "orders/updated")
    assert (order("7001").total.amount, order("7001").total_after_refunds.amount) == (total, kept)


WOOCOMMERCE = woocommerce_order(
    status="completed",
    date_completed_gmt=day(1)[:19],
    date_paid_gmt=day(0)[:19],
    payment_method_title="銀行振込",
    shipping_total="500",
    shipping_tax="50",
    discount_total="100",
    refunds=[{"id": 4, "reason": "Taro rang", "total": "-330"}],
    shipping={"state": "JP13", "city": "渋谷区"},
    meta_data=[
        {"key": "wc4jp-delivery-date", "value": "2030-01-07"},
        {"key": "wc4jp-delivery-time-zone", "value": "08:00-12:00"},
    ],
    line_items=[{"id": 6, "name": "Cup", "quantity": 3, "price": 330}],
)


def test_each_source_gives_the_tax_and_the_gift_note_and_a_later_message_takes_them_away(deliver):
    page = "https://shop.example/orders/abc/authenticate?key=k"
    wrapped = {"note": "夜に", "line_items": [shopify_item(properties=[{"name": "のし", "value": "御祝"}])]}
    deliver("shopify", shopify_order(total_tax=300, order_status_url=page, **wrapped), "orders/updated")
    meta = [{"key": "_gift_message", "value": "For Ann"}]
    deliver("woocommerce", woocommerce_order(total_tax="90", customer_note="x", meta_data=meta), "order.updated")
    parcel = {"carrier": "yamato", "tracking_number": BOX, "due_on": "2030-01-07"}
    deliver("standard", own_order(total=110, tax=10, gift_note="リボン", receipt_url=page, parcels=[parcel]))

    def told():
        return [(each.tax, each.gift_note) for each in map(order, ("7001", "W-31", "A7"))]

    assert told() == [(300, "のし: 御祝"), (90, "gift_message: For Ann"), (10, "リボン")]
    assert (order("7001").status_url, order("A7").receipt_url) == (page, page)
    assert order("A7").parcels[0].due_on == date(2030, 1, 7)
    deliver("shopify", shopify_order(1), "orders/updated")
    deliver("woocommerce", woocommerce_order(1, total_tax="0"), "order.updated")
    deliver("standard", own_order(1, total=220, gift_note=None))
    assert told() == [(None, None)] * 3


def test_woocommerces_facts(deliver):
    deliver("woocommerce", WOOCOMMERCE, "order.updated")
    told = order("W-31")

    payment = Payment(status="partly_refunded", method="銀行振込", paid_at=day(0))
    assert facts(told) == (payment, (Refund(amount=330),), 550, 100, date(2030, 1, 7), "08-12", SHIBUYA)
    assert (told.lines[0].line_id, told.shipped_at) == ("6", datetime.fromisoformat(day(1)))


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"status": "on-hold"}, "unpaid"),
        ({"status": "failed"}, "failed"),
        ({"payment_method": "cod"}, "unpaid"),
        ({"status": "on-hold", "date_paid_gmt": day(0)}, "paid"),
    ],
)
def test_woocommerces_payment(deliver, fields, status):
    deliver("woocommerce", woocommerce_order(**fields), "order.updated")
    assert order("W-31").payment.status == status


def test_a_refund_does_not_undo_a_shipment_that_had_no_number(deliver):
    deliver("woocommerce", woocommerce_order(1, status="shipped"), "order.updated")
    deliver("woocommerce", woocommerce_order(2, status="refunded"), "order.updated")
    assert (order("W-31").status, order("W-31").payment.status) == ("shipped", "refunded")


OUR_OWN = own_order(
    status="delivered",
    payment_status="unpaid",
    payment_method="後払い",
    payment_due_on="2030-01-05",
    refunds=[{"amount": 100}],
    shipping_fee=0,
    discount=200,
    requested_date="2030-01-07",
    requested_slot="午前中",
    prefecture="東京都",
    city="渋谷区",
    shipped_at=day(1),
    delivered_at=day(2),
    items=[{"name": "Linen", "quantity": 1.5, "line_id": 3}],
)


def test_our_own_facts_stay_when_left_out_and_go_when_null(deliver):
    deliver("standard", OUR_OWN)
    deliver("standard", own_order(3, status="delivered"))
    told = order("A7")

    payment = Payment(status="unpaid", method="後払い", due_on=date(2030, 1, 5))
    assert facts(told) == (payment, (Refund(amount=100),), 0, 200, date(2030, 1, 7), "08-12", SHIBUYA)
    assert told.lines == (Line(name="Linen", quantity=Decimal("1.5"), line_id="3"),)
    assert (told.shipped_at.isoformat(), told.delivered_at.isoformat()) == (day(1), day(2))

    deliver("standard", own_order(4, status="shipped", refunds=[], requested_slot=None))
    told = order("A7")
    assert (told.refunds, told.requested_slot, told.delivered_at, told.shipped_at.isoformat()) == (
        (),
        None,
        None,
        day(1),
    )


def test_what_a_source_does_not_give_is_unknown(deliver):
    deliver("standard", own_order())
    deliver("shopify", shopify_order(note_attributes=[{"name": "配送時間帯", "value": "指定なし"}]), "orders/create")
    deliver("woocommerce", woocommerce_order(), "order.created")
    assert {facts(order(number)) for number in ("A7", "7001", "W-31")} == {facts(UNKNOWN)}


@pytest.mark.parametrize(
    ("source", "body", "topic", "essential"),
    [
        ("shopify", IN_DOLLARS, "orders/updated", {"id", "name", "fulfillment_status", "updated_at"}),
        ("woocommerce", WOOCOMMERCE, "order.updated", {"id", "number", "status"}),
        ("standard", OUR_OWN, None, {"timestamp", "type", "data", "data.order_id", "data.status"}),
    ],
    ids=["shopify", "woocommerce", "standard"],
)
def test_only_an_essential_field_can_lose_an_order(post, monkeypatch, source, body, topic, essential):
    """The writes are left out, to keep this quick."""
    monkeypatch.setattr("functions.aws.transactions.commit", lambda planned: True)
    for method, result in {"get": None, "query": []}.items():
        monkeypatch.setattr(f"functions.aws.tables.Table.{method}", lambda *_, result=result: result)

    at_fault = set()
    for odd in (None, [[]], -1, "9" * 38):
        for each in each_value_replaced(body, odd):
            answer = post(source, each, topic)
            if answer.status != 200:
                at_fault.add(answer.json["error"]["message"].partition(":")[0])
    assert at_fault == essential
