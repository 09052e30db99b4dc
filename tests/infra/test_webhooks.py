import json

import pytest

from functions.handlers.webhooks import handler, metrics
from tests.support.roles import PHOTOS, RAW_MAIL, READ_SECRET, beyond_logging, names, secret
from tests.support.synth import EVERYTHING, function, plain, resources, template

CONSUME = {
    f"sqs:{action}"
    for action in ("ReceiveMessage", "DeleteMessage", "ChangeMessageVisibility", "GetQueueAttributes", "GetQueueUrl")
}


def dynamodb(*actions):
    return {f"dynamodb:{action}" for action in actions}


@pytest.fixture(scope="module")
def stack():
    return template(**EVERYTHING)


def named(stack, kind, key, name):
    (found,) = (each for each in resources(stack, kind).values() if each.get(key) == f"imadoko-prod-{name}")
    return found


def event_source(stack, name):
    mappings = resources(stack, "Lambda::EventSourceMapping").values()
    (found,) = (each for each in mappings if plain(stack, each["FunctionName"]) == f"function/imadoko-prod-{name}")
    return found


def test_with_no_source_on_nothing_of_webhooks_is_deployed():
    assert not {"webhooks", "eraser", "registrar", "new-parcels"} & set(names(template()))


def test_the_public_role_writes_orders_and_parcels_and_can_only_queue_an_erasure(stack):
    assert beyond_logging(stack, "webhooks") == {
        "table/imadoko-prod-orders": dynamodb("GetItem", "PutItem"),
        "table/imadoko-prod-shipments": dynamodb("Query", "PutItem", "UpdateItem", "DeleteItem"),
        "queue/imadoko-prod-erasures": {"sqs:SendMessage"},
        **{secret("prod", f"webhook-{source}"): READ_SECRET for source in EVERYTHING["webhooks"]},
    }


def test_with_only_a_tracking_service_it_has_no_right_to_orders():
    assert {each.resource: set(each.actions) for each in handler.access(["17track"])} == {
        "table/shipments": dynamodb("Query", "PutItem", "UpdateItem"),
        "secret/webhook-17track": READ_SECRET,
    }


def test_the_eraser_finds_and_deletes_and_cannot_read_a_request(stack):
    personal = ("orders", "shipments", "conversations", "requests", "desk")
    indexes = [f"table/imadoko-prod-{table}/index/by-{key}" for table in personal for key in ("person", "mailbox")]
    assert beyond_logging(stack, "eraser") == {
        "table/imadoko-prod-attempts": dynamodb("GetItem", "PutItem"),
        **dict.fromkeys(indexes, dynamodb("Query")),
        "table/imadoko-prod-orders": dynamodb("GetItem", "PutItem", "DeleteItem"),
        "table/imadoko-prod-shipments": dynamodb("Query", "PutItem", "UpdateItem", "DeleteItem"),
        "table/imadoko-prod-conversations": dynamodb("GetItem", "DeleteItem"),
        "table/imadoko-prod-catalog": dynamodb("GetItem", "Query", "PutItem", "DeleteItem"),
        "table/imadoko-prod-requests": dynamodb("DeleteItem"),
        "table/imadoko-prod-desk": dynamodb("GetItem", "Query", "DeleteItem"),
        secret("prod", "erasure-key"): READ_SECRET,
        "queue/imadoko-prod-erasures": CONSUME,
        PHOTOS: {"s3:DeleteObject"},
        RAW_MAIL: {"s3:DeleteObject"},
    }


def test_the_lambda_that_calls_17track_reaches_no_table(stack):
    assert beyond_logging(stack, "registrar") == {
        secret("prod", "webhook-17track"): READ_SECRET,
        "queue/imadoko-prod-registrations": CONSUME,
    }
    assert beyond_logging(stack, "new-parcels") == {
        "table/imadoko-prod-shipments.StreamArn": dynamodb(
            "DescribeStream", "GetRecords", "GetShardIterator", "ListStreams"
        ),
        "queue/imadoko-prod-registrations": {"sqs:SendMessage"},
    }


@pytest.mark.parametrize(("name", "worker"), [("erasures", "eraser"), ("registrations", "registrar")])
def test_what_keeps_failing_ends_in_a_queue_with_an_alarm(stack, name, worker):
    queue, source = named(stack, "SQS::Queue", "QueueName", name), event_source(stack, worker)
    alarm = named(stack, "CloudWatch::Alarm", "AlarmName", f"{name}-failed")

    assert plain(stack, source["EventSourceArn"]) == f"queue/imadoko-prod-{name}"
    assert source["FunctionResponseTypes"] == ["ReportBatchItemFailures"]
    assert queue["VisibilityTimeout"] >= 6 * function(stack, worker)["Timeout"]
    assert plain(stack, queue["RedrivePolicy"]["deadLetterTargetArn"]) == f"queue/imadoko-prod-{name}-failed"
    assert plain(stack, alarm["Dimensions"][0]["Value"]) == f"queue/imadoko-prod-{name}-failed.QueueName"


def test_only_new_claims_are_read_from_the_stream_and_none_is_given_up(stack):
    source = event_source(stack, "new-parcels")
    assert [json.loads(each["Pattern"]) for each in source["FilterCriteria"]["Filters"]] == [
        {"eventName": ["INSERT"], "dynamodb": {"Keys": {"sk": {"S": [{"prefix": "claim#"}]}}}}
    ]
    assert "MaximumRetryAttempts" not in source


def test_each_source_has_an_alarm_on_a_days_silence(stack):
    for source in EVERYTHING["webhooks"]:
        alarm = named(stack, "CloudWatch::Alarm", "AlarmName", f"webhook-silent-{source}")
        assert {each["Name"]: each["Value"] for each in alarm["Dimensions"]} == {"stage": "prod", "source": source}
        assert (alarm["Period"] * alarm["EvaluationPeriods"], alarm["TreatMissingData"]) == (86_400, "breaching")
        assert (alarm["ComparisonOperator"], alarm["Threshold"]) == ("LessThanThreshold", 1)


def test_the_alarms_name_the_metrics_that_are_emitted(stack, configure):
    watched = {
        (each["Namespace"], each["MetricName"], frozenset(dimension["Name"] for dimension in each["Dimensions"]))
        for each in resources(stack, "CloudWatch::Alarm").values()
        if "-webhook-" in each["AlarmName"]
    }
    directives = metrics.embedded(refused=True)["_aws"]["CloudWatchMetrics"]
    assert watched == {
        (each["Namespace"], each["Metrics"][0]["Name"], frozenset(*each["Dimensions"])) for each in directives
    }
