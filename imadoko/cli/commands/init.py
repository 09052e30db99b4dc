"""`imadoko init`"""

from pathlib import Path
from typing import Annotated

import typer


def command(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="It is made if it does not exist.")],
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="The shop's name. Default: the directory's.")] = None,
) -> None:
    """Write a project for your own shop, which depends on imadoko."""
    import shlex

    from imadoko.cli import new_project
    from imadoko.cli.output import out, text

    written = new_project.write(directory, name or directory.resolve().name)
    out.print(text(f"Wrote a project in {directory}:", "bold green"), soft_wrap=True)
    for path in written:
        out.print(text(f"  {path}"))
    out.print(text(f"It depends on {new_project.requirement()}"), soft_wrap=True)
    out.print(text("\nIn cdk.json, give your site's pages, your hours, and your shipping and returns."), soft_wrap=True)
    out.print(text(f"Next: cd {shlex.quote(str(directory))} && uv run imadoko dev"), soft_wrap=True)
