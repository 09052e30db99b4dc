"""Approvals, the delivery of requests to the shop, and the desk's queue."""

from aws_cdk import Duration
from aws_cdk import aws_events as events
from aws_cdk import aws_lambda_event_sources as sources
from aws_cdk import aws_sns as sns
from aws_cdk import aws_sqs as sqs
from constructs import Construct

from agent.views import proposals_in
from functions import tools
from functions.aws.tables import DESK, REQUESTS
from functions.counters import changes
from functions.outbox import store as mail_outbox
from functions.requests.letter import DESK_VARIABLE
from functions.shop.changes import Change
from functions.staff import queue
from infra.context import LOCAL
from infra.core import Core
from infra.nag import excuse


def add(core: Core) -> None:
    function = core.lambdas.add(
        "approvals",
        "functions.handlers.approvals",
        timeout=core.settings.tool_seconds + 8,
    )
    asked_again = [
        tool
        for tool in map(tools.load, core.tools)
        if any(issubclass(kind, Change) and kind.ask_again for kind in proposals_in(tool.hints["return"]))
    ]
    core.invoke_tools(function, asked_again)
    core.api.serve(function)
    _add_outbox(core)


def _add_outbox(core: Core) -> None:
    scope, name = Construct(core.stack, "Requests"), f"{core.settings.prefix}-requests"
    tls = core.settings.stage != LOCAL  # The emulator speaks plain HTTP, and enforces the policy that refuses it.
    bus = events.EventBus(scope, "Bus", event_bus_name=name)
    environment = {"IMADOKO_EVENT_BUS": name, DESK_VARIABLE: core.api.desk_url}
    outbox = core.lambdas.add("outbox", "functions.handlers.request_events", timeout=60, environment=environment)
    core.allow_under_key(outbox, DESK, queue.KEY + "*", "Query", "PutItem", "DeleteItem")
    core.allow_under_key(outbox, DESK, changes.KEY, "UpdateItem")
    core.schedule("Schedule-queue", "queue", outbox, minutes=60)
    bus.grant_put_events_to(outbox)
    core.output("RequestsBus", name)

    if core.settings.requests_email and core.settings.mail_from:
        core.allow_under_key(outbox, DESK, mail_outbox.KEY, "PutItem")
    elif address := core.settings.requests_email:
        topic = sns.Topic(scope, "Topic", topic_name=name, enforce_ssl=tls)
        sns.Subscription(topic, "Email", topic=topic, protocol=sns.SubscriptionProtocol.EMAIL, endpoint=address)
        topic.grant_publish(outbox)
        outbox.add_environment("IMADOKO_EMAIL_TOPIC", topic.topic_arn)

    undelivered = sqs.Queue(
        scope, "Undelivered", queue_name=f"{name}-undelivered", retention_period=Duration.days(14), enforce_ssl=tls
    )
    excuse(undelivered, "SQS3", "This is the dead-letter queue.")
    core.output("UndeliveredQueue", undelivered.queue_url)
    core.alarm(
        "requests-undelivered",
        undelivered.metric_approximate_number_of_messages_visible(),
        "A shopper's request did not reach the shop. See `imadoko requests`, and send it with `requests resend`.",
    )

    core.read_stream(
        outbox,
        REQUESTS,
        [],
        batch_size=10,
        report_batch_item_failures=True,
        bisect_batch_on_error=True,  # So that one request which cannot be sent takes no other with it.
        retry_attempts=10,
        max_record_age=Duration.hours(1),  # A throttled Lambda uses up no attempts, and would raise no alarm.
        on_failure=sources.SqsDlq(undelivered),
    )
