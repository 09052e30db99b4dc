import pytest

from agent.reply import Call
from agent.toolbox import Step
from benchmarks.answers import delivery_view, order_view
from functions.chat.card_choice import about
from functions.shop.cards import cards_from
from functions.shop.changes import Change
from functions.tools.list_orders import Orders


def order(order_id, product, *numbers):
    parcels = [{"carrier": "yamato", "number": number} for number in numbers]
    return order_view(order_id, {"status": "shipped", "items": [product], "total": 1000, "parcels": parcels})


def deliveries(view):
    return [delivery_view(entry.parcel, "in_transit") for entry in view.parcels]


SPLIT = order("A1001", "ワイヤレスキーボード", "111122223333", "444455556666")
MUG = order("57", "Coffee Mug", "777788889999")
BOOK = order("000000123", "ASP.NET入門")
LISTED = Orders(orders=[SPLIT, MUG, BOOK, order("A100", "Coffee Beans"), order("A1005", "Lamp")], next_page=None)


def shown(answer, *values):
    steps = [Step(Call("tool", {}), 1, None, value=value) for value in values]
    cards = about(cards_from(values), answer, steps)
    return " ".join(card.order_id if card.kind == "order" else card.tracking_number for card in cards)


@pytest.mark.parametrize(
    ("answer", "cards"),
    [
        ("ご注文Ａ１００１は配送中です。", "A1001 111122223333 444455556666"),
        ("Parcel 4444 5555 6666 is in transit.", "A1001 111122223333 444455556666"),
        ("キーボードは配送中です。", "A1001 111122223333 444455556666"),
        ("Your mug is on its way.", "57 777788889999"),
        ("Order #123 and order 57 have shipped.", "57 000000123 777788889999"),
        ("The coffee in A100 came to 57 yen.", "A100"),
        ("You have two orders of coffee.", "57 A100 777788889999"),
    ],
)
def test_the_orders_that_an_answer_names_are_shown_with_their_deliveries(answer, cards):
    assert shown(answer, LISTED, *deliveries(SPLIT), *deliveries(MUG)) == cards


def test_an_answer_that_names_none_shows_what_was_fetched_singly_or_else_a_few():
    assert shown("It is on its way.", LISTED, MUG, *deliveries(MUG), *deliveries(SPLIT)) == "57 777788889999"
    assert shown("It is on its way.", LISTED, *deliveries(MUG)) == "57 777788889999"
    assert shown("Which do you mean?", LISTED) == "A1001 57 000000123"
    assert shown("Hello.") == ""


def test_a_list_whose_orders_are_all_named_is_shown_whole():
    assert shown("A1001, #57, #123, A100 and A1005.", LISTED) == "A1001 57 000000123 A100 A1005"


def test_the_order_of_a_button_is_shown_beside_those_of_the_words():
    assert shown("A1005 has shipped.", LISTED, Change(order_id="A100")) == "A100 A1005"


def test_a_delivery_with_no_orders_card_stands_for_itself():
    assert shown("It is in transit.", *deliveries(MUG)) == "777788889999"
    assert shown("It is in transit.", BOOK, *deliveries(MUG)) == "000000123 777788889999"
    assert shown("7777-8888-9999 is in transit.", BOOK, *deliveries(MUG)) == "777788889999"
