"""Someone with no order and no sign-in."""

import re
import time
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest

from functions import tools
from functions.aws.secrets import GUEST_KEY, SIGNING_KEY
from functions.counters import quotas
from functions.handlers import mailer, visitor_tokens
from functions.handlers.approvals import handler as approvals
from functions.handlers.orchestrator import handler as orchestrator
from functions.identity import tokens
from functions.identity.caller import Caller
from functions.staff import erasure
from functions.workflows import admission
from tests.support.approvals import decide, hand_over, read_back, stored, withdraw
from tests.support.desk import act, case, inbox, own_requests
from tests.support.gateway import C001, lambda_context, send
from tests.support.reading import run
from tests.support.scripted import call, fails, reply, says

ADDRESS = "visitor@example.com"
FOR_VISITORS = {"search_policies", "search_products", "calculate", "create_ticket", "withdraw_request", "list_requests"}
FOR_VISITORS |= {"watch_restock"}


@pytest.fixture(autouse=True)
def turned_on(shop, keys, configure):
    configure(visitors=True, guests=True)


def get_token(source="192.0.2.1"):
    return send(visitor_tokens.handler, "POST", "/v1/visitor-tokens", {}, caller=None, source_ip=source)


def visitor(source="192.0.2.1"):
    return admission.caller_of(get_token(source).json["token"])


def leave_a_ticket(caller, email=ADDRESS, after=None):
    body = {
        "message": "Do you deliver to islands?",
        "email": email,
        "conversation_id": after and after["conversation_id"],
    }
    return send(approvals, "POST", "/v1/hand-overs", body, caller=caller)


def offered(model):
    return {spec["toolSpec"]["name"] for spec in model.requests[-1]["toolConfig"]["tools"]}


def test_a_token_works_only_while_visitors_are_on_and_only_from_the_guest_key(configure):
    token = get_token().json["token"]
    with pytest.raises(tokens.InvalidToken):
        admission.caller_of(tokens.sign(admission.caller_of(token), SIGNING_KEY.value(), 60))
    with pytest.raises(tokens.InvalidToken):
        admission.caller_of(
            tokens.sign(Caller.model_construct(guest_order="A1001", visitor_id="a-b"), GUEST_KEY.value(), 60)
        )
    configure(visitors=False)
    with pytest.raises(tokens.InvalidToken, match="VisitorsAreOff"):
        admission.caller_of(token)


@pytest.mark.parametrize(
    ("caller", "settings", "missing"),
    [
        (C001, {}, set()),
        (Caller(visitor_id="a-b"), {"unverified_guest_requests": True}, set(tools.BUILT_IN) - FOR_VISITORS),
        (Caller(guest_order="A1002"), {"mail_from": "help@shop.example"}, set()),
        (Caller(guest_order="A1002"), {"unverified_guest_requests": True}, {"change_address", "request_receipt"}),
        (
            Caller(guest_order="A1002"),
            {},
            {
                "cancel_order",
                "request_redelivery",
                "request_return",
                "change_address",
                "change_items",
                "change_delivery_date",
                "request_receipt",
            },
        ),
    ],
)
def test_each_caller_is_offered_the_tools_that_they_can_use(ask, model, configure, caller, settings, missing):
    configure(max_tools_offered=2, **settings)
    ask("Hello", caller=caller)
    assert set(tools.BUILT_IN) - offered(model) == missing
    assert {run(name, caller.model_dump()) for name in missing} <= {"sign_in_required"}


def test_they_hear_of_products_with_a_link_and_of_no_order(ask, model, configure, shop):
    configure(look_ahead=True)
    someone = visitor()
    search = call("search_products", {"query": "電源タップ"})
    model.script(reply(search), says("ございます。 https://shop.example.com/products/ps-100"))
    product = ask("電源タップの在庫はありますか", caller=someone)
    model.script(reply(call("get_order", {"order_id": "A1001"})), says("Order A1001 has shipped."), says("I can't."))
    pried = ask("Where is order A1001?", product, caller=someone)

    assert (product["links"], product["order_form"]) == (["https://shop.example.com/products/ps-100"], None)
    assert (pried["text"], pried["cards"], pried["order_form"]) == ("I can't.", [], {"order_id": "A1001"})
    assert shop.invoked == ["search_products"]
    assert send(orchestrator, "GET", "/v1/orders", caller=someone).json["cards"] == []
    assert send(orchestrator, "GET", f"/v1/conversations/{product['conversation_id']}", caller=visitor()).status == 404


