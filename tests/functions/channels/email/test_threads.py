"""A reply to any mail of ours joins that conversation, or is linked to it if it may be another person's."""

import json

import pytest

from functions.aws import clients
from functions.aws.tables import CONVERSATIONS
from functions.conversations import store
from functions.identity import access
from functions.identity.caller import Caller
from functions.requests import own
from functions.shop import orders
from functions.staff import erasure
from tests.support import notices
from tests.support.approvals import change_order, read_back, stored
from tests.support.desk import act, at_desk, case, inbox, own_requests, ticket, visitors_ticket
from tests.support.gateway import C001
from tests.support.mail import SHOPPER, follow, written
from tests.support.sdk import answer, hooked

SIGNED_IN = Caller(customer_id="C001", email=SHOPPER)


def conversations(shop):
    turns = [
        item for item in shop.items("conversations") if item["sk"].startswith("turn#") and item["sk"].count("#") == 1
    ]
    return sorted(sum(turn["pk"] == key for turn in turns) for key in {turn["pk"] for turn in turns})


def answered(post, reference, kind="replied"):
    act(reference, kind, "We are looking into it.")
    [mail] = post.sent()
    return mail


def test_a_reply_is_found_by_its_address_and_only_its_new_words_are_the_question(post, shop, model):
    [first] = post.deliver(written("Where is order A1002?"))
    [second] = post.deliver(first.reply("Please cancel it."))

    assert model.requests[-1]["messages"][2]["content"] == [{"text": "Please cancel it."}]
    assert (conversations(shop), second.subject, second.reply_to) == ([2], "Re: My order", first.reply_to)
    assert follow(second.approval_key).json["summary"] == "Ask the shop to cancel order A1002."


def test_a_reply_to_the_shops_own_address_is_found_by_our_message_id_under_any_domain(post, shop):
    def accept(request, **_):
        return answer(request, 200, {"MessageId": "0106-abc-000000"})

    message = post.arrive(written())
    assert post.work(message)
    with hooked(clients.client("sesv2", attempts=1, read_timeout=5), "before-send.sesv2.SendEmail", accept):
        post.sent()
    post.deliver(written("And order A1002?", In_Reply_To="<0106-abc-000000@email.amazonses.com>"))
    assert conversations(shop) == [2]


def test_a_mail_that_follows_their_own_joins_it_while_that_still_waits(post, shop, configure):
    configure(mail_mode="drafts")
    post.deliver(written(Message_ID="<one@example.com>"))
    post.deliver(written("And order A1002?", In_Reply_To="<one@example.com>"))
    [row] = inbox()["requests"]
    assert (conversations(shop), len(case(row["id"])["drafts"])) == ([2], 2)


def test_someone_to_whom_our_mail_was_forwarded_joins_nothing(post, shop, model):
    [first] = post.deliver(written())
    model.reset()
    [second] = post.deliver(first.reply("Where is it?", sender="friend@example.net"))
    assert (conversations(shop), second.to) == ([1, 1], "friend@example.net")
    assert "A1001" not in json.dumps([model.requests, second.text])


def test_an_unproved_reply_joins_as_unverified_and_gets_no_answer(post, shop, model):
    [first] = post.deliver(written())
    model.reset()
    assert post.deliver(first.reply("Send it to another address."), dmarc="none") == []

    [row] = inbox()["requests"]
    marks = [entry["mail"]["is_proved"] for entry in case(row["id"])["conversation"] if entry["mail"]]
    assert (conversations(shop), row["unverified"], marks, model.requests) == ([2], True, [True, False], [])


def guest():
    return access.guest_of(orders.stored("A1001")).model_copy(update={"holder": "a-browser"})


@pytest.mark.parametrize("is_closed", [False, True])
@pytest.mark.parametrize("who", ["customer", "guest"])
def test_a_reply_to_the_staffs_answer_from_the_chat_goes_back_to_them_in_that_conversation(post, shop, who, is_closed):
    reference = ticket(caller=SIGNED_IN if who == "customer" else guest())
    mail = answered(post, reference, "answered" if is_closed else "replied")
    assert "You can also reply to this mail." in mail.text

    assert post.deliver(mail.reply("Here is more about order A1001.", Message_ID="<more@example.com>")) == []

    [row] = inbox()["requests"]
    assert (conversations(shop), row["preview"], row["id"] != reference) == (
        [2],
        "Here is more about order A1001.",
        is_closed,
    )
    again = answered(post, row["id"])
    assert (again.to, again.subject, again.headers["In-Reply-To"]) == (
        SHOPPER,
        f"Re: {mail.subject}",
        "<more@example.com>",
    )


def test_a_reply_to_a_notice_joins_it_and_the_agent_answers(post, shop, morning):
    notices.save("shipped", notices.BOX)
    notices.switch(caller=SIGNED_IN)
    notices.scan("failed_attempt")
    [notice] = post.sent()

    sent = post.deliver(notice.reply("Where is order N1?"))
    assert (conversations(shop), len(sent), len(stored())) == ([2], 1, 0)


def test_a_former_guests_reply_is_not_added_to_the_order_that_is_no_longer_theirs(post, shop):
    mail = answered(post, ticket(caller=guest()))
    change_order("A1001", customer_id=None, email="right@example.com")

    [reply] = post.deliver(mail.reply("Where is order A1001?"))
    assert (conversations(shop), "DEMO-001" in reply.text) == ([1, 1], False)


