"""The orchestrator and its routes. It may call the model and the tools; it cannot read orders or shipments."""

from functions.aws.tables import DESK
from functions.workflows import escalations, modes
from infra.core import Core
from infra.model import model_access, sdk_of

API_GATEWAY_SECONDS = 29


def add(core: Core) -> None:
    sdk = sdk_of(core.settings)
    function = core.lambdas.add(
        "orchestrator",
        "functions.handlers.orchestrator",
        timeout=API_GATEWAY_SECONDS,
        extras=[sdk] if sdk else [],
        # Moving a policy into its role keeps both for a moment. A role takes 10,240 characters, and this one grows
        # with each tool, so two of it may not fit.
        separate_policy=True,
    )
    core.grants.allow(function, model_access(core.settings))
    core.invoke_tools(function, core.tools)
    core.allow_messages(function)
    core.allow_under_key(function, DESK, modes.KEY, "GetItem")
    core.api.serve(function)

    opening_tickets = core.lambdas.add(
        escalations.FUNCTION,
        "functions.handlers.escalations",
        timeout=escalations.SECONDS,
    )
    core.allow_invoking(function, [opening_tickets])
