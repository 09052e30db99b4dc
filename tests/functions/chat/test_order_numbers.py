import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from functions.chat.order_numbers import called_orders_in, named_in
from functions.identifiers import OrderId


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("注文番号57", "57"),
        ("注文番号は５７です", "57"),
        ("57", "57"),
        ("注文1001 本日届きますか", "1001"),
        ("1001本日届きますか", "1001"),
        ("2026/0153はどこ?", "2026/0153"),
        ("Where is #123?", "123"),
        ("注文Ａ１００１の配送状況と到着予定日を教えて", "A1001"),
        ("where's a1001", "A1001"),
        ("返品は10231です", "10231"),
        ("追跡 A1001", "A1001"),
        ("10231", "10231"),
        ("When does 10231 arrive, cancel 10240, and what does a return cost?", "10231 10240"),
        ("Is 10231 on its way?", "10231"),
        ("Cancel A1002 and A7001", "A1002 A7001"),
        ("A1001,A1002", "A1001 A1002"),
        ("10231,10240", "10231 10240"),
        ("orders 57 and 58", "57 58"),
        ("order no.57", "57"),
        ("order1001", "1001"),
        ("Order: 1001", "1001"),
        ("ＥＣ－２０２６－００４２です", "EC-2026-0042"),
        ("000000123", "000000123"),
        ("250-1234567-7654321", "250-1234567-7654321"),
        ("受注番号 20261029", "20261029"),
        ("注文番号0312345678", "0312345678"),
        ("WH-1000XM5の注文A1003", "A1003 WH-1000XM5"),
        ("電話は090-1234-5678、〒150-0002、注文は10231です", "10231"),
        ("10月29日に3,980円で買った10231", "10231"),
        ("A1002を東京都渋谷区渋谷2-21-1 渋谷ヒカリエ1203に送って", "A1002"),
        ("Change the address of A1002 to 1600 Elm Street, Springfield 62704.", "A1002"),
        ("Send 10231 to 350 Fifth Ave, Apt #1204, New York, NY 10118", "10231"),
        ("order number MUG #7001", "MUG7001 7001"),
        ("注文番号は通販-1001です", "通販-1001 1001"),
    ],
)
def test_order_numbers_are_found_most_likely_first(text, numbers):
    assert named_in(text) == numbers.split()


@pytest.mark.parametrize(
    "text",
    [
        "090-1234-5678 09012345678 03-1234-5678 0120-555-019",
        "０９０ー１２３４ー５６７８に電話して",
        "090 1234 5678 or (03) 1234 5678 or 03(1234)5678",
        "+81 90-1234-5678, +819012345678, (415) 555-0132, 415-555-0132",
        "〒150-0002",
        "150-0002",
        "郵便番号は1500002です",
        "zip code 62704",
        "1500002 東京都渋谷区",
        "2026/10/29 2026-10-29 10/29 29/10/2026 20261029 2026年10月29日 October 29, 2026",
        "I ordered it in 2025",
        "注文 2026/10/29",
        "I placed the order 24 December",
        "What is 1200 * 345?",
        "14:00-16:00, 1400-1600 or 10am, 10am-12pm on 29-Oct-2026",
        "3980円 ¥3980 $129.99 12,800 3980 yen JPY 3980",
        "神南1-2-3 501号室",
        "St.Tower/501, 3-4-12 Shiba, Minato-ku, Tokyo 105-0014",
        "Room 501, 221B Baker Street",
        "注文2件 500ml 256GB",
        "Can I order 3 more?",
        "I want to order 2 mugs",
        "追跡番号は123456789012",
        "1234-5678-9012",
        "taro1985@example.com https://shop.example/items/10231",
        "R3FA92C10B7DE",
    ],
)
def test_what_else_people_write_with_digits_is_not_an_order(text):
    assert named_in(text) == []


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*"0179A#-/._ ー、ß①", "注文番号", "order ", "通販", "1001"]), max_size=30))
def test_whatever_is_found_is_what_get_order_takes(parts):
    for number in named_in("".join(parts)):
        assert TypeAdapter(OrderId).validate_python(number) == number


def test_an_english_label_counts_right_after_a_japanese_word():
    assert called_orders_in("確認orders 57 and 58") == ["57", "58"]
