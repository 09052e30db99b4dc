"""Cuts the tables in a section of Markdown into parts that can each be read alone."""

import re
from collections.abc import Iterator
from itertools import zip_longest

MAX_LABEL = 100  # Of the line above a table, and of the name of a row or a column.

_RULE = re.compile(r"[|: \t-]+")  # The line of dashes under the header.


def parts(body: str, most: int) -> Iterator[str]:
    """The text between tables, whole, and each table in parts of up to `most` characters that have its header."""
    lines = body.split("\n")
    start = at = 0
    while at + 1 < len(lines):
        rule = lines[at + 1]
        if not ("|" in lines[at] and "|" in rule and "-" in rule and _RULE.fullmatch(rule)):
            at += 1
            continue
        end = at + 2
        while end < len(lines) and "|" in lines[end]:
            end += 1
        # Two tables may have the same header, and differ only in the line above them.
        before, _, caption = "\n".join(lines[start:at]).rstrip().rpartition("\n")
        if len(caption) > MAX_LABEL:
            before, caption = f"{before}\n{caption}", ""
        yield before
        yield from _table(caption, _cells(lines[at]), lines[at + 2 : end], most)
        start = at = end
    yield "\n".join(lines[start:])


def _table(caption: str, header: list[str], rows: list[str], most: int) -> Iterator[str]:
    top = f"{caption}\n\n{row_line(header)}\n{'|---' * len(header)}|".lstrip()
    part = top
    for cells in map(_cells, rows):
        line = row_line(cells)
        if len(part) + len(line) >= most and part is not top:
            yield part
            part = top
        if len(top) + len(line) < most:
            part += f"\n{line}"
        else:
            yield from _named_cells(caption, header, cells, most)
    if part is not top or not rows:
        yield part


def _named_cells(caption: str, header: list[str], cells: list[str], most: int) -> Iterator[str]:
    """A row that does not fit under the header is written a cell at a time, with its row's and its column's name."""
    for column, text in zip_longest(header[: len(cells)], cells, fillvalue=""):
        row = "" if text is cells[0] else cells[0]
        label = " / ".join(name[:MAX_LABEL] for name in (caption, row, column) if name)
        room = most - len(label) - 2
        for start in range(0, len(text), room):
            yield f"{label}: {text[start : start + room]}"


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))]


def row_line(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"
