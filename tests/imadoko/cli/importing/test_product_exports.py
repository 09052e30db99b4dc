"""Other systems' product exports. The right results are model-labelled."""

from datetime import datetime

import pytest

from functions.shop import catalog
from functions.tools.search_products import search_products

WOO = "ID,Type,SKU,Name,Published,Visibility in catalog,In stock?,Stock,Backorders allowed?,Regular price,Parent,"
WOO += "Attribute 1 name,Attribute 1 value(s)\n"
ECCUBE = (
    "商品ID,公開ステータス(ID),商品名,ショップ用メモ欄,規格分類1(名称),商品コード,在庫数,在庫数無制限フラグ,販売価格"
)


def stored():
    return {key: (each.price, each.stock) for key, each in catalog.stored_products().items()}


def offers(words):
    return search_products.show(search_products.function(words))["products"]


def test_base_gives_each_variant_its_own_stock_and_no_hidden_product(load, hard):
    load("sku,name,price\nPOUCH-2,ポーチ,1\nSOCK-3,靴下,1\n")

    done = load(hard / "base_items.csv", "--shop-url", "https://mori.example.com")

    assert (done.error, done.removed) == (None, ["POUCH-2", "SOCK-3"])
    assert stored() == {"TOTE-1": (4400, 6), "SOCK-3-M": (1100, 0), "SOCK-3-L": (1100, 5)}
    first = offers("ガーゼ靴下 M")[0]
    assert (first["options"], first["link"]) == (["M"], "https://mori.example.com/items/90000003")


def test_eccube_gives_only_what_is_public_and_says_that_its_prices_are_before_tax(load, hard):
    assert load(hard / "eccube_items.csv").error is None
    assert stored() == {"YZ-1": (800, 12)}
    assert offers("柚子こしょう")[0]["price_is_before_tax"]


def test_eccubes_row_from_before_the_options_a_hidden_variant_and_the_staffs_memo_are_left_out(load):
    load(f"{ECCUBE},商品規格表示フラグ\n1,1,茶,原価は90円,,T,7,0,500,0\n1,1,茶,原価は90円,大,T-L,0,1,900,1\n")
    load(f"{ECCUBE},商品規格表示フラグ\n2,1,皿,,,D,7,0,300,1\n2,1,皿,,青,D-B,1,0,400,0\n")

    assert stored() == {"T-L": (900, None), "D": (300, 7)}
    assert offers("茶")[0]["description"] == ""


@pytest.mark.parametrize(("large", "price"), [(500, 500), (900, None)])
def test_eccubes_default_export_offers_no_variant_that_may_be_switched_off(load, large, price):
    done = load(
        f"{ECCUBE}\n1,1,茶,,,T,7,0,500\n1,1,茶,,小,T-S,3,0,500\n1,1,茶,,大,T-L,4,0,{large}\n2,1,皿,,,D,7,0,300\n"
    )

    assert (done.error, "add 商品規格表示フラグ" in done.notes) == (None, True)
    assert stored() == {"eccube-1": (price, None), "D": (300, 7)}
    assert not offers("茶")[0].get("options")


@pytest.mark.parametrize("number", ["１", "1.0", ""])
def test_an_eccube_variant_whose_product_number_was_retyped_or_lost_is_not_offered_either(load, number):
    load(f"{ECCUBE}\n1,1,茶,,小,T-S,3,0,500\n{number},1,茶,,大,T-L,4,0,900\n")

    assert stored() == {"eccube-1": (None if number else 500, None)}


def test_eccubes_variants_take_their_products_place_once_the_export_says_which_are_on(load):
    load(f"{ECCUBE}\n1,1,茶,,小,T-S,3,0,500\n1,1,茶,,大,T-L,4,0,900\n")

    done = load(f"{ECCUBE},商品規格表示フラグ\n1,1,茶,,小,T-S,3,0,500,1\n1,1,茶,,大,T-L,4,0,900,0\n")

    assert (done.error, stored()) == (None, {"T-S": (500, 3)})


def test_woocommerce_gives_the_sale_price_and_variations_under_their_parents_name(load, hard):
    assert load(hard / "woocommerce_products.csv").error is None
    assert stored() == {"TW-1": (1500, 8), "AP-NV": (4200, 0), "AP-SD": (4200, 3)}
    navy = offers("navy apron")[0]
    assert (navy["name"], navy["options"], navy["description"]) == (
        "Canvas apron",
        ["Colour: Navy"],
        "With two pockets.",
    )


@pytest.mark.parametrize("state", ["0,visible", "-1,visible", "'-1,visible", "2,visible", "1,hidden"])
def test_woocommerces_private_draft_and_hidden_products_go_with_their_variations(load, state):
    rows = "1,simple,S,Cup,{0},1,,0,5,,,\n3,variation,V,Tee - M,1,visible,1,,0,9,id:2,Size,M\n"
    rows += "2,variable,,Tee,{0},1,,0,,,,\n"
    load(WOO + rows.format("1,search"))
    assert stored() == {"S": (5, None), "V": (9, None)}

    assert (load(WOO + rows.format(state)).error, stored()) == (None, {})


@pytest.mark.parametrize("published", ["", "#REF!"])
def test_a_state_that_cannot_be_read_neither_offers_nor_removes(load, published):
    load(WOO + "1,simple,S,Cup,1,visible,1,,0,5,,,\n")

    assert load(WOO + f"1,simple,S,Cup,{published},visible,1,,0,9,,,\n").counts == {"rejected": 1}
    assert stored() == {"S": (5, None)}


