"""The widget in Chromium, on the demo storefront, which is another origin than the API's."""

import re
import threading
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from functions.aws.tables import ORDERS
from functions.identity.caller import Caller
from functions.requests import order_requests, store
from functions.shop import orders
from functions.shop.records import Line
from imadoko.cli import demo_shop
from imadoko.cli.local import storefront
from tests.support.browser import DESKTOP, PHONE, Shopper
from tests.support.deployed import mail_to, save_order
from tests.support.gateway import C001, C002
from tests.support.reading import day_of_last_scan
from tests.support.scripted import call, reply, says
from tests.support.turns import order, track

CHAT = "**/v1/chat"
MARKUP = '<img src=x onerror="window.ran=1"><b>&amp;</b>'


def open_requests(caller, order_id):
    return order_requests.open_on(caller, [orders.owned_by(caller, order_id)])[order_id]


@pytest.fixture
def context(browser):
    """A new one for each test, since the widget keeps its visitor in localStorage."""
    with browser.new_context(viewport=DESKTOP, timezone_id="America/Los_Angeles", reduced_motion="reduce") as own:
        yield own


@pytest.fixture
def shopper(context, stack):
    with context.new_page() as page:
        shopper = Shopper(page, stack.storefront_url)
        yield shopper
    assert not shopper.crashes
    assert all(url.startswith((stack.api_url, stack.storefront_url)) for url in shopper.urls)


def own_order(order_id, **changes):
    own = demo_shop.ORDERS[1].model_copy(update={"order_id": order_id, "customer_id": order_id, **changes})
    ORDERS.put(orders.to_item(own))
    return Caller(customer_id=order_id)


def sign_in(shopper, token):
    shopper.page.unroute("**/token?*")
    shopper.page.route("**/token?*", lambda route: route.fulfill(body=token))


def test_the_reference_question_by_keyboard_in_japanese(shopper):
    shopper.visit("C001", "ja")
    launcher = shopper.page.get_by_role("button", name="ご注文サポート")
    launcher.press("Enter")
    expect(shopper.box).to_be_focused()
    shopper.page.keyboard.insert_text("注文A1001は今どこ？")
    shopper.page.keyboard.press("Enter")
    for fact in ("ワイヤレスキーボード", "配送中", "10月29日(木)", "10月28日 9:00 JST 時点", "代役の回答"):
        expect(shopper.replies).to_contain_text(fact)
    expect(shopper.replies.locator("[aria-current=step]")).to_have_text("輸送")
    expect(shopper.replies.get_by_role("link")).to_have_attribute("href", re.compile("^https://.*DEMO-001"))
    expect(shopper.panel.get_by_role("status")).to_have_text(shopper.replies.locator(".answer").inner_text())
    shopper.replies.get_by_text("ツール呼び出し").press("Enter")
    expect(shopper.replies.get_by_text("get_delivery_status")).to_be_visible()
    assert shopper.violations() == []
    shopper.page.keyboard.press("Escape")
    expect(shopper.panel).to_be_hidden()
    expect(launcher).to_be_focused()


def test_a_split_shipment_fills_a_phone_in_the_dark(shopper, model):
    delivered_on = str(day_of_last_scan("DEMO-041"))
    parcels = reply(track(tracking_number="DEMO-041"), track(tracking_number="DEMO-042"))
    model.script(reply(order("A1004")), parcels, says(f"Parcel DEMO-041 was delivered on {delivered_on}."))
    shopper.page.set_viewport_size(PHONE)
    shopper.page.emulate_media(color_scheme="dark")
    shopper.open()
    answer = shopper.ask("Where is A1004?")
    expect(answer.locator(".parcel")).to_have_text(
        [re.compile(words) for words in ("デスクライト.*delivered", "オフィスチェア.*out for delivery")]
    )
    expect(answer.locator("[aria-current=step]")).to_have_text(["Delivered", "Nearby"])
    expect(answer).to_contain_text("デスクマット ×2Not shipped yet")
    for whole in ("DEMO-041", delivered_on):
        expect(answer.locator(".answer").get_by_text(whole, exact=True)).to_have_css("white-space", "nowrap")
    assert shopper.panel.bounding_box() == {"x": 0, "y": 0, **PHONE}
    expect(shopper.page.locator("dialog:modal")).to_have_css("color-scheme", "dark")
    assert shopper.violations() == []


