"""`imadoko token`"""

from typing import Annotated

import typer

from imadoko.cli import options
from imadoko.cli.options import LOCAL, Customer, Email, Json, Order, Stage, Visitor


def command(
    customer: Customer = None,
    email: Email = None,
    order: Order = None,
    minutes: Annotated[int, typer.Option(min=1, max=1440, metavar="N", help="How long it is good for.")] = 60,
    stage: Stage = LOCAL,
    as_json: Json = False,
    visitor: Visitor = False,
) -> None:
    """Print a shopper's token, for `Authorization: Bearer …`."""
    from imadoko.cli import output
    from imadoko.cli.stack import connect

    caller = options.caller(customer, email, order, visitor)
    stack = connect(stage)
    token = stack.token(caller, minutes * 60)
    if as_json:
        output.print_json({"token": token, "api_url": stack.api_url})
    else:
        print(token)
