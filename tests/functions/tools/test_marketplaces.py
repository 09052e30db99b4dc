"""A marketplace's order is tracked, and changed only there."""

import pytest

from functions.shop.records import Line
from tests.support import new_kind
from tests.support.approvals import ADDRESS, REDELIVER, change_order, decide, stored
from tests.support.reading import put, run
from tests.support.scripted import call, reply, says

HISTORY = "https://order.my.rakuten.co.jp/"
CHANGES = {
    "cancel_order": {},
    "change_address": {"address": ADDRESS},
    "change_delivery_date": {},
    "change_items": {"gift": "熨斗"},
    "request_return": {"items": [{"item": "Mug"}], "reason": "damaged"},
    "request_receipt": {"addressee": "山田"},
}


def test_every_change_is_refused(mock_aws):
    put("N1", status="not_shipped", marketplace="yahoo", lines=(Line(name="Mug", quantity=1),))
    assert {run(tool, order_id="N1", **arguments) for tool, arguments in CHANGES.items()} == {"marketplace_order"}


def test_the_answer_may_give_the_order_history(ask, model):
    change_order("A1002", marketplace="rakuten")
    answer = f"楽天市場の購入履歴からお手続きください。 {HISTORY}"
    model.script(reply(call("cancel_order", {"order_id": "A1002"})), says(answer))
    assert ask("A1002をキャンセルして")["text"] == answer


def test_approval_refuses_a_tool_that_did_not_look(ask, own_files):
    own_files(new_kind.FILES)
    change_order("A1002", marketplace="rakuten")
    refusal = decide(ask("engrave order_id=A1002"))
    assert (refusal.error, HISTORY in refusal.text, stored()) == ((409, "approval_stale"), True, [])


@pytest.mark.parametrize("message", [REDELIVER, "create_ticket issue=Help order_id=A1005"])
def test_what_leaves_the_order_as_it_is_can_be_asked_for(ask, message):
    change_order("A1005", marketplace="amazon")
    assert decide(ask(message)).json["status"] == "requested"
