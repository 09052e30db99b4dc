"""What the watcher makes of the orders' and parcels' streams."""

from datetime import timedelta

import pytest

from functions import clock
from functions.handlers import watcher
from functions.shop import intake, parcels_in_transit
from functions.shop.records import Event, Order, Parcel
from tests.support.approvals import CANCEL, MOVE, decide, states
from tests.support.desk import FIRST, act, at_desk, case, lists_in, own_requests, watched
from tests.support.gateway import lambda_context
from tests.support.stored import order

BOX = Parcel(carrier="yamato", tracking_number="999900000013")


def ago(days):
    return clock.now() - timedelta(days=days)


def ship(days_ago, **facts):
    """In a shop whose other parcels are scanned."""
    other = Parcel(carrier="yamato", tracking_number="999900000024").ref
    watched(lambda: intake.save_events(other, [Event(at=ago(days_ago), status="accepted")]))
    usual = {"order_id": "1001", "source": "shop", "email": "taro@example.com", "status": "shipped"}
    times = {"placed_at": ago(20), "shipped_at": ago(days_ago), "updated_at": clock.now()}
    watched(lambda: intake.save_order(Order(**usual | times | facts, parcels=(BOX,))))


def scan(days_ago, status, **facts):
    watched(lambda: intake.save_events(BOX.ref, [Event(at=ago(days_ago), status=status, **facts)]))


def listed():
    return at_desk("GET", "parcels").json["parcels"]


def reasons():
    return [parcel["reason"] for parcel in listed()]


def test_a_parcel_is_listed_when_time_alone_makes_it_a_worry_and_leaves_when_it_arrives(mock_aws, later):
    later(days=-12)  # No event is taken from the real future.
    ship(2)
    assert reasons() == []
    later(days=1)
    assert reasons() == ["label_only"]

    scan(0, "in_transit", estimated_delivery=ago(-5).date())
    later(days=3)
    assert reasons() == []
    later(days=1)
    assert reasons() == ["not_moving"]
    later(days=2)
    assert reasons() == ["overdue"]

    scan(0, "failed_attempt")
    later(days=2)
    assert reasons() == []
    later(days=1)
    (parcel,) = listed()
    assert (parcel["reason"], parcel["email"], parcel["held_until"] > str(ago(0).date())) == (
        "missed",
        "taro@example.com",
        True,
    )

    scan(0, "delivered")
    assert (reasons(), lists_in(mock_aws)) == ([], [])


@pytest.mark.parametrize("facts", [{"status": "cancelled"}, {"status": "delivered"}, {"requested_date": "2999-01-01"}])
def test_a_parcel_that_nobody_is_waiting_for_yet_or_any_more_is_not_listed(mock_aws, facts):
    ship(9)
    assert reasons() == ["label_only"]
    ship(9, **facts)
    assert reasons() == []


def test_a_mark_says_who_and_goes_when_there_is_a_new_reason(mock_aws):
    ship(9)
    mark = {"id": listed()[0]["id"], "reason": "label_only", "seen": True}
    marked = at_desk("POST", "parcels", mark).json
    assert (marked["unseen"], marked["parcels"][0]["seen_by"]) == (0, FIRST)

    scan(0, "returned")
    assert [(parcel["reason"], parcel["seen_by"]) for parcel in listed()] == [("returned", None)]
    assert at_desk("POST", "parcels", mark | {"id": "made-up"}).error == (404, "parcel_not_found")


def test_a_parcel_past_its_holding_date_or_ready_to_collect_is_called_so(mock_aws, later):
    later(days=-15)
    ship(1)
    scan(0, "failed_attempt", estimated_delivery=ago(0).date())
    later(days=7)
    assert reasons() == ["missed"]
    later(days=1)
    assert reasons() == ["holding_over"]

    scan(0, "ready_to_collect")
    later(days=3)
    assert reasons() == []
    later(days=1)
    assert reasons() == ["not_collected"]


def test_many_are_marked_at_once_but_none_whose_reason_has_changed(mock_aws):
    for order_id in ("1001", "1002", "1003"):
        ship(9, order_id=order_id)
    first, second, third = (parcel["id"] for parcel in listed())

    marks = {first: "label_only", second: "label_only", third: "overdue", "gone": "missed"}
    marked = at_desk("POST", "parcels/marks", {"parcels": marks}).json["parcels"]

    assert {parcel["id"]: parcel["seen_by"] for parcel in marked} == {first: FIRST, second: FIRST, third: None}


def test_a_rescan_finds_the_parcels_that_were_stored_before_there_was_a_watcher(shop):
    intake.save_order(Order(order_id="1001", source="shop", customer_id="7", updated_at=ago(9), parcels=(BOX,)))
    assert "1001" not in [parcel["order_id"] for parcel in listed()]
    intake.save_events(BOX.ref, [Event(at=ago(8), status="accepted")])
    parcels_in_transit.rescan()
    assert "1001" in [parcel["order_id"] for parcel in listed()]


def tell(**facts):
    return watched(lambda: intake.save_order(order("A1002").model_copy(update={"updated_at": clock.now()} | facts)))


def test_a_cancellation_closes_itself_once_when_the_shops_data_shows_it_done(ask):
    moving = ask(MOVE)
    decide(moving)
    asked = ask(CANCEL)
    reference = decide(asked).json["request_id"]
    tell(requested_date=ago(-9).date())
    assert states(asked) == ["open"]

    records = tell(status="cancelled")
    watcher.handler({"Records": records}, lambda_context())

    assert (states(asked), states(moving)) == (["done"], ["open"])
    assert [(each["kind"], each["by"]) for each in case(reference)["actions"]] == [("done", "shop_data")]
    assert (own_requests()[0]["id"], own_requests()[0]["unread"]) == (reference, True)


@pytest.mark.parametrize("why", ["a question to the staff", "another owner"])
def test_a_cancellation_stays_open_when_closing_it_would_hide_something(ask, why):
    asked = ask(CANCEL)
    reference = decide(asked).json["request_id"]
    if why == "another owner":
        tell(status="cancelled", customer_id="C002", email=None)
    else:
        act(reference, "taken")
        ask("返金はいつですか", after=asked)
        tell(status="cancelled")

    assert (case(reference)["state"], case(reference)["has_another_owner"]) == ("open", why == "another owner")
