"""The two metrics that a webhook's log line carries, in CloudWatch's embedded format."""

import time
from typing import Any

from functions.aws.metrics import NAMESPACE
from functions.settings import settings

MESSAGES = "WebhookMessages"  # Signed ones only, or a stranger could hide that a source is silent.
REFUSALS = "WebhookRefusals"

_DIMENSIONS = {MESSAGES: ["stage", "source"], REFUSALS: ["stage"]}


def embedded(*, refused: bool) -> dict[str, Any]:
    """The fields to add to a signed message's line, which has a `source`."""
    names = [MESSAGES]
    if refused:
        names.append(REFUSALS)
    directives = []
    for name in names:
        metric = {"Name": name, "Unit": "Count"}
        directives.append({"Namespace": NAMESPACE, "Dimensions": [_DIMENSIONS[name]], "Metrics": [metric]})
    header = {"Timestamp": time.time_ns() // 1_000_000, "CloudWatchMetrics": directives}
    return {**dict.fromkeys(names, 1), "stage": settings().stage, "_aws": header}
