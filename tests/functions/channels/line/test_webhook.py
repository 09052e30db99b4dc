"""From LINE's request to the queue, and each event dealt with once."""

import json
import os

import pytest
from werkzeug.wrappers import Response

from functions.aws import clients
from functions.handlers import line_webhook
from imadoko.cli.local.line.platform import Answer
from tests.support import line_rules
from tests.support.desk import inbox
from tests.support.gateway import send
from tests.support.line import LOST, SECRET, run_sender, run_worker, work
from tests.support.sdk import answer, hooked
from tests.support.turns import QUESTION

# From LINE's guide to verifying a signature.
BODY = b'{"destination":"U8e742f61d673b39c7fff3cecb7536ef0","events":[]}'
SIGNATURE = "GhRKmvmHys4Pi8DxkF4+EayaH0OqtJtaZxgTD9fMDLs="


def post(body, headers):
    return send(line_webhook.handler, "POST", line_webhook.ROUTE, body, caller=None, headers=headers)


def turns(shop):
    return [item for item in shop.items("conversations") if item["sk"].startswith("turn#")]


def test_the_published_signature_is_taken_under_any_spelling_of_its_header_and_no_other_is(line):
    assert [post(BODY, {name: SIGNATURE}).status for name in ("x-line-signature", "X-Line-Signature")] == [200, 200]
    for body, headers in [
        (BODY + b" ", {"x-line-signature": SIGNATURE}),
        (BODY, {"x-line-signature": "署名"}),
        (BODY, {}),
    ]:
        assert post(body, headers).error == (401, "bad_signature")
    assert post(b"[", {"x-line-signature": line_webhook.signature_of(b"[", SECRET)}).error == (400, "invalid_request")


def test_the_webhook_only_queues_and_one_shoppers_events_keep_their_order(line, customer, shop):
    events = [
        line.text(customer.id, f"A1001は今どこ？ ({number})") | {"timestamp": 2**41 + number} for number in range(11)
    ]
    shop.operations.clear()
    line.calls.clear()
    assert line.deliver(*reversed(events)) == 200
    assert (shop.operations, line.calls) == ([], [])

    queue = os.environ[line_webhook.QUEUE_VARIABLE]
    queued = clients.client("sqs").receive_message(QueueUrl=queue, MaxNumberOfMessages=10, AttributeNames=["All"])
    assert [json.loads(each["Body"])["message"]["text"][-3:] for each in queued["Messages"]] == [
        f"({n})" for n in range(10)
    ]
    assert {each["Attributes"]["MessageGroupId"] for each in queued["Messages"]} == {customer.id}


def test_an_event_that_the_queue_did_not_take_is_not_acknowledged(line, visitor):
    def refuse(request, **_):
        return answer(request, 403, {}, "AccessDenied")

    with hooked(clients.client("sqs"), "before-send.sqs.SendMessage", refuse):
        assert line.deliver(line.text(visitor.id, "こんにちは")) == 503


def test_groups_standby_and_unknown_events_are_ignored_and_do_not_cost_the_others(line, visitor):
    ignored = [
        line.text(visitor.id, "1") | {"source": {"type": "group", "groupId": "C1", "userId": visitor.id}},
        line.text(visitor.id, "2") | {"source": {"type": "room", "roomId": "R1"}},
        line.text(visitor.id, "3") | {"mode": "standby"},
        line.event(visitor.id, "messageEdited"),
        line.event(visitor.id, "postback", postback={"data": "action=buy&item=1"}),
        {},
    ]
    assert (line.deliver(*ignored, line.follow(visitor.id)), work()) == (200, [])

    assert [name for name, _, _ in line.calls] == ["reply"]
    assert "AIがお答えします" in visitor.news().words


def test_a_redelivered_event_is_answered_once(line, customer, shop, model):
    event = line.text(customer.id, QUESTION)
    assert customer.sends(event).by == {"reply"}
    calls, asked = len(line.calls), len(model.requests)

    # Past the five minutes in which the queue would know it again.
    assert run_worker({"messageId": "2", "body": json.dumps(event | {"deliveryContext": {"isRedelivery": True}})})
    assert (len(line.calls), len(model.requests), len(turns(shop))) == (calls, asked, 1)


