"""A person can always be reached, once, and hears what the shopper says afterwards."""

import time

import pytest

from functions import clock
from functions.conversations.replies import Question
from functions.handlers.orchestrator import handler as orchestrator
from functions.identity.arrival import Arrival
from functions.identity.caller import Caller
from functions.workflows import hand_overs, tickets
from imadoko.cli import request_desk
from tests.support.approvals import change_order, decide, hand_over, read_back, stored, withdraw
from tests.support.desk import act
from tests.support.gateway import C001, C002, send
from tests.support.scripted import says
from tests.support.stored import just_before
from tests.support.turns import ending, kinds

GUEST = Caller(guest_order="A1002")
HELP = "The box was crushed.\nSee https://photos.example/1"


def messages():
    return [[message.text for message in request.messages] for request in stored()]


def test_it_works_with_no_model_and_no_questions_left(ask, model, configure):
    configure(model="off", questions_per_shopper_per_day=1, tools_off=["create_ticket"])
    first = ask("Where is order A1001?")
    assert send(orchestrator, "POST", "/v1/chat", {"message": "Help"}).status == 429

    answer = hand_over(HELP, after=first).json

    (ticket,) = stored()
    assert (ticket.kind, ticket.id, answer["turn"], model.requests) == ("create_ticket", answer["request_id"], 2, [])
    assert f"reference {ticket.id}" in answer["text"]
    assert [exchange.shopper for exchange in ticket.conversation] == ["Where is order A1001?", HELP]
    conversation = read_back(first)
    assert [entry["from"] for entry in conversation["entries"]] == ["shopper", "agent", "shopper", "notice"]
    assert (conversation["open_ticket"], conversation["turns"][1]["text"]) == (ticket.id, answer["text"])


def test_an_open_ticket_takes_later_messages_by_either_route_until_it_is_closed(ask, model):
    opened = hand_over(HELP).json

    asked = ask("Where is order A1001?", after=opened)
    added = hand_over("The lamp is broken too.", after=opened).json

    assert asked["hand_over"]["request_id"] == added["request_id"] == opened["request_id"]
    assert (asked["text"], model.requests) == (asked["hand_over"]["text"], [])
    request_desk.resolve(request_desk.still_open()[0], "done")
    assert ask("Thank you for that", after=opened)["hand_over"] is None
    assert messages() == [["Where is order A1001?", "The lamp is broken too."]]
    assert hand_over("It broke again.", after=opened).json["request_id"] != opened["request_id"]


def test_a_ticket_that_was_handed_back_still_takes_messages_and_the_agent_answers_them_too(ask, model):
    opened = hand_over(HELP).json
    act(opened["request_id"], "handed_back")

    asked = ask("Where is order A1001?", after=opened)

    assert (ending(asked), kinds(asked)) == (("answered", "model"), ["order", "delivery"])
    assert messages() == [["Where is order A1001?"]]
    assert opened["request_id"] in model.requests[0]["system"][-1]["text"]


def test_asking_again_opens_no_second_ticket(ask):
    proposed = ask("担当者と話したい")
    opened = hand_over("早くしてください", after=proposed).json

    from_a_new_tab = hand_over("まだですか").json
    act(opened["request_id"], "handed_back")
    through_the_model = ask("担当者と話したい", after=proposed)

    assert (from_a_new_tab["conversation_id"], from_a_new_tab["turn"]) == (proposed["conversation_id"], 3)
    assert (through_the_model["approvals"], through_the_model["steps"][0]["error"]) == ([], "already_requested")
    assert decide(proposed).json["request_id"] == opened["request_id"]
    assert messages() == [["まだですか", "担当者と話したい"]]


def test_sending_the_same_message_again_changes_nothing(shop):
    first = hand_over(HELP).json

    assert hand_over(HELP).json == hand_over(HELP, after=first).json == first
    assert messages() == [[]]


def test_two_at_once_open_one_ticket(shop):
    another = Arrival(C001, "", "another", time.monotonic())

    with just_before("TransactWriteItems", lambda: hand_overs.hand_over(another, Question(message="First"))):
        assert hand_over("Second").status == 200

    assert messages() == [["Second"]]


