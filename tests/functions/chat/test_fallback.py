"""What a shopper gets when the model or the bookkeeping fails."""

import pytest

from functions.identity.caller import Caller
from functions.shop.records import Line
from tests.support.approvals import add_order
from tests.support.gateway import C001, C002
from tests.support.mock_aws import aws_error
from tests.support.scripted import call, reply, says
from tests.support.turns import QUESTION, ending, errors, kinds, order


def orders_shown(answer):
    return [card["order_id"] for card in answer["cards"] if card["kind"] == "order"]


@pytest.mark.parametrize(
    ("question", "order_id"),
    [
        ("注文番号57はどこ?", "57"),
        ("注文1001 本日届きますか", "1001"),
        ("2026/0153の状況は?", "2026/0153"),
        ("電話は090-1234-5678、〒150-0001です。注文1001は?", "1001"),
    ],
)
def test_it_finds_the_order_number_and_takes_nothing_else_for_one(ask, shop, configure, question, order_id):
    configure(model="off")
    add_order(order_id)

    answer = ask(question)

    assert (orders_shown(answer), shop.invoked) == ([order_id], ["get_order"])


def test_it_remembers_the_last_turns_order(ask, configure):
    first = ask(QUESTION)
    thanked = ask("ありがとう", after=first)
    configure(model="off")

    answer = ask("いつ届きますか? 電話は090-1234-5678です", after=thanked)

    assert (orders_shown(answer), kinds(answer)) == (["A1001"], ["order", "delivery"])


def test_with_no_number_it_shows_the_current_orders_and_the_way_to_a_person(ask, configure):
    configure(model="off")
    add_order("N1", customer_id="C009")
    add_order("N2", customer_id="C009", status="delivered")

    answer = ask("Where is my order?", caller=Caller(customer_id="C009"))

    assert (orders_shown(answer), "staff" in answer["text"]) == (["N1"], True)
    assert "your order number" in ask("Where is my order?", caller=Caller(customer_id="C010"))["text"]


def test_a_tool_that_hangs_leaves_the_fallback_its_time(ask, model, shop, configure, monkeypatch):
    monkeypatch.setattr("functions.chat.fallback.SHARE_OF_TURN", 0.9)
    configure(turn_seconds=10, tool_seconds=20)
    released = shop.released
    shop.lambdas["search_policies"] = lambda event: released.wait(30)
    model.script(reply(call("search_policies", {"query": "returns"})))

    answer = ask(QUESTION)

    assert (ending(answer), kinds(answer)) == (("timed_out", "fallback"), ["order", "delivery"])


@pytest.mark.parametrize("counter", ["tokens#", "questions#", "retry#"])
def test_a_write_that_fails_after_the_answer_is_ready_does_not_lose_it(ask, model, shop, logs, counter):
    def break_the_counter(request):
        def refuse(operation, body):
            is_counter = operation == "UpdateItem" and body["Key"]["pk"]["S"].startswith(counter)
            return is_counter and aws_error(400, "AccessDeniedException")

        shop.intercept = refuse
        return says("はい。")

    model.script(break_the_counter)

    assert ask("こんにちは", headers={"Idempotency-Key": "k"})["text"] == "はい。"
    assert len(logs.records("failure")) == 1


def test_when_the_ceiling_cannot_be_read_nothing_is_spent_and_the_fallback_answers(ask, model, shop):
    shop.intercept = lambda operation, _: operation == "BatchGetItem" and aws_error(400, "AccessDeniedException")

    answer = ask(QUESTION)

    assert (answer["written_by"], orders_shown(answer), model.requests) == ("fallback", ["A1001"], [])


@pytest.mark.parametrize(
    ("greedy", "other", "tokens_per_day"),
    [(C001, C002, 2400), (Caller(guest_order="A1001"), Caller(guest_order="B2001"), 9600)],
)
def test_one_shopper_cannot_use_up_the_others_tokens(ask, model, configure, logs, greedy, other, tokens_per_day):
    configure(tokens_per_day=tokens_per_day, shopper_share=0.1)
    model.otherwise = lambda *_: says("はい。")  # 120 tokens.

    writers = [ask("hi", caller=caller)["written_by"] for caller in (greedy, greedy, greedy, other)]

    assert writers == ["model", "model", "fallback", "model"]
    assert [line for line in logs.records("turn") if "TokenCeiling" in line] == []


def test_a_japanese_character_counts_as_three_bytes(ask, model):
    add_order("LONG", lines=tuple(Line(name=f"{number}{'長' * 198}", quantity=1) for number in range(10, 40)))
    model.script(reply(order("LONG")), says("あ" * 5000))

    answer = ask("注文LONGは?")

    assert (errors(answer), ending(answer)) == ([None], ("answered", "model"))
    assert len(answer["steps"][0]["result"]["items"]) == 30
