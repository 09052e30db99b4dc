"""Mail on the local stack, with the deployed roles, rule and queue: as the shopper and as the shop, on a phone."""

import json

from playwright.sync_api import expect

from imadoko.cli.local import mailbox
from tests.support.browser import PHONE, violations_in
from tests.support.deployed import save_order
from tests.support.mail import written
from tests.support.photos import from_a_phone

MARKUP = '<img src=x onerror="window.ran=1"><b>mug</b>'


def test_a_mail_is_drafted_sent_answered_and_approved_even_when_the_network_fails(people, stack):
    save_order("M8001")
    page = people.page(PHONE)
    with mailbox.serve(stack.mails, stack.settings.mail_in) as url:
        page.goto(url)
        page.get_by_label("From").fill("m8001@example.com")
        page.get_by_label("Subject").fill(f"Mail journey {MARKUP}")
        page.get_by_label("Text").fill("Where is my parcel?")
        page.get_by_role("button", name="Send", exact=True).click()

        desk = people.staff("mail@shop.example", PHONE)
        desk.page.get_by_role("searchbox").fill("m8001")  # Other tests leave requests open.

        def send_the_draft(words):
            desk.rows.filter(has_text=words).click()
            expect(desk.page.locator(".draft")).to_be_visible()
            expect(desk.page.locator(".side")).to_contain_text("A reply is mailed to m8001@example.com")
            desk.page.get_by_text("Open the whole mail").last.click()
            expect(desk.page.locator(".whole-mail").last).to_contain_text(MARKUP)
            desk.press("Send as it is")
            expect(desk.page.locator(".case-head")).to_contain_text("Closed")
            desk.page.get_by_role("link", name="Back to the list").click()

        send_the_draft("Mail journey")
        answer = page.locator("article", has_text="Thank you for writing").first
        expect(answer).to_contain_text("Order M8001 is not shipped yet")
        answer.get_by_text("Reply", exact=True).click()
        answer.get_by_label("Your reply").fill("Please cancel order M8001.")
        answer.get_by_role("button").click()
        send_the_draft("Please cancel order M8001.")
        link = page.locator("a[href*='/mail/approve']").first.get_attribute("href")
        assert (page.locator("img, b").count(), violations_in(page)) == (0, [])

    page.route("**/mail-approvals", lambda route: route.abort(), times=1)
    page.goto(link)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".summary")).to_have_text("Ask the shop to cancel order M8001.")
    assert violations_in(page) == []

    page.route("**/mail-approvals", lambda route: (route.fetch(), route.abort()), times=1)
    page.get_by_role("button", name="Yes, request this").click()
    expect(page.get_by_role("alert")).to_contain_text("Please try again")
    page.get_by_role("button", name="No, leave it").click()
    expect(page.get_by_role("status")).to_contain_text("This has been requested")
    expect(desk.rows.filter(has_text="Cancellation · M8001")).to_have_count(1)


def test_delivered_files_are_sorted_and_the_staff_see_a_photo_and_take_up_what_was_set_aside(people, imadoko, tmp_path):
    photo = written("It came broken.", subject="A photo", files=[("mug.jpg", "image/jpeg", from_a_phone())])
    html = written("x", subject=f"Newsletter {MARKUP}", Precedence="bulk").replace(b"text/plain", b"text/html")
    for name, content in {"photo": photo, "list": html + b"<p>From a list</p>"}.items():
        (tmp_path / f"{name}.eml").write_bytes(content)

    files = [tmp_path / f"{name}.eml" for name in ("photo", "photo", "list")]
    outcomes = [
        each["outcome"] for each in json.loads(imadoko("mail", "deliver", *files, "--dmarc", "none", "--json").stdout)
    ]
    assert [outcomes[0].endswith(", unverified"), "has come before" in outcomes[1], outcomes[2]] == [
        True,
        True,
        "set aside (list)",
    ]

    desk = people.staff("mail-2@shop.example", PHONE, language="ja")
    desk.page.get_by_role("searchbox").fill("A photo")
    desk.rows.filter(has_text="A photo").click()
    expect(desk.thread.get_by_alt_text("mug.jpg")).to_have_js_property("naturalWidth", 20)
    expect(desk.thread).to_contain_text("本人未確認")

    desk.page.locator("a.back").click()
    desk.go_to("set-aside")
    tile = desk.page.locator(".tile", has_text="Newsletter")
    tile.get_by_text("読む").click()
    expect(tile).to_contain_text("From a list")
    assert b"Precedence: bulk" in desk.page.request.get(tile.get_by_role("link").get_attribute("href")).body()
    assert violations_in(desk.page) == []
    tile.get_by_role("button", name="受信箱へ移す").click()
    expect(desk.thread).to_contain_text("From a list")
