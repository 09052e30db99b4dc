"""A shopper's mail, from SES to its answer."""

import json

import pytest

from functions.workflows import bucket, modes
from tests.support.approvals import add_order, change_order, stored
from tests.support.desk import FIRST, act, at_desk, case, inbox
from tests.support.mail import SHOPPER, follow, whole, written
from tests.support.photos import BUCKET, PNG, from_a_phone, is_upright_and_bare
from tests.support.scripted import call, fails, reply, says

CANCEL = "Please cancel order A1002."
PDF = b"%PDF-1.7\n%%EOF\n"


def only_case():
    [row] = inbox()["requests"]
    return case(row["id"])


def send_draft(opened, **choices):
    body = {"version": opened["version"]} | choices
    return at_desk("POST", f"requests/{opened['id']}/drafts/{opened['drafts'][0]['turn']}/send", body)


def test_a_proved_sender_gets_a_mail_in_their_thread_with_the_facts_and_the_signature(post, configure):
    configure(mail_signature={"en": "The Mug Shop\nhttps://shop.example", "ja": "マグ屋"})
    headers = {"Message_ID": "<second@example.com>", "References": "<first@example.com>"}
    [answer] = post.deliver(written(sender="Taro <C001@Example.com>", Cc="friend@example.com", **headers))

    assert (answer.to, answer.subject) == (SHOPPER, "Re: My order")
    assert answer.headers == {
        "Auto-Submitted": "auto-replied",
        "X-Imadoko": "imadoko-staging",
        "In-Reply-To": "<second@example.com>",
        "References": "<first@example.com> <second@example.com>",
    }
    assert answer.text.startswith("Hello,\n\nThank you for writing to imadoko demo shop.")
    assert "parcel DEMO-001 is in transit" in answer.text
    assert "\nhttps://tracking.demo-express.example/parcels/DEMO-001\n" in answer.text
    assert answer.text.endswith("\n\n-- \nThe Mug Shop\nhttps://shop.example")
    assert stored() == []


@pytest.mark.parametrize(
    ("question", "greeting"),
    [
        ("注文A1001は今どこですか。", "お問い合わせいただき"),
        ("주문 A1001은 지금 어디에 있나요?", "문의해 주셔서"),
        ("请问订单A1001现在到哪里了？", "感谢您的来信"),
        ("請問訂單A1001現在到哪裡了？", "感謝您的來信"),
    ],
)
def test_the_whole_mail_is_in_the_shoppers_language(post, question, greeting):
    [answer] = post.deliver(written(question, subject="A1001"))
    assert greeting in answer.text
    assert "DEMO-001" in answer.text


def test_mail_starts_in_drafts_and_nothing_goes_until_the_staff_send_it(post, configure):
    configure(mail_mode="drafts")
    assert post.deliver(written(Message_ID="<one@example.com>")) == []
    opened = only_case()
    assert (opened["channel"], opened["unverified"], opened["contact"]["email"]) == ("email", False, SHOPPER)

    assert send_draft(opened).status == 200

    [answer] = post.sent()
    assert (answer.to, answer.subject, answer.headers["In-Reply-To"]) == (SHOPPER, "Re: My order", "<one@example.com>")
    assert opened["drafts"][0]["text"] in answer.text
    assert "https://tracking.demo-express.example/parcels/DEMO-001" in answer.text
    assert "Auto-Submitted" not in answer.headers
    assert inbox()["requests"] == []


def test_the_default_mode_of_mail_is_drafts_whatever_the_chats_is(shop, configure):
    configure(mail_from="help@shop.example", mail_in="help@in.shop.example", mode="live")
    shown = {each.channel: (each.mode, each.is_on) for each in modes.listed().channels}
    assert (shown["email"], shown["widget"]) == (("drafts", True), ("live", True))


def test_with_the_channel_off_no_model_is_asked_and_nothing_is_sent(post, model):
    modes.switch("off", "email", FIRST)
    assert (post.deliver(written()), model.requests, only_case()["reason"]) == ([], [], "off")


