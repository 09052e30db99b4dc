import json

import pytest
from typer.testing import CliRunner

from functions.shop import catalog, intake
from functions.shop.catalog import Product
from functions.shop.records import Order
from imadoko.cli.main import app


@pytest.fixture
def imadoko(shop, monkeypatch):
    from functions.settings import settings
    from imadoko.cli.stack import Stack

    monkeypatch.setattr("imadoko.cli.stack.connect", lambda stage: Stack(settings(), {}, ""))
    return lambda *arguments: CliRunner().invoke(app, list(arguments))


def test_the_list_names_what_can_be_removed_and_what_is_removed_is_not_found(imadoko):
    listed = imadoko("catalog").stdout
    assert "product  KT-100  電気ケトル  4,980 JPY  19 in stock" in listed
    assert "policy   returns.en.md" in listed

    assert "Would remove: 1 of" in imadoko("catalog", "remove", "KT-100", "--dry-run").stdout
    assert catalog.find_products("ケトル", 1)
    removed = json.loads(imadoko("catalog", "remove", "KT-100", "returns.en.md", "--json").stdout)

    assert (removed["products"][0]["name"], removed["policies"][0]["name"]) == ("電気ケトル", "returns.en.md")
    assert (catalog.find_products("ケトル", 1), len(catalog.find_products("USBハブ", 1))) == ([], 1)
    assert "returns.en.md" not in {passage.source for passage in catalog.look_up("return window", 9).passages}
    assert "returns.ja.md" in catalog.stored_policies()


def test_a_name_needs_no_action_before_it(imadoko):
    catalog.put_products(Product(sku=sku, product_sku="T", name="Tee", currency="JPY") for sku in ("T-M", "T-L"))

    assert "Listed: 1 of the products" in imadoko("catalog", "KT-100").stdout
    assert "Listed: 2 of the products" in imadoko("catalog", "list", "T").stdout


def test_a_handle_names_every_variant_and_all_takes_one_kind(imadoko):
    catalog.put_products(Product(sku=sku, handle="tee", name="\x1b[2JTee", currency="JPY") for sku in ("T-M", "T-L"))

    shown = imadoko("catalog", "remove", "tee").stdout
    assert ("Removed: 2 of the products" in shown, "\x1b" in shown, catalog.find_products("tee", 5)) == (
        True,
        False,
        [],
    )

    imadoko("catalog", "remove", "--all", "--only", "policies")
    assert (catalog.stored_policies(), bool(catalog.stored_products())) == ({}, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([], "Name what"), (["--all"], "needs --only"), (["KT-100", "KT-1000"], "Nothing is called KT-1000")],
)
def test_a_mistake_removes_nothing(imadoko, shop, arguments, cause):
    before = shop.snapshot()

    assert cause in str(imadoko("catalog", "remove", *arguments).exception)
    assert shop.snapshot() == before


def test_removing_the_demo_frees_its_order_numbers(imadoko, shop):
    assert "A1001" in json.loads(imadoko("seed", "--remove", "--json").stdout)["removed"]["orders"]
    assert (shop.items("orders"), shop.items("shipments"), catalog.stored_products()) == ([], [], {})

    own = Order(order_id="A1001", source="shopify", email="hana@example.com", updated_at="2026-06-01T00:00Z")
    assert intake.save_order(own).outcome == "added"
    assert "orders: 0" in imadoko("seed", "--remove").stdout
    assert len(shop.items("orders")) == 1