def test_many_orders_are_folded(shopper, model):
    model.script(*(reply(call("get_order", {"order_id": f"A100{n}"})) for n in (1, 2, 3)), says("Here they are."))
    shopper.open()
    answer = shopper.ask("A1001 A1002 A1003")
    expect(answer.locator(".order:not([open])")).to_have_count(3)
    answer.get_by_text("Order A1003").click()
    expect(answer.get_by_role("link")).to_have_text(re.compile("DEMO-999"))


def test_a_change_is_made_by_its_button_and_remembered(shopper, stack, model):
    model.script(reply(call("cancel_order", {"order_id": "W1001"})))
    caller = own_order("W1001")
    sign_in(shopper, stack.token(caller))
    shopper.open()
    shopper.ask("Please cancel order W1001")
    shopper.page.reload()
    expect(shopper.panel.get_by_role("button", name="No, leave it")).to_be_visible()
    expect(shopper.replies.get_by_text("Please confirm")).to_be_visible()
    assert not open_requests(caller, "W1001")
    assert shopper.violations() == []
    with shopper.page.expect_response("**/v1/approvals/*") as decided:
        shopper.press("Yes, request this")
    receipt = decided.value.json()["text"]
    expect(shopper.panel.locator(".approval")).to_have_text(receipt)
    assert len(open_requests(caller, "W1001")) == 1
    shopper.page.reload()
    expect(shopper.panel.locator(".approval")).to_have_text(receipt)
    expect(shopper.panel.locator(".approval button")).to_have_count(0)
    expect(shopper.replies.get_by_text("Please confirm")).to_be_hidden()


def test_an_approval_that_came_too_late_says_why(shopper, stack, model):
    model.script(reply(call("cancel_order", {"order_id": "W1002"})))
    sign_in(shopper, stack.token(own_order("W1002")))
    shopper.open()
    shopper.ask("Please cancel order W1002")
    own_order("W1002", status="shipped", version=2)
    with shopper.page.expect_response("**/v1/approvals/*") as refused:
        shopper.press("Yes, request this")
    expect(shopper.panel.locator(".approval")).to_have_text(refused.value.json()["error"]["message"])


def test_each_proposal_has_its_buttons_and_a_correction_retires_the_old_ones(shopper, stack, model):
    def move(city):
        return call("change_address", {"order_id": "W1003", "address": f"1-2-3 Chuo, {city}"})

    caller = own_order("W1003")
    own_order("W1004", customer_id="W1003")
    model.script(reply(move("Tokyo"), call("cancel_order", {"order_id": "W1004"})), says("Please confirm both."))
    model.script(reply(move("Osaka")), says("Please confirm the new one."))
    sign_in(shopper, stack.token(caller))
    shopper.open()
    tokyo, cancel, osaka = (shopper.panel.locator(".proposal").nth(index) for index in range(3))

    expect(shopper.ask("Send W1003 to Tokyo and cancel W1004").locator(".answer")).to_have_text("Please confirm both.")
    expect(shopper.panel.get_by_role("button", name="Yes, request this")).to_have_count(2)
    shopper.ask("Sorry, I meant Osaka")
    expect(tokyo).to_contain_text("A later version has taken the place")
    expect(tokyo.get_by_role("button")).to_have_count(0)
    osaka.get_by_role("button", name="Yes, request this").click()
    expect(osaka).to_contain_text("waiting for the shop")
    assert shopper.violations() == []

    shopper.page.reload()
    expect(cancel.get_by_role("button")).to_have_count(2)
    expect(tokyo.get_by_role("button")).to_have_count(0)
    osaka.get_by_role("button", name="Withdraw this request").click()
    expect(osaka).to_contain_text("is withdrawn")
    assert open_requests(caller, "W1003") == []


