"""The Lambda that Bedrock itself calls for server-side tool use. Its events are bare JSON-RPC.

Bedrock cannot say who the shopper is or stop for an approval, so it gets only what any visitor may read.
"""

import json
import time
from typing import Any

from agent.deadline import Deadline
from agent.reply import Call
from agent.tool import Tool
from agent.toolbox import Toolbox
from functions import tools
from functions.aws import log, trace_ids
from functions.chat import tracing
from functions.identity.arrival import Arrival
from functions.identity.caller import Caller
from functions.settings import Settings, settings
from functions.tools.invoker import ToolLambdas

ASKED_BY = "server_side"
NOBODY = Caller(visitor_id="bedrock-0")

UNKNOWN_METHOD = -32601
FAILED = -32000


def offered(chosen: Settings) -> list[Tool]:
    """A tool that needs an earlier result is left out too, since nothing is kept from one call to the next."""
    return [tool for tool in tools.enabled(chosen) if not ("caller" in tool.hints or tool.can_propose or tool.needs)]


def handler(event: Any, context: Any) -> dict[str, Any]:
    trace_id = trace_ids.new()
    cold_start = log.begin(trace_id)
    match event:
        case {"method": "tools/list"}:
            reply: dict[str, Any] = {"result": {"tools": [_listing(tool) for tool in offered(settings())]}}
        case {"method": "tools/call", "params": {"name": str(name)} as params}:
            reply = _call(Call(name, params.get("arguments") or {}), trace_id)
        case _:
            reply = _error(UNKNOWN_METHOD, "Send tools/list, or tools/call with params.name.")
    log.logger.info("server_side_request", status="error" if "error" in reply else "success", cold_start=cold_start)
    return {"jsonrpc": "2.0", "id": event.get("id") if isinstance(event, dict) else None, **reply}


def _listing(tool: Tool) -> dict[str, Any]:
    return {"name": tool.name, "description": tool.description, "inputSchema": tool.short_schema}


def _call(call: Call, trace_id: str) -> dict[str, Any]:
    toolbox = Toolbox(
        offered(settings()),
        ToolLambdas(NOBODY, trace_id),
        Deadline.after(settings().tool_seconds),
        tracing.begin(Arrival(caller=NOBODY, caller_hash="", trace_id=trace_id, arrived=time.monotonic())),
        max_calls=1,
        tool_seconds=settings().tool_seconds,
        asked_by=ASKED_BY,
    )
    (step,) = toolbox.run([call])
    if step.error:
        return _error(FAILED, f"{step.error.code}: {step.error.hint}")
    return {"result": {"content": [{"type": "text", "text": json.dumps(step.shown(), ensure_ascii=False)}]}}


def _error(code: int, message: str) -> dict[str, Any]:
    return {"error": {"code": code, "message": message}}
