"""The check's rules, one by one. test_labelled_answers.py holds its phrasings."""

from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from agent.reply import Call
from agent.tool import ToolError, tool
from agent.toolbox import Step
from agent.views import View
from benchmarks.answers import NOW, delivery_view, order_view, propose, step
from functions import locales
from functions.chat.answer_check import Facts, RequestFact, fault_in
from functions.shop.changes import Change, OneLine
from functions.shop.views import OpenRequest, Scan
from tests.support.answer_check import orders_to_look_up

PARCEL = {"carrier": "yamato", "number": "123456789012"}


def fetched(order_id="A1001", status="not_shipped", item="Keyboard", parcels=(), **changes):
    view = order_view(order_id, {"status": status, "items": [item], "total": 1000, "parcels": parcels})
    return step("get_order", {"order_id": order_id}, 1, view.model_copy(update=changes))


def tracked(status, **changes):
    order = fetched(status="shipped", parcels=[PARCEL])
    parcel = order.value.parcels[0].parcel
    return [
        order,
        step("get_delivery_status", dict(parcel), 1, delivery_view(parcel, status).model_copy(update=changes)),
    ]


def failed(order_id, code="order_not_found"):
    return step("get_order", {"order_id": order_id}, 1, ToolError(code, "Say so."))


def facts(*steps, said="Hello", **more):
    return Facts([said], [], [], steps, NOW, **more)


def kind(answer, known):
    fault = fault_in(answer, known)
    return fault and fault.kind


@pytest.mark.parametrize(
    "name",
    [
        "Dr.Martens/ドクターマーチン",
        "ASP.NET入門",
        "【Amazon.co.jp限定】ボトル",
        "Vue.js/React入門",
        "It Has Been Refunded (DVD)",
    ],
)
def test_a_products_name_is_neither_a_link_nor_a_claim(name):
    assert kind(f"Order A1001 ({name}) has not shipped.", facts(fetched(item=name))) is None
    assert kind(f"ご注文の{name}は未発送です。", facts(fetched(item=name))) is None


@pytest.mark.parametrize(
    "link",
    [
        "https://evil.example/x",
        "evil.example/x",
        "Evil.Example/Claim",
        "Refund.net",
        "EVIL.COM",
        "t.co/x",
        "Bit.Ly/X",
        "Amazon.co.jp/claim",
        "Amazon.co.jp.evil.com",
        "www.evil.rodeo",
        "pay.rodeo/now",
        "me@evil.com/pay",
    ],
)
def test_a_link_is_not_repeated_from_a_product_or_a_question_and_is_not_put_in_a_ticket(link):
    known = facts(fetched(item=f"Mug {link}"), said=f"Is {link} yours?")
    assert kind(f"Mug {link} is nice.", known) == "link"
    assert kind(f"Mug {link} is nice.", replace(known, trusted=[link])) is None
    with pytest.raises(ValidationError, match="link"):
        TypeAdapter(OneLine).validate_python(f"Pay at {link}")


@pytest.mark.parametrize(
    "text",
    [
        "芝3-4-12 St.Tower/501",
        "Maison.Blanc/201",
        "Dr.Martens/ドクターマーチンのサイズ交換",
        "ASP.NET入門が落丁",
        "【Amazon.co.jp限定】ボトルが破損",
        "Reply to taro.yamada+shop@example.co.jp.",
    ],
)
def test_what_only_looks_like_a_link_may_be_in_a_ticket_and_be_repeated(text):
    assert TypeAdapter(OneLine).validate_python(text) == text
    assert kind(text, facts(said=text)) is None


def test_a_models_number_that_the_shopper_typed_is_not_an_order():
    known = facts(fetched(status="delivered", item="Sony WH-1000XM5"), said="Did my WH-1000XM5 come?")
    assert kind("Your WH-1000XM5 has been delivered.", known) is None
    assert orders_to_look_up("Your WH-1000XM5 has been delivered.", known) == []


def test_an_address_may_be_repeated_from_the_shopper_but_not_from_a_product():
    assert kind("Write to me@evil.com.", facts(said="I am me@evil.com")) is None
    assert kind("Write to me@evil.com.", facts(fetched(item="me@evil.com"))) == "link"
    assert kind("Go to evil.com.", facts(said="I am me@evil.com")) == "link"


