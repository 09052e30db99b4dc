"""From a proposal to one request, through both handlers."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from werkzeug.wrappers import Response

from agent.tool import tool
from agent.views import Proposal
from functions import clock, tools
from functions.aws.tables import SHIPMENTS
from functions.handlers.approvals import handler
from functions.handlers.orchestrator import handler as orchestrator
from functions.identifiers import OrderId, ParcelRef
from functions.identity.arrival import Arrival
from functions.identity.caller import Caller
from functions.shop import changes, shipments
from functions.shop.records import Event
from functions.staff import erasure
from functions.workflows import decisions
from tests.support.approvals import ADDRESS, CANCEL, MOVE, REDELIVER, change_order, decide, stored
from tests.support.command import ROOT
from tests.support.gateway import C001, C002, send
from tests.support.mock_aws import aws_error
from tests.support.scripted import call, reply, says

GUEST = Caller(guest_order="A1002")
STALE = (409, "approval_stale")


def test_nothing_is_requested_until_the_shopper_approves(ask):
    proposed = ask(CANCEL)
    assert (proposed["outcome"], proposed["written_by"]) == ("needs_approval", "model")
    assert proposed["approval"]["summary"] == "ご注文A1002のキャンセルをショップに依頼します。"
    typed_yes = ask("はい", after=proposed)
    assert (typed_yes["outcome"], stored()) == ("answered", [])

    answer = decide(proposed)

    (request,) = stored()
    assert (answer.status, answer.json["status"], answer.json["request_id"]) == (200, "requested", request.id)
    assert f"依頼しました（受付番号 {request.id}）" in answer.json["text"]
    assert (request.kind, request.order_id, request.shopper, request.conversation) == (
        "cancel_order",
        "A1002",
        C001,
        (),
    )


def test_a_later_question_knows_of_the_request_and_the_order_is_not_cancelled(ask):
    reference = decide(ask(CANCEL)).json["request_id"]

    (card,) = ask("Where is order A1002?")["cards"]
    assert card["status"] == "not_shipped"
    assert card["open_requests"] == [
        {"reference": reference, "kind": "cancel_order", "requested_on": str(clock.now().date())}
    ]
    again = ask(CANCEL)
    assert (again["outcome"], again["steps"][0]["error"]) == ("answered", "already_requested")

    change_order("A1002", status="cancelled")
    assert ask("Where is order A1002?")["cards"][0]["open_requests"] == []


def test_an_orders_next_owner_is_not_told_of_the_last_ones_request(ask):
    decide(ask(CANCEL))
    change_order("A1002", customer_id="C002")
    assert ask("Where is order A1002?", caller=C002)["cards"][0]["open_requests"] == []


def test_the_model_is_told_the_decision_and_may_repeat_its_reference(ask, model):
    proposed = ask("Please cancel A1002")
    decision = decide(proposed).json
    model.script(says(f"Your reference is {decision['request_id']}."))

    assert ask("What was my reference?", after=proposed)["outcome"] == "answered"
    assert decision["text"] in model.requests[-1]["messages"][1]["content"][0]["text"]
    assert "requested" in decision["text"]


def test_ten_simultaneous_approvals_of_two_proposals_make_one_request(ask, shop):
    proposals = [ask(CANCEL), ask(CANCEL)]
    with ThreadPoolExecutor(10) as pool:
        answers = list(pool.map(approve_directly, proposals * 5))

    (request,) = stored()
    assert {(answer.status, answer.request_id) for answer in answers} == {("requested", request.id)}


def approve_directly(proposed):
    """Below the resolver, which holds one request at a time as a Lambda does."""
    return decisions.decide(Arrival(C001, "", "trace", 0), proposed["approval"]["id"], approve=True)


def test_a_proposal_that_loses_the_race_for_the_slot_gets_the_winners_request(ask, shop):
    first, second = ask(CANCEL), ask(CANCEL)

    def second_gets_in_first(operation, body):
        if operation == "TransactWriteItems":
            shop.intercept = lambda operation, body: None
            approve_directly(second)

    shop.intercept = second_gets_in_first
    answer = decide(first).json

    assert [request.id for request in stored()] == [answer["request_id"]] == [decide(second).json["request_id"]]
    assert answer["text"].startswith("すでに")


def test_a_retry_gets_the_same_answer_whatever_has_happened_since(ask, monkeypatch):
    proposed = ask(CANCEL)
    first = decide(proposed).json
    change_order("A1002", status="shipped", version=2)
    tomorrow = clock.now() + timedelta(days=1)
    monkeypatch.setattr(clock, "now", lambda: tomorrow)

    assert decide(proposed).json == first
    assert len(stored()) == 1


def test_a_table_that_fails_gives_503_and_the_retry_works(ask, shop):
    proposed = ask(CANCEL)
    shop.intercept = lambda operation, body: operation == "TransactWriteItems" and aws_error(400, "InternalFailure")
    assert (decide(proposed).error, stored()) == ((503, "unavailable"), [])

    shop.intercept = lambda operation, body: None
    assert (decide(proposed).status, len(stored())) == (200, 1)


def test_a_conflict_between_transactions_is_tried_again_and_is_not_taken_for_a_changed_order(ask, shop):
    proposed = ask(CANCEL)
    reasons = [{"Code": "None"}, {"Code": "TransactionConflict"}, {"Code": "None"}]
    conflict = json.dumps({"__type": "TransactionCanceledException", "CancellationReasons": reasons})
    faults = [Response(conflict, 400)]
    shop.intercept = lambda operation, body: operation == "TransactWriteItems" and faults and faults.pop()

    assert (decide(proposed).json["status"], faults, len(stored())) == ("requested", [], 1)


@pytest.mark.parametrize("change", [{"status": "shipped"}, {"version": 2}, {"customer_id": "C002"}])
def test_an_order_whose_state_version_or_owner_changed_gives_409(ask, change):
    proposed = ask(CANCEL)
    change_order("A1002", **change)

    assert (decide(proposed).error, decide(proposed).error, stored()) == (STALE, STALE, [])


def test_a_parcel_that_was_delivered_meanwhile_gives_409(ask, shop):
    first, second = ask(REDELIVER), ask(REDELIVER.replace("午前中", "夜"))
    shop.lambdas["request_redelivery"] = lambda event: aws_error(429, "TooManyRequestsException")
    assert decide(first).error == (503, "unavailable")
    shop.lambdas.clear()
    assert decide(first).status == 200

    parcel = ParcelRef(carrier="demo-express", tracking_number="DEMO-051")
    failed = shipments.owned_by(C001, parcel).latest
    SHIPMENTS.put(shipments.event_item(parcel, Event(at=failed.at + timedelta(days=1), status="delivered")))

    assert decide(second).error == STALE
    tomorrow = str(clock.now().date() + timedelta(days=1))
    assert [request.details for request in stored()] == [
        {"parcel": dict(parcel), "date": tomorrow, "time_slot": "08-12"}
    ]


def test_a_tool_that_was_turned_off_meanwhile_gives_409(ask, configure):
    proposed = ask(CANCEL)
    configure(tools_off=["cancel_order"])
    assert (decide(proposed).error, stored()) == (STALE, [])


def test_an_expired_proposal_gives_410(ask, monkeypatch):
    proposed = ask(CANCEL)
    later = clock.now() + timedelta(minutes=15)
    monkeypatch.setattr(clock, "now", lambda: later)
    assert (decide(proposed).error, stored()) == ((410, "approval_expired"), [])


def test_a_decision_is_final(ask):
    rejected, approved = ask(CANCEL), ask(CANCEL)
    assert decide(rejected, "reject").json["status"] == decide(rejected, "reject").json["status"] == "rejected"
    assert (decide(rejected).error, stored()) == ((409, "already_decided"), [])

    decide(approved)
    assert (decide(approved, "reject").error, len(stored())) == ((409, "already_decided"), 1)


def test_someone_elses_approval_looks_like_a_missing_one(ask):
    proposed, plain = ask(CANCEL), ask("こんにちは")
    ids = [f"{plain['conversation_id']}-1", f"{proposed['conversation_id']}-2", "1", "a" * 32 + "-" + "9" * 5000]
    answers = [decide(proposed, caller=other) for other in (C002, GUEST)]
    answers += [decide({"approval": {"id": each}}) for each in ids]

    assert {(*answer.error, answer.json["error"]["message"]) for answer in answers} == {
        (404, "approval_not_found", "There is no such approval.")
    }
    assert decide(proposed).status == 200


@pytest.mark.parametrize("body", [{}, {"decision": "はい"}, {"decision": "approve", "order_id": "B2001"}])
def test_a_body_holds_a_decision_and_nothing_else(ask, body):
    path = f"/v1/approvals/{ask(CANCEL)['approval']['id']}"
    assert send(handler, "POST", path, body).error == (400, "invalid_request")


def test_a_conversation_that_is_erased_during_an_approval_stays_erased(ask, shop):
    proposed = ask(CANCEL)

    def erase_first(operation, body):
        if operation == "TransactWriteItems":
            send(orchestrator, "DELETE", f"/v1/conversations/{proposed['conversation_id']}")

    shop.intercept = erase_first
    assert (decide(proposed).error, stored()) == ((404, "approval_not_found"), [])


def test_a_corrected_address_replaces_the_open_request_and_neither_is_logged(ask, logs):
    first = decide(ask(MOVE)).json
    assert decide(ask(MOVE)).json["request_id"] == first["request_id"]
    second = decide(ask(MOVE.replace("1-2-3", "1-2-4"))).json

    (request,) = stored()
    assert (request.id, request.replaces) == (second["request_id"], first["request_id"])
    assert request.details == {"address": ADDRESS.replace("1-2-3", "1-2-4")}
    assert [line["request"] for line in logs.records("decision")][-1] == request.id
    assert "神宮前" not in logs.getvalue()


def test_a_ticket_carries_the_conversation_and_survives_a_change_to_the_order(ask):
    first = ask("Where is order A1002?")
    proposed = ask("I want to talk to a person", after=first)
    change_order("A1002", status="shipped", version=2)

    assert decide(proposed).status == 200
    (request,) = stored()
    assert (request.order_id, request.details) == ("A1002", {"issue": "I want to talk to a person"})
    assert [(each.shopper, each.agent) for each in request.conversation] == [
        ("Where is order A1002?", first["text"]),
        ("I want to talk to a person", f"{proposed['text']}\n{proposed['approval']['summary']}"),
    ]


def test_the_same_words_in_another_conversation_are_another_ticket(ask):
    first = ask("担当者と話したい")
    for proposed in (first, ask("担当者と話したい", after=first), ask("担当者と話したい")):
        assert decide(proposed).status == 200
    assert [request.order_id for request in stored()] == [None, None]


def test_a_long_conversation_is_cut_to_fit_an_event(ask, model):
    last = None
    for _ in range(7):
        model.script(says("😀" * 1900))
        last = ask("😀" * 2000, after=last)
    decide(ask("担当者と話したい", after=last))

    (request,) = stored()
    assert (len(request.conversation), request.conversation[-1].shopper) == (6, "担当者と話したい")
    assert len(request.model_dump_json().encode()) < 128_000


def test_a_guest_can_only_open_a_ticket(ask, model):
    model.script(reply(call("cancel_order", {"order_id": "A1002"})), says("I cannot do that."))
    assert ask(CANCEL, caller=GUEST)["steps"][0]["error"] == "unknown_tool"
    assert decide(ask("担当者と話したい", caller=GUEST), caller=GUEST).status == 200
    assert [(request.kind, request.order_id) for request in stored()] == [("create_ticket", "A1002")]


def test_erasing_a_person_takes_their_requests_and_their_guests(ask):
    both = Caller(customer_id="C001", email="c001@example.com")
    decide(ask("担当者と話したい", caller=both), caller=both)
    decide(ask("担当者と話したい", caller=GUEST), caller=GUEST)
    decide(ask("担当者と話したい", caller=C002), caller=C002)

    erasure.execute(erasure.plan(Caller(email=both.email)))
    assert [request.shopper for request in stored()] == [C002]


class Restock(Proposal):
    sku: str

    def say(self, language):
        return f"Ask to restock {self.sku}."


@tool()
def ask_restock(sku: str) -> Restock:
    """Propose asking for more stock."""
    return Restock(sku=sku)


def test_a_shops_own_proposal_needs_nothing_but_its_tool(ask, model, monkeypatch, configure):
    configure(mail_from="support@shop.example")
    monkeypatch.setattr(tools, "names", lambda: ["ask_restock"])
    monkeypatch.setattr(tools, "load", {"ask_restock": ask_restock}.get)

    def approve(sku, caller=C001):
        model.script(reply(call("ask_restock", {"sku": sku})), says("Please confirm."))
        return decide(ask("More, please", caller=caller), caller=caller)

    assert [approve(sku).status for sku in ("HUB", "HUB", "MAT")] == [200] * 3
    assert approve("PEN", GUEST).error == (403, "code_required")
    assert [(each.kind, each.details) for each in stored()] == [("ask_restock", {"sku": sku}) for sku in ("HUB", "MAT")]


def test_a_proposal_that_its_tool_can_no_longer_read_gives_409(ask, monkeypatch):
    proposed = ask(CANCEL)
    monkeypatch.setattr(tools, "load", lambda name: ask_restock)
    assert (decide(proposed).error, stored()) == (STALE, [])


def test_the_manuals_own_tool_is_rechecked_like_the_others(ask, model, monkeypatch):
    manual = (ROOT / "docs/own-tool.md").read_text(encoding="utf-8")
    module = vars(changes) | {"tool": tool, "OrderId": OrderId}
    exec(manual.split("```python\n# shop/tools/gift_wrap.py")[1].split("```")[0], module)
    monkeypatch.setattr(tools, "names", lambda: ["gift_wrap"])
    monkeypatch.setattr(tools, "load", module.get)
    model.script(*[reply(call("gift_wrap", {"order_id": "A1002"})), says("Please confirm.")] * 2)
    first, second = ask("Wrap it"), ask("Wrap it")

    assert decide(first).status == 200
    change_order("A1002", status="shipped")
    assert (decide(second).error, [each.kind for each in stored()]) == (STALE, ["gift_wrap"])
