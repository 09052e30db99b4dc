"""Time and memory of loading 1,000 and 10,000 orders from a Shopify store, and the points that an order costs.

The store is the tests' mock, which needs ../shared, in a process of its own. Its throttle is set so high that the time
is ours and the mock's. A real store's throttle is far slower than either, so its time follows from the points.
"""

import multiprocessing
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path

from benchmarks import imports
from functions.connectors.shopify import orders
from functions.connectors.shopify.admin import Admin
from functions.connectors.shopify.credentials import Credentials
from functions.connectors.shopify.report import Report
from functions.settings import Settings

SHARED = Path(__file__).parents[2] / "shared"
STANDARD_PLAN = 100  # Points a second.
ITEMS = (("マグカップ - 白", "MUG-1", 2), ("コースター", "COA-4", 1))


def main(large: int = 10_000) -> dict[str, dict[str, float]] | None:
    if not SHARED.is_dir():
        print("Skipped: ../shared, with Shopify's schema, is absent.")
        return None
    figures = imports.side_by_side(_measure, large // 10, large)

    print("| Orders | Load s | Peak MB | Points an order | Minutes at 100 points a second |\n|---|---|---|---|---|")
    for each in figures.values():
        minutes = each["points"] / STANDARD_PLAN / 60
        row = "| {orders:,.0f} | {seconds:.1f} | {peak_mb:.0f} |".format_map(each)
        print(f"{row} {each['points'] / each['orders']:.0f} | {minutes:.0f} |")
    print(f"\nTen times the orders take {figures['large']['seconds'] / figures['small']['seconds']:.1f}× the time.")
    return figures


def _measure(count: int) -> dict[str, float]:
    with imports.endpoint(latency=0) as dynamodb, _store(count) as (url, spent):
        return imports.in_new_process(dynamodb, _load, url, count) | spent()


@contextmanager
def _store(count: int) -> Iterator[tuple[str, Callable[[], dict[str, float]]]]:
    spawn = multiprocessing.get_context("spawn")
    ours, theirs = spawn.Pipe()
    server = spawn.Process(target=_serve, args=(count, theirs), daemon=True)
    server.start()

    def spent() -> dict[str, float]:
        ours.send("done")
        return dict(ours.recv())

    try:
        yield ours.recv(), spent
    finally:
        server.terminate()


def _serve(count: int, pipe: Connection) -> None:
    from tests.support.shopify import CLIENT_ID, CLIENT_SECRET, READS, Shopify
    from tests.support.shopify_store import stamp

    with Shopify(SHARED) as shopify:
        shopify.apps[CLIENT_ID] = (CLIENT_SECRET, READS | {"read_all_orders"})
        for number in range(count):
            order = shopify.store.add_order(f"#{1000 + number}", ITEMS, customer=str(number // 3 + 1))
            at = stamp(hours=1, seconds=count - number)
            shopify.store.ship(order, f"{10**11 + number}", scans=["IN_TRANSIT", "DELIVERED"], at=at)
        shopify.orders_by_time = lambda: shopify.store.orders  # Sorting them for each page would be the mock's n².
        pipe.send(shopify.url)
        pipe.recv()
        pipe.send({"points": shopify.counts["points"]})


def _load(url: str, count: int) -> dict[str, float]:
    os.environ.update(Settings(shopify_shop="mugs", shopify_api_url=url, sign_in_source="shopify").to_environment())
    admin, report = Admin(Credentials(client_id="app-id", client_secret="shpss_app-secret")), Report()
    started = time.perf_counter()
    orders.fetch_changed(admin, report)
    seconds = time.perf_counter() - started
    if report.counts["orders"] != {"added": count} or report.notes:
        raise RuntimeError(f"Not every order was added: {report}")
    return {"orders": count, "seconds": seconds, "peak_mb": imports.peak_mb()}


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
