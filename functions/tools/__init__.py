"""The tools. Each is one file that holds a function of the same name: here, or in the shop's own `shop/tools/`."""

from importlib import import_module

from agent.tool import Tool
from functions import project
from functions.settings import Settings

BUILT_IN = (
    "get_order",
    "get_delivery_status",
    "list_orders",
    "search_policies",
    "search_products",
    "summarize_spending",
    "calculate",
    "cancel_order",
    "change_address",
    "request_redelivery",
    "create_ticket",
    "withdraw_request",
    "list_requests",
    "request_return",
    "change_items",
    "change_delivery_date",
    "watch_delivery",
)


def names() -> list[str]:
    """Ours and then the shop's. One of the shop's that replaces one of ours takes its place."""
    return list(dict.fromkeys([*BUILT_IN, *project.tool_names()]))


def load(name: str) -> Tool:
    """By name, so that a tool's Lambda imports no other tool."""
    if name in project.tool_names():
        return project.load_tool(name)
    declared: Tool = getattr(import_module(f"{__name__}.{name}"), name)
    return declared


def enabled(settings: Settings) -> list[Tool]:
    known = names()
    if unknown := set(settings.tools_off) - set(known):
        raise ValueError(f"tools_off names no tool in {', '.join(sorted(unknown))}. The tools are {', '.join(known)}.")
    return [load(name) for name in known if name not in settings.tools_off]
