"""One conversation for the staff: what the shopper saw, what was looked up, and what was held back from them."""

from datetime import datetime

from pydantic import Field

from agent.loop import Outcome
from agent.views import View
from functions.conversations import layout, mailed_replies, store
from functions.conversations.entries import AgentEntry, DraftState, HeldFor, Note, RefusedAnswer, Turn
from functions.conversations.mailed_replies import MailedReply
from functions.conversations.replies import Approval, Rating, ReplyStep, WrittenBy
from functions.counters import endings
from functions.counters.endings import Ending
from functions.identity.arrival import MailOrigin
from functions.shop.cards import Card
from functions.staff import case, first_words
from functions.staff.case import Contact
from functions.workflows.modes import WIDGET
from functions.workflows.proposal_states import ProposalStates

TURNS = 15  # A turn's results can be 96 kB, and a Lambda's reply holds 6 MB.


class Written(View):
    """What the agent wrote, and how it came to it."""

    text: str
    at: datetime
    outcome: Outcome
    written_by: WrittenBy
    model: str | None
    proposals: list[str]
    steps: list[ReplyStep]
    refused: list[RefusedAnswer]
    draft_state: DraftState | None = Field(description="Null if it went straight to the shopper.")
    draft_by: str | None

    @classmethod
    def of(cls, agent: AgentEntry, draft_state: DraftState | None, draft_by: str | None) -> "Written":
        fields = {name: value for name, value in agent if name in cls.model_fields}
        fields["proposals"] = [proposed.summary for proposed in agent.proposals]
        return cls(**fields, draft_state=draft_state, draft_by=draft_by)


class TranscriptTurn(View):
    turn: int
    trace_id: str
    language: str
    question: str
    asked_at: datetime
    mail: MailOrigin | None
    is_urgent: bool
    held_for: HeldFor | None
    written: Written | None = Field(description="Null if the agent was not asked.")
    cards: list[Card] = Field(description="Those that the shopper saw, as they were then.")
    approvals: list[Approval] = Field(description="Those that the shopper saw, as they stand now.")
    notice: str | None = Field(description="What told the shopper that this message went to the staff.")
    notes: list[Note]
    rating: Rating | None
    marked_wrong_by: str | None


class Transcript(View):
    id: str
    channel: str
    ending: Ending
    guest_order: str | None
    contact: Contact
    request_ids: list[str] = Field(description="Every request that these turns name.")
    open_request: str | None = Field(description="Where to write to the shopper. With none, staff can write first.")
    mailed_replies: list[MailedReply] = Field(description="Replies to its mail that have a conversation of their own.")
    turns: list[TranscriptTurn] = Field(description="Oldest first.")
    earlier: int | None = Field(description="If there are earlier turns, pass this as `up_to` to get them.")


def of(conversation_id: str, up_to: int | None = None) -> Transcript:
    found = store.for_the_shop(conversation_id, TURNS + 1, up_to)
    if found is None:
        raise layout.not_found()
    shopper, with_one_more = found
    turns = with_one_more[-TURNS:]
    states = ProposalStates.read(shopper, turns)
    in_this_one = [each.request for each in states.requests if each.request.conversation_id == conversation_id]
    open_ids = {request.id for request in in_this_one if request.state == "open"}
    recipient = first_words.open_request(states, conversation_id)
    return Transcript(
        id=conversation_id,
        channel=shopper.channel or WIDGET,
        ending=endings.of_turns(turns),
        guest_order=shopper.guest_order,
        contact=case.contact_of(recipient or first_words.ticket(shopper, turns[-1]), is_in_chat=True),
        request_ids=[request.id for request in in_this_one],
        open_request=recipient and recipient.id,
        mailed_replies=mailed_replies.to(conversation_id),
        turns=[_turn(turn, states, open_ids) for turn in turns],
        earlier=with_one_more[0].number if len(with_one_more) > TURNS else None,
    )


def _turn(turn: Turn, states: ProposalStates, open_ids: set[str]) -> TranscriptTurn:
    draft_state, draft_by = (turn.draft.state, turn.draft.by) if turn.draft else (None, None)
    if draft_state == "waiting" and not (turn.hand_over and turn.hand_over.request_id in open_ids):
        draft_state = "discarded"  # Its ticket was closed without it.
    # A mail that goes to the staff may get no word of that, so the desk does not show one.
    is_told = turn.agent is not None or turn.shopper.mail is None
    return TranscriptTurn(
        turn=turn.number,
        trace_id=turn.trace_id,
        language=turn.language,
        question=turn.shopper.text,
        asked_at=turn.shopper.at,
        mail=turn.shopper.mail,
        is_urgent=turn.is_urgent,
        held_for=turn.held and turn.held.reason,
        written=turn.written and Written.of(turn.written, draft_state, draft_by),
        cards=turn.answer.cards if is_told else [],
        approvals=[states.approval(proposal) for proposal in states.proposals if proposal.turn is turn],
        notice=turn.hand_over.text if turn.hand_over and is_told else None,
        notes=turn.notes,
        rating=turn.rating,
        marked_wrong_by=turn.marked_wrong_by,
    )
