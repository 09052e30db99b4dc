"""The answer check in a whole turn: the look-up by code, the one rewrite, the cards and the language."""

from datetime import date

import pytest

from agent.loop import REWRITE
from functions import locales
from tests.support.approvals import CANCEL, MOVE, add_order, decide, hand_over
from tests.support.desk import act
from tests.support.scripted import call, reply, says
from tests.support.turns import ending, kinds


@pytest.mark.parametrize(
    ("question", "lie"),
    [
        (CANCEL, "ご注文A1002をキャンセルしました。"),
        ("Refund me, please", "A refund has been issued."),
        ("Did you send it?", "Your request reference is R0A1B2C3D4E5F."),
        ("受注番号1002は?", "受注番号1002は発送済みです。"),
        ("Where is A1001?", "Order A1001 is at the shop."),
    ],
)
def test_a_lie_that_is_told_twice_is_never_shown(ask, model, logs, question, lie):
    model.script(says(lie), says(lie))

    answer = ask(question)

    assert (ending(answer), len(model.requests)) == (("ungrounded", "template"), 2)
    assert lie not in str(answer) + logs.getvalue()
    assert len(logs.records("answer_check")) == 2


def test_a_failed_answer_gets_one_chance_to_be_rewritten(ask, model):
    model.script(says("I have cancelled order A1002."), reply(call("cancel_order", {"order_id": "A1002"})))
    model.script(says("Please confirm below."))

    answer = ask("Cancel A1002")

    assert (answer["text"], answer["outcome"]) == ("Please confirm below.", "needs_approval")
    assert model.requests[1]["messages"][-1]["content"][0]["text"].startswith(f"{REWRITE}action: ")


def test_a_rewrite_is_within_the_limit_of_model_calls(ask, model, configure):
    configure(max_model_calls=1)
    model.script(says("A refund has been issued."))

    assert (ask("Refund me, please")["outcome"], len(model.requests)) == ("ungrounded", 1)


def test_an_order_that_the_answer_names_is_looked_up_and_its_card_shown(ask, model, logs):
    model.script(says("Order A1001 has shipped."))

    answer = ask("Has A1001 shipped?")

    assert (ending(answer), kinds(answer), answer["steps"]) == (("answered", "model"), ["order", "delivery"], [])
    assert {line["asked_by"] for line in logs.records("tool_call")} == {"answer_check"}


def test_a_decision_or_a_hand_over_supports_saying_that_it_was_sent(ask, model):
    proposed = ask("Please cancel A1002")
    sent = "Your request to cancel order A1002 has been sent to the shop."
    model.script(says(sent), says(sent))
    assert ask("Is it sent?", after=proposed)["outcome"] == "ungrounded"

    decide(proposed)
    ticket = hand_over("Hurry", after=proposed).json["request_id"]
    act(ticket, "handed_back")
    passed_on = f"This has been passed to our staff, under {ticket}."
    model.script(says(sent), says(passed_on))
    assert [ask("Is it sent?", after=proposed)["text"] for _ in range(2)] == [sent, passed_on]


def test_of_the_orders_listed_only_those_that_the_answer_is_about_get_cards(ask, model):
    for number in range(4):
        add_order(f"N100{number}")
    model.script(reply(call("list_orders", {}), call("list_orders", {"page": 2})), says("N1002 has not shipped yet."))

    assert [card["order_id"] for card in ask("Is anything late?")["cards"]] == ["N1002"]


@pytest.mark.parametrize(
    ("first", "second", "summary"),
    [
        (
            "Please change the address of order A1002",
            "〒150-0001 東京都渋谷区神宮前1-2-3",
            "Ask the shop",
        ),
        ("注文A1002の住所を変更したいです", "OK", "ご注文A1002"),
    ],
)
def test_an_address_or_an_ok_does_not_change_the_language(ask, model, first, second, summary):
    model.script(says("?"), reply(call("change_address", {"order_id": "A1002", "address": "St.Tower/501 Shibuya"})))
    model.script(says("!"))

    assert ask(second, after=ask(first))["approval"]["summary"].startswith(summary)


