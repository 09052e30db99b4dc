"""Damaged and inflating workbooks."""

import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from imadoko.cli.importing import workbook

SHEET = "xl/worksheets/sheet1.xml"


def saved(change=lambda xml: xml):
    book, plain = openpyxl.Workbook(), io.BytesIO()
    for row in (["order_id", "status"], ["A1", "shipped"]):
        book.active.append(row)
    book.save(plain)
    with zipfile.ZipFile(plain) as parts, zipfile.ZipFile("book.xlsx", "w", zipfile.ZIP_DEFLATED) as changed:
        for name in parts.namelist():
            changed.writestr(name, change(parts.read(name)) if name == SHEET else parts.read(name))
    return "book.xlsx"


def with_row(row):
    return saved(lambda xml: xml.replace(b"</sheetData>", row + b"</sheetData>"))


def test_a_workbook_that_is_damaged_after_its_first_rows_stores_none_of_them(load, mock_aws):
    assert "is damaged" in load(with_row(b'<row r="3"><c r="A3" t="s"><v>999</v></c></row>')).error
    Path("half.xlsx").write_bytes(Path(saved()).read_bytes()[:2000])
    assert "is damaged" in load("half.xlsx").error
    assert mock_aws.items() == []


def test_a_workbook_that_declares_too_much_is_refused_unopened(load, monkeypatch):
    monkeypatch.setattr("psutil.Popen", None)
    inflating = with_row(b"<row/>" * 2_000_000)

    assert "more than 100 times its size" in load(inflating).error
    monkeypatch.setattr(workbook, "MAX_UNPACKED", 10 * workbook.MB)
    assert "unpacks to more than 10 MB. If it is a real export, save it as CSV" in load(inflating).error


@pytest.mark.parametrize(
    ("limit", "value", "cause"), [("MAX_MEMORY", 5 * workbook.MB, "5 MB of memory"), ("MAX_SECONDS", 0, "0 seconds")]
)
def test_a_reader_that_passes_a_limit_is_ended(load, monkeypatch, limit, value, cause):
    monkeypatch.setattr(workbook, limit, value)

    assert f"reading it takes more than {cause}" in load(saved()).error


def test_a_row_of_too_much_text_is_refused(load):
    cell = b'<c t="inlineStr"><is><t>' + b"x" * 30_000 + b"</t></is></c>"

    assert "too much text" in load(with_row(b"<row>" + cell * 40 + b"</row>")).error
