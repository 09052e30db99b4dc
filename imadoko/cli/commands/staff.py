"""`imadoko staff`"""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from imadoko.cli.errors import CommandError
from imadoko.cli.options import LOCAL, Json, Stage

if TYPE_CHECKING:
    from imadoko.cli.stack import Stack


class Action(StrEnum):
    LIST = "list"
    ADD = "add"
    REMOVE = "remove"


def command(
    action: Annotated[Action, typer.Argument()] = Action.LIST,
    addresses: Annotated[list[str] | None, typer.Argument(metavar="ADDRESS", show_default=False)] = None,
    stage: Stage = LOCAL,
    as_json: Json = False,
) -> None:
    """Invite people to the desk, list them, and remove them."""
    from imadoko.cli import output, staff
    from imadoko.cli.stack import connect

    if bool(addresses) == (action is Action.LIST):
        raise CommandError("`imadoko staff add` and `remove` take e-mail addresses, and `list` takes none.")
    emails = list(dict.fromkeys(map(staff.address, addresses or [])))
    stack = connect(stage)
    if action is Action.LIST:
        _list(stack, as_json)
        return
    if action is Action.REMOVE and (unknown := [email for email in emails if not staff.find(stack, email)]):
        raise CommandError(f"{', '.join(unknown)} is not on the staff, so nobody was removed. See `imadoko staff`.")
    results = []
    for email in emails:
        results.append({"email": email} | (_add if action is Action.ADD else _remove)(stack, email))
        if not as_json:
            output.out.print(output.text(f"{email} {results[-1]['text']}"), soft_wrap=True)
    if as_json:
        output.print_json(results)


def _add(stack: "Stack", email: str) -> dict[str, str]:
    from imadoko.cli import staff

    if stack.settings.stage == LOCAL:
        password = staff.add_with_password(stack, email)
        return {"text": f"can sign in at {stack.desk_url} with the password {password}", "password": password}
    member = staff.find(stack, email)
    if member and member.has_signed_in:
        return {"text": "is on the staff already. For a lost phone, remove them and add them again."}
    staff.invite(stack, email, again=bool(member))
    return {"text": f"has been mailed an invitation to {stack.desk_url}, which lasts 7 days."}


def _remove(stack: "Stack", email: str) -> dict[str, str]:
    from imadoko.cli import staff

    if member := staff.find(stack, email):
        staff.remove(stack, member)
    return {"text": "is removed. A desk that they have open has stopped working."}


def _list(stack: "Stack", as_json: bool) -> None:
    from imadoko.cli import staff
    from imadoko.cli.output import out, print_json, text

    members = staff.members(stack)
    if as_json:
        print_json([{"email": each.email, "id": each.id, "has_signed_in": each.has_signed_in} for each in members])
        return
    for each in members:
        state = text("active", "green") if each.has_signed_in else text("invited", "yellow")
        if not each.is_enabled:
            state = text("disabled", "red")
        out.print(text(each.email, "bold"), state, text(each.id, "dim"), sep="  ", soft_wrap=True)
    nobody = "" if members else "Nobody can sign in yet: `imadoko staff add ADDRESS` invites someone. "
    out.print(f"{nobody}The desk is at {stack.desk_url}", soft_wrap=True)
