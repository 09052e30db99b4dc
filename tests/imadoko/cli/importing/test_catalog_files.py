"""Products and policies from files, and --replace."""

from datetime import date
from pathlib import Path

import pytest

from functions.shop import catalog
from functions.shop.catalog import pages
from functions.shop.catalog.passages import passages
from functions.tools.search_products import search_products

PRODUCTS = "sku,name,price,stock\nP1,急須,3000,2\nP2,湯のみ,900,5\n"
SHOPIFY = "Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Price,Status\n"


def offers(words):
    return search_products.show(search_products.function(words))["products"]


def test_shopifys_products_are_variants_under_their_title_with_no_draft(load, hard):
    done = load(hard / "shopify_products.csv", "--shop-url", "https://mori.example.com/")

    assert (done.counts, done.error, "drafts" in done.notes) == ({"added": 4}, None, True)
    assert sorted(catalog.stored_products()) == ["SH-W-L", "SH-W-M", "SK-N", "tote"]
    large, medium = offers("リネンシャツ L")
    assert [(each["name"], each["options"], each["stock"], each["price"]["amount"]) for each in (large, medium)] == [
        ("リネンシャツ", ["色: 白", "サイズ: L"], 5, "6600"),
        ("リネンシャツ", ["色: 白", "サイズ: M"], 3, "6600"),
    ]
    assert large["link"] == "https://mori.example.com/products/linen-shirt"
    first, _, _, size, _, last = large["description"].splitlines()
    assert (first, size, last) == ("リトアニア産リネン100%。", "| L | 74cm |", "洗濯機で洗えます。乾燥機は不可。")
    [tote] = offers("トートバッグ")
    assert (tote["sku"], tote["description"], "options" in tote) == (None, "帆布", False)
    assert offers("靴下")[0]["stock"] is None  # Shopify does not track it, and sells it whatever the number says.
    assert catalog.find_products("福袋", 5) == []


def test_shopifys_newer_columns_and_a_sku_that_variants_share(load):
    header = "Title,URL handle,Published on online store,SKU,Option1 name,Option1 value,Price,Inventory tracker,"
    header += "Inventory quantity,Continue selling when out of stock\n"
    done = load(header + "Cup,cup,TRUE,C,Wrapping,None,9,shopify,0,deny\n,cup,,C,,Red,9,shopify,0,continue\n")

    assert (done.counts, "--shop-url" in done.notes) == ({"added": 2}, True)
    assert [(each["sku"], each["options"], each["stock"], len(each)) for each in offers("cup")] == [
        ("C", ["Wrapping: None"], 0, 6),
        ("C", ["Wrapping: Red"], 0, 7),
    ]
    assert offers("red cup")[0]["can_order_when_out_of_stock"]


def test_a_variant_or_a_product_that_shopify_no_longer_sells_goes_and_no_other(load):
    load(SHOPIFY + "tee,Tee,Size,M,TM,9,active\ntee,,,L,TL,9,\ncap,Cap,,,CP,9,active\nbag,Bag,,,BG,9,active\n")

    later = SHOPIFY + "tee,Tee,Size,M,TM,9,active\ncap,Cap,,,CP,9,archived\n"
    assert [load(later, *more).removed for more in (["--dry-run"], [])] == [["CP", "TL"]] * 2
    assert sorted(catalog.stored_products()) == ["BG", "TM"]


def test_a_product_with_a_bad_row_keeps_all_its_variants(load):
    load(SHOPIFY + "tee,Tee,Size,M,TM,9,active\ntee,,,L,TL,9,\n")

    assert load(SHOPIFY + "tee,Tee,Size,M,TM,8,active\nte").counts == {"rejected": 1}
    assert load(SHOPIFY + "tee,Tee,Size,M,TM,8,actif\n").counts == {"rejected": 1}
    assert [each.price for each in catalog.stored_products().values()] == [9, 9]


def test_our_layout_has_a_link_options_and_a_restock_date_and_an_odd_one_is_reported(load):
    soon = date.today().replace(year=date.today().year + 1, day=1)  # noqa: DTZ011
    done = load(
        "sku,name,price,stock,link,options,restock_on\n"
        f"P1,急須,3000,在庫切れ,https://a.example/p1,色：白 / 大,{soon}\nP2,湯のみ,900,少し,http://a.example/p2,,未定\n"
    )

    [pot], [cup] = offers("急須"), offers("湯のみ")
    assert [pot[name] for name in ("stock", "link", "options", "restock_on")] == [
        0,
        "https://a.example/p1",
        ["色: 白", "大"],
        str(soon),
    ]
    assert (done.counts, cup["stock"], "link" in cup) == ({"added": 2, "incomplete": 1}, None, False)
    assert all(cause in done.rejects[0][2] for cause in ("stock “少し”", "restock_on “未定”", "not an https://"))


