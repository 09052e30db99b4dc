import base64
import hmac
import json
import threading
import time
from types import SimpleNamespace

import jwt
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from werkzeug.serving import make_server
from werkzeug.wrappers import Response

from functions.aws import clients, secrets
from functions.aws.secrets import GUEST_KEY, LOG_KEY, SIGNING_KEY
from functions.handlers import authorizer
from functions.identity import tokens
from functions.identity.caller import Caller
from tests.support.gateway import C001, lambda_context, name_of

SHOP, GUEST = "s" * 64, "g" * 64
STAGE = "arn:aws:execute-api:ap-northeast-1:123456789012:abc/staging"
EMAIL = "c001@example.com"
RSA, OTHER_RSA = (rsa.generate_private_key(65537, 2048) for _ in range(2))
EC = ec.generate_private_key(ec.SECP256R1())


@pytest.fixture(autouse=True)
def _keys(set_secret):
    for secret, value in ((SIGNING_KEY, SHOP), (GUEST_KEY, GUEST), (LOG_KEY, "l" * 64)):
        set_secret(secret, value)


def signed(key=SHOP, algorithm="HS256", headers=None, **claims):
    claims = {"sub": "C001", "aud": "imadoko", "exp": int(time.time()) + 600, **claims}
    payload = json.dumps({name: value for name, value in claims.items() if value is not None})
    return jwt.api_jws.encode(payload.encode(), key, algorithm, headers)


def authorize(header):
    event = {"methodArn": f"{STAGE}/POST/v1/chat"} | ({} if header is None else {"authorizationToken": header})
    return authorizer.handler(event, lambda_context())


def caller_of(token):
    return Caller.model_validate_json(authorize(f"Bearer {token}")["context"]["caller"])


def assert_refused(token, scheme="Bearer "):
    with pytest.raises(Exception, match=r"^Unauthorized$"):
        authorize(token and scheme + token)


def encoded(part):
    return base64.urlsafe_b64encode(part).decode().rstrip("=")


def test_a_token_opens_its_stage_and_is_logged_only_as_a_hash(logs):
    token = signed(email=EMAIL, email_verified=True)
    answer = authorize(f"bearer {token}")
    assert answer["policyDocument"]["Statement"] == [
        {"Effect": "Allow", "Action": "execute-api:Invoke", "Resource": f"{STAGE}/*"}
    ]
    assert logs.records("authorization")[0]["caller"] == answer["principalId"] == authorizer.person_hash(C001.key)
    assert not [private for private in (token, EMAIL, "C001") if private in logs.getvalue()]


def test_claims_name_the_caller():
    assert caller_of(signed(iat=int(time.time()) + 120)) == C001
    assert caller_of(signed(sub=None, email="C001@Example.com", email_verified=True)) == Caller(email=EMAIL)
    assert caller_of(signed(email=EMAIL, email_verified="true")) == Caller(customer_id="C001", email=EMAIL)
    for key in (GUEST, SHOP):
        assert name_of(caller_of(signed(key, sub=None, order="#a1001"))) == Caller(guest_order="A1001")


def test_an_unverified_address_counts_for_nothing():
    for verified in (None, False, "false", 1):
        assert caller_of(signed(email=EMAIL, email_verified=verified)) == C001
        assert_refused(signed(sub=None, email=EMAIL, email_verified=verified))


def test_what_is_not_a_bearer_jwt_is_refused():
    nested = encoded(b"[" * 5000)
    for token in (None, "", " ", "a.b.c", "トークン", "\ud800", signed()[:-2], f"{nested}.e30.e30"):
        assert_refused(token)
    for scheme in ("", "Basic "):
        assert_refused(signed(), scheme)


def test_a_forged_token_is_refused():
    header, _, signature = signed().split(".")
    assert_refused(f"{header}.{signed(sub='C002').split('.')[1]}.{signature}")
    assert_refused(signed("x" * 64))
    assert_refused(signed(None, "none"))
    assert_refused(signed(algorithm="HS512"))
    assert_refused(signed(RSA, "RS256"))


def test_each_bad_claim_is_refused_and_the_log_says_why(logs):
    causes = {
        "ExpiredSignatureError": [{"exp": int(time.time()) - 1}],
        "MissingRequiredClaimError": [{"exp": None}, {"aud": None}],
        "InvalidAudienceError": [{"aud": "intercom"}],
        "ExpiryInMilliseconds": [{"exp": int(time.time() * 1000)}],
        "DecodeError": [{"exp": "soon"}, {"exp": float("inf")}, {"exp": [1]}],
        "InvalidSubjectError": [{"sub": 1}],
        "ValidationError": [
            {"sub": None},
            {"sub": "", "email": "", "email_verified": True, "order": ""},
            {"order": "A1001"},
            {"sub": None, "order": ["A1001"]},
        ],
    }
    for cause, cases in causes.items():
        for claims in cases:
            assert_refused(signed(**claims))
            assert logs.records("authorization")[-1]["cause"] == cause


def test_the_guest_key_cannot_name_a_customer():
    assert_refused(signed(GUEST))
    assert_refused(signed(GUEST, order="A1001"))
    assert_refused(signed(GUEST, sub=None, email=EMAIL, email_verified=True))


