"""One import: each file is read to its end before any of it is written, and orders go in before labels."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from imadoko.cli.errors import CommandError
from imadoko.cli.importing import catalog_files, files, policies, unread_columns, workers
from imadoko.cli.importing.catalog_files import CatalogFiles
from imadoko.cli.importing.entries import Origin
from imadoko.cli.importing.files import Sheet
from imadoko.cli.importing.mapping import DateOrder, Mapping
from imadoko.cli.importing.order_files import OrderFiles
from imadoko.cli.importing.report import Rejects, Report
from imadoko.cli.importing.rows import Row, Unreadable
from imadoko.cli.importing.spool import Spool
from imadoko.cli.importing.tally import Tally

Store = Callable[[Iterable[list[Row]], Origin, Tally], None]


@dataclass
class Import:
    mappings: Sequence[Mapping]
    rejects: Rejects
    source: str | None = None
    as_of: datetime | None = None
    dates: DateOrder | None = None
    dry_run: bool = False
    workers: int = workers.WORKERS
    start: Callable[[str, int | None], None] = lambda name, rows: None
    advance: Callable[[int], None] = lambda rows: None
    replace: bool = False
    shop_url: str | None = None
    skipped_columns: Sequence[str] = ()
    confirm: Callable[[str], bool] = lambda warning: False

    def run(self, paths: Sequence[Path]) -> list[Report]:
        orders = OrderFiles(self.dry_run, self.workers)
        catalog = CatalogFiles(self.dry_run, self.shop_url, self.replace)
        reports: list[Report] = []
        found: list[tuple[Path, Sheet, Report]] = []
        for path in paths:
            try:
                if policies.is_policy(path):
                    reports.append(catalog.pages(path))
                    continue
                for sheet in files.sheets(path, self.mappings):
                    reports.append(Report(str(path), sheet.mapping.name, sheet.mapping.kind))
                    found.append((path, sheet, reports[-1]))
            except (Unreadable, OSError) as error:
                reports.append(Report(str(path), error=getattr(error, "strerror", None) or str(error)))
        if self.replace and not any(report.kind in (*catalog_files.KINDS, None) for report in reports):
            raise CommandError("--replace is for products and policies, and never removes an order. Leave it out.")

        stores: dict[str, Store] = {
            "orders": orders.orders,
            "parcels": orders.labels,
            "products": catalog.products,
            "policies": catalog.questions,
        }
        for path, sheet, report in sorted(found, key=lambda each: _turn(each[1].mapping)):
            try:
                self._load(path, sheet, report, stores[sheet.mapping.kind])
            except Unreadable as error:
                report.error = str(error)
        catalog.remove(reports, self.confirm)
        return reports

    def _load(self, path: Path, sheet: Sheet, report: Report, store: Store) -> None:
        mapping, dates = sheet.mapping, self.dates or sheet.mapping.dates
        self.start(path.name, None)
        was_guessed = len(self.mappings) > 1
        if was_guessed and mapping.all_columns:
            sheet = replace(sheet, rows=unread_columns.checked(sheet, self.skipped_columns))
        spool = Spool(sheet, dates)
        self.start(path.name, spool.rows)
        saved_at = min(datetime.fromtimestamp(path.stat().st_mtime, UTC), datetime.now(UTC))
        origin = Origin(self.source or mapping.source, dates, self.as_of, saved_at, spool.latest or saved_at)
        if mapping.note:
            report.notes[mapping.note] = 0
        if mapping.all_columns and sheet.unread:
            report.notes[f"Columns that were not read: {', '.join(sheet.unread[:20])}"] = 0
        if sheet.totals:
            report.notes["Rows of totals, which were passed over"] = len(sheet.totals)
        store(spool.records(), origin, Tally(report, self.rejects, self.advance))


def _turn(mapping: Mapping) -> tuple[bool, bool]:
    """A file that says whose each order is goes before one that only adds to the orders."""
    return mapping.kind != "orders", mapping.kind == "orders" and "email" not in mapping.columns
