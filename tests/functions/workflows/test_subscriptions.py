"""Starting and stopping notices, and their mail."""

import re
from datetime import timedelta
from urllib.parse import parse_qsl

import pytest

from functions import clock
from functions.aws.tables import DESK
from functions.handlers import mailer
from functions.handlers.approvals import handler as approvals
from functions.handlers.orchestrator import handler as orchestrator
from functions.identity.caller import Caller
from functions.outbox import store as outbox
from tests.support.approvals import decide, read_back, states, stored
from tests.support.desk import inbox
from tests.support.gateway import C002, lambda_context, send
from tests.support.notices import BOX, save, scan, switch
from tests.support.scripted import call, reply, says
from tests.support.turns import errors

pytestmark = pytest.mark.usefixtures("shop", "morning")


def are_on(**options):
    return send(orchestrator, "GET", "/v1/orders", query={"order_id": "N1"}, **options).json["notices"]


def mailed(ses):
    mailer.handler({}, lambda_context())
    sent, ses.sent = ses.sent, []
    return [(each["Destination"]["ToAddresses"], each["Content"]["Simple"]["Body"]["Text"]["Data"]) for each in sent]


def stop_by(link):
    values = dict(parse_qsl(link.partition("#")[2]))
    return send(approvals, "POST", "/v1/notices/stop", {"order_id": values["order"], "key": values["key"]}, caller=None)


def test_the_tool_only_proposes_and_approving_asks_nothing_of_the_shop(ask, model):
    save("not_shipped")
    model.script(reply(call("watch_delivery", {"order_id": "N1"})), says("下のボタンを押してください。"))
    proposed = ask("N1が届いたら教えて")
    assert are_on() == {"N1": False}

    decided = [decide(proposed).json for _ in range(2)]
    assert decided[0] == decided[1]
    assert (decided[0]["status"], decided[0]["request_id"], "メールでは届きません" in decided[0]["text"]) == (
        "done",
        None,
        True,
    )
    assert (are_on(), stored(), states(proposed)) == ({"N1": True}, [], ["done"])
    assert decide(proposed, "reject").error == (409, "already_decided")

    save("shipped", BOX)
    assert "発送しました" in read_back(proposed)["entries"][-1]["text"]
    model.script(reply(call("watch_delivery", {"order_id": "N1", "stop": True})), says("下のボタンを押してください。"))
    decide(ask("通知を止めて", after=proposed))
    assert are_on() == {"N1": False}


def test_notices_that_are_on_do_not_bear_out_that_the_shop_has_done_anything(ask, model):
    save("not_shipped")
    model.script(reply(call("watch_delivery", {"order_id": "N1"})), says("Please press the button."))
    proposed = ask("Tell me when N1 arrives")
    decide(proposed)
    model.script(*[says("Your return has been arranged.")] * 2)

    assert ask("And my return?", after=proposed)["outcome"] == "ungrounded"


def test_only_the_owner_can_switch_them_and_only_for_what_is_still_to_come(ask, model):
    save("delivered")
    model.script(reply(call("watch_delivery", {"order_id": "N1"}), call("watch_delivery", {"order_id": "B2001"})))

    assert errors(ask("N1とB2001が届いたら教えて"))[:2] == ["nothing_to_watch", "order_not_found"]
    assert (switch().error, are_on()) == ((409, "nothing_to_watch"), {})
    for caller in (C002, Caller(visitor_id="a-b")):
        assert [switch(on, "A1002", caller=caller).error for on in (True, False)] == [(404, "order_not_found")] * 2


def test_no_news_is_promised_that_only_a_missing_scan_could_bring(ask, model, configure):
    save("not_shipped")
    assert "only if the carrier's scans reach the shop" in switch().json["text"]
    configure(webhooks=["17track"])
    assert "only if" not in switch().json["text"]

    save("shipped", BOX, shipped_at=clock.now() - timedelta(days=13))
    model.script(reply(call("watch_delivery", {"order_id": "N1"})))
    assert (errors(ask("届いたら教えて"))[0], switch().error) == ("nothing_to_watch", (409, "nothing_to_watch"))


def test_the_button_needs_no_model_and_outlives_its_conversation(model):
    save("not_shipped")
    first = switch().json
    again = switch(conversation_id=first["conversation_id"]).json
    expired = switch(conversation_id="f" * 32).json

    assert first["conversation_id"] == again["conversation_id"] != expired["conversation_id"] != "f" * 32
    assert model.requests == []


@pytest.mark.usefixtures("keys")
def test_one_mail_goes_to_the_owner_says_how_to_rebook_and_its_link_stops_the_rest(ses, later):
    save("shipped", BOX)
    assert "by e-mail" in switch().json["text"]
    assert "on already" in switch(caller=Caller(guest_order="N1")).json["text"]
    scan("failed_attempt")

    [(to, text)] = mailed(ses)
    assert (to, "https://shop.example/help#imadoko=ey" in text) == (["c001@example.com"], True)
    [link] = re.findall(r"https://api.example/notices/stop#\S+", text)
    assert stop_by(link.replace("key=", "key=x")).error == (404, "watch_not_found")

    later(minutes=1)
    scan("out_for_delivery")
    assert [stop_by(link).json["on"] for _ in range(2)] == [False, False]
    later(minutes=1)
    scan("delivered")
    assert (mailed(ses), outbox.waiting()) == ([], [])


def test_a_mail_that_failed_by_day_is_not_sent_at_night_and_the_staff_see_it_meanwhile(ses, later):
    save("not_shipped")
    switch()
    save("shipped", BOX)
    ses.refusal = "MessageRejected"
    mailed(ses)
    [failed] = inbox()["failed_mail"]
    assert (failed["news"], "N1 has shipped" in failed["text"]) == ("notice", True)

    ses.refusal = None
    later(hours=12)
    assert mailed(ses) == []
    later(hours=11)
    assert len(mailed(ses)) == 1


def test_a_mail_that_an_earlier_release_left_in_the_outbox_can_still_be_taken():
    record = (
        '{"news":"request","request_id":"R1","request_pk":"order#A1","count":0,'
        '"due":"2026-10-01T10:00:00+09:00","attempts":0,"error":null}'
    )
    DESK.put({"pk": "mail", "sk": "R1#request#000", "format": 2, "record": record})
    [mail] = outbox.waiting()

    assert outbox.change(mail, attempts=1).attempts == 1
