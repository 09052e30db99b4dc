import json
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import jwt
import pytest

from functions.aws import clients
from functions.aws.secrets import GUEST_KEY, SIGNING_KEY
from functions.aws.tables import ATTEMPTS, FORMAT, ORDERS, from_wire
from functions.handlers import guest_tokens
from functions.identity import attempts
from functions.identity.caller import Caller
from functions.shop import intake, orders
from functions.shop.records import Order
from functions.workflows import admission
from imadoko.cli import demo_shop
from tests.support.gateway import name_of, send
from tests.support.mock_aws import aws_error
from tests.support.roles import READ_SECRET, beyond_logging, names, secret
from tests.support.scripted import reply, says
from tests.support.synth import EVERYTHING, template
from tests.support.turns import order, results

KEY = "g" * 64
OWNER = "c001@example.com"
WRONG = "stranger@example.com"
NOT_FOUND, TOO_MANY = (404, "order_not_found"), (429, "too_many_attempts")


@pytest.fixture
def clock(shop, set_secret, monkeypatch):
    """Stands still, so that no window ends in the middle of a test."""
    set_secret(GUEST_KEY, KEY)
    set_secret(SIGNING_KEY, "s" * 64)
    clock = SimpleNamespace(now=time.time() // attempts.WINDOW_SECONDS * attempts.WINDOW_SECONDS + 300)
    monkeypatch.setattr(attempts, "time", SimpleNamespace(time=lambda: clock.now))
    return clock


def attempt(order_id="A1001", email=OWNER, source="192.0.2.1"):
    body = {"order_id": order_id, "email": email}
    return send(guest_tokens.handler, "POST", "/v1/guest-tokens", body, caller=None, source_ip=source)


@pytest.mark.parametrize(
    ("order_id", "email"),
    [
        ("A1001", OWNER),
        (" #a1001 ", " C001@Example.COM "),
        ("Ａ１００１", "ｃ００１＠ｅｘａｍｐｌｅ．ｃｏｍ"),
        ("A 1001", "c001@example。com"),
        ("注文番号A1001", OWNER),
        ("【ご注文番号】：A1001。", OWNER),
        ("注文A1001", OWNER),
        ("Order no. A1001", OWNER),
        ("order #A1001", OWNER),
    ],
)
def test_the_right_pair_gives_a_short_token_for_that_order(clock, configure, order_id, email):
    configure(guest_token_minutes=10)
    token = attempt(order_id, email).json["token"]
    assert name_of(admission.caller_of(token)) == Caller(guest_order="A1001")
    claims = jwt.decode(token, KEY, ["HS256"], audience="imadoko")
    assert claims.keys() == {"order", "aud", "exp", "iat", "jti", "earned_by"}
    assert (claims["exp"], "c001" in str(claims)) == (pytest.approx(time.time() + 600, abs=30), False)


def test_a_wrong_pair_and_a_missing_order_look_the_same(clock, shop):
    for order_id, changes in {"NO-ADDRESS": {"email": None}, "LABEL-ONLY": {"source": None}}.items():
        ORDERS.put(orders.to_item(demo_shop.ORDERS[0].model_copy(update={"order_id": order_id, **changes})))
    ORDERS.put({"pk": "ERASED", "sk": orders.ORDER})
    seen = set()
    for order_id in ("B2001", "Z9999", "NO-ADDRESS", "LABEL-ONLY", "ERASED"):
        shop.operations.clear()
        answer = attempt(order_id)
        assert answer.error == NOT_FOUND
        seen.add((answer.json["error"]["message"], str(answer.headers), tuple(shop.operations)))
    assert len(seen) == 1


@pytest.mark.parametrize("order_id", ["A1001", "Z9999"])
def test_one_source_gets_five_guesses_at_an_order_whether_or_not_it_exists(clock, order_id):
    assert [attempt(order_id, WRONG).error for _ in range(6)] == [NOT_FOUND] * 5 + [TOO_MANY]
    refused = attempt(order_id, OWNER)
    assert (refused.error, refused.headers["Retry-After"]) == (TOO_MANY, "600")


def test_one_source_cannot_lock_the_owner_out(clock):
    for _ in range(guest_tokens.PER_ORDER + 1):
        attempt(email=WRONG)
    assert attempt(source="192.0.2.2").status == 200


def test_many_sources_lock_an_order_only_until_the_window_ends(clock):
    answers = [attempt(email=WRONG, source=f"192.0.2.{host}").error for host in range(16)]
    assert answers == [NOT_FOUND] * 15 + [TOO_MANY]
    assert attempt(source="198.51.100.1").error == TOO_MANY
    assert attempt("A1002", source="198.51.100.1").status == 200
    clock.now += 600
    assert attempt(source="198.51.100.1").status == 200


def test_one_ipv6_network_cannot_try_an_address_on_order_after_order(clock):
    answers = [attempt(f"Z{number}", source=f"2001:db8::{number}").error for number in range(21)]
    assert answers == [NOT_FOUND] * 20 + [TOO_MANY]
    assert attempt(source="2001:db8:0:1::1").status == 200


def test_right_attempts_neither_count_nor_clear_the_wrong_ones(clock):
    for _ in range(5):
        assert attempt().status == 200
        assert attempt(email=WRONG).error == NOT_FOUND
    assert attempt(email=WRONG).error == TOO_MANY


def test_a_guess_is_counted_before_the_order_is_read(clock, shop):
    for _ in range(4):
        attempt(email=WRONG)
    meanwhile = []

    def guess_during_the_read(operation, body):
        if operation == "GetItem" and not meanwhile:
            meanwhile.append(None)
            with ThreadPoolExecutor() as other:
                meanwhile.append(other.submit(attempt, email=WRONG).result().error)

    shop.intercept = guess_during_the_read
    assert attempt(email=WRONG).error == NOT_FOUND
    assert meanwhile == [None, TOO_MANY]


def test_no_token_is_given_while_attempts_cannot_be_counted(clock, shop):
    shop.intercept = lambda operation, body: operation == "UpdateItem" and aws_error(400, "AccessDeniedException")
    assert attempt().error == (503, "unavailable")


def test_counters_expire_and_neither_they_nor_the_log_name_anyone(clock, logs):
    attempt(email=WRONG)
    token = attempt().json["token"]
    items = [from_wire(item) for item in clients.client("dynamodb").scan(TableName=ATTEMPTS.name)["Items"]]
    assert [(item["attempts"], item["expires_at"], item["format"]) for item in items] == [
        (1, clock.now + 600, FORMAT)
    ] * 3
    assert "A1001" not in str(items)
    for private in ("192.0.2.1", "example.com", token):
        assert private not in str(items) + logs.getvalue()


@pytest.mark.parametrize("body", [{}, {"order_id": "A1001", "email": ""}, {"order_id": ["A1001"], "email": OWNER}])
def test_bad_input_is_named_and_reads_nothing(clock, shop, body):
    answer = send(guest_tokens.handler, "POST", "/v1/guest-tokens", body, caller=None)
    assert (answer.error, shop.operations) == ((400, "invalid_request"), [])


def test_other_spellings_of_a_number_buy_no_more_guesses(clock):
    spellings = ["A1001", "注文A1001", "ORDER A1001", "注文注文A1001", "No.A1001", "注文番号A1001"]
    assert [attempt(each, WRONG).error for each in spellings] == [NOT_FOUND] * 5 + [TOO_MANY]


@pytest.mark.slow
def test_the_route_is_deployed_only_when_it_is_on_with_an_exact_role():
    assert "guests" not in names(template())
    assert "guest-tokens" not in json.dumps(template())
    assert beyond_logging(template(**EVERYTHING), "guests") == {
        "table/imadoko-prod-orders": {"dynamodb:GetItem"},
        "table/imadoko-prod-attempts": {"dynamodb:UpdateItem"},
        secret("prod", "guest-key"): READ_SECRET,
    }


def test_the_model_is_told_why_a_guest_cannot_see_another_order_and_not_whether_it_exists(ask, model):
    model.script(reply(order("A1003"), order("Z9999")), says("I can see only order A1001 here."))
    ask("And A1003, or Z9999?", caller=Caller(guest_order="A1001"))

    there, missing = results(model.requests[-1])
    assert (there, "only order A1001" in str(there)) == (missing, True)


def test_a_marketplaces_shopper_is_sent_there_whether_or_not_the_order_is_known(clock):
    known, relay = "999999-20251201-0000000001", "a1@pc.fw.rakuten.ne.jp"
    intake.save_order(Order(order_id=known, source="rakuten", email=relay, updated_at="2025-12-01T00:00:00Z"))

    refusals = {attempt(number).error for number in (known, "999999-20251201-0000000002", "250-1234567-1234567")}

    assert (refusals, attempt(f"[受注番号] {known}", relay).status) == ({(404, "marketplace_order_not_found")}, 200)
