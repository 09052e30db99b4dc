"""`imadoko restore`"""

from typing import Annotated

import typer

from imadoko.cli.errors import CommandError
from imadoko.cli.options import LOCAL, Stage


def command(
    table: Annotated[str, typer.Argument(metavar="TABLE", help="The stack's table, such as requests.")],
    backup: Annotated[str, typer.Option("--from", metavar="NAME", help="The table that you restored the backup to.")],
    key: Annotated[
        list[str] | None, typer.Option(metavar="PK", help="Only the items with this partition key. Repeat it for more.")
    ] = None,
    stage: Stage = LOCAL,
) -> None:
    """Copy the items that a table has lost from a restored backup. People who were erased stay erased."""
    from functions.staff import restoring
    from imadoko.cli.output import out, text
    from imadoko.cli.stack import connect

    if table not in restoring.RESTORABLE:
        raise CommandError(f"TABLE must be one of {', '.join(restoring.RESTORABLE)}.")
    connect(stage)
    live = restoring.RESTORABLE[table]
    source = _source_of(backup)
    if source not in (None, live.name) or backup in (each.name for each in restoring.RESTORABLE.values()):
        raise CommandError(f"{backup} is not a backup of {live.name}. Nothing was changed.")
    counts = restoring.restore(live, backup, key or ())
    out.print(f"Restored {counts['restored']} items, and left out {counts['erased']} of people who were erased.")
    out.print(text(f"Delete {backup} when you have finished, since it still holds them.", "yellow"), soft_wrap=True)


def _source_of(backup: str) -> str | None:
    """The name of the table that it was restored from, if DynamoDB says. All tables have one layout."""
    from functions.aws import clients

    dynamodb = clients.client("dynamodb")
    try:
        described = dynamodb.describe_table(TableName=backup)["Table"]
    except dynamodb.exceptions.ResourceNotFoundException:
        raise CommandError(f"There is no table {backup}. Restore the backup under that name first.") from None
    return described.get("RestoreSummary", {}).get("SourceTableArn", "").rpartition("/")[2] or None
