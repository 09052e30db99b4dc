"""Attachments and saved replies under the reply box, and a file in the widget, on a phone."""

import httpx
import pytest
from playwright.sync_api import expect

from functions.conversations import store as conversations
from functions.handlers.web import desk_page
from tests.support.approvals import decide
from tests.support.attachments import PDF, content_at, reply, upload
from tests.support.browser import violations_in
from tests.support.desk import at_desk, case, ticket
from tests.support.gateway import C001

pytestmark = pytest.mark.slow


def file(name, content):
    return {"name": name, "mimeType": "application/pdf", "buffer": content}


def to_the_bucket(route):
    """A page that was itself intercepted may not reach a real server on loopback."""
    request = route.request
    headers = {"Content-Type": request.headers["content-type"]}
    answer = httpx.post(request.url, content=request.post_data_buffer, headers=headers, trust_env=False)
    route.fulfill(status=answer.status_code, headers={"Access-Control-Allow-Origin": "*"})


def selected(desk):
    return desk.box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")


def test_a_file_outlasts_a_reload_goes_with_an_empty_box_and_can_be_deleted(desk, shop, kept, monkeypatch):
    monkeypatch.setenv(desk_page.PHOTOS_VARIABLE, shop.url)
    desk.page.route(f"{shop.url}/**", to_the_bucket)
    reference = ticket()
    desk.open(f"#/requests/{reference}", language="en")
    chooser, receipt = desk.composer.locator("[type=file]"), desk.composer.get_by_role("link", name="領収書.pdf")
    expect(desk.box).to_be_visible()

    chooser.set_input_files([file("領収書.pdf", PDF), file("page.pdf", b"<html>")])
    expect(desk.composer).to_contain_text("page.pdf was not attached")
    expect(receipt).to_be_visible()
    assert violations_in(desk.page) == []
    desk.press("Send reply")
    expect(desk.composer).to_contain_text("Not sent: a file could not be attached")
    desk.page.reload()
    expect(receipt).to_be_visible()
    desk.press("Send reply")
    desk.last_done.get_by_role("link").click()

    sent = desk.thread.get_by_role("link", name="領収書.pdf")
    link = sent.get_attribute("href")
    expect(receipt).to_have_count(0)
    assert (content_at(link), len(case(reference)["actions"])) == (PDF, 1)
    desk.press("Delete 領収書.pdf")
    expect(desk.thread).to_contain_text("領収書.pdf (deleted or expired)")
    assert (content_at(link), kept()) == (None, [])


def test_a_return_gets_its_instructions_which_are_saved_and_picked_by_keyboard(desk, ask):
    reference = decide(ask("A1009が壊れていたので返品したいです")).json["request_id"]
    keys, editor = desk.page.keyboard, desk.page.locator(".saved-editor")
    desk.open(f"#/requests/{reference}", language="en")

    desk.composer.get_by_role("button", name="done").click()
    desk.page.wait_for_function("document.querySelector('.composer textarea').value")
    assert selected(desk) == "{{返送先の住所}}"
    keys.insert_text("大阪市北区梅田1-1")
    keys.press("Control+Enter")
    expect(desk.composer).to_contain_text("Fill in or take out before sending: {{返送料の負担}}")
    keys.insert_text("着払い")
    typed = desk.box.input_value()

    desk.press("Saved replies")
    desk.press("Save what is in the box")
    editor.get_by_label("Title").fill("返品")
    assert violations_in(desk.page) == []
    keys.press("Enter")
    expect(desk.dialog.locator(".pick")).to_have_count(1)
    assert violations_in(desk.page) == []
    keys.press("Escape")
    [saved] = at_desk("GET", f"requests/{reference}/saved-replies").json["replies"]
    assert ("{{items to return}}" in saved["text"], "A1009" in saved["text"]) == (True, False)

    desk.box.fill("")
    keys.press("/")
    keys.insert_text("返品")
    keys.press("Enter")
    expect(desk.box).to_have_value(typed)
    expect(desk.box).to_be_focused()
    assert case(reference)["actions"] == []


@pytest.mark.parametrize("has_conversation", [True, False])
def test_the_shopper_finds_the_file_on_another_device_with_or_without_the_conversation(site, kept, has_conversation):
    reference = ticket()
    reply(reference, upload(reference).json, kind="answered")
    if not has_conversation:
        conversations.erase(C001, case(reference)["conversation_id"])

    site.follow(f"#imadoko-request={reference}")

    link = site.panel.get_by_role("link", name="領収書.pdf")
    expect(link).to_be_visible()
    assert (content_at(link.get_attribute("href")), site.violations()) == (PDF, [])


def test_a_return_goes_with_the_shops_steps_and_a_receipt_waits_for_its_file(desk, ask, configure):
    configure(return_steps="大阪市北区梅田1-1へお送りください。")
    messages = ("A1009が壊れていたので返品したいです", "request_receipt order_id=A1002 addressee=Sample")
    returned, receipt = (decide(ask(message)).json["request_id"] for message in messages)
    done, tick = desk.composer.get_by_role("button", name="done"), desk.composer.get_by_role("checkbox")

    desk.open(f"#/requests/{receipt}", language="en")
    expect(desk.composer).to_contain_text("Attach it, and mark this done")
    expect(tick).to_have_count(0)
    done.click()
    expect(desk.composer).to_contain_text("Not sent: the shopper waits for a file")

    desk.open(f"#/requests/{returned}", language="en")
    tick.uncheck()
    done.click()
    expect(desk.composer).to_contain_text("Not sent: the shopper has more to do")
    assert violations_in(desk.page) == []
    tick.check()
    done.click()
    expect(desk.last_done).to_be_visible()
    assert (case(returned)["actions"][0]["text"].endswith("お送りください。"), case(receipt)["actions"]) == (True, [])
