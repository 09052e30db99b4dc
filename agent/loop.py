"""The tool loop. The model chooses; the toolbox decides what may run; the evidence decides what may be said.

Messages are only appended to, and are dropped when the turn ends. The loop changes nothing, so a turn that crashed
is simply asked again.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol

from agent.model_calls import ModelCalls
from agent.models import Message
from agent.reply import DECLINED, Call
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
    text: str | None = None  # The model's answer, checked.
    step: Step | None = None  # The step whose Statement is the answer, or the first that made a Proposal.
    cause: str | None = None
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
    loop = _Loop(model, toolbox, evidence, max_calls, [*history, asking])
    ending = loop.run(asking)
    if not toolbox.proposals:
        return ending
    proposing = replace(ending, outcome="needs_approval", step=toolbox.proposals[0])
    if ending.outcome == "answered":
        return proposing
    said = loop.whole_answer("")
    may_be_shown = said and ending.outcome != "declined" and not evidence.unsupported(said, toolbox.steps)
    return replace(proposing, text=said if may_be_shown else None, cut_short=ending.outcome)


@dataclass
class _Loop:
    model: ModelCalls
    toolbox: Toolbox
    evidence: Check
    max_calls: int
    messages: list[Message]
    # The model takes what it wrote beside a proposal, such as an apology, as said, and will not write it again.
    said_so_far: list[str] = field(default_factory=list)

    def run(self, asking: Message) -> Ending:
        may_start_over = may_rewrite = True
        while True:
            reply = self.model.ask(self.messages)
            is_last = self.model.count >= self.max_calls

            has_said_it_all = reply.fault == "empty_reply" and self.said_so_far
            if reply.fault and not has_said_it_all:
                self.toolbox.refuse(reply.calls, self.model.count, _INCOMPLETE)
                if reply.fault == "too_long" and may_start_over and not is_last:
                    self.messages, self.said_so_far, may_start_over = [asking], [], False
                    continue
                return Ending(_outcome_of(reply.fault), cause=reply.fault)

            if not reply.calls:
                text = self.whole_answer(reply.text)
                if not (fault := self.evidence.unsupported(text, self.toolbox.steps)):
                    return Ending("answered", text=text)
                self.said_so_far = []
                if is_last or not may_rewrite or not reply.text:
                    return Ending("ungrounded", cause=fault.partition(":")[0])
                self.messages += [{"role": "assistant", "content": reply.content}, message("user", REWRITE + fault)]
                may_rewrite = False
                continue

            is_over = is_last or len(reply.calls) > self.toolbox.room
            steps = self._run_only_proposals(reply.calls) if is_over else self._run(reply.calls)
            if reply.text and any(isinstance(step.value, Proposal) for step in steps):
                self.said_so_far.append(reply.text)
            if is_over:
                return Ending("limit_reached", cause="model_calls" if is_last else "tool_calls")
            if self._is_the_answer(steps):
                return Ending("answered", step=steps[0])

            self.messages.append({"role": "assistant", "content": reply.content})
            self.messages.append({"role": "user", "content": [step.as_block() for step in steps]})

    def whole_answer(self, final: str) -> str:
        not_repeated = [text for text in self.said_so_far if text not in final]
        return "\n".join([*not_repeated, final]).strip()

    def _run(self, calls: Sequence[Call]) -> list[Step]:
        # The time after the model's deadline is the application's, so no call of the model's may run into it.
        return self.toolbox.run(calls, self.model.count, deadline=self.model.deadline)

    def _run_only_proposals(self, calls: Sequence[Call]) -> list[Step]:
        """No model call remains to read a result, but the user can read a proposal."""
        proposing = [call for call in calls if self.toolbox.can_propose(call)][: self.toolbox.room]
        steps = self._run(proposing)
        self.toolbox.refuse([call for call in calls if call not in proposing], self.model.count, _OVER_LIMIT)
        return steps

    def _is_the_answer(self, steps: list[Step]) -> bool:
        if len(steps) != 1 or steps[0].error or not (steps[0].tool and steps[0].tool.is_reply):
            return False
        return all(proposal is steps[0] for proposal in self.toolbox.proposals)


def _outcome_of(fault: str) -> Outcome:
    if fault in DECLINED:
        return "declined"
    return "timed_out" if fault == "timeout" else "model_failed"
