"""A CSV, JSON Lines or .xlsx file as rows of text, one row in memory at a time."""

import csv
import json
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import filterfalse, islice
from pathlib import Path
from typing import NamedTuple

import charset_normalizer

from functions.identifiers import visible
from imadoko.cli.importing import workbook
from imadoko.cli.importing.mapping import Fields

_PADDING = re.compile("[\0\x1a\u200b\ufeff]")  # From fixed-width fields, DOS's end of file, and pasted text.
_EMPTY_LINE = re.compile(r'[\s,;|"\0]*+')

MAX_ROW_CHARACTERS = 2_000_000
MAX_COLUMNS = 16_384  # Of any spreadsheet.
MAX_JSON_OBJECTS = 5000  # In one line.
MAX_JSON_NAME = 500  # With the names of the objects that it is in.
MAX_READ_AGAIN = 2_000_000  # Lines, after quotation marks that were left open.
_SAMPLE_BYTES = 1_000_000

csv.field_size_limit(1_000_000)


class Unreadable(Exception):
    """Nothing can be taken from this file."""


class Row(NamedTuple):
    line: int
    cells: list[str]  # As the file has them, for the file of rejected rows.
    parts: Sequence[Fields] = ()  # One, or for JSON one for the object and one for each entry of its lists.
    problem: str | None = None
    ended: bool = True  # False for a row of text with no line end after it.
    ends_file: bool = False  # True for a row of text with nothing after it, not even an empty line.
    is_whole_record: bool = False  # As a line of JSON is.
    columns: Sequence[str] = ()  # Of the fields that say whose an order or a parcel is, those that it has a place for.
    last_field: str | None = None  # That of its last cell, if it has no line end and so that cell may be cut off.
    is_closed: bool = False  # Its last cell ends with the quotation mark that closes it.


def encoding_of(path: Path) -> str:
    with path.open("rb") as file:
        lines = iter(partial(file.readline, _SAMPLE_BYTES), b"")
        sample = b""
        for line in islice(filterfalse(bytes.isascii, lines), 200):  # Only these lines tell encodings apart.
            sample += line
            if len(sample) >= _SAMPLE_BYTES:
                break
    # Cut off in the middle of a character, UTF-8 would pass for CP932.
    whole = sample.rstrip(bytes(range(0x80, 0x100)))
    if not whole.isascii():
        sample = whole
    matches = charset_normalizer.from_bytes(sample, cp_isolation=["utf_8", "cp932"], threshold=10)
    # Text is seldom valid UTF-8 by chance. By its looks alone, a few invisible characters would pass for kanji.
    match = max(matches, key=lambda each: each.encoding == "utf_8", default=None)
    if match is None:
        raise Unreadable("it is not text in UTF-8 or CP932 (Shift_JIS). Save it as CSV UTF-8 or as .xlsx")
    return "utf-8-sig" if match.encoding == "utf_8" else match.encoding


def trimmed(cell: str) -> str:
    """Other invisible characters stay inside a text, where they can join an emoji or choose a kanji's form."""
    text = _PADDING.sub("", cell).strip()
    return text if text.isascii() or visible(text).strip() else ""


def _lines(path: Path, encoding: str) -> Iterator[str]:
    empty_lines = 0
    try:
        with path.open(encoding=encoding, newline="") as file:
            for line, text in enumerate(iter(partial(file.readline, MAX_ROW_CHARACTERS + 1), ""), 1):
                if len(text) > MAX_ROW_CHARACTERS:
                    raise _too_long(line)
                empty_lines = empty_lines + 1 if _EMPTY_LINE.fullmatch(text) else 0
                if empty_lines > workbook.LAST_ROW:
                    raise Unreadable(f"it has more than {workbook.LAST_ROW:,} empty rows together")
                yield text
    except UnicodeDecodeError:
        raise Unreadable(
            f"it starts as {encoding.removesuffix('-sig')} text, but part of it is not, or it is cut off"
        ) from None


def _too_long(line: int) -> Unreadable:
    return Unreadable(f"the row at line {line} has more than {MAX_ROW_CHARACTERS:,} characters")


def csv_rows(path: Path, encoding: str, separator: str) -> Iterator[Row]:
    previous = None
    for row in _split(_lines(path, encoding), separator):
        if len(row.cells) > MAX_COLUMNS:
            raise Unreadable(f"the row at line {row.line} has more than {MAX_COLUMNS:,} cells")
        if previous:
            yield previous
        previous = row
    if previous:
        yield previous._replace(ends_file=True)


