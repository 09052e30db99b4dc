"""What each button does. None needs the model, and each is safe to press twice or late."""

import os
import re
from collections.abc import Callable
from functools import partial
from urllib.parse import urlencode

from functions.channels.line import api, cards, messages, photos
from functions.channels.line.exchange import LineTurn
from functions.channels.line.messages import Json
from functions.channels.line.routes import APPROVALS, ORCHESTRATOR
from functions.chat.overview import Overview
from functions.errors import Refused
from functions.identity.caller import Caller
from functions.locales import say
from functions.shop import request_kinds
from functions.workflows import chats
from functions.workflows.chats import Chat

LINK_PAGE_VARIABLE = "IMADOKO_LINE_LINK_PAGE"


def press(exchange: LineTurn, name: str, subject: str = "") -> None:
    """A postback that is not ours, as from a menu of the shop's own, is ignored."""
    if name in _ABOUT_SOMETHING:
        _ABOUT_SOMETHING[name](exchange, subject)
    elif name in _PLAIN:
        _PLAIN[name](exchange)


def usual(chat: Chat, language: str) -> list[Json]:
    """The quick replies under every message."""
    names = ["orders", "staff", "unlink"] if chat.link else ["link", "staff"]
    return [messages.postback(name, language) for name in names]


def _decide(exchange: LineTurn, approval_id: str, decision: str) -> None:
    owner, outcome = _post_as_its_owner(exchange, f"/v1/approvals/{_as_id(approval_id)}", {"decision": decision})
    exchange.tell(outcome["text"])
    if outcome["state"] == "open":
        # The staff answer in the request's conversation, so that is where the shopper's next words must go.
        exchange.join(approval_id.partition("-")[0], owner)
        _after_a_new_request(exchange, outcome["request_id"])


def _withdraw(exchange: LineTurn, reference: str) -> None:
    _, outcome = _post_as_its_owner(exchange, f"/v1/requests/{_as_id(reference)}/withdraw", {})
    exchange.tell(outcome["text"])


def _post_as_its_owner(exchange: LineTurn, path: str, body: Json) -> tuple[Caller, Json]:
    """A button from before they linked belongs to the visitor that they were. No other account can be either."""
    chat = exchange.chat
    try:
        return chat.shopper, exchange.routes_as(chat.shopper).post(APPROVALS, path, body)
    except Refused as refusal:
        if not (chat.link and refusal.code.endswith("_not_found")):
            raise
    return chat.visitor, exchange.routes_as(chat.visitor).post(APPROVALS, path, body)


def _as_id(subject: str) -> str:
    """It becomes part of a path."""
    if not re.fullmatch(r"[A-Za-z0-9-]{1,64}", subject):
        raise Refused("request_not_found", "That is no id of ours.")
    return subject


def _to_the_staff(exchange: LineTurn) -> None:
    reply = exchange.send(APPROVALS, "/v1/hand-overs", say("line.wants_a_person", exchange.language))
    assert reply.hand_over
    exchange.tell(f"{reply.text}\n{say('line.tell_the_staff', exchange.language)}")
    exchange.offer("agent")
    _after_a_new_request(exchange, reply.hand_over.request_id)


def _after_a_new_request(exchange: LineTurn, reference: str) -> None:
    exchange.offer("withdraw", reference)
    request = photos.open_request(exchange.routes, reference)
    if not (request and request["photos_left"]):
        return
    if photos.waiting(exchange.chat):
        all_went = photos.attach(exchange.chat, exchange.routes, reference)
        exchange.tell(say("line.photo_added" if all_went else "line.photo_refused", exchange.language, id=reference))
    elif request_kinds.of(request["kind"]).attachments == "anywhere":
        exchange.say("line.photo_prompt")


def _to_the_agent(exchange: LineTurn) -> None:
    exchange.thread = None
    exchange.say("line.back_to_the_agent")


def _list_orders(exchange: LineTurn) -> None:
    if not exchange.chat.link:
        _offer_link(exchange)
        return
    overview = Overview.model_validate(exchange.routes_as(exchange.chat.shopper).get(ORCHESTRATOR, "/v1/orders"))
    exchange.messages += cards.of_cards(overview.cards, exchange.language, overview.notices)
    if not overview.cards:
        exchange.say("line.no_orders")
    elif overview.has_more:
        exchange.say("line.more_orders")


def _switch_notices(exchange: LineTurn, order_id: str, on: bool) -> None:
    shopper = exchange.chat.shopper
    is_their_thread = exchange.routes.caller == shopper  # Otherwise the staff are talking to the visitor in it.
    body = {
        "order_id": order_id,
        "on": on,
        "language": exchange.language,
        "conversation_id": exchange.conversation_id if is_their_thread else None,
    }
    switched = exchange.routes_as(shopper).post(APPROVALS, "/v1/notices", body)
    exchange.tell(switched["text"])
    if on:
        exchange.offer("unwatch", order_id)
    if on and is_their_thread:
        exchange.join(switched["conversation_id"], shopper)


def _offer_link(exchange: LineTurn) -> None:
    # In the fragment, which a browser sends to no server.
    fragment = urlencode({"token": api.link_token(exchange.chat.user_id), "lang": exchange.language})
    exchange.messages.append(cards.of_link(f"{os.environ[LINK_PAGE_VARIABLE]}#{fragment}", exchange.language))


def _unlink(exchange: LineTurn) -> None:
    if not exchange.chat.link:
        exchange.say("line.was_not_linked")
        return
    exchange.chat, exchange.thread = chats.unlink(exchange.chat.user_id), None
    exchange.say("line.unlinked")


_ABOUT_SOMETHING: dict[str, Callable[[LineTurn, str], None]] = {
    "approve": partial(_decide, decision="approve"),
    "reject": partial(_decide, decision="reject"),
    "withdraw": _withdraw,
    "watch": partial(_switch_notices, on=True),
    "unwatch": partial(_switch_notices, on=False),
}
_PLAIN: dict[str, Callable[[LineTurn], None]] = {
    "staff": _to_the_staff,
    "agent": _to_the_agent,
    "orders": _list_orders,
    "link": _offer_link,
    "unlink": _unlink,
}
