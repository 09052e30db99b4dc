"""The desk and the widget together in Chromium, with the deployed roles, streams, login and mail."""

import json
import re
import time
from contextlib import ExitStack
from datetime import timedelta

import httpx
import pytest
from playwright.sync_api import expect

from cli import demo_shop, staff
from cli.local import storefront
from functions.identity.caller import Caller
from functions.shop import clock, intake
from functions.shop.records import Line, Parcel
from tests.support.browser import DESKTOP, PATIENCE_MS, PHONE, Shopper, Staff, chromium, violations_in
from tests.support.photos import PNG
from tests.support.scripted import call, reply, says

pytestmark = pytest.mark.slow


def markup(where):
    return f'<img src=x onerror="window.ran=1"><b>{where}</b>'


@pytest.fixture(scope="module")
def browser(stack):
    with chromium() as started, storefront.serve(stack, stack.storefront_port):
        yield started


@pytest.fixture
def people(browser, stack):
    """Each has a browser of their own. At the end none may have crashed, or run or drawn anyone's markup."""

    class People(list):
        def page(self, size):
            return contexts.enter_context(browser.new_context(viewport=size, reduced_motion="reduce")).new_page()

        def shopper(self, caller=None):
            self.append(Shopper(self.page(DESKTOP), stack.storefront_url))
            token = stack.token(caller) if caller else ""
            self[-1].page.route("**/token?*", lambda route: route.fulfill(body=token))
            return self[-1]

        def staff(self, address, size=DESKTOP, language="en", place=""):
            self.append(Staff(self.page(size), address, staff.add_with_password(stack, address)))
            self[-1].page.add_init_script(f'localStorage["imadoko desk language"] = "{language}"')
            self[-1].sign_in(stack.desk_url + place)
            return self[-1]

    with ExitStack() as contexts:
        everyone = People()
        yield everyone
        for person in everyone:
            assert (person.crashes, person.page.evaluate("window.ran")) == ([], None)
            assert person.page.locator("img[src=x], b").count() == 0


def save_order(order_id, **changes):
    own = {"order_id": order_id, "customer_id": order_id, "email": f"{order_id.lower()}@example.com", "source_id": None}
    intake.save_order(demo_shop.ORDERS[1].model_copy(update=own | {"updated_at": clock.now()} | changes))
    return Caller(customer_id=order_id)


