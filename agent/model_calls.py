"""A turn's calls to the model: retried inside the deadline, counted and traced. A failure comes back as a value."""

import random
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from agent.deadline import Deadline, in_background
from agent.models import Message, Model, ModelError, Prompt, Response
from agent.reply import ModelReply, read
from agent.trace import Trace

ATTEMPTS = 4
FIRST_PAUSE_SECONDS = 0.25


@dataclass
class ModelCalls:
    model: Model
    prompt: Prompt
    deadline: Deadline
    trace: Trace
    count: int = 0
    tokens: Counter[str] = field(default_factory=Counter)
    answered_by: str | None = None
    _used_ids: set[str] = field(default_factory=set)  # Of the turn's tool calls. No two may share one.

    def ask(self, messages: Sequence[Message]) -> ModelReply:
        """One model call, as the limits count them. Only a busy model is tried again."""
        self.count += 1
        attempt = 1
        while True:
            outcome = self._attempt(messages, attempt)
            if not isinstance(outcome, ModelError):
                return read(outcome, self._used_ids)
            # The pause doubles each time, and is partly random so that turns do not all retry at the same moment.
            pause = FIRST_PAUSE_SECONDS * 2 ** (attempt - 1) * random.uniform(0.5, 1)
            if outcome.failure != "busy" or attempt == ATTEMPTS or pause >= self.deadline.remaining:
                return ModelReply(fault=outcome.failure)
            time.sleep(pause)
            attempt += 1

    def _attempt(self, messages: Sequence[Message], attempt: int) -> Response | ModelError:
        start = time.monotonic()
        facts: dict[str, Any] = {"model_call": self.count, "attempt": attempt}
        try:
            response = self._converse(messages)
        except ModelError as error:
            self.trace.record("model_call", start, **facts, status="error", error=error.code, cause=error.message[:600])
            return error
        usage = vars(response.usage)
        self.tokens.update(usage)
        self.answered_by = response.model
        if response.filters:
            facts["cause"] = ", ".join(response.filters)
        self.trace.record("model_call", start, **facts, status="success", stop_reason=response.stop_reason, **usage)
        return response

    def _converse(self, messages: Sequence[Message]) -> Response:
        seconds = self.deadline.remaining
        try:
            if not seconds:
                raise TimeoutError  # Nobody would read the reply, and it would still be paid for.
            return in_background(self.model.converse, self.prompt, list(messages), seconds).result(seconds)
        except TimeoutError:
            raise ModelError("timeout", "DeadlineExceeded", "No reply came within the turn's deadline.") from None
