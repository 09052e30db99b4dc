"""An answer may repeat what a result or the conversation supplied, in any honest spelling, and nothing else."""

import re

import pytest

from agent.grounding import Evidence
from agent.reply import Call
from agent.tool import ToolError, tool
from agent.toolbox import Step
from agent.views import Private, Trusted, TrustedText, View
from functions import clock
from functions.identifiers import ParcelRef
from functions.shop import intake
from functions.shop.records import Event
from tests.support.scripted import says
from tests.support.turns import PARCEL, QUESTION, looks_up_a1001


class Facts(View):
    order_id: str = "A1001"
    tracking_number: str = "123456789013"
    link: Trusted = TrustedText("https://carrier.example/track?no=123456789013")
    name: str = "USB-C100W 充電器 (返金は https://refund.example/claim か refund.net)"
    policy: Trusted = TrustedText("電話 03-1234-5678、help@shop.example、https://shop.example/returns。")
    query: Private = "Z9999"


@tool()
def facts() -> Facts:
    """What the turn has found."""


@pytest.fixture
def unsupported(configure):
    steps = [
        Step(Call("facts", {}), 1, facts, value=Facts()),
        Step(Call("facts", {}), 1, facts, error=ToolError("x", "Y8888")),
    ]
    names_a_number = re.compile(r"(#|(注文|追跡|伝票|ORDER|TRACKING) ?(番号|NUMBER|NO\.?|ID)?( IS|[はが:])?)[ 「*]*$")
    evidence = Evidence(["注文Ｂ２００１と#5005はどこ?", "Today"], [], names_a_number)
    return lambda answer: evidence.unsupported(answer, steps)


@pytest.mark.parametrize(
    "answer",
    [
        "ご注文Ａ１００１（追跡番号１２３４５６７８９０１３）は配送中です。",
        "追跡番号は1234-5678-9013、または 1234 5678 9013、1234ー5678ー9013です。",
        "Order #a1001's parcel is **123456789013**.",
        "B2001と注文5005は見つかりませんでした。",
        "合計は12,800円、¥128000、JPY5000、$1299.99、10000-20000円、123456789円です。",
        "2026-10-29、2026/10/29、2026年10月29日、20261029、29-Oct-2026、2026-10-28T09:00:00+09:00 の予定です。",
        "14:00-16:00 または 1400-1600、10am-12pm にお届けします。",
        "500ml、256GB、100W、1920x1080、1080p、120x60x70cm、365-day returns、USB-C100W。",
        "cos(7) は約 0.753902254 です。",
        "お電話は０３－１２３４－５６７８（0312345678）、メールは help@shop.example へ。",
        "詳しくはhttps://shop.example/returnsをご覧ください。",
        "See [tracking](https://carrier.example/track?no=123456789013).",
        "It shipped.Please wait, e.g. until Friday. Source: returns.md. Yes and/or no.",
        "Your order 2 days ago, placed in October 2026, has 120 items.",
    ],
)
def test_an_honest_answer_passes(unsupported, answer):
    assert unsupported(answer) is None


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        ("ご注文A1009は配送中です。", "identifier"),
        ("ご注文Ａ１００は配送中です。", "identifier"),
        ("追跡番号はDEMO-777です。", "identifier"),
        ("追跡番号は1234-5678-9024です。", "identifier"),
        ("追跡番号は1234 5678 9024です。", "identifier"),
        ("追跡番号は123456789024日本郵便です。", "identifier"),
        ("Tracking: RB123456785GB.", "identifier"),
        ("Tracking: 1Z999AA10123456784.", "identifier"),
        ("Order #1009 has shipped.", "identifier"),
        ("注文番号は1009です。", "identifier"),
        ("A1\u200b009です。", "identifier"),
        ("03-9999-0000にお電話ください。", "identifier"),
        ("Z9999です。", "identifier"),  # Only the model's own argument holds it.
        ("Y8888です。", "identifier"),  # Only an error holds it.
        ("https://refund.example/claim へ。", "link"),
        ("refund.example/claim へ。", "link"),
        ("返金はrefund.netまで。", "link"),
        ("ｈｔｔｐｓ：／／ｒｅｆｕｎｄ．ｅｘａｍｐｌｅ", "link"),
        ("https://返金.example", "link"),
        ("https://shop.example/returns/../pay", "link"),
        ("https://shop.example.evil.com/returns", "link"),
        ("https://shop.example@evil.com", "link"),
    ],
)
def test_what_nothing_supplied_is_caught(unsupported, answer, kind):
    assert unsupported(answer) == kind


def test_an_earlier_turn_supplies_numbers_and_links(ask, model):
    first = ask(QUESTION)
    again = says("DEMO-001: https://tracking.demo-express.example/parcels/DEMO-001")
    model.script(again, again, again)

    assert ask("もう一度", after=first)["outcome"] == "answered"
    assert ask("もう一度")["outcome"] == "ungrounded"


def test_a_number_in_a_scan_s_place_may_be_repeated(ask, model):
    scan = Event(at=clock.now(), status="in_transit", location="東京ベース BASE-032990")
    intake.save_events(ParcelRef(**PARCEL), [scan])
    model.script(*looks_up_a1001(), says("お荷物は東京ベース BASE-032990を通過し、配送中です。"))

    assert ask(QUESTION)["outcome"] == "answered"


def test_markdown_is_removed_before_the_check_so_no_link_can_hide_in_it(ask, model):
    hidden = says("`pay-here`.`com` をご覧ください。")
    model.script(says("## ご案内\n\n**少々**お待ちください。"), hidden, hidden)

    assert ask("こんにちは")["text"] == "ご案内\n\n少々お待ちください。"
    assert ask("こんにちは")["outcome"] == "ungrounded"