def test_a_page_and_a_sheet_of_questions_are_policies(load, hard):
    done = load(hard / "faq.csv", hard / "refund-policy.html")

    assert (done.counts, done.error) == ({"added": 2}, None)
    assert [catalog.look_up(words, 1).passages[0] for words in ("領収書", "コンビニ払い", "返品", "サイズ")] == [
        ("faq.csv", "領収書は発行できますか", "https://mori.example.com/receipt から発行できます"),
        ("faq.csv", "コンビニ払いの期限は", "ご注文から3日です"),
        ("refund-policy.html", "返品・交換", "到着後7日以内、未使用に限り承ります。"),
        ("refund-policy.html", "返品・交換 > サイズ交換", "初回は送料無料です。"),
    ]


def test_an_answer_stays_under_its_question_and_a_cut_sheet_keeps_the_stored_answers(load):
    sheet = 'category,Q,A\nFees,"Any\nfee?",None\nFees,Later?,\n,Steps?,"Go\n---\n# of boxes: 2"\n'

    assert "no answer, which were passed over (1)" in load(sheet).notes
    stored = [("0.csv", "Fees > Any fee?", "None"), ("0.csv", "Steps?", "Go\n ---\n # of boxes: 2")]
    assert catalog.stored_policies() == {"0.csv": stored}
    assert "answers that are stored were kept" in load(sheet[:-9]).error
    assert catalog.stored_policies() == {"0.csv": stored}


def test_only_what_a_page_shows_as_its_own_is_read():
    page = """<html><head><title>Shop</title><style>p {}</style><body><header><a href="/">Shop</a></header>
    <nav>Menu</nav>
    <h1><a href="https://a.example/">Returns</a></h1><script>var days = 90</script><!-- 60 days -->
    <p hidden>45 days</p><p style="display: none">30 days</p><p>In <del>14</del><b>7</b>&nbsp;days. <img alt=y.png>
    <a href="javascript:go()">Ask</a> on <a href="https://a.example/r_1">the form</a>.</p>
    <details><summary>Any fee?</summary>No.</details><footer>Copyright</footer>"""

    assert [(each.heading, " ".join(each.text.split())) for each in passages("a", pages.markdown(page))] == [
        ("Returns", "In 7 days. Ask on [the form](https://a.example/r_1)."),
        ("Returns > Any fee?", "No."),
    ]
    assert pages.text("<NEW> 5 < 6 & 7") == "<NEW> 5 < 6 & 7"


def test_a_page_that_is_laid_out_with_a_table_keeps_its_sections_and_its_real_table():
    fees = "<table><tr><th>Tokyo</th><th>Okinawa</th></tr><tr><td>500</td><td>900</td></tr></table>"
    page = f"<table><tr><td><h2>Returns</h2><center>7</center><pre>14</pre>30<h2>Fees</h2>{fees}</td></tr></table>"

    returns, shipping = passages("a", pages.markdown(page))

    assert (returns.heading, returns.text.split()) == ("Returns", ["7", "14", "30"])
    assert (shipping.heading, shipping.text.splitlines()[::2]) == ("Fees", ["| Tokyo | Okinawa |", "| 500 | 900 |"])
    with pytest.raises(ValueError, match="more than 20,000 tags"):
        pages.markdown("<br>" * 20_001)


def test_a_page_that_is_empty_or_nested_too_deeply_is_rejected_by_name(load):
    done = load("<script>draw()</script>\n", "<div>" * 2000 + "Hi\n", suffix=".html")

    assert (done.counts, "no text" in done.notes, "nested too deeply" in done.notes) == ({"rejected": 2}, True, True)


