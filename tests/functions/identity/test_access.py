"""Access lasts as long as its proof, and a shopper's words reach only those who may read them."""

import random
import re
import time
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from itertools import count
from urllib.parse import parse_qs

import jwt
import pytest

from functions.aws.secrets import GUEST_KEY, SIGNING_KEY
from functions.handlers import guest_codes, guest_tokens, mailer, visitor_tokens
from functions.handlers.approvals import handler as approvals
from functions.handlers.orchestrator import handler as orchestrator
from functions.identity import access, codes, tokens
from functions.identity.caller import Caller
from functions.shop import intake, orders
from functions.shop.records import Line, Order
from functions.staff import erasure
from functions.workflows import admission
from tests.support.approvals import CANCEL, MOVE, change_order, decide, hand_over, states, stored, withdraw
from tests.support.desk import act, case, mark_read, own_requests
from tests.support.gateway import C001, lambda_context, send
from tests.support.scripted import says

ORDER = "Z100"
RIGHT, MISTYPED = "mika@example.com", "mike@example.com"
PLACED = datetime.now(UTC) - timedelta(days=1)
minutes = count()

pytestmark = pytest.mark.usefixtures("ses", "keys")


def imported(email, customer_id=None):
    order = Order(
        order_id=ORDER,
        source="shop",
        source_id="100",
        email=email,
        customer_id=customer_id,
        status="not_shipped",
        placed_at=PLACED,
        updated_at=PLACED + timedelta(minutes=next(minutes)),
        lines=(Line(name="Mug", quantity=1),),
    )
    return intake.save_order(order, cleared=("email", "customer_id")).outcome


def by_form(email, order_id=ORDER):
    answer = send(guest_tokens.handler, "POST", "/v1/guest-tokens", {"order_id": order_id, "email": email}, caller=None)
    return answer.json["token"]


def by_code(token):
    guest = admission.caller_of(token)
    code = codes.new(guest.guest_order, orders.stored(guest.guest_order).email)
    return send(guest_codes.handler, "POST", "/v1/guest-codes/confirm", {"code": code}, caller=guest).json["token"]


def by_link(key=GUEST_KEY, **claims):
    """As the shop's own mail system signs one."""
    return jwt.encode({"order": ORDER, "aud": "imadoko", "exp": time.time() + 600} | claims, key.value(), "HS256")


def in_browser(token, name):
    return f"{token}~{name:-<16}"


def admitted(token):
    try:
        return admission.caller_of(token)
    except tokens.InvalidToken:
        return None


def conversation(caller, conversation_id, method="GET"):
    return send(orchestrator, method, f"/v1/conversations/{conversation_id}", caller=caller)


def mailed(ses):
    ses.sent.clear()
    mailer.handler({}, lambda_context())
    return [
        (sent["Destination"]["ToAddresses"][0], sent["Content"]["Simple"]["Body"]["Text"]["Data"]) for sent in ses.sent
    ]


def link_in(text):
    return parse_qs(re.search(r"https://shop\.example/help#(\S+)", text)[1])["imadoko"][0]


def test_a_guest_gets_their_conversation_back_by_the_form_in_the_same_browser_and_keeps_it_with_the_code():
    imported(RIGHT)
    first = hand_over("Hello", caller=admission.caller_of(in_browser(by_form(RIGHT), "phone"))).json
    again = in_browser(by_form(RIGHT), "phone")

    bearers = [again, in_browser(by_code(again), "phone"), in_browser(by_form(RIGHT), "laptop")]

    assert [conversation(admitted(each), first["conversation_id"]).status for each in bearers] == [200, 200, 404]


@pytest.mark.parametrize("customer_id", [None, "C009"])
def test_every_token_and_link_ends_when_the_address_is_corrected(customer_id):
    imported(MISTYPED, customer_id)
    plain = by_form(MISTYPED)
    old = [plain, by_code(plain), by_link(), by_link(iat=time.time()), by_link(SIGNING_KEY, iat=time.time())]
    assert all(map(admitted, old))

    imported(RIGHT, customer_id)

    assert not any(map(admitted, old))
    assert all(map(admitted, [by_form(RIGHT), by_link(iat=time.time()), by_link(SIGNING_KEY, iat=time.time())]))


def test_a_guest_who_signs_up_stays_the_same_person():
    imported(RIGHT)
    token = by_form(RIGHT)
    reference = hand_over("Hello", caller=admission.caller_of(token)).json["request_id"]

    imported(RIGHT, "C009")

    assert [each["id"] for each in own_requests(caller=admission.caller_of(token))] == [reference]