def mail_to(stack, address):
    messages = f"{stack.addresses['aws_endpoint_url']}/_ministack/ses/messages"
    for _ in range(PATIENCE_MS // 250):
        sent = httpx.get(messages, trust_env=False).json()["messages"].get("000000000000", [])
        if found := [each["BodyText"] for each in sent if each["To"] == [address]]:
            return found[-1]
        time.sleep(0.25)
    pytest.fail(f"No mail went to {address}.")


def test_a_shopper_and_two_staff_at_once_with_markup_in_every_field(people, model):
    caller = save_order("K1001", lines=(Line(name=markup("product"), quantity=1),))
    first = people.staff("first@shop.example")
    first.page.get_by_role("searchbox").fill("k1001@example.com")
    shopper = people.shopper(caller)
    shopper.open()
    model.script(reply(call("get_order", {"order_id": "K1001"})), says(f"I don't know. {markup('agent')}"))
    shopper.ask(f"K1001 {markup('question')}")
    shopper.press("Contact a person")
    shopper.send(markup("ticket"))

    expect(first.rows).to_have_text([re.compile(re.escape(markup("ticket")))])
    first.rows.click()
    first.page.get_by_text("What the AI looked up (1)").click()
    for where in ("question", "agent", "ticket", "product"):
        expect(first.thread).to_contain_text(markup(where))
    expect(first.page.locator(".side")).to_contain_text(markup("product"))
    second = people.staff("second@shop.example", PHONE, "ja", place=first.page.evaluate("location.hash"))
    second.box.fill(markup("reason"))

    first.box.fill(markup("reply"))
    first.press("Send reply")
    expect(first.thread).to_contain_text(markup("reply"))
    expect(first.rows).to_contain_text("With first@shop.example")
    second.press("お断りする")
    expect(second.page.locator(".composer")).to_contain_text("送信していません")
    expect(second.box).to_have_value(markup("reason"))
    expect(shopper.panel).to_contain_text(markup("reply"))
    assert violations_in(first.page) == violations_in(second.page) == shopper.violations() == []
    assert second.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    second.box.clear()
    calls = len(model.requests)
    shopper.send(markup("follow-up"))
    expect(second.thread).to_contain_text(markup("follow-up"))
    assert len(model.requests) == calls
    shopper.page.keyboard.press("Escape")
    second.box.fill(markup("reason"))
    second.press("お断りする")
    expect(first.thread).to_contain_text("second@shop.example · Declined it")

    elsewhere = people.shopper(caller)
    elsewhere.visit()
    launcher = elsewhere.page.locator(".launcher")
    expect(launcher).to_have_attribute("data-unread", "1")
    launcher.click()
    expect(elsewhere.panel).to_contain_text(markup("reason"))
    expect(launcher).to_have_attribute("data-unread", "0")
    expect(elsewhere.panel).not_to_contain_text("shop.example")
    elsewhere.send("Where is K1001?")
    expect(elsewhere.replies.last).to_contain_text("Stand-in")


def test_questions_parcels_and_the_report(people, stack):
    shipped = clock.now() - timedelta(days=9)
    parcel = Parcel(carrier="yamato", tracking_number="999911112222", shipped_at=shipped)
    caller = save_order("K1002", status="shipped", placed_at=shipped, parcels=(parcel,))
    question = "Do you sell zeppelins?"
    stack.api(caller).ask(question)
    person = people.staff("third@shop.example", place="#/questions")
    tiles = person.page.locator(".tile")

    tiles.filter(has_text=question).get_by_role("button", name="Write an answer").click()
    person.page.get_by_role("dialog").get_by_label("Answer", exact=True).fill(markup("answer"))
    assert violations_in(person.page) == []
    person.press("Save")
    expect(tiles.filter(has_text=question)).to_have_text([re.compile(re.escape(markup("answer")))])
    assert stack.api(caller).ask(question)["steps"][0]["result"]["staff_answer"]["answer"] == markup("answer")

    person.go_to("parcels")
    tiles.filter(has_text="K1002").filter(has_text="Label only").get_by_role("button", name="Mark as dealt").click()
    expect(tiles.filter(has_text="K1002")).to_contain_text("Dealt with by third@shop.example")
    assert violations_in(person.page) == []

    person.go_to("report")
    expect(person.page.locator(".chart")).to_be_visible()
    person.page.emulate_media(color_scheme="dark")
    assert violations_in(person.page) == []


def test_a_guest_who_has_left_comes_back_by_the_mail(people, stack, http, imadoko):
    save_order("K1003")
    headers = {"Authorization": f"Bearer {stack.token(Caller(guest_order='K1003'))}"}
    reference = http.post("/v1/hand-overs", json={"message": "Gift wrap?"}, headers=headers).json()["request_id"]

    imadoko("requests", "resolve", reference, "--outcome", "done", "--reply", "Wrapped in blue.")

    guest = people.shopper()
    guest.page.goto(re.search(r"^http\S+", mail_to(stack, "k1003@example.com"), re.MULTILINE)[0])
    for words in ("Gift wrap?", "Wrapped in blue."):
        expect(guest.panel).to_contain_text(words)
    assert "imadoko=" not in guest.page.url


def test_a_cancellation_closes_itself_while_its_shopper_watches(people):
    shopper = people.shopper(save_order("K1004"))
    shopper.open()
    shopper.ask("Cancel order K1004").locator(".approval button").first.click()
    expect(shopper.panel).to_contain_text("waiting for the shop")

    save_order("K1004", status="cancelled")

    expect(shopper.panel).to_contain_text("The shop has carried out your request")


def test_each_token_opens_only_its_own_door_and_a_removed_person_is_signed_out(people, stack, http, imadoko):
    person = people.staff("fourth@shop.example")
    stored = f"localStorage['imadoko desk {stack.outputs['StaffClient']}']"
    tokens = json.loads(person.page.evaluate(stored))

    def statuses(token):
        headers = {"Authorization": token}
        return [
            http.get("/v1/desk/requests", headers=headers).status_code,
            http.get("/v1/requests", headers={"Authorization": f"Bearer {token}"}).status_code,
        ]

    assert statuses(tokens["id_token"]) == [200, 401]
    assert statuses(stack.token(Caller(customer_id="fourth", email="fourth@shop.example"))) == [401, 200]

    imadoko("staff", "remove", "fourth@shop.example")
    person.page.evaluate(f"{stored} = JSON.stringify({json.dumps(tokens | {'renewAt': 0})})")
    expect(person.page.locator("#username")).to_be_visible()


def test_a_guest_returns_a_broken_mug_with_a_code_and_a_photo_that_staff_see_and_erasure_takes(people, stack, imadoko):
    save_order("P3001", status="delivered", delivered_at=clock.now(), lines=(Line(name=markup("mug"), quantity=1),))
    guest = people.shopper()
    guest.open("guest")
    guest.panel.get_by_label("Order number").fill("P3001")
    guest.panel.get_by_label("Email address").fill("p3001@example.com")
    guest.press("Find my order")
    guest.press("Return: P3001")
    expect(guest.replies).to_have_count(2)
    guest.ask("It arrived broken")
    guest.press("Yes, request this")
    expect(guest.panel.get_by_label("Confirmation code")).to_be_visible()
    guest.panel.get_by_label("Confirmation code").fill(re.search(r"\d{6}", mail_to(stack, "p3001@example.com"))[0])
    guest.page.keyboard.press("Enter")
    with guest.page.expect_file_chooser() as chooser:
        guest.press("Add photos")
    with guest.page.expect_response("**/photo-forms") as signed:
        chooser.value.set_files({"name": "mug.png", "mimeType": "image/png", "buffer": PNG})
    expect(guest.panel).to_contain_text("Photos sent: 1.")

    (form,) = signed.value.json()["forms"]
    reference = form["fields"]["key"].partition("/")[0]
    for changed, content in (({"Content-Type": "text/html"}, PNG), ({"key": "other"}, PNG), ({}, b"x" * 10_000_001)):
        refused = httpx.post(form["url"], data=form["fields"] | changed, files={"file": content}, trust_env=False)
        assert refused.status_code in (400, 403)

    clerk = people.staff("photos@shop.example", place=f"#/requests/{reference}")
    photo = clerk.page.get_by_role("img", name="Photo 1")
    expect(photo).to_have_js_property("naturalWidth", 1)
    expect(clerk.page.locator(".side")).to_contain_text("Guest, confirmed by a mailed code")
    assert violations_in(clerk.page) == []
    link = photo.get_attribute("src")

    imadoko("erase", "--email", "p3001@example.com", "--yes")
    assert httpx.get(link, trust_env=False).status_code in (403, 404)