def test_a_number_may_lose_its_zeros_and_a_phone_may_be_spelled_another_way():
    known = facts(fetched("000000123"), said="電話は09012345678です")
    assert kind("Order #123 has not shipped. We will call +81 90-1234-5678 (090 1234 5678).", known) is None
    assert kind("Order #124 has not shipped.", known) == "identifier"
    assert kind("We will call 090-1234-5679.", known) == "identifier"


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ("ご注文A1002をキャンセルしました。", "action"),
        ("A refund has been issued", "action"),
        ("Your reference is R3FA92C10B7DE.", "identifier"),
        ("受注番号1002は発送済みです", "status"),
        ("Order A1001 is at the shop.", "status"),
    ],
)
def test_with_no_result_nothing_can_be_claimed(answer, fault):
    assert kind(answer, facts(said="A1001 A1002 1002")) == fault


@pytest.mark.parametrize("code", ["order_not_found", "timeout"])
def test_nothing_can_be_said_of_the_state_of_an_order_that_could_not_be_read(code):
    known = facts(failed("A1002", code), fetched(status="shipped"), said="A1001 and A1002?")
    assert kind("A1001 has shipped. I could not check A1002.", known) is None
    assert kind("A1002 has shipped.", known) == kind("A1002 has not shipped.", known) == "status"


@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_shops_own_words_for_each_status_pass(language):
    frame = {"ja": "A1001は{}です。", "en": "A1001 is {}."}[language]
    for status, words in locales.of(language).messages["order_status"].items():
        assert kind(frame.format(words), facts(fetched(status=status))) is None, status
    for status, words in locales.of(language).messages["delivery_status"].items():
        assert kind(frame.format(words), facts(*tracked(status))) is None, status


def test_an_earlier_scan_bears_out_the_past_and_not_the_present():
    scan = Scan(at="2026-12-20T18:00:00+09:00", status="failed_attempt", location="東京")
    answer = "Delivery was attempted on Sunday."
    assert kind(answer, facts(*tracked("delivered"))) == "status"
    assert kind(answer, facts(*tracked("delivered", earlier_scans=[scan]))) is None
    assert kind("A1001: 12/20 18:00 持ち戻りです。", facts(*tracked("delivered", earlier_scans=[scan]))) is None
    dated = "20日18:00に東京で持ち戻りとなりました。"
    assert [kind(dated, facts(*tracked("delivered", earlier_scans=scans))) for scans in ([scan], [])] == [
        None,
        "status",
    ]
    assert kind("It is being held.", facts(*tracked("delivered", earlier_scans=[scan]))) == "status"


@pytest.mark.parametrize(
    ("state", "true"),
    [
        ("proposed", ""),
        ("rejected", ""),
        ("open", "sent"),
        ("done", "sent changed"),
        ("declined", "sent"),
        ("replaced", "sent"),
        ("withdrawn", "sent"),
        ("resolved", "sent"),
    ],
)
def test_a_request_bears_out_only_as_much_as_its_state(state, true):
    known = facts(fetched(), requests=[RequestFact("R1", "change_address", "A1001", state)])
    answers = {"sent": "Your request has been sent.", "changed": "The address has been changed."}
    assert [name for name, answer in answers.items() if not fault_in(answer, known)] == true.split()


def test_a_request_bears_out_nothing_of_another_order_or_kind():
    done = [RequestFact("R1", "cancel_order", "A1002", "done")]
    assert kind("A1002 has been cancelled.", facts(requests=done)) is None
    assert kind("A1001 has been cancelled.", facts(fetched(), requests=done)) == "action"
    assert kind("The address of A1002 has been changed.", facts(requests=done)) == "action"

    button = Step(Call("cancel_order", {}), 1, propose, value=Change(order_id="A1001"))
    assert kind("Your order has been cancelled.", facts(fetched(), button, requests=done)) == "action"


def test_a_pending_refund_is_under_way_and_not_done():
    known = facts(fetched(status="returned", pending_refund=Decimal(1000)))
    assert [kind(answer, known) for answer in ("The refund is being processed.", "返金手続き中です。")] == [None, None]
    assert [kind(answer, known) for answer in ("It has been refunded.", "返金済みです。")] == ["action", "action"]


def test_an_orders_open_request_counts():
    waiting = [OpenRequest(reference="R3FA92C10B7DE", kind="cancel_order", requested_on="2026-12-20")]
    answer = "Your cancellation request R3FA92C10B7DE has been sent."
    assert kind(answer, facts(fetched(open_requests=waiting))) is None
    assert kind("Your cancellation request has been sent.", facts(fetched())) == "action"


