"""The `imadoko` command."""

import sys
from typing import Annotated

import typer

from imadoko._version import VERSION
from imadoko.cli import errors
from imadoko.cli.commands import (
    ask,
    catalog,
    chat,
    demo,
    dev,
    doctor,
    erase,
    evals,
    imports,
    init,
    mail,
    mode,
    parcels,
    report,
    requests,
    restore,
    secret,
    seed,
    shopify,
    staff,
    token,
    trace,
)

COMMANDS = {
    "demo": demo,
    "init": init,
    "dev": dev,
    "ask": ask,
    "chat": chat,
    "token": token,
    "seed": seed,
    "secret": secret,
    "import": imports,
    "shopify": shopify,
    "catalog": catalog,
    "mode": mode,
    "requests": requests,
    "staff": staff,
    "parcels": parcels,
    "report": report,
    "erase": erase,
    "restore": restore,
    "doctor": doctor,
    "trace": trace,
    "eval": evals,
}

app = typer.Typer(
    help="An order-support agent for a shop's own AWS account. Start with: imadoko demo",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # Plain help appears in a third of the time.
    pretty_exceptions_enable=False,  # They can show local variables, and so keys and shoppers' text.
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)
for name, module in COMMANDS.items():
    app.command(name)(module.command)
app.add_typer(mail.app, name="mail")


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"imadoko {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    try:
        app(prog_name="imadoko")
    except Exception as error:
        line = errors.explain(error)
        if line is None:
            raise
        from imadoko.cli import output

        output.fail(line)
        sys.exit(1)
