"""Notices of deliveries and restocks. They add no Lambda: `approvals` switches them, and the watcher writes them."""

from functions import channel_registry
from functions.aws.tables import CATALOG, DESK
from functions.channels.email.emails import STOP_PAGE_VARIABLE
from functions.handlers.approvals import NOTICES, NOTICES_BY_MAIL
from functions.handlers.web import small_pages
from functions.notices import addresses, restocks, watches
from functions.shop import catalog, shipments
from functions.workflows import chats
from infra.context import LOCAL
from infra.core import Core

MINUTES = 15


def add(core: Core) -> None:
    if core.tools.keys().isdisjoint([watches.TOOL, restocks.TOOL]):
        return
    functions = core.lambdas.functions
    approvals, watcher = functions["approvals"], functions["watcher"]
    if watches.TOOL in core.tools:
        _add_deliveries(core)
    if restocks.TOOL in core.tools:
        _add_restocks(core)
    # The shopper is told whether the notices will come to their linked chat.
    if channel_registry.apps_on(core.settings):
        core.grants.allow(approvals, [chats.CHECK_GUESTS])
    # Whoever tries a restock on their own machine is waiting for its notice.
    core.schedule("Schedule-notices", "notices", watcher, minutes=1 if core.settings.stage == LOCAL else MINUTES)
    see = f"See `imadoko doctor --stage {core.settings.stage}` and docs/notices.md."
    core.alarm("watcher-errors", watcher.metric_errors(), f"It crashed, so notices are waiting. {see}")

    if mailer := functions.get("mailer"):
        mailer.add_environment(STOP_PAGE_VARIABLE, core.api.url + small_pages.STOP_NOTICES)
        core.api.serve_file(small_pages.STOP_NOTICES)
        core.api.serve(approvals, NOTICES_BY_MAIL)


def _add_deliveries(core: Core) -> None:
    approvals = core.lambdas.functions["approvals"]
    core.allow_under_key(core.lambdas.functions["orchestrator"], DESK, watches.KEY, "GetItem")
    core.allow_under_key(approvals, DESK, watches.KEY, "GetItem", "PutItem")
    core.grants.allow(approvals, [shipments.READ])  # What is so already, when the shopper asks, is no news.
    core.api.serve(approvals, NOTICES)


def _add_restocks(core: Core) -> None:
    functions = core.lambdas.functions
    core.allow_under_key(functions["approvals"], DESK, restocks.KEY, "GetItem", "Query", "PutItem")
    core.allow_under_key(functions["watcher"], CATALOG, catalog.PRODUCT, "BatchGetItem")
    # Whatever sends a notice looks at the stock once more, and lets the wait go on if that has gone.
    if mailer := functions.get("mailer"):
        core.allow_under_key(mailer, CATALOG, catalog.PRODUCT, "GetItem")
        core.allow_under_key(functions["guest-codes"], DESK, addresses.KEYS, "PutItem")
        core.allow_under_key(functions["approvals"], DESK, addresses.KEYS, "GetItem")
    for sender in filter(None, map(functions.get, ["line-sender", "line-worker"])):
        core.allow_under_key(sender, CATALOG, catalog.PRODUCT, "GetItem")
        core.allow_under_key(sender, DESK, restocks.KEY, "GetItem", "PutItem")
