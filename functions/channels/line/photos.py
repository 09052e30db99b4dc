"""Photos from LINE. People send the picture first and explain afterwards, so one waits for a request that takes it."""

from datetime import timedelta

import urllib3

from functions import clock
from functions.aws import races
from functions.channels.line import api, unsent_messages
from functions.channels.line.messages import Json
from functions.channels.routes import PHOTOS, Routes
from functions.errors import Refused
from functions.requests.own import INDEX_ATTEMPTS
from functions.requests.record import MAX_PHOTOS
from functions.shop import request_kinds
from functions.workflows import chats
from functions.workflows.bucket import MAX_BYTES
from functions.workflows.chats import Chat, Photo

WAITS = timedelta(hours=1)
UPLOAD_TIMEOUT = urllib3.Timeout(connect=2, read=10)


def hold(chat: Chat, message_id: str) -> Chat:
    """Those that are attached stay listed for a while, so an event that comes again adds no second copy."""
    recent = _recent(chat)
    if message_id in [photo.message_id for photo in recent]:
        return chat
    return chats.change(chat, photos=(*recent[-2 * MAX_PHOTOS :], Photo(message_id=message_id, at=clock.now())))


def waiting(chat: Chat) -> list[Photo]:
    return [photo for photo in _recent(chat) if not photo.is_dealt_with]


def open_request(routes: Routes, reference: str) -> Json | None:
    """One that was made about an order a moment ago may take a moment more to be listed."""
    for _ in races.attempts(INDEX_ATTEMPTS):
        for request in open_requests(routes):
            if request["id"] == reference:
                return request
    return None


def open_requests(routes: Routes) -> list[Json]:
    return [request for request in routes.requests() if request["state"] == "open"]


def expects_photos(request: Json) -> bool:
    """Any request can take one. But a photo that comes after a cancellation is likelier to begin something else."""
    return request_kinds.of(request["kind"]).attachments != "none" or bool(request["with_staff"])


def likeliest_request(requests: list[Json], conversation_id: str | None) -> str | None:
    """The newest that expects photos, of this conversation if there is one. If it is full, the shopper hears that."""

    def rank(request: Json) -> tuple[bool, bool, str]:
        return request["conversation_id"] == conversation_id, request["photos_left"] > 0, request["requested_at"]

    candidates = [
        request
        for request in filter(expects_photos, requests)
        if request["photos_left"] or request["conversation_id"] == conversation_id
    ]
    return str(max(candidates, key=rank)["id"]) if candidates else None


def attach(chat: Chat, routes: Routes, reference: str) -> bool:
    """Add the waiting photos to a request, and say whether all of them went. None is tried a second time."""
    all_went = True
    for photo in waiting(chat):
        all_went &= _attach_one(chat, routes, reference, photo)
        done = photo.model_copy(update={"is_dealt_with": True})
        chat = chats.change(chat, photos=tuple(done if each == photo else each for each in chat.photos))
    return all_went


def _recent(chat: Chat) -> list[Photo]:
    return [photo for photo in chat.photos if clock.now() - photo.at < WAITS]


def _attach_one(chat: Chat, routes: Routes, reference: str, photo: Photo) -> bool:
    """It goes to the bucket with a signed form, as a browser's does, so this Lambda has no right to the bucket."""
    content = api.content(photo.message_id, MAX_BYTES)
    if content is None or not 0 < len(content[1]) <= MAX_BYTES:
        return False
    media_type, picture = content
    try:
        [form] = routes.post(PHOTOS, f"/v1/requests/{reference}/photo-forms", {"types": [media_type]})["forms"]
        fields = [*form["fields"].items(), ("file", ("photo", picture, media_type))]
        stored = urllib3.request("POST", form["url"], fields=fields, timeout=UPLOAD_TIMEOUT, retries=False)
        if stored.status >= 300:
            raise Refused.unavailable()
        routes.post(PHOTOS, f"/v1/requests/{reference}/photos", {})
    except Refused as refusal:
        if refusal.code == "unavailable":
            raise
        return False
    number = form["fields"]["key"].rpartition("/")[2]
    unsent_messages.remember(photo.message_id, chat, routes.caller, PHOTOS, f"/v1/requests/{reference}/photos/{number}")
    return True
