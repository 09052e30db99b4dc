"""The tool loop. The model chooses; the toolbox decides what may run; the evidence decides what may be said.

Each round asks the model once, and its reply is one of three things:

- Tool calls. The toolbox runs them, and their results go to the model in the next round.
- An answer. If it passes the check, the turn ends. If not, the model may write it once more.
- A fault, such as an outage or a reply that was cut off. The turn ends, unless dropping the history would help.

Messages are only appended to, and are dropped when the turn ends. The loop changes nothing, so a turn that crashed
is simply asked again.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol

from agent import plain_text
from agent.model_calls import ModelCalls
from agent.models import Message
from agent.reply import DECLINED, Call, ModelReply
from agent.toolbox import Refusal, Step, Toolbox
from agent.views import Proposal

Outcome = Literal["answered", "needs_approval", "limit_reached", "timed_out", "declined", "model_failed", "ungrounded"]

REWRITE = "This is the application, not the user. Your answer was not shown. Write all of it again, corrected: "

_INCOMPLETE = Refusal("stop_reason", "incomplete_reply", "The reply that held this call did not end properly.")
_OVER_LIMIT = Refusal("limit", "limit_reached", "This question has used all of its calls.")


class Check(Protocol):
    def unsupported(self, answer: str, steps: Iterable[Step]) -> str | None:
        """What is wrong with an answer, if anything: one word for the log, then perhaps a colon and a hint."""
        ...


@dataclass(frozen=True)
class Ending:
    outcome: Outcome
    text: str | None = None  # The model's answer, as plain text and checked.
    step: Step | None = None  # The step whose Statement is the answer, or the first that made a Proposal.
    cause: str | None = None  # One word for the log, on why the model gave no answer.
    cut_short: Outcome | None = None  # How the model failed, in a turn whose proposals stand all the same.


def message(role: str, text: str) -> Message:
    return {"role": role, "content": [{"text": text}]}


def answer(
    question: str,
    history: Sequence[Message],
    model: ModelCalls,
    toolbox: Toolbox,
    evidence: Check,
    max_calls: int,
    data: str | None = None,
) -> Ending:
    """`data` is what the application has looked up already. It goes in a block of its own, before the question.

    A proposal stands once its tool has made it, whatever the model goes on to do.
    """
    asking = message("user", question)
    if data:
        asking["content"].insert(0, {"text": data})
    loop = _Loop(model, toolbox, evidence, max_calls, asking, messages=[*history, asking])
    ending = loop.run()
    if not toolbox.proposals:
        return ending

    proposing = replace(ending, outcome="needs_approval", step=toolbox.proposals[0])
    if ending.outcome == "answered":
        return proposing
    # The model gave no final answer. What it wrote beside its proposals is shown if it passes the same check.
    text = loop.whole_answer(final="")
    if text and ending.outcome != "declined" and not evidence.unsupported(text, toolbox.steps):
        proposing = replace(proposing, text=text)
    return replace(proposing, cut_short=ending.outcome)


@dataclass
class _Loop:
    """Each `_after_…` method returns how the turn ends, or None to ask the model again."""

    model: ModelCalls
    toolbox: Toolbox
    evidence: Check
    max_calls: int
    question: Message
    messages: list[Message]
    # The model takes what it wrote beside a proposal, such as an apology, as said, and will not write it again.
    said_so_far: list[str] = field(default_factory=list)
    has_dropped_history: bool = False
    has_asked_for_rewrite: bool = False

    def run(self) -> Ending:
        while True:
            reply = self.model.ask(self.messages)
            has_said_it_all = reply.fault == "empty_reply" and self.said_so_far
            if reply.fault and not has_said_it_all:
                ending = self._after_fault(reply.fault, reply.calls)
            elif reply.calls:
                ending = self._after_calls(reply)
            else:
                ending = self._after_answer(reply)
            if ending:
                return ending

    def whole_answer(self, final: str) -> str:
        """As the user will read it, so that the check sees the same text."""
        not_repeated = [text for text in self.said_so_far if text not in final]
        return plain_text.from_markdown("\n".join([*not_repeated, final]))

    @property
    def _can_ask_again(self) -> bool:
        return self.model.count < self.max_calls

    def _after_calls(self, reply: ModelReply) -> Ending | None:
        if not self._can_ask_again:
            return self._end_at_limit(reply, "model_calls")
        if len(reply.calls) > self.toolbox.room:
            return self._end_at_limit(reply, "tool_calls")

        steps = self._run(reply.calls, reply.text)
        if self._is_the_answer(steps):
            return Ending("answered", step=steps[0])
        self.messages.append({"role": "assistant", "content": reply.content})
        self.messages.append({"role": "user", "content": [step.as_block() for step in steps]})
        return None

    def _after_answer(self, reply: ModelReply) -> Ending | None:
        text = self.whole_answer(reply.text)
        fault = self.evidence.unsupported(text, self.toolbox.steps)
        if not fault:
            return Ending("answered", text=text)

        self.said_so_far = []  # It was part of what failed the check.
        # An empty reply cannot be sent back to the model, so it cannot be asked to correct one.
        if self.has_asked_for_rewrite or not self._can_ask_again or not reply.text:
            return Ending("ungrounded", cause=fault.partition(":")[0])
        self.has_asked_for_rewrite = True
        self.messages.append({"role": "assistant", "content": reply.content})
        self.messages.append(message("user", REWRITE + fault))
        return None

    def _after_fault(self, fault: str, calls: Sequence[Call]) -> Ending | None:
        self.toolbox.refuse(calls, self.model.count, _INCOMPLETE)
        if fault == "too_long" and self._can_ask_again and not self.has_dropped_history:
            self.has_dropped_history = True
            self.messages = [self.question]
            self.said_so_far = []
            return None
        if fault in DECLINED:
            return Ending("declined", cause=fault)
        if fault == "timeout":
            return Ending("timed_out", cause=fault)
        return Ending("model_failed", cause=fault)

    def _end_at_limit(self, reply: ModelReply, limit: str) -> Ending:
        """No model call will read a result, but the user can read a proposal. So only those calls are run."""
        proposing = [call for call in reply.calls if self.toolbox.can_propose(call)][: self.toolbox.room]
        self._run(proposing, reply.text)
        others = [call for call in reply.calls if call not in proposing]
        self.toolbox.refuse(others, self.model.count, _OVER_LIMIT)
        return Ending("limit_reached", cause=limit)

    def _run(self, calls: Sequence[Call], text_beside_them: str) -> list[Step]:
        # The time after the model's deadline is the application's, so no call of the model's may run into it.
        steps = self.toolbox.run(calls, self.model.count, deadline=self.model.deadline)
        if text_beside_them and any(isinstance(step.value, Proposal) for step in steps):
            self.said_so_far.append(text_beside_them)
        return steps

    def _is_the_answer(self, steps: list[Step]) -> bool:
        """Whether the only call was to a tool whose result is shown as it stands, which saves a model call."""
        if len(steps) != 1:
            return False
        step = steps[0]
        if step.error or step.tool is None or not step.tool.is_reply:
            return False
        # If an earlier call made a proposal, the model has more to explain.
        return all(proposal is step for proposal in self.toolbox.proposals)
