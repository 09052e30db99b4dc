"""What became of each file, and the file of the rows that were not stored."""

import csv
import os
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TextIO

from functions.shop.catalog import Changes
from functions.shop.intake import Outcome
from imadoko.cli import output
from imadoko.cli.importing.rows import Row

OUTCOMES: tuple[Outcome, ...] = ("added", "changed", "unchanged", "rejected", "unmatched")
PROBLEMS_SHOWN = 5
NAMES_SHOWN = 20


def listed(names: Collection[str]) -> str:
    more = f" and {len(names) - NAMES_SHOWN} more" if len(names) > NAMES_SHOWN else ""
    return ", ".join(sorted(names)[:NAMES_SHOWN]) + more


@dataclass
class Report:
    file: str
    layout: str | None = None
    kind: str | None = None
    error: str | None = None  # Why nothing was taken from the file.
    counts: Counter[Outcome] = field(default_factory=Counter)
    notes: Counter[str] = field(default_factory=Counter)  # With how many records each is true of.
    problems: list[tuple[int, str]] = field(default_factory=list)  # The first few. All are in the file of rejects.
    incomplete: int = 0  # Records that were stored without a field that could not be read.
    removed: list[str] = field(default_factory=list)  # The names of products or policies.
    not_replaced: str | None = None  # Why --replace removed nothing.

    def add(self, changes: Changes) -> None:
        self.counts.update({"added": changes.added, "changed": changes.changed, "unchanged": changes.unchanged})

    def as_json(self) -> dict[str, Any]:
        return {
            "file": self.file,
            "layout": self.layout,
            "kind": self.kind,
            "error": self.error,
            **{outcome: self.counts[outcome] for outcome in OUTCOMES},
            "incomplete": self.incomplete,
            "removed": self.removed,
            "not_replaced": self.not_replaced,
            "notes": self.sentences,
            "problems": [{"line": line, "reason": reason} for line, reason in self.problems],
        }

    @property
    def sentences(self) -> list[str]:
        return [f"{note} ({count})" if count else note for note, count in sorted(self.notes.items())]


class Rejects:
    """Made only when there is a row for it. It holds shoppers' addresses, so only its owner may read it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file: TextIO | None = None

    @property
    def written(self) -> bool:
        return self._file is not None

    def add(self, report: Report, rows: list[Row], reason: str, line: int | None = None) -> None:
        """`line` is the row at fault, when it is one of several that make an order."""
        line = line or rows[0].line
        report.problems = sorted([*report.problems, (line, reason)])[:PROBLEMS_SHOWN]
        if self._file is None:
            # Excel takes a file for UTF-8 only by its byte-order mark.
            self._file = open(self.path, "w", encoding="utf-8-sig", newline="", opener=_private)  # noqa: SIM115
            self._write(["file", "line", "reason", "row"])
        for row in rows:
            why = reason if row.line == line else f"it is part of the same record as line {line}"
            self._write([report.file, str(row.line), why, *row.cells])

    def close(self) -> None:
        if self._file:
            self._file.close()

    def _write(self, cells: list[str]) -> None:
        assert self._file
        csv.writer(self._file, quoting=csv.QUOTE_ALL).writerow(map(_as_text, cells))


def _private(path: str, flags: int) -> int:
    descriptor = os.open(path, flags, 0o600)
    if os.path.isfile(path):  # One that was there before keeps its mode. /dev/null is not ours to change.
        os.chmod(path, 0o600)
    return descriptor


def _as_text(cell: str) -> str:
    """A terminal obeys control codes, and a spreadsheet runs a cell that starts like a formula."""
    cell = output.text(cell).plain
    could_be_a_formula = cell.lstrip().startswith(tuple("=+-@＝＋－＠")) or cell.startswith(("\t", "\n"))
    return f"'{cell}" if could_be_a_formula else cell
