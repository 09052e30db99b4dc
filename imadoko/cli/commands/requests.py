"""`imadoko requests`"""

import time
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from imadoko.cli.errors import CommandError
from imadoko.cli.options import LOCAL, Json, Stage

if TYPE_CHECKING:
    from functions.requests.record import Request


class Action(StrEnum):
    LIST = "list"
    SHOW = "show"
    RESOLVE = "resolve"
    RESEND = "resend"


class Outcome(StrEnum):
    DONE = "done"
    DECLINED = "declined"


def command(
    action: Annotated[
        Action, typer.Argument(help="Resolve a request once it is dealt with. Resend one that did not arrive.")
    ] = Action.LIST,
    references: Annotated[list[str] | None, typer.Argument(metavar="REFERENCE", show_default=False)] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="List resolved requests too, or resend every open one.")
    ] = False,
    stage: Stage = LOCAL,
    as_json: Json = False,
    outcome: Annotated[Outcome | None, typer.Option(help="With resolve: what became of it.")] = None,
    reply: Annotated[str | None, typer.Option(metavar="TEXT", help="With resolve: words for the shopper.")] = None,
    anyway: Annotated[
        bool, typer.Option("--anyway", help="With --outcome done: though the order has shipped or changed hands.")
    ] = False,
    no_steps: Annotated[
        bool, typer.Option("--no-steps", help="With --outcome done: accept a return without sending return_steps.")
    ] = False,
) -> None:
    """List and resolve the changes that shoppers have asked for."""
    from functions.conversations.replies import as_text
    from functions.handlers.request_events import TOPIC_PAUSE_SECONDS
    from functions.requests import order_warnings
    from functions.requests.letter import letter
    from functions.settings import settings
    from functions.workflows.staff_actions import MAX_REPLY_CHARACTERS
    from imadoko.cli import output, request_desk, stack

    if not (references or action is Action.LIST or (action is Action.RESEND and everything)):
        raise CommandError(f"Name the request to {action}. `imadoko requests` lists their references.")
    if (outcome or reply) and action is not Action.RESOLVE:
        raise CommandError("--outcome and --reply go with `imadoko requests resolve`.")
    if (anyway or no_steps) and outcome is not Outcome.DONE:
        option = "--anyway" if anyway else "--no-steps"
        raise CommandError(f"{option} goes with `imadoko requests resolve --outcome done`.")
    if reply and len(reply) > MAX_REPLY_CHARACTERS:
        raise CommandError(f"A reply can have at most {MAX_REPLY_CHARACTERS} characters.")
    try:
        reply = reply and as_text(reply.encode().decode())
    except ValueError as error:
        raise CommandError(f"--reply cannot be used: {error}.") from None
    stack.connect(stage)
    if references:
        entries = request_desk.named(references)
    else:
        with_resolved = everything and action is Action.LIST
        entries = request_desk.everything() if with_resolved else request_desk.still_open()

    if outcome is Outcome.DONE and not anyway:
        request_desk.check_before_done(entries)

    requests = []
    for entry in entries:
        request, news = entry.request, None
        if action is Action.RESOLVE:
            request = request_desk.resolve(
                entry, outcome.value if outcome else "resolved", reply, with_steps=not no_steps
            )
            news = f"is {request.state}."
            if reply and not request_desk.has_conversation(request):
                news += " Its conversation is gone, so the shopper will find the reply in their list of requests."
        elif action is Action.RESEND:
            request, news = request_desk.resend(entry), "is resent."
            if settings().requests_email and not settings().mail_from:  # Each shard of the stream paces only itself.
                time.sleep(TOPIC_PAUSE_SECONDS)
        requests.append(request)
        if news and not as_json:
            output.out.print(f"{request.id} {news}", soft_wrap=True)

    if as_json:
        output.print_json([each.model_dump(mode="json") | {"warning": order_warnings.about(each)} for each in requests])
    elif not requests:
        output.out.print("There are no open requests.")
    elif action is Action.SHOW:
        output.out.print(output.text("\n\n\n".join(map(letter, requests))), soft_wrap=True)
        for request in requests:
            if warning := request_desk.warning_about(request):
                output.out.print(f"\n{request.id}: {warning}", style="red", soft_wrap=True)
    elif action is Action.LIST:
        _print_list(requests)


def _print_list(requests: "list[Request]") -> None:
    from rich.padding import Padding

    from functions import clock
    from imadoko.cli.output import out, text
    from imadoko.cli.request_desk import warning_about

    for request in requests:
        shopper = request.shopper.customer_id or request.shopper.email or request.visitors_address or "guest"
        facts = [f"{clock.local(request.requested_at):%Y-%m-%d %H:%M}", request.kind, request.order_id, shopper]
        state = text(request.state, "yellow" if request.state == "open" else "green")
        out.print(text(request.id, "bold"), state, text("  ".join(filter(None, facts))), sep="  ", soft_wrap=True)
        out.print(Padding(text(request.summary_for_staff), (0, 0, 0, 4), expand=False))
        if request.state == "open" and request.unverified and request.shopper.guest_order:
            out.print("    Unverified: check with the order's own address before you act.", style="yellow")
        if request.messages:
            out.print(f"    Later messages: {len(request.messages)}. `imadoko requests show {request.id}` has them.")
        if warning := warning_about(request):
            out.print(f"    {warning}", style="red", soft_wrap=True)
