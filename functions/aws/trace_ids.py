"""Trace ids are version 7 UUIDs. They begin with their time, which tells a search where in the logs to look."""

import os
import time
import uuid


def new() -> str:
    random = os.urandom(9).hex()
    return str(uuid.UUID(f"{time.time_ns() // 1_000_000:012x}7{random[:3]}8{random[3:]}"))


def time_of(trace_id: str) -> float | None:
    """Epoch seconds. None for API Gateway's own ids, which name requests that the authorizer did not let in."""
    parsed = uuid.UUID(trace_id)
    return int(parsed.hex[:12], 16) / 1000 if parsed.version == 7 else None
