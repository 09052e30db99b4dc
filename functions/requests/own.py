"""A shopper's own requests, with what the shop has said about them. Who on the staff said it is not told."""

from datetime import datetime

from pydantic import Field

from agent.tool import ToolError
from agent.views import View
from functions import locales
from functions.aws import races
from functions.errors import Refused
from functions.identity import access
from functions.identity.caller import Caller
from functions.requests import promise, store
from functions.requests.record import Attachment, Request
from functions.requests.states import State
from functions.requests.store import Stored
from functions.settings import settings
from functions.shop import orders
from functions.shop.view_fields import unless_empty

MOST = 20
INDEX_ATTEMPTS = 5  # About half a second, for a request that was made just now.


class StaffReply(View):
    text: str
    at: datetime
    attachments: tuple[Attachment, ...] = unless_empty(())


class OwnRequest(View):
    id: str
    kind: str
    order_id: str | None
    summary: str
    requested_at: datetime
    conversation_id: str
    state: State
    text: str = Field(description="Its state in words.")
    reply_by: datetime | None = Field(description="When the shop said that it would answer.")
    with_staff: bool = Field(description="The agent is quiet in its conversation, and messages go to the staff.")
    only_held: bool = Field(description="The staff have it only by the mode, and have not replied.")
    replies: list[StaffReply]
    news: int = Field(description="Grows whenever the shop acts on it.")
    unread: bool
    unread_since: datetime | None = Field(description="When the first answer that is unread was given.")
    photos: int = Field(description="How many photos have been sent.")
    photos_left: int = Field(description="How many photos can still be added.")
    takes_photos: bool = Field(description="The shopper is invited to send some.")


class OwnRequests(View):
    requests: list[OwnRequest] = Field(description="The unread ones, the open ones and then the rest, newest first.")
    has_hidden: bool = Field(default=False, description="A guest's order has others, which this token does not open.")


def all_of(caller: Caller) -> list[Stored]:
    """Oldest first. A guest has none once the order has gone, or is someone else's."""
    found = store.own(caller)
    if not (caller.guest_order and found):
        return found
    try:
        order = orders.owned_by(caller, caller.guest_order)
    except ToolError:
        return []
    return [stored for stored in found if not stored.request.is_from_a_former_owner(order)]


def why_some_are_hidden(caller: Caller) -> str | None:
    """For the model, which would otherwise tell a guest that they have asked for nothing."""
    if not caller.guest_order or caller.confirmed:
        return None
    if settings().mail_from:
        return "This guest may have other requests. The mailed code opens them, under the chat's Earlier requests."
    return "This guest may have other requests, which this browser cannot show. The staff can, so offer a ticket."


def has_hidden(caller: Caller) -> bool:
    """Whether a guest of this order asked for something in another browser, or under an earlier release.

    What was asked with the code counts only while there is no code to open it with. Otherwise it stays a secret.
    """
    if not caller.guest_order or caller.confirmed:
        return False
    return any(
        request.shopper.guest_order
        and access.is_same_owner(caller, request.shopper, request.requested_at)
        and not request.opens_to(caller)
        and not (request.needs_the_code and settings().mail_from)
        for request in (stored.request for stored in store.under([caller.key]))
    )


def named(caller: Caller, reference: str) -> Stored:
    """Someone else's request looks exactly like a missing one."""
    for _ in races.attempts(INDEX_ATTEMPTS):
        for stored in all_of(caller):
            if stored.request.id == reference:
                return stored
    raise Refused("request_not_found", "There is no such request.")


def redacted_for(caller: Caller, request: Request) -> Request:
    """A copy for showing, never for storing."""
    if access.is_hidden_from(caller, request.shopper.holder):
        return request.model_copy(update={"summary": access.HIDDEN})
    return request


def most_pressing(caller: Caller) -> list[Request]:
    newest_first = [redacted_for(caller, stored.request) for stored in reversed(all_of(caller))]
    relevant = [request for request in newest_first if request.state != "replaced" or request.is_unread]
    return sorted(relevant, key=lambda request: (not request.is_unread, request.state != "open"))


def listed(caller: Caller) -> OwnRequests:
    """Only requests that are closed and read are ever left out."""
    requests = most_pressing(caller)
    pressing = sum(request.is_unread or request.state == "open" for request in requests)
    return OwnRequests(
        requests=[view(request) for request in requests[: max(MOST, pressing)]], has_hidden=has_hidden(caller)
    )


def mark_read(caller: Caller, reference: str, news: int) -> OwnRequest:
    """Only what the shopper was shown counts as read, and not a reply that has come since."""
    stored = named(caller, reference)
    read = min(news, len(stored.request.actions))
    request = redacted_for(caller, stored.request)
    if read > request.actions_read and store.mark_read(stored, read):
        return view(request.model_copy(update={"actions_read": read}))
    return view(request)


def view(request: Request) -> OwnRequest:
    unread = [action.at for action in request.actions[request.actions_read :] if action.is_an_answer]
    return OwnRequest(
        **request.model_dump(include=set(OwnRequest.model_fields)),
        photos=request.photos,
        photos_left=request.photos_left,
        text=locales.of(request.language).joined(request.in_words(_how_it_stands(request)), promise.when(request)),
        with_staff=request.is_with_staff,
        only_held=request.is_with_staff and request.is_by_the_mode and not request.replies,
        replies=[StaffReply(text=str(each.text), at=each.at, attachments=each.attachments) for each in request.replies],
        news=len(request.actions),
        unread=request.is_unread,
        unread_since=min(unread, default=None),
    )


def _how_it_stands(request: Request) -> str:
    if request.state == "open":
        return next((action.news for action in reversed(request.actions) if action.is_an_answer), "open")
    return "answered" if request.replies and request.actions[-1].kind == "answered" else request.state
