"""Working through the outbox. Each channel's sender takes its own items, and all of them retry in one way."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from functions import clock
from functions.aws import log, metrics
from functions.channel_registry import Channel
from functions.errors import NotSent
from functions.outbox import quiet_hours
from functions.outbox import store as outbox
from functions.outbox.store import OutboxItem

ATTEMPTS = 10  # Each waits twice as long as the one before, from 2 minutes, so the last is after 17 hours.
MILLISECONDS_FOR_ONE = 20_000

Send = Callable[[OutboxItem], str]
"""It gives the outcome for the log, such as `sent`, or raises NotSent."""


def send_due(channel: Channel, send: Send, context: Any) -> int:
    """Says how many were due."""
    due = [item for item in outbox.waiting() if item.by == channel.outbox_name and _is_due(item)]
    for item in sorted(due, key=lambda item: (item.attempts, item.due)):
        if context.get_remaining_time_in_millis() < MILLISECONDS_FOR_ONE:
            break
        # Putting it off first keeps a second run from sending it too, and brings it back if this run dies.
        later = clock.now() + timedelta(minutes=2 ** (item.attempts + 1))
        if ours := outbox.change(item, due=later, attempts=item.attempts + 1):
            _try(channel, ours, send)
    return len(due)


def _is_due(item: OutboxItem) -> bool:
    if item.news == "notice" and quiet_hours.are_now():
        return False
    return item.due is not None and item.due <= clock.now()


def log_failure(channel: Channel, item: OutboxItem, failure: NotSent) -> None:
    # A shopper who cannot be reached is for the staff to deal with. Anything else is for an engineer.
    counted = {} if failure.is_final and item.is_for_the_shopper else metrics.count(channel.failures_metric)
    log.logger.warning(item.by, extra=_facts(item) | counted | {"outcome": "failed", "error": failure.code})


def _try(channel: Channel, item: OutboxItem, send: Send) -> None:
    try:
        outcome = send(item)
    except NotSent as failure:
        _keep(channel, item, failure)
    except Exception as error:
        log.failure(error, **_facts(item))
        _keep(channel, item, NotSent(type(error).__name__))
    else:
        outbox.remove_sent(item)
        log.logger.info(item.by, extra=_facts(item) | {"outcome": outcome})


def _keep(channel: Channel, item: OutboxItem, failure: NotSent) -> None:
    gives_up = failure.is_final or item.attempts >= ATTEMPTS
    outbox.change(item, error=failure.code, due=None if gives_up else item.due)
    log_failure(channel, item, failure)


def _facts(item: OutboxItem) -> dict[str, Any]:
    return {"request": item.request_id, "news": item.news, "attempt": item.attempts}