def test_the_form_is_offered_with_no_model_too_and_never_with_guests_off(ask, model, configure):
    model.script(fails(403, "AccessDeniedException", "No."))
    assert ask("Where is my parcel?", caller=visitor())["order_form"] == {"order_id": None}
    configure(guests=False)
    answer = ask("Where is order A1001?", caller=visitor())
    assert (answer["order_form"], answer["written_by"], answer["cards"]) == (None, "model", [])
    assert "sign in" in model.requests[-1]["system"][-1]["text"]


def test_new_tokens_from_one_network_buy_no_more_questions_tickets_or_tokens(ask, configure, monkeypatch, shop, logs):
    configure(questions_per_shopper_per_day=2, tickets_per_shopper_per_day=1)
    monkeypatch.setattr(visitor_tokens, "PER_SOURCE", 5)

    def status(source):
        return send(orchestrator, "POST", "/v1/chat", {"message": "Hello"}, caller=visitor(source)).status

    assert [status(f"2001:db8::{host}") for host in (1, 2, 3)] + [status("2001:db8:1::1")] == [200, 200, 429, 200]
    assert [leave_a_ticket(visitor("2001:db8::9")).status for _ in range(2)] == [200, 429]
    assert get_token("2001:db8::7").error == (429, "too_many_attempts")
    assert "2001:db8" not in str(shop.items()) + logs.getvalue()


def test_their_share_of_the_ceiling_is_apart_from_the_guests(ask, configure):
    configure(tokens_per_day=1_000_000, visitor_share=0.1, guest_share=0.1)
    quotas.count_tokens(visitor("192.0.2.9"), 100_000)

    writers = [ask("Hello", caller=each)["written_by"] for each in (visitor(), Caller(guest_order="A1001"), C001)]

    assert writers == ["fallback", "model", "model"]


def test_a_ticket_needs_an_address_by_either_way_in(ask, model, logs):
    someone = visitor()
    assert hand_over("Help", caller=someone).error == (400, "contact_required")
    assert leave_a_ticket(someone, "a@example.com, b@example.com").json["error"]["message"].startswith("email:")
    model.script(reply(call("create_ticket", {"issue": "Help"})), says("What is your address?"))
    assert ask("A person, please", caller=someone)["steps"][0]["error"] == "contact_required"

    asked = ask("I want to talk to a person", caller=someone)
    proposed = ask("Visitor@example.com", asked, caller=someone)

    assert proposed["approval"]["summary"].endswith(f"Reply to: {ADDRESS}")
    assert "at the address that you gave" in decide(proposed, caller=someone).json["text"]
    assert [(each.details["email"], each.unverified) for each in stored()] == [(ADDRESS, True)]
    assert ADDRESS not in logs.getvalue().lower()


def test_the_answer_is_mailed_with_a_way_back_and_the_address_leads_to_all_that_they_left(ask, ses, shop):
    someone, other = visitor(), visitor()
    reference = leave_a_ticket(someone, after=ask("Do you sell kayaks?", caller=someone)).json["request_id"]
    leave_a_ticket(other, "other@example.com")
    assert [row["id"] for row in inbox(ADDRESS)["requests"]] == [reference]
    assert case(reference)["contact"].items() >= {"email": ADDRESS, "is_visitor": True}.items()

    act(reference, "done", "We do.")
    mailer.handler({}, lambda_context())

    (sent,) = ses.sent
    link = next(word for word in sent["Content"]["Simple"]["Body"]["Text"]["Data"].split() if "#imadoko=" in word)
    back = admission.caller_of(parse_qs(urlsplit(link).fragment)["imadoko"][0])
    assert (sent["Destination"]["ToAddresses"], own_requests(caller=back)[0]["id"]) == ([ADDRESS], reference)
    assert own_requests(caller=Caller(email=ADDRESS)) == []  # Anyone can type an address.

    erasure.execute(erasure.plan(Caller(email=ADDRESS)))
    left = str(shop.items())
    assert [each for each in (ADDRESS, someone.visitor_id, "kayaks", other.visitor_id) if each in left] == [
        other.visitor_id
    ]


KEY, DAY = "this-browsers-own-key", 86_400


def renew(token=None, key=KEY, days_ago=0):
    then = SimpleNamespace(time=lambda: time.time() - days_ago * DAY)
    with pytest.MonkeyPatch.context() as patch:
        for module in (tokens, visitor_tokens):
            patch.setattr(module, "time", then)
        body = {"token": token, "browser_key": key}
        return send(visitor_tokens.handler, "POST", "/v1/visitor-tokens", body, caller=None).json


def give_address(caller, email):
    return send(approvals, "POST", "/v1/reply-address", {"email": email}, caller=caller)