def test_woocommerces_variations_share_a_parents_stock_and_can_be_on_backorder_or_switched_off(load):
    done = load(
        WOO + "1,variable,T,Tee,1,visible,1,4,notify,,,Size,\n2,variation,M,x,1,visible,1,parent,0,9,T,Size,M\n"
        '3,"variation, virtual",L,x,1,visible,backorder,\'-2,1,9,T,Size,L\n4,variation,X,x,0,visible,1,1,0,9,T,Size,X\n'
        "5,simple,C,Cup,1,visible,backorder,,0,5,,Made of,Clay\n6,variation,O,x,1,visible,1,1,0,9,GONE,Size,M\n"
    )

    assert stored() == {"M": (9, 4), "L": (9, -2), "C": (5, 0)}
    assert all(each.backorder for each in catalog.stored_products().values())
    assert (offers("cup")[0]["description"], "parent is not in the file" in done.rejects[0][2]) == (
        "Made of: Clay",
        True,
    )


@pytest.mark.parametrize(
    ("now", "price"),
    [("03-31T23:59", "1800"), ("04-01T00:00", "1500"), ("04-07T23:59", "1500"), ("04-08T00:00", "1800")],
)
def test_a_sale_in_a_japanese_export_holds_only_between_its_dates(load, monkeypatch, now, price):
    header = (
        "ID,タイプ,SKU,名前,公開済み,カタログでの表示,説明,セール価格の開始日,セール価格の終了日,セール価格,標準価格\n"
    )
    load(header + "1,simple,T,タオル,1,visible,麻\\n白,2026-04-01 0:00:00,2026-04-07,1500,1800\n")
    monkeypatch.setattr("functions.clock.now", lambda: datetime.fromisoformat(f"2026-{now}+09:00"))

    [towel] = offers("タオル")
    assert (towel["price"]["amount"], towel["description"]) == (price, "麻\n白")


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("商品コード,商品名,販売価格,掲載設定\nA,皿,5,掲載しない\n", "掲載設定"),
        ("sku,name,price,web\nA,Cup,5,0\n", "web"),
        ("sku,name,price,special_price\nA,Cup,5,4\n", "special_price"),
        ("sku,name,price,a1,a2,a3,a4,a5\nA,Cup,5,p,q,r,s,u\n", "a5"),
        ("商品コード,商品名,価格,区分\nA,皿,5,廃番\n", "区分"),
        ("商品コード,商品名,価格,発売日\nA,皿,5,2099/09/01\n", "発売日"),
        ("sku,name,price,category\nA,Cup,5,Sold out\n", "category"),
        ("sku,name,price,販売価格\nA,Cup,5,4\n", "販売価格"),
        ("sku,name,price,\nA,Cup,5,draft\n", "column 4"),
        ("question,answer,公開\nFee?,None,非公開\n", "公開"),
        ("order_id,status,is_deleted\n1,shipped,1\n", "is_deleted"),
        ("order_id,carrier,tracking_number,cancelled\n1,yamato,123456789013,yes\n", "cancelled"),
    ],
)
def test_an_unknown_export_is_not_taken_for_our_layout(load, mock_aws, text, column):
    error = load(text).error

    assert (column in error, "--skip-column" in error, mock_aws.items()) == (True, True, [])


def test_json_with_a_flag_that_is_not_read_is_refused_too(load):
    assert "live" in load('{"sku": "A", "name": "Cup", "price": 5, "live": false}\n', suffix=".jsonl").error


def test_a_nested_name_that_only_a_late_line_of_json_has_is_refused_until_it_is_skipped(load):
    lines = '{"sku": "A", "name": "Cup", "price": 5}\n' * 1000
    lines += '{"sku": "B", "name": "Pot", "price": 5, "meta": {"hidden": true}}\n'

    assert "meta.hidden" in load(lines, suffix=".jsonl").error
    assert load(lines, "--skip-column", "meta", suffix=".jsonl").counts == {"added": 2}


def test_a_column_that_is_harmless_empty_or_skipped_is_only_noted(load):
    skipped = ["--skip-column", "WEB", "--skip-column", "shelf"]
    done = load("No,sku,name,price,備考,shelf,status,web\n1,A,Cup,5,1,B-2,,0\n", *skipped)

    assert (done.error, stored(), "shelf" in done.notes) == (None, {"A": (5, None)}, True)


def test_a_price_has_its_currencys_digits(load):
    load("sku,name,price,currency\nA,Cup,14.309999999999999,USD\n")

    assert offers("cup")[0]["price"] == {"amount": "14.31", "currency": "USD"}


def test_the_end_of_a_long_description_is_searched_and_shown_and_the_gap_is_marked(load):
    load(f"sku,name,price,description\nA,急須,5,{'手作りの品です。' * 900}食洗機は使えません。\n")

    [pot] = offers("食洗機")
    assert (pot["description"].endswith("…食洗機は使えません。…"), pot["description_is_partial"]) == (True, True)


def test_the_summary_says_when_the_index_has_no_room_for_whole_descriptions(load, monkeypatch):
    monkeypatch.setattr("functions.shop.catalog.products.INDEXED_CHARACTERS", 2000)

    assert "only 2,000 characters" in load(f"sku,name,price,description\nA,急須,5,{'あ' * 3000}\n").notes
