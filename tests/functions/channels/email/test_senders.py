"""Who is asking, and where anything about an order may go."""

import json

import pytest

from functions.aws import clients
from tests.support.approvals import add_order
from tests.support.desk import act, at_desk, case, inbox
from tests.support.mail import BUCKET, SHOPPER, set_aside, written

OWN, FOREIGN = "v=1; a=rsa-sha256; d=example.com; s=a", "v=1; d=relay.example; s=a"
RELAY = "a1b2c3@marketplace.amazon.co.jp"


def signed(*signatures, results=None, **options):
    headers = "".join(f"DKIM-Signature: {each}\r\n" for each in signatures)
    forged = f"Authentication-Results: {results}\r\n" if results else ""
    return (forged + headers).encode() + written(**options)


def only_row():
    [row] = inbox()["requests"]
    return row


@pytest.mark.parametrize(
    ("mail", "dmarc", "verdicts"),
    [
        (written(), "pass", {}),
        (signed(OWN), "none", {"dkim": "PASS"}),
        (written(sender=f'"{SHOPPER}" <{SHOPPER}>'), "pass", {"spf": "FAIL"}),
    ],
    ids=["dmarc", "aligned_dkim", "forwarded"],
)
def test_dmarc_or_the_domains_own_signature_proves_a_sender(post, mail, dmarc, verdicts):
    [answer] = post.deliver(mail, dmarc, **verdicts)
    assert (answer.to, "DEMO-001" in answer.text) == (SHOPPER, True)


