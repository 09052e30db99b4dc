"""Checks the model's answer against the facts. An order that it names and never fetched is fetched here first."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from agent.toolbox import Step, Toolbox
from agent.views import found
from functions import clock, project
from functions.chat import replay, shop_facts
from functions.chat.answer_check import Facts, Fault, RequestFact, fault_in
from functions.chat.lookups import MAX_ORDERS, look_up_only
from functions.conversations.entries import RefusedAnswer
from functions.settings import settings
from functions.workflows.situation import Situation

# The check has fewer states than an approval has. These are the ones that it knows under another name.
_AS_FACT = {"pending": "proposed", "expired": "rejected", "stale": "rejected"}


@dataclass(frozen=True)
class AnswerCheck:
    situation: Situation
    toolbox: Toolbox
    context: str  # What the prompt told the model about today and the shopper.
    refused: list[RefusedAnswer] = field(default_factory=list)  # For the staff to read.

    def unsupported(self, answer: str, steps: Iterable[Step]) -> str | None:
        start = time.monotonic()
        fault = self._fault_in(answer)
        if fault:
            self.toolbox.trace.record("answer_check", start, status="refused", fault=fault.kind)
            self.refused.append(RefusedAnswer(text=answer, fault=fault.kind, hint=fault.hint))
            return f"{fault.kind}: {fault.hint}"
        return None

    def _fault_in(self, answer: str) -> Fault | None:
        has_orders = not self.situation.arrival.caller.visitor_id
        return fault_in(answer, self._facts(), self._look_up if has_orders else None)

    def _look_up(self, order_ids: list[str]) -> Facts:
        look_up_only(self.toolbox, order_ids[:MAX_ORDERS], asked_by="answer_check")
        return self._facts()

    def _facts(self) -> Facts:
        situation = self.situation
        established = [self.context, settings().shop_name, project.instructions(), *situation.refs]
        shop_said, proposed = [project.instructions(), shop_facts.calendar()], []
        for turn in situation.earlier:
            shop_said += [note.text for note in turn.notes]
            summaries = [proposal.summary for proposal in turn.answer.proposals]
            established += found(str, [turn.answer.text, turn.answer.cards, summaries, turn.decisions, turn.notes])
            proposed += summaries
        approvals = map(situation.states.approval, situation.states.proposals)
        earlier_questions = [turn.shopper.text for turn in situation.earlier]
        return Facts(
            shopper_said=[situation.text, *earlier_questions],
            established=established,
            trusted=replay.trusted(situation.earlier),
            steps=self.toolbox.steps,
            now=clock.now(),
            requests=self._requests(),
            orders_in_view=situation.orders_in_view,
            shop_said=shop_said,
            proposed=proposed,
            has_notices=any(each.state == "done" and not each.request_id for each in approvals),
        )

    def _requests(self) -> list[RequestFact]:
        states = self.situation.states
        facts = []
        for stored in states.requests:
            request = stored.request
            if request.opens_to(states.caller):
                facts.append(RequestFact(request.id, request.kind, request.order_id, request.state))
        for proposal in states.proposals:
            approval = states.approval(proposal)
            if approval.state == "done" and not approval.request_id:
                continue  # It only turned notices on or off, which is no evidence that the shop has acted.
            state = _AS_FACT.get(approval.state, approval.state)
            if state == "replaced" and not approval.request_id:  # It was retired before it was ever sent.
                state = "rejected"
            facts.append(RequestFact(approval.request_id, proposal.entry.tool, proposal.change.order_id, state))
        return facts
