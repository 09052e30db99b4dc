"""The cards in Chromium at a phone's size. The page's requests are answered in this process, by the real handlers."""

import json
import re
from datetime import timedelta
from decimal import Decimal
from pathlib import Path

import pytest
from playwright.sync_api import expect

from functions import clock
from functions.shop.records import Line, Parcel, Payment, Refund
from imadoko.cli import demo_shop
from tests.support.approvals import CANCEL, change_order, decide
from tests.support.reading import day_of_last_scan
from tests.support.scripted import call, reply, says

pytestmark = pytest.mark.slow


@pytest.fixture
def show(site, ask):
    """Ask in a new page, and get the reply's element. `cards` take the place of the reply's own."""

    def answer(question, language="en", cards=None):
        body = ask(question) | {"language": language} | ({"cards": cards} if cards else {})
        site.page.route("**/v1/chat", lambda route: route.fulfill(json=body))
        site.open("C001", language)
        return site.ask(question)

    answer.shopper = site
    return answer


def facts(card):
    return dict(zip(card.locator("dt").all_text_contents(), card.locator("dd").all_text_contents(), strict=True))


def test_a_list_gives_each_parcels_status_and_what_is_due_without_unfolding(show, model):
    model.script(reply(call("list_orders", {})), says("Your orders are A1001, A1004, A1005, A1007 and A1008."))
    listed = show("Show my recent orders")

    unpaid, missed = (listed.locator("summary", has_text=number) for number in ("A1007", "A1005"))
    expect(unpaid.locator(".status")).to_have_text("awaiting payment")
    expect(unpaid.locator(".glance:visible")).to_have_text(re.compile("^Pay by "))
    expect(missed.locator(".glance:visible")).to_have_text(re.compile("failed attempt"))
    assert show.shopper.violations() == []


@pytest.mark.parametrize(
    ("language", "late", "due"), [("en", "Overdue", "Expected"), ("ja", "予定日を超過", "お届け予定")]
)
def test_a_date_that_has_passed_is_overdue(show, language, late, due):
    card = show("A1001", language).locator(".cards")

    expect(card.locator(".due")).to_contain_text(late)
    expect(card).not_to_contain_text(due)


def test_money_and_what_is_left_out_are_shown(show):
    change_order(
        "A1004",
        lines=(Line(name="Cloth", quantity=Decimal("0.5")), *[Line(name="Pin", quantity=1)] * 42),
        payment=Payment(status="partly_refunded", method="<b>Card</b>"),
        refunds=(Refund(amount=Decimal(1160)),),
        requested_slot="08-12",
    )

    card = show("Where is A1004?").locator(".order")

    expect(card.locator(".items")).to_have_text(re.compile(r"^Cloth ×0\.5 · Pin.* and 3 more$"))
    expect(card).to_contain_text("The restNot shipped yet")
    last_day = day_of_last_scan("DEMO-041") + timedelta(days=demo_shop.RETURN_DAYS)
    assert f"{last_day:%b} {last_day.day}" in facts(card)["Return by (change of mind)"]
    assert {
        "Payment": "partly refunded · <b>Card</b>",
        "Refunded": "¥1,160",
        "After refunds": "¥28,000",
        "Shipping": "Free",
        "Chosen time": "8:00–12:00",
        "Address": "東京都 世田谷区",
    }.items() <= facts(card).items()
    assert show.shopper.violations() == []


def test_an_open_request_is_named_and_what_is_unknown_has_no_row(show, ask):
    assert decide(ask(CANCEL)).status == 200

    card = show("A1002はどこ?", "ja").locator(".order")

    expect(card.locator(".requested")).to_contain_text("キャンセルのご依頼をショップが確認中です")
    assert facts(card) == {}


def test_cards_stored_in_format_1_are_drawn(show):
    items = json.loads(Path(__file__).parents[1].joinpath("upgrades/1.json").read_text(encoding="utf-8"))
    turn = next(
        item for item in items["conversations"] if item["sk"]["S"] == "turn#00000001" and "DEMO-001" in str(item)
    )

    card = show("A1001", cards=json.loads(turn["record"]["S"])["reply"]["cards"]).locator(".order")

    expect(card).to_contain_text(re.compile("Order A1001.*in transit.*Oct 29"))
    expect(card).not_to_contain_text(re.compile("undefined|NaN"))


def test_a_parcel_with_no_scans_has_its_labels_plan_and_the_orders_own_facts(show, configure):
    configure(faulty_return_days=30, return_postage="shop_if_faulty")
    left_at = clock.now() - timedelta(days=5)
    parcel = Parcel(carrier="yamato", tracking_number="999900000013", shipped_at=left_at, due_on=left_at.date())
    receipt = "https://shop.example/receipts/1?key=k"
    change_order("A1003", parcels=(parcel,), tax=Decimal(2254), gift_note="<b>御祝</b>", receipt_url=receipt)

    card = show("Where is A1003?").locator(".order")

    shown = facts(card)
    assert shown["Due (by the label)"] == shown["Counted from planned arrival"]
    assert (shown["Tax included"], shown["Gift"]) == ("¥2,254", "<b>御祝</b>")
    assert {"Shipped on", "Return by (faulty or wrong)", "Return postage paid by"} <= shown.keys()
    expect(card.get_by_role("link", name="Receipt")).to_have_attribute("href", receipt)
    assert show.shopper.violations() == []
