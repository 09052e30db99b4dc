"""Mail that SES accepted and could not deliver: what the staff see, and what they can do about it."""

import json

import pytest

from functions.aws import clients
from functions.aws.ses import Email
from functions.aws.tables import ORDERS
from functions.channels.email import code_mail
from functions.errors import NotSent
from functions.handlers import mailer
from functions.identity import access
from functions.identity.caller import Caller
from functions.outbox import store as outbox
from functions.requests import store
from functions.shop import orders
from functions.staff import erasure
from tests.support import notices
from tests.support.desk import act, at_desk, case, inbox, mark_read, ticket
from tests.support.gateway import C001, lambda_context
from tests.support.sdk import hooked
from tests.support.ses import BOUNCE, COMPLAINT, STAFF, report
from tests.support.stored import just_before

ADDRESS = "c001@example.com"
GUEST = Caller(guest_order="A1001")


def run():
    mailer.handler({}, lambda_context())


def answered():
    reference = ticket()
    act(reference, "replied", "It ships on Friday.")
    run()
    return reference


def errors():
    return [each["error"] for each in inbox()["failed_mail"]]


def send_again():
    (failed,) = inbox()["failed_mail"]
    at_desk("POST", "mail", {"id": failed["id"], "choice": "retry"})
    run()


def send_code(to=ADDRESS):
    code_mail.send(GUEST, Email(to, "Your code", "The code is SECRET-CODE"))


@pytest.mark.parametrize(
    ("event", "shown"),
    [
        (BOUNCE, ["bounced"]),
        ({"bounce": {"bounceType": "Permanent", "bounceSubType": "OnAccountSuppressionList"}}, ["suppressed"]),
        ({"bounce": {"bounceType": "Transient", "bounceSubType": "MailboxFull"}}, ["soft_bounce"]),
        ({"bounce": {"bounceType": "Undetermined", "bounceSubType": "Undetermined"}}, ["soft_bounce"]),
        (COMPLAINT, ["complained"]),
        ({"complaint": {"complaintFeedbackType": "not-spam"}}, []),
        ({"reject": {"reason": "Bad content"}}, ["MessageRejected"]),
    ],
)
def test_an_answer_that_did_not_arrive_is_shown_once_and_is_not_sent_again_by_itself(ses, later, logs, event, shown):
    reference = answered()
    for _ in range(2):
        report(ses.sent[0], event)
    later(days=1)
    run()

    assert errors() == [each["error"] for each in case(reference)["unsent_mail"]] == shown
    assert len(ses.sent) == 1
    assert ("MailFailures" in logs.getvalue(), ADDRESS in logs.getvalue()) == (False, False)


def test_a_bounce_that_comes_before_the_send_has_returned_is_not_lost(ses):
    with hooked(
        clients.client("sesv2", attempts=1, read_timeout=5), "after-call.sesv2", lambda **_: report(ses.sent[0], BOUNCE)
    ):
        answered()
    assert errors() == ["bounced"]


def test_sending_again_lifts_a_bounces_suppression_and_a_second_bounce_is_shown_too(ses):
    reference = answered()
    ses.suppressed = {ADDRESS: "BOUNCE", "other@example.com": "BOUNCE"}
    report(ses.sent[0], BOUNCE)
    mark_read(reference, 1)

    send_again()
    assert (list(ses.suppressed), errors()) == (["other@example.com"], [])
    assert ses.sent[1]["Content"] == ses.sent[0]["Content"]

    report(ses.sent[1], BOUNCE)
    assert errors() == ["bounced"]


@pytest.mark.parametrize("event", [COMPLAINT, BOUNCE], ids=["this mail", "another mail"])
def test_the_desk_cannot_lift_a_complaint_but_sends_once_an_administrator_has(ses, event):
    answered()
    ses.suppressed = {ADDRESS: "COMPLAINT"}
    report(ses.sent[0], event)

    send_again()
    assert (ses.suppressed, errors(), len(ses.sent)) == ({ADDRESS: "COMPLAINT"}, ["complained"], 1)

    ses.suppressed.clear()
    send_again()
    assert (errors(), len(ses.sent)) == ([], 2)


