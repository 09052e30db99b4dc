import time

import pytest

from tests.support.scripted import reply, says
from tests.support.turns import QUESTION, errors, kinds, order, results, track


@pytest.fixture(autouse=True)
def _on(configure):
    configure(look_ahead=True)


def once_fetched(shop, then):
    def wait(_):
        deadline = time.monotonic() + 10
        while "get_delivery_status" not in shop.invoked and time.monotonic() < deadline:
            time.sleep(0.01)
        return then if "get_delivery_status" in shop.invoked else says("Nothing was fetched.")

    return wait


def test_the_reference_question_takes_two_model_calls(ask, shop, logs):
    answer = ask(QUESTION)

    assert (answer["usage"]["model_calls"], kinds(answer)) == (2, ["order", "delivery"])
    assert shop.invoked == ["get_order", "get_delivery_status"]
    assert [(record["tool"], record["asked_by"]) for record in logs.records("tool_call")] == [
        ("get_order", "look_ahead"),
        ("get_delivery_status", "look_ahead"),
        ("get_order", "model"),
    ]


def test_tools_run_while_the_first_model_call_does(ask, model, shop):
    model.script(once_fetched(shop, reply(order())), says("配送中です。"))

    assert ask(QUESTION)["text"] == "配送中です。"
    assert [message["role"] for message in model.requests[0]["messages"]] == ["user"]
    assert results(model.requests[1])[0]["deliveries"][0]["status"] == "in_transit"


def test_what_the_model_never_asked_for_is_neither_shown_nor_trusted(ask, model, shop):
    model.script(once_fetched(shop, reply(track())), says("確認できません。"))

    answer = ask(QUESTION)

    assert (errors(answer), answer["cards"]) == (["unknown_reference"], [])


def test_an_order_from_an_earlier_turn_comes_with_its_deliveries_or_their_errors(ask, model):
    model.script(reply(order("A1003")), says("確認できません。"))

    ask("さっきの注文は?")

    assert results(model.requests[1])[0]["deliveries"][0]["error"] == "no_delivery_record"


def test_a_hung_delivery_lookup_does_not_lose_the_order(ask, model, shop, configure):
    configure(tool_seconds=2)
    released = shop.released
    shop.lambdas["get_delivery_status"] = lambda event: released.wait(30)
    model.script(reply(order()), says("確認できません。"))

    assert errors(ask(QUESTION)) == [None]
    assert results(model.requests[1])[0]["deliveries"][0]["error"] == "timeout"
