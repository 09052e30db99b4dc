"""Time and memory of importing 10,000 and 100,000 orders, what parallel writes gain, and the cost of a lookup after.

The file is a Shopify export of two rows an order. Each import is a new process, and the endpoint another.
"""

import csv
import json
import multiprocessing
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from functions.aws import clients
from functions.identity.caller import Caller
from functions.settings import ENVIRONMENT_VARIABLE, Settings
from functions.shop import orders
from imadoko.cli.importing import mapping, workers
from imadoko.cli.importing.report import Rejects
from imadoko.cli.importing.run import Import
from imadoko.cli.stack import use_emulator

LATENCY = 0.05  # Seconds a call: a transaction, seen from an office.
LOOKUPS = 300
OTHER_COLUMNS = 64  # A real export has 79, most of them not read.

Figures = dict[str, dict[str, float]]


def main(large: int = 100_000) -> Figures:
    small, few = large // 10, large // 100
    with tempfile.TemporaryDirectory() as folder:
        exports = {count: _export(Path(folder), count) for count in (few, small, large)}

        def measure(count: int, latency: float = 0, at_once: int = workers.WORKERS) -> dict[str, float]:
            with endpoint(latency) as url:
                figures = in_new_process(url, _import, exports[count], count, at_once)
                return figures if latency else figures | in_new_process(url, _look_up, count)

        paired = side_by_side(measure, small, large)
        figures = {
            "few": measure(few),
            **paired,
            "serial": measure(few, LATENCY, 1),
            "parallel": measure(few, LATENCY),
        }
    _print(figures)
    return figures


def side_by_side(measure: Callable[[int], dict[str, float]], small: int, large: int) -> Figures:
    """A machine's speed drifts over minutes, so the short run is repeated beside the long one until that ends."""
    with ThreadPoolExecutor(1) as pool:
        long, short = pool.submit(measure, large), [measure(small)]
        while not long.done():
            short.append(measure(small))
    return {"small": {name: statistics.mean(each[name] for each in short) for name in short[0]}, "large": long.result()}


def peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def _export(folder: Path, count: int) -> Path:
    header = (
        "Name,Email,Created at,Lineitem name,Lineitem sku,Lineitem quantity,Lineitem price,Lineitem fulfillment status,"
        "Id,Fulfillment Status,Fulfilled at,Cancelled at,Currency,Total,Billing Name"
    )
    path = folder / f"{count}.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow([*header.split(","), *(f"Other {number}" for number in range(OTHER_COLUMNS))])
        others = ["見本市見本町1-2-3" if number % 4 == 0 else "" for number in range(OTHER_COLUMNS)]
        for number in range(count):
            at = f"{datetime(2025, 1, 1, tzinfo=UTC) + timedelta(minutes=number):%Y-%m-%d %H:%M:%S %z}"
            both = [f"#{number + 1000}", _email(number), at]
            first = [5550000000000 + number, "fulfilled", at, "", "JPY", "4180.00", "見本 太郎", *others]
            writer.writerow([*both, "マグカップ - 白", "MUG-1", 2, "1650.00", "fulfilled", *first])
            writer.writerow([*both, "コースター, 4枚組", "COA-4", 1, "880.00", "fulfilled", *[""] * len(first)])
    return path


def _email(number: int) -> str:
    return f"shopper{number // 3}@example.com"


@contextmanager
def endpoint(latency: float) -> Iterator[str]:
    command = [sys.executable, str(Path(__file__).with_name("light_dynamodb.py")), str(latency)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        yield server.stdout.readline().strip()


def in_new_process(url: str, work: Callable[..., dict[str, float]], *arguments: Any) -> dict[str, float]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _connect, (url,)) as process:
        return process.submit(work, *arguments).result()


def _connect(url: str) -> None:
    use_emulator(url, Settings().region)
    os.environ[ENVIRONMENT_VARIABLE] = "{}"
    clients.client("dynamodb")  # Start-up is left out of the times, where it would flatter the ratio.


def _import(export: Path, count: int, at_once: int) -> dict[str, float]:
    job = Import(mapping.built_in(), Rejects(export.with_name("rejected.csv")), workers=at_once)
    started = time.perf_counter()
    [report] = job.run([export])
    seconds = time.perf_counter() - started
    if report.counts["added"] != count:
        raise RuntimeError(f"Not every order was added: {json.dumps(report.as_json())}")
    return {"orders": count, "seconds": seconds, "peak_mb": peak_mb()}


def _look_up(count: int) -> dict[str, float]:
    """A dict is quick at any size, so what tells of DynamoDB is the count of requests and the bytes read."""
    replies: list[int] = []
    clients.client("dynamodb").meta.events.register(
        "after-call.dynamodb", lambda http_response, **_: replies.append(len(http_response.content))
    )
    times = []
    for number in random.Random(0).choices(range(count), k=LOOKUPS):
        started = time.perf_counter()
        orders.owned_by(Caller(email=_email(number)), str(number + 1000))
        times.append(time.perf_counter() - started)
    return {
        "lookup_ms": 1000 * statistics.median(times),
        "lookup_requests": len(replies) / LOOKUPS,
        "lookup_bytes": sum(replies) / LOOKUPS,
    }


def _print(figures: Figures) -> None:
    few, small, large, serial, parallel = figures.values()
    print("| Orders | Import s | Peak MB | Lookup ms | Requests a lookup | Bytes a lookup |\n|---|---|---|---|---|---|")
    row = "| {orders:,} | {seconds:.1f} | {peak_mb:.0f} | {lookup_ms:.2f} | {lookup_requests:g} | {lookup_bytes:.0f} |"
    for each in (few, small, large):
        print(row.format_map(each))
    print(f"\nTen times the orders take {large['seconds'] / small['seconds']:.1f}× the time.")
    print(f"A lookup among a hundred times the orders takes {large['lookup_ms'] / few['lookup_ms']:.2f}× the time.")
    gain = serial["seconds"] / parallel["seconds"]
    print(f"At {LATENCY * 1000:g} ms a call, {workers.WORKERS} writers are {gain:.1f}× as fast as one.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
