"""Bringing the stack up to date with the store. A schedule runs it, and so do `imadoko shopify connect` and `sync`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from functions.platform import log, metrics
from functions.platform.tables import CATALOG
from functions.shop import clock, intake
from functions.shopify import access, credentials, deletions, orders, policies, products, state, subscriptions
from functions.shopify.admin import Admin
from functions.shopify.errors import FAULTS, ShopifyError
from functions.shopify.report import Report

# The stack adds the desk table, limited to reading the list of parcels.
ACCESS = (
    *intake.ACCESS,
    CATALOG.access("GetItem", "Query", "PutItem", "UpdateItem", "DeleteItem", "BatchWriteItem"),
    credentials.READER.READ,
    credentials.CLIENT_SECRET.READ,
)

SUCCESSES = "ShopifySyncs"
SECONDS_TO_FINISH = 120  # For the call that is under way, and for building the products' index.
MOST_NOTES_LOGGED = 50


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


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    log.begin(context.aws_request_id)
    if event.get("doctor"):
        return access.as_seen_with(credentials.READER)
    report = Report()
    try:
        admin = Admin(credentials.read(credentials.READER), _seconds_left(context) - SECONDS_TO_FINISH)
    except credentials.NotConnected as error:
        report.failures["connection"] = str(error)
    else:
        run(admin, report)

    for part, notes in report.notes.items():
        # A rejected order is a fault once. A product or a page that cannot be read is noted at every run.
        counted = metrics.count(FAULTS) if part == "orders" else {}
        first = dict(list(notes.items())[:MOST_NOTES_LOGGED])
        log.logger.warning("shopify_notes", extra={"part": part, "count": len(notes), "notes": first, **counted})
    counts = {part: dict(counter) for part, counter in report.counts.items()}
    summary = {"counts": counts, "failures": report.failures}
    success_metric = {} if report.failures else metrics.count(SUCCESSES)
    log.logger.info("shopify_sync", extra=summary | success_metric)
    return summary


def _seconds_left(context: Any) -> float:
    return float(context.get_remaining_time_in_millis() / 1000)
