"""What each button does. None needs the model, and each is safe to press twice or late."""

import os
import re
from collections.abc import Callable
from functools import partial
from urllib.parse import urlencode

from functions.channels.line import api, cards, messages, photos
from functions.channels.line.messages import Json
from functions.channels.line.turn import LineTurn
from functions.channels.routes import APPROVALS, ORCHESTRATOR
from functions.chat.overview import Overview
from functions.errors import Refused
from functions.identity.caller import Caller
from functions.locales import say
from functions.shop import request_kinds
from functions.workflows import chats
from functions.workflows.chats import Chat

LINK_PAGE_VARIABLE = "IMADOKO_LINE_LINK_PAGE"


def press(turn: LineTurn, name: str, subject: str = "") -> None:
    """A postback that is not ours, as from a menu of the shop's own, is ignored."""
    if name in _ABOUT_SOMETHING:
        _ABOUT_SOMETHING[name](turn, subject)
    elif name in _PLAIN:
        _PLAIN[name](turn)


def usual(chat: Chat, language: str) -> list[Json]:
    """The quick replies under every message."""
    names = ["orders", "staff", "unlink"] if chat.link else ["link", "staff"]
    return [messages.postback(name, language) for name in names]


def attach_photos(turn: LineTurn, reference: str) -> None:
    """Those that are waiting, if there are any."""
    if photos.waiting(turn.chat):
        all_went = photos.attach(turn.chat, turn.routes, reference)
        turn.tell(say("line.photo_added" if all_went else "line.photo_refused", turn.language, id=reference))


def _decide(turn: LineTurn, approval_id: str, decision: str) -> None:
    owner, outcome = _post_as_its_owner(turn, f"/v1/approvals/{_as_id(approval_id)}", {"decision": decision})
    turn.tell(outcome["text"])
    if outcome["state"] == "open":
        # The staff answer in the request's conversation, so that is where the shopper's next words must go.
        turn.join(approval_id.partition("-")[0], owner)
        _after_a_new_request(turn, outcome["request_id"])


def _withdraw(turn: LineTurn, reference: str) -> None:
    _, outcome = _post_as_its_owner(turn, f"/v1/requests/{_as_id(reference)}/withdraw", {})
    turn.tell(outcome["text"])


def _post_as_its_owner(turn: LineTurn, path: str, body: Json) -> tuple[Caller, Json]:
    """A button from before they linked belongs to the visitor that they were. No other account can be either."""
    chat = turn.chat
    try:
        return chat.shopper, turn.routes_as(chat.shopper).post(APPROVALS, path, body)
    except Refused as refusal:
        if not (chat.link and refusal.code.endswith("_not_found")):
            raise
    return chat.visitor, turn.routes_as(chat.visitor).post(APPROVALS, path, body)


def _as_id(subject: str) -> str:
    """It becomes part of a path."""
    if not re.fullmatch(r"[A-Za-z0-9-]{1,64}", subject):
        raise Refused("request_not_found", "That is no id of ours.")
    return subject


def _to_the_staff(turn: LineTurn) -> None:
    left = turn.held_by_staff(turn.chat.staff_thread)
    current = left and turn.held_by_staff(turn.thread)
    if left and left.with_staff and (not current or current.only_held):
        turn.thread, reference = turn.chat.staff_thread, left.with_staff
        turn.tell(say("line.with_the_staff", turn.language, id=reference))
    else:
        reply = turn.send(APPROVALS, "/v1/hand-overs", say("line.wants_a_person", turn.language))
        assert reply.hand_over
        reference = reply.hand_over.request_id
        turn.tell(f"{reply.text}\n{say('line.tell_the_staff', turn.language)}")
    turn.offer_to_leave_the_staff()
    _after_a_new_request(turn, reference)


def _after_a_new_request(turn: LineTurn, reference: str) -> None:
    turn.offer("withdraw", reference)
    request = photos.open_request(turn.routes, reference)
    if not (request and request["photos_left"] and photos.expects_photos(request)):
        return
    if photos.waiting(turn.chat):
        attach_photos(turn, reference)
    elif request_kinds.of(request["kind"]).attachments == "anywhere":
        turn.say("line.photo_prompt")


def _attach(turn: LineTurn, reference: str) -> None:
    if not photos.waiting(turn.chat):
        raise Refused("request_not_found", "No photo is waiting.")
    attach_photos(turn, _as_id(reference))


def _to_the_agent(turn: LineTurn) -> None:
    left = turn.held_by_staff(turn.thread)
    if left and not left.only_held:
        turn.chat = chats.change(turn.chat, staff_thread=turn.thread)
    turn.thread = None
    turn.say("line.back_to_the_agent" if turn.is_live else "line.start_over")


def _list_orders(turn: LineTurn) -> None:
    if not turn.chat.link:
        _offer_link(turn)
        return
    overview = Overview.model_validate(turn.routes_as(turn.chat.shopper).get(ORCHESTRATOR, "/v1/orders"))
    turn.messages += cards.of_cards(overview.cards, turn.language, overview.notices)
    if not overview.cards:
        turn.say("line.no_orders")
    elif overview.has_more:
        turn.say("line.more_orders")


def _switch_notices(turn: LineTurn, order_id: str, on: bool) -> None:
    shopper = turn.chat.shopper
    is_their_thread = turn.routes.caller == shopper  # Otherwise the staff are talking to the visitor in it.
    body = {
        "order_id": order_id,
        "on": on,
        "language": turn.language,
        "conversation_id": turn.conversation_id if is_their_thread else None,
    }
    switched = turn.routes_as(shopper).post(APPROVALS, "/v1/notices", body)
    turn.tell(switched["text"])
    if on:
        turn.offer("unwatch", order_id)
    if on and is_their_thread:
        turn.join(switched["conversation_id"], shopper)


def _offer_link(turn: LineTurn) -> None:
    # In the fragment, which a browser sends to no server.
    fragment = urlencode({"token": api.link_token(turn.chat.user_id), "lang": turn.language})
    turn.messages.append(cards.of_link(f"{os.environ[LINK_PAGE_VARIABLE]}#{fragment}", turn.language))


def _unlink(turn: LineTurn) -> None:
    if not turn.chat.link:
        turn.say("line.was_not_linked")
        return
    turn.chat, turn.thread = chats.unlink(turn.chat), None
    turn.say("line.unlinked")


_ABOUT_SOMETHING: dict[str, Callable[[LineTurn, str], None]] = {
    "approve": partial(_decide, decision="approve"),
    "reject": partial(_decide, decision="reject"),
    "withdraw": _withdraw,
    "attach": _attach,
    "watch": partial(_switch_notices, on=True),
    "unwatch": partial(_switch_notices, on=False),
}
_PLAIN: dict[str, Callable[[LineTurn], None]] = {
    "staff": _to_the_staff,
    "agent": _to_the_agent,
    "start_over": _to_the_agent,
    "orders": _list_orders,
    "link": _offer_link,
    "unlink": _unlink,
}