def test_a_person_is_reached_with_no_model_and_their_reply_is_read(shopper, stack, model, imadoko):
    caller = own_order("W1005")
    sign_in(shopper, stack.token(caller))
    shopper.open()
    bar = shopper.panel.locator(".staff")

    def write_to_the_staff(text):
        shopper.press("Contact a person")
        shopper.panel.get_by_label("Message for the staff").fill(text)
        shopper.page.keyboard.press("Enter")

    write_to_the_staff(MARKUP)
    expect(bar).to_contain_text("With the staff")
    shopper.press("New conversation")
    write_to_the_staff("Are you there?")
    expect(shopper.panel.locator(".question")).to_contain_text([MARKUP, "Are you there?"])
    assert (model.requests, shopper.violations()) == ([], [])

    (ticket,) = store.own(caller)
    assert [message.text for message in ticket.request.messages] == ["Are you there?"]
    imadoko("requests", "resolve", ticket.request.id, "--outcome", "done", "--reply", MARKUP)
    shopper.page.reload()
    expect(shopper.replies.last).to_contain_text(f"Shop staff{MARKUP}")
    expect(bar).to_have_text("Contact a person")
    assert shopper.page.evaluate("window.ran") is None

    write_to_the_staff("One more thing")
    shopper.press("Withdraw")
    expect(bar).to_have_text("Contact a person")
    expect(shopper.panel.locator(".note").last).to_contain_text("is withdrawn")


def test_a_guest_gives_an_order_and_its_address(shopper):
    shopper.open("guest")
    shopper.panel.get_by_label("Order number").fill("b2002")
    shopper.panel.get_by_label("Email address").fill("c001@example.com")
    shopper.press("Find my order")
    expect(shopper.alert).to_contain_text("We couldn't find that order.")
    assert shopper.violations() == []
    shopper.panel.get_by_label("Email address").fill("c002@example.com")
    shopper.page.keyboard.press("Enter")
    expect(shopper.replies.locator(".headline")).to_have_text("in customs")
    shopper.press("Finish")
    expect(shopper.panel.get_by_label("Order number")).to_have_value("")
    expect(shopper.replies).to_have_count(0)
    assert "B2002" not in shopper.page.evaluate("JSON.stringify(sessionStorage)")


def test_a_visitor_corrects_their_address_and_finds_their_order_by_it(shopper, stack):
    save_order("W3001")
    shopper.open("guest")
    shopper.press("Contact a person")
    shopper.panel.get_by_label("Address for the answer").fill("w3001@exmaple.com")
    shopper.ask("No confirmation mail came.")
    shopper.press("Correct it")
    shopper.panel.get_by_label("Address for the answer").fill("w3001@example.com")
    shopper.press("Save")
    expect(shopper.panel).to_contain_text("Answers go to w3001@example.com")

    shopper.press("Your orders")
    shopper.press("I don't know my order number")
    shopper.panel.get_by_label("Email address").fill("w3001@example.com")
    shopper.press("Mail me a code")
    expect(shopper.panel.get_by_label("Confirmation code")).to_be_visible()
    shopper.panel.get_by_label("Confirmation code").fill(
        re.search(r"\b\d{6}\b", mail_to(stack, "w3001@example.com"))[0]
    )
    shopper.page.keyboard.press("Enter")
    expect(shopper.panel.get_by_role("button", name="Change: W3001")).to_be_visible()
    expect(shopper.panel.locator(".staff")).to_contain_text("With the staff")


def test_a_mail_link_opens_its_order_and_leaves_the_address_bar(shopper, stack):
    shopper.visit("guest", fragment=f"#imadoko={stack.token(Caller(guest_order='B2001'))}")
    expect(shopper.replies).to_contain_text("札幌")
    assert "#" not in shopper.page.url
    shopper.visit("C001")
    expect(shopper.panel.get_by_role("button", name="Where is my parcel?")).to_be_visible()
    expect(shopper.replies).to_have_count(0)


