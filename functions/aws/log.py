"""The one logger. Every line is JSON and carries a trace id; none holds a shopper's words, address or token."""

import logging
import traceback
from collections.abc import Iterable
from itertools import count
from typing import Any
from urllib.parse import quote_plus

from aws_lambda_powertools import Logger

from agent.views import MASK

logger = Logger(
    service="imadoko",
    utc=True,
    use_rfc3339=True,
    log_record_order=["timestamp", "level", "message"],
    json_deserializer=str,  # A message is an event's name. By default each is first tried as JSON.
    serialize_stacktrace=False,
)
logger.remove_keys(["location"])
# No line shows its source file, thread or process. These are the switches that logging's HOWTO gives for that.
logging._srcfile = None
logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False

_invocations = count()
secret_values: set[str] = set()  # Every secret that this process has read. A library's error can quote one, in a URL.


def begin(trace_id: str) -> bool:
    """Put this invocation's lines under a trace id, and say whether it is a cold start."""
    logger.append_keys(trace_id=trace_id)
    return next(_invocations) == 0


def failure(error: BaseException, private: Iterable[str | None] = (), **facts: Any) -> None:
    """Log an unexpected error's traceback, without the secrets and the personal values that its message may quote."""
    text = "".join(traceback.format_exception(error))
    values = [value for value in [*private, *secret_values] if value and len(value) > 2]
    # The longest go first, since masking a part of one would leave the rest of it readable.
    for value in sorted(values, key=len, reverse=True):
        for spelling in (value, repr(value)[1:-1], ascii(value)[1:-1], quote_plus(value, errors="replace")):
            text = text.replace(spelling, MASK)
    logger.error("failure", error=type(error).__name__, traceback=text[-20_000:], **facts)
