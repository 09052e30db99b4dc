"""`imadoko secret`"""

import sys
from typing import Annotated

import typer

from imadoko.cli.errors import CommandError
from imadoko.cli.options import LOCAL, Stage

MAX_BYTES = 65_536  # What Secrets Manager holds.


def command(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Such as model-key, or one that a tool names.")],
    stage: Stage = LOCAL,
) -> None:
    """Set one of the stack's secrets. It asks for the value, or reads it from standard input."""
    from functions.aws import clients, secrets
    from imadoko.cli import output, stack

    prefix = stack.connect(stage).settings.prefix
    manager = clients.client("secretsmanager", read_timeout=15)
    pages = manager.get_paginator("list_secrets").paginate(Filters=[{"Key": "name", "Values": [f"{prefix}/"]}])
    known = sorted(each.removeprefix(f"{prefix}/") for each in pages.search("SecretList[].Name"))
    if name not in known:
        raise CommandError(f"{prefix} has no secret {name}. It has {', '.join(known)}.")
    typed = typer.prompt("Value", hide_input=True) if sys.stdin.isatty() else sys.stdin.read(MAX_BYTES + 1)
    value = typed.removeprefix("\ufeff").strip()  # An editor or `echo` adds these, and no service takes them.
    if not value or not value.replace("\n", "").isprintable() or len(typed.encode()) > MAX_BYTES:
        raise CommandError(f"The value must be text in UTF-8, of 1 to {MAX_BYTES:,} bytes. Nothing was changed.")
    manager.put_secret_value(SecretId=secrets.Secret(name).name, SecretString=value)
    output.out.print(output.text(f"{prefix}/{name} is set. A running Lambda sees it within a minute."), soft_wrap=True)
