"""A file that stops between two rows, or in its last cell, does not make an order smaller."""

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


def test_a_label_with_no_line_end_may_be_added_and_repeated_but_not_changed(load):
    load("order_id,status\nA2,shipped\n")
    label = "order_id,carrier,tracking_number,tracking_url\nA2,Bike,X12345,https://a.example/X12345"

    assert [load(label).counts, load(label).counts] == [{"added": 1}, {"unchanged": 1}]
    assert load(label[:-2], "--as-of", "now").counts == {"rejected": 1}


def test_a_last_row_that_held_only_a_parcel_is_missed(load):
    first = "order_id,status,tracking_number,carrier\nA2,shipped,999900000013,yamato\n"
    load(first + "A2,,999900000024,yamato\n")

    assert (load(first).counts, len(numbers("A2"))) == ({"rejected": 1}, 2)


@pytest.mark.parametrize(("last", "rejected"), [("9999000000", 1), ("999900000024", None)])
def test_a_last_tracking_number_that_is_shorter_than_the_others_is_cut_off(load, last, rejected):
    done = load(f"order_id,carrier,tracking_number\nA1,yamato,999900000013\nA2,yamato,{last}")

    assert done.counts.get("rejected") == rejected
