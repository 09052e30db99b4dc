"""The ceilings, the fallback that answers past them, and retries that cost nothing."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from functions.aws.tables import CONVERSATIONS
from functions.counters import quotas
from functions.errors import Refused
from functions.handlers.orchestrator import handler
from functions.identity.caller import Caller
from tests.support.approvals import hand_over, read_back, stored
from tests.support.gateway import C001, C002, send
from tests.support.scripted import says
from tests.support.turns import QUESTION, ending, kinds

GUEST = Caller(guest_order="A1001")
KEY = {"Idempotency-Key": "6f1c"}


def post(message, **options):
    return send(handler, "POST", "/v1/chat", {"message": message}, **options)


def test_past_the_daily_questions_a_shopper_is_told_when_to_come_back(ask, model, configure):
    configure(questions_per_shopper_per_day=2)
    ask("hi")
    ask("hi")

    refused = post("hi")

    assert refused.error == (429, "quota_exceeded")
    assert 0 < int(refused.headers["Retry-After"]) <= 86_400
    assert len(model.requests) == 2
    assert post("hi", caller=C002).status == 200


def test_simultaneous_questions_cannot_pass_the_quota(mock_aws, configure):
    configure(questions_per_shopper_per_day=5)

    with ThreadPoolExecutor(12) as pool:
        tries = [pool.submit(quotas.count_question, C001) for _ in range(12)]

    assert sorted(isinstance(each.exception(), Refused) for each in tries) == [False] * 5 + [True] * 7


def test_past_the_daily_tokens_the_fallback_answers_everyone(ask, model, configure):
    configure(tokens_per_day=240)
    model.otherwise = lambda *_: says("はい。")  # 120 tokens.

    answers = [ask("hi", caller=C002), ask("hi"), ask(QUESTION)]

    assert [answer["written_by"] for answer in answers] == ["model", "model", "fallback"]
    assert (answers[2]["outcome"], kinds(answers[2]), answers[2]["model"]) == (
        "limit_reached",
        ["order", "delivery"],
        None,
    )
    assert len(model.requests) == 2


def test_guests_cannot_use_up_the_customers_tokens(ask, model, configure):
    configure(tokens_per_day=480, guest_share=0.25)
    model.otherwise = lambda *_: says("はい。")

    assert [ask("hi", caller=who)["written_by"] for who in (GUEST, GUEST, C001)] == ["model", "fallback", "model"]


@pytest.mark.parametrize(
    ("question", "cards", "words"),
    [
        ("注文Ａ１００１は今どこ?", ["order", "delivery"], "確認できた内容"),
        ("Where are #a1002 and A1004?", ["order", "order", "delivery", "delivery"], "Here is what"),
        ("10月29日に3000円で買ったA1003は?", ["order"], "現在地を確認できません。配送業者のページで"),
        ("B2001はどこ?", [], "見つからない"),
    ],
)
def test_with_the_model_off_the_fallback_finds_orders(ask, model, configure, question, cards, words):
    configure(model="off")

    answer = ask(question)

    assert (ending(answer), kinds(answer), model.requests) == (("answered", "fallback"), cards, [])
    assert words in answer["text"]
    assert ("見つからない" in answer["text"]) == ("B2001" in question)


def test_the_fallback_knows_a_guests_order(ask, configure):
    configure(model="off")

    assert kinds(ask("荷物まだ?", caller=GUEST)) == ["order", "delivery"]


def test_a_guardrail_is_passed_through(ask, model, configure):
    configure(guardrail_id="abc123", guardrail_version="2")

    ask("hi")

    assert model.requests[0]["guardrailConfig"] == {
        "guardrailIdentifier": "abc123",
        "guardrailVersion": "2",
        "trace": "enabled",
    }


def test_the_same_key_gives_the_same_reply_for_nothing(ask, model, configure):
    configure(questions_per_shopper_per_day=1)

    first, again = ask(QUESTION, headers=KEY), ask(QUESTION, headers={"idempotency-key": "6f1c"})

    assert (again, len(model.requests)) == (first, 3)


def test_a_key_belongs_to_its_caller(ask):
    assert ask(QUESTION, headers=KEY)["cards"]
    assert not ask(QUESTION, headers=KEY, caller=C002)["cards"]


def test_a_key_is_refused_with_another_body(ask):
    ask(QUESTION, headers=KEY)

    assert post("注文A1002は?", headers=KEY).error == (409, "idempotency_key_reused")


def test_a_keys_record_points_to_the_turn_and_holds_no_text(ask, shop):
    answer = ask(QUESTION, headers=KEY)

    [record] = [item for item in shop.items("conversations") if item["sk"] == "retry"]
    assert record["data"] == f'["{answer["conversation_id"]}", 1]'
    assert record.keys() == {"pk", "sk", "data", "status", "validation", "expires_at", "in_progress_expiration"}


def test_a_retry_that_overlaps_the_first_request_is_told_to_wait(ask, model):
    overlapping = []
    model.script(lambda _: (overlapping.append(post("hi", headers=KEY)), says("Hello."))[1])

    ask("hi", headers=KEY)

    assert (overlapping[0].error, len(model.requests)) == ((409, "in_progress"), 1)


@pytest.mark.parametrize("is_with_staff", [False, True])
def test_a_lambda_that_died_after_saving_the_turn_does_not_answer_the_retry_anew(ask, model, shop, is_with_staff):
    opening = hand_over("The box was crushed.").json if is_with_staff else ask("hi")
    first = ask(QUESTION, opening, headers=KEY)
    model_calls = len(model.requests)
    [record] = [item for item in shop.items("conversations") if item["sk"] == "retry"]
    CONVERSATIONS.put(record | {"status": "INPROGRESS", "data": None, "in_progress_expiration": 1})

    assert (ask(QUESTION, opening, headers=KEY), len(model.requests)) == (first, model_calls)
    assert len(read_back(first)["turns"]) == 2
    assert [len(request.messages) for request in stored()] == [1] * is_with_staff
    [receipt] = [item for item in shop.items("conversations") if item["sk"] == "receipt"]
    assert receipt.keys() == {"pk", "sk", "format", "expires_at", "request", "conversation_id", "turn"}
    assert re.fullmatch("[0-9a-f]{64}", receipt["request"])
