"""Input that no shop would export is refused with its cause, before it costs much time or memory."""

import json

import pytest

from imadoko.cli.importing import rows, spool, workbook
from tests.support.stored import order

HEADER = "order_id,status,item\n"
GOOD = "A1,shipped,Cup\n"


@pytest.mark.parametrize(
    ("text", "suffix", "cause"),
    [
        (lambda: '{"order_id": "' + "あ" * rows.MAX_ROW_CHARACTERS, ".jsonl", "line 1 has more than 2,000,000 char"),
        (lambda: HEADER + GOOD + "," * rows.MAX_ROW_CHARACTERS * 2, ".csv", "line 3 has more than 2,000,000 char"),
        (lambda: HEADER + GOOD + f'"{"x" * 999}\n",' * 2001, ".csv", "line 3 has more than 2,000,000 char"),
        (lambda: json.dumps({"items": [{}] * rows.MAX_JSON_OBJECTS}), ".jsonl", "more than 5,000 objects"),
        (lambda: HEADER + GOOD + "," * rows.MAX_COLUMNS, ".csv", "line 3 has more than 16,384 cells"),
        (lambda: HEADER + GOOD + ",,\n" * 101, ".csv", "more than 100 empty rows"),
        (lambda: HEADER + GOOD + 'x","y\n' * 100, ".csv", "quotation marks are left open"),
    ],
)
def test_a_file_past_a_limit_is_refused_and_stores_nothing(load, monkeypatch, text, suffix, cause):
    monkeypatch.setattr(workbook, "LAST_ROW", 100)
    monkeypatch.setattr(rows, "MAX_READ_AGAIN", 1000)

    done = load(text() + "\n", suffix=suffix)

    assert (cause in done.error, order("A1")) == (True, None)


@pytest.mark.parametrize("between", ["", "A3,shipped,Lid\n"])
def test_an_order_with_too_many_rows_is_rejected_by_its_first_and_loses_no_other(load, monkeypatch, between):
    monkeypatch.setattr(spool, "MAX_ROWS", 10)

    done = load(HEADER + f"A2,shipped,Pot\n{between}" * 30 + GOOD)

    assert (order("A2"), bool(order("A1"))) == (None, True)
    assert done.rejects[0][1:4] == ["2", "its record has more than 10 rows. This is the first", "A2"]


def test_a_line_of_json_with_a_name_that_each_of_its_fields_would_repeat_is_rejected(load):
    odd = {"x" * rows.MAX_JSON_NAME: {"a": 1}}
    lines = [{"order_id": "A1", "status": "shipped"}, {"order_id": "A2", "status": "shipped"} | odd]

    assert load("\n".join(map(json.dumps, lines)), suffix=".jsonl").counts == {"added": 1, "rejected": 1}


@pytest.mark.parametrize(
    ("column", "cell", "cause"),
    [
        ("total", "1" + " " * 200 + "2", "is not a number"),
        ("placed_at", "2026-06-01" + " " * 200 + "9:00", "is not a date"),
        ("tracking_number", " ".join(str(10**11 + number) for number in range(91)), "at most 90 parcels"),
    ],
)
def test_a_cell_that_is_far_too_long_is_reported(load, column, cell, cause):
    assert cause in load(f"order_id,status,{column}\nA1,shipped,{cell}\n").rejects[0][2]
