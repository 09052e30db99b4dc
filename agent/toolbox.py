"""Decides which of the model's calls may run, and runs them. Every call gets a result, whatever happens.

The guards, in order: the tool is offered; its arguments are valid; those that must not be guessed (a `Ref`) came from
an earlier result; it ends in time; its result is small enough. An identical call runs once in a turn. Nothing here
outlives the turn.
"""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from pydantic import BaseModel

from agent.deadline import Deadline, in_background
from agent.models import Block
from agent.reply import Call
from agent.tool import MAX_RESULT_BYTES, Tool, ToolError, size_of
from agent.trace import Trace, milliseconds
from agent.views import FOR_LOG, Proposal, Ref, found

MAX_TURN_RESULT_BYTES = 96_000
# Without this, a successful call reads as a change that was made.
_AWAITING = {"awaiting_approval": "Not sent yet. The user will see its summary and a button under your answer."}

Invoke = Callable[[Tool, BaseModel], Any]
"""Runs a tool for the turn's caller, wherever it lives, and returns its declared type or raises ToolError."""


class Refusal(ToolError):
    """An error from a guard, not from the tool."""

    def __init__(self, guard: str, code: str, hint: str) -> None:
        super().__init__(code, hint)
        self.guard = guard

    @classmethod
    def of(cls, guard: str, error: ToolError) -> "Refusal":
        return cls(guard, error.code, error.hint)


@dataclass
class Step:
    """One call, and what became of it."""

    call: Call
    model_call: int | None  # Which model call asked for it. None when the application did.
    tool: Tool | None
    arguments: BaseModel | None = None
    value: Any = None
    error: ToolError | None = None
    start: float = field(default_factory=time.monotonic)
    end: float = 0
    _shown: dict[str | None, dict[str, Any]] = field(default_factory=dict)
    asked_by: str = "model"

    @property
    def status(self) -> str:
        return "error" if self.error else "success"

    @property
    def ms(self) -> int:
        return milliseconds(self.end - self.start)

    def shown(self, context: str | None = None) -> dict[str, Any]:
        """The result as the model sees it or, with FOR_LOG, with its private fields masked."""
        if self.error and context == FOR_LOG:
            # A hint can quote what the model wrote, and so what the user wrote.
            return {"error": {"code": self.error.code}}
        if self.error:
            return {"error": {"code": self.error.code, "hint": self.error.hint}}
        assert self.tool
        if context not in self._shown:
            self._shown[context] = self.tool.show(self.value, context)
        return self._shown[context]

    def as_block(self) -> Block:
        shown = self.shown()
        if isinstance(self.value, Proposal):
            shown = shown | _AWAITING
        return {"toolResult": {"toolUseId": self.call.id, "status": self.status, "content": [{"json": shown}]}}


class _Invocation(NamedTuple):
    """A tool that was started with certain arguments. Identical calls share one."""

    outcome: Future[tuple[Any, float]]  # Its value or its ToolError, and when it ended.
    deadline: Deadline


