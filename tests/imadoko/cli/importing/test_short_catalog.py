"""A file of products or policies that has lost its end changes nothing that is stored."""

import pytest

from functions.shop import catalog

PAGE = "<html><body><h1>返品</h1><p>7日以内です。</p><h2>送料</h2>"
PAGE += "<p>送料は1,100円です。</p><p>離島は別です。</p></body></html>"


@pytest.mark.parametrize(
    ("column", "old", "cut"),
    [("price", "1980", "19"), ("price", "1980", "25"), ("price", "1980", ""), ("stock", "25", "2"), ("stock", "0", "")],
)
def test_a_last_cell_with_no_line_end_may_repeat_a_value_but_not_replace_one(load, column, old, cut):
    start = "sku,name,price\nK,Cup," if column == "price" else f"sku,name,price,{column}\nK,Cup,5,"
    assert load(f"{start}{old}\n").counts == {"added": 1}
    before = catalog.stored_products()

    done = load(start + cut)

    assert (catalog.stored_products(), f"{column} has no line end" in done.rejects[0][2]) == (before, True)
    assert load(start.replace("Cup", "Mug") + old).counts == {"changed": 1}
    assert load(f"{start}{cut}\n").counts == {"changed": 1}


@pytest.mark.parametrize("published", ["yes", "no"])
def test_a_cut_sku_neither_changes_nor_removes_another_product(load, published):
    load("sku,name,price\nK1,Cup,5\n")

    assert load(f"name,price,published,sku\nPot,9,{published},K1").counts == {"rejected": 1}
    assert catalog.stored_products()["K1"].name == "Cup"


def test_a_cut_before_the_no_puts_nothing_on_sale(load):
    rows = "sku,name,price,published\nA,Cup,5,yes\nB,Secret,5,"

    assert (load(rows).counts, list(catalog.stored_products())) == ({"added": 1, "rejected": 1}, ["A"])
    assert load(rows + "yes").counts == {"unchanged": 1, "added": 1}


def test_the_last_product_loses_a_variant_only_if_an_empty_line_follows(load, hard):
    load(hard / "base_items.csv")
    cut = "".join((hard / "base_items.csv").read_text("cp932").splitlines(keepends=True)[:-1])

    done = load(cut)

    assert (done.removed, "lacks the stored SOCK-3-L" in done.rejects[0][2]) == ([], True)
    assert load(cut + "\n").removed == ["SOCK-3-L"]


@pytest.mark.parametrize("cut", ["1,1", "", "9"])
def test_a_last_answer_with_no_line_end_replaces_no_stored_one(load, cut):
    start = "question\tanswer\n" + "".join(f"Why {number}?\tBecause.\n" for number in range(9)) + "Fee?\t"
    assert load(start + "1,100 yen\n").error is None

    assert "cut off" in load(start + cut).error
    assert catalog.stored_policies()["0.csv"][-1].text == "1,100 yen"
    assert load(start.replace("Because", "So") + "1,100 yen").counts == {"changed": 1}


@pytest.mark.parametrize("end", ["00円", "<p>離島", "h2>送料"])
def test_a_page_that_is_never_closed_replaces_nothing(load, end):
    load(f"\n{PAGE}", suffix=".html")
    before = catalog.stored_policies()

    done = load("\n" + PAGE[: PAGE.index(end)], "--yes", suffix=".html")

    assert (done.counts, "no </html>" in done.notes, catalog.stored_policies()) == ({"rejected": 1}, True, before)


def test_a_new_page_with_no_end_tags_is_read_unless_it_stops_in_a_sentence(load):
    assert load("\n" + PAGE[: PAGE.index("00円")], suffix=".html").counts == {"rejected": 1}
    assert load("\n" + PAGE.removesuffix("</body></html>"), suffix=".html").counts == {"added": 1}


def test_markdown_that_stops_in_a_stored_sentence_is_rejected(load):
    load("# Fees\nIt is 1,100 yen.", suffix=".md")

    assert load("# Fees\nIt is 1,1", suffix=".md").counts == {"rejected": 1}
    assert load("# Fees\nIt is 900 yen.", suffix=".md").counts == {"changed": 1}


def test_a_policy_that_would_lose_over_a_fifth_of_its_sections_needs_a_yes(load):
    sections = [f"# Topic {number}\nText.\n" for number in range(5)]
    load("".join(sections), suffix=".md")

    assert "2 of the 5 sections of 0.md" in load("".join(sections[:3]), suffix=".md").error
    assert "so removes: Topic 4" in load("".join(sections[:4]), suffix=".md").notes
    assert load(sections[0], "--yes", suffix=".md").counts == {"changed": 1}
    assert len(catalog.stored_policies()["0.md"]) == 1


@pytest.mark.parametrize("last", ["price", "stock", "description", "link", "options", "name", "sku", "restock_on"])
def test_a_new_product_that_is_cut_anywhere_in_its_last_cell_has_no_wrong_value(load, last):
    cells = {"sku": "K12", "name": "Cup", "price": "1980", "stock": "25", "options": "XL", "restock_on": "2026-06-12"}
    cells |= {"description": '"<a b=""c"">Not for ovens</a>"', "link": "https://a.example/12"}
    cells[last] = cells.pop(last)
    text = f"{','.join(cells)}\n{','.join(cells.values())}"
    load(text + "\n")
    right = catalog.stored_products()["K12"].model_dump()
    catalog.remove_products(["K12"])

    for cut in {1, len(cells[last]) // 2, len(cells[last]) - 1, max(1, len(cells[last]) - 7)}:
        done = load(text[:-cut])
        assert done.error
        for product in catalog.stored_products().values():
            assert all(value in (None, "", right[name]) for name, value in product.model_dump().items())


def test_a_new_last_answer_with_no_line_end_is_left_out_and_the_others_are_stored(load):
    done = load("question,answer\nWhy?,Because.\nFee?,It is 11")

    assert [each.text for each in catalog.stored_policies()["0.csv"]] == ["Because."]
    assert (done.counts, "answer has no line end" in done.rejects[0][2]) == ({"added": 1, "incomplete": 1}, True)
    assert load('question,answer\nWhy?,Because.\nFee?,"It is 1,100 yen"').counts == {"changed": 1}


def test_a_variation_does_not_get_what_may_be_cut_from_its_parents_row(load):
    header = "ID,Type,SKU,Name,Published,Visibility in catalog,In stock?,Regular price,Parent,Description\n"

    done = load(header + "3,variation,V,Tee - M,1,visible,1,9,id:2,\n2,variable,,Tee,1,visible,1,,,Wash at 3")

    assert (done.counts, catalog.stored_products()["V"].description) == ({"added": 1, "incomplete": 1}, "")
