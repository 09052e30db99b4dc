"""A new message, with all that is known before anything is done about it."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from functions import clock, locales
from functions.aws.transactions import Write
from functions.conversations import store, updates
from functions.conversations.entries import AgentEntry, Held, Note, ShopperEntry, Turn
from functions.conversations.replies import MailedQuestion, Question
from functions.errors import Refused
from functions.identity.arrival import Arrival, MailOrigin
from functions.locales import Language, say
from functions.locales.recognition import language_of
from functions.requests import promise
from functions.requests import store as requests
from functions.requests.record import ShopperMessage
from functions.requests.store import Stored
from functions.settings import settings
from functions.workflows import tickets, urgency
from functions.workflows.proposal_states import ProposalStates


@dataclass(frozen=True)
class Situation:
    arrival: Arrival
    text: str
    asked_at: datetime
    language: Language
    conversation_id: str
    earlier: list[Turn]  # The last few, oldest first.
    states: ProposalStates  # How the proposals and requests of those turns stand now.
    mail: MailOrigin | None = field(default=None, kw_only=True)

    @classmethod
    def read(cls, arrival: Arrival, question: Question) -> "Situation":
        """A mail cannot be refused, so it begins a new conversation if its own is gone, or its ticket is full."""
        if not isinstance(question, MailedQuestion):
            return cls._read(arrival, question, mail=None)
        with suppress(Refused):
            joined = cls._read(arrival, question, question.mail)
            if joined.recipient is None or tickets.has_room(joined.recipient.request, joined.text):
                return joined
        return cls._read(arrival, question.model_copy(update={"conversation_id": None}), question.mail)

    @classmethod
    def _read(cls, arrival: Arrival, question: Question, mail: MailOrigin | None) -> "Situation":
        earlier: list[Turn] = []
        if question.conversation_id is not None:
            # Two at least: the staff's note may follow the turn before one that was being answered meanwhile.
            earlier = store.recent(arrival.caller, question.conversation_id, max(2, settings().history_turns))
        language_so_far = earlier[-1].language if earlier else None
        return cls(
            arrival=arrival,
            text=question.message,
            asked_at=clock.now(),
            language=language_of(question.message, language_so_far, question.language or settings().language),
            conversation_id=question.conversation_id or store.new_id(),
            earlier=earlier,
            states=ProposalStates.read(arrival.caller, earlier),
            mail=mail,
        )

    @property
    def refs(self) -> list[str]:
        return list(self.earlier[-1].refs) if self.earlier else []

    @cached_property
    def urgent_matter(self) -> urgency.Matter | None:
        return None if self.arrival.is_a_trial else urgency.matter_in(self.text)

    @property
    def needs_a_doctor(self) -> bool:
        return self.urgent_matter in ("injury", "illness")

    @property
    def ticket(self) -> Stored | None:
        """The open ticket that has handed this conversation to the staff."""
        return self.states.open_ticket(self.conversation_id)

    @property
    def closed_ticket(self) -> Stored | None:
        return tickets.closed_by_the_staff(self.states.requests, self.arrival.caller, self.conversation_id)

    @property
    def with_staff(self) -> Stored | None:
        return self.states.with_staff(self.conversation_id)

    @property
    def recipient(self) -> Stored | None:
        """The request that takes this message to the staff. A ticket does even after they have handed it back."""
        return self.with_staff or self.ticket or self._request_for_files

    @property
    def _request_for_files(self) -> Stored | None:
        """A mail has no button for photos, so they go with the conversation's latest open request."""
        requests = reversed(self.states.requests) if self.mail and self.mail.files else ()
        for stored in requests:
            request = stored.request
            is_of_this_one = request.conversation_id == self.conversation_id and request.opens_to(self.arrival.caller)
            if is_of_this_one and request.state == "open":
                return stored
        return None

    @property
    def orders_in_view(self) -> list[str]:
        """The orders that the conversation was last about."""
        for turn in reversed(self.earlier):
            proposed = [each.proposal.get("order_id") for each in turn.answer.proposals]
            shown = [card.order_id for card in turn.answer.cards if card.kind == "order"]
            order_ids = [order_id for order_id in [*proposed, *shown] if isinstance(order_id, str)]
            if order_ids:
                return list(dict.fromkeys(order_ids))
        return []

    def message_for_ticket(self) -> tuple[Note | None, list[Write]]:
        """What to tell the shopper, and the write that passes the message on. There is none if the ticket is full."""
        recipient = self.recipient
        if not recipient:
            return None, []
        request, language = recipient.request, self.language
        is_urgent = self.urgent_matter is not None
        # Even a full request takes the message that makes it urgent.
        fits = tickets.has_room(request, self.text) or (is_urgent and not request.is_urgent)
        full = say("ticket.ticket_full", language, id=request.id)
        sent = self.notice_of(request.id, "message_added") if fits else full
        text = locales.of(language).joined(sent, promise.when(request, language))
        notice = Note(author="notice", text=text, at=self.asked_at, request_id=request.id, order_id=request.order_id)
        if not fits:
            return notice, []
        confirmed = self.arrival.caller.confirmed
        message = ShopperMessage(
            text=self.text, at=self.asked_at, confirmed=confirmed, urgent=is_urgent, mail=self.mail
        )
        return notice, [requests.put_message(recipient, message)]

    def notice_of(self, reference: str, usual: str) -> str:
        """Tells the shopper that the staff have this message. `usual` is the sentence for one that is not urgent."""
        if self.urgent_matter is None:
            return say(f"ticket.{usual}", self.language, id=reference)
        advice = say("ticket.see_a_doctor", self.language) if self.needs_a_doctor else None
        return locales.of(self.language).joined(say("ticket.urgent", self.language, id=reference), advice)

    def not_erased(self) -> list[Write]:
        """The check that the conversation is still there when the turn is saved. A new one needs none."""
        if not self.earlier:
            return []
        return [updates.still_there(self.earlier[-1])]

    def as_turn(
        self, agent: AgentEntry | None, hand_over: Note | None, refs: list[str], held: Held | None = None
    ) -> Turn:
        last_number = self.earlier[-1].number if self.earlier else 0
        return Turn(
            conversation_id=self.conversation_id,
            number=last_number + 1,
            trace_id=self.arrival.trace_id,
            language=self.language,
            shopper=ShopperEntry(text=self.text, at=self.asked_at, mail=self.mail),
            agent=agent,
            hand_over=hand_over,
            refs=refs,
            held=held,
            channel=self.arrival.caller.channel,
            is_urgent=self.urgent_matter is not None,
        )
