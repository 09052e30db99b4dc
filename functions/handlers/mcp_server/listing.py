"""Which tools MCP offers, and their schemas, all from their declarations."""

from dataclasses import replace
from functools import cache
from typing import Any

from agent.tool import Tool
from agent.views import proposals_in
from functions import tools
from functions.settings import Settings


def offered(settings: Settings) -> list[Tool]:
    """Not those that propose a change: there is no shopper here to read a summary and approve it."""
    return [_without_provenance(tool) for tool in tools.enabled(settings) if not proposals_in(tool.hints["return"])]


@cache
def _without_provenance(tool: Tool) -> Tool:
    return replace(tool, needs=None)  # With no conversation there is no earlier result. The tool checks the owner.


@cache
def output_schema(tool: Tool) -> dict[str, Any]:
    """The schema of `Tool.show`, which puts anything but an object under `result`."""
    schema = tool.returns.json_schema(mode="serialization")
    if schema.get("type") == "object":
        return schema
    definitions = {"$defs": schema.pop("$defs")} if "$defs" in schema else {}
    wrapped = {"properties": {"result": schema}, "required": ["result"]}
    may_be_object = "type" not in schema
    return {"type": "object", **({"anyOf": [schema, wrapped]} if may_be_object else wrapped), **definitions}
