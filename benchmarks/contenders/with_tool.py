"""get_order's bundle, from its event to its result."""

import os

from functions.handlers.tool import handler


def prepare(job):
    os.environ["IMADOKO_TOOL"] = "get_order"
    event = {"caller": {"customer_id": "C001"}, "arguments": {"order_id": "A1001"}, "trace_id": "0"}
    return lambda: lambda question: str(handler(event, None)["value"])
