"""An HTML table as a Markdown one, with a merged cell's text in every row and column that it spans."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from bs4 import Tag

from functions.shop.catalog.markdown_tables import row_line

MAX_COLUMNS = 100
MAX_CHARACTERS = 2_000_000  # Of a page's tables, once their merged cells are repeated.


class Cell(NamedTuple):
    text: str
    is_heading: bool
    row: int  # Where it starts.
    column: int


Row = dict[int, Cell]


class Tables:
    """Those of one page, which share its limit."""

    def __init__(self) -> None:
        self._room = MAX_CHARACTERS

    def markdown(self, table: Tag, texts: Mapping[int, str]) -> str:
        """`texts` has the text of each cell, by its `id()`."""
        grid = self._grid(table, texts)
        # A span may reach far past the table's edge. A column in which no cell starts is not drawn.
        columns = sorted({cell.column for row in grid for cell in row.values()})
        if len(columns) > MAX_COLUMNS:
            raise ValueError(f"a table has more than {MAX_COLUMNS} columns")
        rows = [[row.get(column) for column in columns] for row in grid if any(cell.text for cell in row.values())]
        return "\n".join(_lines(rows))

    def _grid(self, table: Tag, texts: Mapping[int, str]) -> list[Row]:
        grid: list[Row] = []
        for _, of_a_group in groupby(table.find_all("tr"), key=lambda row: id(row.parent)):
            rows, first = list(of_a_group), len(grid)
            grid += [{} for _ in rows]
            for number, row in enumerate(rows, first):
                column = 0
                for tag in row.find_all(["th", "td"]):
                    while column in grid[number]:
                        column += 1
                    is_heading = tag.name == "th" or (row.parent is not None and row.parent.name == "thead")
                    cell = Cell(texts.get(id(tag), ""), is_heading, number, column)
                    width = min(_span(tag, "colspan") or 1, MAX_COLUMNS)
                    spanned = grid[number : number + (_span(tag, "rowspan") or len(rows))]  # 0 means all the rest.
                    self._room -= len(spanned) * width * (len(cell.text) + 3)
                    if self._room < 0:
                        raise ValueError(f"its tables have more than {MAX_CHARACTERS:,} characters")
                    for each in spanned:
                        each.update(dict.fromkeys(range(column, column + width), cell))
        return grid


def _span(cell: Tag, attribute: str) -> int:
    number = re.match(r"\s*\+?([0-9]{1,9})", str(cell.get(attribute, "")))
    return int(number[1]) if number else 1


def _lines(rows: list[list[Cell | None]]) -> Iterator[str]:
    """A table may start again under new headings, and each part is then a table of its own."""
    at = 0
    while at < len(rows):
        if _is_one_cell(rows[at]):  # A title above the headings.
            yield f"\n{_texts(rows[at])[0]}\n"
            at += 1
            continue
        end = at + 1
        while end < len(rows) and _is_second_header(rows[end - 1], rows[end]):
            end += 1
        columns = zip(*map(_texts, rows[at:end]), strict=True)
        header = [" ".join(dict.fromkeys(filter(None, texts))) for texts in columns]
        yield from ["", row_line(header), row_line(["---"] * len(header))]
        at = end
        while at < len(rows) and not _is_header(rows[at]):
            yield row_line(_texts(rows[at])[: 1 if _is_one_cell(rows[at]) else None])
            at += 1


def _is_second_header(above: list[Cell | None], row: list[Cell | None]) -> bool:
    """Under "Size", a second row may say 60, 80 and 100. Many editors mark neither row as headings."""
    spans_columns = len(set(above)) < len(above)
    has_a_tall_corner = above[0] is not None and above[0] is row[0]
    has_amounts = any(re.search(r"\d円|[¥￥$€£]\d|無料", text) for text in _texts(row))
    return _is_header(row) or (spans_columns and has_a_tall_corner and not has_amounts)


def _is_header(row: list[Cell | None]) -> bool:
    filled = {cell for cell in row if cell and cell.text}
    return len(filled) > 1 and all(cell.is_heading for cell in filled)


def _is_one_cell(row: list[Cell | None]) -> bool:
    return len(row) > 1 and len(set(row)) == 1


def _texts(row: list[Cell | None]) -> list[str]:
    return [cell.text if cell else "" for cell in row]
