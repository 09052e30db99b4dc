import json

import pytest

from imadoko.cli.local.converse_request import Family
from imadoko.cli.local.converse_rules import RULES, first_broken
from tests.support.scripted import call, reasoning

HAIKU = "jp.anthropic.claude-haiku-5-5"
OLD_HAIKU = "jp.anthropic.claude-haiku-4-5-20251001-v1:0"
SONNET = "global.anthropic.claude-sonnet-5-5"
NOVA = "apac.amazon.nova-lite-v1:0"
LLAMA = "us.meta.llama4-maverick-17b-instruct-v1:0"

TEXT, CACHE = {"text": "Where is it?"}, {"cachePoint": {"type": "default"}}
CALL = call("get_order", {}, id="a")
UNSIGNED = {"reasoningContent": {"reasoningText": {"text": "Hmm."}}}
THINKING = {"thinking": {"type": "enabled", "budget_tokens": 1024}}
CLOSED = {"type": "object", "additionalProperties": False}


def tools(name="get_order", schema=CLOSED, count=1, strict=False, **config):
    return {
        "tools": [{"toolSpec": {"name": name, "inputSchema": {"json": schema}, "strict": strict}}] * count,
        **config,
    }


def result(id="a", content=({"json": {}},), **fields):
    return {"toolResult": {"toolUseId": id, "content": list(content), **fields}}


def request(*turns, first="user", **fields):
    roles = ["user", "assistant"] if first == "user" else [first, "user"]
    messages = [{"role": roles[n % 2], "content": content} for n, content in enumerate(turns or [[TEXT]])]
    return {"messages": messages, "toolConfig": tools(), **fields}


def after_a_call(calls=(CALL,), results=None, **fields):
    return request([TEXT], list(calls), results or [result()], **fields)


def strict(**schema):
    return request(toolConfig=tools(schema=CLOSED | schema, strict=True))


SIGNED = reasoning(request(), "Hmm.")
EDITED = {"reasoningContent": {"reasoningText": SIGNED["reasoningContent"]["reasoningText"] | {"text": "Aha."}}}
FORCED = tools(toolChoice={"any": {}})

# The rule, a request that breaks it, a model that refuses the request, and one that takes it, if any does.
BROKEN = [
    ("roles_are_known", request(first="tool"), HAIKU, None),
    ("names_and_ids_fit", after_a_call([call("orders.get", {}, id="a")]), HAIKU, None),
    ("names_and_ids_fit", after_a_call([call("get_order", {}, id="a b")], [result("a b")]), HAIKU, None),
    ("content_is_not_empty", request([TEXT], [], [TEXT]), HAIKU, None),
    ("text_is_not_blank", after_a_call([{"text": ""}, CALL]), HAIKU, None),
    ("text_is_not_whitespace", after_a_call([{"text": " \n"}, CALL]), HAIKU, None),
    ("inputs_are_objects", after_a_call([call("get_order", "A1001", id="a")]), HAIKU, None),
    ("inputs_are_objects", after_a_call([call("get_order", {"": ""}, id="a")]), HAIKU, None),
    ("results_are_objects", after_a_call(results=[result(content=[{"json": [1]}])]), HAIKU, None),
    ("errors_have_content", after_a_call(results=[result(content=[], status="error")]), HAIKU, None),
    ("status_is_supported", after_a_call(results=[result(status="success")]), "us.writer.palmyra-x5-v1:0", LLAMA),
    ("tools_are_configured", {"messages": after_a_call()["messages"]}, HAIKU, None),
    ("ids_are_unique", after_a_call([CALL, CALL]), HAIKU, None),
    ("ids_are_unique", after_a_call(results=[result(), result()]), HAIKU, None),
    ("calls_are_answered", after_a_call([CALL, call("get_order", {}, id="b")]), HAIKU, None),
    ("calls_are_answered", request([TEXT], [CALL]), NOVA, None),
    ("results_have_calls", after_a_call(results=[result(), result("b")]), HAIKU, None),
    ("results_come_first", after_a_call(results=[TEXT, result()]), HAIKU, NOVA),
    ("no_text_follows_a_call", after_a_call([CALL, TEXT]), HAIKU, NOVA),
    ("results_are_alone", after_a_call(results=[result(), TEXT]), LLAMA, HAIKU),
    ("user_speaks_first", request([TEXT], [TEXT], first="assistant"), NOVA, HAIKU),
    ("user_speaks_last", request([TEXT], [TEXT]), HAIKU, OLD_HAIKU),
    ("reasoning_is_signed", after_a_call([UNSIGNED, CALL]), HAIKU, NOVA),
    ("reasoning_is_unchanged", after_a_call([EDITED, CALL]), OLD_HAIKU, None),
    ("reasoning_is_bound", after_a_call([SIGNED, CALL], system=[TEXT]), HAIKU, OLD_HAIKU),
    ("reasoning_is_bound", after_a_call([SIGNED, CALL], toolConfig=tools("other")), HAIKU, OLD_HAIKU),
    ("reasoning_is_bound", request([{"text": "Edited."}], [SIGNED, CALL], [result()]), HAIKU, OLD_HAIKU),
    ("reasoning_is_kept", after_a_call(additionalModelRequestFields=THINKING), OLD_HAIKU, NOVA),
    ("tool_names_fit", request(toolConfig=tools("get order")), HAIKU, None),
    ("sampling_is_supported", request(inferenceConfig={"temperature": 0}), HAIKU, OLD_HAIKU),
    ("one_sampling_parameter", request(inferenceConfig={"temperature": 0, "topP": 1}), OLD_HAIKU, NOVA),
    ("thinking_has_no_budget", request(additionalModelRequestFields=THINKING), HAIKU, OLD_HAIKU),
    (
        "thinking_is_not_forced_to_call",
        request(toolConfig=FORCED, additionalModelRequestFields=THINKING),
        OLD_HAIKU,
        None,
    ),
    ("forcing_is_supported", request(toolConfig=FORCED), SONNET, HAIKU),
    ("one_tool_choice", request(toolConfig=FORCED, additionalModelRequestFields={"tool_choice": {}}), HAIKU, None),
    ("strict_schemas_are_simple", strict(properties={"a": {"type": "object"}}), HAIKU, None),
    ("strict_schemas_are_simple", strict(properties={"a": {"anyOf": [{"minimum": 1}]}}), HAIKU, None),
    ("strict_schemas_are_simple", strict(properties={"a": {"type": "array", "minItems": 2}}), HAIKU, None),
    ("strict_schemas_are_simple", strict(properties={"a": {"$ref": "#"}}), HAIKU, None),
    ("strict_schemas_are_simple", strict(properties={f"a{n}": {} for n in range(25)}), HAIKU, None),
    ("strict_schemas_are_simple", request(toolConfig=tools(count=21, strict=True)), HAIKU, None),
    ("cache_points_are_few", request([TEXT, CACHE] * 3, system=[TEXT, CACHE] * 2), HAIKU, None),
    ("no_cache_point_follows_reasoning", after_a_call([SIGNED, CACHE, CALL]), HAIKU, None),
    ("caching_is_supported", request(system=[TEXT, CACHE]), LLAMA, HAIKU),
    ("metadata_fits", request(requestMetadata={"shopper": "auth0|1"}), HAIKU, None),
    ("well_formed", {"messages": [{"role": "user"}]}, HAIKU, None),
]


