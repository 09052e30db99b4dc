import json
import os

import pytest
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials
from botocore.exceptions import NoCredentialsError

from imadoko.cli.local.converse_relay import relay
from tests.support.scripted import ScriptedModel, fails, reply, says

MODEL = "jp.anthropic.claude-haiku-4-5-20251001-v1:0"
REQUEST = {"messages": [{"role": "user", "content": [{"text": "こんにちは"}]}]}


class Upstream(ScriptedModel):
    def answer(self, path, headers, body):
        self.seen = AWSRequest("POST", self.url + path, headers, body)
        return super().answer(path, headers, body)


@pytest.fixture
def upstream(monkeypatch):
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    for name in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG"):
        monkeypatch.setenv(name, os.devnull)
    with Upstream(lambda *_: says("hello")) as server:
        monkeypatch.setenv("AWS_ENDPOINT_URL", server.url)
        monkeypatch.setenv("AWS_ACCESS_KEY_ID", "users-key")
        monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "users-secret")
        yield server


def test_request_is_signed_with_the_credentials_of_before_the_emulator(upstream, monkeypatch):
    respond = relay("ap-northeast-1")
    with ScriptedModel() as emulator:
        monkeypatch.setenv("AWS_ENDPOINT_URL", emulator.url)
        monkeypatch.setenv("AWS_ACCESS_KEY_ID", "dummy")
        monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "dummy")
        respond(MODEL, REQUEST)

    seen = upstream.seen
    signed = AWSRequest("POST", seen.url, {n: seen.headers[n] for n in ("content-type", "x-amz-date")}, seen.data)
    signed.context["timestamp"] = seen.headers["x-amz-date"]
    signer = SigV4Auth(Credentials("users-key", "users-secret"), "bedrock", "ap-northeast-1")
    expected = signer.signature(signer.string_to_sign(signed, signer.canonical_request(signed)), signed)
    assert "Credential=users-key/" in seen.headers["authorization"]
    assert seen.headers["authorization"].endswith(f"Signature={expected}")
    assert (upstream.requests, emulator.requests) == ([REQUEST], [])


def test_bedrock_api_key_is_used_in_place_of_a_signature(upstream, monkeypatch):
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", "api-key")
    relay("ap-northeast-1")(MODEL, REQUEST)
    assert upstream.seen.headers["authorization"] == "Bearer api-key"


def test_replies_and_errors_pass_through_unchanged(upstream):
    unknown_to_boto3 = reply({"newBlock": {}}, {"reasoningContent": {"redactedContent": "UkVE"}})
    upstream.script(unknown_to_boto3, fails(403, "AccessDeniedException", "No."))
    respond = relay("ap-northeast-1")

    answered, denied = respond(MODEL, REQUEST), respond(MODEL, REQUEST)

    assert (answered.status, json.loads(answered.body)) == (200, unknown_to_boto3)
    assert (denied.status, denied.error_type, json.loads(denied.body)) == (
        403,
        "AccessDeniedException",
        {"message": "No."},
    )


def test_unreachable_endpoint_is_a_503_that_names_it(upstream, monkeypatch):
    with ScriptedModel() as closed:
        monkeypatch.setenv("AWS_ENDPOINT_URL", closed.url)
    answer = relay("ap-northeast-1")(MODEL, REQUEST)
    assert answer.status == 503
    assert closed.url in answer.body["message"]


def test_missing_credentials_are_reported_at_once(upstream, monkeypatch):
    monkeypatch.delenv("AWS_ACCESS_KEY_ID")
    with pytest.raises(NoCredentialsError):
        relay("ap-northeast-1")
