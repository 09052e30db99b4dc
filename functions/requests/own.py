"""A shopper's own requests, with what the shop has said about them. Who on the staff said it is not told."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import Field

from agent.tool import ToolError
from agent.views import View
from functions.identity.caller import Caller
from functions.platform import races
from functions.platform.errors import Refused
from functions.requests import promise, store
from functions.requests.record import Request, State
from functions.requests.sentences import joined, say
from functions.requests.store import Stored
from functions.shop import orders

MOST = 20
INDEX_ATTEMPTS = 5  # About half a second, for a request that was made just now.


class StaffReply(View):
    text: str
    at: datetime


class OwnRequest(View):
    id: str
    kind: str
    order_id: str | None
    summary: str
    requested_at: datetime
    conversation_id: str | None = Field(description="Null while a guest must first confirm by code to open it.")
    state: State
    text: str = Field(description="Its state in words.")
    reply_by: datetime | None = Field(description="When the shop said that it would answer.")
    with_staff: bool = Field(description="The agent is quiet in its conversation, and messages go to the staff.")
    replies: list[StaffReply]
    news: int = Field(description="Grows whenever the shop acts on it.")
    unread: bool
    photos_left: int = Field(description="How many photos can still be added.")


class OwnRequests(View):
    requests: list[OwnRequest] = Field(description="The unread ones, the open ones and then the rest, newest first.")


def all_of(caller: Caller) -> list[Stored]:
    """Oldest first. Whoever owned a guest's order earlier was a guest under the same number, and is left out."""
    found = store.own(caller)
    if not (caller.guest_order and found):
        return found
    try:
        order = orders.owned_by(caller, caller.guest_order)
    except ToolError:
        return []
    return [stored for stored in found if not stored.request.is_from_a_former_owner(order)]


def named(caller: Caller, reference: str) -> Stored:
    """Someone else's request looks exactly like a missing one."""
    for _ in races.attempts(INDEX_ATTEMPTS):
        for stored in all_of(caller):
            if stored.request.id == reference:
                return stored
    raise Refused("request_not_found", "There is no such request.")


def locked_conversations(caller: Caller, theirs: Sequence[Stored]) -> set[str]:
    """Those in which a guest gave a new address. Whoever knows only the order's number and e-mail may not read it."""
    if caller.is_verified:
        return set()
    return {stored.request.conversation_id for stored in theirs if stored.request.kind == "change_address"}


def as_shown(caller: Caller, theirs: Sequence[Stored]) -> list[Request]:
    """Copies for showing, never for storing. The first line of a summary says what was asked, with no details."""
    locked = locked_conversations(caller, theirs)
    shown = []
    for stored in theirs:
        request = stored.request
        if request.conversation_id in locked:
            request = request.model_copy(update={"summary": request.summary.partition("\n")[0], "conversation_id": ""})
        shown.append(request)
    return shown


def most_pressing(caller: Caller) -> list[Request]:
    newest_first = as_shown(caller, all_of(caller))[::-1]
    standing = [request for request in newest_first if request.state != "replaced" or request.is_unread]
    return sorted(standing, key=lambda request: (not request.is_unread, request.state != "open"))


def listed(caller: Caller) -> OwnRequests:
    return OwnRequests(requests=[view(request) for request in most_pressing(caller)[:MOST]])


def mark_read(caller: Caller, reference: str, news: int) -> OwnRequest:
    """Only what the shopper was shown counts as read, and not a reply that has come since."""
    stored = named(caller, reference)
    read = min(news, len(stored.request.actions))
    # For an unverified shopper, another of their requests may lock this one's conversation.
    others = [] if caller.is_verified else all_of(caller)
    shown = as_shown(caller, [*others, stored])[-1]
    if read > shown.actions_read and store.mark_read(stored, read):
        return view(shown.model_copy(update={"actions_read": read}))
    return view(shown)


def view(request: Request) -> OwnRequest:
    language = request.language
    state = "is_answered" if request.state == "open" and request.replies else f"is_{request.state}"
    return OwnRequest(
        **request.model_dump(include=set(OwnRequest.model_fields) - {"conversation_id"}),
        conversation_id=request.conversation_id or None,
        photos_left=request.photos_left,
        text=joined(language, say(state, language, request.id), promise.when(request)),
        with_staff=request.is_with_staff,
        replies=[StaffReply(text=str(action.text), at=action.at) for action in request.replies],
        news=len(request.actions),
        unread=request.is_unread,
    )