def test_a_reply_after_the_conversation_is_gone_begins_another(post, shop):
    [first] = post.deliver(written())
    for item in shop.items("conversations"):
        CONVERSATIONS.delete(item["pk"], item["sk"])
    [second] = post.deliver(first.reply("Where is order A1002?"))
    assert "Order A1002" in second.text


def test_a_full_ticket_loses_no_mail(post):
    post.deliver(written(Message_ID="<one@example.com>"), dmarc="none")
    for number in range(5):
        post.deliver(written(f"Mail {number} " + "word " * 1100, In_Reply_To="<one@example.com>"), dmarc="none")

    said = json.dumps([[request.summary, [each.text for each in request.messages]] for request in stored()])
    assert [f"Mail {number} " in said for number in range(5)] == [True] * 5


def test_a_long_thread_keeps_its_first_and_last_references_within_what_ses_takes(post):
    ids = [f"<{number}-{'x' * 80}@example.com>" for number in range(40)]
    [mail] = post.deliver(written(References=" ".join(ids), Message_ID="<last@example.com>"))
    kept = mail.headers["References"]
    assert (kept.split()[0], kept.split()[-2:], len(f"References{kept}") <= 996) == (
        ids[0],
        [ids[-1], "<last@example.com>"],
        True,
    )


def test_a_gifts_recipient_is_answered_apart_from_the_buyers_chat(post, ask, morning, model):
    notices.save("shipped", notices.BOX, email="friend@example.net")
    chat = ask("Where is order A1001? Tamagoyaki")
    notices.switch(conversation_id=chat["conversation_id"])
    notices.scan("failed_attempt")
    [notice] = post.sent()
    model.reset()
    [answer] = post.deliver(notice.reply("Where is it? Okonomiyaki"))

    given = json.dumps(model.requests)
    assert [word in given for word in ("Okonomiyaki", "Tamagoyaki", "DEMO-001")] == [True, False, False]
    assert (answer.to, "news of order N1" in given) == ("friend@example.net", True)
    assert "Okonomiyaki" not in json.dumps(read_back(chat))
    [link] = at_desk("GET", f"conversations/{chat['conversation_id']}").json["mailed_replies"]
    [turn] = at_desk("GET", f"conversations/{link['conversation_id']}").json["turns"]
    assert turn["mail"]["replies_to"] == {"conversation_id": chat["conversation_id"], "request_id": None}


@pytest.mark.parametrize(
    ("who", "dmarc", "kind"),
    [("visitor", "pass", "replied"), ("customer", "pass", "answered"), ("guest", "none", "replied")],
)
def test_a_reply_from_an_address_that_the_chat_has_not_proved_shares_nothing_with_it(
    post, ask, shop, model, who, dmarc, kind
):
    caller = {"customer": C001, "guest": guest(), "visitor": Caller(visitor_id="net-one")}[who]
    reference = visitors_ticket(SHOPPER) if who == "visitor" else ticket(caller=caller)
    chat = {"conversation_id": stored()[0].conversation_id}
    mail = answered(post, reference, kind)
    for words in ("I have moved to Tamagoyaki Street.", "Number 3, Tamagoyaki Street."):
        assert post.deliver(mail.reply(words, Message_ID="<more@example.com>"), dmarc) == []

    [link] = case(reference)["mailed_replies"]
    mails = [entry["mail"] for entry in case(link["request_id"])["conversation"]]
    assert [each["replies_to"] for each in mails] == [chat | {"request_id": reference}] * 2
    act(link["request_id"], "replied", "We will send it to Tamagoyaki Street.")
    act(reference, "reopened" if kind == "answered" else "answered")
    [answer] = [each for each in post.sent() if "Tamagoyaki" in each.text]
    assert (answer.to, answer.subject, answer.headers["In-Reply-To"]) == (
        SHOPPER,
        f"Re: {mail.subject}",
        "<more@example.com>",
    )
    ask("What did that mail say?", chat, caller=caller)
    shown = [read_back(chat, caller=caller), own_requests(caller=caller), model.requests]
    assert "Tamagoyaki" not in json.dumps(shown)

    erasure.execute(erasure.plan(Caller(email=SHOPPER)))
    left = json.dumps([shop.items(table) for table in ("conversations", "requests", "desk")], default=str)
    assert [word for word in ("tamagoyaki", "thread#") if word in left.lower()] == []


def test_a_reply_to_the_staff_reaches_them_though_a_notice_has_been_mailed_since(post, morning, model):
    reference = ticket()
    mail = answered(post, reference)
    notices.save("shipped", notices.BOX)
    notices.switch(conversation_id=stored()[0].conversation_id)
    notices.scan("failed_attempt")
    assert len(post.sent()) == 1

    assert (post.deliver(mail.reply("The blue one.")), model.requests) == ([], [])


def test_a_guests_browser_is_shown_no_answer_to_a_reply_that_proved_more_than_it_has(post):
    reference = ticket(caller=guest())
    post.deliver(answered(post, reference).reply("I have moved."))
    act(reference, "replied", "We will send it to Tamagoyaki Street.")

    chat = stored()[0].conversation_id
    assert (list(store.since(guest(), chat, 0)), own_requests(caller=guest())) == ([], [])


def test_whoever_last_wrote_by_mail_is_mailed_an_answer_that_their_chat_has_shown(post):
    reference = ticket(caller=SIGNED_IN)
    post.deliver(answered(post, reference).reply("The blue one."))
    act(reference, "replied", "It will be blue.")
    own.mark_read(SIGNED_IN, reference, 2)

    assert ["It will be blue." in mail.text for mail in post.sent()] == [True]
