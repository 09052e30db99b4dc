"""Calls to DynamoDB, several at a time, with no more of a file in memory than they need."""

import random
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

from botocore.exceptions import ClientError, ReadTimeoutError

from functions.shop.intake import Contended

WORKERS = 8
PATIENCE = (0.5, 1, 2, 4, 8, 16, 30)  # Seconds. A new on-demand table throttles until it has grown.

T = TypeVar("T")
R = TypeVar("R")


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(items)
    return iter(lambda: list(islice(rest, size)), [])


def in_parallel(work: Callable[[T], R], jobs: Iterable[T], workers: int) -> Iterator[tuple[T, R]]:
    """Each job with its result, in the order of the jobs."""
    started: deque[tuple[T, Future[R]]] = deque()
    pool = ThreadPoolExecutor(workers)
    try:
        for job in jobs:
            started.append((job, pool.submit(_patiently, work, job)))
            if len(started) >= 2 * workers:
                done, future = started.popleft()
                yield done, future.result()
        yield from ((job, future.result()) for job, future in started)
    finally:
        pool.shutdown(cancel_futures=True)


def _patiently(work: Callable[[T], R], job: T) -> R:
    for seconds in PATIENCE:
        try:
            return work(job)
        except (Contended, ReadTimeoutError):
            pass
        except ClientError as error:
            # A throttled transaction is only "cancelled", and the SDK does not retry that.
            reasons = [error.response["Error"], *error.response.get("CancellationReasons", [])]
            if not any(word in str(each.get("Code")) for each in reasons for word in ("Throttl", "Exceeded")):
                raise
        time.sleep(random.uniform(seconds / 2, seconds))
    return work(job)
