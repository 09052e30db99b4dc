from datetime import date, datetime

import pytest

from functions import clock
from functions.chat import shop_facts
from functions.shop import estimates
from functions.shop.records import Destination, Line, Order, Parcel, Payment
from infra.context import SynthError, load_settings

SHOP = {
    "dispatch_days": ["Mon-Fri"],
    "dispatch_cutoff": "14:00",
    "holidays": ["JP", "12-29..01-03"],
    "transit_days": {"*": "1-2", "北海道・Okinawa": "3〜5日"},
}


def at(text):
    return datetime.fromisoformat(f"{text}+09:00")


@pytest.fixture
def estimate(configure, monkeypatch):
    """The days of an order to Tokyo, as MM-DD. It is now Friday 2027-01-08, and Monday is a public holiday."""
    configure(**SHOP)
    monkeypatch.setattr(clock, "now", lambda: at("2027-01-08 15:30"))

    def of(placed="2027-01-08 15:00", **facts):
        usual = {"status": "not_shipped", "placed_at": at(placed), "destination": Destination(prefecture="東京都")}
        found = estimates.of(Order(order_id="A1", source="shop", **{"updated_at": clock.now()} | usual | facts))
        return found and [f"{each:%m-%d}" if isinstance(each, date) else each for each in found.model_dump().values()]

    return of


@pytest.mark.parametrize(
    ("chosen", "placed", "expected"),
    [
        ({}, "2027-01-08 13:59", ["01-08", "01-09", "01-10"]),
        ({}, "2027-01-08 14:00", ["01-12", "01-13", "01-14"]),
        ({}, "2027-01-07 14:00", ["01-08", "01-09", "01-10"]),
        ({}, "2027-01-07 13:00", [True]),
        ({"dispatch_cutoff": None}, "2027-01-08 00:10", ["01-12", "01-13", "01-14"]),
        ({"dispatch_cutoff": "１６時"}, "2027-01-08 15:00", ["01-08", "01-09", "01-10"]),
        ({"dispatch_lead_days": 2}, "2027-01-07 09:00", ["01-12", "01-13", "01-14"]),
        ({"dispatch_holidays": []}, "2027-01-08 15:00", ["01-11", "01-12", "01-13"]),
        ({"dispatch_days": ["月", "木"]}, "2027-01-08 09:00", ["01-14", "01-15", "01-16"]),
        ({"transit_days": {}}, "2027-01-08 15:00", ["01-12"]),
        ({"dispatch_days": []}, "2027-01-08 15:00", None),
    ],
)
def test_the_days_follow_the_shops_calendar(estimate, configure, chosen, placed, expected):
    configure(**chosen)

    assert estimate(placed) == expected


@pytest.mark.parametrize(
    ("prefecture", "expected"),
    [("沖縄県", ["01-15", "01-17"]), ("Hokkaidō", ["01-15", "01-17"]), ("CA", []), (None, [])],
)
def test_a_parcel_abroad_or_to_an_unknown_place_gets_no_day_of_arrival(estimate, prefecture, expected):
    assert estimate(destination=Destination(prefecture=prefecture)) == ["01-12", *expected]


@pytest.mark.parametrize(
    "facts",
    [
        {"payment": Payment(status="unpaid", method="コンビニ決済")},
        {"payment": Payment(status="paid", method="銀行振込")},
        {"lines": [Line(name="【予約】福袋", quantity=1)]},
        {"requested_date": date(2027, 1, 20)},
        {"marketplace": "rakuten"},
        {"status": "partly_shipped"},
        {"status": "cancelled"},
        {"placed_at": None},
    ],
)
def test_there_is_none_where_the_calendar_does_not_decide(estimate, facts):
    assert estimate(**facts) is None


def test_an_old_file_cannot_show_that_an_order_is_late(estimate, configure):
    old = {"placed": "2027-01-07 09:00", "updated_at": at("2027-01-07 10:00")}
    assert estimate(**old) is None

    configure(webhooks=["standard"])
    assert estimate(**old) == [True]


def test_an_order_that_waited_for_its_money_counts_from_the_payment(estimate):
    paid = Payment(status="paid", method="コンビニ決済", paid_at=at("2027-01-08 09:00"))
    on_delivery = Payment(status="unpaid", method="代金引換")

    assert estimate("2027-01-05 09:00", payment=paid) == estimate("2027-01-08 09:00", payment=on_delivery)
    assert estimate("2027-01-05 09:00", payment=paid)[0] == "01-08"


@pytest.mark.parametrize(("left", "expected"), [("2027-01-07 17:00", ["01-08", "01-09"]), ("2027-01-05 17:00", None)])
def test_a_shipped_order_is_expected_until_its_usual_days_are_over(estimate, left, expected):
    parcel = Parcel(carrier="yamato", tracking_number="123456789012", shipped_at=at(left))

    assert estimate("2027-01-04 09:00", status="shipped", parcels=[parcel]) == expected


def test_the_model_is_told_the_calendar_only_if_the_shop_gave_one(estimate, configure):
    configure(opening_hours=["Mon-Fri 10:00-17:00"])
    told = shop_facts.calendar()
    configure(opening_hours=[], dispatch_days=[])

    assert "made now by Tue 2027-01-12 17:00" in told
    assert "Mon 2027-01-11 / Thu 2027-02-11" in told
    assert "ships Tue 2027-01-12" in told
    assert "Okinawa Fri 2027-01-15 to Sun 2027-01-17" in told
    assert shop_facts.calendar() == ""


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ({"dispatch_days": "weekends only"}, "names no day"),
        ({"dispatch_cutoff": "2pm"}, "such as 14:00"),
        ({"dispatch_holidays": "JP,31-12"}, "The month comes before the day"),
        ({"transit_days": '{"九州": 2}'}, "'九州' must be"),
        ({"transit_days": {"*": "3-1"}}, "such as 2 or 1-2"),
        ({"dispatch_days": [], "holidays": []}, "dispatch_cutoff: it needs dispatch_days"),
    ],
)
def test_a_setting_that_cannot_be_read_is_refused_at_synth(chosen, message):
    with pytest.raises(SynthError, match=message):
        load_settings(SHOP | chosen)
