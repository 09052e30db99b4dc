import json
from decimal import Decimal

import pytest
from pydantic import TypeAdapter, ValidationError

from functions.identifiers import Email, HttpsUrl, OrderId, TypedEmail, split_tracking_numbers
from functions.shop.records import Claim, Destination, Line, Order

NOW = "2026-06-01T00:00Z"


def order(**fields):
    return Order(order_id="1", source="shop", updated_at=NOW, **fields)


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        ("MUG7001", ["MUG #7001", "mug 7001", "ＭＵＧ　＃７００１"]),
        ("予約1001", ["【予約】1001", "予約 #1001"]),
        ("オーダー1001", ["オーダー1001", "ｵｰﾀﾞｰ 1001"]),
        ("A-1001/2", ["#a-1001/2", "Ａー１００１／２"]),
    ],
)
def test_an_order_number_is_the_same_however_it_is_typed(stored, typed):
    assert {TypeAdapter(OrderId).validate_python(each) for each in [stored, *typed]} == {stored}


def test_a_full_width_address_is_its_usual_form_and_a_look_alike_is_not():
    read = TypeAdapter(Email).validate_python
    assert read("Ｋｅｎ＠ｅｘａｍｐｌｅ．ｃｏｍ　") == "ken@example.com"
    assert read("\u212aen@example.com") != "ken@example.com"
    assert Claim(order_id="1", owner="email#ｋｅｎ@example.com", since=NOW).owner == "email#ken@example.com"
    assert Claim(order_id="1", owner="customer#Ｃ1", since=NOW).owner == "customer#Ｃ1"


@pytest.mark.parametrize(
    "mark", "\u200b\u200d\u200f\u202c\u2060\u2069\ufeff\xad\u034f\u3164\ufe0f\x7f\U000e0041", ids=ascii
)
def test_an_invisible_character_is_no_part_of_an_id_even_in_a_stored_record(mark):
    def marked(text):
        return f"{mark}{text[0]}{mark}{text[1:]}{mark}"

    def record(spell):
        parcel = {"carrier": spell("yamato"), "tracking_number": spell("999900000013")}
        ids = {"order_id": spell("A1"), "customer_id": spell("c7"), "email": spell("mika@example.com")}
        return Order.model_validate_json(json.dumps(ids | {"source": "shop", "updated_at": NOW, "parcels": [parcel]}))

    assert record(marked) == record(str)
    assert TypeAdapter(TypedEmail).validate_python(marked("<mika@example.com> ")) == "mika@example.com"
    assert Claim(order_id="1", owner=f"customer#{marked('c7')}", since=NOW).owner == "customer#c7"
    assert order(customer_id=mark).owner is None


@pytest.mark.parametrize(
    ("field", "numbers"),
    [
        ("999900000013 999900000024", ["999900000013", "999900000024"]),
        ("9999-0000-0013、９９９９00000024\n", ["9999-0000-0013", "999900000024"]),
        ("9999 0000 0013 / 9999 0000 0024", ["9999 0000 0013", "9999 0000 0024"]),
        ("9999 0000 0013 9999 0000 0024", ["999900000013", "999900000024"]),
        ("9400 1000 0000 0000 0000 00", ["9400 1000 0000 0000 0000 00"]),
        ("https://example.com/123456", ["https://example.com/123456"]),
        ("yamato 9999 0000 0013", ["yamato", "9999 0000 0013"]),
        ("EJ 123 456 785 JP", ["EJ 123 456 785 JP"]),
        (" ", []),
    ],
)
def test_a_field_may_hold_several_tracking_numbers(field, numbers):
    assert split_tracking_numbers(field) == numbers


@pytest.mark.parametrize("link", ["http://a.example/1", "https://a.example@b.example/", 'https://a.example/"x', "x"])
def test_a_tracking_link_is_plain_https(link):
    assert TypeAdapter(HttpsUrl).validate_python("https://a.example/t?n=1&m=2")
    with pytest.raises(ValidationError):
        TypeAdapter(HttpsUrl).validate_python(link)


@pytest.mark.parametrize(("given", "kept"), [(1.5, Decimal("1.5")), ("1.50", Decimal("1.5")), (2.0, 2), ("20", 20)])
def test_a_quantity_may_be_a_fraction(given, kept):
    line = Line.model_validate_json(Line(name="Linen", quantity=given).model_dump_json())
    assert repr(line.quantity) == repr(kept)


@pytest.mark.parametrize(
    ("typed", "slot"), [("14時～16時", "14-16"), ("8:00 - 12:00", "08-12"), ("午前中", "08-12"), ("2-4", "2-4")]
)
def test_a_time_slot_has_one_spelling(typed, slot):
    assert order(requested_slot=typed).requested_slot == slot


@pytest.mark.parametrize(
    ("city", "street"),
    [
        ("渋谷区", "神南１－２－３"),
        ("新宿区", "市谷本村町5"),
        ("横浜市港北区", "日吉4"),
        ("四日市市", "諏訪町1"),
        ("大和郡山市", "北郡山町2"),
        ("余市郡余市町", "朝日町26"),
        ("市川市", ""),
        ("New York", ", 5th Avenue"),
    ],
)
def test_a_street_in_the_citys_box_is_not_kept(city, street):
    assert Destination(city=city + street).city == city


def test_refunds_are_taken_off_the_total():
    total = {"amount": 3000, "currency": "JPY"}
    assert order(total=total, refunds=[{"amount": 500}]).total_after_refunds.amount == 2500
    assert order(total=total, payment={"status": "refunded"}).total_after_refunds.amount == 0
    assert order().total_after_refunds is None
