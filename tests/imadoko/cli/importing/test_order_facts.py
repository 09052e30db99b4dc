"""Payment, money and delivery from each layout, and files with odd fields."""

import json
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pytest

from functions.aws.tables import ORDERS
from functions.identity.caller import Caller
from functions.shop import orders, shipments
from functions.shop.records import Destination, Payment, Refund

HANA = Caller(email="hana@example.com")
YESTERDAY = f"{datetime.now(UTC) - timedelta(days=1):%Y-%m-%d %H:%M}"


def order(order_id="7001"):
    return orders.from_item(ORDERS.get(order_id, "order"))


def table(*rows):
    names = list(dict.fromkeys(name for row in rows for name in row))
    return "".join(
        ",".join(f'"{cell}"' for cell in line) + "\n"
        for line in [names, *([r.get(n, "") for n in names] for r in rows)]
    )


def recent(hard, name):
    """Its dates are fixed, and one in the future would be refused on a machine whose day is earlier."""
    return (hard / name).read_text().replace("2026-12", "2025-12")


def test_a_refunded_unshipped_order_is_refunded_and_cost_nothing(load, hard):
    assert load(recent(hard, "shopify_refunded_unshipped.csv")).counts == {"added": 1}

    found = orders.owned_by(HANA, "7001")
    assert (found.status, found.payment.status, found.refunds) == ("refunded", "refunded", (Refund(amount=3000),))
    assert (found.total.amount, found.total_after_refunds.amount) == (3000, 0)


def test_amazons_all_orders_report_is_read_and_says_that_it_names_no_buyer(load, hard):
    done = load(recent(hard, "amazon_all_orders.txt"))

    found = order("250-0000000-0000001")
    assert (done.counts, done.error, "names no buyer" in done.notes) == ({"added": 1}, None, True)
    assert (found.status, found.owner, found.total, found.lines[0].unit_price) == ("shipped", None, None, 3000)


def test_b2_with_no_header_is_told_what_to_tick_and_an_unknown_file_is_told_of_no_layout(load, hard):
    assert "Yamato B2 Cloud with no header row. Export it again with 1行目に見出しを出力する" in (
        load(hard / "b2_no_header.csv").error
    )
    assert "none of its columns is known" in load("x,y\n1,2\n").error


@pytest.mark.parametrize(
    ("word", "status"),
    [
        ("持戻（宅配BOX不可）", "failed_attempt"),
        ("発送", "in_transit"),
        ("配達準備中", "in_transit"),
        ("ご来店予定（保管中）", "ready_to_collect"),
    ],
)
def test_yamatos_words(load, hard, word, status):
    own = "order_id,email,status,placed_at\n7001,hana@example.com,shipped,2025-12-20\n"
    load(own, recent(hard, "yamato_words.csv").replace("持戻（宅配BOX不可）", word))

    latest = shipments.owned_by(HANA, order().parcels[0].ref).latest
    assert (latest.status, latest.wording) == (status, word)


def test_our_layout_has_every_fact_in_csv_and_in_json(load):
    flat = {"order_id": "7001", "status": "delivered", "total": 3300, "shipping_fee": 500, "discount": 200}
    flat |= {"requested_date": "2026-06-05", "requested_slot": "14時～16時", "delivered_at": "2026-06-05T06:00Z"}
    payment = {"status": "partly refunded", "method": "コンビニ決済", "due_on": "2026-06-03"}
    place, item = (
        {"prefecture": "東京都", "city": "渋谷区神南1-2-3"},
        {"line_id": "L1", "quantity": 1.5, "unit_price": 2000},
    )
    parcel = {"tracking_number": "X123", "shipped_at": "2026-06-04T00:00Z", "tracking_url": "https://c.example/X123"}
    refund = {"amount": 300, "at": "2026-06-09T00:00Z"}
    nested = {"payment": payment, "destination": place, "items": [item | {"name": "Linen"}], "parcels": [parcel]}
    columns = {f"payment_{name}": text for name, text in payment.items()} | place | item | parcel

    assert load(table(flat | columns | {"item": "Linen", "refunded": 300, "refunded_at": refund["at"]})).error is None
    assert load(json.dumps(flat | nested | {"order_id": 2, "refunds": [refund]}) + "\n", suffix=".jsonl").error is None

    for found in (order(), order("2")):
        assert found.payment == Payment(status="partly_refunded", method="コンビニ決済", due_on=date(2026, 6, 3))
        assert (found.shipping_fee, found.discount, found.refunds) == (500, 200, (Refund(**refund),))
        assert (found.requested_date, found.requested_slot) == (date(2026, 6, 5), "14-16")
        assert (found.destination.prefecture, found.destination.city) == ("東京都", "渋谷区")
        assert [f"{at.astimezone(UTC):%d %H}" for at in (found.shipped_at, found.delivered_at)] == ["04 00", "05 06"]
        assert [(line.line_id, line.quantity, line.unit_price) for line in found.lines] == [
            ("L1", Decimal("1.5"), 2000)
        ]
        assert found.parcels[0].tracking_url == "https://c.example/X123"


