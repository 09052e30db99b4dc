"""Sending, editing and discarding the agent's drafts, and what the report makes of it."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime

import pytest

from functions import clock
from functions.errors import Refused
from functions.handlers import mailer
from functions.shop import catalog, intake, orders
from functions.shop.records import Event
from functions.staff import drafts, erasure
from functions.workflows import modes
from tests.support.approvals import CANCEL, add_order, change_order, decide, read_back, stored, withdraw
from tests.support.desk import FIRST, SECOND, act, at_desk, case, inbox, own_requests
from tests.support.gateway import C001, lambda_context
from tests.support.line import User, run_sender
from tests.support.scripted import call, reply, says
from tests.support.turns import QUESTION


@pytest.fixture(autouse=True)
def _rehearsing(shop):
    modes.switch("drafts", None, FIRST)


def reference_of(answer):
    return answer["hand_over"]["request_id"]


def send_draft(answer, by=FIRST, **body):
    reference = reference_of(answer)
    body = {"version": case(reference)["version"]} | body
    return at_desk("POST", f"requests/{reference}/drafts/{answer['turn']}/send", body, by=by)


def discard(answer):
    return at_desk("POST", f"requests/{reference_of(answer)}/drafts/{answer['turn']}/discard", {})


def from_staff(answer):
    return [(entry["turn"], entry["text"]) for entry in read_back(answer)["entries"] if entry["from"] == "staff"]


def figures():
    return at_desk("GET", "report").json["drafts"]


def test_one_press_sends_the_draft_and_closes_its_ticket(ask, model):
    answer = ask(QUESTION)
    [draft] = case(reference_of(answer))["drafts"]
    assert ("東京" in draft["text"], draft["outdated"], len(draft["steps"])) == (True, None, 2)

    sent = send_draft(answer).json

    assert (sent["state"], sent["drafts"], inbox()["requests"]) == ("resolved", [], [])
    assert (from_staff(answer), read_back(answer)["with_staff"]) == ([(1, draft["text"])], None)
    [own] = own_requests()
    assert (own["unread"], "担当者から返信があります" in own["text"]) == (True, True)
    model.requests.clear()
    ask("ありがとう", after=answer)
    assert model.requests[0]["messages"][1]["content"] == [{"text": draft["text"]}]


def test_its_proposals_go_with_it_and_can_be_approved_the_next_day(ask, later):
    answer = ask(CANCEL)
    send_draft(answer)
    later(days=1)

    [turn] = read_back(answer)["turns"]
    assert turn["approval"]["state"] == "pending"
    assert decide(turn).json["status"] == "requested"
    assert [(request.kind, request.state) for request in stored()][-1] == ("cancel_order", "open")


def test_an_edited_draft_can_leave_its_proposals_out(ask):
    answer = ask(CANCEL)
    send_draft(answer, text="お電話します。", with_proposals=False)
    assert (from_staff(answer), read_back(answer)["turns"][0]["approvals"]) == ([(1, "お電話します。")], [])


def test_each_message_waits_until_its_own_answer_has_gone(ask):
    first = ask(QUESTION)
    second = ask(CANCEL, after=first)

    assert send_draft(second).json["state"] == "open"
    assert inbox()["waiting"] == 1
    assert send_draft(first).json["state"] == "resolved"
    assert [turn for turn, _ in from_staff(first)] == [1, 2]


def test_a_reply_by_hand_leaves_a_message_whose_draft_has_not_gone(ask):
    first = ask(QUESTION)
    second = ask(CANCEL, after=first)
    discard(first)
    act(reference_of(first), "replied", "明日届きます。")

    assert inbox()["waiting"] == 1
    sent = send_draft(second).json
    assert (sent["state"], len(sent["conversation"][-1]["proposals"])) == ("resolved", 1)


def test_a_draft_whose_button_would_be_dead_says_so(ask):
    answer = ask(CANCEL)
    modes.switch("live", None, FIRST)
    decide(ask(CANCEL))
    assert case(reference_of(answer))["drafts"][0]["outdated"]["changed"] == ["A1002"]


def test_neither_a_withdrawal_nor_an_erasure_changes_the_share(ask):
    send_draft(ask(QUESTION))
    withdrawn = ask(QUESTION)
    ask(CANCEL, after=withdrawn)
    withdraw(reference_of(withdrawn))
    ask(QUESTION, after=withdrawn)
    assert figures() == {"unchanged": 1, "edited": 0, "discarded": 0, "waiting": 1, "share_unchanged": 1}

    erasure.execute(erasure.plan(C001))

    assert figures() == {"unchanged": 1, "edited": 0, "discarded": 0, "waiting": 0, "share_unchanged": 1}


def test_a_discarded_draft_leaves_the_message_waiting_and_can_no_longer_be_sent(ask):
    answer = ask(QUESTION)
    assert [discard(answer).json["drafts"] for _ in range(2)] == [[], []]
    assert (send_draft(answer).error, from_staff(answer), inbox()["waiting"]) == ((409, "draft_dealt_with"), [], 1)
    assert act(reference_of(answer), "answered").error == (400, "invalid_request")

    act(reference_of(answer), "answered", "明日届きます。")

    assert [entry["from"] for entry in read_back(answer)["entries"]] == ["shopper", "notice", "staff"]


def test_a_draft_goes_once_however_many_press(ask):
    answer = ask(QUESTION)

    def press(by):
        with suppress(Refused):
            return drafts.send(reference_of(answer), drafts.Sending(turn=1, version=0, by=by)) and by

    with ThreadPoolExecutor() as pool:
        [winner] = filter(None, pool.map(press, [FIRST, SECOND]))

    assert {by: send_draft(answer, by=by, version=0).status == 200 for by in (FIRST, SECOND)} == {
        by: by == winner for by in (FIRST, SECOND)
    }
    assert (len(from_staff(answer)), figures()["unchanged"]) == (1, 1)


def test_a_draft_is_not_sent_over_a_message_that_nobody_has_read_or_after_a_withdrawal(ask):
    answer = ask(CANCEL)
    ask("やっぱりやめます", after=answer)
    assert send_draft(answer, version=0).error == (409, "request_changed")
    withdraw(reference_of(answer))
    assert send_draft(answer).error == (409, "request_closed")
    newer = ask("こんにちは", after=answer)
    assert send_draft(newer | {"turn": 1}).error == (404, "draft_not_found")


@pytest.mark.parametrize("tool", ["get_order", "cancel_order"])
def test_a_draft_whose_order_has_changed_says_so_and_goes_only_knowingly(ask, model, tool):
    model.script(reply(call(tool, {"order_id": "A1002"})), says("ご確認ください。"))
    answer = ask("どうなっていますか")
    assert case(reference_of(answer))["drafts"][0]["outdated"] is None
    change_order("A1002", status="cancelled", version=9)

    outdated = case(reference_of(answer))["drafts"][0]["outdated"]

    assert outdated == {"changed": ["A1002"], "is_from_an_earlier_day": False}
    assert send_draft(answer).error == (409, "draft_outdated")
    assert send_draft(answer, despite=outdated).status == 200


@pytest.mark.parametrize("briefing", [False, True])
def test_an_order_that_was_only_listed_is_outdated_by_a_change_and_by_nothing_else(ask, model, configure, briefing):
    configure(briefing=briefing)
    model.script(reply(call("list_orders", {"only_open": True})), says("ご確認ください。"))
    answer = ask("どうなっていますか")
    [draft] = case(reference_of(answer))["drafts"]
    assert draft["outdated"] is None
    order_id = draft["steps"][-1]["result"]["orders"][0]["order_id"]

    change_order(order_id, status="cancelled")

    assert order_id in case(reference_of(answer))["drafts"][0]["outdated"]["changed"]


def test_a_new_scan_outdates_a_draft(ask):
    answer = ask(QUESTION)
    scan = Event(at=datetime.fromisoformat("2026-10-29T10:00:00+09:00"), status="delivered", location="東京")
    intake.save_events(orders.stored("A1001").parcels[0].ref, [scan])
    assert "DEMO-001" in case(reference_of(answer))["drafts"][0]["outdated"]["changed"]


def test_a_draft_that_found_no_order_is_outdated_once_it_has_come(ask):
    answer = ask("注文A7777は今どこですか？")
    assert case(reference_of(answer))["drafts"][0]["outdated"] is None
    add_order("A7777")
    assert case(reference_of(answer))["drafts"][0]["outdated"]["changed"] == ["A7777"]


def test_importing_the_same_order_again_outdates_nothing_but_the_next_day_does(ask, later):
    answer = ask(QUESTION)
    intake.save_order(orders.stored("A1001").model_copy(update={"updated_at": clock.now()}))
    assert case(reference_of(answer))["drafts"][0]["outdated"] is None
    later(days=1)
    assert case(reference_of(answer))["drafts"][0]["outdated"]["is_from_an_earlier_day"]


@pytest.mark.usefixtures("morning")  # Or midnight may come within its 16 minutes.
def test_a_draft_that_looked_up_a_product_is_outdated_by_age_and_one_about_an_order_is_not(ask, model, later):
    about_an_order = ask(QUESTION)
    model.script(
        reply(call("search_products", {"query": "キーボード"})), says("ワイヤレスキーボードは在庫がございます。")
    )
    answer = ask("キーボードはありますか")
    assert case(reference_of(answer))["drafts"][-1]["outdated"] is None

    later(minutes=16)

    outdated = case(reference_of(answer))["drafts"][-1]["outdated"]
    assert outdated == {"changed": [], "is_from_an_earlier_day": False, "has_old_offers": True}
    assert send_draft(answer).error == (409, "draft_outdated")
    assert send_draft(answer, despite=outdated).status == 200
    assert send_draft(about_an_order).status == 200


def test_a_draft_is_outdated_when_a_policy_that_it_read_is_rewritten(ask, model):
    catalog.put_policy("gifts", "# ギフト包装\n\nギフト包装は無料です。")
    model.script(reply(call("search_policies", {"query": "ギフト包装"})), says("ギフト包装は無料です。"))
    answer = ask("ギフト包装はできますか")
    catalog.put_policy("stores", "# 店舗\n\n実店舗はございません。")
    assert case(reference_of(answer))["drafts"][0]["outdated"] is None

    catalog.put_policy("gifts", "# ギフト包装\n\nギフト包装は有料です。")

    assert case(reference_of(answer))["drafts"][0]["outdated"]["changed"] == ["ギフト包装"]
    assert send_draft(answer).error == (409, "draft_outdated")


def test_a_draft_about_an_order_that_is_now_someone_elses_cannot_be_sent(ask):
    answer = ask(QUESTION)
    change_order("A1001", customer_id="C002")
    assert send_draft(answer).error == (409, "another_owner")


def test_the_report_counts_what_became_of_each_draft(ask, model):
    answers = [ask(QUESTION) for _ in range(6)]
    send_draft(answers[0])
    send_draft(answers[1], text=case(reference_of(answers[1]))["drafts"][0]["text"])
    send_draft(answers[2], text="明日届きます。")
    discard(answers[3])
    act(reference_of(answers[4]), "answered", "明日届きます。")

    assert figures() == {"unchanged": 2, "edited": 1, "discarded": 2, "waiting": 1, "share_unchanged": 0.4}
    assert at_desk("GET", "report").json["cost"]["tokens"] > 0


def test_a_shopper_who_has_left_is_mailed_the_answer_and_told_of_its_button(ask, ses, model):
    send_draft(ask("Please cancel order A1002"))
    mailer.handler({}, lambda_context())
    [sent] = ses.sent
    assert "something for you to confirm" in sent["Content"]["Simple"]["Body"]["Text"]["Data"]


def test_on_line_the_draft_comes_with_its_buttons(line):
    user = User(line, "1")
    user.links_as(C001)
    assert "この内容で依頼する" not in user.says(CANCEL).labels

    send_draft({"hand_over": {"request_id": stored()[0].id}, "turn": 1})
    run_sender()

    assert "受付番号" in user.presses(user.news(), "この内容で依頼する").words
    assert stored()[-1].kind == "cancel_order"
