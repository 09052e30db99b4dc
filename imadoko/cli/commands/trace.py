"""`imadoko trace`"""

import re
from typing import TYPE_CHECKING, Annotated

import typer

from imadoko.cli import options
from imadoko.cli.errors import CommandError
from imadoko.cli.options import LOCAL, Json, Stage

if TYPE_CHECKING:
    from imadoko.cli.traces.recent import Filter


def command(
    trace_id: Annotated[str | None, typer.Argument(metavar="ID", help="A reply's trace_id.")] = None,
    order: Annotated[str | None, typer.Option(metavar="ID", help="List the turns about this order.")] = None,
    customer: Annotated[str | None, typer.Option(metavar="ID", help="List this customer's turns.")] = None,
    email: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="List the turns asked with this address.")
    ] = None,
    conversation: Annotated[str | None, typer.Option(metavar="ID", help="List this conversation's turns.")] = None,
    failed: Annotated[bool, typer.Option("--failed", help="List only the turns and requests that went wrong.")] = False,
    since: Annotated[str | None, typer.Option(metavar="WHEN", help="30m, 2h, 7d, or a date or time.")] = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="List at most this many, the newest.")] = 20,
    follow: Annotated[bool, typer.Option("--follow", "-f", help="Go on listing turns as they arrive.")] = False,
    full: Annotated[bool, typer.Option("--full", help="Do not shorten long results.")] = False,
    wait: Annotated[float, typer.Option(metavar="SECONDS", min=0, help="Wait for a new trace to arrive.")] = 6,
    stage: Stage = LOCAL,
    as_json: Json = False,
) -> None:
    """Draw one turn from the logs or, with no id, list recent turns."""
    from imadoko.cli.stack import connect

    if trace_id is not None and any([order, customer, email, conversation, failed, since, follow]):
        raise CommandError("Give a trace id to draw one turn, or filters to list turns, but not both.")
    connect(stage)
    if trace_id is not None:
        _draw(trace_id, wait, full, as_json)
    else:
        from functions.settings import settings
        from imadoko.cli import moments

        start = moments.since(since, settings().log_days)
        _list(_filter(order, customer, email, conversation, failed), start, limit, follow, as_json)


def _draw(trace_id: str, wait: float, full: bool, as_json: bool) -> None:
    from imadoko.cli import output
    from imadoko.cli.traces import drawing, one

    trace = one.find(trace_id, wait)
    stored = one.stored_turn(trace.turn) if trace.turn else None
    if as_json:
        said = {"question": stored and stored.shopper.text, "answer": stored and stored.answer.text}
        output.print_json({"trace_id": trace.id, "has_ended": trace.has_ended, **said, "records": trace.records})
    else:
        drawing.draw(output.out, trace, stored, full=full)


def _list(wanted: "Filter", since: float, limit: int, follow: bool, as_json: bool) -> None:
    from imadoko.cli import output
    from imadoko.cli.traces import drawing, one, recent

    lines = recent.follow(wanted, since, limit) if follow else recent.latest(wanted, since, limit)
    if as_json and not follow:
        output.print_json(lines)
        return
    if follow:
        output.err.print("Following. Ctrl-C stops.", style="dim")
    elif not lines:
        output.err.print("No turn matches. One from the last few minutes may not have arrived yet.")
    for line in lines:
        if as_json:
            output.print_json(line, indent=None)
        else:
            drawing.list_entry(output.out, line, one.stored_turn(line) if line["message"] == "turn" else None)


def _filter(
    order: str | None, customer: str | None, email: str | None, conversation: str | None, failed: bool
) -> "Filter":
    from imadoko.cli.traces.recent import Filter, hashes_of

    if conversation is not None and not re.fullmatch("[0-9a-f]{32}", conversation := conversation.strip().lower()):
        raise CommandError("--conversation takes a reply's conversation_id: 32 letters and digits.")
    return Filter(
        order_id=None if order is None else options.caller(None, None, order).guest_order,
        caller_hashes=() if customer is email is None else hashes_of(options.caller(customer, email)),
        conversation_id=conversation,
        failed=failed,
    )
