"""Webhooks from the shop and from carriers, the erasures that they ask for, and the registration of parcels."""

from aws_cdk import Duration
from aws_cdk import aws_cloudwatch as cloudwatch
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_lambda_event_sources as sources
from aws_cdk import aws_sqs as sqs

from functions.aws.metrics import NAMESPACE
from functions.aws.tables import SHIPMENTS
from functions.connectors.sources import erasures
from functions.handlers.webhooks import handler, metrics, new_parcels, registrar
from functions.shop import shipments
from infra import queues
from infra.core import Core

_SEE = "See docs/operations.md."


def add(core: Core) -> None:
    turned_on = core.settings.webhooks
    if not turned_on:
        return
    function = core.lambdas.add(
        "webhooks", "functions.handlers.webhooks.handler", timeout=25, access=handler.access(turned_on)
    )
    core.api.serve(function)
    for source in turned_on:
        core.alarm(
            f"webhook-silent-{source}",
            _metric(core, metrics.MESSAGES, Duration.hours(1), source=source),
            f"No signed message has come from {source} for a day, so answers may be out of date. {_SEE}",
            periods=24,
            on_silence=True,
        )
    core.alarm(
        "webhook-refused",
        _metric(core, metrics.REFUSALS, Duration.minutes(5)),
        f"A signed message could not be read, or what it held was rejected. {_SEE}",
    )
    if "shopify" in turned_on:
        _add_erasures(core, function)
    if core.settings.register_parcels:
        _add_registration(core)


def _add_erasures(core: Core, webhooks: lambda_.Function) -> None:
    queue = _queue(core, "erasures", Duration.minutes(30), 5, "An erasure that Shopify asked for was not carried out.")
    queue.grant(webhooks, "sqs:SendMessage")
    webhooks.add_environment(erasures.QUEUE_VARIABLE, queue.queue_url)
    eraser = core.lambdas.add("eraser", "functions.handlers.webhooks.eraser", timeout=300)
    core.allow_answers(eraser)
    eraser.add_event_source(sources.SqsEventSource(queue, batch_size=1, report_batch_item_failures=True))


def _add_registration(core: Core) -> None:
    queue = _queue(core, "registrations", Duration.minutes(10), 6, "17TRACK did not take a parcel.")
    core.lambdas.add("registrar", "functions.handlers.webhooks.registrar", timeout=60).add_event_source(
        sources.SqsEventSource(
            queue,
            batch_size=registrar.BATCH,
            max_batching_window=Duration.seconds(5),
            max_concurrency=2,  # The least that can be set. 17TRACK takes three calls a second.
            report_batch_item_failures=True,
        )
    )

    environment = {new_parcels.QUEUE_VARIABLE: queue.queue_url}
    reader = core.lambdas.add(
        "new-parcels", "functions.handlers.webhooks.new_parcels", timeout=60, access=[], environment=environment
    )
    queue.grant(reader, "sqs:SendMessage")
    is_new_claim = {
        "eventName": lambda_.FilterRule.is_equal("INSERT"),
        "dynamodb": {"Keys": {"sk": {"S": lambda_.FilterRule.begins_with(shipments.CLAIM)}}},
    }
    # It is retried for as long as the stream keeps a record: a dead letter would only point into the stream.
    core.read_stream(reader, SHIPMENTS, [is_new_claim], batch_size=100, report_batch_item_failures=True)
    core.alarm(
        "registrations-stalled",
        reader.metric("IteratorAge", statistic="Maximum"),
        f"New parcels have waited an hour to be queued for 17TRACK, and are lost after a day. {_SEE}",
        threshold=Duration.hours(1).to_milliseconds(),
    )


def _queue(core: Core, name: str, retry_after: Duration, tries: int, failure: str) -> sqs.Queue:
    """`retry_after` is six Lambda timeouts or more."""
    return queues.with_dead_letters(core, name, retry_after=retry_after, tries=tries, failure=f"{failure} {_SEE}")


def _metric(core: Core, name: str, period: Duration, **dimensions: str) -> cloudwatch.Metric:
    named = {"stage": core.settings.stage, **dimensions}
    return cloudwatch.Metric(
        namespace=NAMESPACE, metric_name=name, dimensions_map=named, statistic="Sum", period=period
    )
