"""Mail through SES. The shop verifies its own domain: the stack would fail on an identity that exists already."""

from aws_cdk import Aws
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_

from functions import mailer
from functions.platform.secrets import CODE_KEY
from functions.requests.letter import DESK_VARIABLE
from infra import dashboard
from infra.context import LOCAL
from infra.core import Core
from infra.nag import excuse


def add(core: Core) -> None:
    if not core.settings.mail_from:
        return
    function = core.lambdas.add(
        "mailer", "functions.mailer", timeout=55, environment={DESK_VARIABLE: core.api.desk_url}
    )
    _let_send(core, function)
    _add_guest_codes(core)

    core.read_outbox(function, "EveryMinute", "mail")
    see = f"The desk lists it. See `imadoko doctor --stage {core.settings.stage}`."
    core.alarm("mail-failures", dashboard.total(core, mailer.FAILURES), f"A mail could not be sent. {see}")
    core.alarm("mailer-errors", function.metric_errors(), f"The mailer crashed, so mail is waiting. {see}")


def _add_guest_codes(core: Core) -> None:
    """Even with `guests` off, since a link in a shipping mail makes a guest too."""
    function = core.lambdas.add("guest-codes", "functions.guest_codes", timeout=20)
    _let_send(core, function)
    core.grants.allow(core.lambdas.functions["authorizer"], [CODE_KEY.READ])
    core.api.route("POST", "/v1/guest-codes", function)
    core.api.route("POST", "/v1/guest-codes/confirm", function)


def _let_send(core: Core, function: lambda_.Function) -> None:
    from_the_shop = {"ses:FromAddress": core.settings.mail_from}
    if core.settings.stage == LOCAL:  # The emulator denies any identity's ARN, and any plain condition.
        resources, conditions = ["*"], {"StringEqualsIfExists": from_the_shop}
    else:
        # SES also checks the identity's default configuration set and, in the sandbox, the recipient's identity.
        ses = f"arn:{Aws.PARTITION}:ses:{core.settings.region}:{Aws.ACCOUNT_ID}"
        resources, conditions = [f"{ses}:identity/*", f"{ses}:configuration-set/*"], {"StringEquals": from_the_shop}
    function.add_to_role_policy(
        iam.PolicyStatement(actions=["ses:SendEmail"], resources=resources, conditions=conditions)
    )
    function.add_to_role_policy(iam.PolicyStatement(actions=["ses:GetSuppressedDestination"], resources=["*"]))
    assert isinstance(function.role, iam.Role)
    for kind in ("identity", "configuration-set"):
        arn = f"arn:<AWS::Partition>:ses:{core.settings.region}:<AWS::AccountId>:{kind}/*"
        excuse(function.role, f"IAM5[Resource::{arn}]", "The condition limits it to the shop's one sender.")
