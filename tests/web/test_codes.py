"""The mailed code on a phone, in the widget and on the page that links LINE."""

import time

import pytest
from playwright.sync_api import expect

from functions.identity import codes
from functions.shop import catalog
from tests.support.approvals import stored
from tests.support.notices import on_schedule
from tests.support.scripted import call, reply, says
from tests.support.site import API, last_code, serve_file

pytestmark = pytest.mark.slow


def give_the_order(scope):
    scope.locator("[name=order_id]").fill("A1002")
    scope.locator("[name=email]").first.fill("c001@example.com")
    scope.locator("[name=order_id]").press("Enter")


def propose_as_a_guest(site):
    site.customer = None
    site.open()
    give_the_order(site.panel)
    site.press("Change: A1002")
    site.press("Cancel: A1002")
    return site.panel.get_by_role("button", name="Yes, request this")


@pytest.mark.parametrize("across", [0.1, 0.5, 0.9])
def test_a_second_tap_on_yes_does_nothing_else(site, ses, across):
    yes = propose_as_a_guest(site)
    expect(yes).to_be_in_viewport(ratio=1)
    no = site.panel.get_by_role("button", name="No, leave it")
    place, others_place = yes.bounding_box(), no.bounding_box()
    now = time.time()
    for tapped_at in (now, now + 0.7):
        site.page.clock.set_fixed_time(tapped_at)  # On a busy machine the taps would be further apart.
        site.page.mouse.click(place["x"] + across * place["width"], place["y"] + place["height"] / 2)
        expect(site.panel.locator(".report")).to_be_visible()
        site.page.wait_for_timeout(700)

    expect(site.panel.locator(".proposal")).to_have_attribute("data-state", "pending")
    expect(site.panel.locator(".report")).to_contain_text("we have mailed a 6-digit code")
    assert (no.bounding_box()["x"], len(ses.sent)) == (others_place["x"], 1)


def test_a_wrong_code_is_told_without_covering_or_moving_the_buttons(site, ses):
    propose_as_a_guest(site).click()
    site.panel.get_by_label("Confirmation code").fill("12")
    buttons = site.panel.locator("form.code button")
    places = [each.bounding_box() for each in buttons.all()]
    site.page.keyboard.press("Enter")
    expect(site.panel.get_by_text("That is not the code")).to_be_in_viewport(ratio=1)
    expect(buttons.last).to_be_in_viewport(ratio=1)
    assert [each.bounding_box() for each in buttons.all()] == places


def test_a_new_code_is_announced_and_the_last_can_be_typed_in_a_new_tab_at_the_limit(site, ses):
    propose_as_a_guest(site).click()
    for _ in range(codes.SENDS_PER_WINDOW - 1):
        with site.page.expect_response("**/guest-codes"):
            site.panel.get_by_role("button", name="Send a new code").press("Enter")
        expect(site.panel.get_by_text("We have mailed a new code")).to_be_visible()
    site.new_tab()

    propose_as_a_guest(site).click()
    expect(site.panel.get_by_text("No more codes can be sent")).to_be_visible()
    site.panel.get_by_label("Confirmation code").fill(last_code(ses))
    site.page.keyboard.press("Enter")
    expect(site.panel.locator(".proposal")).to_have_attribute("data-state", "open")
    assert (len(stored()), len(ses.sent)) == (1, codes.SENDS_PER_WINDOW)


def test_a_visitor_proves_an_address_across_a_reload_and_then_sees_the_restock_as_news(site, ses, model, configure):
    configure(quiet_hours="0-0")
    site.customer = None
    site.open()
    model.script(reply(call("watch_restock", {"product": "TS-100-L"})), says("Please press the button."))
    site.ask("Tell me when the L is back")
    site.press("Yes, request this")
    site.panel.locator(".proposal [name=email]").fill("ann@example.com")
    site.press("Mail me a code")
    expect(site.panel.get_by_label("Confirmation code")).to_be_in_viewport(ratio=1)
    site.open()
    site.press("Yes, request this")
    site.panel.get_by_label("Confirmation code").fill(last_code(ses))
    site.page.keyboard.press("Enter")
    expect(site.panel.locator(".proposal")).to_contain_text("You will hear at ann@example.com")
    assert len(ses.sent) == 1

    site.wait_until_free()
    site.page.keyboard.press("Escape")
    catalog.put_products([catalog.product_with("TS-100-L").model_copy(update={"stock": 2})])
    on_schedule()
    site.check_for_news()
    expect(site.page.locator(".launcher")).to_have_attribute("data-unread", "1")


