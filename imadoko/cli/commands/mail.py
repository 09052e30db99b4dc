"""`imadoko mail`"""

import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from imadoko.cli.errors import CommandError
from imadoko.cli.options import LOCAL, Json

PATIENCE_SECONDS = 60

app = typer.Typer(help="Try received mail on the local stack.", no_args_is_help=True, rich_markup_mode=None)


class Dmarc(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    NONE = "none"


@app.command()
def deliver(
    files: Annotated[list[Path], typer.Argument(metavar="FILE.eml…", exists=True, dir_okay=False)],
    dmarc: Annotated[Dmarc, typer.Option(help="SES's verdict on the sender. Only `pass` proves them.")] = Dmarc.PASS,
    as_json: Json = False,
) -> None:
    """Hand mail to the local stack as SES would, and say what became of each."""
    from imadoko.cli.local import receiving
    from imadoko.cli.output import out, print_json, text
    from imadoko.cli.stack import connect

    mail_in = connect(LOCAL).settings.mail_in
    if not mail_in:
        raise CommandError(
            "The local stack receives no mail. Start it with "
            "`imadoko dev -c mail_from=support@shop.example -c mail_in=help@in.shop.example`."
        )
    for path in files:  # Before any is delivered, so that a second run repeats none.
        if not 0 < path.stat().st_size <= receiving.MAX_BYTES:
            raise CommandError(f"{path} is empty, or is over the {receiving.MAX_BYTES // 1_000_000} MB that SES takes.")
    outcomes = []
    for path in files:  # One at a time, since a later one may reply to an earlier one.
        outcome = _outcome_of(receiving.deliver(path.read_bytes(), mail_in, dmarc.value))
        outcomes.append({"file": str(path), "outcome": outcome})
        if not as_json:
            out.print(text(f"{path}:", "bold"), text(outcome), soft_wrap=True)
    if as_json:
        print_json(outcomes)


def _outcome_of(place: str) -> str:
    from functions.channels.email import received
    from functions.workflows import bucket

    give_up = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < give_up:
        mail = received.delivered_as(place.partition("/")[2])
        if mail and mail.is_set_aside:
            return f"set aside ({mail.goes_to})"
        if mail and mail.is_done:
            waits = f"waits at the desk as {mail.request_id}" + ("" if mail.question.mail.is_proved else ", unverified")
            return waits if mail.request_id else "answered"
        if mail is None and not bucket.holds(place):
            return "not answered: it has come before, or is a mail of our own"
        time.sleep(0.1)
    return "still in the queue. `imadoko doctor` checks its Lambda"
