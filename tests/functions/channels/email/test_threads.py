"""A reply to any mail of ours joins that conversation."""

import json

import pytest

from functions.aws import clients
from functions.aws.tables import CONVERSATIONS
from functions.identity import access
from functions.identity.caller import Caller
from functions.shop import orders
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
@pytest.mark.parametrize("who", ["customer", "customer_with_an_address", "guest", "visitor"])
def test_a_reply_to_the_staffs_answer_from_the_chat_goes_back_to_them_in_that_conversation(post, shop, who, is_closed):
    callers = {"customer": C001, "customer_with_an_address": SIGNED_IN, "guest": guest()}
    reference = ticket(caller=callers[who]) if who in callers else visitors_ticket(SHOPPER)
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


def test_a_visitor_who_gave_a_strangers_address_is_drafted_nothing_of_their_orders(post, model):
    mail = answered(post, visitors_ticket(SHOPPER), "answered")
    post.deliver(mail.reply("What is this? Where is order A1001?"))
    [row] = inbox()["requests"]
    at_desk("POST", f"requests/{row['id']}/suggestion", {})

    assert model.requests
    assert "DEMO-001" not in json.dumps(model.requests)


@pytest.mark.parametrize(("caller", "is_answered"), [(SIGNED_IN, True), (C001, False)])
def test_a_reply_to_a_notice_joins_it_and_the_agent_answers_if_the_address_is_the_shoppers_own(
    post, shop, morning, caller, is_answered
):
    notices.save("shipped", notices.BOX)
    notices.switch(caller=caller)
    notices.scan("failed_attempt")
    [notice] = post.sent()

    sent = post.deliver(notice.reply("Where is order N1?"))
    assert (conversations(shop), len(sent), len(stored())) == ([2], is_answered, not is_answered)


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


def test_a_draft_for_a_gifts_recipient_is_given_nothing_of_the_buyers_chat(post, ask, morning, model):
    notices.save("shipped", notices.BOX, email="friend@example.net")
    notices.switch(conversation_id=ask("Where is order A1001? Tamagoyaki")["conversation_id"])
    notices.scan("failed_attempt")
    [notice] = post.sent()
    post.deliver(notice.reply("Where is it?"))
    model.reset()

    [row] = inbox()["requests"]
    at_desk("POST", f"requests/{row['id']}/suggestion", {})
    given = json.dumps(model.requests)
    assert [word in given for word in ("Where is it?", "Tamagoyaki", "DEMO-001")] == [True, False, False]


@pytest.mark.parametrize("is_closed", [False, True])
@pytest.mark.parametrize(
    ("who", "is_shown"), [("visitor", False), ("customer", False), ("guest", False), ("customer_with_an_address", True)]
)
def test_the_chat_shows_a_reply_only_to_one_who_has_proved_its_address(post, ask, model, who, is_shown, is_closed):
    others = {"customer": C001, "customer_with_an_address": SIGNED_IN, "guest": guest()}
    caller = others.get(who, Caller(visitor_id="net-one"))
    reference = ticket(caller=caller) if who in others else visitors_ticket(SHOPPER)
    mail = answered(post, reference, "answered" if is_closed else "replied")
    post.deliver(mail.reply("I have moved to Tamagoyaki Street."), dmarc="none" if who == "guest" else "pass")
    [row] = inbox()["requests"]
    assert "Tamagoyaki" in json.dumps(case(row["id"]))

    chat = {"conversation_id": stored()[0].conversation_id}
    assert read_back(chat, caller=caller)["turns"][1]["question"] == (
        "I have moved to Tamagoyaki Street." if is_shown else "(A reply by mail. Only the staff can read it.)"
    )
    act(row["id"], "answered", "Thank you.")
    model.reset()
    ask("What did that mail say?", chat, caller=caller)
    assert model.requests
    shown = json.dumps([read_back(chat, caller=caller), own_requests(caller=caller), model.requests])
    assert ("Tamagoyaki" in shown) == is_shown