def test_a_long_mail_with_three_questions_gets_three_answers(post, model):
    filler = "I have been fond of your shop for many years. " * 100
    [answer] = post.deliver(written(f"{filler}\n\nWhere is order A1001?\n\nHow much is shipping?\n\n{CANCEL}"))

    assert CANCEL in json.dumps(model.requests[0])
    assert ["DEMO-001" in answer.text, "550 yen" in answer.text, bool(answer.approval_key)] == [True] * 3


def test_a_sender_reads_the_orders_of_that_address_and_no_others(post):
    add_order("B1001", email="work@example.com")  # The same account, under another address.
    add_order("B1002", customer_id=None)  # The same address, with no account.

    def told_of(order_id):
        [answer] = post.deliver(written(f"Where is order {order_id}?"))
        return f"Order {order_id} is" in answer.text.partition("■ Order details")[2]

    assert [told_of(each) for each in ("A1002", "B1002", "B1001", "A2001")] == [True, True, False, False]


def test_with_no_number_the_addresss_orders_are_listed_with_their_parcels(post, model):
    add_order("B1001", email="work@example.com")
    model.script(reply(call("list_orders", {})), reply(call("list_orders", {"page": 2})), says("Which one is it?"))
    post.deliver(written("Where is my parcel?"))

    results = json.dumps(model.requests[-1])
    assert ("A1001" in results, "in_transit" in results, '"B1001"' in results) == (True, True, False)


@pytest.mark.parametrize("by_a_draft", [False, True])
def test_a_change_is_made_only_by_the_button_on_the_linked_page(post, configure, later, by_a_draft):
    configure(mail_mode="drafts" if by_a_draft else "live")
    sent = post.deliver(written(CANCEL))
    if by_a_draft:
        send_draft(only_case())
    [answer] = sent or post.sent()
    later(days=2)

    def cancellations():
        return [request for request in stored() if request.kind == "cancel_order"]

    for _ in range(2):
        page = follow(answer.approval_key).json
        assert (page["summary"], page["state"], cancellations()) == (
            "Ask the shop to cancel order A1002.",
            "pending",
            [],
        )
    for _ in range(2):
        page = follow(answer.approval_key, "approve").json
        assert (page["state"], len(cancellations())) == ("open", 1)
    assert page["text"].endswith("The answer will come by e-mail.")

    act(page["request_id"], "done")
    [done] = post.sent()
    assert (done.to, done.subject, "has carried out your request" in done.text) == (SHOPPER, "Re: My order", True)


def test_a_link_ends_with_its_time_its_address_or_a_wrong_key(post, later):
    add_order("B1001")
    [first], [second] = post.deliver(written(CANCEL)), post.deliver(written("Please cancel order B1001."))
    assert follow(first.approval_key[:-1]).error == (404, "approval_not_found")

    change_order("A1002", email="corrected@example.com")
    assert follow(first.approval_key, "approve").error == (409, "approval_stale")
    later(days=3, minutes=1)
    assert follow(second.approval_key, "approve").error == (410, "approval_expired")
    assert stored() == []


@pytest.mark.parametrize(
    "script",
    [
        [fails(500, "InternalServerException", "Down.")] * 4,
        [says("I don't know. I have no information about that.")],
        [reply(call("create_ticket", {"issue": "Wants a person"})), says("Press the button below to reach the staff.")],
        [says("Order A1001 was delivered yesterday.")] * 3,
    ],
    ids=["model_down", "gives_up", "wants_a_person", "false_answer"],
)
def test_what_the_agent_cannot_finish_goes_to_a_person_and_the_shopper_is_told_once(post, model, script):
    model.script(*script)
    [receipt] = post.deliver(written())
    opened = only_case()

    assert f"A member of staff will answer this (reference {opened['id']})" in receipt.text
    assert "chat" not in receipt.text
    assert not any(draft["proposals"] for draft in opened["drafts"])
    assert post.deliver(receipt.reply("Thank you. I will wait.")) == []
    assert only_case()["preview"] == "Thank you. I will wait."


def test_an_urgent_mail_is_marked_so_whoever_sent_it(post):
    post.deliver(written("The heater caught fire and burned my hand."), dmarc="none")
    assert only_case()["is_urgent"]


