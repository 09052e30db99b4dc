"""A file that stops between two rows, or in its last cell, does not make an order smaller."""

import os

import pytest

from tests.support.stored import numbers, order

HEADER = "order_id,email,status,total,shipping_fee,item,unit_price,quantity\n"
FIRST = "A1,a@example.com,shipped,1500,500,Cup,1000,1\n"
POT, LID = "A2,b@example.com,shipped,4700,500,Pot,3000,1\n", "A2,,,,,Lid,100,12\n"
NO_PRICES = "order_id,status,item\nA2,shipped,Pot\nA2,,Lid\n"


def items():
    return [(line.name, line.quantity) for line in order("A2").lines]


@pytest.mark.parametrize("rest", [POT, POT.strip(), POT + LID[:-2]])
@pytest.mark.parametrize("first", ["", FIRST, FIRST.replace("1500", "1830")], ids=["alone", "second", "with fees"])
def test_a_last_order_whose_rows_fall_short_of_its_total_is_rejected(load, first, rest):
    done = load(HEADER + first + rest)

    assert (order("A2"), done.counts["rejected"], bool(order("A1"))) == (None, 1, bool(first))
    assert "cut off in this order: its total is" in done.rejects[-1][2]


@pytest.mark.parametrize(
    "rows",
    [
        POT + LID,
        POT + LID.replace(",,,,,", ",,ｓｈｉｐｐｅｄ,４７００,,"),
        POT + "\n",
        POT + "Total,,,4700\n",
        POT + FIRST,
        POT.replace("4700", "3800"),  # With consumption tax.
        FIRST.replace("1500", "1830") + POT.replace("4700", "3830"),  # With a fee, like the other.
        FIRST.replace("1500", "1700") + POT.replace("4700", "4100"),  # With a tax of the same rate.
    ],
)
def test_a_file_that_shows_that_it_is_whole_is_read(load, rows):
    assert (load(HEADER + rows).error, items()[0]) == (None, ("Pot", 1))


@pytest.mark.parametrize(("total", "counts"), [("21.45", {"added": 1}), ("26.45", {"rejected": 1})])
def test_a_column_of_taxes_explains_its_part_of_a_total(load, total, counts):
    order = "Name,Email,Fulfillment Status,Created at,Cancelled at,Currency,Taxes,Total"
    item = "Lineitem name,Lineitem quantity,Lineitem price"
    assert load(f"{order},{item}\n#1,a@example.com,fulfilled,2026-06-01,,USD,1.45,{total},Cup,2,10\n").counts == counts


def test_a_total_that_has_lost_a_digit_is_rejected(load):
    assert load("order_id,status,item,unit_price,total\nA2,shipped,Pot,3000,300").counts == {"rejected": 1}


@pytest.mark.parametrize("options", [[], ["--dry-run"], ["--as-of", "now"]])
@pytest.mark.parametrize("cut", [len("A2,,Lid\n"), len("d\n")])
def test_a_last_order_that_is_less_than_the_stored_one_is_rejected(load, cut, options):
    load(NO_PRICES)

    done = load(NO_PRICES[:-cut], *options)

    assert (done.counts, items(), "cut off" in done.rejects[0][2]) == ({"rejected": 1}, [("Pot", 1), ("Lid", 1)], True)


def test_rows_that_are_missing_anywhere_are_found_by_the_total_that_has_not_changed(load):
    load(HEADER + POT + LID + FIRST)

    done = load(HEADER + POT + FIRST)

    assert (done.counts, len(items())) == ({"unchanged": 1, "rejected": 1}, 2)
    assert "rows seem to be missing" in done.rejects[0][2]
    assert load(HEADER + POT + LID.replace("12", "0") + FIRST).counts == {"unchanged": 1, "changed": 1}


def test_an_item_can_be_removed_with_a_new_total_or_from_a_file_that_ends_with_an_empty_line(load):
    load(HEADER + POT + LID)
    assert (load(HEADER + POT.replace("4700", "3500")).counts, items()) == ({"changed": 1}, [("Pot", 1)])

    load(NO_PRICES)
    assert (load(NO_PRICES.replace("A2,,Lid", "")).counts, items()) == ({"changed": 1}, [("Pot", 1)])


@pytest.mark.parametrize(
    ("column", "old", "new"),
    [("unit_price", "1980", "25"), ("unit_price", "1980", ""), ("total", "1980", "25"), ("sku", "K1", "M")],
)
def test_a_last_cell_with_no_line_end_replaces_no_stored_value(load, column, old, new):
    start = f"order_id,status,item,{column}\nA2,not_shipped,Pot,"
    load(f"{start}{old}\n")
    before = order("A2")

    done = load(start + new, "--as-of", "now")

    assert (order("A2"), f"{column} has no line end" in done.rejects[0][2]) == (before, True)
    assert load(start.replace("not_shipped", "shipped") + old, "--as-of", "now").counts == {"changed": 1}


def test_a_whole_status_needs_no_line_end(load):
    load("order_id,status\nA2,not_shipped\n")

    assert load("order_id,status\nA2,shipped").counts == {"changed": 1}


