"""Options that several commands share. Write `stage: Stage = LOCAL, as_json: Json = False`."""

from typing import TYPE_CHECKING, Annotated

import typer

from imadoko.cli.errors import CommandError

if TYPE_CHECKING:
    from functions.identity.caller import Caller

LOCAL = "local"
VISITOR_ID = "cli-0"  # Always the same, so that one command can continue the conversation of another.

Stage = Annotated[str, typer.Option("--stage", metavar="NAME", help="The stack: local, staging, prod…")]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Customer = Annotated[str | None, typer.Option("--customer", metavar="ID", help="The shopper's customer id.")]
Email = Annotated[str | None, typer.Option("--email", metavar="ADDRESS", help="The shopper's e-mail address.")]
Order = Annotated[str | None, typer.Option("--order", metavar="ID", help="Be a guest, who may read this one order.")]
Visitor = Annotated[bool, typer.Option("--visitor", help="Be a visitor, who has no order and no sign-in.")]
Conversation = Annotated[str | None, typer.Option("--conversation", metavar="ID", help="Continue this conversation.")]


def caller(customer: str | None, email: str | None, order: str | None = None, visitor: bool = False) -> "Caller":
    """The shopper whom the options name."""
    from pydantic import ValidationError

    from functions.identity.caller import Caller

    try:
        return Caller(customer_id=customer, email=email, guest_order=order, visitor_id=VISITOR_ID if visitor else None)
    except ValidationError as error:
        problems: dict[tuple[int | str, ...], str] = {
            ("customer_id",): "--customer takes an id of 1 to 255 characters.",
            ("email",): "--email takes an address such as taro@example.com.",
            ("guest_order",): "--order takes an order number such as A1001.",
            (): "Name the shopper with --customer ID and/or --email ADDRESS, or else a guest with --order ID. "
            "The demo shop has --customer C001.",
        }
        raise CommandError(problems[error.errors()[0]["loc"]]) from None