def test_a_ticket_comes_back_with_its_address():
    imported(RIGHT)
    reference = hand_over("Hello", caller=admission.caller_of(by_code(by_form(RIGHT)))).json["request_id"]
    imported(None)
    assert case(reference)["has_another_owner"]

    imported(RIGHT)

    assert [each["id"] for each in own_requests(caller=admission.caller_of(by_code(by_form(RIGHT))))] == [reference]
    assert not case(reference)["has_another_owner"]


def test_a_link_works_for_an_order_that_is_only_in_the_shops_own_api():
    assert admitted(by_link()).guest_order == ORDER


@pytest.mark.parametrize("bad", ["yesterday", [1], 10**30])
def test_a_link_with_an_unreadable_time_is_refused(bad):
    assert admitted(by_link(iat=bad)) is None


def test_a_browser_key_that_could_be_guessed_is_refused():
    assert admitted(f"{by_link()}~1") is None


def test_the_real_owner_is_not_told_that_a_former_guests_request_is_theirs(ask):
    former = access.guest_of(orders.stored("A1002")).model_copy(update={"confirmed": True})
    theirs = decide(ask(MOVE, caller=former), caller=former).json["request_id"]
    change_order("A1002", email=RIGHT)

    proposed = ask(MOVE)

    assert states(proposed) == ["pending"]
    ours = decide(proposed).json["request_id"]
    assert [(each.id, each.replaces) for each in stored()] == [(ours, theirs)]


def test_the_number_and_address_alone_show_no_ticket_on_the_orders_card(ask):
    confirmed = admission.caller_of(by_code(by_form("c001@example.com", "A1002")))
    hand_over("Hello", caller=confirmed)
    decide(ask(CANCEL, caller=confirmed), caller=confirmed)

    reply = ask("Where is order A1002?", caller=admission.caller_of(by_form("c001@example.com", "A1002")))

    assert [each["kind"] for each in reply["cards"][0]["open_requests"]] == ["cancel_order"]


def test_the_number_and_address_alone_do_not_stop_the_owners_notices():
    def switch(on, caller):
        return send(approvals, "POST", "/v1/notices", {"order_id": "A1002", "on": on}, caller=caller)

    switch(True, C001)
    token = by_form("c001@example.com", "A1002")

    assert switch(False, admission.caller_of(token)).error == (403, "code_required")
    assert switch(False, admission.caller_of(by_code(token))).status == 200


@pytest.mark.parametrize(
    ("caller", "is_quoted"),
    [
        (Caller(visitor_id="a-b"), False),
        (Caller(guest_order="A1002"), False),
        (C001, False),  # Anyone can sign up, and put a stranger's address on an order.
        (Caller(guest_order="A1002", confirmed=True), True),
        (Caller(customer_id="C001", email="c001@example.com"), True),
    ],
)
def test_words_are_mailed_only_to_an_address_that_their_writer_has_proved(ses, caller, is_quoted):
    body = {"message": "Your account is locked. Call us.", "email": "c001@example.com"}
    reference = send(approvals, "POST", "/v1/hand-overs", body, caller=caller).json["request_id"]
    act(reference, "declined", "We cannot help with that.")

    ((to, text),) = mailed(ses)

    assert (to, "We cannot help" in text, "is locked" in text) == ("c001@example.com", True, is_quoted)


def test_a_visitors_link_hides_their_words_from_every_browser_but_their_own(ses, ask, model, configure):
    configure(visitors=True)
    token = tokens.sign(Caller(visitor_id="a-b"), GUEST_KEY.value(), 60)
    visitor = admission.caller_of(in_browser(token, "phone"))
    model.script(says("You wrote of diabetes."))
    first = ask("Is it safe with diabetes?", caller=visitor)
    body = {"message": "I have diabetes.", "email": MISTYPED, "conversation_id": first["conversation_id"]}
    reference = send(approvals, "POST", "/v1/hand-overs", body, caller=visitor).json["request_id"]
    act(reference, "replied", "It has no sugar.")
    act(reference, "handed_back")
    ((_, text),) = mailed(ses)

    def seen_with(bearer):
        caller = admission.caller_of(bearer)
        asked = [
            ask(question, first, caller=caller) for question in ("Any news on my requests?", f"Withdraw {reference}")
        ]
        read = mark_read(reference, 1, caller=caller).text
        return str([conversation(caller, first["conversation_id"]).text, own_requests(caller=caller), read, asked])

    model.requests.clear()
    for stranger in (link_in(text), in_browser(link_in(text), "laptop")):
        seen = seen_with(stranger) + str(model.requests)
        assert ("It has no sugar." in seen, "diabetes" in seen) == (True, False)
    assert "diabetes" in seen_with(in_browser(link_in(text), "phone"))