@pytest.mark.parametrize(("rule", "broken", "refuses", "accepts"), BROKEN, ids=[case[0] for case in BROKEN])
def test_rule_refuses(rule, broken, refuses, accepts):
    assert first_broken(refuses, broken).rule == rule
    assert accepts is None or first_broken(accepts, broken) is None


def test_every_rule_has_a_request_that_breaks_it():
    assert {rule.__name__ for rule in RULES} <= {case[0] for case in BROKEN}


def test_reasoning_survives_appended_messages_and_a_moved_cache_point():
    assert first_broken(HAIKU, request([TEXT, CACHE], [SIGNED, CALL], [result(), CACHE], [TEXT], [TEXT])) is None


def test_property_named_like_a_keyword_is_allowed_in_a_strict_schema():
    assert first_broken(HAIKU, strict(properties={"minimum": {"type": "string", "maxLength": 3}})) is None


@pytest.mark.parametrize(
    ("model_id", "line", "version"),
    [
        (HAIKU, "haiku", (5, 5)),
        ("us.anthropic.claude-sonnet-4-20250514-v1:0", "sonnet", (4, 0)),
        ("anthropic.claude-3-5-haiku-20241022-v1:0", "haiku", (3, 5)),
        ("arn:aws:bedrock:us-east-1:000000000000:inference-profile/us.anthropic.claude-opus-4-7", "opus", (4, 7)),
        (NOVA, "", (0, 0)),
    ],
)
def test_family_is_read_from_the_model_id(model_id, line, version):
    assert Family.of(model_id) == Family(model_id, line, version)


def test_requests_that_bedrock_accepted_are_accepted_but_for_whitespace(shared):
    lines = [line for path in shared.glob("recordings/bedrock-*.jsonl") for line in path.read_bytes().splitlines()]
    accepted = [exchange for exchange in map(json.loads, lines) if exchange["status"] == 200]

    refusals = [refusal for each in accepted if (refusal := first_broken(each["model_id"], each["request"]))]

    assert len(accepted) == 339
    # Deliberately stricter: Sonnet 4.5 took a block of "\n", which is reported to be refused at other times.
    assert [refusal.rule for refusal in refusals] == ["text_is_not_whitespace"] * 2
