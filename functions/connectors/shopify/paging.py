"""Reading long lists. Each page is sized from what the last one cost, so no formula for the cost is assumed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from functions.connectors.shopify.admin import Admin, Json
from functions.connectors.shopify.errors import TooCostly

PAGE_INFO = "pageInfo { hasNextPage endCursor }"

POINTS = 900  # One query may ask for 1,000.
FIRST_PAGE = 5
LARGEST_PAGE = 250
LONGEST_LIST = 24_000  # Shopify pages no further than 25,000 objects.
NESTED_PAGE = 100


def pages(
    admin: Admin, query: str, variables: Mapping[str, Any] = {}, search_from: Callable[[Json], str] | None = None
) -> Iterator[list[Json]]:
    """The nodes of a query that takes `$first` and `$after`, and calls its connection `list`.

    `search_from` gives the `$search` that begins at a node. With it, a list of any length is read in several parts.
    """
    size = FIRST_PAGE
    seen = 0
    position = {**variables, "after": None}
    while True:
        try:
            page = admin.read(query, position | {"first": size})["list"]
        except TooCostly:
            size = _smaller(size)
            continue
        size = _fitting(size, admin.last_cost)
        yield page["nodes"]
        if not page["pageInfo"]["hasNextPage"]:
            return
        seen += len(page["nodes"])
        position["after"] = page["pageInfo"]["endCursor"]
        if search_from and seen >= LONGEST_LIST:
            seen = 0
            position |= {"after": None, "search": search_from(page["nodes"][-1])}


def everything(admin: Admin, query: str, variables: Mapping[str, Any] = {}) -> list[Json]:
    nodes = []
    for page in pages(admin, query, variables):
        nodes += page
    return nodes


def by_ids(admin: Admin, kind: str, fields: str, ids: Sequence[str]) -> Iterator[list[Json]]:
    """In the order of `ids`, without those that Shopify no longer shows."""
    query = f"query ($ids: [ID!]!) {{ nodes(ids: $ids) {{ ... on {kind} {{ {fields} }} }} }}"
    size, start = FIRST_PAGE, 0
    while start < len(ids):
        wanted = ids[start : start + size]
        try:
            nodes = admin.read(query, {"ids": wanted})["nodes"]
        except TooCostly:
            size = _smaller(size)
            continue
        start += len(wanted)
        size = _fitting(size, admin.last_cost)
        yield [node for node in nodes if node]


def nested(name: str, fields: str, first: int) -> str:
    """The first page of a connection inside an object. `whole` reads the rest."""
    return f"{name}(first: {first}) {{ nodes {{ {fields} }} {PAGE_INFO} }}"


def whole(admin: Admin, kind: str, parent: Json, name: str, fields: str) -> list[Json]:
    """All the nodes of a `nested` connection. Most have no second page, and then no call is made."""
    connection = f"{name}(first: {NESTED_PAGE}, after: $after) {{ nodes {{ {fields} }} {PAGE_INFO} }}"
    query = f"query ($id: ID!, $after: String) {{ node(id: $id) {{ ... on {kind} {{ {connection} }} }} }}"
    page = parent[name]
    nodes = list(page["nodes"])
    while page["pageInfo"]["hasNextPage"]:
        page = admin.read(query, {"id": parent["id"], "after": page["pageInfo"]["endCursor"]})["node"][name]
        nodes += page["nodes"]
    return nodes


def _fitting(size: int, cost: int) -> int:
    return max(1, min(LARGEST_PAGE, size * POINTS // cost))


def _smaller(size: int) -> int:
    if size == 1:
        raise TooCostly("Even one object costs more than Shopify allows for a query.")
    return size // 2