def test_a_ticket_that_is_closed_during_a_turn_loses_no_answer_and_claims_nothing(ask, model):
    opened = hand_over(HELP).json
    act(opened["request_id"], "handed_back")
    model.script(lambda _: (request_desk.resolve(request_desk.still_open()[0]), says("Hello."))[1])

    answer = ask("Hello there", after=opened)

    assert (answer["text"], answer["hand_over"], messages()) == ("Hello.", None, [[]])


def test_a_message_for_staff_who_close_the_ticket_just_then_is_answered_by_the_agent(ask):
    opened = hand_over(HELP).json

    with just_before("TransactWriteItems", lambda: request_desk.resolve(request_desk.still_open()[0])):
        answer = ask("Where is order A1001?", after=opened)

    assert (ending(answer), kinds(answer)) == (("answered", "model"), ["order", "delivery"])
    assert (answer["hand_over"], messages()) == (None, [[]])


def test_a_message_that_comes_while_the_shop_closes_the_ticket_is_kept(shop):
    opened = hand_over(HELP).json
    (seen,) = request_desk.still_open()

    with just_before("TransactWriteItems", lambda: hand_over("One more thing", after=opened)):
        request_desk.resolve(seen)

    assert (messages(), stored()[0].state) == ([["One more thing"]], "resolved")


@pytest.mark.parametrize("caller", [C001, GUEST])
def test_a_shopper_opens_only_so_many_tickets_a_day_by_either_route(ask, configure, caller):
    configure(tickets_per_shopper_per_day=2)
    withdraw(hand_over(HELP, caller=caller).json["request_id"], caller=caller)
    assert decide(ask("担当者と話したい", caller=caller), caller=caller).status == 200

    third = ask("担当者と話したい", caller=caller)

    for refused in (decide(third, caller=caller), hand_over("助けて", after=third, caller=caller)):
        assert (refused.error, "Retry-After" in refused.headers) == ((429, "too_many_tickets"), True)
    assert hand_over("助けて", caller=caller).status == 200  # The open one still takes messages.
    assert hand_over(HELP, caller=C002).status == 200
    assert len(stored()) == 3


def test_a_full_ticket_says_so_and_the_agent_still_answers(ask, monkeypatch):
    monkeypatch.setattr(tickets, "MAX_MESSAGES", 1)
    opened = hand_over(HELP).json
    hand_over("This is the second.", after=opened)

    assert hand_over("This is the third.", after=opened).error == (429, "ticket_full")
    assert "did not reach the staff" in ask("Where is order A1001?", after=opened)["hand_over"]["text"]
    assert messages() == [["This is the second."]]


def test_a_withdrawn_ticket_leaves_a_notice_and_takes_no_more(ask):
    opened = hand_over(HELP).json
    withdraw(opened["request_id"])

    conversation = read_back(opened)
    assert (conversation["open_ticket"], "is withdrawn" in conversation["entries"][-1]["text"]) == (None, True)
    assert ask("Hello there", after=opened)["hand_over"] is None


def test_nobody_joins_someone_elses_ticket(shop):
    mine, guests = hand_over(HELP).json, hand_over(HELP, caller=GUEST).json
    change_order("A1002", customer_id="C002", owner_changed_at=clock.now())

    assert hand_over("Hi", after=mine, caller=C002).error == (404, "conversation_not_found")
    assert hand_over("Hi", caller=GUEST).json["conversation_id"] != guests["conversation_id"]
    assert [request.order_id for request in stored()] == [None, "A1002", "A1002"]
    assert hand_over("Hi", caller=Caller(guest_order="GONE-1")).error == (404, "order_not_found")


@pytest.mark.parametrize("message", ["", " ", "a" * 2001, "\x1b[2J"])
def test_bad_input_stores_nothing(shop, message):
    assert (hand_over(message).error, shop.items("requests")) == ((400, "invalid_request"), [])


def test_the_log_holds_the_reference_and_not_the_words(shop, logs):
    reference = hand_over(HELP).json["request_id"]

    assert (logs.records("hand_over")[0]["request"], "crushed" in logs.getvalue()) == (reference, False)
