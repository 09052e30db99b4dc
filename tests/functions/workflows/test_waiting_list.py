"""Restock notices, from the proposal to the one message."""

import re
import sys

import pytest

from functions.aws import clients
from functions.aws.ses import send as send_mail
from functions.handlers import guest_codes, mailer
from functions.handlers.approvals import handler as approvals
from functions.identity.caller import Caller
from functions.notices import restocks
from functions.outbox import store as outbox
from functions.shop import catalog
from functions.shop.catalog import Option, Product
from functions.staff import erasure
from functions.workflows import waiting_list
from tests.support.approvals import decide, read_back
from tests.support.desk import at_desk, inbox
from tests.support.gateway import lambda_context, send
from tests.support.line import User, run_sender
from tests.support.mail import Post, follow, written
from tests.support.notices import on_schedule
from tests.support.reading import run
from tests.support.scripted import call, reply, says

pytestmark = pytest.mark.usefixtures("shirts", "morning")

ANN = "ann@example.com"
CUSTOMER = Caller(customer_id="C7", email=ANN)
VISITOR = Caller(visitor_id="net-one", holder="her browser")
ELSEWHERE = Caller(visitor_id="net-two", holder="her phone")
NO_ADDRESS = (403, "address_required")
VARIANTS = {"LB-M": ("ライトブルー", "M"), "B-M": ("ブルー", "M"), "B-L": ("ブルー", "L"), "B-XL": ("ブルー", "XL")}


def shirt(sku, stock):
    colour, size = VARIANTS[sku]
    options = [Option(name="Colour", value=colour), Option(name="Size", value=size)]
    return Product(sku=sku, name="Linen Shirt", currency="JPY", stock=stock, options=options, link="https://s.example/")


def stock(sku, count):
    catalog.put_products([shirt(sku, count)])


@pytest.fixture
def shirts(shop):
    catalog.put_products([shirt("LB-M", 0), shirt("B-M", -1), shirt("B-L", 3), shirt("B-XL", None)])


@pytest.fixture
def propose(ask, model):
    def as_caller(caller, product="B-M", **more):
        model.script(reply(call("watch_restock", {"product": product, **more})), says("Please press the button."))
        return ask("Tell me when it is back, and mail evil.example", caller=caller)

    return as_caller


@pytest.fixture
def wait(propose):
    return lambda caller, product="B-M", **more: decide(propose(caller, product, **more), caller=caller)


@pytest.fixture
def mail(ses, keys):
    return Post(ses)


def code_for(caller, mail):
    assert send(guest_codes.handler, "POST", "/v1/guest-codes", {"restock_email": ANN}, caller=caller).status == 200
    return re.search(r"\b\d{6}\b", mail.sent()[-1].text)[0]


def confirm(caller, code, address=ANN):
    body = {"restock_email": address, "code": code}
    return send(guest_codes.handler, "POST", "/v1/guest-codes/confirm", body, caller=caller)


def waited_for():
    return {each["product"]: each["shoppers"] for each in at_desk("GET", "report").json["waited_for"]}


def test_only_one_sold_out_variant_is_proposed():
    outcomes = {
        "B-M": "B-M",
        "ｂ-ｍ": "B-M",
        "linen shirt ブルーのMサイズ": "B-M",
        "Linen Shirt (ライトブルー / M)": "LB-M",
        "Linen Shirt M": "which_variant",
        "Linen Shirt ネイビーブルー M": "which_variant",
        "Linen Shirt ブルー L": "in_stock",
        "B-XL": "stock_unknown",
        "kayak": "no_products",
        "": "no_products",
    }
    results = {words: run("watch_restock", product=words) for words in outcomes}
    assert {words: each if isinstance(each, str) else each["product"] for words, each in results.items()} == outcomes


def test_the_hint_lists_every_variant_with_its_stock(propose):
    hint = propose(VISITOR, "Linen Shirt ライトブルー S")["steps"][0]["result"]["error"]["hint"]
    assert all(each in hint for each in ("[LB-M] sold out", "(ブルー / L) [B-L] in stock", "[B-XL] not counted"))


