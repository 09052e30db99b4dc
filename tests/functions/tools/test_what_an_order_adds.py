"""An order's estimate, tax, personal pages and marketplace: who is shown them, and what an answer may say of them."""

import json
from datetime import datetime
from decimal import Decimal

import pytest

from benchmarks.answers import step
from functions import clock, locales
from functions.channels.line import cards as line_cards
from functions.chat import fact_sentences
from functions.chat.answer_check import Facts, fault_in
from functions.shop import order_buttons
from functions.shop.cards import cards_from
from functions.shop.records import Destination
from functions.shop.views import OrderView
from tests.support.reading import box, put, run

NOW = datetime.fromisoformat("2026-10-20T15:00+09:00")  # A Tuesday, after the cut-off.
PERSONAL = {
    "gift_note": "内のし 山田花子",
    "status_url": "https://shop.example/orders/1?key=k1",
    "receipt_url": "https://shop.example/receipts/1?key=k2",
}


@pytest.fixture(autouse=True)
def _shop(mock_aws, configure, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: NOW)
    configure(dispatch_days=["Mon-Fri"], dispatch_cutoff="14:00", transit_days={"*": "1-2"}, return_days=8)


def order(at="2026-10-20T14:30+09:00", **fields):
    put("N1", at, total="5500", destination=Destination(prefecture="東京都"), **fields)
    return OrderView.model_validate(run("get_order", order_id="N1"))


def stopped(answers, view, question="Hello"):
    facts = Facts([question], [], [], [step("get_order", {"order_id": "N1"}, 1, view)], NOW)
    return [answer for answer in answers if fault_in(answer, facts)]


def sentences(view, language="en"):
    return " ".join(fact_sentences.of_cards(cards_from([view]), locales.of(language)))


def test_an_estimate_may_be_told_as_one_and_not_as_done():
    view = order(status="not_shipped")
    honest = [
        "It should ship on October 21 and arrive about October 22-23.",
        "We estimate that it will ship tomorrow, and arrive between Thursday and Friday.",
        "10月21日（水）に発送予定で、お届けは10月22日〜23日ごろの見込みです。",
        "预计10月21日发货，10月22日至23日送达。",
        "10월 21일 발송 예정이며, 10월 22일~23일경 도착할 예정입니다.",
        *(sentences(view, code) for code in locales.codes()),
    ]
    false = [
        "It should ship on October 22.",
        "It should ship on October 21 and arrive about October 22-24.",
        "It shipped on October 21.",
        "10月21日に発送しました。",
        "10月21日にお届け予定です。",
    ]
    assert stopped(honest + false, view) == false
    assert "estimates that it will ship on Wednesday, 2026-10-21" in sentences(view)


@pytest.mark.parametrize(
    ("status", "scan", "has_one"),
    [
        ("shipped", ("in_transit",), True),
        ("shipped", ("in_transit", {"estimated_delivery": "2026-10-24"}), False),
        ("shipped", ("failed_attempt",), False),
        ("shipped", ("delivered",), False),
        ("not_shipped", ("accepted",), False),
    ],
)
def test_an_estimate_gives_way_to_the_carrier(status, scan, has_one):
    parcel = box("111", ("2026-10-20T14:40", *scan), shipped_at=NOW)
    assert bool(order(status=status, parcels=[parcel]).estimate) is has_one
    assert ("estimate" in run("list_orders")["orders"][0]) is has_one


def test_the_tax_is_checked_as_tax():
    honest = ["The tax is ¥500.", "The total including tax is ¥5,500.", "合計5,500円（うち消費税500円）です。"]
    honest += ["消費税込みで5,500円です。", "Before tax, it is ¥5,000."]
    false = ["The tax is ¥550.", "消費税は5,500円です。", "The total is ¥500."]
    assert stopped(honest + false, order(tax=Decimal(500))) == false


def test_only_a_proved_shopper_gets_the_gift_note_and_the_pages_and_no_log_does():
    view = order(**PERSONAL)
    guest = run("get_order", {"guest_order": "N1"}, order_id="N1")
    confirmed = run("get_order", {"guest_order": "N1", "confirmed": True}, order_id="N1")

    assert PERSONAL.items() <= confirmed.items()
    assert guest["hidden_from_guests"] == list(PERSONAL)
    bubble = json.dumps(line_cards.of_cards(cards_from([view]), "ja", {}), ensure_ascii=False)
    for value in PERSONAL.values():
        assert value in bubble
        assert value not in json.dumps(guest, ensure_ascii=False) + view.model_dump_json(context="log")
    answers = [f"Your receipt: {PERSONAL['receipt_url']}", "Your receipt: https://shop.example/receipts/2"]
    assert stopped(answers, view) == answers[1:]


def test_a_marketplaces_order_has_no_button_and_no_last_day():
    view = order(marketplace="rakuten", parcels=[box("111", ("2026-10-20T14:40", "delivered"))])
    card, *_ = cards_from([view])

    assert order_buttons.phases_of(card, []) == set()
    assert "return_by" not in json.dumps(run("list_orders"))
    assert "on Rakuten" in sentences(view)


def test_faulty_goods_have_a_last_day_of_their_own(configure):
    configure(faulty_return_days=30, return_postage="shop_if_faulty")
    view = order(parcels=[box("111", ("2026-10-20T14:40", "delivered"))])
    honest = [
        "You can return it until October 28.",
        "If it is faulty, you can return it until November 19.",
        "お客様都合の返品は10月28日まで、不良品の返品は11月19日までです。",
        *(sentences(view, code) for code in locales.codes()),
    ]
    false = ["You can return it until November 19.", "不良品の返品期限は10月28日です。"]

    assert stopped(honest + false, view) == false
    assert view.deliveries[0].return_by_is_not_for is None
    assert view.deliveries[0].return_postage_paid_by == "shop_if_faulty"
    assert order(status="not_shipped").return_postage_paid_by is None
