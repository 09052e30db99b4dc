"""--replace removes only what files gave, and asks before it removes much."""

from types import SimpleNamespace

import pytest

from functions.shop import catalog
from functions.shop.catalog import Product


def products(count, prefix="P"):
    return "sku,name,price\n" + "".join(f"{prefix}{number},Cup,5\n" for number in range(count))


def questions(count):
    return "question,answer\n" + "".join(f"Why {number}?,Because.\n" for number in range(count))


def test_a_fifth_is_removed_without_asking_and_more_needs_yes(load):
    load(products(10))

    refused = load(products(7), "--replace")
    assert ("3 of the 10 products that files gave (P7, P8, P9)" in refused.error, refused.removed) == (True, [])
    assert "needs --yes" in load(products(7), "--replace", "--dry-run").notes
    assert len(catalog.stored_products()) == 10
    assert load(products(8), "--replace").removed == ["P8", "P9"]
    assert (load(products(1), "--replace", "--yes").error, list(catalog.stored_products())) == (None, ["P0"])


def test_many_new_products_do_not_hide_the_loss_of_the_old_ones(load):
    load(products(2))

    assert "2 of the 2 products" in load(products(20, "N"), "--replace").error


@pytest.mark.parametrize(("answer", "left"), [(True, 1), (False, 3)])
def test_at_a_terminal_it_asks(load, monkeypatch, answer, left):
    load(products(3))
    monkeypatch.setattr("imadoko.cli.commands.imports.sys", SimpleNamespace(stdin=SimpleNamespace(isatty=lambda: True)))
    monkeypatch.setattr("typer.confirm", lambda *question, **options: answer)

    assert (load(products(1), "--replace").error is None, len(catalog.stored_products())) == (answer, left)


def test_what_a_sync_stored_is_neither_removed_nor_counted(load):
    catalog.put_products(Product(sku=f"S{n}", name="Tee", currency="JPY", source_id="1") for n in range(20))
    catalog.put_policy("shopify/pages/faq", "Ask us.")
    load(products(2))

    assert "1 of the 2 products" in load(products(1), "--replace").error
    assert load(products(1), questions(1), "--replace", "--yes").removed == ["P1"]


def test_policies_and_the_questions_of_a_sheet_are_guarded_alike(load):
    load(questions(10))
    before = catalog.stored_policies()

    assert "7 of the 10 questions of 0.csv" in load(questions(3), "--replace").error
    assert "7 of the 10 questions of 0.csv" in load(questions(3)).error
    assert catalog.stored_policies() == before
    assert "1 of the 1 policies" in load("Free shipping.\n", "--replace", suffix=".md").error
    assert load(questions(3), "--replace", "--yes").removed == ["0.md"]
    assert len(catalog.stored_policies()["0.csv"]) == 3
    load(questions(10))
    assert "so removes: Why 9?" in load(questions(9)).notes