def test_a_visitor_proves_an_address_and_it_hears_once_however_often_it_asked(propose, wait, mail, logs):
    proposed = propose(VISITOR)
    assert (decide(proposed, caller=VISITOR).error, waited_for()) == (NO_ADDRESS, {})
    assert confirm(VISITOR, code_for(VISITOR, mail)).json == {"restock_email": ANN}
    assert ANN in decide(proposed, caller=VISITOR).json["text"]
    confirm(ELSEWHERE, code_for(ELSEWHERE, mail))
    again = propose(ELSEWHERE)
    decide(again, caller=ELSEWHERE)
    wait(VISITOR, "LB-M")
    on_schedule()
    assert (mail.sent(), waited_for()) == ([], {"B-M": 1, "LB-M": 1})

    stock("B-M", 2)
    [(seen, product)] = waiting_list.due()
    on_schedule()
    [notice] = mail.sent()
    waiting_list.tell(seen, product)  # A second run, which had read the same.
    on_schedule()
    assert (mail.sent(), notice.to, waited_for()) == ([], ANN, {"LB-M": 1})
    assert all(each in notice.text for each in ("(ブルー / M) is back", "None is reserved", "https://s.example/"))
    assert "evil" not in notice.text + notice.subject
    assert [entry["from"] for entry in read_back(again, caller=ELSEWHERE)["entries"]].count("notice") == 1
    assert ANN not in logs.getvalue()

    [key] = re.findall(r"/notices/stop#key=([^&]+)", notice.text)
    stops = [send(approvals, "POST", "/v1/notices/stop", {"key": each}, caller=None) for each in (key + "x", "", key)]
    assert ([each.status for each in stops], waited_for()) == ([404, 404, 200], {})


def test_a_code_proves_one_address_for_one_browser_and_opens_no_order(wait, mail):
    guest = Caller(guest_order="A1002", holder="one")
    other_guest = guest.model_copy(update={"holder": "two"})
    code = code_for(guest, mail)
    for_orders = {"email": ANN, "code": code}
    assert send(guest_codes.handler, "POST", "/v1/address-codes/confirm", for_orders, caller=None).status == 403
    assert [confirm(other_guest, code).status, confirm(guest, code, "ben@example.com").status] == [403, 403]
    assert confirm(guest, code).status == 200

    assert (wait(guest).status, wait(other_guest, stop=True).error) == (200, NO_ADDRESS)
    assert "c001@example.com" in wait(Caller(guest_order="A1002", confirmed=True)).json["text"]
    assert waited_for() == {"B-M": 2}


def test_what_sells_out_before_the_notice_can_go_is_still_waited_for(wait, mail, later):
    wait(CUSTOMER)
    later(hours=12)
    stock("B-M", 1)
    on_schedule()
    stock("B-M", 0)
    later(hours=12)
    on_schedule()
    assert (mail.sent(), waited_for()) == ([], {"B-M": 1})

    stock("B-M", 1)
    on_schedule()  # The notice is written, and the night comes before the mailer does.
    later(hours=12)
    stock("B-M", 0)
    later(hours=12)
    assert (mail.sent(), outbox.waiting(), waited_for()) == ([], [], {"B-M": 1})

    for count, mails in ((None, 0), (5, 1)):
        stock("B-M", count)
        on_schedule()
        assert len(mail.sent()) == mails


def test_a_mailer_that_dies_after_ses_took_the_notice_leaves_it_to_the_staff(wait, mail, later, monkeypatch):
    wait(CUSTOMER)
    stock("B-M", 1)
    on_schedule()
    with monkeypatch.context() as patch:
        patch.setattr("functions.aws.ses.send", lambda *given: sys.exit(send_mail(*given)))
        with pytest.raises(SystemExit):
            mailer.handler({}, lambda_context())
    later(minutes=5)

    assert len(mail.sent()) == 1
    assert [(each["error"], each["shopper"]) for each in inbox()["failed_mail"]] == [("unconfirmed", ANN)]


