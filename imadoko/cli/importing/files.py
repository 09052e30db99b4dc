"""Finds a file's header and layout, and gives each row under it our fields."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path

from imadoko.cli.importing import cut_off
from imadoko.cli.importing.mapping import JOINED, Fields, Mapping, closest, column_key
from imadoko.cli.importing.rows import Row, Unreadable, csv_rows, encoding_of, json_rows, trimmed, worksheets

HEADER_WITHIN = 30  # Rows. A title may stand above it.
SEPARATORS = ",\t;|"
JSON_LINES = (".jsonl", ".ndjson", ".json")

_TOTAL = re.compile(r"((grand |sub-?)?totals?|sum|[総小]?合?計)\s*[:：]?", re.IGNORECASE)


@dataclass(frozen=True)
class Sheet:
    mapping: Mapping
    header: list[str]
    rows: Iterator[Row]
    whole_records: bool = False  # No record goes on in another row.
    totals: list[int] = field(default_factory=list)  # The lines that were passed over as sums, once `rows` is read.

    @property
    def unread(self) -> list[str]:
        """The named columns that the mapping does not use."""
        read = {""}
        for keys in self.mapping.bind(_keys_of(self.header)).values():
            read.update(keys)
        return [name for name in self.header if column_key(name) not in read]


def sheets(path: Path, mappings: Sequence[Mapping]) -> list[Sheet]:
    """One, or for a workbook one for each sheet that has a known layout."""
    if path.suffix.lower() in JSON_LINES:
        return [_json_lines(path, encoding_of(path), mappings)]
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        return _tables(worksheets(path), mappings, is_text=False)
    encoding = encoding_of(path)
    # Nothing in a text file names its separator. The first that gives a known header is taken.
    readings = [partial(csv_rows, path, encoding, separator) for separator in SEPARATORS]
    return _tables(readings, mappings, is_text=True)


def _keys_of(names: Iterable[str]) -> set[str]:
    return set(map(column_key, names))


def _tables(readings: Sequence[Callable[[], Iterator[Row]]], mappings: Sequence[Mapping], is_text: bool) -> list[Sheet]:
    found, seen = [], []
    for reading in readings:
        rows = (row for row in reading() if row.problem or trimmed("".join(row.cells)))
        for header in islice(rows, HEADER_WITHIN):
            seen.append(header.cells)
            keys = _keys_of(header.cells)
            mapping = closest(mappings, keys)
            if not mapping.missing(keys):
                found.append(_sheet(header.cells, rows, mapping, is_text))
                break
        if found and is_text:
            break
    if not found:
        raise _unknown_layout(seen, mappings)
    return found


def _unknown_layout(rows: Sequence[list[str]], mappings: Sequence[Mapping]) -> Unreadable:
    if not rows:
        return Unreadable("it is empty")
    for mapping in mappings:
        if mapping.no_header and any(re.match(mapping.no_header.row, ",".join(cells)) for cells in rows):
            return Unreadable(f"it looks like {mapping.name} with no header row. {mapping.no_header.advice}")
    # The row with the most known columns is probably the header, so the advice is about that one.
    keys = max(map(_keys_of, rows), key=lambda keys: len(closest(mappings, keys).bind(keys)))
    mapping = closest(mappings, keys)
    if not mapping.bind(keys):
        return Unreadable(
            "none of its columns is known. The file needs a header row; describe another layout with --map"
        )
    return Unreadable(
        f"its layout is unknown. For {mapping.name}, these columns are missing: {', '.join(mapping.missing(keys))}. "
        "The file needs a header row; describe another layout with --map"
    )


def _sheet(header: list[str], rows: Iterator[Row], mapping: Mapping, is_text: bool) -> Sheet:
    totals: list[int] = []
    rows = _records(header, rows, totals if mapping.kind != "policies" else None)
    if is_text:
        keys = list(map(column_key, header))
        field_at = {}
        for name, its_keys in mapping.bind(keys).items():
            for key in its_keys:
                field_at[keys.index(key)] = name
        rows = cut_off.checked(rows, header, field_at, mapping)
    return Sheet(mapping, header, _under(header, rows, mapping), totals=totals)


def _records(header: list[str], rows: Iterator[Row], totals: list[int] | None) -> Iterator[Row]:
    for row in rows:
        if totals is not None and _is_total(row.cells):
            totals.append(row.line)
        elif row.cells != header:  # Two exports, pasted together.
            yield row


def _under(header: list[str], rows: Iterator[Row], mapping: Mapping) -> Iterator[Row]:
    """The rows under a header, each with our fields, or with the problem that keeps it from being read."""
    bound = mapping.bind(list(map(column_key, header)))
    positions = _positions(header, bound, mapping)
    for row in rows:
        problem, cells, differing = row.problem, {}, []
        for key, its_positions in positions.items():
            texts = {trimmed(row.cells[at]) for at in its_positions if at < len(row.cells)} - {""}
            if texts:
                cells[key] = min(texts)
            if len(texts) > 1:
                differing.append(header[its_positions[0]])
        if trimmed("".join(row.cells[len(header) :])):
            problem = f"it has {len(row.cells)} cells under {len(header)} columns; a value may need quotation marks"
        elif differing:
            problem = f"two columns are named {differing[0]}, and they differ"
        yield row._replace(parts=[_fields(cells, bound, mapping)], problem=problem, columns=_saying_whose(bound))


def _positions(header: list[str], bound: dict[str, list[str]], mapping: Mapping) -> dict[str, list[int]]:
    """Where each column that the mapping reads is. A header can have one name more than once."""
    keys = list(map(column_key, header))
    only_the_first = _keys_of(mapping.first_of)
    positions = {}
    for wanted in bound.values():
        for key in wanted:
            positions[key] = [at for at, each in enumerate(keys) if each == key]
            if key in only_the_first:
                del positions[key][1:]
    return positions


def _saying_whose(fields: Collection[str]) -> list[str]:
    return [field for field in ("email", "customer_id", "tracking_number") if field in fields]


def _is_total(cells: list[str]) -> bool:
    """The word, and after it nothing but amounts."""
    filled = filter(None, map(trimmed, filter(None, cells)))
    first = next(filled, "")
    if not _TOTAL.fullmatch(first):
        return False
    return all(re.fullmatch(r"[\W\d円個点件]+", cell) for cell in filled)


def _fields(cells: dict[str, str], bound: dict[str, list[str]], mapping: Mapping) -> Fields:
    """`bound` gives each of our fields its columns. A field with several columns gets their texts joined."""
    fields = {}
    for name, keys in bound.items():
        text = JOINED.join(cells[key] for key in keys if key in cells)
        if text:
            fields[name] = text
    return mapping.translate(fields)


def _json_lines(path: Path, encoding: str, mappings: Sequence[Mapping]) -> Sheet:
    def mapped(row: Row) -> Row:
        fields, keys = [], set()
        for part in row.parts:
            keys |= _keys_of(part)
            cells = {column_key(name): text for name, text in part.items() if text}
            fields.append(_fields(cells, mapping.bind(cells), mapping))
        return row._replace(parts=fields, columns=_saying_whose(mapping.bind(keys)))

    # There is no header, so the names in the first records stand for one.
    seen: dict[str, str] = {}
    for row in islice(json_rows(path, encoding), 1000):
        for part in row.parts:
            seen |= part
    names = list(seen)
    if not names:
        raise Unreadable("it has no line that is one JSON object. JSON Lines has a whole record on each line")
    mapping = closest(mappings, _keys_of(names))
    if mapping.missing(_keys_of(names)):
        raise _unknown_layout([names], mappings)
    return Sheet(mapping, names, map(mapped, json_rows(path, encoding)), whole_records=True)