def test_what_a_file_does_not_give_is_unknown(load):
    load("order_id,status,item\n7001,shipped,Cup\n")

    found = order()
    assert (found.payment, found.refunds) == (Payment(), ())
    assert {found.shipping_fee, found.discount, found.requested_slot, found.destination, found.shipped_at} == {None}


def test_shopifys_facts(load):
    row = {
        "Name": "#7001",
        "Email": "",
        "Fulfillment Status": "unfulfilled",
        "Created at": "2026-06-01",
        "Cancelled at": "",
    }
    row |= {"Lineitem name": "Cup", "Lineitem quantity": 1, "Total": "30.50", "Currency": "USD", "Shipping": "5.50"}
    row |= {"Financial Status": "pending", "Payment Method": "Bank Deposit", "Next Payment Due At": "2026-06-08"}
    row |= {
        "Discount Amount": "2.00",
        "Refunded Amount": "0.00",
        "Shipping Province Name": "Tōkyō",
        "Shipping City": "港区",
    }
    load(table(row | {"Note Attributes": "ギフト: なし\n配送希望日: 2026/06/06\n配送時間帯: 午前中"}))

    found = order()
    assert found.payment == Payment(status="unpaid", method="Bank Deposit", due_on=date(2026, 6, 8))
    assert (found.shipping_fee, found.discount, found.refunds) == (Decimal("5.50"), 2, ())
    assert (found.requested_date, found.requested_slot, found.destination.city) == (date(2026, 6, 6), "08-12", "港区")
    assert found.destination.prefecture == "東京都"


def test_eccubes_facts_and_an_order_that_goes_to_two_places_has_no_one_place(load):
    header = "注文番号,メールアドレス,対応状況(ID),受注日,商品名,個数,明細区分(ID),支払合計,送料,値引き,"
    header += "入金日,支払方法(名称),注文詳細ID,"
    header += "お届け希望日,お届け時間(名称),配送先_都道府県(名称),配送先_住所1,送料\n"
    row = "{},a@example.com,{},2026-06-01,急須,1,1,3900,1000,100,{},銀行振込,55,{},午前,東京都,{},500\n".format
    rows = [row(1, 4, "2026-06-02", "2026-06-06", "千代田区神田"), row(2, 1, "", "2026-06-06", "港区")]
    rows += [row(2, 1, "", "2026-06-07", "北区"), row(3, 3, "2026-06-02", "", "")]

    assert load(header + "".join(rows)).error is None
    one, two = order("1"), order("2")
    assert (one.shipping_fee, one.discount, one.payment.method, one.lines[0].line_id) == (1000, 100, "銀行振込", "55")
    assert (one.requested_date, one.destination) == (
        date(2026, 6, 6),
        Destination(prefecture="東京都", city="千代田区"),
    )
    assert (two.requested_date, two.requested_slot, two.destination) == (None, "08-12", None)
    assert [order(number).payment.status for number in "123"] == ["paid", "unknown", "unknown"]


def test_bases_facts_and_no_street_is_stored(load, mock_aws):
    header = "注文ID,メールアドレス(請求先),発送状況,注文日時,商品名,数量,送料,支払い方法,"
    header += "配送日,配送時間帯,都道府県(配送先),住所(配送先)\n"
    row = "{},a@example.com,{},2026-06-01,箸,1,500,コンビニ決済,{},{},{},{}\n".format
    rows = [
        row(1, "入金待ち", "2026-06-06", 812, "京都府", "京都市北区紫野一丁目"),
        row(2, "未発送", "指定なし", "指定なし", "", "Baker Street 2"),
    ]

    assert load(header + "".join(rows)).error is None
    one, two = order("1"), order("2")
    assert (one.payment.status, one.shipping_fee, one.requested_slot) == ("unpaid", 500, "08-12")
    assert one.destination == Destination(prefecture="京都府", city="京都市北区")
    assert (two.payment.status, two.requested_date, two.requested_slot, two.destination) == (
        "unknown",
        None,
        None,
        None,
    )
    assert "Baker" not in str(mock_aws.items())


