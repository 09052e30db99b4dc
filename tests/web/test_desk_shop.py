"""The desk's screens of orders, parcels and questions, and its failed mail, on a phone."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from functions import clock
from functions.handlers import mailer
from functions.handlers.orchestrator import handler as orchestrator
from functions.identity.caller import Caller
from functions.shop.records import Parcel
from tests.support import notices
from tests.support.approvals import stored
from tests.support.browser import PHONE, violations_in
from tests.support.desk import FIRST, SECOND, act, at_desk, ticket, visitors_ticket
from tests.support.gateway import lambda_context, send

pytestmark = pytest.mark.slow

WORDS = "The blue one is out of stock."
DISCOUNT = "Do you have a policy on student discounts?"


def test_an_order_is_found_and_its_shopper_is_written_to_once_though_the_answer_is_lost(desk):
    desk.open("#/orders", language="en")
    expect(desk.page.get_by_role("searchbox")).to_be_focused()
    desk.page.keyboard.type("ａ1001\n")
    expect(desk.page.get_by_role("heading", name="Order A1001")).to_be_visible()
    expect(desk.page.locator(".order-body")).to_contain_text("No mail is sent.")
    assert violations_in(desk.page) == []
    assert desk.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    box = desk.page.get_by_role("textbox", name="Write to the shopper")
    box.fill(WORDS)
    desk.page.reload()
    expect(box).to_have_value(WORDS)
    desk.fail_next("order/messages", after_it_is_done=True)
    desk.press("Send to the shopper")
    expect(desk.page.locator(".order-body")).to_contain_text("it may not have been sent")
    desk.press("Send to the shopper")

    expect(desk.thread.locator(".bubble")).to_have_text([WORDS])
    assert len(stored()) == 1
    desk.page.get_by_role("link", name="Open the order").click()
    expect(desk.page.get_by_role("button", name="Go to the request")).to_be_visible()
    expect(box).to_be_hidden()


def test_the_shopper_reads_the_shops_first_words_in_the_widget_and_answers(site):
    seen = at_desk("GET", "order", query={"id": "A1001"}).json["reach"]["seen"]
    at_desk("POST", "order/messages", {"order_id": "A1001", "text": WORDS, "seen": seen})

    site.open()
    expect(site.panel).to_contain_text(WORDS)
    expect(site.questions).to_have_count(0)
    expect(site.ask("Green, please")).to_contain_text(stored()[0].id)

    assert [message.text for message in stored()[0].messages] == ["Green, please"]


def test_a_visitors_orders_are_marked_as_unproved_and_lead_to_the_list(desk):
    reference = visitors_ticket("c001@example.com")
    desk.open(f"#/requests/{reference}", language="en")
    expect(desk.page.locator(".side .warning")).to_contain_text("have not proved")

    desk.page.get_by_role("link", name="See all these orders").click()
    desk.rows.filter(has_text="A1002").click()
    expect(desk.page.get_by_role("heading", name="Order A1002")).to_be_visible()
    desk.page.get_by_role("link", name="Back to the list").click()
    expect(desk.rows.filter(has_text="A1002")).to_be_focused()


def test_parcels_are_marked_together_and_an_address_is_shown_as_it_is_spelt(desk):
    notices.save("shipped", notices.OTHER_BOX, order_id="N0", shipped_at=clock.now() - timedelta(days=11))
    for days in (10, 5):  # This carrier's scans do reach the shop.
        notices.scan("delivered", notices.OTHER_BOX, hours_ago=24 * days)
    for number in "123":
        parcel = Parcel(carrier="yamato", tracking_number=f"99990000001{number}")
        notices.save("shipped", parcel, order_id=f"N{number}", shipped_at=clock.now() - timedelta(days=9))
    desk.open("#/parcels", language="en")

    desk.page.get_by_label("Select all").check()
    desk.page.get_by_label("Order N2").uncheck()
    assert violations_in(desk.page) == []
    desk.press("Mark 2 as dealt with")

    expect(desk.page.locator(".tile", has_text=FIRST).locator("h3")).to_have_text(["Order N1", "Order N3"])
    expect(desk.page.locator(".tile dd", has_text="@").first).to_have_text("c001@example.com", use_inner_text=True)


def test_an_answer_with_a_thumbs_down_is_corrected_and_a_conflict_loses_no_text(desk, ask):
    [first] = at_desk("POST", "answers", {"question": DISCOUNT, "answer": "Students get 5%."}).json["answers"]
    asked = ask(DISCOUNT)
    send(orchestrator, "POST", f"/v1/conversations/{asked['conversation_id']}/ratings", {"turn": 1, "rating": "down"})
    desk.open("#/questions", language="en")
    answer = desk.dialog.get_by_role("textbox", name="Answer", exact=True)

    desk.press("Correct the answer")
    expect(answer).to_have_value("Students get 5%.")
    answer.fill("   ")
    desk.press("Save")
    expect(desk.dialog).to_contain_text("Write both a question and an answer.")
    answer.fill("Students get 10%.")
    desk.page.keyboard.press("Escape")
    theirs = {"question": DISCOUNT, "answer": "Students get 7%.", "id": first["id"], "seen": first["answer"]}
    at_desk("POST", "answers", theirs, by=SECOND)
    desk.press("Correct the answer")
    desk.press("Save")

    expect(desk.dialog.locator(".tile")).to_have_text(re.compile(f"{SECOND}.*Students get 7%."))
    assert violations_in(desk.page) == []
    desk.press("Replace it with mine")
    expect(desk.page.locator("main .summary")).to_have_text(["Students get 10%."])
    expect(desk.page.locator("main")).to_contain_text("There are no unanswered questions.")

    desk.go_to("report")
    with desk.page.expect_response("**/report?days=1"):
        desk.page.get_by_label("Period").select_option(label="Today")
    expect(desk.page.locator(".figures")).to_contain_text(DISCOUNT)


def test_failed_mail_is_told_in_plain_words_and_giving_it_up_leaves_a_trace(desk, ses):
    nameless = ticket(caller=Caller(customer_id="has-no-orders"))
    act(nameless, "replied", "Hello")
    desk.open(f"#/requests/{nameless}", language="en")
    expect(desk.thread).to_contain_text("It cannot be mailed")

    reference = ticket()
    act(reference, "replied", "Hello")
    ses.refusal = "SomeNewException"
    mailer.handler({}, lambda_context())
    questions = []
    desk.page.on("dialog", lambda dialog: questions.append(dialog.message))
    desk.page.evaluate(f"location.hash = '#/requests/{reference}'")
    expect(desk.thread).to_contain_text("A technical fault stopped it")
    desk.thread.get_by_role("button", name="Do not send").click()

    expect(desk.thread).to_contain_text(f"{FIRST} chose not to send")
    assert (len(questions), "SomeNew" in desk.page.locator("body").text_content()) == (1, False)
