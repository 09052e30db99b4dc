"""One fact of an order, asked of the stand-in through the orchestrator, with the demo shop's data."""

import pytest

from functions.identity.caller import Caller
from functions.locales.recognition import language_of
from functions.shop import intake
from imadoko.cli import demo_shop
from imadoko.cli.evaluation import cases, checks

SUITE = cases.read(cases.BUILT_IN)
DETAILS = [case for case in SUITE.cases if case.category in ("details", "everyday") or case.id.startswith("spending")]


@pytest.mark.parametrize("case", DETAILS, ids=lambda case: case.id)
def test_the_built_in_cases_pass(ask, configure, case):
    configure(visitors=True, **{name: value for group in demo_shop.SETTINGS for name, value in group.items()})
    intake.save_order(next(order for order in SUITE.orders if order.order_id == "E9004"))
    [turn] = case.turns

    reply = ask(turn.say, caller=case.shopper.caller)

    assert list(checks.faults(turn, reply, language_of(turn.say, "ja", "ja"))) == [], reply["text"]


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("Has my convenience-store payment arrived?", "Order A1007: The payment (コンビニ決済) is not paid yet."),
        ("返金はまだですか?", "ご注文A1008: 44,800 JPYを返金済みです。"),
        ("What did I pay for shipping?", "Order A1007: Shipping was 550 JPY."),
        ("どの時間帯を指定しましたか?", "18時〜20時"),
        ("Which address is it going to?", "東京都 世田谷区"),
        ("When did it ship, and where has it been?", "It shipped on"),
        ("Until when can I return it?", "Order A1004: It (デスクライト) came on"),
    ],
)
def test_with_no_number_the_orders_that_have_the_fact_answer(ask, configure, question, words):
    configure(return_days=demo_shop.RETURN_DAYS)

    reply = ask(question)

    assert (reply["outcome"], reply["written_by"]) == ("answered", "model")
    assert words in reply["text"]


@pytest.mark.parametrize(
    ("question", "caller", "text"),
    [
        ("A1009はいつまで返品できますか?", Caller(customer_id="C001"), "ご注文A1009: 返品期限は確認できません。"),
        ("Has my payment arrived?", Caller(guest_order="A1002"), "Order A1002: I cannot confirm the payment."),
    ],
)
def test_what_the_results_lack_is_not_guessed(ask, question, caller, text):
    assert ask(question, caller=caller)["text"] == text


@pytest.mark.parametrize("question", ["支払い方法は?", "返金には何日かかりますか?", "What is the shipping fee?"])
def test_a_question_about_the_rules_still_goes_to_the_policies(ask, question):
    assert ask(question)["steps"][0]["tool"] == "search_policies"
