"""The handler of every tool's Lambda. It validates for itself, so it is as safe when invoked directly."""

import os
import time
from typing import Any

from agent.tool import MAX_RESULT_BYTES, Tool, ToolError, size_of
from agent.trace import milliseconds
from agent.views import PrivateText, found
from functions import tools
from functions.aws import clients, log
from functions.identity.caller import Caller
from functions.tools import rights


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    return serve(tools.load(os.environ["IMADOKO_TOOL"]), event)


def serve(tool: Tool, event: dict[str, Any]) -> dict[str, Any]:
    """Answer `{"caller", "arguments", "trace_id"}` with `{"value"}` or `{"error": {"code", "hint"}}`.

    `{"warm": true}` only gets the function ready.
    """
    start = time.monotonic()
    cold_start = log.begin(str(event.get("trace_id")))
    facts = {"tool": tool.name, "trace_id": event.get("trace_id"), "cold_start": cold_start}
    if event.get("warm"):
        _prepare(tool)
        log.logger.info("tool_warmed", extra=facts)
        return {}
    try:
        reply, code = {"value": _run(tool, event)}, None
    except ToolError as error:
        reply, code = {"error": {"code": error.code, "hint": error.hint}}, error.code
        if error.data:
            reply["data"] = error.data
    ms = milliseconds(time.monotonic() - start)
    log.logger.info("tool_run", extra={**facts, "status": "error" if code else "success", "error": code, "ms": ms})
    return reply


def _prepare(tool: Tool) -> None:
    """These are built on first use, and kept."""
    _ = tool.arguments, tool.returns.validator
    if tool.access:
        clients.client("dynamodb")


def _run(tool: Tool, event: dict[str, Any]) -> Any:
    private: list[str | None] = []
    try:
        caller = Caller.model_validate(event["caller"])
        if not rights.may_use(caller, tool):
            raise ToolError("sign_in_required", "This shopper cannot do that here. Offer the staff's help.")
        arguments = tool.parse(event["arguments"])
        private += [caller.email, *found(PrivateText, arguments)]
        value = tool.returns.dump_python(tool.run(caller, arguments), mode="json")
    except ToolError:
        raise
    except Exception as error:
        log.failure(error, private, tool=tool.name, trace_id=event.get("trace_id"))
        raise ToolError.unexpected() from None
    if size_of(value) > MAX_RESULT_BYTES:
        raise ToolError.too_large()
    return value
