"""Who a LINE user is taken to be."""

import json

import pytest

from functions import clock
from functions.handlers import line_links
from functions.identity.caller import Caller
from functions.staff import erasure
from tests.support.approvals import change_order
from tests.support.gateway import C001, C002, send
from tests.support.line import User, run_worker
from tests.support.turns import QUESTION

GUEST = Caller(guest_order="A1001", confirmed=True)


def is_linked(user):
    seen = user.says("注文を見る")
    assert ("注文 " in seen.words) == ("連携解除" in seen.labels)
    return "連携解除" in seen.labels


def test_a_visitor_is_offered_no_order_tool_and_is_asked_to_link_and_told_how_to_unlink(visitor, model, shop):
    seen = visitor.says(QUESTION)

    assert "get_order" not in [tool["toolSpec"]["name"] for tool in model.requests[0]["toolConfig"]["tools"]]
    assert seen.action("アカウントを連携")["uri"].startswith("https://api.example/line/link#token=")
    assert ("連携解除" in seen[-1]["altText"], shop.invoked) == (True, [])


@pytest.mark.parametrize(("caller", "theirs", "others"), [(C001, "A1002", "B2001"), (GUEST, "A1001", "A1002")])
def test_linking_makes_them_that_customer_or_guest_and_nobody_else(visitor, caller, theirs, others):
    seen = visitor.links_as(caller)
    assert "連携解除" in seen[0]["text"]
    assert (f"注文 {theirs}" in seen.words, others in seen.words) == (True, False)

    assert [message["type"] for message in visitor.says(f"注文{theirs}は今どこ？")] == ["text", "flex"]
    assert [message["type"] for message in visitor.says(f"注文{others}は今どこ？")] == ["text"]


@pytest.mark.parametrize(
    ("caller", "code"), [(Caller(guest_order="A1001"), "code_required"), (Caller(visitor_id="a-b"), "sign_in_required")]
)
def test_an_orders_number_and_address_are_not_enough(line, caller, code):
    assert send(line_links.handler, "POST", line_links.ROUTE, {"link_token": "t"}, caller=caller).error == (403, code)


def test_a_nonce_links_once(line, visitor, shop):
    link_token, nonce = visitor.goes_to_line(C001)
    assert nonce not in str(shop.items())
    visitor.sends(line.link(link_token, nonce))
    visitor.says("連携解除")
    other = User(line, "b")

    for user in (other, visitor):
        fresh_token, _ = user.goes_to_line(C002)
        assert "連携できませんでした" in user.sends(line.link(fresh_token, nonce)).words
        assert not is_linked(user)


def test_a_link_that_a_stranger_sent_to_a_customer_links_nobody(line, visitor):
    event = line.link(*visitor.goes_to_line(C001), opened_by="U" + "c" * 32)

    assert (visitor.sends(event), is_linked(visitor)) == ([], False)


def test_the_event_that_linked_can_be_dealt_with_again(line, visitor, shop):
    event = line.link(*visitor.goes_to_line(C001))
    visitor.sends(event)
    shop.restore({name: {} for name in shop.snapshot() if name.endswith("attempts")})

    assert run_worker({"messageId": "2", "body": json.dumps(event)})
    assert is_linked(visitor)


@pytest.mark.parametrize("typed", ["連携解除", "ＬＩＮＥの連携を解除したいです。", "Unlink"])
def test_unlinking_needs_no_model_and_leaves_the_conversation_behind(customer, model, typed):
    customer.says(QUESTION)
    model.reset()
    customer.says(typed)
    assert (model.requests, is_linked(customer)) == ([], False)

    customer.says("こんにちは")
    assert "A1001" not in json.dumps(model.requests[0]["messages"])


def test_blocking_unlinks_and_a_link_from_before_it_that_comes_late_does_not_undo_that(line, customer):
    late = line.link(*customer.goes_to_line(C001))
    customer.sends(line.block(customer.id))
    customer.sends(late)
    customer.sends(line.follow(customer.id))
    assert not is_linked(customer)

    customer.links_as(C001)
    assert is_linked(customer)


def test_linking_another_account_unlinks_the_first(line, customer):
    second = User(line, "2")
    second.links_as(C001)

    assert (is_linked(customer), is_linked(second)) == (False, True)


@pytest.mark.parametrize("cause", ["another owner", "time"])
def test_a_guests_link_lapses(visitor, later, cause):
    visitor.links_as(GUEST)
    if cause == "time":
        later(days=91)
    else:
        change_order("A1001", customer_id="C002", owner_changed_at=clock.now())

    assert not is_linked(visitor)


def test_erasure_unlinks_and_takes_what_they_said_before_they_linked(visitor, shop):
    visitor.presses(visitor.says("送料はいくらですか？"), "担当者に連絡する")
    visitor.links_as(C001)
    visitor.says(QUESTION)
    assert all("expires_at" in item for item in shop.items("conversations"))

    erasure.execute(erasure.plan(C001))
    left = str(shop.items())
    assert [each for each in (visitor.id, "customer#C001", "送料はいくら", "担当者と話したい") if each in left] == []
    assert not is_linked(visitor)
