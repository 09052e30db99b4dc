"""What get_order and get_delivery_status say, and the cards that are made of it."""

import json
from datetime import date, datetime
from decimal import Decimal

import pytest

from agent.tool import MAX_RESULT_BYTES
from functions import clock, tools
from functions.shop.cards import cards_from
from functions.shop.records import Destination, Line, Payment, Refund
from tests.support.reading import box, put, run

NOW = "2026-10-20T12:00+09:00"


@pytest.fixture(autouse=True)
def _today(mock_aws, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat(NOW))


def order(**fields):
    put("N1", **fields)
    return run("get_order", order_id="N1")


def track(*scans):
    return run("get_delivery_status", **dict(box("111", *scans).ref))


def cards(**results):
    typed = [tools.load(name).returns.validate_python(value) for name, value in results.items()]
    return [card.model_dump(mode="json") for card in cards_from(typed)]


def test_what_the_source_did_not_say_takes_no_bytes():
    assert list(order()) == ["order_id", "status", "placed_on", "items", "total", "parcels", "as_of"]


def test_the_whole_order_is_told_in_the_shops_days():
    told = order(
        total="3000",
        lines=[Line(name="Cloth", quantity=Decimal("1.5"), unit_price=Decimal(2200), line_id="7")],
        shipping_fee=Decimal(0),
        discount=Decimal(300),
        payment=Payment(status="partly_refunded", method="Card", due_on=date(2026, 10, 8)),
        refunds=[Refund(amount=Decimal(500), at="2026-10-09T16:00Z"), Refund(amount=Decimal(200))],
        requested_date=date(2026, 10, 5),
        requested_slot="14時～16時",
        destination=Destination(prefecture="東京都", city="渋谷区"),
        shipped_at="2026-10-02T15:00Z",
    )

    assert {
        "items": [{"name": "Cloth", "quantity": "1.5", "unit_price": "2200", "subtotal": "3300", "line_id": "7"}],
        "shipping_fee": "0",
        "discount": "300",
        "payment": {"status": "partly_refunded", "method": "Card"},
        "refunds": [{"amount": "500", "refunded_on": "2026-10-10"}, {"amount": "200"}],
        "refunded_in_all": "700",
        "total_after_refunds": "2300",
        "requested_date": "2026-10-05",
        "requested_slot": "14-16",
        "destination": {"prefecture": "東京都", "city": "渋谷区"},
        "shipped_on": "2026-10-03",
    }.items() <= told.items()


@pytest.mark.parametrize(
    ("payment", "method", "status"),
    [
        ("unpaid", "コンビニ決済", "awaiting_payment"),
        ("failed", None, "awaiting_payment"),
        ("unpaid", "代金引換", "not_shipped"),
        ("unpaid", "Cash on Delivery (COD)", "not_shipped"),
        ("unpaid", "コンビニ後払い", "not_shipped"),
        ("authorized", None, "not_shipped"),
        ("unknown", None, "not_shipped"),
        ("refunded", None, "refunded"),
    ],
)
def test_an_order_is_waiting_to_ship_only_if_its_payment_lets_it(payment, method, status):
    assert order(status="not_shipped", payment=Payment(status=payment, method=method))["status"] == status


@pytest.mark.parametrize(
    ("status", "day", "more"),
    [
        ("not_shipped", 20, {"due_on": "2026-10-20"}),
        ("not_shipped", 19, {"due_on": "2026-10-19", "overdue": True}),
        ("cancelled", 19, {}),
    ],
)
def test_a_payment_is_overdue_after_its_last_day_unless_the_order_is_off(status, day, more):
    told = order(status=status, payment=Payment(status="unpaid", due_on=date(2026, 10, day)))

    assert told["payment"] == {"status": "unpaid"} | more


@pytest.mark.parametrize(("payment", "amounts"), [("refunded", ("100", "0")), ("partly_refunded", (None, None))])
def test_a_refund_that_is_not_listed_has_an_amount_only_if_it_is_in_full(payment, amounts):
    told = order(payment=Payment(status=payment))

    assert (told.get("refunded_in_all"), told.get("total_after_refunds")) == amounts


def test_a_labels_date_is_not_a_day_of_shipping():
    assert "shipped_on" not in order(status="not_shipped", parcels=[box("111", shipped_at="2026-10-21T00:00Z")])


