"""The tax, gift options and status page, from the webhooks."""

import pytest

from functions.connectors.feeds.wishes import gifts_among
from functions.connectors.shopify import order_totals
from functions.connectors.shopify.webhook_bodies import OrderBody
from tests.support.webhooks import shopify_order

RETURNED = {"refunds": [{"refund_line_items": [{"subtotal": 1000, "restock_type": "return"}]}]}


@pytest.mark.parametrize(
    ("current", "its_tax", "fields", "tax"),
    [
        (8800, 800, {}, 800),
        (5500, 500, {}, 500),
        (9900, 900, {}, 900),
        (7800, 709, RETURNED, 800),
        (4500, 409, RETURNED, None),
        (8800, 651, {}, None),
        (8800, 0, {"total_tax": 0}, None),
    ],
    ids=["plain", "lowered", "raised", "returned", "lowered and returned", "swapped for another rate", "none set up"],
)
def test_shopifys_tax_is_that_of_the_total_which_is_stored(current, its_tax, fields, tax):
    amounts = {"total_price": 8800, "total_tax": 800, "current_total_price": current, "current_total_tax": its_tax}
    body = shopify_order(1, currency="JPY", taxes_included=True) | amounts | fields
    assert order_totals.tax(OrderBody.model_validate(body)) == tax


def test_only_an_attribute_that_is_named_as_a_gift_option_is_one():
    wanted = {"のしの表書き": "御祝", "Gift-Wrapping": "yes", "メッセージカード": "いつもありがとう"}
    others = {"備考": "x", "Message": "x", "gift_card_code": "x", "ラッピング": "希望しない", "gift_note": {"id": 1}}
    assert gifts_among((wanted | others).items()) == [f"{name}: {value}" for name, value in wanted.items()]
