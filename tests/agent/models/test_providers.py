"""The OpenAI and Anthropic adapters: real SDKs, over HTTP, to strict mocks and recorded replies."""

import json
import os
import re
import subprocess
import sys
import time

import pytest

from agent import loop
from agent.deadline import Deadline
from agent.grounding import Evidence
from agent.loop import REWRITE
from agent.model_calls import ModelCalls
from agent.models import ModelError, Prompt, Usage
from agent.models.anthropic import Anthropic
from agent.models.openai import OpenAI
from agent.plain_text import from_markdown
from agent.tool import tool
from agent.toolbox import Toolbox
from agent.trace import Trace
from imadoko.cli.local.converse_server import Raw
from tests.support.providers import API_KEY, MOCKS
from tests.support.scripted import call, fails, reasoning, reply, says, slow

RECORDINGS = {"openai": "openai-chat.jsonl", "anthropic": "anthropic-messages.jsonl"}
QUESTION = [loop.message("user", "天気は?")]


@tool()
def forecast(city: str = "東京", days: int = 1) -> dict[str, str]:
    """Tell the weather."""
    return {city: "晴れ" * days}


PROMPT = Prompt("Be brief.", "It is Monday.", [forecast])
only_openai = pytest.mark.parametrize("server", ["openai"], indirect=True)
only_anthropic = pytest.mark.parametrize("server", ["anthropic"], indirect=True)


@pytest.fixture(params=MOCKS)
def server(request):
    with MOCKS[request.param]() as mock:
        yield mock


def adapter(server, name=None, **changes):
    settings = {"api_key": API_KEY, "base_url": server.base_url, "max_tokens": 512} | changes
    return {"openai": OpenAI, "anthropic": Anthropic}[server.name](name or server.model.partition(":")[2], **settings)


def turn(model):
    deadline, trace = Deadline(time.monotonic() + 60), Trace(lambda *_: None, time.monotonic())
    toolbox = Toolbox(PROMPT.tools, lambda tool, arguments: tool.run(None, arguments), deadline, trace, 16, 30)
    calls = ModelCalls(model, PROMPT, deadline, trace)
    return loop.answer("天気は?", [], calls, toolbox, Evidence([], [], re.compile("#$")), 3), toolbox.steps


def failure_of(model, timeout=30):
    with pytest.raises(ModelError) as raised:
        model.converse(PROMPT, QUESTION, timeout)
    return raised.value


@pytest.mark.parametrize("strict", [False, True])
def test_calls_and_their_results_make_the_round_trip(server, strict):
    calls = [call("forecast", {"city": "札幌"}, id="a"), call("forecast", {"days": "many"}, id="b")]
    server.script(reply("調べます。", *calls), says("晴れです。"))

    ending, _ = turn(adapter(server, strict=strict))

    assert (ending.text, server.refusals) == ("晴れです。", [])
    _, asked, answered = server.requests[1]["messages"]
    assert asked["content"] == [{"text": "調べます。"}, *calls]
    good, bad = (block["toolResult"] for block in answered["content"])
    assert good == {"toolUseId": "a", "status": "success", "content": [{"json": {"札幌": "晴れ"}}]}
    assert (bad["toolUseId"], bad["status"]) == ("b", "error")
    assert server.requests[0]["toolConfig"]["tools"][0]["toolSpec"]["strict"] is strict
    assert "札幌" in json.dumps(server.wire[1]["messages"][2], ensure_ascii=False)  # Escapes would cost tokens.


def test_nothing_optional_is_sent_unless_it_is_set(server):
    server.otherwise = lambda *_: says("Fine.")
    adapter(server).converse(Prompt("Be brief.", "It is Monday.", []), QUESTION, 30)
    adapter(server, "older", options={"temperature": 0, "effort": {"level": "low"}}).converse(PROMPT, QUESTION, 30)

    plain, with_options = server.wire
    assert plain.keys() - {"system"} == {"model", "messages", "max_tokens"}
    assert re.search("Be brief.*It is Monday", str(server.requests[0]["system"]))
    assert (with_options["temperature"], with_options["effort"], plain["max_tokens"]) == (0, {"level": "low"}, 512)


