"""The sync, run from this machine with no limit on its time, and its report."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice

from rich.progress import MofNCompleteColumn, Progress, TaskID

from functions.connectors.shopify import credentials, sync
from functions.connectors.shopify.admin import Admin
from functions.connectors.shopify.report import Report
from imadoko.cli import output
from imadoko.cli.errors import CommandError

MOST_NOTES_SHOWN = 20


def as_connected() -> Admin:
    return Admin(credentials.read(credentials.READER))


def run(admin: Admin, *, again: bool, as_json: bool, also: Mapping[str, object] = {}) -> None:
    try:
        with _progress() as on_progress:
            report = Report(on_progress)
            sync.run(admin, report, again=again)
    except KeyboardInterrupt:
        raise CommandError("Interrupted. What was loaded is kept. Run it again, without --all, to go on.") from None
    if as_json:
        results = {"counts": report.counts, "notes": report.notes, "failures": report.failures}
        output.print_json({"ok": not report.failures, **results, **also})
    else:
        _show(report)
    if report.failures:
        why = " ".join(dict.fromkeys(report.failures.values()))
        raise CommandError(f"Not finished: {', '.join(report.failures)}. {why} Run it again to go on.")


@contextmanager
def _progress() -> Iterator[Callable[[str, int, int], None]]:
    """A bar for each part. With no terminal, a line for each tenth."""
    tasks: dict[str, TaskID] = {}
    tenths: dict[str, int] = {}
    columns = [*Progress.get_default_columns(), MofNCompleteColumn()]
    with Progress(*columns, console=output.err, transient=True, disable=not output.err.is_terminal) as bars:

        def update(part: str, done: int, total: int) -> None:
            if part not in tasks:
                tasks[part] = bars.add_task(part)
            bars.update(tasks[part], completed=done, total=total)
            if bars.disable and total and tenths.get(part) != 10 * done // total:
                tenths[part] = 10 * done // total
                output.err.print(f"{part}: {done:,} of {total:,}")

        yield update


def _show(report: Report) -> None:
    output.out.print()
    for part in dict.fromkeys(["webhooks", "orders", "policies", "products", *report.counts]):
        counts = ", ".join(f"{count:,} {outcome}" for outcome, count in report.counts[part].items() if count)
        ending = "not finished" if part in report.failures else "nothing new"
        output.out.print(output.text(f"{part:<10}", "bold"), counts or ending)
        notes = report.notes[part]
        for name, why in islice(notes.items(), MOST_NOTES_SHOWN):
            output.out.print(output.text(f"  {name}: {why}", "yellow"), soft_wrap=True)
        if len(notes) > MOST_NOTES_SHOWN:
            output.out.print(f"  and {len(notes) - MOST_NOTES_SHOWN:,} more, which --json lists")