def test_a_labels_link_with_no_line_end_may_be_repeated_but_not_added_or_changed(load):
    load("order_id,status\nA2,shipped\n")
    label = "order_id,carrier,tracking_number,tracking_url\nA2,Bike,X12345,https://a.example/X12345"

    assert (load(label).counts, order("A2").parcels[0].tracking_url) == ({"added": 1, "incomplete": 1}, None)
    assert [load(label + "\n").counts, load(label).counts] == [{"changed": 1}, {"unchanged": 1}]
    assert load(label[:-2], "--as-of", "now").counts == {"unchanged": 1, "incomplete": 1}
    assert order("A2").parcels[0].tracking_url == "https://a.example/X12345"


def test_a_last_row_that_held_only_a_parcel_is_missed(load):
    first = "order_id,status,tracking_number,carrier\nA2,shipped,999900000013,yamato\n"
    load(first + "A2,,999900000024,yamato\n")

    assert (load(first).counts, len(numbers("A2"))) == ({"rejected": 1}, 2)


@pytest.mark.parametrize(("last", "rejected"), [("9999000000", 1), ("999900000024", None)])
def test_a_last_tracking_number_that_is_shorter_than_the_others_is_cut_off(load, last, rejected):
    done = load(f"order_id,carrier,tracking_number\nA1,yamato,999900000013\nA2,yamato,{last}")

    assert done.counts.get("rejected") == rejected


@pytest.mark.parametrize(
    ("column", "cut"),
    [
        ("quantity", "1"),
        ("quantity", ""),
        ("sku", "K"),
        ("currency", ""),
        ("updated_at", "2026-06-1"),
        ("carrier", "ya"),
    ],
)
def test_a_new_order_is_rejected_if_it_needs_a_last_cell_that_may_be_cut(load, column, cut):
    done = load(f"order_id,status,item,{column}\nA2,not_shipped,Pot,{cut}")

    assert (order("A2"), f"{column} has no line end" in done.rejects[0][2]) == (None, True)


@pytest.mark.parametrize(
    ("column", "cut"),
    [
        ("total", "19"),
        ("unit_price", "19"),
        ("city", "横"),
        ("requested_date", "2026-06-1"),
        ("tracking_number", "99990"),
    ],
)
def test_a_new_order_is_stored_without_any_other_last_cell_that_may_be_cut(load, column, cut):
    load("order_id,status,item\nA1,not_shipped,Pot\n", "--as-of", "2026-06-01")

    done = load(f"order_id,status,item,{column}\nA2,not_shipped,Pot,{cut}", "--as-of", "2026-06-01")

    assert (done.counts, f"{column} has no line end" in done.rejects[0][2]) == ({"added": 1, "incomplete": 1}, True)
    assert order("A2") == order("A1").model_copy(update={"order_id": "A2"})


@pytest.mark.parametrize(
    ("columns", "cells"),
    [
        ("quantity", '"12"'),
        ("email", '"a@example.com"'),
        ("total,unit_price,quantity", "1200,100,12"),
        ("total", "1200円"),
        ("total", ""),
        ("total", "1200\nA2,,Lid,1200"),
        ("currency", "JPY"),
        ("requested_date", "2026-06-12"),
        ("updated_at", "2026-06-01T09:00+09:00"),
        ("placed_at", "2026/6/1 9:00\nA3,shipped,Pot,2026/6/12 10:30"),
        ("carrier,tracking_number", "yamato,9999-0000-0013"),
        ("tracking_number,carrier", "999900000013,ヤマト運輸"),
    ],
)
def test_a_last_cell_that_shows_that_it_is_whole_needs_no_line_end(load, columns, cells):
    assert load(f"order_id,status,item,{columns}\nA2,shipped,Pot,{cells}").error is None


@pytest.mark.parametrize("time", ["", "2026-06-01"], ids=["undated", "dated"])
@pytest.mark.parametrize("saved", [0, 100], ids=["the original", "a new download"])
def test_the_whole_file_heals_an_order_that_was_cut_between_two_rows(load, tmp_path, time, saved):
    rows = [
        "order_id,status,updated_at,item,quantity,shipped_quantity,city,carrier,tracking_number\n",
        f"A2,not_shipped,{time},Pot,1,1,横浜市,yamato,999900000013\n",
        "A2,,,Lid,2,1,川崎市,yamato,999900000024\n",
    ]
    for name, text, at in (("cut.csv", rows[:2], 50), ("whole.csv", rows, saved)):
        (tmp_path / name).write_text("".join(text))
        os.utime(tmp_path / name, (1_780_000_000 + at,) * 2)
    load("cut.csv")
    assert order("A2").status == "shipped"

    assert (load("whole.csv").counts, load("whole.csv").counts) == ({"changed": 1}, {"unchanged": 1})
    healed = order("A2")
    assert (healed.status, items(), healed.destination) == ("partly_shipped", [("Pot", 1), ("Lid", 2)], None)
    assert [parcel.contents for parcel in healed.parcels] == [("Pot",), ("Lid",)]


def test_an_older_export_does_not_bring_back_an_item_that_was_removed(load):
    start = "order_id,status,updated_at,item\nA2,shipped,2026-06-0{},Pot\n"
    load(start.format(2))

    assert (load(start.format(1) + "A2,,,Lid\n").counts, items()) == ({"unchanged": 1}, [("Pot", 1)])
