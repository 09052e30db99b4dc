"""From one of a shopper's events to the messages that answer it. Each step is safe to do a second time."""

import re
import unicodedata

from functions.channels.line import api, buttons, cards, nonces, photos, unsent_messages
from functions.channels.line.events import Event, IncomingMessage
from functions.channels.line.exchange import LineTurn
from functions.channels.line.routes import ORCHESTRATOR
from functions.channels.line.words import of_refusal, say
from functions.conversations.replies import CONTROL_CHARACTER, MAX_MESSAGE_CHARACTERS, Reply, is_blank
from functions.errors import Refused
from functions.locales.recognition import language_of
from functions.settings import settings
from functions.workflows.chats import Chat

# Quick replies show only on a phone, and only until the next message. Typing these words presses the button anywhere.
_TYPED = {
    "unlink": r"(line|アカウント)?(の|との)?連携を?解除(する|して(ください)?|したい(です)?)?|unlink( my account)?",
    "link": r"(line|アカウント)?を?連携(する|したい(です)?)?|link( my account)?",
    "staff": r"担当者に連絡する|contact a person",
    "agent": r"aiに質問する|ask the ai",
    "orders": r"注文を見る|my orders",
}


def respond(event: Event, chat: Chat, trace_id: str) -> LineTurn:
    exchange = LineTurn(event, chat, trace_id, chat.language or settings().language, chat.thread)
    try:
        _leave_a_visitors_thread(exchange)
        if event.message and event.message.is_a_photo:
            _photo(exchange, event.message)
        elif event.message:
            _text(exchange, event.message)
        elif event.postback:
            name, _, subject = event.postback.data.partition(" ")
            buttons.press(exchange, name, subject)
        elif event.link:
            _finish_linking(exchange, event.link.nonce)
        elif event.type == "follow":
            exchange.say("welcome")
    except Refused as refusal:
        exchange.tell(of_refusal(refusal.code, refusal.message, exchange.language))
    return exchange


def _leave_a_visitors_thread(exchange: LineTurn) -> None:
    """Someone who has linked goes on as a visitor only while the staff are talking to that visitor."""
    if not (exchange.chat.link and exchange.thread and exchange.thread.is_visitors):
        return
    theirs = exchange.routes.requests()
    if not any(each["with_staff"] and each["conversation_id"] == exchange.conversation_id for each in theirs):
        exchange.thread = None


def _text(exchange: LineTurn, message: IncomingMessage) -> None:
    # The routes refuse control characters, which pasted text can hold.
    text = CONTROL_CHARACTER.sub(" ", message.text).strip()
    if is_blank(text):
        exchange.say("text_only")  # A sticker, a video and a file have no text either.
        return
    if len(text) > MAX_MESSAGE_CHARACTERS:
        exchange.say("too_long")
        return
    exchange.language = language_of(text, exchange.chat.language, settings().language)
    plain = unicodedata.normalize("NFKC", text).lower().strip('。.! 「」“”"')
    for button, words in _TYPED.items():
        if re.fullmatch(words, plain):
            buttons.press(exchange, button)
            return
    api.show_loading(exchange.chat.user_id)
    reply = exchange.send(ORCHESTRATOR, "/v1/chat", text)
    unsent_messages.remember(
        message.id, ORCHESTRATOR, f"/v1/conversations/{reply.conversation_id}/messages/{reply.turn}"
    )
    _show(exchange, reply)


def _show(exchange: LineTurn, reply: Reply) -> None:
    summaries = "\n".join(approval.summary for approval in reply.approvals)
    said = [reply.text.replace(summaries, "").strip()]  # Each summary is shown with its buttons.
    if reply.hand_over:
        said.append(reply.hand_over.text)
        exchange.offer("agent")
    if words := "\n\n".join(dict.fromkeys(filter(None, said))):
        exchange.tell(words)
    exchange.messages += cards.of_cards(reply.cards, exchange.language)
    exchange.messages += cards.of_approvals(reply.approvals, exchange.language)
    if reply.order_form and not exchange.chat.link:
        buttons.press(exchange, "link")


def _photo(exchange: LineTurn, message: IncomingMessage) -> None:
    exchange.chat = photos.hold(exchange.chat, message.id)
    reference = photos.likeliest_request(exchange.routes, exchange.conversation_id)
    if reference is None:
        sentence = "photo_held"
    elif photos.attach(exchange.chat, exchange.routes, reference):
        sentence = "photo_added"
    else:
        sentence = "photo_refused"
    # Photos that were sent together come as one event each, and need one answer.
    is_last = message.image_set is None or message.image_set.index == message.image_set.total
    if is_last or sentence == "photo_refused":
        exchange.tell(say(sentence, exchange.language, id=reference))


def _finish_linking(exchange: LineTurn, nonce: str) -> None:
    linked = nonces.redeem(nonce, exchange.chat, exchange.event.webhook_event_id)
    if linked is None:
        exchange.say("not_linked")
        return
    exchange.chat, exchange.thread = linked, linked.thread
    exchange.say("linked")
    buttons.press(exchange, "orders")
