"""Old buttons are retired, a request can be taken back, and what the chat says is what the shop has."""

from datetime import timedelta

import pytest

from functions import clock
from functions.identity.caller import Caller
from functions.requests import store
from imadoko.cli import request_desk
from tests.support.approvals import CANCEL, change_order, decide, read_back, states, stored, withdraw
from tests.support.gateway import C002

TOKYO, OSAKA = "東京都渋谷区神宮前1-2-3", "大阪府大阪市北区梅田4-5-6"
REPLACED = (409, "approval_replaced")


def move_to(address):
    return f"A1002の住所を{address}に変更してください"


def addresses():
    return [request.details["address"] for request in stored()]


def last_said(model):
    return model.requests[-1]["messages"][-2]["content"][0]["text"]


@pytest.mark.parametrize("same_conversation", [True, False])
def test_once_the_correction_is_approved_the_old_button_does_nothing(ask, same_conversation):
    tokyo = ask(move_to(TOKYO))
    osaka = ask(move_to(OSAKA), after=tokyo if same_conversation else None)
    reference = decide(osaka).json["request_id"]

    for answer in (decide(tokyo), decide(tokyo, "reject")):
        assert answer.error == REPLACED
        assert reference in answer.json["error"]["message"]
    assert (addresses(), states(tokyo)[0], states(osaka)[-1]) == ([OSAKA], "replaced", "open")


def test_a_newer_proposal_retires_the_older_before_either_is_decided(ask):
    tokyo = ask(move_to(TOKYO))
    cancel = ask(CANCEL, after=tokyo)
    osaka = ask(move_to(OSAKA), after=tokyo)

    assert (decide(tokyo).error, stored()) == (REPLACED, [])
    assert states(tokyo) == ["replaced", "pending", "pending"]
    assert tokyo["approval"]["topic"] == osaka["approval"]["topic"] != cancel["approval"]["topic"]


def test_a_replaced_request_is_no_longer_said_to_be_waiting(ask):
    tokyo = ask(move_to(TOKYO))
    first = decide(tokyo).json["request_id"]
    decide(ask(move_to(OSAKA)))

    assert (decide(tokyo).error, addresses()) == (REPLACED, [OSAKA])
    assert "置き換えられました" in read_back(tokyo)["turns"][0]["decision"]["text"]
    assert store.by_reference(first).request.state == "replaced"


@pytest.mark.parametrize("approved", [0, 1])
@pytest.mark.parametrize("same_conversation", [True, False])
def test_rejecting_the_twin_of_an_open_request_says_that_it_is_open(ask, approved, same_conversation):
    twins = [first := ask(CANCEL), ask(CANCEL, after=first if same_conversation else None)]
    reference = decide(twins[approved]).json["request_id"]

    answer = decide(twins[1 - approved], "reject")

    assert answer.error == (409, "already_decided")
    assert reference in answer.json["error"]["message"]
    assert "pending" not in states(twins[1 - approved])


def test_rejecting_the_newer_twin_retires_the_older(ask):
    older = ask(CANCEL)
    decide(ask(CANCEL, after=older), "reject")

    assert (decide(older).error, stored()) == (REPLACED, [])


def test_rejecting_a_correction_says_that_the_first_request_stands(ask):
    reference = decide(ask(move_to(TOKYO))).json["request_id"]

    assert reference in decide(ask(move_to(OSAKA)), "reject").json["text"]
    assert addresses() == [TOKYO]


def test_the_model_reads_how_each_proposal_stands_now(ask, model, monkeypatch):
    proposed = ask("Please cancel A1002")

    def history():
        ask("Hello there", after=proposed)
        return model.requests[-1]["messages"][1]["content"][0]["text"]

    assert "Ask the shop to cancel order A1002.\n(This is shown with a button, and has not been sent yet.)" in history()
    with monkeypatch.context() as patch:
        later = clock.now() + timedelta(minutes=15)
        patch.setattr(clock, "now", lambda: later)
        assert "The time to approve this has passed" in history()
    reference = decide(proposed).json["request_id"]
    assert f"requested (reference {reference})" in history()
    withdraw(reference)
    assert "is withdrawn" in history()