def test_a_link_that_has_expired_or_names_a_customer_leads_to_the_form(shopper, stack):
    shopper.visit("guest", fragment=f"#imadoko={stack.token(C002)}")
    expect(shopper.panel.get_by_label("Order number")).to_be_visible()
    shopper.visit("guest", fragment=f"#imadoko={stack.token(Caller(guest_order='A1001'), seconds=-1)}")
    expect(shopper.panel).to_contain_text("The link to order A1001 has expired")
    expect(shopper.panel.get_by_label("Order number")).to_have_value("A1001")


def test_a_conversation_survives_a_reload_but_not_another_customer(shopper):
    shopper.open()
    shopper.ask("Where is A1001?")
    shopper.box.fill("half a tho")
    shopper.page.reload()
    expect(shopper.replies).to_contain_text("DEMO-001")
    expect(shopper.box).to_have_value("half a tho")
    shopper.visit("C002")
    expect(shopper.panel.get_by_role("heading", name="Hello")).to_be_visible()
    expect(shopper.box).to_have_value("")
    expect(shopper.replies).to_have_count(0)


def test_a_reply_on_its_way_is_fetched_after_a_reload_and_kept_from_the_next_customer(shopper, stack, model):
    released = threading.Semaphore(0)
    model.script(*(lambda _, text=text: released.acquire(timeout=20) and says(text) for text in ("One.", "Two.")))
    shopper.open()
    with shopper.page.expect_request(CHAT):
        shopper.send("First")
    expect(shopper.panel.locator(".working")).to_be_visible()
    shopper.page.reload()
    released.release()
    expect(shopper.replies).to_contain_text("One.")
    assert (len(set(shopper.keys)), len(model.requests)) == (1, 1)

    with shopper.page.expect_request(CHAT) as second:
        shopper.send("Second")
    sign_in(shopper, stack.token(C002))
    shopper.page.evaluate("imadoko.refresh()")
    released.release()
    assert second.value.response().json()["text"] == "Two."
    shopper.ask("Hello")
    expect(shopper.questions).to_have_text(["You: Hello"])
    assert shopper.bodies[-1] == {"message": "Hello", "language": "en"}


def test_nothing_is_sent_as_a_customer_who_signed_in_elsewhere_meanwhile(shopper, stack):
    shopper.open()
    shopper.box.fill("Where is A1001?")
    sign_in(shopper, stack.token(C002))
    shopper.box.press("Enter")
    expect(shopper.alert).to_contain_text("Your sign-in has changed")
    expect(shopper.box).to_have_value("")
    assert shopper.sent == []


def test_nor_while_the_screen_has_yet_to_follow_a_sign_in_that_was_noticed(shopper, stack):
    shopper.open()
    shopper.box.fill("Where is A1001?")
    shopper.wait_until_free()
    shopper.page.evaluate("imadoko.refresh()")  # So that no other check is under way.
    # The check for news notices the change. The shop is then slow to answer, as the screen is about to follow.
    shopper.page.evaluate(
        """(tokens) => {
          window.asked = 0;
          const slowly = new Promise((resolve) => (window.answer = () => resolve(tokens[1])));
          imadokoToken = () => tokens[asked++] ?? slowly;
          imadoko.refresh();
        }""",
        [stack.token(C001), stack.token(C002)],
    )
    shopper.page.wait_for_function("() => asked > 2")
    shopper.box.press("Enter")
    shopper.page.evaluate("answer()")

    expect(shopper.alert).to_contain_text("Your sign-in has changed")
    shopper.ask("Hello")
    assert [body["message"] for body in shopper.bodies] == ["Hello"]


