"""Carries changes out in the stage's platform, when a job is queued and once a minute for those that had to wait.

It holds the write access. No route leads to it, and no other Lambda of the stack may invoke it.
"""

from collections.abc import Iterable
from typing import Any

from agent.tool import Access
from agent.views import found
from functions import clock
from functions.aws import log, metrics
from functions.aws.tables import BY_FORMAT, CONVERSATIONS, DESK, REQUESTS, from_wire
from functions.connectors.jobs import worker
from functions.connectors.jobs.connector import for_platform
from functions.requests import store
from functions.requests.store import Stored
from functions.settings import settings
from functions.shop import intake

TIMEOUT_SECONDS = 110
SECONDS_TO_FINISH = 30  # For the call that is under way, and for recording what came of it.
SECONDS_FOR_ONE = 20


def access_for(platform: str) -> tuple[Access, ...]:
    return (
        REQUESTS.access("GetItem", "PutItem", "UpdateItem", "DeleteItem"),
        REQUESTS.access("Query", index=BY_FORMAT),
        CONVERSATIONS.access("Query", "PutItem", "UpdateItem"),
        DESK.access("PutItem"),
        *intake.ACCESS,
        *for_platform(platform).access,
    )


ACCESS = access_for("Shopify")


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    """The event only says where to look. What is done is read from the table, so no caller can ask for a change."""
    log.begin(context.aws_request_id)
    connector = for_platform(settings().platform)
    if event.get("doctor"):
        return connector.examine()
    worked = 0
    for listed in filter(_is_due, _candidates(event)):
        seconds = context.get_remaining_time_in_millis() / 1000 - SECONDS_TO_FINISH
        if seconds < SECONDS_FOR_ONE:
            break
        if (stored := store.still_open(listed)) and _is_due(stored):
            worked += 1
            try:
                worker.work(connector, stored, seconds)
            except Exception as error:  # One job must not keep the others waiting.
                private = found(str, [stored.request.details, stored.request.shopper.email])
                log.failure(error, private, request=stored.request.id, **metrics.count(connector.faults_metric))
    return {"jobs": worked}


def _candidates(event: dict[str, Any]) -> Iterable[Stored]:
    if "Records" in event:
        return [Stored.of(from_wire(record["dynamodb"]["NewImage"])) for record in event["Records"]]
    return store.of_the_shop(only_open=True)


def _is_due(stored: Stored) -> bool:
    """A job that was queued for another platform is never sent to this one. It stalls, and the staff are shown so."""
    job = stored.request.job
    return bool(job and job.platform == settings().platform and job.is_unfinished and job.due <= clock.now())
