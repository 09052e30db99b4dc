"""`imadoko shopify`"""

from enum import StrEnum
from typing import Annotated

import typer

from imadoko.cli.errors import CommandError
from imadoko.cli.options import LOCAL, Json, Stage


class Action(StrEnum):
    CONNECT = "connect"
    SYNC = "sync"


def command(
    action: Annotated[Action, typer.Argument(help="connect checks the app and loads the store. sync catches up.")],
    client_id: Annotated[str | None, typer.Option(metavar="ID", help="The app's. It is asked for once.")] = None,
    client_secret: Annotated[
        str | None,
        typer.Option(metavar="SECRET", envvar="SHOPIFY_CLIENT_SECRET", help="Leave it out to type it unseen."),
    ] = None,
    access_token: Annotated[
        str | None,
        typer.Option(metavar="TOKEN", envvar="SHOPIFY_ACCESS_TOKEN", help="For an app that was made in the admin."),
    ] = None,
    for_changes: Annotated[bool, typer.Option("--for-changes", help="Connect a second app, for writing.")] = False,
    again: Annotated[bool, typer.Option("--all", help="Fetch everything, and not only what has changed.")] = False,
    stage: Stage = LOCAL,
    as_json: Json = False,
) -> None:
    """Connect a Shopify store, or fetch what has changed in it. Both can be interrupted and repeated."""
    from imadoko.cli.shopify import connecting, syncing
    from imadoko.cli.stack import connect

    if action is Action.SYNC and (client_id or for_changes):
        raise CommandError("`imadoko shopify sync` uses the app that is connected. Give another to `connect`.")
    stack = connect(stage)
    if stage == LOCAL and not stack.settings.shopify_api_url:
        raise CommandError("Shopify cannot reach the local stack. Name a deployed one, as in --stage staging.")
    if not stack.settings.shopify_shop:
        raise CommandError("Set `shopify_shop` in cdk.json to the store's myshopify.com domain, and deploy again.")
    if action is Action.SYNC:
        syncing.run(syncing.as_connected(), again=again, as_json=as_json)
        return
    app = connecting.ask_for_app(client_id, client_secret, access_token, for_changes=for_changes)
    if for_changes:
        connecting.connect_writer(stack, app, as_json=as_json)
    else:
        connecting.connect(stack, app, again=again, as_json=as_json)
