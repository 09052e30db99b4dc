"""A proposal that a shopper was shown, and the request that approving it would make."""

import hashlib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from agent.tool import Tool, ToolError
from functions import clock, tools
from functions.conversations import store as conversations
from functions.conversations.entries import Proposed, Turn
from functions.conversations.replies import Decision
from functions.counters import shortfalls
from functions.errors import Refused
from functions.identity.arrival import Arrival
from functions.identity.caller import Caller
from functions.requests import store
from functions.requests.record import Request, for_staff
from functions.settings import settings
from functions.shop import request_kinds
from functions.shop.changes import Change
from functions.tools.invoker import ToolLambdas
from functions.workflows import tickets

TIME_TO_READ_A_MAIL = timedelta(days=3)  # Approving checks the order again, however late it is.


@dataclass(frozen=True)
class StoredProposal:
    caller: Caller
    turn: Turn
    position: int  # Among the turn's proposals, from 1.

    @property
    def id(self) -> str:
        return self.turn.approval_id(self.position)

    @property
    def entry(self) -> Proposed:
        return self.turn.answer.proposals[self.position - 1]

    @property
    def decision(self) -> Decision | None:
        return self.turn.decisions.get(self.position)

    @property
    def is_offered(self) -> bool:
        """The shop may have turned the tool off since, or changed what it returns."""
        return self._parsed is not None and self.entry.tool not in settings().tools_off

    @property
    def is_ticket(self) -> bool:
        return request_kinds.of(self.entry.tool).is_ticket

    @cached_property
    def tool(self) -> Tool:
        return tools.load(self.entry.tool)

    @property
    def change(self) -> Change:
        if isinstance(self._parsed, Change):
            return self._parsed
        return Change()

    @cached_property
    def details(self) -> dict[str, Any]:
        """What was asked for. The fields that every `Change` has only say how to approve it, and are left out."""
        conditions = self.change.model_fields_set & Change.model_fields.keys()
        return {name: value for name, value in self.entry.proposal.items() if name not in conditions}

    @cached_property
    def slot(self) -> tuple[str, str]:
        """The key that the same thing would have if it were asked for twice."""
        if self.is_ticket:
            return tickets.slot(self.caller, self.turn.conversation_id)
        conversation = self.turn.conversation_id if self.change.with_conversation else None
        subject = self.change.subject or _digest(json.dumps([self.details, conversation], sort_keys=True))
        return store.partition_key(self.caller, self.change.order_id), f"{store.OPEN}{self.entry.tool}#{subject}"

    @property
    def topic(self) -> str:
        """The slot, in a form that a client may see."""
        return _digest(json.dumps([self.turn.conversation_id, *self.slot]))[:12]

    def tool_still_agrees(self, arrival: Arrival) -> bool:
        """Whether it would propose the same now. A price may have changed, or a deadline passed."""
        try:
            again = ToolLambdas(self.caller, arrival.trace_id)(self.tool, self.tool.parse(self.entry.arguments))
        except ToolError as error:
            if error.code == ToolError.unexpected().code:
                raise Refused.unavailable() from None
            return error.code == "already_requested"  # Approving it again finds the first request.
        language = self.turn.language
        is_a_change = isinstance(again, Change) and again.subject == self.change.subject
        return is_a_change and again.say(language) == self.change.say(language)

    def as_request(self, replaces: str | None) -> Request:
        with_conversation = self.change.with_conversation
        return Request(
            id=tickets.reference(self.id),
            kind=self.entry.tool,
            order_id=self.change.order_id,
            details=self.details,
            summary=self.entry.summary,
            translations=for_staff(self._parsed, self.turn.language),
            language=self.turn.language,
            shopper=self.caller,
            requested_at=clock.now(),
            conversation_id=self.turn.conversation_id,
            conversation=tickets.transcript(self.caller, self.turn.conversation_id) if with_conversation else (),
            replaces=replaces,
            slot=self.slot[1],
            proposed_at=self.turn.shopper.at,
            takes_photos=self.change.takes_photos,
            reason=self._reason_for_ticket() if self.is_ticket else None,
        )

    def _reason_for_ticket(self) -> str:
        before = conversations.one(self.caller, self.turn.conversation_id, self.turn.number - 1)
        turns = [before, self.turn] if before else [self.turn]
        return shortfalls.before_a_hand_over(turns) or "through_the_agent"

    @cached_property
    def _parsed(self) -> object | None:
        if self.entry.tool not in tools.names():
            return None
        try:
            parsed: object = self.tool.returns.validate_python(self.entry.proposal)
        except ValidationError:
            return None
        return parsed


def proposals_expire_at(are_read_later: bool) -> datetime:
    usual = timedelta(minutes=settings().approval_minutes)
    return clock.now() + (max(usual, TIME_TO_READ_A_MAIL) if are_read_later else usual)


def proposals_of(caller: Caller, turns: Iterable[Turn]) -> list[StoredProposal]:
    proposals = []
    for turn in turns:
        for index in range(len(turn.answer.proposals)):
            proposals.append(StoredProposal(caller, turn, position=index + 1))
    return proposals


def find(caller: Caller, approval_id: str) -> tuple[StoredProposal, list[Turn]]:
    """A proposal, and its conversation from that turn on. Someone else's looks exactly like a missing one."""
    parts = re.fullmatch(r"([0-9a-f]{32})-([1-9][0-9]{0,7})(-[0-9]{1,2})?", approval_id)
    if parts:
        conversation_id, turn_number = parts[1], int(parts[2])
        turns = list(conversations.since(caller, conversation_id, turn_number - 1))
        for proposal in proposals_of(caller, turns[:1]):
            if proposal.id == approval_id:
                return proposal, turns
    raise Refused("approval_not_found", "There is no such approval.")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
