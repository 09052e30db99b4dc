"""Questions through API Gateway, the authorizer, the orchestrator and the tools' Lambdas."""

import pytest

from functions.identity.caller import Caller
from tests.support.scripted import call, reply, says

C001 = Caller(customer_id="C001")


@pytest.fixture
def ask(stack):
    return stack.api(C001).ask


def counts(answer):
    return answer["usage"]["model_calls"], answer["usage"]["tool_calls"]


def steps(answer):
    return [(step["tool"], step["arguments"], step["status"]) for step in answer["steps"]]


def results(request):
    return [block["toolResult"] for block in request["messages"][-1]["content"] if "toolResult" in block]


def test_shipped_order_is_tracked_with_the_number_that_the_order_gave(ask, model):
    answer = ask("注文A1001は今どこにありますか? 配送予定日も教えてください。")

    assert (answer["outcome"], answer["written_by"], answer["model"]) == ("answered", "model", "stand-in")
    assert counts(answer) == (3, 2)
    assert steps(answer) == [
        ("get_order", {"order_id": "A1001"}, "success"),
        ("get_delivery_status", {"carrier": "demo-express", "tracking_number": "DEMO-001"}, "success"),
    ]
    [card] = [card for card in answer["cards"] if card["kind"] == "delivery"]
    assert (card["status"], card["estimated_delivery"]) == ("in_transit", "2026-10-29")
    assert results(model.requests[-1])[0]["content"][0]["json"]["estimated_delivery"] == "2026-10-29"


def test_order_that_has_not_shipped_is_not_tracked(ask):
    answer = ask("注文A1002は今どこにありますか?")

    assert (answer["outcome"], counts(answer)) == ("answered", (2, 1))
    assert steps(answer) == [("get_order", {"order_id": "A1002"}, "success")]


def test_parcel_with_no_record_reaches_the_model_as_an_error(ask, model):
    answer = ask("注文A1003は今どこにありますか?")

    assert (answer["outcome"], counts(answer)) == ("answered", (3, 2))
    [result] = results(model.requests[-1])
    assert (result["status"], result["content"][0]["json"]["error"]["code"]) == ("error", "no_delivery_record")
    assert (answer["written_by"], [card["kind"] for card in answer["cards"]]) == ("model", ["order"])


@pytest.mark.parametrize("number", ["Ａ１００１です", "#a1001"])
def test_next_message_supplies_the_order_number(ask, number):
    first = ask("注文は今どこにありますか?")
    second = ask(number, first["conversation_id"])

    assert (first["outcome"], first["written_by"], first["steps"]) == ("answered", "model", [])
    assert (second["conversation_id"], second["turn"]) == (first["conversation_id"], 2)
    assert [(step["tool"], step["status"]) for step in second["steps"]] == [
        ("get_order", "success"),
        ("get_delivery_status", "success"),
    ]


def test_greeting_needs_no_tool(ask):
    answer = ask("こんにちは")

    assert (answer["outcome"], counts(answer)) == ("answered", (1, 0))


def test_english_question_has_the_model_told_to_answer_in_english(ask, model):
    answer = ask("Where is order A1001?")

    assert (answer["written_by"], counts(answer)) == ("model", (3, 2))
    assert "The shopper is writing in English." in model.requests[0]["system"][-1]["text"]


def test_anothers_order_looks_exactly_like_a_missing_one(stack, model):
    def shown(caller, order_id):
        model.script(reply(call("get_order", {"order_id": order_id}, id="tooluse_1")), says("…"))
        answer = stack.api(caller).ask(f"Where is {order_id}?")
        return str(results(model.requests[-1])).replace(order_id, "ID"), answer["cards"]

    assert "電気ケトル" in shown(Caller(customer_id="C002"), "B2001")[0]
    assert shown(C001, "B2001") == shown(C001, "B9999")


def test_guest_reads_that_one_order(stack):
    guest = stack.api(Caller(guest_order="A1002"))

    assert guest.ask("Where is A1002?")["steps"][0]["status"] == "success"
    assert guest.ask("Where is A1001?")["steps"][0]["status"] == "error"
