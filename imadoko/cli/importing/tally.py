"""Counts what became of each record of a file, and sets aside the rows that the shop must look at."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Generic, NamedTuple, TypeVar

from functions.shop import intake
from functions.shop.intake import OrderKey, Result
from functions.shop.intake.results import GONE, NO_OWNER
from imadoko.cli.importing import cut_off, entries, last_cell
from imadoko.cli.importing.left_out import LeftOut, reason
from imadoko.cli.importing.report import Rejects, Report
from imadoko.cli.importing.rows import Row

T = TypeVar("T")
Reader = Callable[[list[Row], LeftOut], T]

_NOTES = {
    NO_OWNER: "Orders with no e-mail address or counted customer id, which no shopper can read until one is given"
}


class Read(NamedTuple, Generic[T]):
    rows: list[Row]
    entry: T
    left_out: list[tuple[int, str]]  # Each field that could not be read: its line, and why.


@dataclass
class Tally:
    report: Report
    rejects: Rejects
    advance: Callable[[int], None]
    rejected_orders: set[str] = field(default_factory=set)  # The numbers on this file's rejected rows.

    def readable(self, records: Iterable[list[Row]], read: Reader[T]) -> Iterator[Read[T]]:
        """A record with a bad row is rejected whole: the rest would replace its items with only some of them."""
        for rows in records:
            left_out = LeftOut()
            try:
                for row in rows:
                    if row.problem:
                        raise ValueError(row.problem)
                entry = read(rows, left_out)
            except ValueError as error:
                self.reject(rows, reason(error), _lines_at_fault(rows, read).get(reason(error)))
            else:
                lines = _lines_at_fault(rows, read) if left_out.reasons else {}
                yield Read(rows, entry, [(lines.get(why, rows[0].line), why) for why in left_out.reasons])

    def without_last_cell(self, whole: Read[T], read: Reader[T]) -> Read[T] | None:
        """The record without a last cell that may be cut off, or None if it is rejected for that."""
        line = whole.rows[-1].line
        why = cut_off.in_last_cell(str(last_cell.field_of(whole.rows)), "may be only the start of its value")
        rows = last_cell.left_out_of(whole.rows)
        if rows:
            with suppress(ValueError):
                entry = read(rows, LeftOut())
                # Nothing is lost if the cell is empty, or if another row gives the same.
                is_same = entry == read([row._replace(last_field=None) for row in whole.rows], LeftOut())
                return Read(rows, entry, whole.left_out if is_same else [*whole.left_out, (line, why)])
        self.reject(whole.rows, why, line)
        return None

    def reject(self, rows: list[Row], why: str, line: int | None = None) -> None:
        """For what never reached the write path, which would have said so if the order was erased."""
        number = order_number(rows)
        if number:
            why = _why_gone(number) or why
        self.count(rows, Result("rejected", why), line=line)

    def count(
        self, rows: list[Row], result: Result, left_out: Iterable[tuple[int, str]] = (), line: int | None = None
    ) -> None:
        if result.reason in GONE:  # The person asked to be forgotten, so nothing of the row is written or shown.
            self.report.counts["unchanged"] += 1
            self.report.notes["Records of orders that were erased or deleted, which were passed over"] += 1
        elif result.outcome == "rejected":
            self.report.counts["rejected"] += 1
            self.rejects.add(self.report, rows, str(result.reason), line)
            number = order_number(rows)
            if number:
                self.rejected_orders.add(number)
        else:
            self.report.counts[result.outcome] += 1
            self.incomplete(rows, left_out)
        self.report.notes.update(_NOTES.get(note, f"Records where {note}") for note in result.notes)
        self.advance(len(rows))

    def incomplete(self, rows: list[Row], left_out: Iterable[tuple[int, str]]) -> None:
        by_line: dict[int, list[str]] = {}
        for line, why in left_out:
            by_line.setdefault(line, []).append(why)
        if by_line:
            self.report.incomplete += 1
        for row in rows:
            if row.line in by_line:
                self.rejects.add(self.report, [row], f"{'; '.join(by_line[row.line])}. The rest was stored")


def order_number(rows: list[Row]) -> str | None:
    with suppress(ValueError, IndexError):
        return entries.order_id(rows[0].parts[0])
    return None


def _why_gone(order_id: str) -> str | None:
    result = intake.save_parcels(OrderKey(order_id=order_id), [], datetime.now(UTC), dry_run=True)
    return result.reason if result.reason in GONE else None


def _lines_at_fault(rows: list[Row], read: Reader[object]) -> dict[str, int]:
    """For each fault that one of several rows has by itself, the first such row."""
    lines: dict[str, int] = {}
    if len(rows) == 1:
        return lines
    for row in rows:
        left_out = LeftOut()
        try:
            read([row], left_out)
        except ValueError as error:
            left_out.add(reason(error))
        for why in filter(None, [row.problem, *left_out.reasons]):
            lines.setdefault(why, row.line)
    return lines
