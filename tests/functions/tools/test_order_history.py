from decimal import Decimal

import pytest

from functions.shop import history
from functions.shop.records import Line, Parcel, Payment, Refund
from tests.support.reading import BOTH, ids, put, run


def sums(rows):
    return [(row["name"], row["amount"], row["currency"], row["count"]) for row in rows]


def test_pages_merge_both_of_a_callers_keys_newest_first(mock_aws):
    for day in range(10):
        put(f"N{day}", f"2026-10-1{day}T00:00Z", customer_id="C9" if day % 2 else None, email=BOTH["email"])
    put("THEIRS", customer_id="C8", email=BOTH["email"])
    put("UNSOURCED", source=None)

    first, second = run("list_orders"), run("list_orders", page=2)

    assert (ids(first), first["next_page"]) == (["N9", "N8", "N7", "N6", "N5"], 2)
    assert (ids(second), second["next_page"]) == (["N4", "N3", "N2", "N1", "N0"], None)


def test_an_open_order_is_found_behind_many_closed_ones(mock_aws):
    put("OLD", "2020-01-01T00:00Z")
    for number in range(21):
        put(f"N{number}", status=("delivered", "cancelled", "returned")[number % 3])

    assert ids(run("list_orders", only_open=True)) == ["OLD"]


def test_a_tracking_number_finds_only_ones_own_order_however_it_is_typed(mock_aws):
    put("MINE", status="delivered", parcels=[Parcel(carrier="yamato", tracking_number="123456789012")])
    put("OTHER")

    assert ids(run("list_orders", tracking_number="１２３４-5678-9012", only_open=True)) == ["MINE"]
    assert run("list_orders", {"customer_id": "C8"}, tracking_number="123456789012") == "parcel_not_found"


def test_a_guest_sees_and_sums_one_order(shop):
    guest = {"guest_order": "A1002"}

    assert ids(run("list_orders", guest)) == ["A1002"]
    assert sums(run("summarize_spending", guest)["totals"]) == [("total", "2480", "JPY", 1)]
    assert run("summarize_spending", guest, last_day="2026-10-26")["totals"] == []


def test_open_requests_are_listed(ask):
    from functions.handlers.approvals import handler
    from tests.support.gateway import send

    approval = ask("A1002をキャンセルして")["approval"]
    assert send(handler, "POST", f"/v1/approvals/{approval['id']}", {"decision": "approve"}).status == 200

    [listed] = run("list_orders", {"customer_id": "C001"}, product="USBハブ")["orders"]
    assert (listed["order_id"], listed["open_requests"][0]["kind"]) == ("A1002", "cancel_order")


def test_huge_orders_are_shortened_and_not_refused(mock_aws):
    for number in range(5):
        put(f"N{number}", lines=[Line(name="長" * 300, quantity=1)] * 50)

    assert [len(order["items"]) + order["more_items"] for order in run("list_orders")["orders"]] == [50] * 5


def test_spending_is_by_the_shops_month_and_by_currency(mock_aws):
    put("BEFORE", "2026-08-31T23:59:59+09:00")
    put("FIRST", "2026-08-31T15:00Z", "1000")
    put("CENTS1", "2026-10-02T00:00Z", "0.10", "USD")
    put("CENTS2", "2026-10-03T00:00Z", "0.20", "USD")
    put("LAST", "2026-10-31T23:59:59+09:00", "500")
    put("AFTER", "2026-10-31T15:00Z")
    put("CANCELLED", status="cancelled")
    put("RETURNED", status="returned")
    put("NO-TOTAL", total=None)
    put("NO-DATE", placed_at=None)

    spent = run("summarize_spending", first_day="2026-09-01", last_day="2026-10-31")

    assert sums(spent["totals"]) == [("total", "1500", "JPY", 2), ("total", "0.30", "USD", 2)]
    assert sums(spent["groups"]) == [
        ("2026-10", "500", "JPY", 1),
        ("2026-10", "0.30", "USD", 2),
        ("2026-09", "1000", "JPY", 1),
    ]
    assert spent["orders_left_out"] == {"cancelled": 1, "returned": 1, "no_total": 1, "no_date": 1}


def test_spending_by_product_is_largest_first(mock_aws):
    pen, ink = (
        Line(name="pen", quantity=2, unit_price=Decimal(10)),
        Line(name="ink", quantity=1, unit_price=Decimal(70)),
    )
    put("N1", lines=[pen, ink])
    put("N2", lines=[pen, Line(name="gift", quantity=1)])

    spent = run("summarize_spending", by="product", first_day="0001-01-01", last_day="9999-12-31")

    assert (sums(spent["groups"]), spent["items_without_price"]) == (
        [("ink", "70", "JPY", 1), ("pen", "40", "JPY", 4)],
        1,
    )


def test_a_backwards_period_is_refused(mock_aws):
    assert run("summarize_spending", first_day="2026-10-02", last_day="2026-10-01") == "invalid_arguments"


@pytest.mark.parametrize(("limit", "is_refused"), [(1, True), (2, False)])
def test_too_many_orders_give_an_error_and_never_a_part_of_the_sum(mock_aws, monkeypatch, limit, is_refused):
    monkeypatch.setattr(history, "MAX_ORDERS", limit)
    put("N1")
    put("N2")

    assert (run("summarize_spending") == "too_many_orders") is is_refused


def test_refunds_reduce_spending_and_what_is_not_paid_for_is_none(mock_aws):
    put("PAID", total="1000", payment=Payment(status="paid"))
    put("RESERVED", total="200", payment=Payment(status="authorized"))
    put("IN-PART", total="50", payment=Payment(status="partly_refunded"), refunds=[Refund(amount=Decimal(20))])
    put("NEVER-SENT", status="refunded")
    put("SENT", payment=Payment(status="refunded"))
    put("ALL-LISTED", refunds=[Refund(amount=Decimal(100))])
    put("UNLISTED", payment=Payment(status="partly_refunded"))
    for status in ("unpaid", "failed", "voided", "partly_paid"):
        put(status, payment=Payment(status=status))

    spent = run("summarize_spending")

    assert sums(spent["totals"]) == [("total", "1230", "JPY", 3)]
    assert sums(spent["refunds_taken_off"]) == [("total", "20", "JPY", 1)]
    assert spent["orders_left_out"] == {"refunded": 3, "unpaid": 3, "partly_paid": 1, "refund_of_unknown_amount": 1}
