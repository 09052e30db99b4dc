"""One event while it is being answered: whose it is, the conversation that it joins, and the messages so far."""

from dataclasses import dataclass, field

from functions.channels.line import messages
from functions.channels.line.events import Event
from functions.channels.line.messages import Json
from functions.channels.routes import ORCHESTRATOR, Routes
from functions.conversations.layout import LAST_TURN
from functions.conversations.replies import Conversation, Reply
from functions.errors import Refused
from functions.identity.caller import Caller
from functions.locales import Language, say
from functions.settings import settings
from functions.workflows import modes, tickets
from functions.workflows.chats import Chat, Thread


@dataclass
class LineTurn:
    event: Event
    chat: Chat
    trace_id: str
    language: Language
    thread: Thread | None  # Saved only once the answer has gone, so a second attempt asks in the same conversation.
    messages: list[Json] = field(default_factory=list)
    buttons: list[Json] = field(default_factory=list)  # Quick replies, before those that are always there.

    @property
    def routes(self) -> Routes:
        """As whoever owns the conversation."""
        return self._routes_for(self.thread)

    @property
    def is_live(self) -> bool:
        """Whether the AI answers here. If not, no sentence or button may say that it does."""
        return modes.of(self.chat.visitor) == "live"

    @property
    def conversation_id(self) -> str | None:
        return self.thread.conversation_id if self.thread else None

    @property
    def reference(self) -> str:
        """Of its answer, if that has to wait in the outbox."""
        return tickets.reference(self.event.webhook_event_id)

    def routes_as(self, caller: Caller) -> Routes:
        return Routes(caller, self.trace_id)

    def held_by_staff(self, thread: Thread | None) -> Conversation | None:
        """How that conversation stands, without its turns, if the staff have it."""
        if thread is None:
            return None
        path = f"/v1/conversations/{thread.conversation_id}"
        try:
            conversation = Conversation.model_validate(
                self._routes_for(thread).get(ORCHESTRATOR, path, after=LAST_TURN)
            )
        except Refused as refusal:
            if refusal.code != "conversation_not_found":
                raise
            return None
        return conversation if conversation.with_staff else None

    def _routes_for(self, thread: Thread | None) -> Routes:
        return self.routes_as(self.chat.visitor if thread and thread.is_visitors else self.chat.shopper)

    def tell(self, words: str) -> None:
        self.messages.append(messages.text(words))

    def say(self, key: str) -> None:
        self.tell(say(key, self.language, shop=settings().shop_name))

    def offer(self, button: str, subject: str = "") -> None:
        self.buttons.append(messages.postback(button, self.language, subject))

    def offer_to_leave_the_staff(self) -> None:
        self.offer("agent" if self.is_live else "start_over")

    def join(self, conversation_id: str, owner: Caller) -> None:
        self.thread = Thread(conversation_id=conversation_id, is_visitors=bool(owner.visitor_id))

    def send(self, function: str, path: str, text: str) -> Reply:
        """Under the event's id, so an event that is dealt with again gets the reply that was saved for it."""
        key = f"line-{self.event.webhook_event_id}-{self.conversation_id}"
        question = {"message": text, "conversation_id": self.conversation_id}
        try:
            reply = Reply.model_validate(self.routes.post(function, path, question, key))
        except Refused as refusal:
            if refusal.code != "conversation_not_found" or self.thread is None:
                raise
            self.thread = None  # It has expired.
            return self.send(function, path, text)
        self.join(reply.conversation_id, self.routes.caller)
        return reply
