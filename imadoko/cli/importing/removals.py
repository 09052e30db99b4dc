"""What an import removes from the catalog. A file that was cut off between two rows looks complete, so an import
asks before it removes much, and without a yes it removes nothing.
"""

from collections.abc import Callable, Collection
from fractions import Fraction
from typing import NamedTuple

from functions.shop import catalog
from functions.shop.catalog.passages import passages
from imadoko.cli.importing.report import Report, listed

ASKS_ABOVE = Fraction(1, 5)


class _Removal(NamedTuple):
    kind: str
    names: set[str]
    report: Report


class _Sheet(NamedTuple):
    name: str
    markdown: str
    report: Report
    warning: str


class Removals:
    def __init__(self, dry_run: bool, replace: bool) -> None:
        self._dry_run = dry_run
        self._removals: list[_Removal] = []
        self._sheets: list[_Sheet] = []  # Those that would lose many of their answers.
        # What files had given before this import. Its own additions must not make a loss look small.
        self.before: dict[str, set[str]] = {}
        if replace:
            products = catalog.imported_keys(catalog.stored_products())
            self.before = {"products": products, "policies": catalog.imported_names()}

    def add(self, kind: str, names: set[str], report: Report) -> None:
        if names := names - self._names(kind):
            self._removals.append(_Removal(kind, names, report))

    def replace_sheet(self, name: str, markdown: str, report: Report) -> None:
        """A sheet is one policy, but each of its questions can be lost as a product can."""
        stored = {passage.heading for passage in catalog.stored_policies().get(name, [])}
        gone = stored - {passage.heading for passage in passages(name, markdown)}
        if warning := _warning(f"questions of {name}", gone, stored):
            self._sheets.append(_Sheet(name, markdown, report, warning))
            return
        report.add(catalog.put_policy(name, markdown, self._dry_run))
        if gone:
            report.notes[f"Stored questions that this sheet does not have, and so removes: {listed(gone)}"] = 0

    def carry_out(self, confirm: Callable[[str], bool]) -> None:
        warnings = [_warning(f"{kind} that files gave", self._names(kind), each) for kind, each in self.before.items()]
        warning = ", and ".join(filter(None, [*warnings, *(sheet.warning for sheet in self._sheets)]))
        if warning:
            report = (self._removals or self._sheets)[-1].report
            if self._dry_run:
                report.notes[f"This needs --yes, or a yes at the prompt, because it removes {warning}"] = 0
            elif not confirm(f"This import would remove {warning}."):
                advice = "Check that no file is cut off, and pass --yes to remove them"
                report.not_replaced = f"This import removed nothing, since it would remove {warning}. {advice}"
                return
        for sheet in self._sheets:
            sheet.report.add(catalog.put_policy(sheet.name, sheet.markdown, self._dry_run))
        for removal in self._removals:
            removal.report.removed += sorted(removal.names)
        for kind, remove in (("products", catalog.remove_products), ("policies", catalog.remove_policies)):
            if self._names(kind) and not self._dry_run:
                remove(self._names(kind))

    def _names(self, kind: str) -> set[str]:
        return {name for removal in self._removals if removal.kind == kind for name in removal.names}


def _warning(what: str, gone: Collection[str], stored: Collection[str]) -> str | None:
    if len(gone) <= ASKS_ABOVE * len(stored):
        return None
    return f"{len(gone)} of the {len(stored)} {what} ({listed(gone)})"
