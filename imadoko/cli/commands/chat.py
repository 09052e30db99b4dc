"""`imadoko chat`"""

import sys
import unicodedata
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from imadoko.cli import options
from imadoko.cli.options import LOCAL, Conversation, Customer, Email, Json, Order, Stage, Visitor

if TYPE_CHECKING:
    from imadoko.cli.api import Api


def command(
    customer: Customer = None,
    email: Email = None,
    order: Order = None,
    conversation: Conversation = None,
    stage: Stage = LOCAL,
    as_json: Json = False,
    visitor: Visitor = False,
) -> None:
    """Hold a conversation: a message a line, until Ctrl-D. With --json, each reply is one line.

    A line that starts with /staff goes straight to the shop's staff.
    """
    import typer

    from imadoko.cli import output, replies, stack
    from imadoko.cli.api import ApiError

    caller = options.caller(customer, email, order, visitor)
    api = stack.connect(stage).api(caller)
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives input() history, and editing of wide characters.
        output.err.print("Ask about an order. Ctrl-D ends the chat.", style="dim")
    failed = False
    with suppress(EOFError):
        while True:
            if not (message := _read("You: ", as_json)):
                continue
            try:
                reply = _send(api, message, conversation, as_json)
                conversation = reply["conversation_id"]
                if as_json:
                    output.print_json(reply, indent=None)
                else:
                    replies.show(reply)
                for approval in reply["approvals"]:
                    failed |= not _decide(api, approval, as_json)
            except ApiError as error:  # One refused message does not end the conversation.
                output.fail(str(error))
                failed = True
    raise typer.Exit(1 if failed else 0)


def _send(api: "Api", message: str, conversation: str | None, as_json: bool) -> dict[str, Any]:
    from imadoko.cli.api import ApiError

    if not message.startswith("/staff "):
        return api.ask(message, conversation)
    text = message.removeprefix("/staff ")
    try:
        return api.hand_over(text, conversation)
    except ApiError as error:
        if error.code != "contact_required":
            raise
    return api.hand_over(text, conversation, _read("E-mail address for the answer: ", as_json))


def _approve(api: "Api", approval_id: str, as_json: bool) -> dict[str, Any]:
    from imadoko.cli.api import ApiError

    try:
        return api.decide(approval_id, "approve")
    except ApiError as error:
        if error.code == "code_required":
            api.send_code()
            api.confirm(_read("Code that was mailed to the order's address: ", as_json))
        elif error.code == "address_required":
            address = _read("E-mail address for the notice: ", as_json)
            api.send_restock_code(address)
            api.confirm_restock_code(address, _read("Code that was mailed to it: ", as_json))
        else:
            raise
    return api.decide(approval_id, "approve")


def _decide(api: "Api", approval: dict[str, Any], as_json: bool) -> bool:
    """Say whether the server took the decision."""
    from imadoko.cli.api import ApiError
    from imadoko.cli.output import fail, out, print_json, text

    if not as_json:
        out.print(text("To approve:", "bold yellow"), text(approval["summary"]))
    answer = ""
    while answer not in ("y", "yes", "n", "no"):
        answer = unicodedata.normalize("NFKC", _read("Send this request to the shop? [y/n] ", as_json)).lower()
    try:
        is_yes = answer.startswith("y")
        result = _approve(api, approval["id"], as_json) if is_yes else api.decide(approval["id"], "reject")
    except ApiError as error:
        fail(str(error))
        return False
    if as_json:
        print_json(result, indent=None)
    else:
        out.print(text(f"Shop ({result['status']}):", "bold green"), text(result["text"]))
    return True


def _read(prompt: str, as_json: bool) -> str:
    from imadoko.cli.output import err, out, text

    if not sys.stdin.isatty():
        line = input().strip()
        if line and not as_json:  # Nobody typed it, so the transcript would lack it.
            out.print(text(prompt, "bold blue") + text(line))
        return line
    if as_json:
        err.print(prompt, end="")
    return input("" if as_json else prompt).strip()
