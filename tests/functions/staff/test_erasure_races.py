"""Erasure leaves nothing: not what was under way, and not what a guest said about an order that has gone."""

from types import SimpleNamespace

import pytest
from werkzeug.wrappers import Response

from functions import clock
from functions.aws.tables import ORDERS
from functions.conversations import store
from functions.counters import quotas
from functions.handlers.orchestrator import handler as orchestrator
from functions.identity.caller import Caller
from functions.shop import intake, orders
from functions.shop.records import Event, Order, Parcel
from functions.staff import erasure
from tests.support.approvals import MOVE, decide, hand_over
from tests.support.gateway import C001, send
from tests.support.scripted import says
from tests.support.stored import just_before

SECRET = "合言葉は山と川"
HANA, GUEST = Caller(email="hana@example.com"), Caller(guest_order="G1")


def erase(person):
    erasure.execute(erasure.plan(person))


def post(conversation=None):
    body = {"message": SECRET} | ({"conversation_id": conversation["conversation_id"]} if conversation else {})
    return send(orchestrator, "POST", "/v1/chat", body)


def sell_to(email):
    return intake.save_order(Order(order_id="G1", source="shop", email=email, updated_at=clock.now()))


@pytest.mark.parametrize("is_first_turn", [True, False])
@pytest.mark.parametrize("asks_again", [False, True])
def test_a_turn_that_is_under_way_when_its_shopper_is_erased_is_not_saved(ask, shop, model, is_first_turn, asks_again):
    earlier = None if is_first_turn else ask("こんにちは")

    def meanwhile(request):
        erase(C001)
        if asks_again:
            quotas.count_question(C001)
        return says("はい。")

    model.script(meanwhile)

    assert post(earlier).error == (404, "conversation_erased")
    assert SECRET not in str(shop.items())
    assert ("C001" in str(shop.items())) == asks_again


def test_a_deleted_conversation_does_not_come_back(ask, shop, model):
    earlier = ask("こんにちは")
    model.script(lambda _: (store.erase(C001, earlier["conversation_id"]), says("はい。"))[1])

    assert post(earlier).error == (404, "conversation_erased")
    assert earlier["conversation_id"] not in str(shop.items())


def test_a_turn_that_is_saved_while_its_conversation_is_being_deleted_goes_too(ask, shop):
    earlier = ask("こんにちは")

    answers = []
    with just_before("DeleteItem", lambda: answers.append(post(earlier))):
        store.erase(C001, earlier["conversation_id"])

    assert answers[0].status == 200
    assert earlier["conversation_id"] not in str(shop.items())


def test_what_is_saved_between_the_plan_and_its_execution_goes_too(ask, shop):
    proposed = ask(MOVE)
    plan = erasure.plan(C001)
    assert (decide(proposed).status, post().status, hand_over(SECRET).status) == (200, 200, 200)

    erasure.execute(plan)

    assert "C001" not in str(shop.items())


def test_an_approval_that_is_under_way_is_not_saved(ask, shop):
    proposed = ask("担当者と話したい")

    with just_before("TransactWriteItems", lambda: erase(C001)):
        assert decide(proposed).error == (404, "approval_not_found")

    assert "C001" not in str(shop.items())


def test_what_the_indexes_did_not_list_yet_goes_once_they_have_caught_up(ask, shop, monkeypatch):
    ask(SECRET)
    nothing = Response('{"Items": []}', content_type="application/json")
    shop.intercept = lambda _, body: "IndexName" in body and "conversations" in body["TableName"] and nothing
    plan = erasure.plan(C001)
    monkeypatch.setattr(erasure, "time", SimpleNamespace(sleep=lambda seconds: shop.reset()))

    erasure.execute(plan)

    assert SECRET not in str(shop.items())


def test_a_guests_words_are_erased_after_their_order_was_deleted(ask, shop):
    sell_to(HANA.email)
    hand_over(SECRET, after=ask("こんにちは", caller=GUEST), caller=GUEST)
    intake.delete_order(intake.OrderKey(order_id="G1", source="shop"))
    assert HANA.email not in str(shop.items())
    expiring = [item for item in shop.items() if item["pk"] in ("G1", GUEST.key) and "expires_at" in item]
    expiries = {item["sk"].partition("#")[0]: item["expires_at"] for item in expiring}
    assert expiries["former"] > expiries["open"]

    erase(HANA)

    assert SECRET not in str(shop.items())
    assert GUEST.key not in str(shop.items())
    assert [item["sk"] for item in ORDERS.query("G1")] == ["order"]


@pytest.mark.parametrize(("erased", "stays"), [("hana", "taro"), ("taro", "hana")])
def test_each_owner_of_an_order_takes_only_their_own_words_as_its_guest(shop, erased, stays):
    for name in ("hana", "taro"):
        sell_to(f"{name}@example.com")
        hand_over(f"I am {name}.", caller=GUEST)

    erase(Caller(email=f"{erased}@example.com"))

    assert (f"I am {erased}." in str(shop.items()), f"I am {stays}." in str(shop.items())) == (False, True)
    erase(Caller(email=f"{stays}@example.com"))
    assert "I am" not in str(shop.items())


def test_the_parcel_of_a_deleted_order_is_erased_with_its_former_owner(shop):
    parcel = Parcel(carrier="demo-express", tracking_number="GONE-1", shipped_at=clock.now())
    order = Order(order_id="G1", source="shop", email=HANA.email, updated_at=clock.now(), parcels=(parcel,))
    intake.save_order(order)
    intake.save_events(parcel.ref, [Event(at=clock.now(), status="delivered", location="利尻島")])
    intake.delete_order(intake.OrderKey.of(order))
    assert "利尻島" in str(shop.items())

    erase(HANA)

    assert "GONE-1" not in str(shop.items())


def test_an_address_that_format_1_stored_in_full_width_is_found_as_it_was_typed(shop):
    typed = "Hana＠example.com"
    item = orders.to_item(Order(order_id="G1", source="shop", email=typed, updated_at=clock.now()))
    ORDERS.put(item | {"format": 1, "person": "email#hana＠example.com"})

    erasure.execute(erasure.plan(Caller(email=typed), typed))

    assert "hana" not in str(shop.items())
