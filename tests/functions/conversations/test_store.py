import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from functions.aws.tables import BY_MAILBOX, BY_PERSON, CONVERSATIONS
from functions.handlers import orchestrator as routes
from functions.handlers.orchestrator import handler
from functions.identity.caller import Caller
from tests.support.gateway import C001, C002, send
from tests.support.mock_aws import aws_error
from tests.support.scripted import reply, says
from tests.support.turns import QUESTION, ending, errors, looks_up_a1001, order, track


def route(answer):
    return f"/v1/conversations/{answer['conversation_id']}"


def test_a_conversation_is_read_back_as_it_was_answered(ask):
    first = ask(QUESTION)
    second = ask("Thanks!", after=first)

    turns = send(handler, "GET", route(first)).json["turns"]

    assert [turn["question"] for turn in turns] == [QUESTION, "Thanks!"]
    assert [{name: turn[name] for name in first} for turn in turns] == [first, second]


def test_a_long_conversation_is_read_in_pages(ask, monkeypatch):
    monkeypatch.setattr(routes, "PAGE_BYTES", 1)
    first = ask("こんにちは")
    ask("ありがとう", after=first)

    pages = [send(handler, "GET", route(first), query={"after": str(after)}).json for after in (0, 1, 2, 10**30)]

    assert [([turn["turn"] for turn in page["turns"]], page["next_after"]) for page in pages] == [
        ([1], 1),
        ([2], None),
        ([], None),
        ([], None),
    ]


def test_erasing_a_conversation_leaves_none_of_its_words(ask, shop):
    first = ask("秘密の質問", headers={"Idempotency-Key": "k"})
    ask("秘密の続き", after=first)
    assert "秘密" in str(shop.items())

    erased = send(handler, "DELETE", route(first))
    assert (erased.status, erased.text) == (204, "")
    assert "秘密" not in str(shop.items())
    assert send(handler, "GET", route(first)).error == (404, "conversation_not_found")


@pytest.mark.parametrize("stranger", [C002, Caller(guest_order="A1001"), Caller(email="c001@example.com")])
def test_someone_elses_conversation_is_a_missing_one(ask, model, shop, stranger):
    mine = ask(QUESTION)
    before, asked = shop.items(), len(model.requests)

    answers = [
        send(handler, "GET", route(mine), caller=stranger),
        send(handler, "DELETE", route(mine), caller=stranger),
        send(
            handler, "POST", "/v1/chat", {"message": "?", "conversation_id": mine["conversation_id"]}, caller=stranger
        ),
    ]

    assert {answer.error for answer in answers} == {(404, "conversation_not_found")}
    assert (shop.items(), len(model.requests)) == (before, asked)


def test_an_expired_turn_is_not_served_though_the_table_still_holds_it(ask, configure):
    configure(conversation_days=2)
    answer = ask("こんにちは")
    [item] = CONVERSATIONS.query(f"conversation#{answer['conversation_id']}")
    assert item["expires_at"] == pytest.approx(int(time.time()) + 2 * 86_400, abs=600)

    CONVERSATIONS.put(item | {"expires_at": int(time.time()) - 1})

    assert send(handler, "GET", route(answer)).status == 404


def test_all_that_is_stored_about_a_person_is_found_from_either_key(ask, shop):
    ask(QUESTION, caller=Caller(customer_id="C001", email="c001@example.com"), headers={"Idempotency-Key": "k"})

    personal = {item["pk"] for item in shop.items("conversations") if "c001" in str(item).lower()}
    assert len(personal) == 2
    assert {item["pk"] for item in CONVERSATIONS.query("customer#C001", index=BY_PERSON)} == personal
    assert {item["pk"] for item in CONVERSATIONS.query("email#c001@example.com", index=BY_MAILBOX)} == personal


def test_a_parcel_from_an_earlier_turn_may_be_tracked_in_that_conversation_only(ask, model, configure):
    configure(history_turns=1)
    model.script(reply(order()), says("発送済みです。"), says("どういたしまして。"))
    first = ask("A1001は発送済み?")
    ask("ありがとう", after=first)

    model.script(*[reply(track()), says("確認しました。")] * 2)

    assert errors(ask("それは今どこ?", after=first)) == [None]
    assert errors(ask("それは今どこ?")) == ["unknown_reference"]


@pytest.mark.parametrize("look_ahead", [False, True])
def test_nothing_of_one_shopper_reaches_the_next(ask, model, configure, look_ahead):
    configure(look_ahead=look_ahead)
    ask(QUESTION)
    model.reset()
    model.script(*looks_up_a1001(), says("見つかりません。"))

    answer = ask(QUESTION, caller=C002)

    assert (errors(answer), answer["cards"]) == (["order_not_found", "unknown_reference"], [])
    assert "キーボード" not in str(model.requests)


@pytest.mark.parametrize("headers", [None, {"Idempotency-Key": "k"}])
def test_a_failed_save_is_a_503_and_the_same_request_then_works(ask, shop, headers):
    first = ask("こんにちは")
    request = {"message": QUESTION, "conversation_id": first["conversation_id"]}
    shop.intercept = lambda operation, _: operation == "TransactWriteItems" and aws_error(400, "InternalFailure")

    assert send(handler, "POST", "/v1/chat", request, headers=headers).error == (503, "unavailable")

    shop.reset()
    again = send(handler, "POST", "/v1/chat", request, headers=headers).json
    assert (ending(again), again["turn"]) == (("answered", "model"), 2)


def test_a_table_that_hangs_gets_our_503_at_the_deadline(shop, model):
    released = shop.released
    shop.intercept = lambda *_: released.wait(30) and aws_error(400, "ValidationException")

    answer = send(handler, "POST", "/v1/chat", {"message": QUESTION}, waited=27.8)

    assert answer.error == (503, "unavailable")
    assert len(shop.operations) <= 1  # The SDK had not even got to its first retry.


def test_racing_questions_are_all_saved(ask, model):
    from functions.chat import answering
    from functions.conversations.replies import Question
    from functions.identity.arrival import Arrival

    first = ask("こんにちは")
    together = threading.Barrier(4, timeout=10)
    model.script(*[lambda _: (together.wait(), says("はい。"))[1]] * 4)

    def in_its_own_lambda(word):  # The resolver holds one request at a time, as a Lambda does.
        request = Arrival(C001, "hash", f"trace-{word}", time.monotonic())
        return answering.answer(request, Question(message=word, conversation_id=first["conversation_id"])).turn

    with ThreadPoolExecutor(4) as pool:
        numbers = dict(zip("abcd", pool.map(in_its_own_lambda, "abcd"), strict=True))

    assert sorted(numbers.values()) == [2, 3, 4, 5]
    assert {each["question"]: each["turn"] for each in send(handler, "GET", route(first)).json["turns"][1:]} == numbers


@pytest.mark.slow
def test_requests_stop_growing_in_a_conversation_of_200_turns(ask, model, configure):
    configure(questions_per_shopper_per_day=200)
    model.otherwise = lambda *_: says("どういたしまして。")
    answer = None
    for _ in range(200):
        answer = ask("ありがとう", after=answer)

    assert answer["turn"] == 200
    assert len(set(model.sizes[6:])) == 1
    assert len(send(handler, "GET", route(answer)).json["turns"]) == 200


def test_long_turns_are_replayed_within_a_budget(ask, model):
    model.otherwise = lambda *_: says("い" * 400)
    answer = None
    for _ in range(5):
        answer = ask("あ" * 2000, after=answer)

    assert [len(request["messages"]) for request in model.requests] == [1, 3, 5, 5, 5]
