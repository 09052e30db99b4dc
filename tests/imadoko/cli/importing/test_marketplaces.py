"""Rakuten's and Yahoo's exports, and the gift options of the others. The columns are theirs, and the rows made up."""

from datetime import date

import pytest

from functions.shop import orders
from functions.shop.records import Destination
from imadoko.cli.importing.mapping import built_in
from tests.imadoko.cli.importing.test_order_facts import table

RAKUTEN, YAHOO = "999999-20251201-0000000001", "MIHON-SHOP-10000001"
MUG = {
    **{"注文番号": RAKUTEN, "ステータス": "300", "注文日時": "2025-12-01 09:15:00", "発送完了報告日時": ""},
    **{"支払方法名": "代金引換", "消費税合計": "0", "送料合計": "600", "代引料合計": "330", "合計金額": "5550"},
    **{"請求金額": "5280", "ポイント利用額": "100", "クーポン利用総額": "500", "ひとことメモ": "要注意"},
    **{"注文者メールアドレス": "a1@pc.fw.rakuten.ne.jp", "送付先ID": "1", "のし": "御祝", "コメント": "電話は夜に"},
    **{"送付先住所都道府県": "東京都", "送付先住所郡市区": "渋谷区", "商品明細ID": "11", "商品名": "マグカップ"},
    **{"単価": "1650", "個数": "2", "項目・選択肢": "ラッピング:希望する\n配送日:了承しました", "お届け時間帯": "1416"},
}
ELSEWHERE = MUG | {"送付先ID": "2", "商品明細ID": "12", "個数": "1", "送付先住所郡市区": "港区", "のし": "内祝"}
YAHOO_ORDER = {
    **{"OrderId": "10000001", "Id": "mihon-shop-10000001", "OrderTime": "2025/12/01 09:15:00", "OrderStatus": "2"},
    **{"ShipStatus": "3", "ShipDate": "2025/12/02", "ShipCompanyCode": "1002", "ShipInvoiceNumber1": "999900000400"},
    **{
        "ShipInvoiceNumber2": "",
        "ShipPrefecture": "北海道",
        "ShipCity": "札幌市中央区",
        "BillMailAddress": "y@example.com",
    },
    **{"PayStatus": "1", "PayMethodName": "クレジットカード", "ShipCharge": "600", "Discount": "0", "UsePoint": "100"},
    **{"TotalMallCouponDiscount": "200", "TotalPrice": "3600", "GiftWrapPaperType": "御祝", "GiftWrapName": "見本"},
    **{"BuyerComments": "電話は夜に"},
}
YAHOO_ITEM = {"OrderId": "10000001", "LineId": "1", "Quantity": "2", "ItemId": "mug", "Title": "マグカップ"}
YAHOO_ITEM |= {"UnitPrice": "1650", "Id": "mihon-shop-10000001"}


def yu_pri(number, tracking_number="999900000606"):
    return f"お客様側管理番号,お問い合わせ番号,発送予定日,配達希望日\n{number},{tracking_number},20251202,20251204\n"


def test_a_rakuten_order_to_two_places_with_a_coupon_and_points_and_its_shipping_report(load):
    report = f"注文番号,送付先ID,発送明細ID,お荷物伝票番号,配送会社,発送日\n{RAKUTEN},2,,999900000013,1001,2025-12-02\n"

    assert load(report, table(MUG, ELSEWHERE), encoding="cp932").counts == {"added": 2}

    found = orders.stored(RAKUTEN)
    assert (found.marketplace, found.status, found.payment.status) == ("rakuten", "not_shipped", "unknown")
    assert (found.total.amount, found.shipping_fee, found.discount, found.tax) == (5280, 600, 600, None)
    assert ([line.quantity for line in found.lines], found.destination, found.requested_slot) == ([2, 1], None, "14-16")
    assert found.gift_note == "のし: 御祝 / ラッピング: 希望する / のし: 内祝"
    assert [parcel.carrier for parcel in found.parcels] == ["yamato"]


def test_an_amount_that_rakuten_has_yet_to_set_is_unknown_and_a_missing_row_is_noticed(load):
    assert load(table(MUG)).counts == {"rejected": 1}
    assert load(table(MUG | {"請求金額": "-9999", "送料合計": "-9999"})).counts == {"added": 1}
    assert (orders.stored(RAKUTEN).total, orders.stored(RAKUTEN).shipping_fee) == (None, None)


