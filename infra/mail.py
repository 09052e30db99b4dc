"""Mail through SES. The shop verifies its own domain: the stack would fail on an identity that exists already."""

from aws_cdk import Aws
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_ses as ses
from aws_cdk import aws_sns as sns
from aws_cdk import aws_sns_subscriptions as subscriptions

from functions.aws import ses as mail
from functions.aws.secrets import CODE_KEY
from functions.aws.tables import CONVERSATIONS, DESK
from functions.channels.email import CHANNEL, bounces
from functions.counters import figures
from functions.handlers import guest_codes
from functions.handlers.desk import members
from functions.outbox import store as outbox
from functions.requests.letter import DESK_VARIABLE
from functions.shop import by_address
from infra import dashboard
from infra.context import LOCAL
from infra.core import Core
from infra.nag import excuse
from infra.sign_in import SignIn


def add(core: Core, staff: SignIn) -> None:
    if not CHANNEL.is_on(core.settings):
        return
    environment = {DESK_VARIABLE: core.api.desk_url, members.POOL_VARIABLE: staff.pool.user_pool_id}
    function = core.lambdas.add("mailer", "functions.handlers.mailer", timeout=55, environment=environment)
    core.allow_under_key(function, CONVERSATIONS, f"{figures.KEY}*", "Query")
    listing_owners = iam.PolicyStatement(actions=["cognito-idp:ListUsersInGroup"], resources=[staff.pool.user_pool_arn])
    function.add_to_role_policy(listing_owners)
    _let_send(core, function)
    _allow_on_the_suppression_list(function, "Get", "Delete")
    _report_bounces_to(core, function)
    _add_guest_codes(core)

    core.read_outbox(function, "EveryMinute", "mail")
    see = f"The desk lists it. See `imadoko doctor --stage {core.settings.stage}`."
    core.alarm("mail-failures", dashboard.total(core, CHANNEL.failures_metric), f"A mail could not be sent. {see}")
    core.alarm("mailer-errors", function.metric_errors(), f"The mailer crashed, so mail is waiting. {see}")


def _report_bounces_to(core: Core, function: lambda_.Function) -> None:
    """Through SNS, since SES delivers to EventBridge only as a best effort."""
    name = core.settings.prefix
    configuration_set = ses.CfnConfigurationSet(
        core.stack,
        "MailConfigurationSet",
        name=name,
        # Whatever the account's own setting is, nobody is mailed again after a complaint.
        suppression_options=ses.CfnConfigurationSet.SuppressionOptionsProperty(
            suppressed_reasons=["BOUNCE", "COMPLAINT"]
        ),
    )
    has_tls = core.settings.stage != LOCAL  # The emulator speaks plain HTTP.
    topic = sns.Topic(core.stack, "MailEvents", topic_name=f"{name}-mail-events", enforce_ssl=has_tls)
    from_this_set = {"AWS:SourceAccount": Aws.ACCOUNT_ID, "AWS:SourceArn": _ses_arn(core, f"configuration-set/{name}")}
    topic.add_to_resource_policy(
        iam.PolicyStatement(
            principals=[iam.ServicePrincipal("ses.amazonaws.com")],
            actions=["sns:Publish"],
            resources=[topic.topic_arn],
            conditions={"StringEquals": from_this_set},
        )
    )
    topic.add_subscription(subscriptions.LambdaSubscription(function))
    kind = ses.CfnConfigurationSetEventDestination
    destination = kind(
        core.stack,
        "MailEventDestination",
        configuration_set_name=configuration_set.ref,
        event_destination=kind.EventDestinationProperty(
            enabled=True,
            matching_event_types=["bounce", "complaint", "reject"],
            sns_destination=kind.SnsDestinationProperty(topic_arn=topic.topic_arn),
        ),
    )
    destination.node.add_dependency(topic)  # With its policy, which SES tests at once.


def _add_guest_codes(core: Core) -> None:
    """Even with `guests` off, since a link in a shipping mail makes a guest too."""
    function = core.lambdas.add("guest-codes", "functions.handlers.guest_codes", timeout=20)
    _let_send(core, function)
    _allow_on_the_suppression_list(function, "Get")
    core.allow_under_key(function, DESK, outbox.KEY, "GetItem")
    core.allow_under_key(function, DESK, bounces.KEY, "PutItem")
    core.grants.allow(core.lambdas.functions["authorizer"], [CODE_KEY.READ])
    core.api.serve(function)
    if core.settings.guests:
        core.grants.allow(function, by_address.READ)
        core.api.serve(function, guest_codes.BY_ADDRESS)


def _allow_on_the_suppression_list(function: lambda_.Function, *verbs: str) -> None:
    actions = [f"ses:{verb}SuppressedDestination" for verb in verbs]
    function.add_to_role_policy(iam.PolicyStatement(actions=actions, resources=["*"]))  # IAM has no ARN for the list.


def _let_send(core: Core, function: lambda_.Function) -> None:
    sender = str(core.settings.mail_from)
    from_the_shop = {"ses:FromAddress": [sender, mail.labelled(sender)]}
    if core.settings.stage == LOCAL:  # The emulator denies any identity's ARN, and any plain condition.
        resources, conditions = ["*"], {"StringEqualsIfExists": from_the_shop}
    else:
        # SES also checks the configuration set and, in the sandbox, the recipient's identity.
        resources = [_ses_arn(core, "identity/*"), _ses_arn(core, "configuration-set/*")]
        conditions = {"StringEquals": from_the_shop}
    function.add_to_role_policy(
        iam.PolicyStatement(actions=["ses:SendEmail"], resources=resources, conditions=conditions)
    )
    assert isinstance(function.role, iam.Role)
    for kind in ("identity", "configuration-set"):
        arn = f"arn:<AWS::Partition>:ses:{core.settings.region}:<AWS::AccountId>:{kind}/*"
        excuse(function.role, f"IAM5[Resource::{arn}]", "The condition limits it to the shop's one sender.")


def _ses_arn(core: Core, resource: str) -> str:
    return f"arn:{Aws.PARTITION}:ses:{core.settings.region}:{Aws.ACCOUNT_ID}:{resource}"