def test_cached_tokens_are_counted_apart(server):
    server.script(says("Fine.") | {"usage": {"inputTokens": 7, "outputTokens": 3, "cacheReadInputTokens": 900}})
    assert adapter(server).converse(PROMPT, QUESTION, 30).usage == Usage(7, 3, 900, 0)


@pytest.mark.parametrize(
    ("answer", "failure"),
    [
        (fails(429, "Throttling", "Slow down."), "busy"),
        (fails(529, "Overloaded", "Overloaded."), "busy"),
        (Raw(502, "<html>天気は?</html>"), "busy"),
        (fails(400, "Validation", "Input is too long."), "too_long"),
        (Raw(400, {"error": {"type": "exceed", "message": "request exceeds the available context size"}}), "too_long"),
        (fails(404, "NotFound", "No such model."), "refused"),
        (Raw(429, {"error": {"type": "insufficient_quota", "message": "Check your plan."}}), "refused"),
        (Raw(200, "<html>天気は?</html>"), "refused"),
        (Raw(200, {}), "refused"),
    ],
)
def test_failure_is_classified_after_one_attempt_and_quotes_no_body(server, answer, failure):
    server.script(answer)
    error = failure_of(adapter(server))
    assert (error.failure, len(server.requests)) == (failure, 1)
    assert "天気" not in str(error)


def test_wrong_key_is_refused_and_never_shown(server):
    model = adapter(server, api_key="wrong-key")
    error = failure_of(model)
    assert (error.failure, error.message) == ("refused", "The API key is not valid.")
    assert "wrong-key" not in repr(model)


def test_key_saved_from_a_file_may_end_with_a_newline(server):
    server.script(says("Fine."))
    assert adapter(server, api_key=f"{API_KEY}\n").converse(PROMPT, QUESTION, 30).content == [{"text": "Fine."}]


def test_slow_reply_times_out(server):
    server.script(slow(600, says("Late.")))
    assert failure_of(adapter(server), timeout=0.2).failure == "timeout"


def test_server_that_is_down_is_worth_another_attempt(server):
    with MOCKS[server.name]() as closed:
        model = adapter(closed)
    assert failure_of(model).failure == "busy"


@only_openai
@pytest.mark.parametrize("arguments", [b'{"city": "Os', b"city=Osaka", b'{"days": NaN}', b"[" * 100_000], ids=len)
def test_arguments_that_are_not_json_get_an_error_result(server, arguments):
    server.script(reply(call("forecast", arguments)), says("Sorry."))
    ending, [step] = turn(adapter(server))
    assert (ending.outcome, step.error.code, server.refusals) == ("answered", "invalid_arguments", [])


@only_openai
def test_empty_arguments_are_a_call_with_none(server):
    server.script(reply(call("forecast", b"")), says("Fine."))
    assert turn(adapter(server))[1][0].value == {"東京": "晴れ"}


@only_openai
def test_refusal_is_declined_and_missing_usage_is_zero(server):
    refusal = Raw(200, {"choices": [{"finish_reason": "stop", "message": {"content": None, "refusal": "No."}}]})
    server.script(refusal)
    response = adapter(server).converse(PROMPT, QUESTION, 30)
    assert (response.stop_reason, response.usage) == ("content_filtered", Usage())


@only_openai
def test_openai_itself_gets_the_newer_name_for_the_token_limit(server, monkeypatch):
    monkeypatch.setattr("agent.models.openai.OPENAI_HOSTS", ("127.0.0.1",))
    server.script(says("Fine."))
    adapter(server, "gpt-5-mini").converse(PROMPT, QUESTION, 30)
    assert (server.wire[0]["max_completion_tokens"], server.wire[0]["store"]) == (512, False)


@only_openai
def test_tokens_written_to_the_cache_are_counted_apart(server):
    usage = {"prompt_tokens": 100, "completion_tokens": 5}
    usage["prompt_tokens_details"] = {"cached_tokens": 60, "cache_write_tokens": 30}
    server.script(Raw(200, {"choices": [{"finish_reason": "stop", "message": {"content": "Hi"}}], "usage": usage}))
    assert adapter(server).converse(PROMPT, QUESTION, 30).usage == Usage(10, 5, 60, 30)
    assert "store" not in server.wire[0]  # Another host may refuse a field that it does not know.


