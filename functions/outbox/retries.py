"""Working through the outbox. The mailer and LINE's sender each take their own items, and retry them in one way."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from functions import clock
from functions.aws import log, metrics
from functions.aws.ses import NotSent
from functions.outbox import quiet_hours
from functions.outbox import store as outbox
from functions.outbox.store import OutboxItem, Route

ATTEMPTS = 10  # Each waits twice as long as the one before, from 2 minutes, so the last is after 17 hours.
MILLISECONDS_FOR_ONE = 20_000
FAILURES = {"mail": "MailFailures", "line": "LineFailures"}

Send = Callable[[OutboxItem], str]
"""It gives the outcome for the log, such as `sent`, or raises NotSent."""


def send_due(by: Route, send: Send, context: Any) -> int:
    """Says how many were due."""
    due = [mail for mail in outbox.waiting() if mail.by == by and _is_due(mail)]
    for mail in sorted(due, key=lambda mail: (mail.attempts, mail.due)):
        if context.get_remaining_time_in_millis() < MILLISECONDS_FOR_ONE:
            break
        # Putting it off first keeps a second run from sending it too, and brings it back if this run dies.
        later = clock.now() + timedelta(minutes=2 ** (mail.attempts + 1))
        if ours := outbox.change(mail, due=later, attempts=mail.attempts + 1):
            _try(ours, send)
    return len(due)


def _is_due(mail: OutboxItem) -> bool:
    if mail.news == "notice" and quiet_hours.are_now():
        return False
    return mail.due is not None and mail.due <= clock.now()


def log_failure(mail: OutboxItem, failure: NotSent) -> None:
    # A shopper who cannot be reached is for the staff to deal with. Anything else is for an engineer.
    counted = {} if failure.is_final and mail.is_for_the_shopper else metrics.count(FAILURES[mail.by])
    log.logger.warning(mail.by, extra=_facts(mail) | counted | {"outcome": "failed", "error": failure.code})


def _try(mail: OutboxItem, send: Send) -> None:
    try:
        outcome = send(mail)
    except NotSent as failure:
        _keep(mail, failure)
    except Exception as error:
        log.failure(error, **_facts(mail))
        _keep(mail, NotSent(type(error).__name__))
    else:
        outbox.remove_sent(mail)
        log.logger.info(mail.by, extra=_facts(mail) | {"outcome": outcome})


def _keep(mail: OutboxItem, failure: NotSent) -> None:
    gives_up = failure.is_final or mail.attempts >= ATTEMPTS
    outbox.change(mail, error=failure.code, due=None if gives_up else mail.due)
    log_failure(mail, failure)


def _facts(mail: OutboxItem) -> dict[str, Any]:
    return {"request": mail.request_id, "news": mail.news, "attempt": mail.attempts}
