"""A file's rows, set aside on disk and read back by record: an order's rows need not be next to each other."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import groupby, islice

from imadoko.cli.importing import entries, last_cell, values
from imadoko.cli.importing.cut_off import CUT_OFF
from imadoko.cli.importing.files import Sheet
from imadoko.cli.importing.mapping import DateOrder, Fields, Kind
from imadoko.cli.importing.rows import Row

MAX_ROWS = 5000  # Of one record. No order that large could be stored.

_NAMED_BY = {"orders": "order_id", "products": "handle"}


class Spool:
    def __init__(self, sheet: Sheet, dates: DateOrder | None) -> None:
        self.rows = 0
        self.latest: datetime | None = None
        self._now = datetime.now(UTC)
        self._database = sqlite3.connect("")  # In a temporary file, which no other program can open.
        self._database.execute("CREATE TABLE rows (record TEXT, line INTEGER, row TEXT)")
        self._whole_records = sheet.whole_records and sheet.mapping.kind == "orders"
        previous, previous_text, in_a_row = None, "", 0
        for row in sheet.rows:
            self.rows += 1
            record = _record_of(row, sheet.mapping.kind)
            text = _name_as_written(row, sheet.mapping.kind)
            # `#100` may be what is left of another row of #1001, whose items would then be stored in part.
            if row.problem and row.problem.startswith(CUT_OFF) and previous_text.startswith(text):
                record = previous
            in_a_row = in_a_row + 1 if record and record == previous else 0
            previous, previous_text = record, text
            if in_a_row > MAX_ROWS:
                continue  # Enough are kept to reject it.
            self._note_times(row, dates)
            key = record or f" line {row.line:09}"
            self._database.execute("INSERT INTO rows VALUES (?, ?, ?)", (key, row.line, json.dumps(row)))

    def records(self) -> Iterator[list[Row]]:
        found = self._database.execute("SELECT record, row FROM rows ORDER BY record, line")
        for _, stored in groupby(found, key=lambda each: each[0]):
            rows = [Row(*json.loads(row)) for _, row in islice(stored, MAX_ROWS + 1)]
            if len(rows) > MAX_ROWS:
                yield [rows[0]._replace(problem=f"its record has more than {MAX_ROWS:,} rows. This is the first")]
            elif self._whole_records:
                yield from _versions(rows)
            else:
                yield rows
        self._database.close()

    def _note_times(self, row: Row, dates: DateOrder | None) -> None:
        for fields in row.parts:
            for field in fields.keys() & last_cell.TIMES - {row.last_field}:
                with suppress(ValueError):  # The row is rejected later.
                    at = values.moment(fields, field, dates)
                    if at and at <= self._now:
                        self.latest = max(at, self.latest or at)


def _name_as_written(row: Row, kind: Kind) -> str:
    """The text of the cell that says which record the row is part of."""
    if not row.parts or kind not in _NAMED_BY:
        return ""
    return row.parts[0].get(_NAMED_BY[kind], "")


def _record_of(row: Row, kind: Kind) -> str | None:
    """What the rows of one record share, if it can have several."""
    with suppress(ValueError, IndexError):
        if kind == "orders":
            return entries.order_id(row.parts[0])
        if kind == "products":
            return values.code(row.parts[0], "handle")
    return None


def _versions(rows: list[Row]) -> Iterator[list[Row]]:
    """Lines of JSON with one order number are that order at several times. At one time it has one owner."""
    by_time = defaultdict(list)
    for row in rows:
        updated_at = row.parts[0].get("updated_at") if row.parts else None
        by_time[updated_at].append(row)
    for same_time in by_time.values():
        parts: list[Fields] = []
        for row in same_time:
            parts += row.parts
        try:
            entries.owner(parts or [{}])
        except ValueError:
            yield same_time  # As one record, they are rejected together.
        else:
            for row in same_time:
                yield [row]