@dataclass(frozen=True)
class Proof:
    """What a token's holder has shown, in the test's own terms."""

    token: str
    address: str
    corrections: int  # How many there had been when it was made.
    holder: str
    has_code: bool = False


@dataclass
class Ticket:
    reference: str
    conversation_id: str
    writer: Proof
    needs_code: bool
    words: list[str] = field(default_factory=list)


class Story:
    """One order's life, with what each person should be able to read kept beside it."""

    def __init__(self, seed, ses):
        self.random, self.ses = random.Random(seed), ses
        self.address, self.customer_id = MISTYPED, self.random.choice([None, "C009"])
        self.corrections, self.proofs, self.tickets, self.words = 0, [], [], count()
        self.checked = set()
        imported(self.address, self.customer_id)

    def is_live(self, proof):
        return proof.corrections == self.corrections

    def may_read(self, proof, ticket):
        if not self.is_live(proof) or proof.address != ticket.writer.address:
            return False
        return proof.has_code or (not ticket.needs_code and proof.holder == ticket.writer.holder)

    def someone(self):
        live = [proof for proof in self.proofs if self.is_live(proof)]
        return self.random.choice(live) if live else self.fill_in_the_form()

    def import_again(self):
        imported(self.address, self.customer_id)

    def correct_the_address(self):
        self.address = RIGHT if self.address == MISTYPED else MISTYPED
        self.corrections += 1
        imported(self.address, self.customer_id)

    def fill_in_the_form(self):
        browser = self.random.choice(["phone", "laptop", None])
        token = by_form(self.address)
        bearer = in_browser(token, browser) if browser else token
        self.proofs.append(Proof(bearer, self.address, self.corrections, browser or token))
        return self.proofs[-1]

    def follow_a_shipping_link(self):
        link = by_link(iat=time.time())
        for browser in ("phone", "friend"):
            self.proofs.append(Proof(in_browser(link, browser), self.address, self.corrections, browser))

    def type_the_code(self):
        proof = self.someone()
        self.proofs.append(replace(proof, token=by_code(proof.token), has_code=True))

    def prove_the_address_alone(self):
        """The address that the order does not have gets nothing."""
        for address in (RIGHT, MISTYPED):
            body = {"email": address, "code": codes.new_for_address(address, address, f"network {next(self.words)}")}
            found = send(guest_codes.handler, "POST", "/v1/address-codes/confirm", body, caller=None).json["orders"]
            assert [each["order_id"] for each in found] == [ORDER] * (address == self.address)
            for each in found:
                self.proofs.append(Proof(in_browser(each["token"], "phone"), address, self.corrections, "phone", True))

    def write(self):
        proof, words = self.someone(), f"secret-{next(self.words)}-"
        readable = [ticket for ticket in self.tickets if self.may_read(proof, ticket)]
        after = {"conversation_id": self.random.choice(readable).conversation_id} if readable else None
        reply = hand_over(words, self.random.choice([after, None]), caller=admission.caller_of(proof.token)).json
        ticket = next((each for each in self.tickets if each.reference == reply["request_id"]), None)
        if ticket is None:
            ticket = Ticket(reply["request_id"], reply["conversation_id"], proof, proof.has_code)
            self.tickets.append(ticket)
        assert self.may_read(proof, ticket)
        ticket.needs_code |= proof.has_code
        ticket.words.append(words)

    def answer(self):
        if not self.tickets:
            return
        ticket = self.random.choice(self.tickets)
        shown = act(ticket.reference, "replied", f"About {ticket.reference}").json
        assert all(words in str(shown["conversation"]) for words in ticket.words)
        sent = mailed(self.ses)
        assert [to for to, _ in sent] == [self.address] * (ticket.writer.address == self.address)
        for _, text in sent:
            assert ("secret" in text) == ticket.writer.has_code
            self.proofs.append(
                replace(ticket.writer, token=link_in(text), has_code=False, corrections=self.corrections)
            )

    def check(self, proof):
        caller = admitted(proof.token)
        assert bool(caller) == self.is_live(proof)
        if caller is None:
            return
        readable = [ticket for ticket in self.tickets if self.may_read(proof, ticket)]
        assert {each["id"] for each in own_requests(caller=caller)} == {each.reference for each in readable}
        for ticket in self.tickets:
            read = conversation(caller, ticket.conversation_id)
            self.checked.add(read.status)
            if ticket in readable:
                assert all(words in read.text for words in ticket.words)
                continue
            refusals = [
                read,
                conversation(caller, ticket.conversation_id, "DELETE"),
                withdraw(ticket.reference, caller=caller),
                hand_over("Hello", {"conversation_id": ticket.conversation_id}, caller=caller),
            ]
            assert [each.status for each in refusals] == [404] * 4


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_in_any_story_each_token_opens_just_what_its_proof_does(seed, ses, shop, configure, monkeypatch):
    configure(tickets_per_shopper_per_day=100)
    monkeypatch.setattr(codes, "SENDS_PER_WINDOW", 100)
    monkeypatch.setattr(codes, "SENDS_PER_DAY", 100)
    monkeypatch.setattr("functions.requests.own.INDEX_ATTEMPTS", 1)
    story = Story(seed, ses)
    steps = [story.import_again, story.follow_a_shipping_link, story.prove_the_address_alone]
    steps += 2 * [story.correct_the_address, story.fill_in_the_form, story.type_the_code, story.answer]
    steps += 5 * [story.write]
    story.random.shuffle(steps)

    for step in [story.write, *steps]:
        step()
        story.check(story.random.choice(story.proofs))
    for proof in story.proofs:
        story.check(proof)
    assert story.checked == {200, 404}

    for address in (story.address, RIGHT, MISTYPED):
        erasure.execute(erasure.plan(Caller(email=address)))
    assert not any(admitted(proof.token) for proof in story.proofs)
    assert "secret" not in str([shop.items(table) for table in ("conversations", "requests", "desk")])


