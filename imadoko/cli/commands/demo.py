"""`imadoko demo`"""

from pathlib import Path
from typing import TYPE_CHECKING

from imadoko.cli.options import Json

if TYPE_CHECKING:
    from imadoko.cli.api import Api, Reply

CUSTOMER = "C001"
QUESTIONS = {
    "A parcel on its way": "注文A1001は今どこにありますか? 配送予定日も教えてください。",
    "An order that has not shipped": "注文A1002は今どこにありますか?",
    "A parcel with no delivery record": "注文A1003は今どこにありますか? 配送予定日も教えてください。",
}
WITH_BRIEFING = "The first question again, with `briefing` on: one model call"


def command(as_json: Json = False) -> None:
    """Start the local stack, show three questions step by step and then the first in one model call, stop."""
    from imadoko.cli.local import processes

    processes.interrupt_on_signals()
    from contextlib import ExitStack

    from functions import project
    from functions.identity.caller import Caller
    from imadoko.cli import output
    from imadoko.cli.errors import CommandError
    from imadoko.cli.local import cache, run
    from imadoko.cli.output import out

    # A shop's own settings may name its own tools, which the demo does not have.
    settings = run.local_settings({"briefing": False}, from_cdk_json=not project.find(Path()))
    with ExitStack() as keep:
        with output.progress() as say:
            stack = keep.enter_context(run.running(settings, logs=cache.folder() / "demo", say=say))
        api = stack.api(Caller(customer_id=CUSTOMER))
        answers = [_ask(api, title, question, as_json) for title, question in QUESTIONS.items()]
        stack.turn_briefing_on()
        briefed = _ask(api, WITH_BRIEFING, next(iter(QUESTIONS.values())), as_json)
    if as_json:
        output.print_json([answers[0] | {"with_briefing": briefed}, *answers[1:]])
    else:
        out.print("\nThe stack's real template ran on an emulator. The stand-in is fixed rules, not a language model.")
        out.print("Next: `imadoko dev` keeps the stack running, with a storefront to chat in.")
    for reply in [*answers, briefed]:
        if (reply["outcome"], reply["written_by"]) != ("answered", "model"):
            raise CommandError(f"A question ended as {reply['outcome']}. `imadoko dev` and `imadoko trace` show why.")


def _ask(api: "Api", title: str, question: str, quietly: bool) -> "Reply":
    from imadoko.cli import replies
    from imadoko.cli.output import out, text

    if quietly:
        return api.ask(question)
    out.print()
    out.rule(text(title, "bold"), align="left", style="dim")
    out.print(text(f"Shopper ({CUSTOMER}):", "bold blue"), text(question))
    reply = api.ask(question)
    replies.show(reply)
    return reply