def test_amazons_amounts_are_for_the_row_and_one_in_another_currency_is_not_kept(load):
    row = {"order-id": 1, "buyer-email": "a@example.com", "purchase-date": "2026-06-01", "payments-date": "2026-06-01"}
    row |= {"product-name": "Cup", "quantity-purchased": 3, "item-price": 900, "shipping-price": 200, "currency": "JPY"}
    row |= {"item-promotion-discount": -50, "ship-promotion-discount": -10}
    row |= {"delivery-start-date": "2026-06-04T23:00:00+00:00", "delivery-end-date": "2026-06-05T03:00:00+00:00"}
    load(table(row, row | {"item-price": 1000}, row | {"order-id": 2, "currency": "USD"}))

    one, two = order("1"), order("2")
    assert ([line.unit_price for line in one.lines], one.shipping_fee, one.discount) == ([300, None], 400, 120)
    assert (one.payment.status, one.requested_date, one.requested_slot) == ("paid", date(2026, 6, 5), "08-12")
    assert (two.lines[0].unit_price, two.shipping_fee) == (None, None)


@pytest.mark.parametrize(
    "odd",
    [
        *[
            {"total": "1.650"},
            {"unit_price": "時価"},
            {"shipping_fee": "-5"},
            {"refunded": "some"},
            {"currency": "yen?"},
        ],
        *[{"email": "hana at example.com"}, {"payment_status": "soon"}, {"requested_date": "2062-01-01"}],
        *[{"tracking_number": "未定"}, {"tracking_url": "javascript:go()"}, {"delivered_at": "2062-01-01"}],
    ],
    ids=lambda odd: next(iter(odd)),
)
def test_one_odd_field_is_reported_and_the_rest_is_stored(load, odd):
    row = {"order_id": "7001", "customer_id": "C1", "status": "shipped", "item": "Cup", "tracking_number": "X123"}
    done = load(table(row | odd))

    [(field, text)] = odd.items()
    assert (done.counts, "could not be read" in done.error) == ({"added": 1, "incomplete": 1}, True)
    assert done.rejects[0][2].startswith(f"{field} “{text}”")
    assert orders.owned_by(Caller(customer_id="C1"), "7001").lines[0].name == "Cup"
    assert text not in order().model_dump_json()


def test_a_label_with_two_numbers_is_two_parcels_and_an_event_of_2062_is_refused(load):
    own = f"order_id,email,status,placed_at\n注文 #7001,hana@example.com,shipped,{YESTERDAY}\n"
    labels = "order_id,carrier,tracking_number,delivery_status,event_at\n"
    labels += f"注文7001,yamato,999900000013、999900000024,配達中,{YESTERDAY}\n"
    labels += "注文 7001,yamato,999900000013,配達完了,2062-01-01\n"
    done = load(own, labels)

    assert (done.counts, done.rejects[0][2]) == ({"added": 2, "rejected": 1}, "event_at “2062-01-01” is in the future")
    parcels = orders.owned_by(HANA, "注文7001").parcels
    assert [shipments.owned_by(HANA, parcel.ref).latest.status for parcel in parcels] == ["out_for_delivery"] * 2


def test_the_facts_of_the_sample_exports(load, shared):
    names = ("shopify_orders.csv", "eccube4_orders.csv", "amazon_order_report.txt")
    assert load(*(shared / "shop-data/exports" / name for name in names)).error is None

    assert (order("1002").requested_date, order("1002").requested_slot) == (date(2026, 10, 6), "08-12")
    assert [order(number).payment.status for number in ("1001", "1003", "1005")] == ["paid", "unpaid", "refunded"]
    assert (order("12").shipping_fee, order("12").shipped_at.day) == (2000, 2)
    assert order("999-0000001-0000001").destination == Destination(prefecture="東京都", city="見本市")


def test_our_layouts_give_the_tax_the_gift_note_the_pages_and_a_labels_day(load):
    head = {"order_id": "7001", "email": "hana@example.com", "status": "shipped", "placed_at": "2025-12-01 10:00"}
    page = "https://shop.example/o/7001?key=abc"
    more = {"total": "¥1,100", "tax": "100", "status_url": page, "receipt_url": "http://x", "marketplace": "楽天市場"}
    items = [{"order_id": "7001", "item": "mug", "gift_note": note} for note in ("のし", "のし", "リボン")]
    labels = "お客様管理番号,伝票番号,出荷予定日,お届け予定日\n"
    labels += "7001,999900000013,2025/12/02,2025/12/04\n7001,999900000024,2025/12/02,最短日\n"

    done = load(table(head | more, *items), labels)

    found = order()
    assert (done.counts, "receipt_url" in done.rejects[0][2]) == ({"added": 3, "incomplete": 1}, True)
    assert (found.tax, found.gift_note, found.status_url, found.marketplace) == (100, "のし / リボン", page, "rakuten")
    assert [parcel.due_on for parcel in found.parcels] == [date(2025, 12, 4), None]
    load(table(head | {"gift_note": "(remove)"}))
    assert order().gift_note is None
