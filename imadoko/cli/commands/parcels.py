"""`imadoko parcels`"""

from typing import Annotated

import typer

from imadoko.cli.options import LOCAL, Json, Stage


def command(
    rescan: Annotated[
        bool, typer.Option("--rescan", help="First read every stored parcel, as is needed once after an upgrade.")
    ] = False,
    stage: Stage = LOCAL,
    as_json: Json = False,
) -> None:
    """List the parcels that need attention, as the desk does."""
    from functions import clock
    from functions.shop import parcels_in_transit
    from functions.staff import attention
    from imadoko.cli.output import out, print_json, text
    from imadoko.cli.stack import connect

    connect(stage)
    if rescan:
        parcels_in_transit.rescan()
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