def test_an_event_whose_answer_could_not_be_sent_is_answered_later_from_the_saved_turn(
    line, customer, shop, model, logs
):
    line.faults["reply"] = [Answer(503, {"message": "Unavailable"})] * 3
    event = line.text(customer.id, QUESTION)
    line.deliver(event)
    [failed] = work()
    asked = len(model.requests)
    del line.reply_tokens[event["replyToken"]]

    assert run_worker(failed)
    seen = customer.news()
    assert (seen.by, "2026年10月29日" in seen.words) == ({"push"}, True)
    assert (len(model.requests), len(turns(shop))) == (asked, 1)
    assert [record["LineFailures"] for record in logs.records("failure")] == [1]
    assert customer.id not in logs.getvalue()


def test_a_reply_that_fails_and_spends_its_token_is_pushed(line, customer):
    line.faults["reply"] = [Answer(500, {"message": "Internal error"}), Answer(400, {"message": "Invalid reply token"})]

    seen = customer.says(QUESTION)

    assert (seen.by, "2026年10月29日" in seen.words) == ({"push"}, True)


def test_an_answer_that_the_last_try_cannot_send_shows_at_the_desk_and_goes_later(line, customer):
    line.faults["reply"] = [Answer(503, {"message": "Unavailable"})] * 6
    line.deliver(line.text(customer.id, QUESTION))
    [failed] = work()
    assert inbox()["failed_mail"] == []

    assert run_worker(failed | {"attributes": {"ApproximateReceiveCount": "4"}})
    assert [(each["news"], each["error"]) for each in inbox()["failed_mail"]] == [("reply", "line_unavailable")]
    run_sender()
    assert ("2026年10月29日" in customer.news().words, inbox()["failed_mail"]) == (True, [])


def test_a_push_with_other_content_has_another_retry_key(line, customer):
    event = line.text(customer.id, QUESTION)
    del line.reply_tokens[event["replyToken"]]
    line.faults["push"] = [Answer(400, {"message": "A message (messages[1]) in the request body is invalid"})]

    assert [message["type"] for message in customer.sends(event)] == ["text"]
    assert len({headers["X-Line-Retry-Key"] for name, headers, _ in line.calls if name == "push"}) == 2


def test_an_expired_reply_token_leads_to_one_push_through_a_lost_answer_a_rate_limit_and_a_409(line, customer):
    event = line.text(customer.id, QUESTION)
    del line.reply_tokens[event["replyToken"]]
    line.faults["push"] = [LOST, Answer(429, {"message": "The API rate limit has been exceeded. Try again later."})]

    assert [message["by"] for message in customer.sends(event)] == ["push", "push"]
    pushes = [(headers["X-Line-Retry-Key"], body) for name, headers, body in line.calls if name == "push"]
    assert (pushes, line.pushes) == ([pushes[0]] * 3, 1)


def test_cards_that_line_refuses_are_sent_as_words(line, customer):
    line.faults["reply"] = [Answer(400, {"message": "A message (messages[1]) in the request body is invalid"})]
    [message] = customer.says(QUESTION)

    assert (message["type"], message["by"], "注文 A1001: 発送済み / 配送中" in message["text"]) == (
        "text",
        "reply",
        True,
    )


def test_a_lambda_that_dies_after_saving_the_turn_is_asked_again_and_one_that_stays_down_is_owned_up_to(customer, shop):
    crash = Response("{}", headers={"X-Amz-Function-Error": "Unhandled"})
    runs = []
    shop.lambdas["orchestrator"] = lambda run: runs.append(run()) or (crash if len(runs) == 1 else runs[-1])
    assert ("配送中" in customer.says(QUESTION).words, len(runs), len(turns(shop))) == (True, 2, 1)

    shop.lambdas["orchestrator"] = lambda run: crash
    seen = customer.says(QUESTION)
    assert "ただいま応答できません" in seen.words
    assert "受付番号" in customer.presses(seen, "担当者に連絡する").words


@pytest.mark.usefixtures("shared")
@pytest.mark.parametrize(
    "message",
    [
        {"type": "text"},
        {"type": "txt", "text": "a"},
        {"type": "text", "text": "😀" * 2501},
        {"type": "flex", "altText": "a", "contents": {"type": "bubble", "body": {"type": "box", "contents": []}}},
    ],
)
def test_the_mock_refuses_what_line_would(message):
    def faults(message):
        body = {"replyToken": "t", "messages": [message]}
        return line_rules.faults_in_call(
            "POST", "/v2/bot/message/reply", {"Content-Type": "application/json"}, body, None
        )

    assert faults({"type": "text", "text": "😀" * 2500}) == []
    assert faults(message)
