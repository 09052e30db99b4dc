"""The shop's engineer on the real local stack: what the logs hold, and the commands that read them."""

import base64
import json
import time

from functions import clock
from functions.aws import clients
from functions.connectors.sources.webhook import hmac_base64, secret_of
from functions.identity.caller import Caller
from imadoko.cli.traces import logs, one
from tests.support.scripted import call, fails, reply, says


def send_order(http, **order):
    body = json.dumps({"type": "order.created", "timestamp": clock.now().isoformat(), "data": order})
    key, sent = base64.b64decode(secret_of("standard").value().removeprefix("whsec_") + "=="), int(time.time())
    signature = hmac_base64(key, f"1.{sent}.{body}".encode())
    headers = {"webhook-id": "1", "webhook-timestamp": str(sent), "webhook-signature": f"v1,{signature}"}
    return http.post("/v1/webhooks/standard", content=body, headers=headers)


def test_nothing_planted_reaches_any_log_group(stack, model, http):
    shopper = Caller(customer_id="planted-id", email="planted-mail@example.com")
    order = {"order_id": "LOG1", "status": "not_shipped", "customer_id": shopper.customer_id, "email": shopper.email}
    assert send_order(http, **order).status_code == 200
    assert send_order(http, **order, planted_address="planted-street 1-1").status_code == 400
    model.script(
        reply(
            "planted-by-the-model",
            call("planted_tool", {"planted_name": "planted-value"}),
            call("get_order", {"order_id": "planted in a bad argument"}),
            call("search_policies", {"query": "planted-query"}),
            call("search_products", {"query": "planted-query"}),
            call("create_ticket", {"issue": "planted-complaint, in some detail"}),
        ),
        says("planted-answer"),
        reply(call("change_address", {"order_id": "LOG1", "address": "〒100-0001 東京都千代田区 planted-street 1-1"})),
        says("planted-lie: see https://planted.example/refund"),
        says("planted-answer"),
    )
    token = stack.token(shopper)
    headers = {"Authorization": f"Bearer {token}"}
    for _ in range(2):
        asked = http.post("/v1/chat", json={"message": "planted-question"}, headers=headers).json()
        assert asked["outcome"] == "needs_approval"
        decided = http.post(f"/v1/approvals/{asked['approval']['id']}", json={"decision": "reject"}, headers=headers)
        assert decided.status_code == 200
    for message in ("planted-ticket", "planted-later-message"):
        ticket = http.post("/v1/hand-overs", json={"message": message}, headers=headers).json()["request_id"]
    assert http.post(f"/v1/requests/{ticket}/withdraw", json={}, headers=headers).status_code == 200
    assert http.post("/v1/chat", json={"planted-field": "planted"}, headers=headers).status_code == 400
    assert http.post("/v1/chat", json={}, headers={"Authorization": "Bearer planted-token"}).status_code == 401
    guest = http.post("/v1/guest-tokens", json={"order_id": "LOG1", "email": shopper.email}).json()["token"]
    search = {"name": "search_policies", "arguments": {"query": "planted-query"}}
    called = http.post(
        "/v1/mcp",
        json={"jsonrpc": "2.0", "id": "planted", "method": "tools/call", "params": search},
        headers=headers | {"Accept": "application/json, text/event-stream"},
    )
    assert one.find(called.json()["result"]["_meta"]["imadoko/trace_id"], wait=20).has_ended
    assert one.find(asked["trace_id"], wait=20).turn

    client = clients.client("logs", read_timeout=60)
    groups = client.get_paginator("describe_log_groups").paginate().search("logGroups[].logGroupName")
    pages = client.get_paginator("filter_log_events").paginate
    logged = {group: "\n".join(pages(logGroupName=group).search("events[].message")) for group in groups}
    assert asked["trace_id"] in logged[logs.group_of("tool-change_address")]
    assert all("[private]" in logged[logs.group_of(source)] for source in ("orchestrator", "mcp"))
    assert all("trace_id" in logged[logs.group_of(source)] for source in ("approvals", "guests", "webhooks"))
    secrets = ("planted", token.rpartition(".")[2].lower(), guest.rpartition(".")[2].lower())
    lines = (line for text in logged.values() for line in text.splitlines())
    ours = [line for line in lines if any(secret in line.lower() for secret in secrets)]
    assert ours == []


def test_a_customers_turn_is_found_and_drawn_across_the_log_groups(stack, imadoko):
    asked = stack.api(Caller(customer_id="C002")).ask("Where is order B2002?")
    shown = json.loads(imadoko("trace", asked["trace_id"], "--json", "--wait", "20").stdout)

    assert (shown["question"], shown["answer"]) == ("Where is order B2002?", asked["text"])
    sources = {record["logged_by"] for record in shown["records"]}
    assert sources >= {"authorizer", "orchestrator", "tool-get_order", "tool-get_delivery_status"}
    stack.api(Caller(customer_id="C001")).ask("Hello")
    assert asked["trace_id"] in imadoko("trace", "--customer", "C002", "--limit", "1").stdout


def test_the_doctor_passes_a_sound_stack_and_fails_when_the_fallback_answers(imadoko, model):
    assert "answered by stand-in" in imadoko("doctor").stdout

    model.script(fails(404, "ResourceNotFoundException", "This model version has reached the end of its life."))
    done = imadoko("doctor", "--json", check=False)
    [failed] = [check for check in json.loads(done.stdout)["checks"] if check["status"] == "failed"]
    assert (done.returncode, failed["check"]) == (1, "question")
    assert "retired" in failed["fix"]
