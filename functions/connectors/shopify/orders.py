"""Fetching orders, and storing them through the same write path as webhooks and files."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from pydantic import ValidationError

from functions import clock
from functions.aws.tables import DESK
from functions.connectors.feeds.steps import IntakeStep, needs_attention, save_all, takes_tests
from functions.connectors.shopify import deletions, order_bodies, paging, state
from functions.connectors.shopify.admin import Admin, Json, global_id, number_in
from functions.connectors.shopify.order_records import SOURCE
from functions.connectors.shopify.report import Report
from functions.shop import orders, parcels_in_transit
from functions.shop.intake import Result

WRITERS = 8
# Shopify's search may find a change some time after it was made, so each run begins a little before the last did.
OVERLAP = timedelta(minutes=10)
PARCELS_EVERY = timedelta(days=1)
PARCELS_FOR = timedelta(days=14)  # After their last news.

_CHANGED = f"""query ($first: Int!, $after: String, $search: String) {{
    list: orders(first: $first, after: $after, query: $search, sortKey: UPDATED_AT) {{
        nodes {{ {order_bodies.FIELDS} }} {paging.PAGE_INFO}
    }}
}}"""
_COUNT = "query ($search: String) { ordersCount(query: $search, limit: null) { count } }"


def fetch_changed(admin: Admin, report: Report) -> None:
    """Oldest change first. The position is saved after each page, so a run that is cut short loses nothing."""
    since = state.read().orders_since
    settled = clock.now() - OVERLAP
    search = {"search": _changed_since(since) if since else None}
    total = admin.read(_COUNT, search)["ordersCount"]["count"]
    done = 0
    for page in paging.pages(admin, _CHANGED, search, lambda last: _changed_since(_updated_at(last))):
        _store(admin, page, report, "orders")
        deletions.remember(page)
        if page:
            state.save(orders_since=min(_updated_at(page[-1]), settled))
        done += len(page)
        report.on_progress("orders", done, max(total, done))
    state.save(orders_since=settled)


def check_parcels(admin: Admin, report: Report) -> None:
    """Shopify does not promise that a scan changes its order's time, so orders on their way are read once a day."""
    known, now = state.read(), clock.now()
    if known.parcels_checked_at is None:  # The first load has just read them all.
        state.save(parcels_checked_at=now)
    elif now - known.parcels_checked_at >= PARCELS_EVERY:
        last_checked = known.parcels_after or ""  # A check that ran out of time goes on from there.
        waiting = sorted(number for number in _on_their_way() if number > last_checked)
        ids = [global_id("Order", number) for number in waiting]
        for page in paging.by_ids(admin, "Order", order_bodies.FIELDS, ids):
            _store(admin, page, report, "parcels")
            if page:
                state.save(parcels_after=number_in(page[-1]["id"]))
        state.save(parcels_checked_at=now, parcels_after=None)


def refresh(admin: Admin, order_global_id: str) -> None:
    """Store one order as it is now."""
    for page in paging.by_ids(admin, "Order", order_bodies.FIELDS, [order_global_id]):
        _store(admin, page, Report(), "orders")


def _on_their_way() -> set[str]:
    """Shopify's ids of the orders with a watched parcel that has had recent news."""
    order_ids = set()
    for item in DESK.query(parcels_in_transit.KEY):
        watched = parcels_in_transit.Watched.model_validate_json(item["record"])
        if clock.now() - watched.last_news < PARCELS_FOR:
            order_ids.add(watched.order_id)
    source_ids = set()
    for order_id in order_ids:
        order = orders.stored(order_id)
        if order and order.source == SOURCE and order.source_id:
            source_ids.add(order.source_id)
    return source_ids


def _store(admin: Admin, page: Sequence[Json], report: Report, part: str) -> None:
    wanted = [node for node in page if takes_tests() or not node["test"]]
    steps = [_steps(admin, node) for node in wanted]
    with ThreadPoolExecutor(WRITERS) as writers:
        for node, results in zip(wanted, writers.map(save_all, steps), strict=True):
            report.counts[part][_outcome(results)] += 1
            for result in filter(needs_attention, results):
                report.notes["orders"][node["name"]] = result.reason or "; ".join(result.notes)


def _steps(admin: Admin, node: Json) -> list[IntakeStep]:
    try:
        return order_bodies.steps_for(admin, node)
    except ValidationError as error:  # One such order must not hold up all that come after it.
        rejection = Result("rejected", f"its {error.errors()[0]['loc'][0]} could not be read")
        return [IntakeStep(lambda: rejection)]


def _outcome(results: Sequence[Result]) -> str:
    """The first result is the order's own. An unchanged order counts as changed if its parcels have news."""
    own_outcome = results[0].outcome
    has_news = any(result.outcome in ("added", "changed") for result in results)
    if own_outcome == "unchanged" and has_news:
        return "changed"
    return own_outcome


def _updated_at(node: Json) -> datetime:
    return datetime.fromisoformat(node["updated_at"])


def _changed_since(moment: datetime) -> str:
    return f"updated_at:>='{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}'"
