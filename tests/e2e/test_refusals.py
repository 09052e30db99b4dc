"""What the deployed API turns away, in the one error shape and before any model call."""

import time

import jwt
import pytest

from functions.aws import clients, secrets, tables
from functions.identity.caller import Caller

C001 = Caller(customer_id="C001")
QUESTION = {"message": "Where is order A1002?"}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def signed(key, algorithm="HS256", seconds=60):
    return bearer(jwt.encode({"sub": "C001", "aud": "imadoko", "exp": int(time.time()) + seconds}, key, algorithm))


def stored():
    return clients.client("dynamodb").scan(TableName=tables.CONVERSATIONS.name)["Items"]


def error_of(response):
    error = response.json()["error"]
    assert set(error) == {"code", "message", "trace_id"}
    return error


def test_token_that_a_shops_backend_signs_is_accepted(http):
    response = http.post("/v1/chat", json=QUESTION, headers=signed(secrets.SIGNING_KEY.value()))

    assert response.json()["steps"][0]["status"] == "success"


@pytest.mark.parametrize(
    "headers",
    [
        pytest.param(dict, id="missing"),
        pytest.param(lambda: signed("k" * 64), id="forged"),
        pytest.param(lambda: signed(secrets.SIGNING_KEY.value(), seconds=-600), id="expired"),
        pytest.param(lambda: signed(None, algorithm="none"), id="alg none"),
        pytest.param(lambda: signed(secrets.GUEST_KEY.value()), id="customer signed with the guests' key"),
    ],
)
def test_bad_token_is_401(http, model, headers):
    response = http.post("/v1/chat", json=QUESTION, headers=headers())

    assert response.status_code == 401
    assert error_of(response)["code"] == "unauthorized"
    assert model.requests == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        pytest.param('{"message": ', "JSON", id="broken JSON"),
        pytest.param('{"message": ""}', "message", id="empty"),
        pytest.param('{"message": "%s"}' % ("あ" * 2001), "2000", id="too long"),
    ],
)
def test_bad_body_is_400_and_names_the_cause(http, stack, model, body, cause):
    before = stored()
    headers = bearer(stack.token(C001)) | {"Content-Type": "application/json"}

    response = http.post("/v1/chat", content=body, headers=headers)

    assert response.status_code == 400
    assert cause in error_of(response)["message"].replace(",", "")
    assert (model.requests, stored()) == ([], before)


def test_anothers_conversation_looks_like_an_unknown_one(http, stack, model):
    theirs = stack.api(Caller(customer_id="C002")).ask("hello")["conversation_id"]
    unknown = theirs[:-1] + ("0" if theirs[-1] != "0" else "1")
    model.reset()
    before = stored()

    responses = [
        http.post("/v1/chat", json=QUESTION | {"conversation_id": conversation}, headers=bearer(stack.token(C001)))
        for conversation in (theirs, unknown)
    ]

    assert [response.status_code for response in responses] == [404, 404]
    assert len({error_of(response)["message"] for response in responses}) == 1
    assert (model.requests, stored()) == ([], before)
