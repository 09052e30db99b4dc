"""Checks of the account, the stack and its data. They only read."""

from collections.abc import Iterator

from functions import tools
from functions.aws import clients
from functions.aws.tables import CATALOG, ORDERS, SHIPMENTS, TABLES
from imadoko.cli.doctor.finding import Finding
from imadoko.cli.doctor.receivers import has_confirmed_subscriber
from imadoko.cli.options import LOCAL
from imadoko.cli.stack import Stack

# A question holds the orchestrator and up to eight tools at once, and a new account may be allowed only ten in all.
ENOUGH_CONCURRENCY = 100

_TRACKING_SERVICES = {"aftership", "17track"}
_CARRIER_SOURCES = {"standard", "shopify", "easypost", *_TRACKING_SERVICES}


def status(stack: Stack) -> Iterator[Finding]:
    name = stack.settings.prefix
    [described] = clients.client("cloudformation", read_timeout=15).describe_stacks(StackName=name)["Stacks"]
    found = f"{name} in {stack.settings.region} is {described['StackStatus']}"
    if described["StackStatus"] in ("CREATE_COMPLETE", "UPDATE_COMPLETE"):
        yield Finding("stack", "ok", found)
    else:
        yield Finding("stack", "warning", found, "The last deploy has not taken effect. See the stack's events.")


def indexes(stack: Stack) -> Iterator[Finding]:
    """CloudFormation does not wait for a new index to be filled."""
    unready = []
    for table in TABLES:
        described = clients.client("dynamodb", read_timeout=15).describe_table(TableName=table.name)["Table"]
        statuses = {
            index["IndexName"]: index.get("IndexStatus") for index in described.get("GlobalSecondaryIndexes", [])
        }
        for index in table.indexes:
            name = f"{index} of {table.name}"
            if index not in statuses:
                fix = f"Run `cdk deploy -c stage={stack.settings.stage}`."
                unready.append(Finding("indexes", "failed", f"{name} is missing", fix))
            elif statuses[index] == "CREATING":
                fix = (
                    "Wait some minutes. Until then the desk and `imadoko requests` cannot list requests. None is lost."
                )
                unready.append(Finding("indexes", "failed", f"{name} is still being built", fix))
    yield from unready or [Finding("indexes", "ok", "are ready")]


def concurrency(stack: Stack) -> Iterator[Finding]:
    limit = clients.client("lambda", read_timeout=15).get_account_settings()["AccountLimit"]["ConcurrentExecutions"]
    found = f"the account may run {limit} Lambdas at once"
    if limit >= ENOUGH_CONCURRENCY:
        yield Finding("concurrency", "ok", found)
    else:
        fix = "A few shoppers at once will be throttled. In Service Quotas, raise Lambda's `Concurrent executions`."
        yield Finding("concurrency", "warning", found, fix)


def data(stack: Stack) -> Iterator[Finding]:
    read = {access.resource for tool in tools.enabled(stack.settings) for access in tool.access}
    stage = stack.settings.stage
    for table, content in ((ORDERS, "orders"), (SHIPMENTS, "shipping labels"), (CATALOG, "products and policies")):
        check = f"{table.short_name} table"
        if f"table/{table.short_name}" not in read:
            continue
        if clients.client("dynamodb", read_timeout=15).scan(TableName=table.name, Limit=1)["Items"]:
            yield Finding(check, "ok", "holds data")
        else:
            demo = "" if stage == "prod" else f", or the demo shop with `imadoko seed --stage {stage}`"
            fix = f"Load {content} with `imadoko import --stage {stage} FILE`{demo}."
            yield Finding(check, "failed" if table is ORDERS else "warning", "is empty", fix)


def events(stack: Stack) -> Iterator[Finding]:
    sources = set(stack.settings.webhooks)
    if not sources & _CARRIER_SOURCES:
        fix = f"To say where a parcel is, add one of {', '.join(sorted(_CARRIER_SOURCES))} to `webhooks`."
        yield Finding("carrier events", "warning", "nothing supplies them", fix)
    elif sources & _CARRIER_SOURCES <= _TRACKING_SERVICES and not stack.settings.register_parcels:
        fix = (
            "It reports only parcels that it was told of. Unless the shop tells it, use 17track and `register_parcels`."
        )
        yield Finding("carrier events", "warning", "parcels are not registered with the tracking service", fix)
    else:
        yield Finding("carrier events", "ok", f"can come from {', '.join(sorted(sources & _CARRIER_SOURCES))}")


def webhooks(stack: Stack) -> Iterator[Finding]:
    """Only a source's sender can test it, so this asks the alarm that watches for its silence."""
    cloudwatch = clients.client("cloudwatch", read_timeout=15)
    for source in stack.settings.webhooks:
        alarms = cloudwatch.describe_alarms(AlarmNames=[f"{stack.settings.prefix}-webhook-silent-{source}"])
        if [alarm["StateValue"] for alarm in alarms["MetricAlarms"]] == ["OK"]:
            yield Finding(f"webhook {source}", "ok", "has sent a signed message in the last day")
        else:
            fix = _for_a_silent_source(stack, source)
            yield Finding(f"webhook {source}", "warning", "has no signed message on record for the last day", fix)


def _for_a_silent_source(stack: Stack, source: str) -> str:
    if source == "shopify" and stack.settings.shopify_shop:
        # `shopify connect` subscribes the store and stores its secret, and the checks of Shopify test that it has.
        return (
            "Shopify sends a message only when an order changes. If the other shopify checks pass, "
            "edit an order in the store and check again in a few minutes."
        )
    return f"Have the sender post to {stack.webhook_url(source)}, and give both the same secret."


def alarms(stack: Stack) -> Iterator[Finding]:
    if stack.settings.stage == LOCAL:
        return
    if has_confirmed_subscriber(stack.outputs["AlarmTopic"]):
        yield Finding("alarms", "ok", "have a subscriber")
    else:
        yield Finding("alarms", "warning", "reach nobody", "Set `alarm_email`, and open the link that AWS sends there.")
