"""`imadoko parcels`"""

from typing import Annotated

import typer

from imadoko.cli.errors import CommandError
from imadoko.cli.options import LOCAL, Json, Stage


def command(
    rescan: Annotated[
        bool, typer.Option("--rescan", help="First read every stored parcel, as is needed once after an upgrade.")
    ] = False,
    register: Annotated[
        bool, typer.Option("--register", help="Register with 17TRACK the stored parcels that have no scan.")
    ] = False,
    days: Annotated[int, typer.Option(min=1, max=30, help="With --register: only those of the last days.")] = 14,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Register without asking.")] = False,
    stage: Stage = LOCAL,
    as_json: Json = False,
) -> None:
    """List the parcels that need attention, as the desk does, or register parcels for tracking."""
    from functions import clock
    from functions.shop import parcels_in_transit
    from functions.staff import attention
    from imadoko.cli.output import out, print_json, text
    from imadoko.cli.stack import connect

    connect(stage)
    if rescan:
        parcels_in_transit.rescan()
    if register:
        _register(stage, days, yes, as_json)
        return
    found = attention.listed()
    if as_json:
        print_json(found.model_dump(mode="json"))
        return
    for each in found.parcels:
        reason = text(each.reason.replace("_", " "), "dim" if each.seen_by else "yellow")
        facts = [each.carrier, each.tracking_number, f"last news {clock.day(each.last_news)}"]
        facts += [f"dealt with by {each.seen_by}"] if each.seen_by else []
        out.print(text(each.order_id, "bold"), reason, text("  ".join(facts)), sep="  ", soft_wrap=True)
    if found.more:
        out.print(f"and {found.more} more")
    elif not found.parcels:
        out.print("No parcel needs attention.")


def _register(stage: str, days: int, yes: bool, as_json: bool) -> None:
    from functions.settings import settings
    from imadoko.cli import registering
    from imadoko.cli.output import out, print_json

    if "17track" not in settings().webhooks:
        raise CommandError("Add 17track to the setting webhooks, deploy, and set its secret. See docs/webhooks.md.")
    if stage == LOCAL and not settings().tracking_api_url:
        raise CommandError("17TRACK cannot send scans to the local stack. Pass --stage, or set tracking_api_url.")
    parcels, of_other_carriers = registering.waiting(days)
    if parcels and not yes:
        _confirm(f"Register {len(parcels)} parcels? Each that is new to 17TRACK uses one unit of your quota")
    outcomes, why_it_stopped = registering.register(parcels)
    counts = {name: outcomes[name] for name in ("registered", "already_registered", "not_trackable", "failed")}
    counts |= {"not_tried": len(parcels) - outcomes.total(), "unknown_carrier": of_other_carriers}
    if as_json:
        print_json(counts)
    else:
        lines = [f"{count} {name.replace('_', ' ')}" for name, count in counts.items() if count]
        out.print("\n".join(lines) or f"No parcel of the last {days} days is without a scan.")
    if why_it_stopped or counts["failed"]:
        reason = why_it_stopped or "17TRACK refused some parcels."
        raise CommandError(f"{reason} Run the same command again later: no parcel is paid for twice.")


def _confirm(question: str) -> None:
    try:
        typer.confirm(question, abort=True, err=True)
    except typer.Abort:
        raise CommandError("Nothing was registered. Pass --yes to register without being asked.") from None
