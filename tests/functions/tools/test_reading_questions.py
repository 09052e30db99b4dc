"""Each reading tool, as a shopper reaches it: through the orchestrator, with the stand-in as the model."""

import json
from dataclasses import replace

import pytest

from functions.identity.caller import Caller
from functions.tools import calculate
from tests.support.gateway import C002
from tests.support.scripted import call, reply, says
from tests.support.turns import ending, results


def tools_used(answer):
    return [step["tool"] for step in answer["steps"]]


@pytest.mark.parametrize(
    ("question", "tools", "fact"),
    [
        ("USBハブの在庫ありますか?", ["search_products"], '"amount": "2480", "currency": "JPY"}, "stock": 58'),
        ("How much is the wireless mouse?", ["search_products"], '"amount": "3280", "currency": "JPY"}, "stock": 0'),
        ("冷蔵庫は売ってますか", ["search_products"], '"code": "no_products"'),
        ("送料はいくら?", ["search_policies"], "550円"),
        ("返品の期限は? 過ぎたらどうなる?", ["search_policies"] * 2, "60日"),
        ("返品の手順を教えて", ["search_policies"], "https://shop.example.com/returns"),
        ("How much have I spent?", ["summarize_spending"], '"total", "amount": "74650", "currency": "JPY"'),
        ("商品別にいくら使った?", ["summarize_spending"], '"name": "モニター", "amount": "24800"'),
        ("cos(7)", ["calculate"], "0.7539022543433046"),
        ("２の４０乗、つまり 2^40 は?", ["calculate"], "1099511627776"),
        ("What is 9**9**9?", ["calculate"], '"code": "number_too_large"'),
        ("追跡番号DEMO-001はどこ?", ["list_orders"], '"status": "in_transit"'),
        ("A1001の追跡番号は?", ["list_orders", "get_order", "get_delivery_status"], '"tracking_number": "DEMO-001"'),
        ("注文履歴を見せて", ["list_orders"], '"next_page": 2'),
    ],
)
def test_a_tools_result_reaches_the_model_and_an_answer_from_it_is_shown(ask, model, question, tools, fact):
    answer = ask(question)

    assert (ending(answer), tools_used(answer)) == (("answered", "model"), tools)
    [result] = results(model.requests[-1])
    if "passages" in result:
        result = result["passages"][0]  # The best match must be the right one.
    assert fact in json.dumps(result, ensure_ascii=False)


def test_with_several_open_orders_each_gets_a_card_and_the_shopper_can_pick_one(ask, model):
    model.script(
        reply(call("list_orders", {"only_open": True})), says("A1001、A1003、A1004、A1005、A1007のどれですか？")
    )
    first = ask("荷物まだ?")
    second = ask("Ａ１００１です", after=first)

    assert (tools_used(first), [card["kind"] for card in first["cards"]].count("order")) == (["list_orders"], 5)
    assert (ending(first), tools_used(second)) == (("answered", "model"), ["get_order", "get_delivery_status"])


def test_someone_elses_tracking_number_tells_nothing(ask):
    assert ask("DEMO-001はどこ?", caller=C002)["cards"] == []
    assert ask("DEMO-001はどこ?", caller=Caller(guest_order="A1002"))["cards"] == []


def test_what_the_shopper_searched_for_reaches_no_log(ask, logs):
    for question in ("山田さんへの返品", "山田のハブの在庫", "31337 * 0"):
        assert ask(question)["steps"]

    assert len(logs.records("tool_call")) == 3
    assert not [word for word in ("山田", "\\u5c71", "31337 *") if word in logs.getvalue()]


def test_the_model_goes_on_after_a_calculation(ask, model):
    model.script(reply(call("calculate", {"expression": "5000 - 2480"})), says("あと2,520円で送料無料です。"))

    assert ask("あといくらで送料無料?")["text"] == "あと2,520円で送料無料です。"


def test_a_tool_declared_is_reply_answers_with_no_further_model_call(ask, model, monkeypatch):
    monkeypatch.setattr(calculate, "calculate", replace(calculate.calculate, is_reply=True))

    answer = ask("What is cos(7)?")

    assert (answer["text"], answer["written_by"]) == ("The result is 0.7539022543433046.", "template")
    assert len(model.requests) == 1
    assert ask("What is 9**9**9?")["usage"]["model_calls"] == 2  # An error still goes back to the model.
