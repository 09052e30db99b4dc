"""Tells a row of text that was cut off from one whose writer only left out its empty cells.

A download that stopped leaves `A2,12` of `A2,1234,shipped`, and read as it stands that gives the order to customer 12.
A cut leaves a last row with too few cells, or with no line end, or both. But people type short rows too, and many
programs write no last line end. So a row is refused when it shows both signs, or one sign where a mistake would change
whose the order is. A last row that is short, unlike all before it, is refused if that costs it a column that is read.

A file can also stop between two rows, or in its `last_cell`. `short_orders` and `short_catalog` look for that in the
records themselves.
"""

from collections.abc import Iterable, Iterator

from imadoko.cli.importing import last_cell
from imadoko.cli.importing.mapping import Mapping
from imadoko.cli.importing.rows import Row, trimmed

CUT_OFF = "the file seems to be cut off in this row"
_WHOSE = {"order_id", "customer_id", "email"}
_OF_ONE_LENGTH = {"tracking_number", "source_id", "placed_at", "updated_at", "shipped_at", "event_at", "delivered_at"}


def in_last_cell(field: str, effect: str = "would change what is stored") -> str:
    advice = "Export it again, or if the row is whole, add a line end after it or save the file as .xlsx"
    return f"the file seems to be cut off in its last cell: {field} has no line end after it, and {effect}. {advice}"


def checked(rows: Iterable[Row], header: list[str], fields: dict[int, str], mapping: Mapping) -> Iterator[Row]:
    """`fields` gives the field of each column that is read."""
    width = max(at for at, name in enumerate(header) if trimmed(name)) + 1
    rest, is_ragged = iter(rows), False
    lengths: set[int] = set()  # Of the last column's cells so far.
    forms: set[str] = set()  # The same, if they are times.
    row = next(rest, None)
    while row:
        following = next(rest, None)
        last, is_short = len(row.cells) - 1, len(row.cells) < width
        field, cell = fields.get(last), trimmed(row.cells[-1])
        stands_out = following is None and not is_ragged and last <= max(fields)
        is_shorter = field in _OF_ONE_LENGTH and 0 < len(cell) < min(lengths, default=0)
        is_open = not (row.ended or row.is_closed)
        if is_short and (not row.ended or field in _WHOSE or stands_out):
            advice = "Export it again, or if the row is whole, add its empty cells"
            row = row._replace(problem=f"{CUT_OFF}, which has {len(row.cells)} of {width} cells. {advice}")
        elif is_open and (field in _WHOSE or is_shorter):
            advice = "Export it again, or if the row is whole, add a line end after it"
            row = row._replace(problem=f"{CUT_OFF}, where {header[last]} has no line end after it. {advice}")
        elif is_open and field and not last_cell.is_whole(field, cell, mapping, forms, max(lengths, default=0)):
            row = row._replace(last_field=field)
        else:
            row = row._replace(ended=True)  # If anything is missing, it is in a column that is not read.
        if cell and not is_short:
            lengths.add(len(cell))
            if field in last_cell.TIMES:
                forms.add(last_cell.form_of(cell[:40]))
        is_ragged |= is_short
        yield row
        row = following
