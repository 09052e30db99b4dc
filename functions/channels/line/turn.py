"""One event while it is being answered: whose it is, the conversation that it joins, and the messages so far."""

from dataclasses import dataclass, field

from functions.channels.line import messages
from functions.channels.line.events import Event
from functions.channels.line.messages import Json
from functions.channels.line.routes import Routes
from functions.conversations.replies import Reply
from functions.errors import Refused
from functions.identity.caller import Caller
from functions.locales import Language, say
from functions.settings import settings
from functions.workflows import tickets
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
        is_visitors = self.thread is not None and self.thread.is_visitors
        return self.routes_as(self.chat.visitor if is_visitors else self.chat.shopper)

    @property
    def conversation_id(self) -> str | None:
        return self.thread.conversation_id if self.thread else None

    @property
    def reference(self) -> str:
        """Of its answer, if that has to wait in the outbox."""
        return tickets.reference(self.event.webhook_event_id)

    def routes_as(self, caller: Caller) -> Routes:
        return Routes(caller, self.trace_id)

    def tell(self, words: str) -> None:
        self.messages.append(messages.text(words))

    def say(self, key: str) -> None:
        self.tell(say(key, self.language, shop=settings().shop_name))

    def offer(self, button: str, subject: str = "") -> None:
        self.buttons.append(messages.postback(button, self.language, subject))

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