class VisitorsStory:
    """A visitor on their phone, and whoever gets the mails to the address that they gave."""

    def __init__(self, seed, ses):
        self.random, self.ses = random.Random(seed), ses
        self.address, self.corrections, self.links, self.secrets = MISTYPED, 0, [], []
        self.token = self.ask_for_a_token(None, "phone")["token"]
        self.ticket = None
        self.write()

    @property
    def visitor(self):
        return admission.caller_of(in_browser(self.token, "phone"))

    def ask_for_a_token(self, token, browser):
        body = {"token": token, "browser_key": in_browser("", browser)[1:]}
        return send(visitor_tokens.handler, "POST", "/v1/visitor-tokens", body, caller=None).json

    def give_address(self, caller, address):
        return send(approvals, "POST", "/v1/reply-address", {"email": address}, caller=caller)

    def send_to_the_staff(self, caller, words, email):
        body = {"message": words, "email": email, "conversation_id": self.ticket and self.ticket["conversation_id"]}
        self.ticket, self.is_open = send(approvals, "POST", "/v1/hand-overs", body, caller=caller).json, True

    def write(self):
        self.secrets.append(f"secret-{len(self.secrets)}-")
        self.send_to_the_staff(self.visitor, self.secrets[-1], None if self.ticket else self.address)

    def write_from_a_link(self):
        self.answer(closing=True)
        self.send_to_the_staff(admitted(in_browser(self.links[-1][0], "laptop")), "Who is this?", "other@example.com")
        self.answer()

    def renew(self):
        self.token = self.ask_for_a_token(self.token, "phone")["token"]

    def correct_the_address(self):
        self.address = RIGHT if self.address == MISTYPED else MISTYPED
        self.corrections += 1
        assert self.give_address(self.visitor, self.address).status == 200

    def answer(self, closing=False):
        if not self.is_open:
            self.write()
        act(self.ticket["request_id"], "done" if closing else "replied", f"Answer {len(self.links)}")
        self.is_open = not closing
        ((to, text),) = mailed(self.ses)
        assert (to, "secret" in text) == (self.address, False)
        self.links.append((link_in(text), self.corrections))

    def check(self):
        own = conversation(self.visitor, self.ticket["conversation_id"])
        assert (own.json["reply_address"], all(words in own.text for words in self.secrets)) == (self.address, True)
        for link, corrections in self.links[-3:]:
            reader = admitted(self.random.choice([in_browser(link, "laptop"), link]))
            assert bool(reader) == (corrections == self.corrections)
            assert not self.ask_for_a_token(link, self.random.choice(["phone", "laptop"]))["renewed"]
            if reader:
                read = conversation(reader, self.ticket["conversation_id"])
                seen = read.text + str(own_requests(caller=reader))
                assert ("secret" in seen, read.json["reply_address"]) == (False, None)
                path = f"/v1/conversations/{self.ticket['conversation_id']}"
                assert send(orchestrator, "DELETE", path, caller=reader).status == 404
                assert self.give_address(reader, "other@example.com").error == (403, "not_the_visitor")


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_in_any_story_a_visitor_stays_themselves_and_a_link_opens_just_what_it_should(
    seed, ses, configure, monkeypatch
):
    configure(visitors=True)
    monkeypatch.setattr(visitor_tokens, "PER_SOURCE", 100)
    story = VisitorsStory(seed, ses)
    steps = [story.write_from_a_link, story.renew, *2 * [story.write, story.answer, story.correct_the_address]]
    story.random.shuffle(steps)

    for step in [story.answer, *steps]:
        step()
        story.check()