def test_an_expired_token_and_a_lost_reply_cost_one_model_call(shopper, stack, model):
    model.script(says("Once."))
    shopper.open()
    tokens = [stack.token(C001, seconds=-1), stack.token(C001)]
    shopper.page.evaluate("([old, fresh]) => { imadokoToken = ({ refresh }) => (refresh ? fresh : old) }", tokens)
    statuses = []

    def lose_first_reply(route):
        response = route.fetch()
        statuses.append(response.status)
        route.abort() if statuses == [401, 200] else route.fulfill(response=response)

    shopper.page.route(CHAT, lose_first_reply)
    expect(shopper.ask("Hello")).to_contain_text("Once.")
    assert (statuses, len(set(shopper.keys)), len(model.requests)) == ([401, 200, 200], 1, 1)


def test_a_failed_send_is_a_sentence_and_loses_no_text(shopper):
    shopper.open()
    for status, code, times, sentence in (
        (429, "quota_exceeded", 1, "You've reached today's limit of questions. You can still contact a person."),
        (429, "throttled", 3, "We're busy right now. Please try again in a moment."),
        (503, "unavailable", 3, "We can't answer right now. Please try again in a moment."),
    ):
        shopper.answer_next(CHAT, status, code, times)
        shopper.send("Where is A1001?")
        expect(shopper.alert.locator("p")).to_have_text(sentence)
        expect(shopper.box).to_have_value("Where is A1001?")
    shopper.answer_next(CHAT, 409, "in_progress", times=4)
    shopper.press("Try again")
    expect(shopper.replies).to_contain_text("DEMO-001")
    expect(shopper.questions).to_have_count(1)
    expect(shopper.box).to_have_value("")
    assert shopper.keys == shopper.keys[:1] * 12


def test_a_conversation_that_is_gone_starts_anew(shopper, stack, http):
    shopper.open()
    with shopper.page.expect_response(CHAT) as first:
        shopper.ask("Hello")
    gone = first.value.json()["conversation_id"]
    http.delete(f"/v1/conversations/{gone}", headers={"Authorization": f"Bearer {stack.token(C001)}"})
    shopper.send("Where is A1001?")
    expect(shopper.replies).to_contain_text("DEMO-001")
    assert [body.get("conversation_id") for body in shopper.bodies] == [None, gone, None]


def test_enter_sends_nothing_during_conversion_or_with_shift(shopper, context):
    shopper.open("C001", "ja")
    expect(shopper.box).to_be_focused()
    ime = context.new_cdp_session(shopper.page)
    ime.send("Input.imeSetComposition", {"text": "ちゅうもん", "selectionStart": 5, "selectionEnd": 5})
    for key in ("Enter", "Escape"):
        ime.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key})
    ime.send("Input.insertText", {"text": "注文"})
    shopper.box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})  # As Safari ends a conversion.
    shopper.page.keyboard.press("Shift+Enter")
    shopper.page.keyboard.insert_text("A1002")
    shopper.page.keyboard.press("Enter")
    expect(shopper.replies).to_have_count(1)
    assert shopper.bodies == [{"message": "注文\nA1002", "language": "ja"}]


def test_markup_stays_text_and_only_https_is_a_link(shopper, stack, model):
    parcels = demo_shop.ORDERS[3].parcels
    sign_in(shopper, stack.token(own_order("W2001", lines=(Line(name=MARKUP, quantity=1),), parcels=parcels)))
    model.script(reply(call("get_order", {"order_id": "W2001"})), says(MARKUP))

    def with_bad_links(route):
        response = route.fetch()
        body = response.json()
        for parcel, url in zip(body["cards"][0]["parcels"], ("javascript:ran=1//https://", "http://x"), strict=True):
            parcel["tracking_url"] = url
        route.fulfill(response=response, json=body)

    shopper.page.route(CHAT, with_bad_links)
    shopper.open()
    answer = shopper.ask(f"W2001 {MARKUP}")
    for text in (shopper.questions, answer.locator(".answer"), answer.locator(".items")):
        expect(text).to_contain_text(MARKUP)
    expect(answer).to_contain_text("DEMO-042")
    expect(shopper.panel.locator("img, b, a")).to_have_count(0)


