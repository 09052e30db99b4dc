"""LINE and notices in Chromium, with the deployed roles, queue and streams, and the stand-in for LINE."""

import json
import re

from playwright.sync_api import expect

from functions import clock
from functions.shop import intake
from functions.shop.records import Event, Line, Parcel
from tests.support.browser import PHONE, violations_in
from tests.support.deployed import mail_to, save_order
from tests.support.photos import PNG

MARKUP = '<img src=x onerror="window.ran=1"><b>mug</b>'


class Phone:
    def __init__(self, page, stack, user):
        self.page, self.chat = page, page.get_by_role("log")
        page.goto(f"{stack.line_url}/?user={user}")
        self.waits_for("ご注文サポートです")

    def waits_for(self, words):
        expect(self.chat).to_contain_text(words)

    def says(self, text, until):
        self.page.get_by_label("Message").fill(text)
        self.page.get_by_label("Message").press("Enter")
        self.waits_for(until)

    def presses(self, label):
        self.page.get_by_role("button", name=label, exact=True).last.click()


def scan(parcel, status):
    intake.save_events(parcel.ref, [Event(at=clock.now(), status=status)])


def test_a_customer_links_hears_of_a_missed_parcel_and_talks_to_the_staff(people, stack, imadoko):
    parcel = Parcel(carrier="yamato", tracking_number="999900007001")
    caller = save_order("L7001", status="shipped", parcels=(parcel,), lines=(Line(name=MARKUP, quantity=1),))
    phone = Phone(people.page(PHONE), stack, 1)
    page, token = phone.page, [""]
    page.route("**/token?*", lambda route: route.fulfill(body=token[0]))

    phone.says("注文L7001は今どこ？", until="ボタンは10分間有効です")
    phone.chat.get_by_role("button", name="アカウントを連携").click()
    expect(page.get_by_role("main")).to_contain_text("いつでも解除できます")
    assert violations_in(page) == []
    page.get_by_role("link", name="ショップにログインして連携する").click()
    expect(page.get_by_role("alert")).to_contain_text("ログインすると、LINEとの連携に進みます")
    token[0] = stack.token(caller)
    page.reload()
    phone.waits_for("アカウントを連携しました")
    phone.waits_for(MARKUP)

    phone.presses("届いたら教えて")
    phone.waits_for("LINEでお知らせします")
    scan(parcel, "failed_attempt")
    phone.waits_for("持ち戻りとなりました")

    page.get_by_label("Photo").set_input_files({"name": "box.png", "mimeType": "image/png", "buffer": PNG})
    phone.waits_for("1時間以内に")
    phone.presses("担当者に連絡する")
    phone.waits_for("に添付しました")
    reference = re.search(r"R[0-9A-F]{12}", phone.chat.inner_text())[0]
    desk = people.staff("line@shop.example", place=f"#/requests/{reference}")
    expect(desk.page.locator(".side")).to_contain_text("A reply goes to their LINE")
    expect(desk.page.locator(".photos img")).to_have_count(1)
    desk.box.fill("明日お届けします。")
    desk.press("Send reply")
    phone.waits_for("明日お届けします。")
    phone.says("ありがとうございます", until="担当者にお送りしました")
    desk.last_done.get_by_role("link").click()
    expect(desk.thread).to_contain_text("ありがとうございます")
    phone.says("連携解除", until="連携を解除しました")
    expect(page.get_by_text("Pushes: 2")).to_be_visible()

    checks = json.loads(imadoko("doctor", "--json", check=False).stdout)["checks"]
    assert [each["status"] for each in checks if each["check"].startswith("line")] == ["ok"] * 7


def test_a_guest_links_with_the_mailed_code_and_starts_notices(people, stack):
    save_order("L7002", customer_id=None)
    phone = Phone(people.page(PHONE), stack, 2)
    page = phone.page
    phone.says("連携", until="ボタンは10分間有効です")
    phone.chat.get_by_role("button", name="アカウントを連携").click()
    page.get_by_label("注文番号").fill("ｌ７００２")
    page.get_by_label("メールアドレス").fill("l7002@example.com")
    phone.presses("確認コードを受け取る")
    page.get_by_label("確認コード").fill("0")
    phone.presses("連携する")
    expect(page.get_by_role("alert")).to_contain_text("ご確認ください")
    page.get_by_label("確認コード").fill(re.search(r"\b\d{6}\b", mail_to(stack, "l7002@example.com"))[0])
    phone.presses("連携する")

    phone.waits_for("注文 L7002")
    phone.presses("届いたら教えて")
    phone.waits_for("LINEでお知らせします")
    phone.says("注文L7002をキャンセルしてください", until="キャンセルをショップに依頼します")
    phone.presses("この内容で依頼する")
    phone.waits_for("ショップに依頼しました")


def test_the_widgets_button_starts_notices_and_the_link_in_their_mail_stops_them(people, stack):
    parcel = Parcel(carrier="yamato", tracking_number="999900007003")
    shopper = people.shopper(save_order("L7003", status="shipped", parcels=(parcel,)))
    shopper.open()
    shopper.press("Notify me: L7003")
    expect(shopper.replies).to_contain_text("You will hear by e-mail")
    scan(parcel, "out_for_delivery")

    text = mail_to(stack, "l7003@example.com")
    shopper.page.evaluate("imadoko.refresh()")
    expect(shopper.replies).to_contain_text("is out for delivery")
    page = people.page(PHONE)
    page.goto(re.search(r"http\S+/notices/stop#\S+", text)[0])
    assert violations_in(page) == []
    page.get_by_role("button", name="Stop notices").click()
    expect(page.get_by_role("status")).to_have_text("The notices for order L7003 are stopped.")

    shopper.page.evaluate("imadoko.refresh()")
    expect(shopper.replies).to_contain_text("are stopped")
