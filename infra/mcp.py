"""The read tools over MCP."""

from functions.aws.tables import CONVERSATIONS
from functions.handlers.mcp_server.listing import offered
from infra.core import Core
from infra.orchestrator import API_GATEWAY_SECONDS


def add(core: Core) -> None:
    if not core.settings.mcp:
        return
    function = core.lambdas.add(
        "mcp", "functions.handlers.mcp_server.handler", timeout=API_GATEWAY_SECONDS, extras=["mcp"], access=[]
    )
    core.invoke_tools(function, offered(core.settings))
    # An update can return the item that it changes, so without the condition this role could read conversations.
    core.allow_under_key(function, CONVERSATIONS, "questions#*", "UpdateItem")
    core.api.serve(function)
