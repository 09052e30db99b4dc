"""A queue, with a dead-letter queue and an alarm on that."""

from aws_cdk import Duration
from aws_cdk import aws_sqs as sqs
from constructs import Construct

from infra.context import LOCAL
from infra.core import Core
from infra.nag import excuse


def with_dead_letters(
    core: Core,
    name: str,
    *,
    retry_after: Duration,
    tries: int,
    failure: str,
    in_order: bool = False,
    kept: Duration | None = None,
) -> sqs.Queue:
    """`failure` describes the alarm. `kept` is how long a dead letter stays, by default the 14 days that SQS allows."""
    scope, full_name = Construct(core.stack, name.title()), f"{core.settings.prefix}-{name}"
    ending = ".fifo" if in_order else ""
    tls = core.settings.stage != LOCAL  # The emulator speaks plain HTTP, and enforces the policy that refuses it.
    failed = sqs.Queue(
        scope,
        "Failed",
        queue_name=f"{full_name}-failed{ending}",
        retention_period=kept or Duration.days(14),
        enforce_ssl=tls,
    )
    excuse(failed, "SQS3", "This is the dead-letter queue.")
    core.alarm(f"{name}-failed", failed.metric_approximate_number_of_messages_visible(), failure)
    return sqs.Queue(
        scope,
        "Queue",
        queue_name=full_name + ending,  # The CDK makes a FIFO queue of any whose name ends so.
        visibility_timeout=retry_after,
        dead_letter_queue=sqs.DeadLetterQueue(queue=failed, max_receive_count=tries),
        enforce_ssl=tls,
    )
