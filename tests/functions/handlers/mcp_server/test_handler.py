"""The official client against the handler. It checks each result against the tool's output schema."""

import asyncio
import json

import httpx2
import jsonschema
import pytest

from agent.tool import tool
from agent.views import Proposal, View
from functions import tools
from functions.handlers.mcp_server import listing
from functions.handlers.mcp_server.handler import handler
from functions.handlers.orchestrator import handler as orchestrator
from functions.identity.caller import Caller
from functions.settings import Settings
from tests.support.gateway import C001, C002, send
from tests.support.mcp import error_of, with_client
from tests.support.mock_aws import aws_error
from tests.support.turns import PARCEL

CHANGING = {"cancel_order", "change_address", "request_redelivery", "create_ticket", "withdraw_request"}
CHANGING |= {"request_return", "change_items", "change_delivery_date", "request_receipt"}
CHANGING |= {"watch_delivery", "watch_restock"}
HEADERS = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}


def connected(use, caller=C001, mode="auto"):
    async def gateway(request):
        options = {"headers": dict(request.headers), "caller": caller}
        answer = await asyncio.to_thread(send, handler, request.method, "/v1/mcp", request.content, **options)
        return httpx2.Response(answer.status, headers=answer.headers, text=answer.text)

    return with_client(use, "http://127.0.0.1:9/v1/mcp", mode, transport=httpx2.MockTransport(gateway))


def call(name, arguments, caller=C001, mode="auto"):
    return connected(lambda client: client.call_tool(name, arguments), caller, mode)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_read_tools_are_listed_from_their_declarations_and_can_be_called(shop, logs, mode):
    listed = {each.name: each for each in connected(lambda client: client.list_tools(), mode=mode).tools}
    assert listed.keys() == set(tools.BUILT_IN) - CHANGING
    for name, each in listed.items():
        assert (each.input_schema, each.annotations.read_only_hint) == (tools.load(name).input_schema, True)
        jsonschema.Draft202012Validator.check_schema(each.output_schema)
    assert {"status", "parcels"} <= set(listed["get_order"].output_schema["required"])

    result = call("get_order", {"order_id": "#a1001"}, mode=mode)
    assert result.structured_content == json.loads(result.content[0].text)
    assert result.structured_content["parcels"][0]["parcel"] == PARCEL
    (line,) = logs.records("tool_call")
    assert (line["asked_by"], line["trace_id"]) == ("mcp", result.meta["imadoko/trace_id"])
    assert shop.invocations[0][1]["trace_id"] == line["trace_id"]


def test_a_parcel_needs_no_earlier_result_but_must_be_ones_own(shop):
    assert call("get_delivery_status", PARCEL).structured_content["status"] == "in_transit"
    assert error_of(call("get_delivery_status", PARCEL, C002))["code"] == "no_delivery_record"


@pytest.mark.parametrize("caller", [C002, Caller(guest_order="A1002")])
def test_someone_elses_order_looks_like_a_missing_one(shop, caller):
    theirs, missing = (error_of(call("get_order", {"order_id": each}, caller)) for each in ("A1001", "Z999"))
    assert (theirs, theirs["code"]) == (missing, "order_not_found")


@pytest.mark.parametrize(
    ("name", "arguments", "code"),
    [
        ("get_order", None, "invalid_arguments"),
        ("get_order", {"order_id": "B2001", "caller": {"customer_id": "C002"}}, "invalid_arguments"),
        ("cancel_order", {"order_id": "A1002"}, "unknown_tool"),
        ("get_delivery_status", PARCEL, "unknown_tool"),
    ],
)
def test_the_guards_refuse_before_any_lambda_runs(shop, configure, name, arguments, code):
    configure(tools_off=["get_delivery_status", "request_redelivery"])
    assert (error_of(call(name, arguments))["code"], shop.invoked) == (code, [])


def test_calls_and_questions_share_the_quota_and_listing_is_free(ask, shop, configure):
    configure(questions_per_shopper_per_day=2)
    ask("こんにちは")
    connected(lambda client: client.list_tools())
    assert not call("get_order", {"order_id": "A1001"}).is_error

    refused = error_of(call("get_order", {"order_id": "A1001"}))
    assert (refused["code"], refused["retry_after"] > 0, shop.invoked) == ("quota_exceeded", True, ["get_order"])
    assert send(orchestrator, "POST", "/v1/chat", {"message": "hi"}).status == 429


def test_a_quota_that_cannot_be_counted_lets_nothing_through(shop):
    shop.intercept = lambda operation, body: aws_error(400, "AccessDeniedException")
    assert (error_of(call("get_order", {"order_id": "A1001"}))["code"], shop.invoked) == ("unavailable", [])


@pytest.mark.parametrize(
    ("method", "body", "headers", "status"),
    [
        ("POST", PING, {}, 200),
        ("POST", PING, {"Origin": "https://shop.example.com"}, 200),
        ("POST", PING, {"Origin": "https://other.example.com"}, 403),
        ("POST", {"jsonrpc": "2.0", "method": "notifications/initialized"}, {}, 202),
        ("POST", b"{", {}, 400),
        ("POST", b"\xff", {}, 400),
        ("POST", b"[" * 50_000, {}, 400),
        ("POST", [PING, PING], {}, 400),
        ("POST", PING, {"Mcp-Protocol-Version": "いつか"}, 400),
        ("POST", b" " * 64_001, {}, 413),
        ("GET", None, {}, 405),
    ],
    ids=lambda value: str(value)[:20],
)
def test_http(configure, method, body, headers, status):
    configure(allowed_origins=["https://shop.example.com"])
    assert send(handler, method, "/v1/mcp", body, headers=HEADERS | headers).status == status


def test_a_request_for_a_stream_is_refused_and_does_not_hang(configure):
    meta = {"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}}
    body = PING | {"method": "subscriptions/listen", "params": {"_meta": meta, "notifications": {}}}
    headers = HEADERS | {"Mcp-Protocol-Version": "2026-07-28", "Mcp-Method": "subscriptions/listen"}
    assert send(handler, "POST", "/v1/mcp", body, headers=headers).json["error"]["code"] == -32601


class Point(View):
    x: int


def returning(annotation):
    def sample():
        """A tool."""

    sample.__annotations__ = {"return": annotation}
    return tool()(sample)


@pytest.mark.parametrize(
    ("annotation", "value"),
    [(float, 1.5), (list[Point], [Point(x=1)]), (Point | None, None), (Point | None, Point(x=1))],
)
def test_any_return_type_has_an_object_schema_that_fits_what_is_shown(annotation, value):
    sample = returning(annotation)
    schema = listing.output_schema(sample)
    assert schema["type"] == "object"
    assert jsonschema.Draft202012Validator(schema).is_valid(sample.show(value))
    assert not jsonschema.Draft202012Validator(schema).is_valid({"result": "text"})


def test_a_tool_that_only_sometimes_proposes_is_not_offered(monkeypatch):
    monkeypatch.setattr(tools, "enabled", lambda settings: [returning(Point | Proposal), returning(Point)])
    assert [each.hints["return"] for each in listing.offered(Settings())] == [Point]