def test_yahoos_two_files_make_one_order_in_either_sequence_and_again(load):
    assert load(table(YAHOO_ITEM)).counts == {"added": 1}
    assert load(table(YAHOO_ORDER)).counts == {"changed": 1}
    assert load(table(YAHOO_ITEM), table(YAHOO_ORDER)).counts == {"unchanged": 2}

    found = orders.stored(YAHOO)
    assert (found.marketplace, found.email, found.status) == ("yahoo", "y@example.com", "shipped")
    assert (found.total.amount, found.discount, found.lines[0].quantity) == (3600, 300, 2)
    assert (found.parcels[0].carrier, found.gift_note) == ("sagawa", "のし: 御祝 / 見本")
    assert found.destination == Destination(prefecture="北海道", city="札幌市中央区")


@pytest.mark.parametrize(
    ("source", "field", "meanings"),
    [
        ("rakuten", "status", {"200": "not_shipped", "400": "unknown", "700": "shipped", "900": "cancelled"}),
        ("rakuten", "payment_status", {"200 / セブンイレブン（前払）": "unpaid", "200 / クレジットカード": "unknown"}),
        ("yahoo", "carrier", {"1,001": "ヤマト運輸", "1003.0": "日本郵便"}),
        ("yahoo", "status", {"4 / 3": "cancelled", "5 / 4": "delivered", "3 / 0": "not_shipped", "2": "unknown"}),
        ("yahoo", "payment_status", {"2 / 0 / コンビニ": "unpaid", "2 / 0 / カード": "unknown", "4 / 1": "unknown"}),
    ],
)
def test_a_marketplaces_codes_mean_no_more_than_they_say(source, field, meanings):
    [mapping] = [each for each in built_in() if each.source == source and field in each.words]
    assert {code: mapping.translate({field: code})[field] for code in meanings} == meanings


def test_a_label_finds_its_order_by_a_shortened_number_only_if_that_can_be_no_others(load):
    exports = table(MUG, ELSEWHERE), table(YAHOO_ORDER | {"ShipInvoiceNumber1": ""})

    done = load(*exports, yu_pri("20251201-0000000001"), yu_pri("10000001", "999900000610"))

    assert (done.counts, orders.stored(YAHOO).parcels) == ({"added": 3, "unmatched": 1}, ())
    assert [parcel.due_on for parcel in orders.stored(RAKUTEN).parcels] == [date(2025, 12, 4)]
    load(exports[1], yu_pri("10000001", "999900000610"), "--source", "yahoo")
    assert [parcel.tracking_number for parcel in orders.stored(YAHOO).parcels] == ["999900000610"]


def test_gift_options_are_read_from_shopifys_base_and_amazons_exports_and_remarks_are_not(load):
    at, mail = "2025-12-01 09:15", "hana@example.com"
    shopify = {"Name": "#1", "Email": mail, "Fulfillment Status": "unfulfilled", "Created at": at, "Cancelled at": ""}
    shopify |= {
        "Lineitem name": "mug",
        "Lineitem quantity": "1",
        "Total": "1100",
        "Taxes": "100",
        "Notes": "のし: 無用",
    }
    shopify["Note Attributes"] = "備考: 夜に\nギフトメッセージ: おめでとう\n花子より\nラッピング: 不要"
    base = {
        "注文ID": "2",
        "メールアドレス(請求先)": mail,
        "発送状況": "未発送",
        "注文日時": at,
        "数量": "1",
        "備考": "のし",
    }
    options = [("万年筆", "青"), ("商品オプション「熨斗」", "御祝"), ("商品オプション「名入れ」", "花子")]
    amazon = {"order-id": "3", "buyer-email": mail, "purchase-date": at, "product-name": "mug"}
    amazon |= {"quantity-purchased": "1", "gift-wrap-type": "Red", "gift-message-text": "For Ann"}

    load(table(shopify), table(*(base | {"商品名": name, "バリエーション": it} for name, it in options)), table(amazon))

    assert [(each.gift_note, each.tax) for each in map(orders.stored, "123")] == [
        ("ギフトメッセージ: おめでとう 花子より", 100),
        ("熨斗: 御祝", None),
        ("Gift wrap: Red / For Ann", None),
    ]
