"""`imadoko ask`, `chat`, `token` and `seed` against the running stack."""

import json

from functions.aws import tables
from functions.identity.caller import Caller
from imadoko.cli.local import stand_in
from tests.support.scripted import says
from tests.support.turns import looks_up_a1001


def test_ask_shows_each_step_and_calls_the_stand_in_by_its_name(imadoko, model):
    model.script(*looks_up_a1001(), lambda request: stand_in.respond("", request) | says("It was due on October 29."))
    shown = imadoko("ask", "--customer", "C001", "Where is order A1001?").stdout

    position = 0
    for expected in (
        "model call 1",
        'get_order {"order_id": "A1001"} ok',
        "ワイヤレスキーボード",
        "model call 2",
        "get_delivery_status",
        "model call 3 writes the answer",
        "Agent (stand-in): It was due on October 29.",
        "answered · 3 model calls, 2 tool calls",
    ):
        position = shown.index(expected, position)


def test_ask_turns_the_apis_refusal_into_one_line(imadoko):
    done = imadoko("ask", "--customer", "C001", "--json", "x" * 2001, check=False)

    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    assert "HTTP 400" in line


def test_chat_is_one_conversation_and_outlives_a_refused_message(imadoko, model):
    model.script(says("Which order?"))
    typed = f"Where is my order?\n\n{'x' * 2001}\nA1002\n"

    done = imadoko("chat", "--customer", "C001", "--json", input=typed, check=False)

    first, second = map(json.loads, done.stdout.splitlines())
    assert (first["text"], second["conversation_id"], second["turn"]) == ("Which order?", first["conversation_id"], 2)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)


def test_token_is_one_that_the_api_accepts(imadoko, http):
    token = imadoko("token", "--order", "#a1002").stdout.strip()

    response = http.post("/v1/chat", json={"message": "Where is A1002?"}, headers={"Authorization": f"Bearer {token}"})

    assert response.json()["steps"][0]["status"] == "success"


def test_seed_puts_back_what_was_removed(imadoko, stack):
    def status():
        return stack.api(Caller(customer_id="C001")).ask("Where is A1002?")["steps"][0]["status"]

    for item in tables.ORDERS.query("customer#C001", index=tables.BY_PERSON):
        if "A1002" in item["pk"]:
            tables.ORDERS.delete(item["pk"], item["sk"])
    assert status() == "error"

    imadoko("seed")

    assert status() == "success"
