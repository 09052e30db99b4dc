"""The stack's log groups, read with FilterLogEvents: it sees a line as soon as it has arrived, and needs no polling."""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from functions.aws import clients
from functions.settings import settings

Record = dict[str, Any]
"""A log line's fields, with `logged_by` (the Lambda's short name, or `api`) and `logged_at` (epoch seconds) added."""

API = "api"
READERS = 4  # An account may make as few as five of these calls a second.


def sources() -> list[str]:
    """Each Lambda of the stack, and API Gateway."""
    describe = _client().get_paginator("describe_log_groups").paginate

    def named(prefix: str) -> list[str]:
        return list(describe(logGroupNamePrefix=prefix).search("logGroups[].logGroupName"))

    lambda_prefix = group_of("")
    found = [name.removeprefix(lambda_prefix) for name in named(lambda_prefix)]
    if group_of(API) in named(group_of(API)):
        found.append(API)
    return found


def group_of(source: str) -> str:
    prefix = settings().prefix
    return f"/aws/apigateway/{prefix}" if source == API else f"/aws/lambda/{prefix}-{source}"


def holding(*terms: str) -> str:
    """The pattern for lines that hold every term, anywhere."""
    return " ".join(f'"{term}"' for term in terms)


def search(sources: Sequence[str], pattern: str, start: float, end: float) -> list[Record]:
    """The JSON lines from `start` until before `end` that match a filter pattern. Oldest first."""
    found = []
    with ThreadPoolExecutor(READERS) as pool:
        for records in pool.map(lambda source: list(_read(source, pattern, start, end)), sources):
            found += records
    return sorted(found, key=lambda record: record["logged_at"])


def _read(source: str, pattern: str, start: float, end: float) -> Iterator[Record]:
    # The paginator goes on past empty pages, which are no sign of the end.
    pages = (
        _client()
        .get_paginator("filter_log_events")
        .paginate(
            logGroupName=group_of(source),
            filterPattern=pattern,
            startTime=max(0, round(start * 1000)),
            endTime=max(0, round(end * 1000) - 1),
        )
    )
    for event in pages.search("events[]"):
        try:
            line = json.loads(event["message"])
        except ValueError:
            continue  # Lambda's own START, END and REPORT.
        if isinstance(line, dict):
            line.pop("_aws", None)
            if source == API:
                line = _from_access_log(line)
            yield {"message": "line", **line, "logged_by": source, "logged_at": event["timestamp"] / 1000}


def _from_access_log(line: Record) -> Record:
    # API Gateway writes a dash for a value that it does not have.
    known = {name: value for name, value in line.items() if value != "-"}
    return {"message": "request", "trace_id": known.get("request_id"), **known}


def _client() -> Any:
    return clients.client("logs", attempts=8, read_timeout=60)