def test_the_previous_key_works_until_the_next_change(set_secret):
    set_secret(SIGNING_KEY, "2" * 64)
    assert caller_of(signed()) == caller_of(signed("2" * 64)) == C001
    set_secret(SIGNING_KEY, "3" * 64)
    assert caller_of(signed("2" * 64)) == C001
    assert_refused(signed())


def test_the_previous_key_is_read_again_as_soon_as_the_key_has_changed():
    assert_refused(signed("x" * 64))  # Like a guest's token, it has "no previous key" cached.
    clients.client("secretsmanager").put_secret_value(SecretId=SIGNING_KEY.name, SecretString="2" * 64)
    secrets._provider(
        clients.client("secretsmanager"), "AWSCURRENT", None
    ).clear_cache()  # The older entry expires first.

    assert caller_of(signed()) == C001


def jwk(key, kid):
    kind = jwt.algorithms.ECAlgorithm if key is EC else jwt.algorithms.RSAAlgorithm
    return kind.to_jwk(key.public_key(), as_dict=True) | {"kid": kid, "use": "sig"}


@pytest.fixture
def issuer(configure, monkeypatch):
    """An OIDC issuer on loopback. Setting `ahead` moves the clock that spaces out fetches."""
    issuer = SimpleNamespace(keys=[jwk(RSA, "rsa"), jwk(EC, "ec")], fetched=[], failure=None, ahead=0)

    def serve(environ, start_response):
        issuer.fetched.append(environ["PATH_INFO"])
        return (issuer.failure or Response(json.dumps({"keys": issuer.keys})))(environ, start_response)

    def token(key=RSA, kid="rsa", **claims):
        claims = {"iss": issuer.url, "aud": "storefront", **claims}
        return signed(key, "ES256" if key is EC else "RS256", {"kid": kid}, **claims)

    server = make_server("127.0.0.1", 0, serve)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    issuer.url, issuer.token = f"http://127.0.0.1:{server.port}/pool", token
    configure(oidc_issuer=issuer.url, oidc_audience="storefront")
    start = time.monotonic()
    clock = SimpleNamespace(time=time.time, monotonic=lambda: start + issuer.ahead)
    for module in (tokens, jwt.jwks_client):
        monkeypatch.setattr(module, "time", clock)
    yield issuer
    server.shutdown()
    tokens._issuer_keys.cache_clear()  # The next server may get the same port.


def test_the_issuers_tokens_work_beside_the_shops_with_one_fetch(issuer):
    assert caller_of(issuer.token()) == caller_of(issuer.token(EC, "ec")) == caller_of(signed()) == C001
    assert issuer.fetched == ["/pool/.well-known/jwks.json"]


def test_the_keys_can_be_at_another_address(issuer, configure):
    configure(oidc_jwks_url=f"{issuer.url}/certs")
    assert (caller_of(issuer.token()), issuer.fetched) == (C001, ["/pool/certs"])


def test_the_issuers_tokens_are_checked_like_any_other(issuer):
    for claims in ({"aud": "imadoko"}, {"iss": f"{issuer.url}2"}, {"iss": None}, {"exp": None}, {"exp": 1}):
        assert_refused(issuer.token(**claims))
    assert_refused(issuer.token(OTHER_RSA))
    assert_refused(issuer.token(EC, "rsa"))
    assert_refused(signed(None, "none", {"kid": "rsa"}, iss=issuer.url, aud="storefront"))


def test_the_issuer_cannot_make_a_guest(issuer):
    assert caller_of(issuer.token(order="B2001")) == C001
    assert_refused(issuer.token(sub=None, order="B2001"))


def test_the_issuers_public_key_is_no_hmac_key(issuer):
    public = RSA.public_key().public_bytes(serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo)
    unsigned = signed(headers={"kid": "rsa"}, iss=issuer.url, aud=["storefront", "imadoko"]).rpartition(".")[0]
    assert_refused(f"{unsigned}.{encoded(hmac.digest(public, unsigned.encode(), 'sha256'))}")


def test_unknown_key_ids_cause_one_fetch_in_30_seconds_and_a_new_key_is_found(issuer):
    for number in range(20):
        assert_refused(issuer.token(EC, f"unknown-{number}"))
    issuer.keys.append(jwk(OTHER_RSA, "new"))
    issuer.ahead = 31
    assert caller_of(issuer.token(OTHER_RSA, "new")) == C001
    assert_refused(issuer.token(EC, "unknown"))
    assert len(issuer.fetched) == 2


@pytest.mark.parametrize("failure", [Response(status=500), Response("<html>"), Response('{"keys": []}')])
def test_a_failing_issuer_is_not_flooded_or_blamed_on_the_token(issuer, failure):
    assert caller_of(issuer.token()) == C001
    issuer.failure, issuer.ahead = failure, 31
    for number in range(20):
        with pytest.raises(tokens.IssuerUnavailable):
            caller_of(issuer.token(EC, f"unknown-{number}"))
    assert caller_of(issuer.token()) == C001
    assert len(issuer.fetched) == 2
    issuer.failure, issuer.ahead = None, 31 + tokens.ISSUER_REST_SECONDS + 1
    issuer.keys.append(jwk(OTHER_RSA, "new"))
    assert caller_of(issuer.token(OTHER_RSA, "new")) == C001