def test_lines_page_keeps_its_step_and_always_has_a_field_for_the_code(site, ses):
    page = site.page
    page.route("**/line/link", serve_file)
    page.route("**/v1/line/links", lambda route: route.fulfill(json={"url": f"{API}/linked"}))
    page.goto(f"{API}/prod/line/link#token=abc&lang=en")
    give_the_order(page)
    expect(page.get_by_label("Confirmation code")).to_be_visible()
    page.reload()
    for _ in range(codes.SENDS_PER_WINDOW - 1):
        with page.expect_response("**/guest-codes"):
            page.get_by_role("button", name="Send a new code").click()
        expect(page.get_by_role("status")).to_contain_text("We have mailed a new code")

    page.get_by_role("button", name="Back").click()
    give_the_order(page)
    expect(page.get_by_role("alert")).to_contain_text("No more codes can be sent")
    page.get_by_label("Confirmation code").fill(last_code(ses))
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{API}/linked")
    assert page.evaluate("sessionStorage.getItem('imadoko-line-link')") is None


def ask_for_a_code(site, email):
    site.press("I don't know my order number")
    site.panel.get_by_label("Email address").fill(email)
    site.page.keyboard.press("Enter")
    expect(site.panel.get_by_label("Confirmation code")).to_be_visible()


def type_the_code(page, code):
    page.get_by_label("Confirmation code").fill(code)
    page.keyboard.press("Enter")


def test_one_code_to_an_address_opens_each_of_its_orders_for_changes(site, ses):
    site.customer = None
    site.open()
    site.ask("Hello")
    site.press("Your orders")
    ask_for_a_code(site, "c001@example.com")
    site.open()
    type_the_code(site.page, "12")
    expect(site.panel.get_by_text("That is not the code")).to_be_visible()
    type_the_code(site.page, last_code(ses))
    expect(site.panel.get_by_text("Which order is it about?")).to_be_visible()
    assert site.violations() == []
    site.press("A1001")
    expect(site.replies.last).to_contain_text("DEMO-001")

    site.press("Other orders")
    site.panel.locator(".found button", has_text="A1002").click()
    for name in ("Change: A1002", "Cancel: A1002", "Yes, request this"):
        site.press(name)
    expect(site.panel.locator(".proposal")).to_have_attribute("data-state", "open")
    assert len(ses.sent) == 1
    site.press("Finish")
    expect(site.questions).to_have_text(["You: Hello"])
    assert "A100" not in site.page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_a_question_with_no_number_leads_with_the_address_and_no_order_leads_to_a_person(site, ses):
    site.customer = None
    site.open()
    site.ask("I don't know my order number").get_by_label("Email address").fill("nobody@example.com")
    site.press("Mail me a code")
    for _ in range(codes.SENDS_PER_WINDOW):
        with site.page.expect_response("**/address-codes"):
            site.panel.get_by_role("button", name="Send a new code").press("Enter")
        expect(site.page.locator(".root.busy")).to_have_count(0)
    expect(site.panel.get_by_text("No more codes can be sent")).to_be_visible()
    site.open()
    expect(site.panel.get_by_text("No more codes can be sent")).to_be_visible()
    type_the_code(site.page, last_code(ses))
    expect(site.panel.get_by_text("No order has this address")).to_be_visible()
    site.press("Ask the staff to look for it")
    expect(site.box).to_have_attribute("placeholder", "Message for the staff")
    expect(site.panel.get_by_label("Address for the answer")).to_have_value("nobody@example.com")


def test_lines_page_links_an_order_that_was_found_by_its_address(site, ses):
    page, linked = site.page, []

    def link(route):
        linked.append(site.caller_of(route.request))
        route.fulfill(json={"url": f"{API}/linked"})

    page.route("**/line/link", serve_file)
    page.route("**/v1/line/links", link)
    page.goto(f"{API}/prod/line/link#token=abc&lang=en")
    page.get_by_role("button", name="I don't know my order number").click()
    page.get_by_label("Email address").fill("c001@example.com")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Confirmation code")).to_be_visible()
    page.reload()
    type_the_code(page, last_code(ses))
    page.get_by_role("button", name="A1002").click()
    expect(page).to_have_url(f"{API}/linked")
    assert [(caller.guest_order, caller.confirmed) for caller in linked] == [("A1002", True)]


def test_a_question_about_another_order_of_the_address_offers_those_orders(site, ses):
    site.customer = None
    site.open()
    ask_for_a_code(site, "c001@example.com")
    type_the_code(site.page, last_code(ses))
    site.press("A1001")
    expect(site.replies.last).to_contain_text("DEMO-001")
    expect(site.ask("Where is order A1002?").get_by_role("button", name="A1002")).to_be_visible()
