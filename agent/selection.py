"""Chooses which tools to offer when there are too many: a long list costs tokens, and a model picks from it badly."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from inspect import isclass
from typing import Any, get_args

from pydantic import BaseModel

from agent import ranking
from agent.ranking import Document, Index
from agent.tool import Tool


def choose(tools: Sequence[Tool], text: str, most: int, always: Collection[Tool] = ()) -> list[Tool]:
    """At most `most` tools, those that best match `text`, each with the tools that supply the Refs that it needs.

    Those in `always` take their places first. Room that is left goes to the first in the list. They keep the list's
    order, so the same choice is the same prompt.
    """
    if len(tools) <= most:
        return list(tools)
    best = _index(tuple(tools)).search(ranking.query(text), most, least=0.3)
    matches = [tools[position] for position in best]
    ranked = list(dict.fromkeys([*matches, *tools]))
    chosen = set(always)
    for tool in ranked:
        # Where there is no room for every supplier, the most relevant one is enough to make the tool usable.
        for suppliers_each in (None, 1):
            with_tool = chosen | _with_suppliers(tool, ranked, suppliers_each)
            if len(with_tool) <= most:
                chosen = with_tool
                break
    return [tool for tool in tools if tool in chosen]


def _with_suppliers(tool: Tool, ranked: list[Tool], limit: int | None) -> set[Tool]:
    """The tool, and up to `limit` tools whose results hold the Ref that it needs."""
    group = [tool]
    for member in group:  # It grows, since a supplier can need a Ref too.
        ref = member.needs
        if ref is None:
            continue
        suppliers = [each for each in ranked if each.needs is not ref and ref in _types_returned(each)]
        for supplier in suppliers[:limit]:
            if supplier not in group:
                group.append(supplier)
    return set(group)


@lru_cache(maxsize=1024)
def _types_returned(tool: Tool) -> list[Any]:
    """The return type, and every type inside it."""
    types = [tool.hints["return"]]
    for each in types:  # It grows as the parts are found.
        if isclass(each) and issubclass(each, BaseModel):
            parts = [field.annotation for field in each.model_fields.values()]
        else:
            parts = list(get_args(each))
        for part in parts:
            if part not in types:
                types.append(part)
    return types


@lru_cache(maxsize=4)
def _index(tools: tuple[Tool, ...]) -> Index:
    documents = []
    for tool in tools:
        first_paragraph = tool.description.partition("\n")[0]  # The rest tends to say what a tool is not for.
        documents.append(Document(title=f"{tool.name} {tool.keywords}", body=first_paragraph))
    return Index.of(documents)