def test_a_page_with_wild_styles_and_a_strict_policy_changes_nothing(shopper, stack, monkeypatch, tmp_path):
    def look():
        shopper.panel.locator(".suggestion").first.wait_for()
        return shopper.panel.locator("h2, .suggestion, textarea").evaluate_all(
            "all => all.map(one => [getComputedStyle(one).font, getComputedStyle(one).color, one.offsetWidth])"
        )

    shopper.open()
    plain = look()
    wild = "html { font-size: 40px } * { color: red !important; font: italic 3em serif !important; display: none }"
    policy = f"default-src 'none'; script-src {stack.emulator.url}; connect-src {stack.emulator.url}; "
    policy += "style-src 'nonce-n'; require-trusted-types-for 'script'"
    monkeypatch.setattr(storefront, "PAGE", tmp_path / "page.html")
    storefront.PAGE.write_text(
        f'<html lang="en"><meta http-equiv="Content-Security-Policy" content="{policy}">'
        f'<style nonce="n">{wild} html, body {{ display: block }}</style><script src="$api/widget.js"></script>'
    )
    shopper.page.add_init_script(f"window.imadokoToken = () => '{stack.token(C001)}'")
    shopper.page.reload()
    assert look() == plain
    expect(shopper.ask("Where is A1001?")).to_contain_text("¥6,980")


def test_the_manuals_embed_with_its_options(shopper, stack, monkeypatch, tmp_path):
    manual = (Path(__file__).parents[2] / "docs/widget.md").read_text(encoding="utf-8")
    embed, style = re.search("```html\n(.*?)```.*`(imadoko-chat::part.*?)`", manual, re.DOTALL).groups()
    options = 'data-lang="ja" data-theme="dark" data-suggestions="送料は？|営業日は？"'
    embed = re.sub(r'src="https://.*/widget.js"', f'src="$api/widget.js" {options}', embed)
    monkeypatch.setattr(storefront, "PAGE", tmp_path / "page.html")
    storefront.PAGE.write_text(f'<html lang="en"><style>{style}</style>{embed}', encoding="utf-8")
    session = {"status": 503}
    shopper.page.route("**/imadoko-token", lambda route: route.fulfill(**session))
    shopper.visit()
    expect(shopper.page.locator(".launcher")).to_have_css("bottom", "80px")
    shopper.page.evaluate("imadoko.open()")
    expect(shopper.panel).to_have_css("color-scheme", "dark")
    session = {"body": stack.token(C001)}
    shopper.press("もう一度試す")
    expect(shopper.panel.locator(".suggestion")).to_have_text(["送料は？", "営業日は？"])
    shopper.page.evaluate("imadoko.ask('注文A1001は今どこ？')")
    expect(shopper.replies).to_contain_text("DEMO-001")
    expect(shopper.replies.locator(".steps")).to_have_count(0)
    session = {"status": 401}
    shopper.page.evaluate("imadoko.refresh()")
    expect(shopper.panel.get_by_label("注文番号")).to_be_visible()
    expect(shopper.replies).to_have_count(0)


def test_another_origin_cannot_call_the_api(shopper, stack):
    call_api = """([url, token]) => fetch(url, { headers: { Authorization: `Bearer ${token}` } })
        .then((response) => response.status, (error) => error.name)"""
    arguments = [f"{stack.api_url}/v1/conversations/{'0' * 32}", stack.token(C001)]
    shopper.visit()
    assert shopper.page.evaluate(call_api, arguments) == 404
    with storefront.serve(stack, 0) as elsewhere:
        shopper.page.goto(elsewhere)
        assert shopper.page.evaluate(call_api, arguments) == "TypeError"
    shopper.urls.clear()


def test_the_storefront_signs_only_for_its_own_address_and_customers(stack):
    with storefront.serve(stack, 0) as url, httpx.Client(base_url=url, trust_env=False) as client:
        assert client.get("/token?customer=C002").text.count(".") == 2
        assert client.get("/token?customer=C004").status_code == 404
        moved = client.get("/token?customer=C002", headers={"Host": "shop.example.net"})
        assert (moved.headers["Location"], moved.text) == (f"{url}/", "")
