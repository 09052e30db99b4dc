"""The built-in layouts, on rows under the vendors' real headers."""

import json

import pytest

from agent.tool import ToolError
from benchmarks import light_dynamodb
from functions.aws import clients
from functions.aws.tables import ORDERS, SHIPMENTS
from functions.identity.caller import Caller
from functions.shop import orders, shipments

TARO = Caller(email="taro@example.com")


@pytest.fixture
def exports(shared):
    return shared / "shop-data/exports"


def order(order_id):
    return orders.from_item(ORDERS.get(order_id, "order"))


def lines(order_id):
    return [(line.name, line.quantity, line.shipped_quantity) for line in order(order_id).lines]


def statuses(order_id):
    guest = Caller(guest_order=order_id)
    return [shipments.owned_by(guest, parcel.ref).latest.status for parcel in order(order_id).parcels]


@pytest.mark.parametrize("labels_first", [False, True])
def test_shopify_orders_and_yamato_labels_join_whichever_comes_first(load, exports, labels_first):
    shopify, yamato = exports / "shopify_orders.csv", exports / "yamato_b2_issued.csv"
    first, second = map(load, [yamato, shopify] if labels_first else [shopify, yamato])
    expected = [{"unmatched": 4}, {"added": 5}] if labels_first else [{"added": 5}, {"added": 3, "unmatched": 1}]
    assert ([first.counts, second.counts], first.error, second.error) == (expected, None, None)

    mugs = orders.owned_by(TARO, "1001")
    assert (mugs.status, str(mugs.total.amount), mugs.source_id) == ("shipped", "4180", "5550000001001")
    assert [parcel.tracking_number for parcel in mugs.parcels] == ["999900000013", "999900000024"]
    for parcel in mugs.parcels:
        [claim], _ = shipments.from_items(SHIPMENTS.query(shipments.key(parcel.ref)))
        assert ([event.status for event in claim.events], str(parcel.due_on)) == (["label_made"], "2026-10-04")
    assert (order("1002").status, order("1002").email) == ("partly_shipped", "hanako@example.com")
    assert lines("1002") == [("急須", 1, 1), ("湯のみ（予約）", 2, 0)]
    assert (order("1003").owner, order("1005").status) == (None, "cancelled")
    assert load(shopify, yamato).counts == {"unchanged": 8, "unmatched": 1}


def test_a_resaved_label_file_is_rejected_by_name(load, exports):
    done = load(exports / "yamato_b2_resaved.csv")
    assert (done.counts, order("1001")) == ({"rejected": 2}, None)
    assert "9.999E+11” was rounded by a spreadsheet" in done.rejects[0][2]


def test_eccube_fees_are_not_items_and_sagawa_labels_join(load, exports):
    done = load(exports / "sagawa_ehiden_history.csv", exports / "eccube4_orders.csv")
    assert done.counts == {"added": 4, "unmatched": 1, "unchanged": 1}
    assert "Customer ids that were not counted" in done.notes
    assert [order(number).status for number in ("11", "12", "13")] == ["shipped", "partly_shipped", "cancelled"]
    assert lines("12") == [("アイスサンド", 1, 1), ("アイスサンド", 1, 0)]
    [parcel] = orders.owned_by(TARO, "11").parcels
    assert (parcel.carrier, parcel.tracking_number, parcel.contents) == (
        "サンプル業者",
        "999900000116",
        ("ジェラート",),
    )
    assert ([parcel.carrier for parcel in order("12").parcels], order("15").parcels) == (["sagawa", "サンプル業者"], ())


def test_an_eccube_export_that_lacks_a_column_is_not_taken_for_products(load, exports):
    text = (exports / "eccube4_orders.csv").read_text("cp932").replace("対応状況", "他")
    assert "For EC-CUBE 4 orders or shipping, these columns are missing: 対応状況(ID)" in load(text).error


def test_base_options_are_not_items_and_amazon_gives_no_status(load, exports):
    assert load(exports / "base_orders.csv", exports / "amazon_order_report.txt").counts == {"added": 4}
    assert (order("0A1B2C3D4E5F6071").status, lines("0A1B2C3D4E5F6071")) == ("shipped", [("万年筆 / 青", 1, None)])
    assert (order("999-0000001-0000001").status, len(lines("999-0000001-0000001"))) == ("unknown", 2)


def test_yupri_codes_are_statuses_and_52_34_is_a_return(load, exports):
    load(exports / "yupri_r_history.csv")
    found = [statuses(str(number)) for number in range(1006, 1010)]
    assert found == [["label_made"], ["failed_attempt"], ["delivered"], ["returned"]]


@pytest.mark.slow
def test_each_tau_retail_customer_reads_their_own_orders_and_no_one_elses(load, shared, monkeypatch):
    users, placed = (
        [json.loads(line) for line in (shared / f"shop-data/tau-retail/{name}.jsonl").read_text().splitlines()]
        for name in ("users", "orders")
    )
    emails = {user["user_id"]: user["email"] for user in users}
    converted = (
        {
            "order_id": each["order_id"],
            "customer_id": each["user_id"],
            "email": emails[each["user_id"]],
            "status": {"pending": "not_shipped", "processed": "shipped"}.get(each["status"], each["status"]),
            "items": [{"name": item["name"], "unit_price": item["price"]} for item in each["items"]],
            "parcels": [{"tracking_number": n} for sent in each["fulfillments"] for n in sent["tracking_id"]],
        }
        for each in placed
    )
    with light_dynamodb.serving() as url:  # moto copies a table for each transaction.
        monkeypatch.setenv("AWS_ENDPOINT_URL", url)
        clients.forget_clients()
        assert load("\n".join(map(json.dumps, converted)), suffix=".jsonl").counts == {"added": 1000}
        items = {each["order_id"]: len(each["items"]) for each in placed}
        assert len(users) == 500
        for number, user in enumerate(users):
            caller = Caller(customer_id=user["user_id"], email=user["email"])
            for own in user["orders"]:
                assert len(orders.owned_by(caller, own[1:]).lines) == items.pop(own)
            other = next(each for each in placed[number:] if each["user_id"] != user["user_id"])
            with pytest.raises(ToolError):
                orders.owned_by(caller, other["order_id"][1:])
        assert not items


def test_codes_that_were_saved_as_numbers_mean_the_same_and_half_a_pair_is_refused(load, exports):
    history = (exports / "yupri_r_history.csv").read_text("cp932")
    assert "配達ステータス明細コード" in load(history.replace("明細コード", "")).error
    load(history.replace("52,01", "52.0,1.0"))
    assert statuses("1008") == ["delivered"]
