"""Checks that nobody who was erased has come back, as with a backup that was copied by hand."""

from collections.abc import Iterator

from functions.staff import restoring
from imadoko.cli.doctor.finding import Finding
from imadoko.cli.stack import Stack


def check(stack: Stack) -> Iterator[Finding]:
    if any(restoring.plans_to_erase_again()):
        fix = f"Run `imadoko erase --again --stage {stack.settings.stage}`."
        yield Finding("erasures", "failed", "the tables hold data of people who were erased", fix)
    else:
        yield Finding("erasures", "ok", "nobody who was erased has come back")
