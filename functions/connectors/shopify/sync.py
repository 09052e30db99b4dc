"""Bringing the stack up to date with the store. A schedule runs it, and so do `imadoko shopify connect` and `sync`."""

from collections.abc import Callable
from functools import partial

from functions import clock
from functions.connectors.shopify import (
    deletions,
    orders,
    policies,
    products,
    state,
    subscriptions,
)
from functions.connectors.shopify.admin import Admin
from functions.connectors.shopify.errors import ShopifyError
from functions.connectors.shopify.report import Report


def run(admin: Admin, report: Report, *, again: bool = False) -> None:
    """A part that Shopify fails does not stop the others. With `again`, what seems unchanged is fetched too."""
    if again:
        state.save(orders_since=None)
    parts: dict[str, Callable[[Admin, Report], None]] = {
        "webhooks": subscriptions.restore,  # First, so that nothing falls between the load and the first webhook.
        "orders": orders.fetch_changed,
        "policies": policies.fetch,
        "products": partial(products.fetch, again=again),
        "parcels": orders.check_parcels,
        "deletions": deletions.check,
    }
    for name, part in parts.items():
        try:
            part(admin, report)
        except ShopifyError as error:
            report.failures[name] = str(error)
    if not report.failures:
        state.save(synced_at=clock.now())
