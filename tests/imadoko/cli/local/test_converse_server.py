import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import boto3
import httpx
import pytest
from botocore.config import Config
from botocore.exceptions import ClientError, ReadTimeoutError

from imadoko.cli.local.converse_server import ConverseServer
from tests.support.scripted import ScriptedModel, fails, says, slow

MODEL = "arn:aws:bedrock:ap-northeast-1:000000000000:inference-profile/jp.anthropic.claude-haiku-5-5"


def client(server, **config):
    keys = {"aws_access_key_id": "test", "aws_secret_access_key": "test"}
    config = Config(region_name="ap-northeast-1", retries={"total_max_attempts": 1}, **config)
    return boto3.client("bedrock-runtime", endpoint_url=server.url, config=config, **keys)


def ask(bedrock, text="こんにちは", **fields):
    reply = bedrock.converse(modelId=MODEL, messages=[{"role": "user", "content": [{"text": text}]}], **fields)
    return reply["output"]["message"]["content"][0]["text"]


def echo(model_id, request):
    return says(f"{model_id} {request['messages'][0]['content'][0]['text']}")


def test_boto3_gets_the_reply_for_its_model_and_request():
    with ConverseServer(echo) as server:
        assert ask(client(server)) == f"{MODEL} こんにちは"


@pytest.mark.parametrize(
    ("fields", "wording"),
    [({"text": ""}, "is blank"), ({"additionalModelRequestFields": {"x": float("nan")}}, "NaN is not JSON")],
)
def test_broken_request_is_a_validation_exception_and_uses_no_reply(fields, wording):
    with ScriptedModel() as model:
        bedrock = client(model)
        model.script(says("unused"))
        with pytest.raises(bedrock.exceptions.ValidationException, match=wording):
            ask(bedrock, **fields)
        assert len(model.refusals) == 1
        assert ask(bedrock) == "unused"


def test_raw_reply_becomes_the_named_error():
    throttled = ConverseServer(lambda *_: fails(429, "ThrottlingException", "Too many tokens"))
    with throttled, pytest.raises(ClientError, match=r"ThrottlingException.*Too many tokens"):
        ask(client(throttled))


def test_fault_in_respond_is_a_500_that_names_it():
    with ConverseServer(lambda *_: 1 / 0) as server, pytest.raises(ClientError, match="ZeroDivisionError"):
        ask(client(server))


def test_other_operations_are_not_found():
    with ConverseServer(echo) as server:
        assert httpx.post(f"{server.url}/model/x/converse-stream", json={}).status_code == 404


def test_requests_are_served_at_the_same_time():
    both_arrived = Barrier(2, timeout=20)
    with ConverseServer(lambda *_: says(str(both_arrived.wait()))) as server, ThreadPoolExecutor() as pool:
        assert sorted(pool.map(ask, [client(server)] * 2)) == ["0", "1"]


def test_client_that_hangs_up_is_not_reported(capfd):
    with ScriptedModel(echo) as model:
        model.script(slow(600, says("late " * 200_000)))
        with pytest.raises(ReadTimeoutError):
            ask(client(model, read_timeout=0.2))
        model.reset()
        assert ask(client(model)).endswith("こんにちは")
    assert capfd.readouterr().err == ""


def test_closing_ends_open_connections_and_frees_the_port():
    with ConverseServer(echo) as server:
        address = ("127.0.0.1", httpx.URL(server.url).port)
        idle = socket.create_connection(address, timeout=20)
        ask(client(server))
    with idle:
        assert idle.recv(1) == b""
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(address)
