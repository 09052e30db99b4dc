"""A Shopify store: the sync, customers' sign-in, and the Lambda that carries changes out."""

from aws_cdk import Duration
from aws_cdk import aws_lambda as lambda_

from functions.aws.tables import DESK, REQUESTS
from functions.connectors.shopify import credentials, errors
from functions.connectors.shopify.order_records import SOURCE
from functions.handlers import shopify_changes as changes
from functions.handlers import shopify_sync
from functions.shop import parcels_in_transit
from infra import dashboard
from infra.core import Core

SYNC_MINUTES = 15
HOURS_WITHOUT_A_SYNC = 3


def add(core: Core) -> None:
    if core.settings.changes_on:
        _add_changes(core)
    if not core.settings.shopify_shop:
        return
    _add_sync(core)
    if core.settings.sign_in_source == SOURCE:  # Otherwise Shopify's ids own no order, or someone else's.
        function = core.lambdas.add("shopify-tokens", "functions.handlers.shopify_tokens", loads_shop_tools=False)
        core.api.serve(function)
    # It is there from the start, so that `connect` fills it, and turning a change on takes only a deploy.
    core.grants.secret(credentials.WRITER.short_name)
    core.alarm(
        "shopify-faults",
        dashboard.total(core, errors.FAULTS),
        f"An order from Shopify was not stored whole, or a change could not reach Shopify. {_see(core)}",
    )


def _add_sync(core: Core) -> None:
    function = core.lambdas.add(
        "shopify-sync",
        "functions.handlers.shopify_sync",
        timeout=(SYNC_MINUTES - 1) * 60,
        extras=["html"],
        loads_shop_tools=False,
    )
    core.allow_under_key(function, DESK, parcels_in_transit.KEY, "Query")
    core.schedule("Schedule-shopify-sync", "shopify-sync", function, SYNC_MINUTES)
    core.alarm(
        "shopify-sync-stalled",
        dashboard.total(core, shopify_sync.SUCCESSES).with_(period=Duration.hours(1)),
        f"No sync with Shopify has succeeded for {HOURS_WITHOUT_A_SYNC} hours. {_see(core)}",
        periods=HOURS_WITHOUT_A_SYNC,
        on_silence=True,
    )


def _add_changes(core: Core) -> None:
    function = core.lambdas.add(
        "shopify-changes",
        "functions.handlers.shopify_changes",
        timeout=changes.TIMEOUT_SECONDS,
        access=changes.access_for(core.settings.platform),
        loads_shop_tools=False,
    )
    is_queued = {"dynamodb": {"NewImage": {"job_state": {"S": lambda_.FilterRule.is_equal("queued")}}}}
    # Neither way in needs a retry: the request keeps its job, and the next minute tries again.
    core.read_stream(function, REQUESTS, [is_queued], batch_size=10, retry_attempts=0)
    core.schedule("Schedule-shopify-changes", "shopify-changes", function, minutes=1)
    core.alarm("shopify-changes-errors", function.metric_errors(), f"It crashed, so changes are waiting. {_see(core)}")


def _see(core: Core) -> str:
    return f"See `imadoko doctor --stage {core.settings.stage}` and docs/shopify.md."
