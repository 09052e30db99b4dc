import json
from datetime import timedelta
from statistics import mean

import pytest

from agent.tool import MAX_RESULT_BYTES, ToolError
from agent.views import TrustedText, found
from benchmarks import recall
from functions import clock
from functions.shop import catalog
from functions.shop.catalog import Option, Product
from functions.shop.catalog.passages import MAX_CHARACTERS, passages
from functions.tools.search_policies import search_policies
from functions.tools.search_products import search_products

SECTIONS = [("a.md", "返品", "はじめに。"), ("a.md", "返品 > 期限", "14日。")]


def test_the_right_passage_is_among_the_first_three(shop):
    answered = recall.policies_found("policy_questions")

    assert len(answered) >= 40
    assert mean(answered.values()) >= 0.9


def test_the_closest_product_comes_first_and_a_chance_likeness_is_left_out(shop):
    first = {
        "ワイヤレスキーボード": "KB-100",
        "ｋｂ２００": "KB-200",
        "モニター": "MN-240",
        "椅子": "CH-100",
        "kettles": "KT-100",
    }

    assert {words: catalog.find_products(words, 5)[0].sku for words in first} == first
    assert [catalog.find_products(words, 5) for words in ("ノートパソコン", "電子レンジ", "a sofa", "?")] == [[]] * 4


@pytest.mark.parametrize(
    "markdown",
    [
        "# 返品\nはじめに。\n## 期限\n14日。",
        "\ufeff# 返品 #\r\n\r\nはじめに。\r\n\r\n## 期限\r\n14日。\r\n",
        "#返品\nはじめに。\n＃＃　期限\n14日。",
        "返品\n====\nはじめに。\n\n期限\n----\n14日。",
        "---\ntitle: x\n---\n# 返品\nはじめに。<!-- 社内:\n# 30日まで可 -->\n## 期限\n14日。",
    ],
)
def test_markdown_as_people_write_it_gives_the_same_passages(markdown):
    assert passages("a.md", markdown) == SECTIONS


@pytest.mark.parametrize("sentence", ["返品できます。", "あ"])
def test_a_long_section_is_cut_between_sentences_and_loses_nothing(sentence):
    pieces = [each.text for each in passages("a.md", sentence * 1500)]

    assert "".join(pieces) == sentence * 1500
    assert all(len(piece) <= MAX_CHARACTERS and piece.endswith(sentence) for piece in pieces)


def test_the_longest_passages_fit_in_a_result(mock_aws):
    catalog.put_policy("規" * 100, f"# {'見' * 400}\n{'返品' * 3000}")

    result = search_policies.show(search_policies.function("返品"))

    assert len(result["passages"]) == 4
    assert len(json.dumps(result, ensure_ascii=False).encode()) <= MAX_RESULT_BYTES


def names(words):
    return [product.name for product in catalog.find_products(words, 5)]


def offers(words):
    return search_products.show(search_products.function(words))["products"]


def policies(words):
    return search_policies.show(search_policies.function(words))


def test_a_size_a_colour_or_a_shared_adjective_is_no_match(shop):
    weak = ["ズボン L", "trousers L", "ズボン 100", "ズボン Lサイズ", "electric toothbrush", "コーヒーカップ"]

    assert {words: names(words) for words in weak} == {words: [] for words in weak}
    assert names("ワイヤレスキーボード") == ["ワイヤレスキーボード"]
    assert sorted(names("黒いキーボード")) == ["メカニカルキーボード", "ワイヤレスキーボード"]
    assert [names(words) for words in ("0.8L", "ケトル 在庫", "large black kettle")] == [["電気ケトル"]] * 3


def test_the_size_that_was_asked_for_comes_first_and_the_others_follow(mock_aws):
    catalog.put_products(
        Product(sku=f"T{number}", name="Tシャツ", currency="JPY", options=[Option(name="サイズ", value=size)])
        for number, size in enumerate(["S", "M", "L"])
    )

    assert [offer["options"] for offer in offers("Tシャツ Lサイズ")] == [["サイズ: L"], ["サイズ: S"], ["サイズ: M"]]


def test_only_a_products_link_is_trusted_and_a_past_restock_date_is_not_given(mock_aws):
    today, more = clock.now().date(), {"currency": "JPY", "description": "See https://other.example/"}
    catalog.put_products(
        [
            Product(sku="K", name="kettle", link="https://shop.example/ケトル", restock_on=today, **more),
            Product(sku="L", name="lamp", restock_on=today - timedelta(days=1), **more),
        ]
    )

    assert list(found(TrustedText, search_products.function("kettle"))) == [
        "https://shop.example/%E3%82%B1%E3%83%88%E3%83%AB"
    ]
    assert [offers(words)[0].get("restock_on") for words in ("kettle", "lamp")] == [str(today), None]


@pytest.mark.parametrize(
    "link", ["http://a.example/", "javascript:go()", "https://a.example@b.example/", "https://a.example/ b.example"]
)
def test_a_link_is_one_plain_https_address(link):
    with pytest.raises(ValueError, match="link"):
        Product(sku="K", name="kettle", currency="JPY", link=link)


def test_the_longest_products_fit_in_a_result(mock_aws):
    longest = {"name": "鍋" * 500, "description": "深" * 20_000, "options": [Option(name="色" * 255, value="赤")] * 5}
    catalog.put_products(Product(sku=str(number), currency="JPY", **longest) for number in range(5))

    result = search_products.show(search_products.function("鍋"))

    assert len(json.dumps(result, ensure_ascii=False).encode()) <= MAX_RESULT_BYTES
    assert (len(result["products"][0]["description"]) > 2400, result["has_more"]) == (True, True)


def test_a_search_that_finds_little_gives_headings_and_each_reads_its_section(shop):
    little = policies("Is the box free of plastic, tape and glue?")
    nothing = policies("zzz")

    assert "headings" not in policies("返品の期限")
    assert (nothing["passages"], sorted(nothing["headings"])) == ([], sorted(little["headings"]))
    assert any(heading.endswith("International shipping") for heading in nothing["headings"])
    for heading in nothing["headings"][::6]:
        assert policies(heading)["passages"][0]["heading"] == heading


def test_too_many_headings_are_cut_and_no_policy_at_all_is_an_error(mock_aws):
    with pytest.raises(ToolError, match="no_passages"):
        policies("返品")
    catalog.put_policy("a.md", "".join(f"# {'見' * 140}{number}\n{'返品' * 350}\n" for number in range(40)))

    result = policies("返品 は 海外 送料 保証")

    assert (len(result["passages"]), result["has_more_headings"], bool(result["headings"])) == (4, True, True)
    assert len(json.dumps(result, ensure_ascii=False).encode()) <= MAX_RESULT_BYTES
