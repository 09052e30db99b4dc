"""Removing the orders that were deleted in Shopify, in case their webhook was lost.

Shopify's lists do not mention a deleted order. So the sync keeps each id that it has fetched, and asks for a part of
them again in each run. A deletion here is for good, so an order is removed only when all of these hold:

1. This store has shown the order before. An id that only a file or another store gave is never asked for.
2. Shopify gives null for it twice.
3. The app may still read it. Without `read_all_orders`, an order that is over 60 days old is null too.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import islice

from functions import clock
from functions.aws.tables import CATALOG, FORMAT, Item
from functions.connectors.shopify import access, order_steps, paging, state
from functions.connectors.shopify.admin import Admin, Json, global_id, number_in
from functions.connectors.shopify.report import Report
from functions.settings import settings
from functions.shop import intake

MOST_IN_A_RUN = 1000
SURELY_READABLE_FOR = timedelta(days=58)  # Shopify does not say at what hour its 60 days end.

_ORDER = "query ($id: ID!) { order(id: $id) { id } }"


def remember(nodes: Iterable[Json]) -> None:
    """An item holds an id and a date, and names no person."""
    for node in nodes:
        CATALOG.put({"pk": _key(), "sk": number_in(node["id"]), "format": FORMAT, "created_at": node["created_at"]})


def check(admin: Admin, report: Report) -> None:
    """Each run goes on from where the last one stopped, and the one after the end of the list begins again."""
    first = state.read().deletions_from or "0"
    known = list(islice(CATALOG.query(_key(), between=(first, "~"), page_size=MOST_IN_A_RUN + 1), MOST_IN_A_RUN + 1))
    asked, rest = known[:MOST_IN_A_RUN], known[MOST_IN_A_RUN:]
    missing = {global_id("Order", item["sk"]): item for item in asked}
    for page in paging.by_ids(admin, "Order", "id", list(missing)):
        for node in page:
            del missing[node["id"]]
    if missing:
        _remove(admin, missing, report)
    state.save(deletions_from=rest[0]["sk"] if rest else None)


def _remove(admin: Admin, missing: dict[str, Item], report: Report) -> None:
    granted = access.examine(admin)
    if granted.lacks(["read_orders"]) or granted.order_refusal:
        return
    reads_old_orders = not granted.lacks([access.TO_READ_OLD_ORDERS])
    for order_id, item in missing.items():
        age = clock.now() - datetime.fromisoformat(item["created_at"])
        if reads_old_orders or age < SURELY_READABLE_FOR:
            if admin.read(_ORDER, {"id": order_id})["order"]:
                continue
            if intake.delete_order(order_steps.order_key(item["sk"])).outcome == "changed":
                report.counts["orders"]["removed"] += 1
        CATALOG.delete(item["pk"], item["sk"])  # It is deleted, or Shopify will say no more of it.


def _key() -> str:
    return f"shopify-orders#{settings().shopify_shop}"
