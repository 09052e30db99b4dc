"""Functions and classes of earlier releases whose arguments or results have changed since, made of today's.

Only `aliases` imports this, when a program asks for one of them. Those releases gave and took `format1.Turn`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any, ParamSpec, Self, TypeVar

from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEvent

from agent.grounding import Evidence
from agent.loop import Ending
from agent.models import Message, Prompt
from agent.tool import Tool
from agent.toolbox import Toolbox
from agent.trace import Trace
from agent.views import found
from functions.conversations import answering, fallback, format1, presenting, quotas, replay, saving, store, tracing
from functions.conversations.lookups import look_up
from functions.conversations.replies import Approval, Decision, Question, Reply
from functions.identity.arrival import Arrival
from functions.identity.caller import Caller
from functions.orchestrator import idempotency
from functions.platform import api
from functions.platform.errors import Refused
from functions.platform.gateway import ApiError
from functions.platform.tables import REQUESTS, Item
from functions.requests import decisions, proposals, record, transaction
from functions.requests.store import Stored
from functions.requests.store import put_open as put_open_request
from functions.settings import settings
from functions.shop.changes import Change
from functions.shop.wording import Language

P = ParamSpec("P")
T = TypeVar("T")


def _raising_api_errors(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def call(*arguments: P.args, **named: P.kwargs) -> T:
        try:
            return function(*arguments, **named)
        except Refused as refusal:
            raise ApiError.of(refusal) from None

    return call


class Request(Arrival):
    @classmethod
    def of(cls, event: APIGatewayProxyEvent) -> "Request":
        return cls(**vars(api.arrival(event)))


count_question = _raising_api_errors(quotas.count_question)
partition_key = _raising_api_errors(store.partition_key)
erase = _raising_api_errors(store.erase)


def not_found() -> ApiError:
    return ApiError.of(store.not_found())


def from_item(item: Item) -> format1.Turn:
    return format1.downgrade(store.from_item(item))


@_raising_api_errors
def one(caller: Caller, conversation_id: str, number: int) -> format1.Turn | None:
    turn = store.one(caller, conversation_id, number)
    return format1.downgrade(turn) if turn else None


@_raising_api_errors
def recent(caller: Caller, conversation_id: str, count: int) -> list[format1.Turn]:
    return [format1.downgrade(turn) for turn in store.recent(caller, conversation_id, count)]


@_raising_api_errors
def since(caller: Caller, conversation_id: str, after: int) -> Iterator[format1.Turn]:
    return map(format1.downgrade, store.since(caller, conversation_id, after))


@_raising_api_errors
def append(caller: Caller, turn: format1.Turn) -> format1.Turn:
    saved = saving.save(caller, format1.upgrade(turn))
    assert saved  # Only an effect can be refused.
    return turn.numbered(saved.number)


@_raising_api_errors
def take(request: Arrival, question: Question) -> Reply:
    return answering.answer(request, question)


def fallback_answer(toolbox: Toolbox, order_ids: Sequence[str], language: Language) -> str:
    look_up(toolbox, order_ids, asked_by="fallback")
    return fallback.words(toolbox, language)


def replay_turns(turns: Sequence[format1.Turn]) -> list[Message]:
    upgraded = [format1.upgrade(turn) for turn in turns]
    return replay.replay(upgraded, [approval for turn in upgraded for approval in presenting.as_saved(turn)])


def evidence(question: str, turns: Sequence[format1.Turn], context: str) -> Evidence:
    said = [question, context, settings().shop_name, *(turns[-1].refs if turns else [])]
    for turn in turns:
        said += [turn.question, turn.reply.text, *found(str, [turn.reply.cards, turn.decision])]
    cue = re.compile(r"(#|(注文|追跡|伝票|ORDER|TRACKING) ?(番号|NUMBER|NO\.?|ID)?( IS|[はが:])?)[ 「*]*$")
    return Evidence(said, replay.trusted([format1.upgrade(turn) for turn in turns]), cue)


def begin_trace(request: Arrival) -> Trace:
    return tracing.begin(request)


def end_trace(request: Arrival, turn: format1.Turn, cause: str | None, prompt: Prompt, toolbox: Toolbox) -> None:
    tracing.end(request, format1.upgrade(turn), Ending(turn.reply.outcome, cause=cause), prompt, toolbox)


@_raising_api_errors
def decide(request: Arrival, approval_id: str, *, approve: bool) -> Decision:
    return decisions.decide(request, approval_id, approve=approve)


@dataclass(frozen=True)
class Pending:
    caller: Caller
    turn: format1.Turn
    approval: Approval
    proposed: format1.Proposed

    @classmethod
    def find(cls, caller: Caller, approval_id: str) -> Self:
        shown, _ = _raising_api_errors(proposals.find)(caller, approval_id)
        turn = format1.downgrade(shown.turn)
        if not (turn.reply.approval and turn.proposed and shown.position == 1):
            raise ApiError(404, "approval_not_found", "There is no such approval.")
        return cls(caller, turn, turn.reply.approval, turn.proposed)

    @cached_property
    def shown(self) -> proposals.Shown:
        return proposals.Shown(self.caller, format1.upgrade(self.turn), 1)

    @property
    def is_offered(self) -> bool:
        return self.shown.is_offered

    @property
    def tool(self) -> Tool:
        return self.shown.tool

    @property
    def change(self) -> Change:
        return self.shown.change

    @property
    def details(self) -> dict[str, Any]:
        return self.shown.details

    @property
    def slot(self) -> tuple[str, str]:
        return self.shown.slot

    @_raising_api_errors
    def tool_still_agrees(self, request: Arrival) -> bool:
        return self.shown.tool_still_agrees(request)

    def as_request(self, replaces: str | None) -> record.Request:
        return self.shown.as_request(replaces)


def record_decision(pending: Pending, decision: Decision) -> Decision | None:
    return transaction.record(pending.shown, decision)


def approve(pending: Pending, decision: Decision, request: record.Request | None) -> Decision | None:
    if request is None:
        return transaction.approve(pending.shown, decision, [])
    item = REQUESTS.get(*pending.slot)
    earlier = Stored.of(item) if item else None
    if request.replaces != (earlier.request.id if earlier else None):
        return None
    in_its_slot = request.model_copy(update={"slot": pending.slot[1]})
    return transaction.approve(pending.shown, decision, put_open_request(in_its_slot, pending.slot[0], earlier))


def once(key: str, caller: Caller, question: Question, context: Any, ask: Callable[[], Reply]) -> Reply:
    return idempotency.once(key, caller, question, context, lambda receipt: ask())