@only_openai
def test_option_can_ask_for_the_newer_name_behind_a_gateway(server):
    server.script(says("Fine."))
    adapter(server, "gpt-5-mini", options={"max_completion_tokens": 99}).converse(PROMPT, QUESTION, 30)
    assert server.wire[0]["max_completion_tokens"] == 99


@only_anthropic
def test_thinking_goes_back_unchanged_and_the_prefix_is_cached(server):
    redacted = {"reasoningContent": {"redactedContent": "UkVE"}}
    server.script(lambda request: reply(reasoning(request), redacted, call("forecast", {})), says("Fine."))

    assert turn(adapter(server))[0].text == "Fine."
    assert server.requests[1]["messages"][1]["content"][:2] == [reasoning(server.requests[0]), redacted]
    assert ["cache_control" in block for block in server.wire[0]["system"]] == [True, False]


def recorded(shared, server):
    exchanges = map(json.loads, (shared / "recordings" / RECORDINGS[server.name]).read_bytes().splitlines())
    return [exchange for exchange in exchanges if not exchange["request"].get("stream")]


def calls_and_text(response):
    if "choices" in response:
        message = response["choices"][0]["message"]
        functions = [call["function"] for call in message.get("tool_calls") or []]
        return [(each["name"], json.loads(each["arguments"])) for each in functions], message.get("content") or ""
    calls = [(block["name"], block["input"]) for block in response["content"] if block["type"] == "tool_use"]
    return calls, "".join(block.get("text", "") for block in response["content"])


def test_every_recorded_reply_is_read_and_what_follows_it_is_valid(shared, server):
    exchanges = recorded(shared, server)
    assert len(exchanges) == {"openai": 81, "anthropic": 126}[server.name]
    for exchange in exchanges:
        server.reset()
        server.script(Raw(exchange["status"], exchange["response"]), says("Done."))

        ending, steps = turn(adapter(server))

        assert server.refusals == [], exchange["source"]
        if exchange["status"] != 200:
            assert (ending.outcome, ending.cause) == ("model_failed", "refused")
            continue
        calls, text = calls_and_text(exchange["response"])
        assert [(step.call.name, step.call.input) for step in steps] == calls
        # Some recorded answers hold numbers or links from their own conversations, which this one lacks.
        was_sent_back = REWRITE in json.dumps(server.requests[-1])
        assert ending.text == ("Done." if calls or was_sent_back else from_markdown(text))


def test_mock_accepts_every_request_that_the_real_api_accepted(shared, server):
    server.otherwise = lambda *_: says("Fine.")
    keys = {"authorization": f"Bearer {API_KEY}"}
    accepted = [exchange["request"] for exchange in recorded(shared, server) if exchange["status"] == 200]
    assert {server.answer(server.path, keys, json.dumps(request).encode()).status for request in accepted} == {200}


@pytest.mark.parametrize(
    "after_question",
    [
        [{"role": "assistant", "content": [call("forecast", {})]}, loop.message("user", "Well?")],
        [
            {"role": "assistant", "content": [call("fore cast", {}, id="a")]},
            {
                "role": "user",
                "content": [{"toolResult": {"toolUseId": "a", "status": "success", "content": [{"json": {}}]}}],
            },
        ],
    ],
    ids=["unanswered call", "bad name"],
)
def test_mock_refuses_a_broken_transcript(server, after_question):
    with pytest.raises(ModelError):
        adapter(server).converse(PROMPT, QUESTION + after_question, 30)
    assert len(server.refusals) == 1


def test_neither_sdk_is_imported_until_it_is_chosen():
    code = "import sys, functions.handlers.orchestrator; sys.exit(bool({'openai', 'anthropic'} & sys.modules.keys()))"
    subprocess.run([sys.executable, "-c", code], check=True, env=os.environ | {"IMADOKO_SETTINGS": "{}"})