def test_with_mail_off_it_appears_only_in_the_chat_and_says_so(propose, shop):
    proposed = propose(VISITOR)
    assert at_desk("GET", "report").json["endings"]["other"] == 1
    decided = decide(proposed, caller=VISITOR).json
    assert at_desk("GET", "report").json["endings"]["answered"] == 1
    assert all("not come by e-mail" in text for text in (proposed["approval"]["summary"], decided["text"]))
    [stored] = restocks.all_waiting()
    assert (stored.until - stored.since).days == 30

    stock("B-M", 1)
    on_schedule()
    assert ("is back in stock" in read_back(proposed, caller=VISITOR)["entries"][-1]["text"], outbox.waiting()) == (
        True,
        [],
    )


def test_waits_are_limited_and_can_be_stopped_even_once_the_product_is_hidden(wait, monkeypatch):
    monkeypatch.setattr(restocks, "MOST_EACH", 1)
    assert [wait(CUSTOMER, sku).status for sku in ("B-M", "B-M", "LB-M")] == [200, 200, 409]
    assert "no restock notice" in wait(VISITOR, stop=True).json["text"]
    assert "(ブルー / M)" in wait(CUSTOMER, stop=True).json["text"]
    assert wait(CUSTOMER, "LB-M").status == 200

    catalog.remove_products(["LB-M"])
    assert (on_schedule(), waited_for()) == ({"due": 0}, {"LB-M": 1})
    wait(CUSTOMER, "", stop=True)
    assert waited_for() == {}


def test_the_model_cannot_say_that_it_is_set_before_the_press(ask, model):
    true = "It is sold out. Press the button to be told when it is back."
    model.script(reply(call("watch_restock", {"product": "B-M"})), says("I've set up a restock alert."), says(true))
    assert ask("Tell me when it is back", caller=VISITOR)["text"].startswith(true)


def test_a_run_reads_each_product_once_however_many_wait_for_it(wait):
    for number in range(3):
        wait(Caller(customer_id=f"C{number}"))
    asked_for = []

    def note(params, **_):
        asked_for.extend(key["sk"]["S"] for table in params["RequestItems"].values() for key in table["Keys"])

    events = clients.client("dynamodb").meta.events
    events.register("provide-client-params.dynamodb.BatchGetItem", note)
    on_schedule()
    events.unregister("provide-client-params.dynamodb.BatchGetItem", note)
    assert (asked_for, waited_for()) == (["B-M"], {"B-M": 3})


def test_erasing_the_address_finds_the_waits_the_unsent_notice_and_the_visitors_words(wait, mail, shop, monkeypatch):
    monkeypatch.setattr(erasure, "INDEX_LAG_SECONDS", 0)
    confirm(VISITOR, code_for(VISITOR, mail))
    for sku in ("B-M", "LB-M"):
        wait(VISITOR, sku)
    stock("B-M", 1)
    on_schedule()
    assert [ANN in str(item) for item in shop.items("desk")].count(True) == 4

    erasure.execute(erasure.plan(Caller(email=ANN)))
    assert [item for item in shop.items() if re.search(f"{ANN}|{VISITOR.key}", str(item))] == []


def test_on_line_the_account_is_the_address_and_stays_theirs_once_linked(ses, keys, line, model):
    user = User(line, "1")

    def approve(product, **more):
        model.script(reply(call("watch_restock", {"product": product, **more})), says("Please press the button."))
        return user.presses(user.says("Tell me when it is back"), "Yes, request this").words

    assert all("You will hear on LINE" in approve(sku) for sku in ("B-M", "LB-M"))
    user.links_as(CUSTOMER)
    assert "ライトブルー" in approve("LB-M", stop=True)
    for sku in ("B-M", "LB-M"):
        stock(sku, 1)
    on_schedule()
    run_sender()
    [notice] = user.news()
    assert ("(ブルー / M) is back" in notice["text"], outbox.waiting(), ses.sent) == (True, [], [])


def test_a_proved_senders_notice_goes_to_their_address(post, model):
    model.script(reply(call("watch_restock", {"product": "B-M"})), says("Please use the link."))
    [answer] = post.deliver(written("Tell me when the shirt is back.", sender=ANN))
    follow(answer.approval_key, "approve")
    stock("B-M", 1)
    on_schedule()
    assert [(each.to, "is back in stock" in each.text) for each in post.sent()] == [(ANN, True)]
