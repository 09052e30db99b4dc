"""Which orders list_orders gives, and in which order."""

from datetime import date, datetime

import pytest

from functions import clock
from functions.shop import listing
from functions.shop.records import Line, Payment
from functions.tools import list_orders
from tests.support.reading import box, ids, put, run


@pytest.fixture(autouse=True)
def _today(mock_aws, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat("2026-10-20T12:00+09:00"))


def on(day):
    return f"2026-10-{day:02}T09:00+09:00"


def sent(order_id, day, *parcels, **more):
    """Each of `parcels` is its latest status, or None for no record."""
    boxes = [
        box(f"{order_id}-{index}", *([(on(day)[:16], status)] if status else []), order_id=order_id)
        for index, status in enumerate(parcels)
    ]
    put(order_id, on(day), parcels=boxes, **more)


def test_what_needs_attention_comes_first_and_otherwise_the_newest():
    late = box("LATE", ("2026-10-02T09:00", "in_transit", {"estimated_delivery": date(2026, 10, 19)}))
    put("LONG-AGO", "2026-01-01T00:00Z", parcels=[box("OLD", ("2026-01-02T09:00", "returned"))])
    put("LATE", on(1), parcels=[late])
    sent("MISSED", 2, "delivered", "failed_attempt")
    put("UNPAID", on(3), status="not_shipped", payment=Payment(status="unpaid"))
    sent("SETTLED", 4, "returned", payment=Payment(status="refunded"))
    sent("FINE", 5, "in_transit")

    assert ids(run("list_orders")) == ["UNPAID", "MISSED", "LATE", "FINE", "SETTLED"]
    assert ids(run("list_orders", page=2)) == ["LONG-AGO"]
    assert ids(run("list_orders", newest_first=True)) == ["FINE", "SETTLED", "UNPAID", "MISSED", "LATE"]


def test_only_open_leaves_out_what_the_parcels_say_is_delivered():
    sent("ALL", 1, "delivered", "delivered")
    sent("RELABELLED", 2, "label_cancelled", "delivered")
    sent("SHOP-LAGS", 3, "delivered", status="not_shipped")
    put("REFUNDED", on(4), status="refunded")
    sent("ONE-UNTRACKED", 5, "delivered", None)
    sent("IN-PART", 6, "delivered", status="partly_shipped")
    sent("LEFT", 7, "accepted", status="not_shipped")

    listed = run("list_orders", only_open=True)

    assert [
        (order["order_id"], order["status"], [each.get("status", each.get("error")) for each in order["deliveries"]])
        for order in listed["orders"]
    ] == [
        ("LEFT", "shipped", ["accepted"]),
        ("IN-PART", "partly_shipped", ["delivered"]),
        ("ONE-UNTRACKED", "shipped", ["delivered", "no_delivery_record"]),
    ]
    assert listed["next_page"] is None


@pytest.mark.parametrize("only_open", [False, True])
def test_the_pages_hold_every_order_once_across_batches(monkeypatch, only_open):
    monkeypatch.setattr(listing, "BATCH", 5)
    for day in range(1, 13):
        sent(f"N{day}", day, ("in_transit", "delivered", "held")[day % 3])

    seen, page = [], 1
    while page:
        listed = run("list_orders", only_open=only_open, page=page)
        seen += ids(listed)
        page = listed["next_page"]

    assert sorted(seen) == sorted(f"N{day}" for day in range(1, 13) if not (only_open and day % 3 == 1))


def test_a_search_for_open_orders_stops_at_its_limit_of_reads_and_says_so(monkeypatch, mock_aws):
    monkeypatch.setattr(listing, "BATCH", 2)
    sent("OPEN", 1, "in_transit")
    for day in range(2, 7):
        sent(f"N{day}", day, "delivered")
    assert ids(run("list_orders", only_open=True)) == ["OPEN"]

    monkeypatch.setattr(list_orders, "MAX_PARCELS_READ", 4)
    mock_aws.operations.clear()

    assert run("list_orders", only_open=True) == {"orders": [], "next_page": None, "older_orders_unchecked": True}
    assert mock_aws.operations.count("Query") <= 4 + 3  # And the orders under two keys, and the open requests.


@pytest.mark.parametrize("typed", ["マグカップ", "ﾏｸﾞｶｯﾌﾟ", "まぐかっぷ", "青　マグ", "ＭＵＧＳ", "mg100"])
def test_a_product_finds_ones_own_order_however_it_is_typed(typed):
    mug = Line(name="マグカップ（青） Mug", sku="MG-100", quantity=1)
    put("MINE", on(1), lines=[*[Line(name="皿", quantity=1)] * 50, mug])
    put("PLATES", on(2), lines=[Line(name="皿（青）", quantity=1)])
    put("THEIRS", on(3), lines=[mug], customer_id="C8")

    listed = run("list_orders", product=typed)

    assert (ids(listed), listed["orders"][0]["items"][0]["name"]) == (["MINE"], mug.name)


def test_a_product_that_was_never_bought_is_an_error_and_a_blank_one_is_no_filter():
    put("N1", lines=[Line(name="皿", quantity=1)])

    assert run("list_orders", product="kettle") == "product_not_found"
    assert ids(run("list_orders", product=" ")) == ["N1"]
