"""The desk and the widget together in Chromium, with the deployed roles, streams, login and mail."""

import json
import re
from datetime import timedelta

import httpx
from playwright.sync_api import expect

from functions import clock
from functions.identity.caller import Caller
from functions.shop import by_tracking_number, intake
from functions.shop.records import Event, Line, Parcel
from tests.support.attachments import PDF
from tests.support.browser import PHONE, violations_in
from tests.support.deployed import mail_to, save_order
from tests.support.dev import eventually
from tests.support.photos import PNG
from tests.support.scripted import call, reply, says


def markup(where):
    return f'<img src=x onerror="window.ran=1"><b>{where}</b>'


def calls_of_the_agent(model):
    """A desk in Japanese also has the English messages translated."""
    return sum("You translate" not in request["system"][0]["text"] for request in model.requests)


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
    calls = calls_of_the_agent(model)
    shopper.send(markup("follow-up"))
    expect(second.thread).to_contain_text(markup("follow-up"))
    assert calls_of_the_agent(model) == calls
    shopper.page.keyboard.press("Escape")
    second.thread.get_by_text("follow-up").last.scroll_into_view_if_needed()
    second.page.wait_for_timeout(1200)  # It counts as read once it has stood on the screen for a second.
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


def test_an_order_is_found_by_its_parcel_and_its_guest_answers_the_shops_mail(people, stack):
    parcel = Parcel(carrier="bike-courier", tracking_number="BK-77-120")
    save_order("K1009", customer_id=None, status="shipped", parcels=(parcel,))
    assert eventually(lambda: by_tracking_number.order_ids("bk77120"), seconds=60)
    person = people.staff("orders@shop.example", place="#/orders?q=bk77120")
    expect(person.page.locator(".order-body")).to_contain_text("It is mailed to k1009@example.com")
    person.page.get_by_role("textbox", name="Write to the shopper").fill(markup("first"))
    person.press("Send to the shopper")
    expect(person.thread).to_contain_text(markup("first"))

    guest = people.shopper()
    guest.visit(fragment=re.search(r"#\S+", mail_to(stack, "k1009@example.com"))[0])
    guest.press("Open the conversation with a code")
    expect(guest.panel.get_by_label("Confirmation code")).to_be_visible()
    expect(guest.panel).not_to_contain_text(markup("first"))
    guest.panel.get_by_label("Confirmation code").fill(re.search(r"\d{6}", mail_to(stack, "k1009@example.com"))[0])
    guest.press("Confirm")
    expect(guest.panel).to_contain_text(markup("first"))
    guest.send(markup("answer"))

    expect(person.thread).to_contain_text(markup("answer"))


def test_questions_parcels_and_the_report(people, stack):
    shipped = clock.now() - timedelta(days=9)
    parcel = Parcel(carrier="yamato", tracking_number="999911112222", shipped_at=shipped)
    caller = save_order("K1002", status="shipped", placed_at=shipped, parcels=(parcel,))
    scanned = Parcel(carrier="yamato", tracking_number="999911113333", shipped_at=shipped - timedelta(days=1))
    save_order("K1012", status="shipped", placed_at=scanned.shipped_at, parcels=(scanned,))
    intake.save_events(scanned.ref, [Event(at=shipped, status="delivered")])  # This carrier's scans do reach the shop.
    question, answer = "Do you sell zeppelins?", f"No zeppelins. {markup('answer')}"
    stack.api(caller).ask(question)
    person = people.staff("third@shop.example", place="#/questions")
    tiles = person.page.locator(".tile")

    tiles.filter(has_text=question).get_by_role("button", name="Write an answer").click()
    heading = person.page.get_by_role("dialog").get_by_label("Question", exact=True)
    expect(heading).to_have_value("")
    heading.fill("Zeppelins for sale")
    person.page.get_by_role("dialog").get_by_label("Answer", exact=True).fill(answer)
    assert violations_in(person.page) == []
    person.press("Save")
    expect(tiles.filter(has_text="Zeppelins for sale")).to_have_text([re.compile(re.escape(answer))])
    assert stack.api(caller).ask(question)["steps"][0]["result"]["staff_answer"]["answer"] == answer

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


def test_staff_see_that_the_order_has_shipped_and_that_their_answer_bounced(people, stack):
    address = "bounce+k1005@simulator.amazonses.com"
    api = stack.api(save_order("K1005", email=address))
    reference = api.decide(api.ask("Cancel order K1005")["approval"]["id"], "approve")["request_id"]
    save_order("K1005", email=address, status="shipped")
    person = people.staff("fifth@shop.example", PHONE, place=f"#/requests/{reference}")
    questions = []
    person.page.on("dialog", lambda dialog: questions.append(dialog.message))

    expect(person.page.locator(".side")).to_contain_text("The order has shipped.")
    person.press("Mark done")
    person.last_done.get_by_role("link").click()
    expect(person.thread).to_contain_text("It bounced.")
    assert ["has shipped" in question for question in questions] == [False, True]
    assert violations_in(person.page) == []

    person.thread.get_by_role("button", name="Do not send").click()
    expect(person.thread).not_to_contain_text("It bounced.")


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
    assert statuses(tokens["id_token"]) == [401, 401]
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
    reference = form["fields"]["key"].split("/")[1]
    for changed, content in (({"Content-Type": "text/html"}, PNG), ({"key": "other"}, PNG), ({}, b"x" * 10_000_001)):
        refused = httpx.post(form["url"], data=form["fields"] | changed, files={"file": content}, trust_env=False)
        assert refused.status_code in (400, 403)

    clerk = people.staff("photos@shop.example", place=f"#/requests/{reference}")
    photo = clerk.page.get_by_role("img", name="Photo 1")
    expect(photo).to_have_js_property("naturalWidth", 1)
    expect(clerk.page.locator(".side")).to_contain_text("Guest, confirmed by a mailed code")
    assert violations_in(clerk.page) == []
    link = photo.get_attribute("src")

    label = {"name": "返送ラベル.pdf", "mimeType": "application/pdf", "buffer": PDF}
    clerk.page.locator(".composer [type=file]").set_input_files(label)
    expect(clerk.page.locator(".composer").get_by_role("link", name=label["name"])).to_be_visible()
    clerk.press("Send reply")
    labels_link = guest.panel.get_by_role("link", name=label["name"]).get_attribute("href")
    assert httpx.get(labels_link, follow_redirects=True, trust_env=False).content == PDF

    imadoko("erase", "--email", "p3001@example.com", "--yes")
    assert "ask the shop to send it again" in httpx.get(labels_link, trust_env=False).text
    assert httpx.get(link, trust_env=False).status_code in (403, 404)
