"""A tracking number that is used twice. Each event's location says whose parcel it was."""

from datetime import datetime, timedelta

import pytest

from functions.shop import journeys
from functions.shop.records import Claim, Event


def day(number):
    return datetime.fromisoformat("2026-01-01T09:00+09:00") + timedelta(days=number)


def claim(owner, since, order_id=None):
    return Claim(order_id=order_id or owner, owner=owner, since=day(since))


def trip(owner, **days):
    return [Event(at=day(number), status=status, location=owner) for status, number in days.items()]


def seen(claims, events):
    return ["".join(event.location for event in journeys.shown_to(each, claims, events)) for each in claims]


DELIVERED, STALLED = trip("a", accepted=1, delivered=3), trip("a", accepted=1, in_transit=2)


@pytest.mark.parametrize(
    ("first", "second", "since"),
    [
        (DELIVERED, trip("b", accepted=200, delivered=202), 199),
        (DELIVERED, trip("b", in_transit=8, delivered=9), 5),
        (STALLED, trip("b", in_transit=100, delivered=102), 99),
        (STALLED, trip("b", accepted=30, delivered=32), 29),
        ([], trip("b", in_transit=100, delivered=102), 99),
    ],
)
def test_each_sees_only_their_own_journey_whichever_orders_are_known(first, second, since):
    a, b, own = claim("a", 0), claim("b", since), "a" * len(first)
    assert seen([a, b], first + second) == [own, "bb"]
    assert seen([a], first + second) == [own]
    assert seen([b], first + second) == ["bb"]


@pytest.mark.parametrize("first", [STALLED, []])
def test_a_new_claim_ends_a_journey_that_went_silent(first):
    assert seen([claim("a", 0), claim("b", 29)], first + trip("b", in_transit=30)) == ["a" * len(first), "b"]


def test_a_journey_that_either_could_own_is_shown_to_neither():
    assert seen([claim("a", 0), claim("b", 1)], DELIVERED) == ["", ""]
    assert seen([claim("a", 0), claim(None, 1, "label")], DELIVERED) == ["", ""]


def test_one_customers_two_orders_can_share_a_box():
    assert seen([claim("a", 0), claim("a", 1, "second")], DELIVERED) == ["aa", "aa"]


def test_a_slow_parcel_and_a_corrected_delivery_are_still_one_journey():
    assert seen([claim("a", 0)], trip("a", label_made=0, accepted=20, customs=60, delivered=62, problem=65)) == [
        "aaaaa"
    ]


def test_a_label_never_outranks_the_carrier_and_a_tie_goes_to_the_further_status():
    events = trip("a", label_made=9, delivered=3, out_for_delivery=3)
    assert [event.status for event in journeys.in_order(events)] == ["label_made", "out_for_delivery", "delivered"]


@pytest.mark.parametrize(
    ("later", "shown"),
    [
        ({"unknown": 3.5}, "delivered"),
        ({"tracking_unreadable": 5}, "delivered"),
        ({"in_transit": 5}, "in_transit"),
        ({"unknown": 5, "failed_attempt": 9}, "failed_attempt"),
        ({"out_for_delivery": 30}, "delivered"),
        ({"accepted": 5}, "delivered"),
    ],
)
def test_a_delivery_is_undone_only_by_a_scan_that_says_where_the_same_parcel_is(later, shown):
    own = claim("a", 0)
    assert journeys.shown_to(own, [own], DELIVERED + trip("a", **later))[-1].status == shown


def test_a_parcel_that_went_to_the_wrong_door_is_delivered_again_unless_the_number_is_anothers_by_then():
    again = trip("b", out_for_delivery=7, delivered=9)
    assert seen([claim("a", 0)], DELIVERED + again) == ["aabb"]
    assert seen([claim("a", 0), claim("b", 5)], DELIVERED + again) == ["aa", "bb"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (STALLED, trip("b", accepted=5, in_transit=6, delivered=7)),
        (STALLED, trip("b", label_made=8, accepted=9)),
        (STALLED, trip("b", in_transit=17, delivered=18)),
        (STALLED, trip("b", delivered=40)),
        (STALLED, trip("b", unknown=40, accepted=41, customs=42)),
        (trip("a", accepted=1), trip("b", accepted=9)),
        (trip("a", accepted=1, held=3), trip("b", out_for_delivery=20)),
        (trip("a", label_made=0, label_cancelled=1), trip("b", accepted=6)),
        (trip("a", label_made=0), trip("b", accepted=25)),
        ([], trip("b", accepted=25, delivered=27)),
    ],
)
def test_the_next_parcel_is_not_shown_to_an_order_whose_own_never_arrived(first, second):
    a, b = claim("a", 0), Claim(order_id="b", owner="b", since=second[0].at)
    assert seen([a], first + second) == ["a" * len(first)]
    assert seen([a, b], first + second) == ["a" * len(first), "b" * len(second)]


def test_scans_that_came_with_the_order_also_show_that_a_journey_begins_again():
    own = claim("a", 0).model_copy(update={"events": tuple(STALLED)})
    assert seen([own], trip("b", accepted=8)) == ["aa"]
    assert seen([own], trip("a", out_for_delivery=8)) == ["aaa"]


@pytest.mark.parametrize(
    "events",
    [
        STALLED + trip("a", accepted=3.5, delivered=5),
        trip("a", accepted=1, customs=4) + trip("a", accepted=12, delivered=13),
        STALLED + trip("a", in_transit=50, customs=52, delivered=55),
        trip("a", accepted=1, held=3, out_for_delivery=28, delivered=28.2),
        trip("a", accepted=1, ready_to_collect=3, returned=20),
        trip("a", unknown=0, accepted=6),
    ],
    ids=["second carrier", "carrier abroad", "sea mail", "long absence", "never collected", "unknown first scan"],
)
def test_a_parcel_whose_pause_has_a_reason_is_followed_to_its_end(events):
    assert seen([claim("a", 0)], events) == ["a" * len(events)]
