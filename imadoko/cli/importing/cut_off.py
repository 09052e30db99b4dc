"""Tells a row of text that was cut off from one whose writer only left out its empty cells.

A download that stopped leaves `A2,12` of `A2,1234,shipped`, and read as it stands that gives the order to customer 12.
A cut leaves a last row with too few cells, or with no line end, or both. But people type short rows too, and many
programs write no last line end. So a row is refused when it shows both signs, or one sign where a mistake would change
whose the order is. A last row that is short, unlike all before it, is refused if that costs it a column that is read.

A file can also stop between two rows, or in a last cell. `short_orders` and `short_catalog` look for that in the
records themselves.
"""

from collections.abc import Iterable, Iterator, Mapping

from imadoko.cli.importing.rows import Row, trimmed

CUT_OFF = "the file seems to be cut off in this row"
_WHOSE = {"order_id", "customer_id", "email"}
_OF_ONE_LENGTH = {"tracking_number", "source_id", "placed_at", "updated_at", "shipped_at", "event_at", "delivered_at"}


def in_last_cell(field: str, effect: str = "would change what is stored") -> str:
    advice = "Export it again, or if the row is whole, add a line end after it"
    return f"the file seems to be cut off in its last cell: {field} has no line end after it, and {effect}. {advice}"


def checked(rows: Iterable[Row], header: list[str], fields: Mapping[int, str], notes: list[str]) -> Iterator[Row]:
    """`fields` gives the field of each column that is read. What is doubtful and not refused goes to `notes`."""
    width = max(at for at, name in enumerate(header) if trimmed(name)) + 1
    rest, is_ragged = iter(rows), False
    lengths: set[int] = set()  # Of the last column's cells so far.
    row = next(rest, None)
    while row:
        following = next(rest, None)
        last_cell, is_short = len(row.cells) - 1, len(row.cells) < width
        says_whose = fields.get(last_cell) in _WHOSE
        stands_out = following is None and not is_ragged and last_cell <= max(fields)
        length = len(trimmed(row.cells[-1]))
        is_shorter = fields.get(last_cell) in _OF_ONE_LENGTH and 0 < length < min(lengths, default=0)
        if is_short and (not row.ended or says_whose or stands_out):
            advice = "Export it again, or if the row is whole, add its empty cells"
            row = row._replace(problem=f"{CUT_OFF}, which has {len(row.cells)} of {width} cells. {advice}")
        elif not row.ended and (says_whose or is_shorter):
            advice = "Export it again, or if the row is whole, add a line end after it"
            row = row._replace(problem=f"{CUT_OFF}, where {header[last_cell]} has no line end after it. {advice}")
        elif not row.ended and last_cell in fields:
            row = row._replace(last_field=fields[last_cell])
            notes.append(f"The file has no line end after its last cell. Check that line {row.line} is not cut off")
        else:
            row = row._replace(ended=True)  # If anything is missing, it is in a column that is not read.
        if length and not is_short:
            lengths.add(length)
        is_ragged |= is_short
        yield row
        row = following
