import json
import random
from decimal import Decimal

import pytest
from werkzeug.wrappers import Response

from functions.aws.tables import CATALOG
from functions.shop import catalog
from functions.shop.catalog import Changes, Product
from functions.shop.catalog import index as catalog_index
from functions.shop.catalog.index import StoredIndex
from tests.support.mock_aws import aws_error


def product(sku, name, **more):
    return Product(sku=sku, name=name, **{"price": Decimal(100), "currency": "JPY", "stock": 1} | more)


KETTLE, LAMP = product("K1", "kettle"), product("L1", "lamp")


def skus(words):
    return [each.sku for each in catalog.find_products(words, 5)]


def texts(words):
    return [each.text for each in catalog.look_up(words, 5).passages]


def index_items(name="products"):
    return list(CATALOG.query(f"index#{name}"))


def once(server, when, then):
    """Run `then` just before the first DynamoDB request for which `when` holds."""

    def intercept(operation, body):
        if when(operation, str(body)):
            server.intercept = lambda *_: None
            return then()
        return None

    server.intercept = intercept


def turns_the_head(operation, body):
    return operation == "PutItem" and "'head'" in body


def test_products_are_counted_and_a_dry_run_writes_nothing(mock_aws):
    assert catalog.put_products([KETTLE, LAMP]) == Changes(2, 0, 0)
    given = [KETTLE, product("L1", "lamp", stock=9), product("M1", "mug")]
    before = mock_aws.snapshot()

    assert catalog.put_products(given, dry_run=True) == Changes(1, 1, 1)
    assert mock_aws.snapshot() == before
    assert catalog.put_products(given) == Changes(1, 1, 1)
    assert catalog.put_products(given) == Changes(0, 0, 3)


def test_policies_are_counted_and_a_dry_run_writes_nothing(mock_aws):
    assert catalog.put_policy("a.md", "Refunds take a week.") == Changes(1, 0, 0)
    assert catalog.put_policy("a.md", "Refunds take a week.") == Changes(0, 0, 1)
    assert catalog.put_policy("a.md", "Refunds take a day.", dry_run=True) == Changes(0, 1, 0)
    assert texts("refund") == ["Refunds take a week."]

    catalog.put_policy("b.md", "Shipping is free.")
    catalog.put_policy("a.md", "Refunds take a day.")
    assert (texts("refund"), texts("shipping")) == (["Refunds take a day."], ["Shipping is free."])


def test_replace_removes_what_was_not_given(mock_aws):
    catalog.put_products([KETTLE, LAMP])
    catalog.put_policies({"a.md": "Refunds take a week.", "b.md": "Shipping is free."})

    assert catalog.put_products([LAMP], replace=True) == Changes(0, 0, 1, removed=1)
    assert catalog.put_policies({"b.md": "Shipping is free."}, replace=True) == Changes(0, 0, 1, removed=1)
    assert (skus("kettle"), skus("lamp"), texts("refund"), len(texts("shipping"))) == ([], ["L1"], [], 1)


def test_an_empty_policy_is_refused_and_the_old_one_stays(mock_aws):
    catalog.put_policy("a.md", "Refunds take a week.")

    with pytest.raises(ValueError, match=r"a\.md has no text"):
        catalog.put_policy("a.md", "# Refunds\n")
    assert texts("refund")


def test_new_stock_is_seen_at_once_with_no_new_index(mock_aws):
    catalog.put_products([KETTLE])
    skus("kettle")
    index = index_items()

    catalog.put_products([product("K1", "kettle", stock=0)])
    mock_aws.operations.clear()

    assert catalog.find_products("kettle", 5)[0].stock == 0
    assert mock_aws.operations == ["GetItem", "BatchGetItem"]
    assert index_items() == index


def test_a_warm_reader_notices_a_new_index_and_the_old_one_is_deleted(mock_aws):
    catalog.put_products([KETTLE])
    assert skus("lamp") == []

    catalog.put_products([LAMP])

    assert skus("lamp") == ["L1"]
    assert len(index_items()) == 2


def test_a_policy_larger_than_an_item_is_stored_in_parts(mock_aws):
    noise = random.Random(1)
    text = "\n\n".join(
        noise.randbytes(300).hex().translate(str.maketrans("0123456789", "ghijklmnop")) for _ in range(1300)
    )

    catalog.put_policy("long.md", f"{text}\n\n# Refunds\nA week.")

    assert len(index_items("policies")) > 2
    assert texts("refunds") == ["A week."]


def test_an_import_that_stops_half_way_leaves_the_old_index_and_is_mended_by_the_next(mock_aws):
    catalog.put_products([KETTLE])
    once(mock_aws, turns_the_head, lambda: aws_error(400, "AccessDeniedException"))

    with pytest.raises(Exception, match="AccessDenied"):
        catalog.put_products([LAMP])
    assert [key for key, *_ in StoredIndex("products").values()] == ["K1"]

    assert catalog.put_products([LAMP]) == Changes(0, 0, 1)
    assert (skus("lamp"), len(index_items())) == (["L1"], 2)


def test_a_reader_whose_index_is_replaced_as_it_loads_gets_the_new_one(mock_aws, monkeypatch):
    monkeypatch.setattr(catalog_index, "PART_BYTES", 30)
    catalog.put_products([KETTLE])
    once(mock_aws, lambda operation, body: "#1'" in body, lambda: catalog.put_products([LAMP]) and None)

    assert [key for key, *_ in StoredIndex("products").values()] == ["K1", "L1"]


def test_two_imports_at_once_both_count(mock_aws):
    once(mock_aws, turns_the_head, lambda: catalog.put_policy("b.md", "Shipping is free.") and None)

    catalog.put_policy("a.md", "Refunds take a week.")

    assert (texts("refund"), texts("shipping")) == (["Refunds take a week."], ["Shipping is free."])
    assert len(index_items("policies")) == 2


def test_a_batch_that_comes_whole_is_followed_by_no_pause(mock_aws, monkeypatch):
    catalog.put_products([KETTLE])
    pauses = []
    monkeypatch.setattr("functions.aws.races.random.uniform", lambda *limits: pauses.append(limits) or 0)

    assert (skus("kettle"), pauses) == (["K1"], [])


def test_products_that_a_batch_left_out_are_still_read(mock_aws):
    catalog.put_products([KETTLE])
    left_out = {CATALOG.name: {"Keys": [{"pk": {"S": "product"}, "sk": {"S": "K1"}}]}}
    partial = Response(json.dumps({"Responses": {}, "UnprocessedKeys": left_out}))
    once(mock_aws, lambda operation, body: operation == "BatchGetItem", lambda: partial)

    assert skus("kettle") == ["K1"]
