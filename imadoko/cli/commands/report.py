"""`imadoko report`"""

from typing import Annotated

import typer

from imadoko.cli.errors import CommandError
from imadoko.cli.options import LOCAL, Json, Stage


def command(
    since: Annotated[
        str, typer.Option(metavar="WHEN", help="7d, 4w or a date. It counts whole days of the shop's, with today.")
    ] = "30d",
    stage: Stage = LOCAL,
    as_json: Json = False,
) -> None:
    """Show how shoppers were served: by the agent, by the staff, or not at all."""
    from datetime import datetime, timedelta

    from functions import clock
    from functions.counters import figures
    from functions.staff import report
    from imadoko.cli import moments, output, report_drawing, stack

    zone = stack.connect(stage).settings.time_zone
    start = datetime.fromtimestamp(moments.since(since, figures.KEPT_DAYS), zone)
    if start > clock.now():
        raise CommandError("--since is in the future.")
    # "7d" is today and the six days before it, as at the desk.
    is_in_days = since.strip().lower().removesuffix(" ago").endswith(("d", "day", "days", "w", "week", "weeks"))
    first_day = min(start.date() + timedelta(days=is_in_days), clock.now().date())
    made = report.since(first_day)
    if as_json:
        output.print_json(made.model_dump(mode="json"))
    else:
        report_drawing.show(made)
