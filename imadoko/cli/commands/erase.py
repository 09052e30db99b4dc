"""`imadoko erase`"""

import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated

import typer

from imadoko.cli import options
from imadoko.cli.errors import CommandError
from imadoko.cli.options import LOCAL, Customer, Email, Json, Stage

if TYPE_CHECKING:
    from rich.console import Console

    from functions.identity.caller import Caller
    from functions.staff.erasure import Plan

MAX_ORDERS_SHOWN = 20


def command(
    customer: Customer = None,
    email: Email = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Erase without asking.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would be erased.")] = False,
    stage: Stage = LOCAL,
    as_json: Json = False,
    request: Annotated[
        str | None, typer.Option(metavar="REF", help="Erase the visitor who made this request, as on LINE.")
    ] = None,
    again: Annotated[
        bool, typer.Option("--again", help="Erase whatever has come back of those erased before.")
    ] = False,
) -> None:
    """Remove one person from every table, and keep imports from bringing their orders back."""
    from functions.staff import erasure
    from imadoko.cli import output
    from imadoko.cli.stack import connect

    if again:
        if customer or email or request or as_json:
            raise CommandError("--again takes no person, and no --json.")
        connect(stage)
        _erase_again(yes, dry_run)
        return
    if (customer is None and email is None) == (request is None):
        raise CommandError("Name the person with --customer ID, --email ADDRESS or both, or else with --request REF.")
    named = None if request else options.caller(customer, email)
    stack = connect(stage)
    person = named or _visitor_who_made(str(request))
    console = output.err if as_json else output.out

    plan = erasure.plan(person, email)
    _show(console, plan, f"{' and '.join(map(_as_option, person.keys))} in {stack.settings.prefix}")
    erasing = bool(plan.counts) and not dry_run
    if erasing:
        if not yes:
            _confirm()
            plan = erasure.plan(person, email)  # The shopper may have gone on asking while the question stood.
        erasure.execute(plan)
        console.print(f"Erased {plan.counts.total()} items.", style="green")
    elif not dry_run:
        erasure.record(plan)  # A backup may hold what has expired here.
    if as_json:
        orders = [order.order_id for order in plan.orders]
        output.print_json({"erased": erasing, "items": plan.counts, "orders": orders, "related": plan.related})


def _erase_again(yes: bool, dry_run: bool) -> None:
    from functions.staff import restoring
    from imadoko.cli.output import out

    plans = list(restoring.plans_to_erase_again())
    if not plans:
        out.print("Nobody who was erased has come back.")
        return
    for plan in plans:
        _show(out, plan, "someone who was erased")
    if dry_run:
        return
    if not yes:
        _confirm()
    restoring.erase_again()
    out.print("Erased them again.", style="green")


def _visitor_who_made(reference: str) -> "Caller":
    """A visitor who left no address has no other name."""
    from functions.requests import store

    stored = store.by_reference(reference.strip().upper())
    if stored is None:
        raise CommandError(f"There is no request {reference}. It may have expired, or been erased.")
    if not stored.request.shopper.visitor_id:
        raise CommandError(f"Request {reference} is not a visitor's. Name its shopper with --customer or --email.")
    return stored.request.shopper


def _show(console: "Console", plan: "Plan", whom: str) -> None:
    from imadoko.cli.output import text

    if not plan.counts:
        console.print(text(f"Nothing is stored for {whom}."), soft_wrap=True)
        return
    console.print(text(f"Stored for {whom}:", "bold"), soft_wrap=True)
    for table, count in plan.counts.items():
        console.print(f"  {table:<14}{count:>6}")
    by_owner: dict[str, list[str]] = {}
    for order in plan.orders:
        by_owner.setdefault(str(order.owner), []).append(order.order_id)
    for owner, ids in by_owner.items():
        more = f" and {len(ids) - MAX_ORDERS_SHOWN} more" if len(ids) > MAX_ORDERS_SHOWN else ""
        console.print(text(f"Orders of {_as_option(owner)}: {', '.join(ids[:MAX_ORDERS_SHOWN])}{more}"), soft_wrap=True)
    for key, counts in plan.related.items():
        line = f"These orders also name {_as_option(key)}, under which more is stored ({_listed(counts)}). That stays."
        console.print(text(f"{line} If it is the same person, erase it too.", "yellow"), soft_wrap=True)


def _confirm() -> None:
    try:
        typer.confirm("Erase this for good?", abort=True, err=True)
    except typer.Abort:
        if sys.stdin.isatty():
            raise CommandError("Nothing was erased.") from None
        typer.echo(err=True)  # No Enter was typed to end the question's line.
        raise CommandError("Nothing was erased. Pass --yes to erase without being asked.") from None


def _as_option(key: str) -> str:
    if key.startswith("visitor#"):
        return "that visitor"
    return "--" + key.replace("#", " ", 1)


def _listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count} in {table}" for table, count in counts.items())
