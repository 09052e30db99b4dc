"""The tax, the gift note, the order's pages and a label's day: how they merge, and that no approval rests on them."""

from functools import reduce
from itertools import permutations

import pytest

from functions.shop import intake, orders
from functions.shop.intake.ledger import Ledger
from functions.shop.records import Line, Payment
from tests.support.intake import BOX, BY_NUMBER, day, order

PAGE = "https://shop.example/orders/1001?key=abc"


def yen(amount):
    return {"amount": amount, "currency": "JPY"}


def merged(messages):
    return reduce(Ledger.merge, map(Ledger.of_order, messages)).order("1001", "shop")


def test_an_export_that_first_has_them_changes_the_order_and_not_its_version(mock_aws):
    intake.save_order(order(total=yen(1100), parcels=[BOX]))
    payment = Payment(due_on=day(5).date(), paid_at=day(0))
    more = {"tax": 100, "gift_note": "のし\n 御祝", "status_url": PAGE, "receipt_url": PAGE, "payment": payment}
    due = BOX.model_copy(update={"due_on": day(3).date()})

    assert intake.save_order(order(total=yen(1100), **more)).outcome == "changed"
    assert intake.save_parcels(BY_NUMBER, [due], day(1)).outcome == "changed"
    assert intake.save_order(order(2, parcels=[BOX])).outcome == "unchanged"

    stored = orders.stored("1001")
    assert (stored.version, stored.tax, stored.gift_note, stored.status_url) == (1, 100, "のし 御祝", PAGE)
    assert (stored.payment, stored.parcels) == (payment, (due,))


@pytest.mark.parametrize(
    ("later", "tax"),
    [
        ({}, 100),
        ({"total": yen(1100)}, 100),
        ({"total": yen(2200)}, None),
        ({"total": {"amount": 1100, "currency": "USD"}}, None),
        ({"total": yen(2200), "tax": 200}, 200),
        ({"tax": 81}, 81),
    ],
)
def test_a_tax_amount_never_outlives_its_total(later, tax):
    for messages in permutations([order(total=yen(1100), tax=100), order(1, **later)]):
        assert merged(messages).tax == tax


def test_a_tax_amount_with_no_total_ends_when_the_items_are_given_again():
    assert merged([order(tax=100), order(1, lines=[Line(name="mug", quantity=2)])]).tax is None


def test_what_cannot_be_true_is_skipped_and_a_long_note_is_cut(mock_aws):
    early = BOX.model_copy(update={"shipped_at": day(3), "due_on": day(1).date()})
    result = intake.save_order(order(3, total=yen(100), tax=1100, parcels=[early], gift_note="あ" * 999))

    stored = orders.stored("1001")
    assert (stored.tax, stored.parcels[0].due_on, len(result.notes)) == (None, None, 2)
    assert stored.gift_note == "あ" * 199 + "…"


def test_an_order_was_paid_when_a_message_first_said_so_unless_its_source_says_when(mock_aws):
    def paid_at_after(days, **payment):
        intake.save_order(order(days, payment=Payment(**payment)))
        return orders.stored("1001").payment.paid_at

    assert paid_at_after(0, status="unpaid") is None
    assert paid_at_after(2, status="paid") == paid_at_after(3, status="paid") == day(2)
    assert paid_at_after(4, status="paid", paid_at=day(1)) == day(1)
    assert paid_at_after(5, status="unpaid") is None


def test_an_order_from_a_marketplaces_own_system_was_bought_there():
    assert [order(source=source).marketplace for source in ("amazon", "shop")] == ["amazon", None]
