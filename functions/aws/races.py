"""Trying again after another writer got there first. The SDK retries throttling and outages, but never a lost race."""

import random
import time
from collections.abc import Iterator

FIRST_PAUSE_SECONDS = 0.02
LONGEST_PAUSE_SECONDS = 0.4


def attempts(most: int) -> Iterator[int]:
    """Count from 0, with a pause before each attempt but the first. It is random, or the same writers meet again."""
    for attempt in range(most):
        if attempt:
            time.sleep(random.uniform(0, min(LONGEST_PAUSE_SECONDS, FIRST_PAUSE_SECONDS * 2**attempt)))
        yield attempt
