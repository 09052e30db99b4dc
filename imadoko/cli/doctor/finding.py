"""What a check found, and what to do about it."""

from typing import Literal, NamedTuple

from imadoko.cli.output import out, text

_MARKS = {"ok": ("✓", "green"), "warning": ("!", "yellow"), "failed": ("✗", "red")}


class Finding(NamedTuple):
    check: str
    status: Literal["ok", "warning", "failed"]
    found: str
    fix: str | None = None


def show(finding: Finding) -> None:
    mark, colour = _MARKS[finding.status]
    out.print(text(mark, colour), text(f"{finding.check:<24}", "bold"), text(finding.found), soft_wrap=True)
    if finding.fix:  # Not wrapped here, so that a command in it can be copied.
        out.print(text(f"  → {finding.fix}", colour), soft_wrap=True)
