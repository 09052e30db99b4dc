"""Signing customers in through the app proxy."""

import time
from urllib.parse import parse_qs

import pytest

from functions.connectors.shopify.credentials import CLIENT_SECRET
from functions.handlers import shopify_tokens as proxy
from functions.identity.caller import Caller
from functions.workflows import admission
from tests.support import shopify as mock
from tests.support.gateway import Answer, event, lambda_context
from tests.support.shopify import proxied
from tests.support.shopify_store import CUSTOMER, DOMAIN

# The vectors of Shopify's "Authenticate app proxies".
PUBLISHED = (
    "extra=1&extra=2&shop=shop-name.myshopify.com&logged_in_customer_id={}"
    "&path_prefix=%2Fapps%2Fawesome_reviews&timestamp=1317327555&signature={}"
)
VECTORS = {
    "1": "4c68c8624d737112c91818c11017d24d334b524cb5c2b8ba08daa056f7395ddb",
    "": "e072b6d7e6622d85912a5214b860d3100dc1e73d9bc29f43796ac8c9ff8093cb",
}


@pytest.fixture(autouse=True)
def _connected(keys, set_secret, configure):
    configure(shopify_shop=DOMAIN, sign_in_source="shopify")
    set_secret(CLIENT_SECRET, mock.CLIENT_SECRET)


def get(query, path="/v1/shopify/token"):
    request = event("GET", path, caller=None) | {"multiValueQueryStringParameters": query}
    response = proxy.handler(request, lambda_context())
    return Answer(response["statusCode"], response["headers"], response["body"])


@pytest.mark.parametrize(("customer", "signature"), VECTORS.items())
def test_the_published_vectors_hold_for_ninety_seconds(configure, set_secret, monkeypatch, customer, signature):
    configure(shopify_shop="shop-name")
    set_secret(CLIENT_SECRET, "hush")
    query = parse_qs(PUBLISHED.format(customer, signature), keep_blank_values=True)

    def at(seconds):
        monkeypatch.setattr(proxy, "time", type("Clock", (), {"time": lambda: 1317327555 + seconds}))
        return get(query)

    assert [at(seconds).status for seconds in (-91, -90, 90, 91)] == [401, 200, 200, 401]
    token = at(0).json["token"]
    assert (token and admission.caller_of(token)) == (Caller(customer_id="1") if customer else None)


@pytest.mark.parametrize("path", ["/v1/shopify/token", "/v1/shopify/token/"])
def test_a_customer_gets_a_token_that_no_cache_keeps_and_no_log_holds(path, logs):
    query = proxied(CUSTOMER)
    answer = get(query, path)

    assert admission.caller_of(answer.json["token"]) == Caller(customer_id=CUSTOMER)
    assert answer.headers["Cache-Control"] == "no-store"
    assert logs.records("shopify_token")
    assert not [value for value in (CUSTOMER, *query["signature"], answer.json["token"]) if value in logs.getvalue()]


@pytest.mark.parametrize("customer", ["", None])
def test_nobody_signed_in_is_no_error(customer):
    assert get(proxied(customer)).json == {"token": None}


def test_the_secret_before_a_rotation_still_signs(set_secret):
    set_secret(CLIENT_SECRET, "shpss_new")

    assert [get(proxied(CUSTOMER, key)).status for key in (mock.CLIENT_SECRET, "shpss_new", "other")] == [200, 200, 401]


@pytest.mark.parametrize(
    "query",
    [
        lambda: None,
        lambda: proxied(CUSTOMER) | {"logged_in_customer_id": ["7"]},
        lambda: proxied(CUSTOMER) | {"signature": ["署名"]},
        lambda: proxied(CUSTOMER) | {"added": ["1"]},
        lambda: proxied(CUSTOMER, shop="other.myshopify.com"),
        lambda: proxied(CUSTOMER, shop=None),
        lambda: proxied(CUSTOMER, timestamp=None),
        lambda: proxied(CUSTOMER, timestamp="soon"),
        lambda: proxied(["7", ""]),
        lambda: proxied("7,8"),
        lambda: proxied("７"),
    ],
)
def test_anything_else_is_refused(query):
    assert get(query()).error == (401, "bad_signature")


@pytest.mark.parametrize(
    "added", [{"a": "logged_in_customer_id=7m="}, {"a": "logged_in_", "customer_id": "7m="}], ids=["whole", "in two"]
)
def test_a_signed_text_that_is_cut_into_other_pairs_names_no_other_customer(added):
    signed = proxied("", **added)
    recut = proxied("7", timestamp=signed["timestamp"], a="", m="logged_in_customer_id=")

    assert recut["signature"] == signed["signature"]
    assert get(recut).error == (401, "bad_signature")


def test_a_signed_text_cannot_be_cut_to_give_a_later_time():
    then, now = int(time.time()) - 86_400, str(int(time.time()))
    signed = proxied(CUSTOMER, timestamp=str(then), u=f"timestamp={now}")
    recut = proxied(CUSTOMER, timestamp=now, **{f"timestamp={then}u": ""})

    assert recut["signature"] == signed["signature"]
    assert get(recut).error == (401, "bad_signature")