def _split(lines: Iterator[str], separator: str) -> Iterator[Row]:
    line, characters, read_again = 1, 0, 0
    taken: list[str] = []  # The lines of the row being read.
    again: deque[str] = deque()  # The lines that a broken row took, which are to be read once more.

    def take() -> str:
        nonlocal characters
        taken.append(again.popleft() if again else next(lines, ""))
        characters += len(taken[-1])
        if characters > MAX_ROW_CHARACTERS:
            raise _too_long(line)
        return taken[-1]

    while True:
        taken.clear()
        characters = 0
        try:
            cells = next(csv.reader(iter(take, ""), delimiter=separator, skipinitialspace=True, strict=True))
        except StopIteration:
            return
        except csv.Error as error:
            # An open quotation mark swallows the rows after it, so read on from the very next line.
            again.extendleft(reversed(taken[1:]))
            read_again += len(taken) - 1
            if read_again > MAX_READ_AGAIN:
                raise Unreadable(f"too many quotation marks are left open, such as one at line {line}") from None
            first = taken[0][:10_000].rstrip("\r\n")
            if separator == "\t" and len(taken[0]) < 10_000 and first.count('"') % 2 == 0:
                # Tab-separated reports quote nothing: "Big" mug is a name.
                yield Row(line, first.split(separator), ended=first != taken[0])
            else:
                problem = f"a quotation mark is out of place, or a cell is too long ({error})"
                yield Row(line, first.replace('"', "").split(separator), problem=problem)
            line += 1
        else:
            is_closed = taken[-1].endswith('"') and not _stops_in_a_quotation(cells[-1])
            yield Row(line, cells, ended=taken[-1].endswith(("\r", "\n")), is_closed=is_closed)
            line += len(taken)


def _stops_in_a_quotation(cell: str) -> bool:
    """Inside a cell a quotation mark is doubled, so a cut between the two leaves what looks like the cell's end."""
    return cell.count('"') % 2 == 1 or cell.endswith(('"', "=", " ", "(", ":", "\n"))


def worksheets(path: Path) -> list[Callable[[], Iterator[Row]]]:
    try:
        unpacked = workbook.unpack(path)
    except workbook.Refused as error:
        raise Unreadable(str(error)) from None

    def rows(sheet: int, position: int) -> Iterator[Row]:
        while True:
            unpacked.seek(position)  # Each sheet is read from its own place in the one file.
            text = unpacked.readline()
            if not text.startswith(f"[{sheet},".encode()):
                return
            position += len(text)
            yield Row(*json.loads(text)[1:])

    starts: dict[int, int] = {}
    position = unpacked.seek(0)
    for text in unpacked:
        starts.setdefault(int(text[1 : text.index(b",")]), position)
        position += len(text)
    return [partial(rows, sheet, start) for sheet, start in starts.items()]


def json_rows(path: Path, encoding: str) -> Iterator[Row]:
    for line, text in enumerate(_lines(path, encoding), 1):
        text = text.strip()
        if text.count("{") > MAX_JSON_OBJECTS:
            raise Unreadable(f"line {line} holds more than {MAX_JSON_OBJECTS:,} objects")
        if text:
            try:
                parts = json_parts(text)
                json.dumps(parts, ensure_ascii=False).encode()  # Half of a surrogate pair is not text.
                yield Row(line, [text], parts, is_whole_record=True)
            except (ValueError, RecursionError):
                yield Row(line, [text], problem="it is not one JSON object on one line")


def json_parts(line: str) -> list[dict[str, str]]:
    return _flatten(json.loads(line, parse_float=str, parse_int=str))


def _flatten(record: object, prefix: str = "") -> list[dict[str, str]]:
    """`{"a": {"b": 1}, "items": [{"c": 2}]}` is the rows `a.b` = 1 and `items.c` = 2."""
    if not isinstance(record, dict) or len(prefix) > MAX_JSON_NAME:
        raise ValueError
    own: dict[str, str] = {}
    more: list[dict[str, str]] = []
    for name, value in record.items():
        if isinstance(value, dict):
            first, *rest = _flatten(value, f"{prefix}{name}.")
            own |= first
            more += rest
        elif isinstance(value, list) and all(isinstance(entry, dict) for entry in value):
            for entry in value:
                more += _flatten(entry, f"{prefix}{name}.")
        else:
            entries = value if isinstance(value, list) else [value]
            own[prefix + name] = trimmed("\n".join(map(workbook.text, entries)))
    return [own, *more]