def test_a_suppression_list_that_cannot_be_read_is_a_failure_and_is_tried_again(ses, later):
    answered()
    ses.suppressed = {ADDRESS: "BOUNCE"}
    report(ses.sent[0], BOUNCE)
    ses.refusal = "AccessDeniedException"
    send_again()
    assert (errors(), len(ses.sent)) == (["AccessDeniedException"], 1)

    ses.refusal = None
    later(minutes=3)
    run()
    assert (errors(), len(ses.sent), ses.suppressed) == ([], 2, {})


def test_a_bounce_of_mail_to_the_staff_is_shown_and_fires_the_alarm(ses, logs):
    stored = store.as_it_is(ticket())
    outbox.put_for_staff(stored.pk, stored.request, "request")
    run()
    report(ses.sent[0], BOUNCE)

    assert (ses.sent[0]["Destination"]["ToAddresses"], errors()) == ([STAFF], ["bounced"])
    assert logs.records("mail")[-1]["MailFailures"] == 1


def test_after_a_code_bounces_the_guest_is_told_until_the_staff_allow_codes_again(ses, shop):
    send_code()
    ses.suppressed = {ADDRESS: "BOUNCE"}
    report(ses.sent[0], BOUNCE)

    (failed,) = inbox()["failed_mail"]
    assert (failed["news"], failed["order_id"], failed["error"]) == ("code", "A1001", "bounced")
    assert "SECRET-CODE" not in str(shop.items())
    with pytest.raises(NotSent, match="bounced"):
        send_code()
    send_code("corrected@example.com")

    send_again()
    assert (ses.suppressed, errors(), len(ses.sent)) == ({}, [], 2)
    send_code()
    assert len(ses.sent) == 3


@pytest.mark.parametrize("reason", ["BOUNCE", "COMPLAINT"])
def test_the_first_code_to_a_stopped_address_is_not_reported_as_sent_and_the_staff_see_it(ses, reason):
    ses.suppressed = {ADDRESS: reason}

    with pytest.raises(NotSent, match="suppressed"):
        send_code()

    report(ses.sent[0], {"bounce": {"bounceType": "Permanent", "bounceSubType": "OnAccountSuppressionList"}})
    assert errors() == ["suppressed"]


def test_codes_are_allowed_again_only_while_the_order_is_the_same_guests(ses):
    order = orders.stored("A1001")
    code_mail.send(access.guest_of(order), Email(ADDRESS, "Your code", "123456"))
    report(ses.sent[0], BOUNCE)
    ORDERS.put(orders.to_item(order.model_copy(update={"email": "corrected@example.com"})))
    ses.suppressed = {"corrected@example.com": "BOUNCE"}

    send_again()

    assert ses.suppressed == {"corrected@example.com": "BOUNCE"}


def test_copies_expire_hold_no_recipient_and_go_with_their_shopper_whom_no_late_bounce_brings_back(ses, shop):
    answered()
    send_code()
    copies = shop.items("desk")
    assert [(item["pk"], bool(item["expires_at"])) for item in copies if item["pk"] == "sent"] == [("sent", True)] * 2
    assert ADDRESS not in str(copies)

    erasure.execute(erasure.plan(C001))
    for sent in ses.sent:
        report(sent, BOUNCE)
    assert [item for item in shop.items("desk") if item["pk"] in ("sent", "mail")] == []


def test_a_shopper_who_is_erased_just_before_the_send_leaves_no_copy_and_gets_no_mail(ses, shop):
    act(ticket(), "replied", "Hello")
    with just_before("TransactWriteItems", lambda: erasure.execute(erasure.plan(C001))):
        run()
    assert (ses.sent, [item for item in shop.items("desk") if item["pk"] == "sent"]) == ([], [])


@pytest.mark.parametrize(
    "message", ["Successfully validated SNS topic for Amazon SES event publishing.", json.dumps(BOUNCE | {"mail": {}})]
)
def test_a_message_about_no_mail_of_ours_changes_nothing(ses, message):
    assert mailer.handler({"Records": [{"Sns": {"Message": message}}]}, lambda_context()) == {"events": 1}
    assert errors() == []


def test_a_notice_that_bounced_is_shown_with_its_order_and_can_be_sent_again(ses, morning):
    notices.save("not_shipped")
    notices.switch()
    notices.save("shipped", notices.BOX)
    run()
    report(ses.sent[0], BOUNCE)

    (failed,) = inbox()["failed_mail"]
    assert (failed["news"], failed["order_id"], failed["error"]) == ("notice", "N1", "bounced")
    send_again()
    assert (len(ses.sent), errors()) == (2, [])
