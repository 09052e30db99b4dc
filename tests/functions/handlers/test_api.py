"""Bad input gets a 4xx that names the cause, with no model call and nothing stored."""

import pytest

from functions.handlers.orchestrator import handler
from tests.support.gateway import send


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (None, 400, "not valid JSON"),
        (b'{"message": ', 400, "not valid JSON"),
        (b'{"message": "\xff"}', 400, "not valid JSON"),
        (b'{"message": "\\ud800"}', 400, "not valid JSON"),
        (b'{"message": NaN}', 400, "not valid JSON"),
        (b"[" * 30_000 + b"]" * 30_000, 400, "recursion limit"),
        (b'{"message": "' + b"a" * 70_000 + b'"}', 400, "over 64 kB"),
        (b'{"message": ' + b"9" * 5000 + b"}", 400, "not valid JSON"),
        (["message"], 400, "JSON object"),
        ({}, 400, "message: Field required"),
        ({"message": None}, 400, "message:"),
        ({"message": 1001}, 400, "message:"),
        ({"message": ""}, 400, "at least 1 character"),
        ({"message": " \u3000\n\u200b"}, 400, "blank"),
        ({"message": "あ" * 2001}, 400, "at most 2000 characters"),
        ({"message": "a\x00b"}, 400, "control characters"),
        ({"message": "a\x1b[2J"}, 400, "control characters"),
        ({"message": "hi", "conversationId": "x"}, 400, "conversationId"),
        ({"message": "hi", "conversation_id": 5}, 400, "conversation_id"),
        ({"message": "hi", "conversation_id": ""}, 404, "no such conversation"),
        ({"message": "hi", "conversation_id": "x" * 5000}, 404, "no such conversation"),
        ({"message": "hi", "conversation_id": "0" * 32}, 404, "no such conversation"),
    ],
    ids=lambda value: ascii(value)[:30],
)
@pytest.mark.parametrize("headers", [None, {"Idempotency-Key": "k"}], ids=["", "key"])
def test_a_bad_body_is_refused(mock_aws, model, body, status, cause, headers):
    answer = send(handler, "POST", "/v1/chat", body, headers=headers)

    assert answer.error[0] == status
    assert cause in answer.json["error"]["message"]
    assert (model.requests, mock_aws.items()) == ([], [])


@pytest.mark.parametrize("key", ["", "with space", "k" * 256, "鍵"])
def test_a_bad_idempotency_key_is_refused(mock_aws, key):
    answer = send(handler, "POST", "/v1/chat", {"message": "hi"}, headers={"Idempotency-Key": key})

    assert answer.error == (400, "invalid_request")
    assert "idempotency-key" in answer.json["error"]["message"].lower()


@pytest.mark.parametrize("content_type", ["application/x-www-form-urlencoded", "text/plain", "application/json"])
def test_json_is_read_whatever_the_client_calls_it(ask, content_type):
    assert ask("こんにちは", headers={"content-TYPE": content_type})["outcome"] == "answered"


def test_the_longest_message_is_answered(ask):
    assert ask("📦" * 2000)["outcome"] == "answered"


@pytest.mark.parametrize(("origin", "allowed"), [("https://shop.example", True), ("https://other.example", False)])
def test_only_a_configured_origin_can_read_replies_and_errors(shop, model, configure, origin, allowed):
    configure(allowed_origins=["https://shop.example"])

    answers = [send(handler, "POST", "/v1/chat", body, headers={"origin": origin}) for body in ({"message": "hi"}, {})]

    assert [answer.status for answer in answers] == [200, 400]
    assert {answer.headers.get("Access-Control-Allow-Origin") for answer in answers} == {origin if allowed else None}
