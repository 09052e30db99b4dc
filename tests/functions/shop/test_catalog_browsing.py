from datetime import timedelta
from decimal import Decimal

import pytest

from agent.tool import ToolError
from functions import clock
from functions.shop import catalog
from functions.shop.catalog import Product, Sale, browsing, products
from functions.tools.search_products import search_products
from tests.support.scripted import call, reply, says


def skus(**arguments):
    return [offer.sku for offer in search_products.run(None, search_products.parse(arguments)).products]


def mug(number, price, **more):
    return Product(sku=f"M{number}", name=f"マグ{number}", price=price, currency="JPY", **more)


def test_the_cheapest_come_first_within_the_limits(shop):
    assert skus(max_price=3000) == ["DM-100", "HB-400", "PS-100-2M"]
    assert skus(max_price=3000, in_stock=True) == ["HB-400", "PS-100-2M"]
    assert skus(min_price=19800) == ["CH-100", "MN-240", "MN-270"]
    assert skus(query="キーボード", cheapest_first=True) == ["KB-100", "KB-200"]
    assert skus(query="ノートPCスタンド ブラック", in_stock=True) == ["ST-100-BK"]
    assert skus(query="ロゴTシャツ L", cheapest_first=True)[1:] == ["TS-100-L"]  # One in stock comes before it.
    with pytest.raises(ToolError, match="no_products"):
        skus(query="モニター", max_price=1000)


def test_an_answer_may_repeat_the_budget_that_it_searched_within(ask, model):
    answer = "3,000円以内で在庫のある商品は、安い順にUSBハブ（2,480円）、電源タップ（2,980円）です。"
    model.script(reply(call("search_products", {"max_price": 3000, "in_stock": True})), says(answer))

    assert ask("3000円以内で何かありますか?")["text"] == answer


def test_a_sale_counts_only_while_it_is_on_and_an_unknown_price_never(mock_aws):
    day = timedelta(days=1)
    over, on = (Sale(price=Decimal(100), ends_at=clock.now() + ends) for ends in (-day, day))
    catalog.put_products([mug(1, 900, sale=over), mug(2, 950, sale=on), mug(3, 500), mug(4, None)])

    assert (skus(), skus(max_price=600), skus(min_price=600)) == (["M2", "M3", "M1"], ["M2", "M3"], ["M1"])


def test_only_the_cheapest_few_are_read_and_a_search_cut_short_says_so(mock_aws, monkeypatch):
    catalog.put_products([mug(number, 1000 - number, stock=int(number < 10)) for number in range(60)])
    read = []
    monkeypatch.setattr(browsing, "products_with", lambda keys: read.extend(keys) or products.products_with(keys))

    assert (skus()[:2], len(read)) == (["M59", "M58"], browsing.FIRST_BATCH)
    assert skus(in_stock=True)[:2] == ["M9", "M8"]
    monkeypatch.setattr(browsing, "MOST_READ", 20)
    with pytest.raises(ToolError, match="too_many_products"):
        skus(in_stock=True)


def test_an_index_of_an_earlier_release_has_no_prices_and_gives_the_same_order(mock_aws, monkeypatch):
    monkeypatch.setattr(products.Listing, "of", lambda product: product.key)
    catalog.put_products([mug(number, 1000 - number) for number in range(30)])

    assert skus(min_price=980)[:2] == ["M20", "M19"]
