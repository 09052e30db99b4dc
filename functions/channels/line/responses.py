"""From one of a shopper's events to the messages that answer it. Each step is safe to do a second time."""

import re
import unicodedata
from operator import itemgetter

from functions import locales
from functions.channels.line import api, buttons, cards, nonces, photos, unsent_messages
from functions.channels.line.events import Event, IncomingMessage
from functions.channels.line.refusals import of_refusal
from functions.channels.line.turn import LineTurn
from functions.channels.routes import APPROVALS, ORCHESTRATOR
from functions.conversations.replies import CONTROL_CHARACTER, MAX_MESSAGE_CHARACTERS, Reply, is_blank
from functions.errors import Refused
from functions.locales import say
from functions.locales.recognition import language_of
from functions.notices import watches
from functions.settings import settings
from functions.workflows.chats import Chat

_NAMED_ATTACHMENTS = ("video", "audio", "sticker", "location")


def respond(event: Event, chat: Chat, trace_id: str) -> LineTurn:
    turn = LineTurn(event, chat, trace_id, chat.language or settings().language, chat.thread)
    try:
        _leave_a_visitors_thread(turn)
        if event.message and event.message.is_a_photo:
            _photo(turn, event.message)
        elif event.message and event.message.type != "text":
            _attachment(turn, event.message)
        elif event.message:
            _text(turn, event.message)
        elif event.postback:
            name, _, subject = event.postback.data.partition(" ")
            buttons.press(turn, name, subject)
        elif event.link:
            _finish_linking(turn, event.link.nonce)
        elif event.type == "follow":
            turn.say("line.welcome" if turn.is_live else "line.welcome_from_the_staff")
    except Refused as refusal:
        turn.tell(of_refusal(refusal.code, refusal.message, turn.language))
    return turn


def _leave_a_visitors_thread(turn: LineTurn) -> None:
    """Someone who has linked goes on as a visitor only while the staff are talking to that visitor."""
    if not (turn.chat.link and turn.thread and turn.thread.is_visitors):
        return
    conversation = turn.held_by_staff(turn.thread)
    # While the channel is not live the staff have every question, and the next may need the orders that were linked.
    if conversation is None or conversation.only_held:
        turn.thread = None


def _text(turn: LineTurn, message: IncomingMessage) -> None:
    # The routes refuse control characters, which pasted text can hold.
    text = CONTROL_CHARACTER.sub(" ", message.text).strip()
    if is_blank(text):
        turn.say("line.text_only")
        return
    if len(text) > MAX_MESSAGE_CHARACTERS:
        turn.say("line.too_long")
        return
    turn.language = language_of(text, turn.chat.language, settings().language)
    if button := _typed_button(text):
        buttons.press(turn, button)
        return
    api.show_loading(turn.chat.user_id)
    reply = turn.send(ORCHESTRATOR, "/v1/chat", text)
    _remember(turn, message, reply)
    _show(turn, reply)
    if reply.hand_over:  # Code may have opened a ticket for these words, as for a photo of something in the food.
        buttons.attach_photos(turn, reply.hand_over.request_id)


def _attachment(turn: LineTurn, message: IncomingMessage) -> None:
    """Nobody can open it, but the staff must not think that the shopper has gone quiet."""
    if not turn.held_by_staff(turn.thread):
        turn.say("line.text_only")
        return
    kind = message.type if message.type in _NAMED_ATTACHMENTS else "file"
    words = "\n".join([say(f"line.sent.{kind}", turn.language), *message.particulars])
    reply = turn.send(APPROVALS, "/v1/hand-overs", CONTROL_CHARACTER.sub(" ", words)[:MAX_MESSAGE_CHARACTERS])
    _remember(turn, message, reply)
    if kind in ("sticker", "location"):
        _show(turn, reply)
    else:
        turn.say("line.cannot_be_opened")
        turn.offer_to_leave_the_staff()


def _remember(turn: LineTurn, message: IncomingMessage, reply: Reply) -> None:
    path = f"/v1/conversations/{reply.conversation_id}/messages/{reply.turn}"
    unsent_messages.remember(message.id, turn.chat, turn.routes.caller, APPROVALS, path, turn.reference)


def _typed_button(text: str) -> str | None:
    """Quick replies show only on a phone, and only until the next message. Typed words press the button anywhere."""
    plain = unicodedata.normalize("NFKC", text).lower().strip('。.! 「」“”"')
    for locale in locales.declared():
        for button, words in locale.typed_buttons.items():
            if re.fullmatch(words, plain):
                return button
    return None


def _show(turn: LineTurn, reply: Reply) -> None:
    summaries = "\n".join(approval.summary for approval in reply.approvals)
    said = [reply.text.replace(summaries, "").strip()]  # Each summary is shown with its buttons.
    if reply.hand_over:
        said.append(reply.hand_over.text)
        turn.offer_to_leave_the_staff()
    if words := "\n\n".join(dict.fromkeys(filter(None, said))):
        turn.tell(words)
    to_come = [card.order_id for card in reply.cards if card.kind == "order" and card.is_to_come]
    turn.messages += cards.of_cards(reply.cards, turn.language, watches.which_are_on(to_come))
    turn.messages += cards.of_approvals(reply.approvals, turn.language)
    if reply.order_form and not turn.chat.link:
        buttons.press(turn, "link")


def _photo(turn: LineTurn, message: IncomingMessage) -> None:
    turn.chat = photos.hold(turn.chat, message.id)
    requests = photos.open_requests(turn.routes)
    reference = photos.likeliest_request(requests, turn.conversation_id)
    if reference is None:
        key = "line.photo_held" if turn.is_live else "line.photo_held_for_the_staff"
        if requests:
            turn.offer("attach", max(requests, key=itemgetter("requested_at"))["id"])
    elif photos.attach(turn.chat, turn.routes, reference):
        key = "line.photo_added"
    else:
        key = "line.photo_refused"
    # Photos that were sent together come as one event each, and need one answer.
    is_last = message.image_set is None or message.image_set.index == message.image_set.total
    if is_last or key == "line.photo_refused":
        turn.tell(say(key, turn.language, id=reference))


def _finish_linking(turn: LineTurn, nonce: str) -> None:
    linked = nonces.redeem(nonce, turn.chat, turn.event.webhook_event_id)
    if linked is None:
        turn.say("line.not_linked")
        return
    turn.chat, turn.thread = linked, linked.thread
    _leave_a_visitors_thread(turn)
    turn.say("line.linked")
    if conversation := turn.held_by_staff(turn.thread):
        turn.tell(say("line.with_the_staff", turn.language, id=conversation.with_staff))
        turn.offer_to_leave_the_staff()
    buttons.press(turn, "orders")
