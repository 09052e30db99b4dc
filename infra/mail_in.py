"""Receiving mail: SES's rule, the bucket and the queue that it fills, the worker, and the page for approvals."""

import hashlib

from aws_cdk import Aws, CustomResource, Duration, RemovalPolicy
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda_event_sources as sources
from aws_cdk import aws_s3 as s3
from aws_cdk import aws_sns as sns
from aws_cdk import aws_sns_subscriptions as subscriptions
from aws_cdk import aws_sqs as sqs

from functions import tools
from functions.aws.secrets import LOG_KEY
from functions.aws.tables import ATTEMPTS, CONVERSATIONS, DESK
from functions.channels import routes
from functions.channels.email import approval_links, received, sorting, threads
from functions.handlers import approvals, mail_rule, mail_worker
from functions.handlers.web import small_pages
from functions.outbox import store as outbox
from functions.requests.letter import DESK_VARIABLE
from functions.shop import by_address, orders
from functions.workflows import bucket, modes
from infra import photos, queues
from infra.context import LOCAL
from infra.core import Core
from infra.nag import excuse

WORKER_SECONDS = 90  # Five photos, a turn, and a second attempt at it.
AT_ONCE = 5  # A flood of mail must leave the account's concurrency to the chat.
RULE_SECONDS = 120
SES = iam.ServicePrincipal("ses.amazonaws.com")


def add(core: Core, files: s3.Bucket) -> None:
    """`files` is the bucket of photos and attachments."""
    if not core.settings.mail_in:
        return
    raw = _bucket(core)
    queue = queues.with_dead_letters(
        core,
        "mail-in",
        retry_after=Duration.seconds(WORKER_SECONDS + 10),
        tries=mail_worker.TRIES,
        failure="A shopper's mail reached neither the agent nor the staff. See docs/answering-mail.md.",
        kept=Duration.days(received.DEAD_LETTER_DAYS),
    )
    _add_rule(core, raw, queue)
    _add_worker(core, raw, files, queue)
    _add_approvals(core)

    functions = core.lambdas.functions
    photos.allow_on_objects(core, functions["desk"], raw, "GetObject")
    if eraser := functions.get("eraser"):
        photos.allow_on_objects(core, eraser, raw, "DeleteObject")
    # For a mail that the staff take up, which may join a conversation.
    core.grants.allow(functions["desk"], [CONVERSATIONS.access("ConditionCheckItem")])
    for name, function in core.tools.items():
        if orders.LIST in tools.load(name).access:
            core.grants.allow(function, [by_address.IN_ACCOUNTS])
    core.output("MailBucket", raw.bucket_name)


def _bucket(core: Core) -> s3.Bucket:
    raw = s3.Bucket(
        core.stack,
        "MailIn",
        block_public_access=s3.BlockPublicAccess.BLOCK_ALL,
        encryption=s3.BucketEncryption.S3_MANAGED,
        enforce_ssl=core.settings.stage != LOCAL,  # The emulator speaks plain HTTP, and enforces this.
        lifecycle_rules=[s3.LifecycleRule(expiration=Duration.days(received.raw_days(core.settings)))],
        removal_policy=RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,  # As for the photos: its own rule empties it.
    )
    excuse(
        raw, "S1", "An access log would keep the staff's IP addresses and the mails' ids, where nothing erases them."
    )
    raw.add_to_resource_policy(_for_our_rule(core, "s3:PutObject", raw.arn_for_objects("*")))
    return raw


def _add_rule(core: Core, raw: s3.Bucket, queue: sqs.Queue) -> None:
    """Through a topic, since only SES's own notification has its verdicts and the envelope."""
    name, address = core.settings.prefix, str(core.settings.mail_in).lower()
    topic = sns.Topic(core.stack, "MailInTopic", topic_name=f"{name}-mail-in", enforce_ssl=core.settings.stage != LOCAL)
    topic.add_to_resource_policy(_for_our_rule(core, "sns:Publish", topic.topic_arn))
    topic.add_subscription(subscriptions.SqsSubscription(queue, raw_message_delivery=True))

    function = core.lambdas.add(
        "mail-in-rule", "functions.handlers.mail_rule", timeout=RULE_SECONDS, loads_shop_tools=False
    )
    actions = [f"ses:{action}" for action in mail_rule.ACTIONS]
    function.add_to_role_policy(iam.PolicyStatement(actions=actions, resources=["*"]))
    rule = CustomResource(
        core.stack,
        "MailInRule",
        resource_type="Custom::ReceiptRule",
        service_token=function.function_arn,
        service_timeout=Duration.seconds(RULE_SECONDS + 60),
        properties={
            "RuleName": f"{name}-{hashlib.sha256(address.encode()).hexdigest()[:8]}",
            "Address": address,
            "Bucket": raw.bucket_name,
            "Topic": topic.topic_arn,
        },
    )
    rule.node.add_dependency(raw, topic, queue)  # With their policies, which SES tests at once.


def _for_our_rule(core: Core, action: str, resource: str) -> iam.PolicyStatement:
    """In any rule set, since which one is active is known only during the deploy."""
    rules = f"receipt-rule-set/*:receipt-rule/{core.settings.prefix}-*"
    conditions = {
        "StringEquals": {"AWS:SourceAccount": Aws.ACCOUNT_ID},
        "StringLike": {"AWS:SourceArn": f"arn:{Aws.PARTITION}:ses:{core.settings.region}:{Aws.ACCOUNT_ID}:{rules}"},
    }
    return iam.PolicyStatement(principals=[SES], actions=[action], resources=[resource], conditions=conditions)


def _add_worker(core: Core, raw: s3.Bucket, files: s3.Bucket, queue: sqs.Queue) -> None:
    function = core.lambdas.add(
        "mail-in-worker",
        "functions.handlers.mail_worker",
        timeout=WORKER_SECONDS,
        extras=["html", photos.PILLOW],
        environment={bucket.VARIABLE: files.bucket_name, DESK_VARIABLE: core.api.desk_url},
        memory=max(core.settings.memory_mb, photos.LEAST_MEMORY_MB),
        loads_shop_tools=False,
    )
    function.add_event_source(
        sources.SqsEventSource(queue, batch_size=1, max_concurrency=AT_ONCE, report_batch_item_failures=True)
    )
    photos.allow_on_objects(core, function, raw, "GetObject", "DeleteObject")
    photos.allow_on_objects(core, function, files, "PutObject")
    # Without this S3 calls a deleted mail forbidden, and a wrong role could not be told from an erasure.
    function.add_to_role_policy(iam.PolicyStatement(actions=["s3:ListBucket"], resources=[raw.bucket_arn]))
    core.allow_invoking(function, [core.lambdas.functions[name] for name in (routes.ORCHESTRATOR, routes.APPROVALS)])
    # In one statement, since a transaction spans these keys.
    keys = [f"{received.KEY}*", received.SET_ASIDE, f"{threads.KEY}*", f"{bucket.KEY}*", outbox.KEY]
    core.allow_under_key(function, DESK, keys, "GetItem", "Query", "PutItem", "UpdateItem", "DeleteItem")
    core.allow_under_key(function, ATTEMPTS, f"{sorting.COUNTER}*", "UpdateItem")


def _add_approvals(core: Core) -> None:
    function = core.lambdas.functions[routes.APPROVALS]
    core.allow_under_key(function, DESK, [f"{approval_links.KEY}*", modes.KEY], "GetItem")
    core.grants.allow(function, [LOG_KEY.READ])
    core.api.serve(function, approvals.BY_MAIL)
    core.api.serve_file(small_pages.APPROVE)