@pytest.mark.parametrize(
    ("days", "expected"), [(None, (None, None)), (14, ("2026-10-20", None)), (13, ("2026-10-19", True))]
)
def test_the_last_day_to_return_follows_the_day_of_delivery_and_the_shops_window(configure, days, expected):
    configure(return_days=days)
    scan = ("2026-10-06T00:30", "delivered")
    [by_the_carrier] = order(parcels=[box("111", scan)]).get("deliveries", [track(scan)])
    by_the_shop = order(status="delivered", delivered_at="2026-10-05T15:30Z")

    for told in (by_the_carrier, by_the_shop):
        assert told["delivered_on"] == "2026-10-06"
        assert (told.get("return_by"), told.get("return_window_closed")) == expected


def test_there_is_no_last_day_without_a_day_of_delivery_or_after_a_refund(configure):
    configure(return_days=14)

    assert "return_by" not in order(status="delivered")
    assert "return_by" not in track(("2026-10-06T09:00", "ready_to_collect"))
    parcel = box("111", ("2026-10-06T09:00", "delivered"))
    refunded = order(delivered_at=NOW, payment=Payment(status="refunded"), parcels=[parcel])
    delivery = run("get_delivery_status", **dict(parcel.ref))
    assert "return_by" not in f"{refunded} {delivery}"
    assert not any("return_by" in card for card in cards(get_order=refunded, get_delivery_status=delivery))


def test_the_latest_scans_are_given_once_each_and_the_rest_are_counted():
    scans = [(f"2026-10-0{day}T09:00", "in_transit", {"location": f"Hub {day}"}) for day in range(1, 9)]
    revised = ("2026-10-07T09:00", "in_transit", {"location": "Hub 7", "estimated_delivery": date(2026, 10, 9)})

    told = track(*scans, revised)

    assert [scan["location"] for scan in told["earlier_scans"]] == ["Hub 7", "Hub 6", "Hub 5", "Hub 4", "Hub 3"]
    assert (told["location"], told["more_scans"], told["overdue"]) == ("Hub 8", 2, True)


def test_a_parcel_that_is_held_with_no_attempt_is_not_called_too_late():
    assert "too_late_to_redeliver" not in track(("2026-10-02T09:00", "held"))


def test_the_shops_own_link_is_for_a_carrier_whose_page_is_not_known():
    link = "https://track.example.com/111"
    known = box("111", tracking_url=link)
    other = known.model_copy(update={"carrier": "acme"})

    told = order(parcels=[known, other])

    assert "kuronekoyamato" in told["parcels"][0]["tracking_url"]
    assert told["parcels"][1]["tracking_url"] == link


@pytest.mark.parametrize(("lines", "parcels"), [(25, 1), (40, 1), (300, 90)])
def test_an_order_with_many_long_japanese_names_can_be_read(lines, parcels):
    names = [f"{'長' * 195}{number:04}" for number in range(lines)]
    items = [Line(name=name, quantity=1, shipped_quantity=int(name != names[-1])) for name in names]
    boxes = [box(f"111{number}", contents=names if parcels == 1 else names[:1]) for number in range(parcels)]

    told = order(status="partly_shipped", lines=items, parcels=boxes)

    assert len(json.dumps(told, ensure_ascii=False).encode()) <= MAX_RESULT_BYTES
    assert (len(told["items"]), told.get("more_items", 0)) == (min(lines, 40), max(0, lines - 40))
    assert len(told["parcels"]) + told.get("more_parcels", 0) == parcels
    assert [item["name"][-4:] for item in told["items"] if item.get("not_shipped")] == [names[-1][-4:]]
    assert cards(get_order=told)[0].get("more_items") == told.get("more_items")


def test_a_card_is_made_of_the_fullest_lookup_and_agrees_with_its_parcels():
    parcel = box("111", ("2026-10-02T09:00", "accepted"), ("2026-10-03T09:00", "delivered"))
    whole = order(lines=[Line(name="Pin", quantity=1)] * 12, parcels=[parcel])
    tracked, listed = run("get_delivery_status", **dict(parcel.ref)), run("list_orders")

    card, delivery = cards(get_order=whole, get_delivery_status=tracked, list_orders=listed)
    assert (card["status"], len(card["items"]), len(delivery["earlier_scans"])) == ("delivered", 12, 1)

    card, delivery = cards(list_orders=listed)
    assert (card["more_items"], delivery["status"], delivery["tracking_url"]) == (
        2,
        "delivered",
        tracked["tracking_url"],
    )


def test_the_shoppers_town_reaches_the_model_and_no_log(ask, logs):
    reply = ask("A1009はどこ?")

    assert "世田谷区" in str(reply["steps"][0]["result"])
    assert "東京" in str(reply["steps"][1]["result"])
    logged = json.dumps(logs.records("tool_call"), ensure_ascii=False)
    assert "DEMO-091" in logged
    assert "世田谷" not in logged
    assert "東京" not in logged
