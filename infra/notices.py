"""Delivery notices. They add no Lambda: the approvals Lambda switches them, and the watcher writes them."""

from functions import channel_registry
from functions.aws.tables import DESK
from functions.channels.email.emails import STOP_PAGE_VARIABLE
from functions.handlers.approvals import NOTICES, NOTICES_BY_MAIL
from functions.handlers.web import small_pages
from functions.notices import watches
from functions.shop import shipments
from functions.workflows import chats
from infra.core import Core

MINUTES = 15


def add(core: Core) -> None:
    if watches.TOOL not in core.tools:
        return
    functions = core.lambdas.functions
    approvals, watcher = functions["approvals"], functions["watcher"]
    core.allow_under_key(functions["orchestrator"], DESK, watches.KEY, "GetItem")
    core.allow_under_key(approvals, DESK, watches.KEY, "GetItem", "PutItem")
    core.grants.allow(approvals, [shipments.READ])  # What is so already, when the shopper asks, is no news.
    # The shopper is told whether the notices will come to their linked chat.
    if channel_registry.apps_on(core.settings):
        core.grants.allow(approvals, [chats.CHECK_GUESTS])
    core.api.serve(approvals, NOTICES)
    core.schedule("Schedule-notices", "notices", watcher, MINUTES)
    see = f"See `imadoko doctor --stage {core.settings.stage}` and docs/notices.md."
    core.alarm("watcher-errors", watcher.metric_errors(), f"It crashed, so delivery notices are waiting. {see}")

    if mailer := functions.get("mailer"):
        mailer.add_environment(STOP_PAGE_VARIABLE, core.api.url + small_pages.STOP_NOTICES)
        core.api.serve_file(small_pages.STOP_NOTICES)
        core.api.serve(approvals, NOTICES_BY_MAIL)