def test_a_withdrawn_request_is_closed_and_can_be_made_again(ask):
    proposed = ask(CANCEL)
    reference = decide(proposed).json["request_id"]

    answer = withdraw(reference)

    assert (answer.json["status"], withdraw(reference).json) == ("withdrawn", answer.json)
    assert (request_desk.still_open(), states(proposed)) == ([], ["withdrawn"])
    assert decide(proposed).error == (409, "request_closed")
    assert ask("Where is order A1002?")["cards"][0]["open_requests"] == []
    assert decide(ask(CANCEL, after=proposed)).json["request_id"] != reference
    assert [request.state for request in stored()] == ["withdrawn", "open"]


def test_a_request_is_withdrawn_from_another_conversation_by_asking(ask):
    cancelled = ask(CANCEL)
    reference = decide(cancelled).json["request_id"]

    proposed = ask("やっぱりキャンセルしないでください")
    assert reference in proposed["approval"]["summary"]
    assert stored()[0].state == "open"

    assert decide(proposed).json == decide(proposed).json
    assert (stored()[0].state, states(cancelled), states(proposed)) == ("withdrawn", ["withdrawn"], ["withdrawn"])
    assert ask("依頼を取り下げたい")["steps"][0]["error"] == "no_open_request"


def test_with_several_open_the_model_is_given_their_references(ask):
    references = [decide(ask(question)).json["request_id"] for question in (CANCEL, move_to(TOKYO))]

    hint = ask("依頼を取り下げたい")["steps"][0]["result"]["error"]["hint"]
    assert all(reference in hint for reference in references)
    decide(ask(f"{references[1]}を取り下げたい"))
    assert [request.state for request in stored()] == ["open", "withdrawn"]


def test_only_its_shopper_can_withdraw_a_request_and_only_while_it_is_open(ask):
    reference = decide(ask(CANCEL)).json["request_id"]

    for stranger in (C002, Caller(guest_order="A1002")):
        assert withdraw(reference, caller=stranger).error == (404, "request_not_found")
    request_desk.resolve(request_desk.named([reference])[0], "done")
    assert (withdraw(reference).error, stored()[0].state) == ((409, "request_closed"), "done")


def test_the_shops_outcome_and_reply_are_entries_that_the_shopper_and_the_model_read(ask, model):
    proposed = ask("Please cancel A1002")
    reference = decide(proposed).json["request_id"]
    request_desk.resolve(request_desk.named([reference])[0], "declined", "It is already packed.")
    after = ask("Hello there", after=proposed)

    entries = read_back(proposed)["entries"]
    assert [(entry["from"], entry["turn"]) for entry in entries] == [
        *(("shopper", 1), ("agent", 1), ("notice", 1), ("staff", 1)),
        *(("shopper", 2), ("agent", 2)),
    ]
    assert (entries[3]["text"], entries[3]["request_id"], after["turn"]) == ("It is already packed.", reference, 2)
    assert states(proposed) == ["declined"]
    assert last_said(model).endswith("The shop's staff wrote: It is already packed.")


def test_the_next_owner_neither_sees_nor_inherits_the_last_ones_request(ask):
    first = decide(ask(CANCEL)).json["request_id"]
    change_order("A1002", customer_id="C002", owner_changed_at=clock.now())

    assert "someone else" in request_desk.warning_about(stored()[0])
    assert ask("Where is order A1002?", caller=Caller(guest_order="A1002"))["cards"][0]["open_requests"] == []
    second = decide(ask(CANCEL, caller=C002), caller=C002).json
    assert first not in str(second)
    assert [(each.id, each.shopper) for each in stored()] == [(second["request_id"], C002)]
    assert not request_desk.warning_about(stored()[0])


def test_requests_are_listed_and_fetched_without_reading_the_closed_ones(ask, shop):
    closed = decide(ask(move_to(TOKYO))).json["request_id"]
    request_desk.resolve(request_desk.named([closed])[0])
    still_open = decide(ask(CANCEL)).json["request_id"]
    ranges = []

    def note(operation, body):
        assert operation == "Query"
        ranges.append(tuple(body["ExpressionAttributeValues"][end]["S"] for end in (":low", ":high")))

    shop.intercept = note
    assert [entry.request.id for entry in request_desk.still_open()] == [still_open]
    assert [entry.request.id for entry in request_desk.named([closed, still_open])] == [closed, still_open]
    assert set(ranges) == {("open#", "open#~"), *((f"resolved#{each}",) * 2 for each in (closed, still_open))}
