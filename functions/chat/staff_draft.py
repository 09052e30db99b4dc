"""The agent drafts the staff's next reply to a request, with the same loop, tools and check as any other answer.

It reads as the request's shopper, and is offered no tool that proposes. Of the request it is given only what that
shopper has read or written: their messages, the summary, and the staff's replies.
"""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from functions import clock, locales
from functions.chat import gathering, words
from functions.chat.answer_check import Fault
from functions.chat.checker import AnswerCheck
from functions.conversations import store as conversations
from functions.conversations.entries import AgentEntry, Note, ShopperEntry, Turn
from functions.conversations.replies import ReplyUsage
from functions.errors import Refused
from functions.identity.arrival import Arrival
from functions.identity.caller import Caller
from functions.locales.recognition import language_of
from functions.requests import store
from functions.requests.record import STAFF_WROTE, Request
from functions.requests.store import Stored
from functions.settings import settings
from functions.workflows.assistance import Suggestion
from functions.workflows.proposal_states import ProposalStates
from functions.workflows.situation import Situation
from functions.workflows.staff_actions import MAX_REPLY_CHARACTERS


@dataclass(frozen=True)
class _AtTheDesk(Situation):
    request: Request

    @property
    def orders_in_view(self) -> list[str]:
        return [self.request.order_id] if self.request.order_id else super().orders_in_view


class _StaffReplyCheck(AnswerCheck):
    """For words that the staff will send as their own."""

    def _fault_in(self, answer: str) -> Fault | None:
        if len(answer) > MAX_REPLY_CHARACTERS:
            return Fault("length", f"Keep it well under {MAX_REPLY_CHARACTERS} characters.")
        if said := re.search(locales.cues().only_the_agent_says, answer, re.IGNORECASE):
            hint = f'Leave out "{said[0]}". You write as the staff, and no button, card or form goes with your reply.'
            return Fault("voice", hint)
        return super()._fault_in(answer)


def write(partition: str, reference: str, trace_id: str, arrived: float) -> tuple[Suggestion, ReplyUsage]:
    stored = next((each for each in store.under([partition], only_open=True) if each.request.id == reference), None)
    if stored is None:
        raise Refused("request_closed", "This request has been closed.")
    situation = _situation(stored, trace_id, arrived)
    gathered = gathering.for_the_staff(situation, stored.request, _StaffReplyCheck)
    agent = words.as_entry(gathered, situation)
    # Otherwise its words are code's apology to a shopper, which offers them the staff's help.
    is_answered = agent.outcome == "answered"
    suggestion = Suggestion.model_validate(
        {
            "text": agent.text if is_answered else None,
            "fault": None if is_answered else agent.outcome,
            "steps": agent.steps,
            "refused": agent.refused,
            "trace_id": trace_id,
        }
    )
    return suggestion, gathered.usage


def _situation(stored: Stored, trace_id: str, arrived: float) -> Situation:
    request = stored.request
    # The reply will open only to the strongest proof that the request has had.
    caller = request.shopper.model_copy(update={"confirmed": request.needs_the_code})
    kept = conversations.last(caller, request.conversation_id, settings().history_turns + len(request.messages) + 1)
    turns = _copied_turns(request, before=kept[0].shopper.at if kept else None) + kept
    asked = _to_be_answered(request, turns)
    language = request.language
    for message in asked:
        language = language_of(message.text, language, language)

    # A message that got only "the staff will answer" is the question now, and no part of what came before it.
    earlier = [turn for turn in turns if turn.shopper not in asked or turn.agent or turn.notes]
    states = ProposalStates.read(caller, turns)
    others = [each for each in states.requests if each.request.id != request.id]
    return _AtTheDesk(
        arrival=Arrival(_reader_for(request, caller), caller_hash="", trace_id=trace_id, arrived=arrived),
        text="\n".join(message.text for message in asked),
        asked_at=clock.now(),
        language=language,
        conversation_id=request.conversation_id,
        earlier=earlier,
        states=replace(states, requests=[*others, stored]),
        request=request,
    )


def _reader_for(request: Request, shopper: Caller) -> Caller:
    """An unproved mail has no chat. Its answer goes only to one address, so it may tell of that address's orders."""
    address = request.visitors_address
    if shopper.writes_by_mail and address:
        return Caller(email=address, mail_address=address, channel=shopper.channel)
    return shopper


def _to_be_answered(request: Request, turns: list[Turn]) -> list[ShopperEntry]:
    """The request's messages that still wait, or else its last. The conversation may have gone on to other things."""
    began = request.proposed_at or request.requested_at
    opening = [turn.shopper for turn in turns if turn.shopper.at <= began and not turn.is_the_shops][-1:]
    if not opening and request.reason != STAFF_WROTE:
        opening = [ShopperEntry(text=request.summary, at=began)]
    added = [ShopperEntry(text=message.text, at=message.at, mail=message.mail) for message in request.messages]
    if not (opening or added):
        raise Refused("nothing_to_answer", "The shopper has written nothing that a draft could answer.")
    since = request.waiting_since
    if since and since <= request.requested_at:
        return opening + added
    return [message for message in added if since and message.at >= since] or (opening + added)[-1:]


def _copied_turns(request: Request, before: datetime | None) -> list[Turn]:
    """The request's own copy of what came before that time, as when the conversation has expired."""
    began = request.proposed_at or request.requested_at
    said = [(ShopperEntry(text=each.shopper, at=began, mail=each.mail), each.agent) for each in request.conversation]
    if not said:  # Only a ticket keeps the conversation. A summary is what the shopper approved.
        said = [(ShopperEntry(text=request.summary, at=began), "")] if request.reason != STAFF_WROTE else []
    said += [(ShopperEntry(text=each.text, at=each.at, mail=each.mail), "") for each in request.messages]
    said = [(message, answer) for message, answer in said if before is None or message.at < before]

    turns, unplaced = [], request.replies
    for number, (message, answer) in enumerate(said, 1):
        until = said[number][0].at if number < len(said) else before
        replies = [each for each in unplaced if until is None or each.at < until]
        unplaced = unplaced[len(replies) :]
        # As a template's, so that no link in it is trusted: the copy does not say whose each line was.
        agent = AgentEntry(text=answer, at=message.at, outcome="answered", written_by="template") if answer else None
        turns.append(
            Turn(
                conversation_id=request.conversation_id,
                number=number,
                trace_id="",
                language=request.language,
                shopper=message,
                agent=agent,
                hand_over=Note(author="notice", text=request.in_words("open"), at=message.at, request_id=request.id),
                notes=[Note(author="staff", text=str(each.text), at=each.at) for each in replies],
            )
        )
    return turns
