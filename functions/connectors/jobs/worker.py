"""Taking one job as far as it can go now. A worker may die between any two lines, and the next one goes on safely.

1. The job says that it was sent before it is sent. So if no send is recorded, the platform has not heard of it.
2. Every attempt begins by reading the order. A change that the platform already shows is not sent again.
3. A send with no known result is repeated only after SETTLE, by when it would have shown, and never if the platform
   has accepted it.
4. The shopper hears "done" only after a read that follows the change finds nothing wrong.
5. If the outcome is still to come, as with a pending refund, they hear that, and the order is read until it is known.
6. Nothing is sent unless the shopper is verified, and the platform shows that the order is theirs.

For example, when the answer to a cancellation is lost:

    12:00  read: not cancelled              record the send, and send it. No answer comes
    12:02  read: cancelled, no refund yet   it is within SETTLE, so wait
    12:04  read: cancelled and refunded     close the request as done
"""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from functions import clock
from functions.connectors.jobs.connector import Connector
from functions.connectors.jobs.errors import NoAccess, PlatformError
from functions.connectors.jobs.held_job import HeldJob, Overtaken
from functions.connectors.jobs.live_order import why_not_theirs
from functions.connectors.jobs.operation import Operation, Send
from functions.requests.job import Awaited, Reason
from functions.requests.store import Stored
from functions.settings import settings
from functions.shop import orders

LEASE = timedelta(minutes=2)  # Longer than the Lambda can run.
SETTLE = timedelta(minutes=5)
PATIENCE = timedelta(minutes=20)  # With no result for this long, the staff get it. A job's hold lasts longer.
MOST_SENDS = 3
FOLLOW_EVERY = timedelta(minutes=15)
FOLLOW_FOR = timedelta(days=30)  # Then the staff get it, with one of these reasons.
_NEVER_CAME: dict[Awaited, Reason] = {"refund": "refund_slow", "decision": "undecided"}


def work(connector: Connector[Any, Any], stored: Stored, seconds: float) -> None:
    held = HeldJob(connector, stored)
    with suppress(Overtaken):
        held.save(due=clock.now() + LEASE)
        try:
            _advance(held, connector.connect(seconds))
        except NoAccess as error:
            held.leave("no_access", str(error))
        except PlatformError as error:
            held.log("interrupted", error=str(error))
        except Exception:  # A fault of our own must not keep a job from the staff for ever.
            _give_up_if_late(held)
            raise
        _give_up_if_late(held)


def _give_up_if_late(held: HeldJob) -> None:
    job = held.job
    if job.is_unfinished and job.waited > (FOLLOW_FOR if job.awaited else PATIENCE):
        held.leave(_NEVER_CAME[job.awaited] if job.awaited else "no_answer")


def _advance(held: HeldJob, client: object) -> None:
    """Where it returns with the job unfinished, a later run looks again."""
    connector, job, request = held.connector, held.job, held.request
    if job.receipt and not job.awaited:
        result = connector.follow(client, job.receipt)
        if result.state == "running":
            return None
        if result.state == "refused":
            return held.leave("refused", result.detail)

    ours = orders.stored(request.order_id)
    if not (ours and ours.source == connector.source and ours.source_id):
        return held.leave(connector.not_found)
    order = connector.read_order(client, ours.source_id)
    if order is None:
        return held.leave(connector.not_found)
    operation = connector.operations[request.kind](client, request, order)
    # A platform may respell an address that it has accepted, so its word counts as well as what it shows.
    is_made = (job.is_accepted and not job.receipt) or operation.is_made()
    if job.awaited or (job.sends and is_made):
        return _finish(held, operation)
    if job.sends and (job.is_accepted or job.waited < SETTLE):
        return None

    reason = _why_not_wanted(held) or why_not_theirs(request, ours, order)
    if reason:
        return held.leave(reason)
    if is_made:  # By the staff, or by an earlier job for this request.
        return _finish(held, operation)
    plan = operation.plan()
    if not callable(plan):
        _refresh(held, operation)
        return held.leave(plan)
    return _send(held, client, plan)


def _why_not_wanted(held: HeldJob) -> Reason | None:
    if held.request.unverified:
        return "unverified"
    if held.request.kind not in settings().changes_on:
        return "turned_off"
    if held.job.sends >= MOST_SENDS:
        return "no_answer"
    if held.request.version != held.job.request_version:
        return "added_to"
    return None


def _send(held: HeldJob, client: object, send: Send) -> None:
    if not held.save_if_unchanged(state="sent", sends=held.job.sends + 1, sent_at=clock.now()):
        return _advance(held, client)  # Something was added since the checks, so they are made again.
    result = send()
    if result.state == "refused":
        return held.leave("refused", result.detail)
    if result.state != "unknown":
        held.save(is_accepted=True, receipt=result.receipt)
    return _advance(held, client)


def _finish(held: HeldJob, operation: Operation[Any, Any]) -> None:
    flaw, was_awaited = operation.flaw(), held.job.awaited
    if flaw == "refund_missing" and not was_awaited and held.job.waited < SETTLE:
        return None  # The refund follows the cancellation.
    outcome = operation.outcome()
    if flaw or not (was_awaited and outcome.awaited):  # Otherwise there is no news.
        _refresh(held, operation)
    if flaw == "refund_missing" and was_awaited:
        held.tell("refund_failed")
        return held.leave("refund_failed")
    if flaw:
        return held.leave(flaw)
    if outcome.awaited:
        held.save(state="sent", awaited=outcome.awaited, due=clock.now() + FOLLOW_EVERY)
        return held.tell(outcome.sentence)
    return held.close(outcome.sentence, outcome.state)


def _refresh(held: HeldJob, operation: Operation[Any, Any]) -> None:
    """Until its webhook came, the order in the chat and at the desk would contradict the outcome."""
    with suppress(PlatformError):
        held.connector.refresh(operation.client, operation.order)
