import pytest

from tests.support.roles import READ_SECRET, beyond_logging, secret
from tests.support.synth import EVERYTHING, LOCAL, plain, resources, template


def test_the_approvals_role_writes_conversations_and_requests_and_only_reads_an_order():
    def actions(*names):
        return {f"dynamodb:{name}" for name in names}

    assert beyond_logging(template(**EVERYTHING), "approvals") == {
        "table/imadoko-prod-conversations": actions("GetItem", "Query", "PutItem", "UpdateItem", "ConditionCheckItem")
        | actions("DeleteItem"),  # Only with LINE, and under one key.
        "table/imadoko-prod-orders": actions("GetItem", "Query", "ConditionCheckItem"),
        secret("prod", "log-key"): READ_SECRET,  # Only with `mail_in`, whose links pass no authorizer.
        "table/imadoko-prod-shipments": actions("Query"),
        "table/imadoko-prod-desk": actions("GetItem", "Query", "PutItem"),
        "table/imadoko-prod-requests": actions("Query", "PutItem", "UpdateItem", "DeleteItem"),
        "table/imadoko-prod-requests/index/by-person": actions("Query"),
        "function/imadoko-prod-tool-cancel_order": {"lambda:InvokeFunction"},
        "function/imadoko-prod-tool-change_address": {"lambda:InvokeFunction"},
        "function/imadoko-prod-tool-request_redelivery": {"lambda:InvokeFunction"},
        "function/imadoko-prod-tool-request_return": {"lambda:InvokeFunction"},
        "function/imadoko-prod-tool-request_receipt": {"lambda:InvokeFunction"},
        "function/imadoko-prod-tool-change_items": {"lambda:InvokeFunction"},
        "function/imadoko-prod-tool-change_delivery_date": {"lambda:InvokeFunction"},
    }


def test_the_outbox_role_reads_the_requests_keeps_the_queue_and_sends():
    stack = template(**EVERYTHING)
    (bus,) = resources(stack, "Events::EventBus")
    assert beyond_logging(stack, "outbox") == {
        "table/imadoko-prod-requests.StreamArn": {
            f"dynamodb:{action}" for action in ("DescribeStream", "GetRecords", "GetShardIterator", "ListStreams")
        },
        f"eventbus/{bus}": {"events:PutEvents"},
        "table/imadoko-prod-desk": {f"dynamodb:{name}" for name in ("Query", "PutItem", "UpdateItem", "DeleteItem")},
        "table/imadoko-prod-requests": {"dynamodb:GetItem", "dynamodb:Query"},
        "table/imadoko-prod-requests/index/by-format": {"dynamodb:Query"},
        "queue/imadoko-prod-requests-undelivered": {"sqs:SendMessage", "sqs:GetQueueAttributes", "sqs:GetQueueUrl"},
    }


def test_a_request_that_cannot_be_delivered_ends_in_a_queue_with_an_alarm():
    stack = template(**EVERYTHING)
    (source,) = (
        each
        for each in resources(stack, "Lambda::EventSourceMapping").values()
        if plain(stack, each["FunctionName"]) == "function/imadoko-prod-outbox"
    )
    queue = plain(stack, source["DestinationConfig"]["OnFailure"]["Destination"])
    (alarm,) = (
        each
        for each in resources(stack, "CloudWatch::Alarm").values()
        if each["AlarmName"] == "imadoko-prod-requests-undelivered"
    )

    assert (source["FunctionResponseTypes"], source["BisectBatchOnFunctionError"]) == (
        ["ReportBatchItemFailures"],
        True,
    )
    assert "FilterCriteria" not in source, "the queue must hear of closings and erasures too"
    assert plain(stack, alarm["Dimensions"][0]["Value"]) == f"{queue}.QueueName"
    assert (alarm["MetricName"], alarm["Threshold"]) == ("ApproximateNumberOfMessagesVisible", 1)


@pytest.mark.slow
def test_the_email_goes_to_the_address_in_the_settings_and_only_if_there_is_one():
    def addresses(stack):
        subscriptions = resources(stack, "SNS::Subscription").values()
        return [each["Endpoint"] for each in subscriptions if plain(stack, each["TopicArn"]).endswith("-requests")]

    assert (addresses(template(**LOCAL)), addresses(template())) == (["support@example.com"], [])
    assert beyond_logging(template(**LOCAL), "outbox")["topic/imadoko-local-requests"] == {"sns:Publish"}
    assert addresses(template(**EVERYTHING)) == [], "with mail_from, SES takes the place of SNS"
