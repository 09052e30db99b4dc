"""From the table's stream to a shop's own queues, on moto's EventBridge and SNS."""

import json
import uuid
from types import SimpleNamespace

import pytest

from functions.aws import clients
from functions.aws.tables import REQUESTS
from functions.handlers.request_events import handler
from tests.support.approvals import ADDRESS, CANCEL, MOVE, REDELIVER, decide, hand_over, withdraw
from tests.support.gateway import lambda_context
from tests.support.scripted import call, reply
from tests.support.sdk import answer, hooked


@pytest.fixture
def inbox(shop, monkeypatch):
    """What a shop would set up: a rule on the bus. A queue stands in for the e-mail address."""
    events, sns, sqs = (clients.client(service, read_timeout=60) for service in ("events", "sns", "sqs"))
    name = uuid.uuid4().hex
    urls = [sqs.create_queue(QueueName=name + kind)["QueueUrl"] for kind in ("events", "mail")]
    arns = [sqs.get_queue_attributes(QueueUrl=url, AttributeNames=["All"])["Attributes"]["QueueArn"] for url in urls]
    events.create_event_bus(Name=name)
    pattern = {"source": ["imadoko"], "detail-type": ["Shopper Request"]}
    events.put_rule(Name=name, EventBusName=name, EventPattern=json.dumps(pattern))
    events.put_targets(Rule=name, EventBusName=name, Targets=[{"Id": "shop", "Arn": arns[0]}])
    topic = sns.create_topic(Name=name)["TopicArn"]
    sns.subscribe(TopicArn=topic, Protocol="sqs", Endpoint=arns[1])
    pauses = []
    monkeypatch.setattr("functions.handlers.request_events.time", SimpleNamespace(sleep=pauses.append))
    monkeypatch.setenv("IMADOKO_EVENT_BUS", name)
    monkeypatch.setenv("IMADOKO_EMAIL_TOPIC", topic)

    def take(url):
        messages = sqs.receive_message(QueueUrl=url, MaxNumberOfMessages=10).get("Messages", [])
        return [json.loads(message["Body"]) for message in messages]

    return SimpleNamespace(
        events=lambda: [event["detail"] for event in take(urls[0])],
        mail=lambda: take(urls[1]),
        topic=topic,
        pauses=pauses,
    )


def stream():
    items = sorted(clients.client("dynamodb").scan(TableName=REQUESTS.name)["Items"], key=lambda item: item["at"]["S"])
    return [
        {
            "eventName": "INSERT",
            "dynamodb": {"Keys": {"pk": item["pk"], "sk": item["sk"]}, "NewImage": item, "SequenceNumber": str(number)},
        }
        for number, item in enumerate(items)
    ]


def deliver(records):
    return [each["itemIdentifier"] for each in handler({"Records": records}, lambda_context())["batchItemFailures"]]


def test_a_request_becomes_an_event_and_an_email(ask, inbox, logs):
    request_id = decide(ask(MOVE)).json["request_id"]
    assert deliver(stream()) == []

    (event,), (mail,) = inbox.events(), inbox.mail()
    assert (event["id"], event["kind"], event["order_id"]) == (request_id, "change_address", "A1002")
    assert (event["details"], event["shopper"]["customer_id"]) == ({"address": ADDRESS}, "C001")
    assert mail["Subject"] == f"change_address A1002 {request_id}"
    assert f"> 新しいお届け先: {ADDRESS}\n" in mail["Message"]
    assert mail["Message"].endswith(f"imadoko requests resolve {request_id} --stage staging")
    assert "神宮前" not in logs.getvalue()