def test_replace_leaves_only_this_imports_policies_and_does_not_touch_products(load, shop, hard):
    files, products = [hard / "refund-policy.html", hard / "faq.csv"], catalog.stored_products()
    before = shop.snapshot()

    rehearsal = load(*files, "--replace", "--dry-run")
    assert shop.snapshot() == before
    done = load(*files, "--replace", "--yes")

    assert (done.counts, done.removed) == (rehearsal.counts, rehearsal.removed)
    assert (done.error, "returns.ja.md" in done.removed) == (None, True)
    assert (sorted(catalog.stored_policies()), catalog.stored_products()) == (
        ["faq.csv", "refund-policy.html"],
        products,
    )
    assert "7日以内" in catalog.look_up("返品の期限", 1).passages[0].text + catalog.look_up("返品", 1).passages[0].text


def test_replace_keeps_the_products_of_every_file_in_the_import(load, shop):
    done = load(PRODUCTS, "sku,name,price\nP3,箸,500\n", "--replace", "--yes")

    assert (done.error, sorted(catalog.stored_products())) == (None, ["P1", "P2", "P3"])
    assert ("KT-100" in done.removed, catalog.find_products("ケトル", 1)) == (True, [])


@pytest.mark.parametrize(
    "files",
    [[PRODUCTS + "P3,,100,1\n"], [PRODUCTS[:-6]], [PRODUCTS, "absent.csv"], [PRODUCTS, "x,y\n1,2\n"], [PRODUCTS[:21]]],
    ids=["a bad row", "cut off", "a missing file", "an unknown layout", "only a header"],
)
def test_replace_removes_nothing_unless_all_was_read(load, files):
    load("sku,name,price\nOLD,箸,500\n")

    assert "--replace removed no products" in load(*files, "--replace").error
    assert "OLD" in catalog.stored_products()


def test_replace_is_refused_for_orders_and_is_held_up_by_a_rejected_policy(load, mock_aws):
    assert "never removes an order" in load("order_id,status\n1,shipped\n", "--replace").error
    assert mock_aws.items() == []

    catalog.put_policy("old.md", "Refunds take a week.")
    Path("policies").mkdir()
    Path("policies/new.htm").write_text("<p>Shipping is free.")
    Path("policies/old.md").write_text("# Soon")
    assert "removed no policies" in load("policies", "--replace").error
    assert sorted(catalog.stored_policies()) == ["new.htm", "old.md"]


def test_pages_that_were_once_misread(load, hard):
    names = ["struck_out.html", "merged_cells.html", "folded_answers.html", "long_table.md"]
    done = load(*(hard / name for name in names), hard / "struck_out_products.csv")

    struck, merged, folded, long = map(catalog.stored_policies().get, names)
    assert (done.error, offers("ケトル")[0]["description"]) == (None, "容量は1.2Lです。")
    assert [each.text for each in struck] == [
        "お買い上げ6,600円以上で送料が無料になります。",
        "到着から7日以内にご連絡ください。",
    ]
    assert merged[0].text.endswith("| 関西 | 880円 | 1,210円 | 1,540円 |")
    assert folded[1][1:] == ("よくあるご質問 > のしは付けられますか", "のしは無料でお付けします。")
    assert all(each.text.startswith("| お届け先 | 冷凍 | 常温 | 冷蔵 |") for each in long)


@pytest.mark.parametrize(
    ("declaration", "encoding"),
    [
        ("<meta charset=EUC-JP>", "euc_jp"),
        ("<META CONTENT='text/html;charset=x-euc-jp' HTTP-EQUIV='Content-Type'>", "euc_jp"),
        ('<?xml version="1.0" encoding="EUC-JP"?>', "euc_jp"),
        ('<meta charset="x-sjis">', "cp932"),
        ('<meta charset="Windows-31J">', "cp932"),
        ('<meta charset="cp932">', "cp932"),
        ('<meta charset="iso-2022-jp">', "iso2022_jp"),
        ('<meta charset="Shift_JIS">', "utf-8"),
        ('<meta charset="utf-8">', "utf-16"),
        ("", "cp932"),
    ],
)
def test_a_page_is_read_in_its_encoding(load, declaration, encoding):
    load(f"{declaration}<h1>ギフト包装</h1><p>330円で承ります。</p>\n", suffix=".html", encoding=encoding)

    assert catalog.stored_policies() == {"0.html": [("0.html", "ギフト包装", "330円で承ります。")]}


def test_the_summary_names_a_wrong_declaration_and_hidden_text(load):
    assert "should be utf-8" in load("<meta charset=utf-8><p>送料\n", suffix=".html", encoding="cp932").notes
    assert "left out: “500 yen”" in load("<p>Free</p><p hidden>500 yen</p>\n", suffix=".html").notes
