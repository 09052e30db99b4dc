"""LINE's four Lambdas and the notices: their roles, their queue, and that none of it is there when it is off."""

import pytest

from imadoko.cli.local import run
from tests.support.roles import READ_SECRET, STREAM, beyond_logging, secret, tables
from tests.support.synth import EVERYTHING, function, resources, routes, statements, template

QUEUE = "queue/imadoko-prod-line-events.fifo"
READ_QUEUE = "ReceiveMessage DeleteMessage ChangeMessageVisibility GetQueueAttributes GetQueueUrl"
CHATS = dict.fromkeys(["visitor#*", "linked#*"], "GetItem PutItem DeleteItem")
RESTOCKS = {"restocks": "GetItem PutItem", "product": "GetItem"}

ROLES = {
    "line-webhook": {secret("prod", "line-secret"): READ_SECRET, QUEUE: {"sqs:SendMessage"}},
    "line-links": tables({"conversations": "PutItem"}),
    "line-worker": {
        **tables(
            {"orders": "GetItem Query", "attempts": "GetItem PutItem", "desk": "GetItem Query PutItem DeleteItem"}
        ),
        **tables({"conversations": "GetItem PutItem UpdateItem DeleteItem", "catalog": "GetItem"}),
        **{secret("prod", name): READ_SECRET for name in ("line-token", "log-key")},
        **{
            f"function/imadoko-prod-{name}": {"lambda:InvokeFunction"}
            for name in ("orchestrator", "approvals", "photos")
        },
        QUEUE: {f"sqs:{action}" for action in READ_QUEUE.split()},
    },
    "line-sender": {
        **tables({"orders": "GetItem Query", "conversations": "GetItem PutItem DeleteItem", "desk.StreamArn": STREAM}),
        **tables({"desk": "GetItem Query PutItem UpdateItem DeleteItem ConditionCheckItem", "catalog": "GetItem"}),
        secret("prod", "line-token"): READ_SECRET,
    },
}


def allowed_by_key(name):
    """The operations that a role has under each partition key. The emulator does not enforce this."""
    stack = template(**EVERYTHING)
    allowed = {}
    for statement in statements(stack, name):
        actions = [statement["Action"]] if isinstance(statement["Action"], str) else statement["Action"]
        for key in statement.get("Condition", {}).get("ForAllValues:StringLike", {}).get("dynamodb:LeadingKeys", []):
            allowed[key] = {action.removeprefix("dynamodb:") for action in actions}
    return allowed


@pytest.mark.parametrize("name", ROLES)
def test_a_role_is_exactly(name):
    assert beyond_logging(template(**EVERYTHING), name) == ROLES[name]


@pytest.mark.parametrize(
    ("name", "allowed"),
    [
        ("orchestrator", {"watches": "GetItem", "modes": "GetItem"}),
        (
            "approvals",
            {"watches": "GetItem PutItem", "restocks": "GetItem Query PutItem", "unanswered": "DeleteItem"}
            | dict.fromkeys(["approval-link#*", "modes", "visitor#*", "order#*"], "GetItem"),
        ),
        ("outbox", {"mail": "PutItem", "queue#*": "Query PutItem DeleteItem", "changes": "UpdateItem"}),
        ("watcher", {"product": "BatchGetItem"}),
        ("guest-codes", {"mail": "GetItem"} | dict.fromkeys(["sent", "visitor#*", "order#*"], "PutItem")),
        ("authorizer", {"visitor#*": "Query"}),
        ("line-links", {"nonce#*": "PutItem"}),
        (
            "line-sender",
            CHATS
            | RESTOCKS
            | {
                "watches": "GetItem",
                "modes": "GetItem",
                "mail": "Query PutItem UpdateItem DeleteItem ConditionCheckItem",
                "changes": "UpdateItem",
            },
        ),
        (
            "line-worker",
            dict.fromkeys([*CHATS, "nonce#*", "line-message#*"], "GetItem PutItem UpdateItem DeleteItem")
            | RESTOCKS
            | {"watches": "GetItem", "modes": "GetItem"}
            | {"mail": "Query PutItem DeleteItem", "line-event#*": "GetItem PutItem"},
        ),
    ],
)
def test_a_shared_table_is_open_to_each_only_under_its_own_keys(name, allowed):
    assert allowed_by_key(name) == {key: set(operations.split()) for key, operations in allowed.items()}


def test_the_queue_keeps_order_and_outwaits_the_worker_which_takes_one_event_at_a_time():
    stack = template(**EVERYTHING)
    queues = {each["QueueName"]: each for each in resources(stack, "SQS::Queue").values()}
    queue, dead = queues["imadoko-prod-line-events.fifo"], queues["imadoko-prod-line-events-failed.fifo"]
    [source] = (each for name, each in resources(stack, "Lambda::EventSourceMapping").items() if "lineworker" in name)

    assert (queue["FifoQueue"], dead["FifoQueue"], source["BatchSize"]) == (True, True, 1)
    assert queue["VisibilityTimeout"] > function(stack, "line-worker")["Timeout"]


def test_by_default_there_is_nothing_of_line_and_the_watcher_runs_for_notices():
    stack = template()
    schedules = {each["Name"]: each.get("ScheduleExpression") for each in resources(stack, "Events::Rule").values()}

    assert "imadoko-staging-line" not in str(stack)
    assert schedules == {
        "imadoko-staging-notices": "rate(15 minutes)",
        "imadoko-staging-photo-arrivals": None,
        "imadoko-staging-queue": "rate(1 hour)",
    }


@pytest.mark.slow
def test_restock_notices_leave_nothing_when_off_and_need_nothing_of_delivery_notices():
    assert "restock" not in str(resources(template(**EVERYTHING | {"tools_off": ["watch_restock"]}), "IAM::Role"))
    alone = template(**EVERYTHING | {"tools_off": ["watch_delivery"]})
    assert {path for _, path in routes(alone) if "notices" in path} == {"/v1/notices/stop", "/notices/stop"}
    assert "imadoko-prod-notices" in [each["Name"] for each in resources(alone, "Events::Rule").values()]


def test_approvals_can_check_a_guests_link_only_when_line_is_on():
    def on_orders(name, **context):
        return beyond_logging(template(**context), "approvals")[f"table/imadoko-{name}-orders"]

    assert on_orders("prod", **EVERYTHING) == on_orders("staging") | {"dynamodb:Query"} != on_orders("staging")


def test_the_local_stack_never_calls_line_itself():
    assert run.local_settings({"line": "true"}).line_api_url == run.LINE
