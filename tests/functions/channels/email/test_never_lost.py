"""No mail loops, is answered twice, or ends anywhere but answered, in the inbox, or in the list at the desk."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from functions.channels.email import deliveries, received, receiving, sorting
from functions.identity.caller import Caller
from functions.staff import erasure
from tests.support.approvals import stored
from tests.support.desk import act, at_desk, case, inbox, streamed
from tests.support.mail import SHOPPER, follow, set_aside, whole, written
from tests.support.mock_aws import aws_error
from tests.support.photos import PNG


def turns(shop):
    return [item for item in shop.items("conversations") if item["pk"].startswith("conversation#")]


@pytest.mark.parametrize(
    ("reason", "options", "verdicts"),
    [
        ("automatic", {"Auto_Submitted": "auto-replied"}, {}),
        ("automatic", {"Auto_Submitted": "Auto-Generated"}, {}),
        ("automatic", {"X_Autoreply": "yes"}, {}),
        ("automatic", {"subject": "自動応答: ご注文について"}, {}),
        ("automatic", {"subject": "【自動返信】お問い合わせを受け付けました"}, {}),
        ("automatic", {"subject": "Out of Office AutoReply: My order"}, {}),
        ("automatic", {"sender": "noreply@carrier.example", "Reply_To": "help@carrier.example"}, {}),
        ("automatic", {"subject": "不在のお知らせ Re: ご注文"}, {}),
        ("automatic", {"X_Auto_Response_Suppress": "All"}, {}),
        ("bounce", {"Return_Path": "<>"}, {}),
        ("bounce", {"sender": "MAILER-DAEMON@example.com"}, {}),
        ("list", {"List_Unsubscribe": "<https://news.example/stop>", "Reply_To": "editor@other.example"}, {}),
        ("list", {"Precedence": "bulk"}, {}),
        ("spam", {}, {"spam": "FAIL"}),
        ("virus", {"files": [("a.png", "image/png", PNG)]}, {"virus": "FAIL"}),
    ],
)
def test_unwanted_mail_gets_no_answer_and_no_model_call_and_can_be_read_at_the_desk(
    post, model, kept, reason, options, verdicts
):
    assert (post.deliver(written(**options), **verdicts), model.requests, stored(), kept()) == ([], [], [], [])
    [line] = set_aside()
    mail = whole(line["id"])
    assert (line["reason"], mail["text"], mail["original"] is None) == (
        reason,
        "Where is order A1001?",
        reason == "virus",
    )


@pytest.mark.parametrize(
    "options",
    [{"Auto_Submitted": "no"}, {"subject": "不在通知"}, {"subject": "Out of office until May, so hold my parcel"}],
)
def test_a_persons_mail_that_only_looks_automatic_is_answered(post, options):
    assert (len(post.deliver(written(**options))), set_aside()) == (1, [])


def test_every_real_bounce_and_automatic_reply_is_set_aside(post, model, shared):
    files = list((shared / "mail-samples/automatic").glob("*.eml"))
    for file in files:
        assert post.work(post.arrive(file.read_bytes()))

    first = at_desk("GET", "set-aside").json
    second = at_desk("GET", "set-aside", query={"after": first["next"]}).json
    listed = first["mails"] + second["mails"]
    assert (len({mail["id"] for mail in listed}), len(listed), second["next"]) == (len(files), len(files), None)
    assert (post.sent(), model.requests, stored()) == ([], [], [])


@pytest.mark.parametrize("keeps_headers", [True, False])
def test_our_mail_to_the_staff_that_is_forwarded_back_starts_no_loop_and_is_not_kept(post, keeps_headers):
    streamed(lambda: post.deliver(written(), dmarc="none"))
    [ours] = post.sent()
    options = (
        {"sender": "help@shop.example", "Reply_To": ours.reply_to, **ours.headers}
        if keeps_headers
        else {"sender": ours.to}
    )

    assert post.deliver(written(ours.text, subject=ours.subject, **options)) == []
    [line] = set_aside()
    assert (line["reason"], len(stored()), whole(line["id"])["text"], len(post.stored())) == ("own", 1, "", 1)


def test_the_staff_can_move_a_mail_that_was_set_aside_to_the_inbox_and_answer_it(post):
    post.deliver(written(), spam="FAIL")
    [line] = set_aside()
    [reference] = {at_desk("POST", f"received-mail/{line['id']}/take-up", {}).json["request_id"] for _ in range(2)}

    assert (set_aside(), post.sent(), case(reference)["unverified"]) == ([], [], True)
    act(reference, "replied", "Sorry for the wait.")
    assert [mail.to for mail in post.sent()] == [SHOPPER]


def test_an_unmarked_responder_is_answered_only_so_often_and_a_flood_is_set_aside(post, configure, monkeypatch):
    monkeypatch.setattr(sorting, "AUTOMATIC_ANSWERS_A_DAY", 2)
    configure(questions_per_shopper_per_day=4)
    assert [post.deliver(written(), dmarc="fail") for _ in range(3)] == [[]] * 3  # A forger uses up none of them.

    assert [len(post.deliver(written("Hello", sender=f"c001+{number}@example.com"))) for number in range(5)] == [
        1,
        1,
        0,
        0,
        0,
    ]
    assert (len(stored()), [line["reason"] for line in set_aside()]) == (3 + 2, ["flood"])


@pytest.mark.parametrize("dmarc", ["pass", "none"])
def test_a_mail_that_comes_twice_by_the_queue_or_by_two_ways_at_once_is_dealt_with_once(post, shop, dmarc):
    mail = written()
    messages = [post.arrive(mail, dmarc), post.arrive(b"Received: from a forwarder\r\n" + mail, dmarc)] * 2
    with ThreadPoolExecutor(4) as pool:
        failed = [
            message for message, is_done in zip(messages, pool.map(post.work, messages), strict=True) if not is_done
        ]
    sent = post.sent()
    assert all(post.work(message, tries=2) for message in [*failed, *messages])

    assert (len(sent + post.sent()), len(turns(shop)), len(post.stored())) == (dmarc == "pass", 1, 1)


def test_a_clean_copy_is_answered_though_a_forwarded_one_was_taken_for_spam(post):
    mail = written()
    assert [len(post.deliver(mail, spam=verdict)) for verdict in ("FAIL", "PASS", "PASS")] == [0, 1, 0]


def test_two_mails_with_one_message_id_are_two(post):
    same = {"Message_ID": "<always@example.com>", "Date": "Sat, 2 Jan 2027 10:00:00 +0900"}
    assert [len(post.deliver(written(f"Where is order {each}?", **same))) for each in ("A1001", "A1002")] == [1, 1]


@pytest.mark.parametrize("is_done_first", [False, True])
@pytest.mark.parametrize("step", ["received.add", "receiving._pass_on", "received.finish"])
def test_a_crash_before_or_after_any_step_ends_in_one_turn_and_one_answer(post, shop, monkeypatch, step, is_done_first):
    module, name = {"received": received, "receiving": receiving}[step.partition(".")[0]], step.partition(".")[2]
    real = getattr(module, name)

    def crash(*arguments):
        if is_done_first:
            real(*arguments)
        raise SystemError

    message = post.arrive(written())
    with monkeypatch.context() as patch:
        patch.setattr(module, name, crash)
        assert not post.work(message)
    sent = post.sent()
    assert post.work(message, tries=2)
    assert (len(sent + post.sent()), len(turns(shop)), set_aside()) == (1, 1, [])


def test_a_mail_goes_to_a_person_when_the_orchestrator_keeps_failing(post, shop):
    shop.lambdas["orchestrator"] = lambda run: aws_error(500, "ServiceException")
    message = post.arrive(written())
    assert (post.work(message), post.work(message, tries=2), len(stored())) == (False, True, 1)


def test_a_mail_goes_to_a_person_when_the_days_questions_are_used_up(post, ask, configure):
    configure(questions_per_shopper_per_day=1)
    ask("Hello", caller=Caller(email=SHOPPER))
    assert (post.deliver(written()), len(stored())) == ([], 1)


def test_a_mail_that_no_lambda_would_take_is_listed_and_can_be_taken_up(post, shop, later):
    shop.lambdas["approvals"] = lambda run: aws_error(500, "ServiceException")
    assert (post.work(post.arrive(written(), "none")), set_aside()) == (False, [])
    later(minutes=16)

    [line] = set_aside()
    assert (line["reason"], at_desk("POST", f"received-mail/{line['id']}/take-up", {}).status) == ("stuck", 200)
    assert len(stored()) == 1


def nested(depth):
    opening = "".join(f"Content-Type: multipart/mixed; boundary=b{each}\r\n\r\n--b{each}\r\n" for each in range(depth))
    return f"From: {SHOPPER}\r\nSubject: My order\r\n{opening}\r\nWhere is it?".encode()


@pytest.mark.parametrize(
    ("trouble", "mail"),
    [
        ("no_text", written("")),
        ("no_text", written("> Only a quotation", subject=None)),
        ("too_long", written("word " * 1300)),
        ("too_large", written("Words first.", files=[("a.bin", "application/zip", bytes(400_000))])),
        ("too_large", written(files=[("a.txt", "text/plain", b"a")] * 1001)),
        ("unreadable", nested(990)),
        ("unreadable", written().replace(b"text/plain", b"text/plain" + b';\n a=";"' * 1000)),
        ("unreadable", written("x").replace(b"text/plain", b"text/html") + b"<br>" * 20_000),
        ("unreadable", f"From: {SHOPPER}\r\n\r\n注文".encode("cp932")),
        ("unreadable", f"From: {SHOPPER}\r\n\r\n注文".encode("iso2022_jp")),
        ("unreadable", written("x").replace(b"text/plain", b"text/html") + b"<div>" * 3000),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mail_that_cannot_be_read_whole_goes_to_a_person_with_its_original(post, model, monkeypatch, trouble, mail):
    monkeypatch.setattr(deliveries, "MAX_BYTES", 500_000)
    assert (post.deliver(mail), model.requests) == ([], [])
    [row] = inbox()["requests"]
    origin = case(row["id"])["conversation"][0]["mail"]
    assert (origin["trouble"], row["shopper"], bool(whole(origin["id"])["original"])) == (trouble, SHOPPER, True)


def test_a_mail_that_ended_its_lambda_three_times_is_passed_on_unread(post, monkeypatch):
    monkeypatch.setattr("functions.channels.email.incoming.read", None)
    assert post.work(post.arrive(written(subject="=?utf-8?B?5rOo5paH?=")), tries=4)
    assert [row["preview"] for row in inbox()["requests"]] == ["注文"]


def test_a_mail_with_no_sender_still_reaches_a_person(post):
    post.deliver(b"Return-Path: <a@example.com>\r\nSubject: Help\r\n\r\nCall me.")
    [row] = inbox()["requests"]
    assert case(row["id"])["contact"]["can_be_mailed"] is False


def test_ses_testing_a_new_rule_is_no_mail(post):
    setup = json.loads(post.arrive(written())["body"])
    setup["mail"]["messageId"] = deliveries.SETUP_NOTICE
    assert all(post.work({"messageId": "1", "body": body}) for body in ("Successfully validated", json.dumps(setup)))
    assert (post.sent(), stored(), set_aside()) == ([], [], [])


def test_erasing_an_address_leaves_nothing_of_any_of_its_mail(post, shop, kept):
    secret, photo = "Tamagoyaki", [("a.png", "image/png", PNG)]
    [answer] = post.deliver(written(f"Please cancel order A1002. {secret}"))
    post.deliver(written(secret, files=photo), dmarc="none")
    post.deliver(written(secret, sender="mailer@shopify.com", Reply_To=SHOPPER))
    post.deliver(written(secret, subject=secret), spam="FAIL")
    post.deliver(written(f"<{SHOPPER}>: no such user\n{secret}", sender="MAILER-DAEMON@example.com"))
    post.deliver(written("Okonomiyaki", sender="other@example.com", files=photo), dmarc="none")

    erasure.execute(erasure.plan(Caller(email=SHOPPER)))

    left = repr(shop.items())
    assert (secret in left, SHOPPER in left, "Okonomiyaki" in left) == (False, False, True)
    assert (len(post.stored()), len(kept()), follow(answer.approval_key).status) == (1, 1, 404)


def test_everything_that_a_mail_leaves_in_the_desks_table_expires(post, shop):
    before = {(item["pk"], item["sk"]) for item in shop.items("desk")}
    post.deliver(written("Please cancel order A1002."))
    post.deliver(written(files=[("a.png", "image/png", PNG)]))
    post.deliver(written(), spam="FAIL")
    new = [item for item in shop.items("desk") if (item["pk"], item["sk"]) not in before and item["pk"] != "changes"]
    kinds = {item["pk"].partition("#")[0] for item in new if {"expires_at", "person"} <= item.keys()}
    assert (
        kinds == {item["pk"].partition("#")[0] for item in new} >= {"received", "thread", "approval-link", "set-aside"}
    )


def test_an_answer_whose_sending_was_cut_short_waits_for_a_person_and_one_that_was_refused_goes_again(
    post, ses, later, monkeypatch
):
    def die(*_):
        raise KeyboardInterrupt

    ses.refusal = "SendingPausedException"
    assert post.deliver(written()) == []
    ses.refusal = None
    assert post.work(post.arrive(written("Where is order A1002?")))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr("functions.outbox.store.remove_sent", die)
        post.sent()
    later(minutes=5)

    assert ["A1002" in mail.text for mail in post.sent()] == [True, False]
    [failed] = inbox()["failed_mail"]
    assert (failed["error"], failed["shopper"]) == ("unconfirmed", SHOPPER)
    at_desk("POST", "mail", {"id": failed["id"], "choice": "retry"})
    assert len(post.sent()) == 1
