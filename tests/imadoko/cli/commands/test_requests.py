import json

import pytest
from typer.testing import CliRunner

from functions.conversations import store
from functions.identity.caller import Caller
from imadoko.cli import request_desk, stack
from imadoko.cli.errors import CommandError
from imadoko.cli.main import app
from tests.support.approvals import CANCEL, MOVE, change_order, decide, read_back, stored, withdraw
from tests.support.desk import own_requests, ticket
from tests.support.gateway import C001


@pytest.fixture
def requests(shop, monkeypatch):
    monkeypatch.setattr(stack, "connect", lambda stage: None)
    return lambda *words: CliRunner().invoke(app, ["requests", *words], catch_exceptions=False).stdout


def test_a_resolved_request_leaves_the_list_and_the_order_and_blocks_nothing(ask, requests):
    assert requests() == "There are no open requests.\n"
    first = decide(ask(CANCEL)).json["request_id"]
    assert requests().split()[:2] == [first, "open"]

    assert requests("resolve", first.lower()) == requests("resolve", first) == f"{first} is resolved.\n"
    assert json.loads(requests("--json")) == ask("Where is A1002?")["cards"][0]["open_requests"] == []

    second = decide(ask(CANCEL)).json["request_id"]
    listed = json.loads(requests("--all", "--json"))
    assert [(each["id"], bool(each["resolved_at"])) for each in listed] == [(first, True), (second, False)]
    assert requests("resend", "--all") == f"{second} is resent.\n"
    with pytest.raises(CommandError, match="has been resolved"):
        requests("resend", first)


def test_resolving_a_replaced_request_never_resolves_its_correction(ask, requests):
    first = decide(ask(MOVE)).json["request_id"]
    (seen,) = request_desk.everything()
    second = decide(ask(MOVE.replace("1-2-3", "4-5-6"))).json["request_id"]

    with pytest.raises(CommandError, match=f"replaced {first} with {second}"):
        requests("resolve", first)
    with pytest.raises(CommandError, match="resolved or replaced"):
        request_desk.resolve(seen)
    assert [(each.id, each.resolved_at) for each in stored()] == [(second, None)]


def test_one_wrong_reference_changes_nothing(ask, requests):
    known = decide(ask(CANCEL)).json["request_id"]
    with pytest.raises(CommandError, match="no request R0"):
        requests("resolve", known, "R0")
    with pytest.raises(CommandError, match="Name the request"):
        requests("resolve", "--all")
    assert stored()[0].resolved_at is None


def test_a_shoppers_text_stays_text(ask, requests):
    caller = Caller(customer_id="\x1b[2JC9")
    reference = decide(ask("[red]A human[/red] :smile:", caller=caller), caller=caller).json["request_id"]
    for shown in (requests(), requests("show", reference)):
        assert "[red]A human[/red] :smile:" in shown
        assert "\x1b" not in shown


def test_an_outcome_and_a_reply_go_to_the_conversation_once(ask, requests):
    proposed = ask(CANCEL)
    reference = decide(proposed).json["request_id"]

    assert requests("resolve", reference, "--outcome", "done", "--reply", "承りました") == f"{reference} is done.\n"
    with pytest.raises(CommandError, match="closed earlier, as done"):
        requests("resolve", reference, "--outcome", "declined")
    assert [entry["text"] for entry in read_back(proposed)["entries"] if entry["from"] == "staff"] == ["承りました"]


def test_the_shop_is_told_what_it_should_not_act_on_and_whose_conversation_is_gone(ask, requests):
    withdrawn = decide(ask(MOVE)).json["request_id"]
    withdraw(withdrawn)
    proposed = ask(CANCEL)
    reference = decide(proposed).json["request_id"]
    store.erase(C001, proposed["conversation_id"])
    assert "Do not act" not in requests()
    change_order("A1002", customer_id="C002")

    assert "Do not act" in requests()
    with pytest.raises(CommandError, match="has withdrawn"):
        requests("resolve", withdrawn)
    assert "conversation is gone" in requests("resolve", reference, "--reply", "Sorry")
    assert [reply["text"] for reply in own_requests()[0]["replies"]] == ["Sorry"]


@pytest.mark.parametrize(
    ("changes", "warning", "words"),
    [({"status": "shipped"}, "shipped", "has shipped"), ({"customer_id": "C002"}, "another_owner", "someone else")],
)
def test_a_request_whose_order_has_moved_on_is_flagged_and_is_done_only_anyway(ask, requests, changes, warning, words):
    harmless, late = ticket(), decide(ask(MOVE)).json["request_id"]
    change_order("A1002", **changes)

    assert (words in requests(), words in requests("show", late)) == (True, True)
    assert [each["warning"] for each in json.loads(requests("--json"))] == [None, warning]
    with pytest.raises(CommandError, match=f"{late}: .*{words}.* Nothing was closed.*--anyway"):
        requests("resolve", harmless, late, "--outcome", "done")
    assert [each.state for each in stored()] == ["open", "open"]
    assert requests("resolve", late, "--outcome", "done", "--anyway") == f"{late} is done.\n"
