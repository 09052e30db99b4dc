import json
from decimal import Decimal

import pytest

from functions.shop import intake, money
from functions.shop.records import Line, Money, Order
from tests.support.stored import order

NOW = "2026-06-01T00:00Z"


@pytest.mark.parametrize(
    ("given", "currency", "kept"),
    [
        ("14.309999999999999", "USD", "14.31"),
        ("0.30000000000000004", "EUR", "0.30"),
        ("2.665", "USD", "2.67"),
        ("333.3333", "JPY", "333"),
        ("1500.5", "KRW", "1501"),
        ("1.2345", "KWD", "1.235"),
        ("-0.001", "USD", "0"),
        ("9" * 38, "USD", "9" * 38),
    ],
)
def test_an_amount_has_its_currencys_digits(given, currency, kept):
    assert str(money.rounded(Decimal(given), currency)) == str(Money(amount=given, currency=currency).amount) == kept


def test_every_amount_of_a_stored_order_is_rounded_as_it_is_read():
    odd = "14.309999999999999"
    record = {
        "order_id": "1",
        "source": "shop",
        "updated_at": NOW,
        "lines": [{"name": "Cloth", "quantity": "1.125", "unit_price": odd}],
        "total": {"amount": odd, "currency": "USD"},
        "shipping_fee": odd,
        "discount": odd,
        "refunds": [{"amount": odd}],
    }

    read = Order.model_validate_json(json.dumps(record)).model_dump_json()

    assert (read.count('"14.31"'), '"1.125"' in read) == (5, True)


@pytest.mark.parametrize(("total", "price"), [(None, "14"), (Money(amount=20, currency="USD"), "14.31")])
def test_a_price_with_no_total_is_in_the_stored_totals_currency_or_else_the_shops(mock_aws, total, price):
    intake.save_order(Order(order_id="1", source="shop", updated_at=NOW, total=total))
    lines = [Line(name="Cup", quantity=1, unit_price="14.309999")]

    intake.save_order(Order(order_id="1", source="shop", updated_at=NOW, lines=lines))

    assert str(order("1").lines[0].unit_price) == price
