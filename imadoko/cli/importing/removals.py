"""What an import removes from the catalog. A file that was cut off between two rows or sections looks complete, so an
import asks before it removes much, and without a yes it removes nothing.
"""

from collections.abc import Callable, Collection, Mapping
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


class _Policy(NamedTuple):
    name: str
    markdown: str
    report: Report
    warning: str


class Removals:
    def __init__(self, dry_run: bool, replace: bool) -> None:
        self._dry_run = dry_run
        self._removals: list[_Removal] = []
        self._policies: list[_Policy] = []  # Those that would lose many of their sections.
        # What files had given before this import. Its own additions must not make a loss look small.
        self.before: dict[str, set[str]] = {}
        if replace:
            products = catalog.imported_keys(catalog.stored_products())
            self.before = {"products": products, "policies": catalog.imported_names()}

    def add(self, kind: str, names: set[str], report: Report) -> None:
        if names := names - self._names(kind):
            self._removals.append(_Removal(kind, names, report))

    def replace_policies(self, policies: Mapping[str, str], parts: str, report: Report) -> None:
        """Each section of a policy can be lost as a product can. `parts` is what the summary calls them."""
        stored, at_once = catalog.stored_policies(), {}
        for name, markdown in policies.items():
            headings = {passage.heading or name for passage in stored.get(name, [])}
            gone = headings - {passage.heading or name for passage in passages(name, markdown)}
            if warning := _warning(f"{parts} of {name}", gone, headings):
                self._policies.append(_Policy(name, markdown, report, warning))
                continue
            at_once[name] = markdown
            if gone:
                report.notes[f"Stored {parts} that {name} does not have, and so removes: {listed(gone)}"] = 0
        if at_once:
            report.add(catalog.put_policies(at_once, self._dry_run))

    def carry_out(self, confirm: Callable[[str], bool]) -> None:
        warnings = [_warning(f"{kind} that files gave", self._names(kind), each) for kind, each in self.before.items()]
        warning = ", and ".join(filter(None, [*warnings, *(policy.warning for policy in self._policies)]))
        if warning:
            report = (self._removals or self._policies)[-1].report
            if self._dry_run:
                report.notes[f"This needs --yes, or a yes at the prompt, because it removes {warning}"] = 0
            elif not confirm(f"This import would remove {warning}."):
                advice = "Check that no file is cut off, and pass --yes to remove them"
                report.not_replaced = f"This import removed nothing, since it would remove {warning}. {advice}"
                return
        for policy in self._policies:
            policy.report.add(catalog.put_policy(policy.name, policy.markdown, self._dry_run))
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
