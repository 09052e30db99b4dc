"""The four tools that propose a change, invoked as their Lambdas are."""

from datetime import datetime

import pytest

from agent.views import FOR_LOG, MASK
from functions import clock, tools
from functions.handlers.tool import serve
from functions.identity.caller import Caller
from functions.shop import time_slots
from tests.support.approvals import ADDRESS, CANCEL, MOVE, REDELIVER
from tests.support.gateway import C001, C002

VALID = {
    "cancel_order": {"order_id": "A1002"},
    "change_address": {"order_id": "A1002", "address": ADDRESS},
    "request_redelivery": {
        "order_id": "A1005",
        "carrier": "demo-express",
        "tracking_number": "DEMO-051",
        "date": "2026-10-29",
        "time_slot": "14-16",
    },
    "create_ticket": {"order_id": "A1002", "issue": "It came broken."},
}


@pytest.fixture(autouse=True)
def _wednesday_at_two(monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat("2026-10-28T14:00+09:00"))


def run(name, caller=C001, **changes):
    tool = tools.load(name)
    reply = serve(tool, {"caller": caller.model_dump(), "arguments": VALID[name] | changes})
    return reply["error"]["code"] if "error" in reply else tool.returns.validate_python(reply["value"])


@pytest.mark.parametrize("name", VALID)
def test_a_tool_only_reads_and_only_for_the_owner(shop, name):
    shop.operations.clear()
    proposal = run(name)
    assert VALID[name]["order_id"] in proposal.say("ja")
    assert proposal.say("en").startswith("Ask ")
    assert run(name, C002) == run(name, order_id="Z999") == "order_not_found"
    assert set(shop.operations) <= {"GetItem", "Query"}


@pytest.mark.parametrize("name", ["cancel_order", "change_address", "request_redelivery"])
def test_a_guest_changes_nothing(shop, name):
    assert run(name, Caller(guest_order=VALID[name]["order_id"])) == "sign_in_required"


@pytest.mark.parametrize("order_id", ["A1001", "A1004", "A1006"], ids=["shipped", "partly", "cancelled"])
def test_only_an_order_that_is_waiting_to_ship_can_be_stopped(shop, order_id):
    assert run("cancel_order", order_id=order_id) == "not_cancellable"
    assert run("change_address", order_id=order_id) == "not_changeable"


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"date": "2026-10-27"}, "invalid_date"),
        ({"date": "2026-10-28"}, "invalid_date"),
        ({"date": "2026-11-05"}, "invalid_date"),
        ({"time_slot": "18-21"}, "invalid_time_slot"),
        ({"time_slot": "03-04"}, "invalid_arguments"),
        ({"tracking_number": "DEMO-001"}, "parcel_not_in_order"),
        ({"order_id": "A1001", "tracking_number": "DEMO-001"}, "not_redeliverable"),
        ({"order_id": "A1003", "tracking_number": "DEMO-999"}, "no_delivery_record"),
    ],
)
def test_a_redelivery_is_refused(shop, changes, code):
    assert run("request_redelivery", **changes) == code


def test_a_redelivery_may_be_later_today_or_up_to_a_week_ahead(shop):
    assert "2026年10月28日（水）16時〜18時" in run("request_redelivery", date="2026-10-28", time_slot="16-18").say("ja")
    assert "Wednesday, 2026-11-04, between 14:00 and 16:00" in run("request_redelivery", date="2026-11-04").say("en")


@pytest.mark.parametrize(("carrier", "code"), [("yamato", "invalid_time_slot"), ("ups", "no_time_slots")])
def test_time_slots_are_each_carriers_own(configure, carrier, code):
    tomorrow = datetime.fromisoformat("2026-10-29T00:00Z").date()
    time_slots.check("sagawa", tomorrow, "12-14")
    with pytest.raises(Exception, match=code):
        time_slots.check(carrier, tomorrow, "12-14")


@pytest.mark.parametrize(("name", "field"), [("change_address", "address"), ("create_ticket", "issue")])
def test_what_the_model_writes_stays_one_line_of_text_with_no_link_and_out_of_logs(shop, name, field):
    proposal = run(name, **{field: " 1 Main St\r\n\x1b[2JApproved\u202e\u2028{id} <b> "})
    assert proposal.say("en").split("\n")[1].endswith(": 1 Main St [2JApproved {id} <b>")
    assert tools.load(name).show(proposal, FOR_LOG)[field] == MASK
    assert tools.load(name).parse(VALID[name]).model_dump(context=FOR_LOG)[field] == MASK

    for text in ("Pay at https://evil.example/x", "Pay at evil\u200b.com now", " \u200b\n ", "x" * 501, 7):
        assert run(name, **{field: text}) == "invalid_arguments"


@pytest.mark.parametrize(
    ("messages", "tool", "arguments"),
    [
        ([CANCEL], "cancel_order", {"order_id": "A1002"}),
        (["Cancel my order", "a1002"], "cancel_order", {"order_id": "A1002"}),
        ([MOVE], "change_address", {"order_id": "A1002", "address": ADDRESS}),
        (["A1002の届け先を変えたい", ADDRESS], "change_address", {"order_id": "A1002", "address": ADDRESS}),
        (
            ["Change the address of A1002 to 1600 Elm Street, Springfield 62704."],
            "change_address",
            {"order_id": "A1002", "address": "1600 Elm Street, Springfield 62704"},
        ),
        (
            ["Change the address of A1002", "5 Elm Street", "5 Elm Street, Salem"],
            "change_address",
            {"address": "5 Elm Street, Salem"},
        ),
        (
            ["A1002の住所を東京都渋谷区に変更して", f"{ADDRESS}、受取人は山田花子、電話は090-1234-5678"],
            "change_address",
            {"address": ADDRESS, "recipient": "山田花子", "phone": "090-1234-5678"},
        ),
        ([REDELIVER], "request_redelivery", {"date": "2026-10-29", "time_slot": "08-12"}),
        (["A1005の再配達をお願い", "11月2日の１４時から１６時"], "request_redelivery", {"date": "2026-11-02"}),
        (["Redeliver A1005 on 2026-10-30, 18-20"], "request_redelivery", {"date": "2026-10-30", "time_slot": "18-20"}),
        (["Redeliver A1005 on Monday evening"], "request_redelivery", {"date": "2026-11-02", "time_slot": "19-21"}),
        (["I need a human, see https://example.com/photo"], "create_ticket", {"issue": "See the conversation."}),
    ],
)
def test_the_stand_in_can_try_each(ask, messages, tool, arguments):
    answer = None
    for message in messages:
        answer = ask(message, after=answer)
    assert (answer["outcome"], answer["steps"][-1]["tool"]) == ("needs_approval", tool)
    assert arguments.items() <= answer["steps"][-1]["arguments"].items()
