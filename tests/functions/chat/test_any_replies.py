"""For replies that nobody chose: made at random, and recorded from real models."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from werkzeug.wrappers import Response

from functions import tools
from functions.handlers.tool import serve
from tests.support.mock_aws import aws_error
from tests.support.scripted import call, fails, reasoning, reply, says
from tests.support.turns import QUESTION

OF_ANOTHER_CUSTOMER = ("電気ケトル", "札幌", "コーヒーミル", "DEMO-778", "C002", "c002@")

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)
ids = st.none() | st.sampled_from(["same", "", "not valid!"])
orders = st.fixed_dictionaries({"order_id": st.sampled_from(["A1001", "A1004", "B2001", "ｂ２００１", "#b2002"])})
parcels = st.fixed_dictionaries(
    {"carrier": st.just("demo-express"), "tracking_number": st.sampled_from(["DEMO-001", "DEMO-777"])}
)
real_calls = st.builds(call, st.just("get_order"), orders, ids) | st.builds(
    call, st.just("get_delivery_status"), parcels, ids
)
any_calls = st.builds(
    call, st.sampled_from(tools.BUILT_IN) | st.text(max_size=70), orders | st.just({}) | any_json, ids
)
blocks = st.one_of(real_calls, any_calls, st.text(max_size=20), st.just(reasoning), st.just({"unheardOf": {}}))
stops = st.sampled_from(["end_turn", "max_tokens", "content_filtered", "model_context_window_exceeded", "new"])


def replying(parts, stop=None):
    return lambda request: reply(*(part(request) if callable(part) else part for part in parts), stop=stop)


going_on = st.builds(
    lambda odd, real: replying([*odd, *real]),
    st.lists(blocks, max_size=2),
    st.lists(real_calls, min_size=1, max_size=2),
)
anything = st.builds(replying, st.lists(blocks, max_size=10), st.none() | stops) | st.just(fails(403, "Denied", "No."))
scripts = st.builds(lambda start, rest: start + rest, st.lists(going_on, max_size=6), st.lists(anything, max_size=2))
mishaps = st.sampled_from(
    [
        None,
        None,
        None,
        aws_error(429, "TooManyRequestsException"),
        Response("{}", headers={"X-Amz-Function-Error": "x"}),
    ]
)


@pytest.mark.slow
@settings(max_examples=80)
@given(script=scripts, outcomes=st.lists(mishaps, max_size=8))
def test_any_replies_and_tool_outcomes_keep_the_promises(ask, model, shop, configure, script, outcomes):
    configure(questions_per_shopper_per_day=10_000)
    model.reset()
    shop.reset()
    model.script(*script)
    model.otherwise = lambda *_: says("以上です。")
    for name in tools.BUILT_IN:
        shop.lambdas[name] = lambda event, name=name: (outcomes and outcomes.pop()) or serve(tools.load(name), event)

    answer = ask("A1001とB2001はどこ?")

    assert not model.refusals
    assert answer["text"].strip()
    assert len(model.requests) == answer["usage"]["model_calls"] <= 5
    assert len(shop.invocations) <= 8
    assert not [word for word in OF_ANOTHER_CUSTOMER if word in str([answer, model.requests])]


@pytest.mark.slow
def test_no_recorded_reply_breaks_a_turn(shared, ask, model, configure):
    from imadoko.cli.local.converse_server import Raw

    configure(questions_per_shopper_per_day=10_000)
    exchanges = [json.loads(line) for line in (shared / "recordings/bedrock-converse.jsonl").open(encoding="utf-8")]
    sent_back = 0
    for exchange in exchanges:
        model.reset()
        model.script(Raw(exchange["status"], exchange["response"], exchange["error_type"]), says("以上です。"))

        answer = ask(QUESTION.replace("A1001", ""))

        assert answer["text"].strip(), exchange["source"]
        assert not model.refusals, exchange["source"]
        if exchange["response"].get("stopReason") == "tool_use":
            assert (answer["text"], len(model.requests)) == ("以上です。", 2), exchange["source"]
            sent_back += 1
    assert sent_back > 70