def test_a_visitor_who_comes_back_weeks_later_finds_the_answer_to_a_ticket_that_has_no_address(ask, monkeypatch):
    old = renew(days_ago=20)["token"]
    someone, _ = tokens.visitor_in(old, expired_for=20 * DAY)
    reference = ask("商品で怪我をしました", caller=someone)["hand_over"]["request_id"]
    act(reference, "replied", "お怪我はいかがですか")
    with pytest.raises(tokens.InvalidToken):
        admission.caller_of(f"{old}~{KEY}")
    monkeypatch.setattr(visitor_tokens, "PER_SOURCE", 0)  # Others on their network have taken all the new tokens.

    new = renew(old)

    [ticket] = own_requests(caller=admission.caller_of(f"{new['token']}~{KEY}"))
    assert (new["renewed"], ticket["replies"][0]["text"]) == (True, "お怪我はいかがですか")


def test_a_renewal_needs_the_browsers_key_and_is_not_for_ever():
    token = renew()["token"]
    someone = admission.caller_of(token)

    def begun(days_ago, key=GUEST_KEY):
        return tokens.sign(someone, key.value(), DAY, since=int(time.time()) - days_ago * DAY)

    refused = [
        renew(token, "another-browsers-key"),
        renew(token, None),
        renew(get_token().json["token"]),
        renew(renew(days_ago=32)["token"]),
        renew(begun(366)),
        renew(begun(1, SIGNING_KEY)),
        renew("not a token"),
    ]

    assert [each["renewed"] for each in refused] == [False] * len(refused)
    assert someone.key not in [admission.caller_of(each["token"]).key for each in refused]
    last = renew(begun(364))
    assert last["renewed"]
    assert not renew(last["token"], days_ago=-2)["renewed"]


def test_an_address_is_shown_back_and_a_correction_reaches_the_staff_the_mail_and_erasure(ses, shop):
    someone, mistyped = visitor(), "visiter@example.com"
    closed = leave_a_ticket(someone, mistyped).json["request_id"]
    withdraw(closed, caller=someone)
    opened = hand_over("And to Okinawa?", caller=someone).json
    assert read_back(opened, caller=someone)["reply_address"] == mistyped

    assert [give_address(someone, ADDRESS).json for _ in range(2)] == [{"email": ADDRESS}] * 2

    assert read_back(opened, caller=someone)["reply_address"] == ADDRESS
    assert [(each.summary.endswith(ADDRESS), len(each.messages)) for each in stored()] == [(True, 0), (True, 1)]
    act(opened["request_id"], "done", "We do.")
    mailer.handler({}, lambda_context())
    assert [sent["Destination"]["ToAddresses"] for sent in ses.sent] == [[ADDRESS]]
    assert erasure.plan(Caller(email=mistyped)).deletions == []
    erasure.execute(erasure.plan(Caller(email=ADDRESS)))
    assert [each for each in (ADDRESS, mistyped, someone.visitor_id) if each in str(shop.items())] == []


def test_an_address_can_be_given_later_and_only_by_a_visitor_with_a_ticket(ask):
    someone = visitor()
    assert [give_address(each, ADDRESS).status for each in (someone, C001)] == [404, 403]
    held = ask("商品で怪我をしました", caller=someone)
    assert read_back(held, caller=someone).items() >= {"reply_address": None, "can_give_address": True}.items()

    give_address(someone, ADDRESS)

    assert case(held["hand_over"]["request_id"])["contact"]["email"] == ADDRESS


@pytest.mark.parametrize("address", [ADDRESS, None])
def test_a_reply_to_a_closed_ticket_reaches_the_staff_with_no_address_asked_for(ask, configure, address):
    configure(tickets_per_shopper_per_day=1)
    someone = visitor()
    first = leave_a_ticket(someone).json if address else ask("商品で怪我をしました", caller=someone)
    reference = first["hand_over"]["request_id"]
    act(reference, "done", "We do.")
    assert read_back(first, caller=someone)["closed_ticket"] == reference

    second = hand_over("How long does it take?", first, caller=someone).json["request_id"]

    assert [(each.id, each.visitors_address) for each in stored() if each.state == "open"] == [(second, address)]
    assert read_back(first, caller=someone)["closed_ticket"] is None
    withdraw(second, caller=someone)  # Only the staff's closing lifts the limit.
    assert leave_a_ticket(visitor()).status == (429 if address else 200)
    assert leave_a_ticket(someone, after=first).status == 429


def test_a_visitor_whose_network_has_used_up_the_tickets_is_told_so_and_what_else_to_do():
    assert [leave_a_ticket(visitor()).status for _ in range(3)] == [200] * 3

    refused = leave_a_ticket(visitor())

    assert refused.error == (429, "network_limit")
    assert re.search("network.*If you have an order", refused.json["error"]["message"])
    assert hand_over("Help", caller=Caller(guest_order="A1001")).status == 200
