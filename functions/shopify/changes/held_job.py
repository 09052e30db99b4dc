"""A worker's writes to one job. Each holds only while nobody else has taken the job or closed its request."""

from dataclasses import replace
from typing import Any

from functions.platform import log, metrics, races, transactions
from functions.requests import acting, store
from functions.requests.job import Job, Reason
from functions.requests.record import Action, Request
from functions.requests.store import Stored
from functions.shop import clock
from functions.shopify.errors import FAULTS

ATTEMPTS = 8
MAX_DETAIL = 300
BY = "Shopify"


class Overtaken(Exception):
    """The request was closed or erased, or another worker has its job."""


class HeldJob:
    def __init__(self, stored: Stored) -> None:
        self._stored = stored

    @property
    def request(self) -> Request:
        return self._stored.request

    @property
    def job(self) -> Job:
        assert self.request.job
        return self.request.job

    def save(self, **changes: Any) -> None:
        """Messages and replies may come at any time, and do not stop this."""
        for _ in races.attempts(ATTEMPTS):
            if self.save_if_unchanged(**changes):
                return
        raise Overtaken

    def save_if_unchanged(self, **changes: Any) -> bool:
        """If something has been added to the request, nothing is saved, and `request` now shows the addition."""
        changed = self._with_job(**changes, revision=self.job.revision + 1)
        assert changed.request.job
        if transactions.commit([store.put_job(self._stored, changed.request.job)]):
            self._stored = changed
            return True
        current = store.still_open(self._stored)
        if current is None or current.request.job != self.job:
            raise Overtaken
        self._stored = current
        return False

    def leave(self, reason: Reason, detail: str | None = None) -> None:
        self.save(state="left", reason=reason, detail=detail and detail[:MAX_DETAIL])
        # These two are for an engineer. The rest are a shop's ordinary work.
        counted = metrics.count(FAULTS) if reason in ("no_access", "no_answer") else {}
        self.log("left", reason=reason, **counted)

    def close(self, text: str) -> None:
        for _ in races.attempts(ATTEMPTS):
            if self.request.waiting_since and any(each.at > self.job.queued_at for each in self.request.messages):
                return self.leave("done_but_asked")  # Closing would bury their question.
            done = self._with_job(state="done")
            if acting.attempt(done, Action(kind="done", by=self.job.by or BY, at=clock.now(), text=text)):
                self._stored = done
                return self.log("done")
            self.save()  # It reads what came between.
        raise Overtaken

    def log(self, outcome: str, **facts: Any) -> None:
        about = {"request": self.request.id, "kind": self.request.kind, "orders": [self.request.order_id]}
        log.logger.info("shopify_change", extra={"outcome": outcome, "sends": self.job.sends, **about, **facts})

    def _with_job(self, **changes: Any) -> Stored:
        job = self.job.model_copy(update=changes)
        return replace(self._stored, request=self.request.model_copy(update={"job": job}))
