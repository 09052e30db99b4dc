"""The staff's desk: its page, its API, and the Lambda that watches orders and parcels for it."""

from aws_cdk import Duration
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_

from functions.aws.tables import ORDERS, SHIPMENTS
from functions.handlers.desk import handler, members
from functions.handlers.web import desk_page
from functions.shop import orders
from functions.workflows import assistance, modes
from infra.core import Core
from infra.orchestrator import API_GATEWAY_SECONDS
from infra.sign_in import SignIn


def add(core: Core, staff: SignIn) -> None:
    for_the_page = {
        desk_page.URL_VARIABLE: core.api.desk_url,
        desk_page.LOGIN_VARIABLE: staff.url,
        desk_page.CLIENT_VARIABLE: staff.client_id,
    }
    for name, value in for_the_page.items():
        core.api.web.add_environment(name, value)
    core.api.serve_file("/desk")

    environment = {handler.CLIENT_VARIABLE: staff.client_id, members.POOL_VARIABLE: staff.pool.user_pool_id}
    function = core.lambdas.add(
        "desk",
        "functions.handlers.desk.handler",
        timeout=API_GATEWAY_SECONDS,
        environment=environment,
    )
    core.allow_answers(function)
    reading_members = ["cognito-idp:AdminGetUser", "cognito-idp:AdminListGroupsForUser", "cognito-idp:ListUsers"]
    function.add_to_role_policy(iam.PolicyStatement(actions=reading_members, resources=[staff.pool.user_pool_arn]))
    # For drafts and translations, so that this role needs neither the model nor the tools.
    core.allow_invoking(function, [core.lambdas.functions[assistance.FUNCTION]])
    core.api.serve_staff(function, staff.pool)

    core.output("DeskUrl", core.api.desk_url)
    core.output("StaffPool", staff.pool.user_pool_id)
    core.output("StaffClient", staff.client_id)
    core.output("OwnersGroup", modes.OWNERS)
    _add_watcher(core)


def _add_watcher(core: Core) -> None:
    watcher = core.lambdas.add("watcher", "functions.handlers.watcher", timeout=120)
    is_changed_order = {
        "eventName": lambda_.FilterRule.is_equal("MODIFY"),
        "dynamodb": {"Keys": {"sk": {"S": lambda_.FilterRule.is_equal(orders.ORDER)}}},
    }
    # It is retried for as long as the stream keeps a record: a dead letter would only point into the stream.
    for table, patterns in ((ORDERS, [is_changed_order]), (SHIPMENTS, [])):
        core.read_stream(watcher, table, patterns, table.short_name, batch_size=100, report_batch_item_failures=True)
    core.alarm(
        "watcher-stalled",
        watcher.metric("IteratorAge", statistic="Maximum"),
        "The desk's parcels are an hour out of date, and cancellations are not closing. See docs/operations.md.",
        threshold=Duration.hours(1).to_milliseconds(),
    )