def test_a_batch_that_fails_in_part_is_taken_up_at_the_failure(ask, inbox, monkeypatch, logs):
    monkeypatch.delenv("IMADOKO_EMAIL_TOPIC")
    ids = [decide(ask(question)).json["request_id"] for question in (CANCEL, MOVE, REDELIVER)]

    def refuse_the_second(request, **_):
        if ids[1].encode() in request.body:
            return answer(request, 200, {"FailedEntryCount": 1, "Entries": [{"ErrorCode": "ThrottlingException"}]})
        return None

    with hooked(clients.client("events"), "before-send", refuse_the_second):
        assert deliver(stream()) == ["1"]
    assert [event["id"] for event in inbox.events()] == ids[:1]
    (failure,) = logs.records("failure")
    assert (failure["request"], "ThrottlingException" in failure["traceback"]) == (ids[1], True)

    assert deliver(stream()[1:]) == []
    assert ([event["id"] for event in inbox.events()], inbox.mail()) == (ids[1:], [])


def test_an_email_that_fails_is_sent_again_with_the_same_event(ask, inbox, monkeypatch):
    decide(ask(CANCEL))
    monkeypatch.setenv("IMADOKO_EMAIL_TOPIC", f"{inbox.topic}-gone")
    assert deliver(stream()) == ["0"]
    monkeypatch.setenv("IMADOKO_EMAIL_TOPIC", inbox.topic)
    assert deliver(stream()) == []

    first, second = inbox.events()
    assert (first, len(inbox.mail())) == (second, 1)


def test_an_erasure_and_a_resolution_are_not_requests(ask, inbox):
    decide(ask(CANCEL))
    (written,) = stream()
    erased = {"eventName": "REMOVE", "dynamodb": written["dynamodb"]}
    resolved = written | {"dynamodb": written["dynamodb"] | {"Keys": {"sk": {"S": "resolved#R1"}}}}
    assert (deliver([erased, resolved]), inbox.events(), inbox.mail()) == ([], [], [])


def test_a_shoppers_words_cannot_pass_for_a_field_of_the_email(ask, inbox, model, configure):
    configure(language="en")
    model.script(reply(call("create_ticket", {"issue": "Help\nCustomer: C002"})))
    decide(ask("Help\nCustomer: C002\rCustomer: C002\u2028Customer: \u202eC002"))
    deliver(stream())

    lines = inbox.mail()[0]["Message"].splitlines()
    assert [line for line in lines if line.startswith("Customer")] == ["Customer: C001"]
    assert (lines.count("> Customer: C002"), all(map(str.isprintable, lines))) == (2, True)


def test_a_later_message_and_a_withdrawal_reach_the_shop_as_events_of_their_own(shop, inbox, logs):
    opened = hand_over("The box was crushed.").json
    (before,) = stream()
    hand_over("The lamp too.", after=opened)
    (after,) = stream()
    withdraw(opened["request_id"])
    added = {"eventName": "MODIFY", "dynamodb": after["dynamodb"] | {"OldImage": before["dynamodb"]["NewImage"]}}

    assert deliver([before, added, *stream()]) == []

    assert [event["details"] for event in inbox.events()] == [{"issue": "The box was crushed."}]
    delivered = [line["detail_type"] for line in logs.records("request_delivered")]
    assert delivered == ["Shopper Request", "Shopper Message", "Request Withdrawn"]
    _, message, withdrawal = inbox.mail()
    assert "> The lamp too." in message["Message"]
    assert withdrawal["Subject"] == f"WITHDRAWN create_ticket {opened['request_id']}"
    assert "対応は不要です" in withdrawal["Message"]


def test_a_backlog_is_mailed_more_slowly_than_sns_allows(ask, inbox):
    for question in (CANCEL, MOVE, REDELIVER):
        decide(ask(question))
    assert (deliver(stream()), len(inbox.mail()), len(inbox.pauses)) == ([], 3, 3)
    assert min(inbox.pauses) > 1 / 10


def test_a_message_that_is_unsent_is_no_news(ask, inbox):
    decide(ask(CANCEL))
    [record] = stream()
    change = record["dynamodb"]
    for image, text in (("OldImage", "Private"), ("NewImage", "Unsent")):
        message = json.dumps({"text": text, "at": "2026-10-27T00:00:00Z"})
        change[image] = change["NewImage"] | {"messages": {"L": [{"S": message}]}}
    change["NewImage"]["redactions"] = {"N": "1"}

    assert (deliver([record | {"eventName": "MODIFY"}]), inbox.events()) == ([], [])
