"""The tools. Each is one file that holds a function of the same name: here, or in the shop's own `shop/tools/`."""

from functools import cache
from importlib import import_module

from agent.tool import Tool
from agent.views import proposals_in
from functions import project
from functions.settings import Settings
from functions.shop.changes import Change
from functions.shop.request_kinds import RequestKind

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
    "request_receipt",
    "watch_delivery",
    "watch_restock",
)


def names() -> list[str]:
    """Ours and then the shop's. One of the shop's that replaces one of ours takes its place."""
    return list(dict.fromkeys([*BUILT_IN, *project.tool_names()]))


def load(name: str) -> Tool:
    """By name, so that a tool's Lambda imports no other tool."""
    if name in project.tool_names():
        return project.load_tool(name)
    return _load_built_in(name)


def enabled(settings: Settings) -> list[Tool]:
    known = names()
    if unknown := set(settings.tools_off) - set(known):
        raise ValueError(f"tools_off names no tool in {', '.join(sorted(unknown))}. The tools are {', '.join(known)}.")
    return [load(name) for name in known if name not in settings.tools_off]


def request_kinds() -> dict[str, RequestKind]:
    """What every tool declares. Other code asks `functions.shop.request_kinds`, which in Lambda needs no tool."""
    kinds = dict(_built_in_kinds())
    for name in project.tool_names():
        try:
            tool = project.load_tool(name)
        except project.ProjectError:
            continue  # Synth reports it, unless the tool is turned off.
        if tool.can_propose:
            own = _kind_of(tool) or RequestKind()
            # A tool that replaces one of ours keeps whatever it does not declare anew.
            declared = {field: getattr(own, field) for field in own.model_fields_set}
            kinds[name] = kinds.get(name, own).model_copy(update=declared)
    return kinds


@cache
def _built_in_kinds() -> dict[str, RequestKind]:
    return {name: kind for name in BUILT_IN if (kind := _kind_of(_load_built_in(name)))}


def _kind_of(tool: Tool) -> RequestKind | None:
    for proposal in proposals_in(tool.hints["return"]):
        if issubclass(proposal, Change) and (kind := proposal.declared_kind()):
            return kind
    return None


def _load_built_in(name: str) -> Tool:
    declared: Tool = getattr(import_module(f"{__name__}.{name}"), name)
    return declared