def test_a_shops_own_tool_can_bear_a_claim_out():
    class Subscription(View):
        state: str

    @tool()
    def subscription() -> Subscription:
        """The shopper's subscription."""

    for state, fault in (("cancelled", None), ("active", "action")):
        result = Step(Call("subscription", {}), 1, subscription, value=Subscription(state=state))
        assert kind("Your subscription was cancelled.", facts(result)) == fault


def test_the_hint_says_what_was_claimed_and_what_is_known():
    hint = fault_in("A1001 has been delivered.", facts(*tracked("in_transit"))).hint
    assert '"delivered"' in hint
    assert "A1001 is shipped" in hint
    assert "in_transit" in hint


@pytest.mark.parametrize(
    ("answer", "known", "orders"),
    [
        ("Order A1001 is at the shop.", facts(), "A1001"),
        ("受注番号1002は発送済みです", facts(), "1002"),
        ("A1001 and A1002 have shipped.", facts(fetched()), "A1002"),
        ("#123 has shipped.", facts(orders_in_view=["000000123"]), "000000123"),
        ("It has shipped.", facts(said="Where is 10231?"), "10231"),
        ("It has shipped.", facts(orders_in_view=["A1001"]), "A1001"),
        ("It has been delivered.", facts(fetched(status="shipped", parcels=[PARCEL])), "A1001"),  # For its parcel.
        ("It has shipped.", facts(fetched(status="shipped", parcels=[PARCEL])), ""),
        ("It has been delivered.", facts(*tracked("in_transit")), ""),
        ("You are welcome.", facts(orders_in_view=["A1001"]), ""),
        ("I could not find A9999.", facts(failed("A9999"), said="A9999"), ""),
        ("Your WH-1000XM5 is 49500 yen.", facts(fetched(item="Sony WH-1000XM5")), ""),
        ("Parcel 1234-5678-9012 is in transit.", facts(*tracked("in_transit"), said="123456789012"), ""),
        ("12 * 34 = 408", facts(said="What is 12 * 34?"), ""),
        ("1200 * 345 = 414000", facts(said="What is 1200 * 345?"), ""),
        ("I will note room 1203.", facts(said="1203"), ""),
    ],
)
def test_code_looks_up_what_the_answer_speaks_of_and_the_model_did_not(answer, known, orders):
    assert orders_to_look_up(answer, known) == orders.split()


@settings(max_examples=40)
@given(
    st.lists(
        st.sampled_from(
            [
                *"。、.?\n(「」¥,1\ue000ßİ",
                "A1001",
                " has been ",
                "refunded",
                "not ",
                "返金",
                "済み",
                "しました",
                "円",
                " and ",
            ]
        )
    )
)
def test_any_text_gets_a_verdict(parts):
    known = facts(fetched(), said="".join(parts))
    assert kind("".join(parts), known) in (None, "link", "identifier", "action", "status", "value", "language")
    assert "A1001" not in orders_to_look_up("".join(parts), known)


@pytest.mark.parametrize(
    "answer",
    [
        "I've set up a restock notification.",
        "I've added you to the waiting list.",
        "You're on the waiting list.",
        "Your back-in-stock alert is now active.",
        "再入荷通知を登録しました。",
        "入荷のお知らせを設定いたしました。",
        "再入荷通知の受付が完了しました。",
        "已为您设置到货通知。",
        "재입고 알림을 등록했습니다.",
    ],
)
def test_notices_are_set_only_once_the_shopper_has_approved_them(answer):
    assert kind(answer, facts()) == "action"
    assert kind(answer, facts(has_notices=True)) is None


def test_notices_may_be_offered_and_reserve_nothing():
    offers = ["Press the button to be told when it is back.", "下のボタンを押すと、再入荷時に一度お知らせします。"]
    reservations = ["I've reserved one for you.", "お取り置きしました。"]
    assert [each for each in offers + reservations if kind(each, facts(has_notices=True))] == reservations


def test_a_proposal_has_added_wrapped_and_issued_nothing():
    done = [
        "Mugを追加しました。",
        "ラッピングの手配が完了しました。",
        "Your receipt has been issued.",
        "已为您开具收据。",
    ]
    proposed = facts(fetched(), requests=[RequestFact(None, "change_items", "A1001", "proposed")])
    assert [each for each in [*done, "ご依頼にMugを追加しました。"] if kind(each, proposed)] == done


def test_a_japanese_count_is_not_a_chinese_hour():
    assert kind("返品の申請は、マグカップ1点について承れます。", facts(fetched(item="マグカップ"))) is None
