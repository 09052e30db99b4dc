"""LINE: its webhook, the queue and the Lambda that answer it, the route that links accounts, and the sender."""

from aws_cdk import Duration
from aws_cdk import aws_lambda_event_sources as sources

from functions.aws.tables import ATTEMPTS, CONVERSATIONS, DESK
from functions.channels import routes
from functions.channels.line import CHANNEL, buttons, nonces, unsent_messages
from functions.counters import changes, unanswered
from functions.handlers import line_webhook, line_worker
from functions.handlers.web import small_pages
from functions.notices import watches
from functions.outbox import store as outbox
from functions.workflows import chats, modes
from infra import dashboard, queues
from infra.core import Core

WORKER_SECONDS = 90  # A turn, a second attempt at it, and LINE's retries.


def add(core: Core) -> None:
    if not CHANNEL.is_on(core.settings):
        return
    _add_inbound(core)
    _add_linking(core)
    _add_sender(core)
    core.alarm(
        "line-failures",
        dashboard.total(core, CHANNEL.failures_metric),
        f"A message to or from LINE failed, or the month's quota is spent. {_see(core)}",
    )
    core.output("LineWebhookUrl", core.api.rest.url_for_path(line_webhook.ROUTE))


def _add_inbound(core: Core) -> None:
    # A shopper's next event waits for the one that failed, so that comes back as soon as Lambda allows.
    queue = queues.with_dead_letters(
        core,
        "line-events",
        retry_after=Duration.seconds(WORKER_SECONDS + 10),
        tries=line_worker.TRIES,
        failure=f"A shopper's message on LINE was not answered. {_see(core)}",
        in_order=True,
        kept=Duration.days(4),  # They hold a shopper's words, where erasure cannot reach.
    )
    environment = {line_webhook.QUEUE_VARIABLE: queue.queue_url}
    receiver = core.lambdas.add(
        "line-webhook", "functions.handlers.line_webhook", environment=environment, loads_shop_tools=False
    )
    queue.grant(receiver, "sqs:SendMessage")
    core.api.serve(receiver)

    function = core.lambdas.add(
        "line-worker",
        "functions.handlers.line_worker",
        timeout=WORKER_SECONDS,
        environment={buttons.LINK_PAGE_VARIABLE: core.api.url + small_pages.LINE_LINK},
        loads_shop_tools=False,
    )
    function.add_event_source(sources.SqsEventSource(queue, batch_size=1, report_batch_item_failures=True))
    behind_routes = [core.lambdas.functions[name] for name in (routes.ORCHESTRATOR, routes.APPROVALS, routes.PHOTOS)]
    core.allow_invoking(function, behind_routes)
    # In one statement, since linking is one transaction over all of these keys.
    keys = [*chats.KEYS, f"{nonces.KEY}*", f"{unsent_messages.STORED}*"]
    core.allow_under_key(function, CONVERSATIONS, keys, "GetItem", "PutItem", "UpdateItem", "DeleteItem")
    core.allow_under_key(function, DESK, [watches.KEY, modes.KEY], "GetItem")
    core.allow_under_key(function, ATTEMPTS, f"{line_worker.DONE}*", "GetItem", "PutItem")
    core.allow_under_key(function, DESK, outbox.KEY, "Query", "PutItem", "DeleteItem")
    # An unsent question leaves the desk's list.
    core.allow_under_key(core.lambdas.functions[routes.APPROVALS], CONVERSATIONS, unanswered.KEY, "DeleteItem")


def _add_linking(core: Core) -> None:
    function = core.lambdas.add("line-links", "functions.handlers.line_links", access=[], loads_shop_tools=False)
    core.allow_under_key(function, CONVERSATIONS, f"{nonces.KEY}*", "PutItem")
    core.api.serve(function)
    core.api.serve_file(small_pages.LINE_LINK)


def _add_sender(core: Core) -> None:
    function = core.lambdas.add("line-sender", "functions.handlers.line_sender", timeout=55, loads_shop_tools=False)
    core.allow_under_key(function, CONVERSATIONS, chats.KEYS, "GetItem", "PutItem", "DeleteItem")
    core.allow_under_key(function, DESK, [watches.KEY, modes.KEY], "GetItem")
    operations = ("Query", "PutItem", "UpdateItem", "DeleteItem", "ConditionCheckItem")
    core.allow_under_key(function, DESK, outbox.KEY, *operations)
    core.allow_under_key(function, DESK, changes.KEY, "UpdateItem")
    core.read_outbox(function, "Schedule-line-sender", "line-sender")
    core.alarm("line-sender-errors", function.metric_errors(), f"It crashed, so messages are waiting. {_see(core)}")


def _see(core: Core) -> str:
    return f"See `imadoko doctor --stage {core.settings.stage}` and docs/line.md."
