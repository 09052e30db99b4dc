"""Runs the sync with Shopify on a schedule."""

from typing import Any

from functions.aws import log, metrics
from functions.aws.tables import CATALOG
from functions.connectors.shopify import access, credentials, sync
from functions.connectors.shopify.admin import Admin
from functions.connectors.shopify.errors import FAULTS
from functions.connectors.shopify.report import Report
from functions.shop import intake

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
        sync.run(admin, report)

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