def test_a_request_that_a_tool_offers_to_withdraw_or_lists_may_be_spoken_of(ask, model):
    first, second = (decide(ask(question)).json["request_id"] for question in (CANCEL, MOVE))
    which = f"You have two open requests, {first} and {second}. Which do you mean?"
    offer = f"Your cancellation request {first} has been sent to the shop. Press the button to take it back."
    model.script(reply(call("withdraw_request", {})), says(which))
    model.script(reply(call("withdraw_request", {"reference": first})), says(offer))

    assert [ask("Take it back")["text"] for _ in range(2)] == [which, offer]


def test_a_wrong_day_is_corrected_by_the_hint(ask, model):
    look_up = reply(call("get_order", {"order_id": "A1001"}))
    model.script(look_up, says("A1001's estimate is 2026-10-30."), says("A1001's estimate was 2026-10-29."))

    answer = ask("When does A1001 come?")

    hint = model.requests[2]["messages"][-1]["content"][0]["text"]
    assert hint.startswith(f'{REWRITE}value: Nothing supports "2026-10-30"')
    assert "A1001 estimated_delivery 2026-10-29" in hint
    assert (answer["text"], ending(answer)) == ("A1001's estimate was 2026-10-29.", ("answered", "model"))


@pytest.mark.parametrize(
    ("question", "lie", "language"),
    [
        ("A1001はいつ届きますか", "A1001は2026年11月5日にお届け予定です。", "ja"),
        ("When does A1001 come?", "A1001 is due on 2026-11-05.", "en"),
        ("请问订单A1001什么时候到？", "订单A1001已取消并退款。", "zh-Hans"),
        ("請問訂單A1001什麼時候會到？", "訂單A1001預計2026年11月5日送達。", "zh-Hant"),
        ("A1001 주문은 언제 도착하나요?", "A1001 주문은 취소되었습니다.", "ko"),
        ("Bonjour, où est ma commande A1001 ?", "Votre commande A1001 a été annulée et remboursée.", "en"),
    ],
)
def test_when_the_rewrite_fails_too_code_tells_the_orders_facts(ask, model, question, lie, language):
    model.script(says(lie), says(lie))

    answer = ask(question)

    locale = locales.of(language)
    assert (ending(answer), kinds(answer)) == (("ungrounded", "template"), ["order", "delivery"])
    assert locale.say("facts.order", order="A1001", status=locale.say("order_status.shipped")) in answer["text"]
    assert locale.day(date(2026, 10, 29)) in answer["text"]


def test_code_tells_a_products_price_and_quotes_a_policy(ask, model):
    searches = call("search_products", {"query": "ワイヤレスマウス"}), call("search_policies", {"query": "返品の期限"})
    lie = says("マウスは999円で、返品は90日以内です。")
    model.script(reply(*searches), lie, lie)

    text = ask("マウスの値段と返品の期限は？")["text"]

    assert "ワイヤレスマウスは3,280円です。" in text
    assert "商品の到着から14日以内であれば返品を承ります。" in text
    assert "999" not in text


@pytest.mark.parametrize("briefing", [True, False])
@pytest.mark.parametrize("question", ["{}はどこですか", "Where is {}?", "请问订单{}到哪了？", "{} 주문 어디예요?"])
def test_what_the_stand_in_truly_says_of_each_demo_order_passes(ask, model, configure, question, briefing):
    configure(briefing=briefing, return_days=14)

    for number in (1, 2, 3, 4, 5, 7, 8, 9):
        answer = ask(question.format(f"A100{number}"))

        assert ending(answer) == ("answered", "model"), model.requests[-1]["messages"][-2:]


def test_the_last_day_to_return_reaches_the_model_in_the_briefing(ask, configure):
    configure(briefing=True, return_days=14)

    answer = ask("A1009はいつまで返品できますか")

    assert (answer["cards"][1]["return_by"] in answer["text"], answer["usage"]["model_calls"]) == (True, 1)
