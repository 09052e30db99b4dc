import json

import pytest
from typer.testing import CliRunner

from functions.handlers.server_side import handler
from functions.settings import settings
from imadoko.cli.errors import CommandError
from imadoko.cli.main import app
from imadoko.cli.stack import Stack
from tests.support import synth
from tests.support.mantle import Mantle

ARN = "arn:aws:lambda:ap-northeast-1:000000000000:function:imadoko-staging-server-side"
PUBLIC = ["search_policies", "search_products", "calculate"]


def send(method, **params):
    return handler({"jsonrpc": "2.0", "id": 7, "method": method, "params": params}, None)


@pytest.fixture
def outputs():
    return {"ServerSideToolsArn": ARN}


@pytest.fixture
def bedrock(shop, outputs, monkeypatch):
    monkeypatch.setattr("imadoko.cli.stack.connect", lambda stage: Stack(settings(), outputs, ""))
    with Mantle(lambda arn, event: handler(event, None) if arn == ARN else None) as server:
        yield server


def ask(bedrock, *more):
    words = ["ask", "--server-side", "--stage", "staging", "--model-url", bedrock.url, *more, "Any keyboards?"]
    return CliRunner().invoke(app, words, catch_exceptions=False).stdout


def test_the_list_holds_only_what_needs_no_shopper(configure):
    assert [tool["name"] for tool in send("tools/list")["result"]["tools"]] == PUBLIC
    configure(tools_off=["calculate"])
    assert [tool["name"] for tool in send("tools/list")["result"]["tools"]] == PUBLIC[:2]


@pytest.mark.parametrize("name", ["get_order", "list_requests", "create_ticket", "nothing"])
def test_no_other_tool_runs(shop, name):
    error = send("tools/call", name=name, arguments={"order_id": "A1001"})["error"]

    assert (error["code"], error["message"].split(":")[0], shop.invoked) == (-32000, "unknown_tool", [])


@pytest.mark.parametrize("arguments", [{}, [1], "1+1", {"expression": "1", "caller": {"customer_id": "C001"}}])
def test_bad_arguments_reach_no_lambda(shop, arguments):
    assert send("tools/call", name="calculate", arguments=arguments)["error"]["message"].startswith("invalid_arguments")
    assert shop.invoked == []


@pytest.mark.parametrize("event", [None, [], {}, {"method": "initialize"}, {"method": "tools/call", "params": None}])
def test_anything_else_is_an_unknown_method(configure, event):
    assert handler(event, None)["error"]["code"] == -32601


def test_a_question_goes_through_the_sdk_bedrock_and_the_tools_lambda(bedrock, shop, logs):
    bedrock.calls = [("search_products", {"query": "キーボード"}), ("get_order", {"order_id": "A1001"})]
    reply = json.loads(ask(bedrock, "--json"))

    assert (reply["text"], [step["status"] for step in reply["steps"]]) == ("An answer.", ["completed", "failed"])
    assert "ワイヤレスキーボード" in json.loads(reply["steps"][0]["result"])["content"][0]["text"]
    assert shop.invoked == ["search_products"]
    assert [record["asked_by"] for record in logs.records("tool_call")] == ["server_side"] * 2
    [request] = bedrock.requests
    assert (request["store"], request["input"]) == (False, [{"role": "user", "content": "Any keyboards?"}])
    assert "not checked): An answer." in ask(bedrock)


def test_an_answer_with_no_tool_list_is_a_failure(bedrock, outputs):
    outputs["ServerSideToolsArn"] += "-gone"
    with pytest.raises(CommandError, match="listed no tools"):
        ask(bedrock)


def test_a_model_that_goes_round_and_round_is_stopped(bedrock, shop):
    bedrock.calls = [("calculate", {"expression": "1"})] * 40
    with pytest.raises(CommandError, match=r"did not finish.*incomplete"):
        ask(bedrock)
    assert len(shop.invoked) == 6


def test_each_wrong_use_is_explained(bedrock, outputs):
    with pytest.raises(CommandError, match="does not support Lambda tools"):
        ask(bedrock, "--model", "anthropic.claude-haiku-5-5")
    with pytest.raises(CommandError, match="takes no shopper"):
        ask(bedrock, "--customer", "C001")
    outputs.clear()
    with pytest.raises(CommandError, match="Turn on `server_side_tools`"):
        ask(bedrock)


@pytest.mark.slow
def test_the_role_invokes_those_tools_and_reads_no_table():
    allowed = synth.permissions(synth.template(**synth.EVERYTHING), "server-side")

    reached = {resource for resource in allowed if resource != "*" and not resource.startswith("loggroup/")}
    assert reached == {f"function/imadoko-prod-tool-{name}" for name in PUBLIC}
    assert "server-side" not in json.dumps(synth.template())