@pytest.mark.parametrize(
    ("mail", "dmarc", "verdicts"),
    [
        (written(), "none", {"spf": "PASS"}),
        (written(), "fail", {}),
        (signed(OWN), "fail", {"dkim": "PASS"}),
        (signed(OWN), "none", {"dkim": "FAIL"}),
        (signed(OWN), "pass", {"dmarc": "PROCESSING_FAILED", "dkim": "PROCESSING_FAILED"}),
        (signed(FOREIGN), "none", {"dkim": "PASS"}),
        (signed("v=1; d=ample.com"), "none", {"dkim": "PASS"}),
        (signed(OWN, FOREIGN, results="amazonses.com; dkim=pass header.i=@example.com"), "none", {"dkim": "PASS"}),
        (b"From: " + SHOPPER.encode() + b"\r\n" + written(sender="other@evil.example"), "pass", {}),
        (written(sender=f"{SHOPPER}, other@evil.example"), "pass", {}),
        (f"From: {SHOPPER} <other@evil.example>\r\n\r\nWhere is A1001?".encode(), "pass", {}),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else str(value),
)
def test_any_other_mail_goes_to_the_staff_as_unverified_with_no_answer_and_no_model(post, model, mail, dmarc, verdicts):
    message = post.arrive(mail, dmarc, **{name: status for name, status in verdicts.items() if name != "dmarc"})
    notification = json.loads(message["body"])
    notification["mail"]["source"] = "bounces@relay.example"
    notification["receipt"]["dmarcVerdict"]["status"] = (
        verdicts.get("dmarc") or notification["receipt"]["dmarcVerdict"]["status"]
    )

    assert post.work(message | {"body": json.dumps(notification)})
    assert (post.sent(), model.requests, only_row()["unverified"]) == ([], [], True)


def test_of_two_signatures_ses_must_name_the_domains_own_as_the_one_that_passed(post):
    message = post.arrive(written(), "none", dkim="PASS")
    as_ses_writes_it = signed(FOREIGN, OWN, results="amazonses.com;\r\n spf=pass;\r\n dkim=pass header.i=@example.com;")
    clients.client("s3").put_object(Bucket=BUCKET, Key=message["messageId"], Body=as_ses_writes_it)
    assert post.work(message)
    assert [answer.to for answer in post.sent()] == [SHOPPER]


def test_a_shoppers_reply_to_and_cc_get_nothing(post):
    [answer] = post.deliver(written(Reply_To="thief@evil.example", Cc="thief@evil.example"))
    assert (answer.to, "evil" in json.dumps(answer.request)) == (SHOPPER, False)


@pytest.mark.parametrize(
    "form",
    [
        {"sender": "Shop (Shopify) <mailer@shopify.com>"},
        {"sender": "no-reply@forms.example", "Auto_Submitted": "auto-generated"},
        {"sender": "help@shop.example"},
        {"sender": "'Taro' via Help <help@shop.example>", "List_Id": "<help.shop.example>", "Precedence": "list"},
    ],
    ids=["shopify", "marked_as_automatic", "the_shops_own", "a_group"],
)
def test_a_contact_form_goes_to_the_staff_who_can_draft_and_answer_at_its_reply_to(post, model, form):
    text = "From: Taro\nDate: today\nWhere is order A1001?"
    assert post.deliver(written(text, subject="New customer message", Reply_To=SHOPPER, **form)) == []
    row = only_row()
    assert (row["unverified"], row["shopper"], text in case(row["id"])["conversation"][0]["text"]) == (
        True,
        SHOPPER,
        True,
    )
    assert model.requests == []

    draft = at_desk("POST", f"requests/{row['id']}/suggestion", {}).json["text"]
    act(row["id"], "answered", draft)

    [answer] = post.sent()
    assert (answer.to, answer.subject, "DEMO-001" in answer.text) == (
        SHOPPER,
        "imadoko demo shop: about your message",
        True,
    )
    assert "In-Reply-To" not in answer.headers


def test_a_forger_who_names_a_shopper_in_from_is_drafted_nothing_of_their_orders(post, model):
    post.deliver(written(sender=SHOPPER, Reply_To="thief@evil.example"), dmarc="fail")
    row = only_row()
    at_desk("POST", f"requests/{row['id']}/suggestion", {})

    assert model.requests
    assert "DEMO-001" not in json.dumps([model.requests, case(row["id"])])


@pytest.mark.parametrize(
    ("subject", "repeated"),
    [("My order", "Re: My order"), ("Pay at evil.example/pay", "imadoko demo shop: about your message")],
)
def test_an_answer_to_an_unproved_mail_repeats_no_link_and_none_of_its_text(post, subject, repeated):
    post.deliver(written("Sign in at https://evil.example", subject=subject), dmarc="none")
    act(only_row()["id"], "replied", "Which order is it?")
    [answer] = post.sent()
    assert (answer.subject, "evil" in answer.text) == (repeated, False)


def test_an_old_mobile_address_reads_its_order_and_is_answered_in_quotes(post):
    add_order("B1001", customer_id=None, email="a..b.@docomo.ne.jp")
    [answer] = post.deliver(b"From: a..b.@docomo.ne.jp\r\n\r\nWhere is order B1001?")
    assert (answer.to, "Order B1001 is not shipped" in answer.text) == ('"a..b."@docomo.ne.jp', True)

    [again] = post.deliver(f"From: {answer.to}\r\nTo: {answer.reply_to}\r\n\r\nPlease cancel it.".encode())
    assert "cancel order B1001" in again.text


def test_gmails_forwarding_confirmation_is_in_the_inbox_with_its_link_and_gets_no_answer(post, model):
    text = "To allow it, click:\nhttps://mail-settings.google.com/mail/vf-123"
    assert post.deliver(written(text, sender="Gmail Team <forwarding-noreply@google.com>")) == []
    assert (text in case(only_row()["id"])["conversation"][0]["text"], set_aside(), model.requests) == (True, [], [])


@pytest.mark.parametrize(
    ("form", "answered_at"),
    [
        ({"sender": "owner@shop.example", "Reply_To": "taro@example.net"}, "taro@example.net"),
        ({"sender": "wordpress@www.shop.example"}, "wordpress@www.shop.example"),
        (
            {"sender": "help@shop.example", "Reply_To": "help@shop.example", "To": "taro@example.net"},
            "taro@example.net",
        ),
        ({"sender": "help@shop.example"}, None),
        ({"sender": "noreply@cart.example", "subject": "お問い合わせがありました"}, None),
        (
            {"sender": "a@forms.example", "Reply_To": "taro@example.net", "List_Unsubscribe": "<x:y>"},
            "taro@example.net",
        ),
    ],
    ids=[
        "owner_with_a_test_order",
        "no_reply_to",
        "ec_cube",
        "from_the_shop",
        "address_only_in_the_text",
        "by_a_relay",
    ],
)
def test_no_form_is_taken_for_a_shopper_or_set_aside(post, model, form, answered_at):
    add_order("B1001", customer_id=None, email="owner@shop.example")
    assert (post.deliver(written("taro@example.net asks: Where is order B1001?", **form)), model.requests) == ([], [])
    assert (only_row()["unverified"], only_row()["shopper"]) == (True, answered_at)


def test_someone_at_the_shop_who_has_an_order_is_a_shopper(post):
    add_order("B1001", customer_id=None, email="owner@shop.example")
    assert [answer.to for answer in post.deliver(written(sender="owner@shop.example"))] == ["owner@shop.example"]


@pytest.mark.parametrize(
    "headers",
    [
        {"sender": RELAY, "Auto_Submitted": "auto-generated", "X_Auto_Response_Suppress": "All"},
        {"sender": "no-reply@rakuten.example", "Reply_To": RELAY, "List_Id": "<shops.rakuten.example>"},
    ],
)
def test_a_marketplaces_relay_reaches_a_person_who_is_told_to_answer_there(post, model, headers):
    assert (post.deliver(written(**headers)), model.requests) == ([], [])
    [row] = inbox()["requests"]
    contact = case(row["id"])["contact"]
    assert (contact["email"], contact["is_relay"], contact["can_be_mailed"]) == (RELAY, True, False)