@dataclass
class Toolbox:
    """Only its own methods change it. What differs for one batch is an argument of `run`."""

    tools: Final[Sequence[Tool]]  # Those that the model is offered.
    invoke: Final[Invoke]
    deadline: Final[Deadline]
    trace: Final[Trace]
    max_calls: Final[int]
    tool_seconds: Final[float]
    refs: Final[list[str]] = field(default_factory=list)  # The keys of the Refs from earlier results, oldest first.
    asked_by: Final[str] = "model"
    steps: Final[list[Step]] = field(default_factory=list)
    calls_made: int = 0
    _result_bytes: int = 0
    _invocations: dict[tuple[str, str], _Invocation] = field(default_factory=dict)
    max_bytes: Final[int] = MAX_TURN_RESULT_BYTES

    @property
    def room(self) -> int:
        """How many more calls this turn may make."""
        return self.max_calls - self.calls_made

    @property
    def values(self) -> list[Any]:
        return [step.value for step in self.steps if not step.error]

    @property
    def proposals(self) -> list[Step]:
        return [step for step in self.steps if isinstance(step.value, Proposal)]

    def can_propose(self, call: Call) -> bool:
        return any(tool.name == call.name and tool.can_propose for tool in self.tools)

    def run(
        self,
        calls: Sequence[Call],
        model_call: int | None = None,
        *,
        asked_by: str | None = None,
        tools: Sequence[Tool] | None = None,
        deadline: Deadline | None = None,
    ) -> list[Step]:
        """Run a batch in parallel. All are checked before any result is in, so none can vouch for another.

        The application may call `tools` that the model was not offered, and set a `deadline` before the turn's.
        """
        self.calls_made += len(calls)
        steps = [_step(call, model_call, tools or self.tools) for call in calls]
        latest = Deadline(min(self.deadline.at, (deadline or self.deadline).at))
        for step in steps:
            try:
                self._start(step, latest)
            except ToolError as error:
                _fail(step, error)
        for step in steps:
            if step.error:
                continue
            try:
                self._collect(step)
            except ToolError as error:
                _fail(step, error)
        self._record(steps, asked_by or self.asked_by)
        return steps

    def adopt(self, steps: Sequence[Step]) -> None:
        """Count steps that another toolbox ran and traced as results of this one. They use none of its calls."""
        for step in steps:
            outcome: Future[tuple[Any, float]] = Future()
            outcome.set_result((step.error or step.value, step.end))
            self._invocations[_key_of(step)] = _Invocation(outcome, self.deadline)
            self._accept(step, size_of(step.shown()))
        self.steps.extend(steps)

    def refuse(self, calls: Sequence[Call], model_call: int, why: Refusal) -> None:
        kept = calls[: 2 * self.max_calls + 32]  # A flood is not stored.
        steps = [_step(call, model_call, self.tools) for call in kept]
        for step in steps:
            step.error, step.end = why, step.start
        self._record(steps, self.asked_by)

    def _start(self, step: Step, latest: Deadline) -> None:
        """Apply the guards that come before a call, and start it in the background."""
        tool = step.tool
        if tool is None:
            names = ", ".join(offered.name for offered in self.tools)
            raise Refusal("tool_list", "unknown_tool", f"There is no such tool. The tools are: {names}.")
        try:
            step.arguments = tool.parse(step.call.input)
        except ToolError as error:
            raise Refusal.of("arguments", error) from None
        if tool.needs and tool.needs.key_of(dict(step.arguments)) not in self.refs:
            names = " and ".join(tool.needs.model_fields)
            hint = f"{names} must be copied from one entry of an earlier result. Get that result first; do not guess."
            raise Refusal("provenance", "unknown_reference", hint)
        key = _key_of(step)
        if key not in self._invocations:
            outcome = in_background(self._invoke, tool, step.arguments)
            self._invocations[key] = _Invocation(outcome, latest.within(self.tool_seconds))

    def _invoke(self, tool: Tool, arguments: BaseModel) -> tuple[Any, float]:
        try:
            return self.invoke(tool, arguments), time.monotonic()
        except ToolError as error:
            return error, time.monotonic()
        except Exception:  # Its message could hold anything. Logging it is the invoker's job.
            return ToolError.unexpected(), time.monotonic()

    def _collect(self, step: Step) -> None:
        """Wait for a call that was started, and apply the guards that come after it."""
        invocation = self._invocations[_key_of(step)]
        try:
            step.value, end = invocation.outcome.result(invocation.deadline.remaining)
        except TimeoutError:
            raise Refusal("timeout", "timeout", "It took too long. Say that this cannot be checked now.") from None
        step.end = max(end, step.start)  # A repeated call gets a result that ended before the call was made.
        if isinstance(step.value, ToolError):
            raise step.value
        size = size_of(step.shown())
        if size > min(MAX_RESULT_BYTES, self.max_bytes - self._result_bytes):
            raise Refusal.of("size", ToolError.too_large())
        self._accept(step, size)

    def _accept(self, step: Step, size: int) -> None:
        """The model will see this result, so later calls may use the Refs in it."""
        self._result_bytes += size
        for ref in found(Ref, step.value):
            self.refs.append(ref.key)

    def _record(self, steps: list[Step], asked_by: str) -> None:
        self.steps.extend(steps)
        for step in steps:
            step.asked_by = asked_by
            # Only what has been parsed is logged: a made-up name or a raw argument has no type to be masked by.
            self.trace.record(
                "tool_call",
                step.start,
                step.end,
                tool=step.tool.name if step.tool else "(unknown)",
                asked_by=asked_by,
                model_call=step.model_call,
                arguments=step.arguments and step.arguments.model_dump(mode="json", context=FOR_LOG),
                result=step.shown(FOR_LOG),
                status=step.status,
                error=step.error and step.error.code,
                guard=step.error.guard if isinstance(step.error, Refusal) else None,
            )


def _step(call: Call, model_call: int | None, tools: Sequence[Tool]) -> Step:
    for tool in tools:
        if tool.name == call.name:
            return Step(call, model_call, tool)
    return Step(call, model_call, tool=None)


def _fail(step: Step, error: ToolError) -> None:
    step.value, step.error = None, error
    step.end = step.end or time.monotonic()


def _key_of(step: Step) -> tuple[str, str]:
    """The same for identical calls, however their arguments were spelt."""
    assert step.arguments is not None
    return step.call.name, step.arguments.model_dump_json()
