"""`imadoko ask`"""

import os
from typing import Annotated

import typer

from imadoko.cli import options
from imadoko.cli.errors import CommandError
from imadoko.cli.options import LOCAL, Conversation, Customer, Email, Json, Order, Stage, Visitor

GPT_OSS = "openai.gpt-oss-120b"


def command(
    question: Annotated[str, typer.Argument(metavar="TEXT", help="The shopper's message.")],
    customer: Customer = None,
    email: Email = None,
    order: Order = None,
    conversation: Conversation = None,
    stage: Stage = LOCAL,
    as_json: Json = False,
    visitor: Visitor = False,
    server_side: Annotated[
        bool, typer.Option("--server-side", help="Let Bedrock run the tool loop, with a visitor's tools.")
    ] = False,
    model: Annotated[str | None, typer.Option(metavar="ID", help=f"For --server-side. Default: {GPT_OSS}.")] = None,
    model_url: Annotated[str | None, typer.Option(metavar="URL", help="For --server-side: another address.")] = None,
) -> None:
    """Ask one question."""
    from imadoko.cli import output, replies, stack

    if server_side:
        if customer or email or order or conversation:
            raise CommandError("--server-side takes no shopper or conversation: Bedrock cannot name one to a tool.")
        _ask_bedrock(question, stage, model or GPT_OSS, model_url, as_json)
        return
    if model or model_url:
        raise CommandError("--model and --model-url go with --server-side. A chat uses the stack's `model` setting.")
    caller = options.caller(customer, email, order, visitor)
    reply = stack.connect(stage).api(caller).ask(question, conversation)
    if as_json:
        output.print_json(reply)
        return
    replies.show(reply)
    output.out.print(output.text(f"To go on, add --conversation {reply['conversation_id']}", "dim"), soft_wrap=True)
    for approval in reply["approvals"]:
        output.out.print(output.text("Proposed:", "bold yellow"), output.text(approval["summary"]))
    if reply["approvals"]:
        output.out.print("Nothing has been requested: `imadoko chat` can approve a change.")


def _ask_bedrock(question: str, stage: str, model: str, url: str | None, as_json: bool) -> None:
    from imadoko.cli import output, server_side, stack

    url = url or os.environ.get("AWS_BEDROCK_BASE_URL")  # The SDK's own variable.
    reply = server_side.ask(stack.connect(stage), question, model, url)
    if as_json:
        output.print_json(reply)
    else:
        server_side.show(reply)
