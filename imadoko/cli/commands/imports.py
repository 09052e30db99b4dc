"""`imadoko import`"""

import re
import sys
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from imadoko.cli.errors import CommandError
from imadoko.cli.options import LOCAL, Json, Stage

if TYPE_CHECKING:
    from imadoko.cli.importing.mapping import DateOrder
    from imadoko.cli.importing.report import Report

REJECTS = Path("rejected-rows.csv")


def command(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...", help="CSV, JSON Lines or .xlsx files; Markdown or HTML policies, or a folder."
        ),
    ],
    map_file: Annotated[
        Path | None, typer.Option("--map", metavar="FILE", help="A mapping file, for a layout that is not built in.")
    ] = None,
    as_of: Annotated[
        str | None, typer.Option(metavar="TIME", help="When files with no update time were exported, or `now`.")
    ] = None,
    source: Annotated[
        str | None, typer.Option(metavar="NAME", help="The shop system, if it is not the layout's own.")
    ] = None,
    dates: Annotated[Literal["ymd", "dmy", "mdy"] | None, typer.Option(help="How to read 01/02/2026.")] = None,
    rejects: Annotated[Path, typer.Option(metavar="FILE", help="Where rows that were not stored go.")] = REJECTS,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would change.")] = False,
    stage: Stage = LOCAL,
    as_json: Json = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Remove the imported products, or policies, that this import lacks.")
    ] = False,
    shop_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The online store's address, for links to its products.")
    ] = None,
    yes: Annotated[
        bool, typer.Option("--yes", "-y", help="Remove over a fifth of the catalog without asking.")
    ] = False,
    skip_column: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A column that does not matter. Repeat it for each.")
    ] = None,
) -> None:
    """Load a shop's orders, parcels, products or policies from files."""
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    from imadoko.cli import output, stack
    from imadoko.cli.importing import mapping
    from imadoko.cli.importing.report import OUTCOMES, Rejects
    from imadoko.cli.importing.run import Import

    if source is not None and not re.fullmatch(mapping.SOURCE, source):
        raise CommandError("--source takes up to 32 small letters, digits and hyphens, such as shopify.")
    if shop_url is not None and not re.fullmatch(r"https://[A-Za-z0-9.-]+(/[A-Za-z0-9._/-]*)?", shop_url):
        raise CommandError("--shop-url takes an address such as https://shop.example.com.")
    if rejects.resolve() in [file.resolve() for file in [*files, *filter(None, [map_file])]]:
        raise CommandError(f"Rejected rows would be written over {rejects}. Name another file with --rejects.")
    mappings = [mapping.load(map_file)] if map_file else mapping.built_in()
    stack.connect(stage)

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    bar = Progress(*columns, console=output.err, transient=True, disable=not output.err.is_terminal)

    def confirm(warning: str) -> bool:
        bar.stop()
        return yes or _is_confirmed(warning)

    with bar, closing(Rejects(rejects)) as rejected:
        task = bar.add_task("Reading", total=None)
        reports = Import(
            mappings,
            rejected,
            source=source,
            as_of=None if as_of is None else _time(as_of, dates),
            dates=dates,
            dry_run=dry_run,
            replace=replace,
            shop_url=shop_url,
            skipped_columns=skip_column or (),
            confirm=confirm,
            start=lambda name, rows: bar.reset(task, total=rows, description=output.text(name).plain),
            advance=lambda rows: bar.advance(task, rows),
        ).run(files)

    if as_json:
        totals: dict[str, int] = {outcome: sum(report.counts[outcome] for report in reports) for outcome in OUTCOMES}
        totals["incomplete"] = sum(report.incomplete for report in reports)
        totals["removed"] = sum(len(report.removed) for report in reports)
        written = str(rejects) if rejected.written else None
        output.print_json(
            {"dry_run": dry_run, **totals, "rejects_file": written, "files": [report.as_json() for report in reports]}
        )
    else:
        _show(reports)
        if rejected.written:
            output.out.print(output.text(f"The rows that were not stored whole are in {rejects}."), soft_wrap=True)
        if dry_run:
            output.out.print("This was a dry run: nothing was stored or removed.", style="bold")
    _fail_if_any(reports)


def _is_confirmed(warning: str) -> bool:
    from imadoko.cli import output

    if not sys.stdin.isatty():
        return False
    output.err.print(output.text(warning, "yellow"), soft_wrap=True)
    try:
        return typer.confirm("Remove them?", err=True)
    except typer.Abort:
        return False


def _time(text: str, dates: "DateOrder | None") -> datetime:
    from functions.shop.records import is_future
    from imadoko.cli.importing import values

    try:
        at = datetime.now(UTC) if text == "now" else values.moment({"--as-of": text}, "--as-of", dates)
    except ValueError as error:
        raise CommandError(f"{error}.") from None
    if at is None or is_future(at):
        raise CommandError("--as-of is in the future, and would shut out every update until then.")
    return at


def _show(reports: Sequence["Report"]) -> None:
    from imadoko.cli.importing.report import OUTCOMES, listed
    from imadoko.cli.output import out, text

    for report in (report for report in reports if report.problems or not report.error):
        out.print(text(report.file, "bold"), text(f"({report.layout})"), soft_wrap=True)
        out.print(f"  {report.kind}:", ", ".join(f"{report.counts[each]} {each}" for each in OUTCOMES), soft_wrap=True)
        if names := report.removed:
            out.print(text(f"  {len(names)} removed: {listed(names)}"), soft_wrap=True)
        for line, reason in report.problems:
            out.print(text(f"  Line {line}: {' '.join(reason.split())}", "red"), soft_wrap=True)
        for note in report.sentences:
            out.print(text(f"  {note}", "yellow"), soft_wrap=True)


def _fail_if_any(reports: Sequence["Report"]) -> None:
    problems = [f"{report.file}: {report.error}." for report in reports if report.error]
    if rejected := sum(report.counts["rejected"] for report in reports):
        problems.append(f"{rejected} of the records {'was' if rejected == 1 else 'were'} rejected.")
    if incomplete := sum(report.incomplete for report in reports):
        problems.append(f"{incomplete} of the records had a field that could not be read, and the rest was stored.")
    problems += [f"{report.not_replaced}." for report in reports if report.not_replaced]
    if problems:
        raise CommandError(" ".join(problems))