def test_photos_and_pdfs_are_cleaned_and_shown_to_a_person_and_other_files_are_named(post, kept):
    files = [("../写真.jpg", "image/jpeg", from_a_phone()), ("a.pdf", "application/octet-stream", PDF)]
    files += [
        ("page.png", "image/png", b"<script>"),
        ("big.pdf", "application/pdf", b"%PDF-" + bytes(10_000_000) + b"%%EOF"),
    ]
    post.deliver(written("It came like this.", files=files))

    origin = only_case()["conversation"][0]["mail"]
    mail = whole(origin["id"])
    assert [(file["name"], file["media_type"]) for file in mail["files"]] == [
        ("写真.jpg", "image/jpeg"),
        ("a.pdf", "application/pdf"),
    ]
    assert (origin["files"], mail["left_out"], "attachment" in mail["original"]) == (4, ["page.png", "big.pdf"], True)
    assert is_upright_and_bare(bucket.read(f"{BUCKET}/{kept()[0]}"))


def test_a_mail_keeps_five_files(post, kept):
    post.deliver(written(files=[(f"{number}.png", "image/png", PNG) for number in range(7)]))
    mail = whole(only_case()["conversation"][0]["mail"]["id"])
    assert (len(kept()), mail["left_out"]) == (5, ["5.png", "6.png"])


def test_no_log_line_holds_a_mails_words_or_address(post, logs, shop):
    post.deliver(written("Where is order A1001? My cat is called Tamagoyaki.", subject="Okonomiyaki"))
    assert [each["outcome"] for each in logs.records("mail_received")] == ["answered"]
    assert [word for word in ("Tamagoyaki", "Okonomiyaki", SHOPPER) if word in logs.getvalue()] == []


@pytest.mark.parametrize(
    ("subject", "text"),
    [
        ("Gift", "のしをお願いします。\n差出人：山田\n日時：1月9日\n注文はA1002です。"),
        ("Cancel", "山田です。\n2027/01/02 10:00に届いたヤマト運輸からのメール：\nA1002をキャンセルしてください"),
        ("Order", "こちらの件です。\n＞注文番号：A1002"),
        ("Order", "Hello\n-- \nPlease cancel order A1002."),
        ("Fwd: Thanks", "Where is this?\n\nFrom: Shop\nSent: Monday\nSubject: Thanks\n\nYour order is A1002."),
    ],
)
def test_a_first_mail_reaches_the_agent_whole(post, model, subject, text):
    post.deliver(written(text, subject=subject))
    assert model.requests[0]["messages"][0]["content"] == [{"text": f"{subject}\n\n{text}"}]


def test_each_mail_programs_quotation_is_left_out_even_with_no_thread_of_ours(post, model, shared):
    for file in (shared / "mail-samples/replies").glob("*.eml"):
        post.deliver(file.read_bytes())
    asked = [request["messages"][0]["content"][0]["text"] for request in model.requests]
    assert [question.partition("\n\n")[2] for question in asked] == ["Hello"] * 8


def test_a_companys_footer_makes_no_mail_urgent(post):
    [answer] = post.deliver(written("Where is order A1001?\n\nWe accept no liability for any damage or injury."))
    assert (stored(), "DEMO-001" in answer.text) == ([], True)


def test_word_that_a_person_will_answer_lists_no_order_that_was_not_named(post, model):
    model.script(says("I don't know. I have no information about that."))
    [receipt] = post.deliver(written("Do you gift-wrap?"))
    assert ("A member of staff" in receipt.text, "DEMO-" in receipt.text) == (True, False)


def test_a_photo_in_a_reply_goes_with_the_request_that_was_approved(post):
    [answer] = post.deliver(written("I'd like to return the monitor from order A1003, it arrived damaged"))
    assert follow(answer.approval_key, "approve").json["takes_photos"]
    post.deliver(answer.reply("Here is the photo", files=[("a.jpg", "image/jpeg", from_a_phone())]))

    opened = only_case()
    files = [entry["mail"]["files"] for entry in opened["conversation"] if entry["mail"]]
    assert (opened["kind"], files) == ("request_return", [0, 1])
