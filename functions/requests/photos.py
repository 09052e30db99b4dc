"""Photos of damaged or wrong goods. The browser sends them straight to a private bucket, with a form signed here.

pk   `photos#<reference>`, in the desk table
sk   `<bucket>/<reference>/<number>`, which is the object's address, so erasure needs nothing but the key

A request has five numbered places. An item is written before its form is given out, so every object can be found from
its shopper. A place counts only once `attach` has found a picture in it, and until then it is given out again.
"""

import os
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal

from botocore.exceptions import ClientError

from agent.views import View
from functions.identity.caller import Caller
from functions.platform import aws, races, transactions
from functions.platform.errors import Refused
from functions.platform.tables import DESK, FORMAT, Item
from functions.requests import own, proof, store
from functions.requests.record import MAX_PHOTOS, Message, Request
from functions.requests.sentences import say
from functions.requests.store import Stored
from functions.shop import clock
from functions.shop.records import sortable

BUCKET_VARIABLE = "IMADOKO_PHOTOS"
KEY = "photos#"

MAX_BYTES = 10_000_000
KEPT_DAYS = 90  # The bucket's own rule deletes them, which can take a few days more.
UPLOAD_SECONDS = 300
VIEW_SECONDS = 3600
ATTEMPTS = 5

PhotoType = Literal["image/jpeg", "image/png", "image/webp"]
# S3 checks that an upload declares the form's type, but does not look at the bytes.
_STARTS_AS_A_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG\r\n\x1a\n|RIFF....WEBP", re.DOTALL)


class Form(View):
    """Post `fields`, and then the picture as `file`, to `url` as multipart/form-data."""

    url: str
    fields: dict[str, str]


def forms(caller: Caller, reference: str, types: Sequence[PhotoType]) -> list[Form]:
    request = _open_for_photos(caller, reference).request
    taken = {item["sk"] for item in DESK.query(KEY + reference) if "attached" in item}
    places = (f"{os.environ[BUCKET_VARIABLE]}/{reference}/{number}" for number in range(1, MAX_PHOTOS + 1))
    free = [place for place in places if place not in taken]
    if len(types) > min(len(free), request.photos_left):
        raise Refused("no_more_photos", f"This request has room for {request.photos_left} more photos.")
    return [_form(request, place, kind) for place, kind in zip(free, types, strict=False)]


def attach(caller: Caller, reference: str) -> Request:
    """Tell the staff of the pictures that have arrived, in one message. Sending it again changes nothing."""
    for _ in races.attempts(ATTEMPTS):
        stored = _open_for_photos(caller, reference)
        pictures, other_files = _new_uploads(reference)
        for item in other_files:
            erase(item["sk"])
        request = _try_to_attach(stored, pictures) if pictures else stored.request
        if request is None:
            continue
        if other_files:
            raise Refused("invalid_photo", "A file is not a JPEG, PNG or WebP picture, and was left out.")
        return request
    raise Refused.unavailable()


def links(request: Request) -> list[str]:
    """For the staff. Whoever has such a link can see the picture, until it expires."""
    kept_since = time.time() - KEPT_DAYS * 86_400
    items = [item for item in DESK.query(KEY + request.id) if item.get("attached", 0) > kept_since]
    s3 = aws.client("s3")
    return [s3.generate_presigned_url("get_object", _object(item["sk"]), ExpiresIn=VIEW_SECONDS) for item in items]


def erase(place: str) -> None:
    s3 = aws.client("s3")
    with suppress(s3.exceptions.NoSuchBucket):
        s3.delete_object(**_object(place))


def _open_for_photos(caller: Caller, reference: str) -> Stored:
    stored = own.named(caller, reference)
    proof.to_alter(caller, stored.request, stored.request.language)
    if not stored.request.is_open_for_photos:
        raise Refused("no_more_photos", "Only an open return of damaged, faulty or wrong goods takes photos.")
    return stored


def _form(request: Request, place: str, kind: PhotoType) -> Form:
    item = {
        "pk": KEY + request.id,
        "sk": place,
        "format": FORMAT,
        "at": sortable(request.requested_at),
        "expires_at": int(time.time()) + (KEPT_DAYS + 14) * 86_400,  # It must outlast its object.
        **request.shopper.index_keys,
    }
    if not DESK.put(item, "attribute_not_exists(attached)"):
        raise Refused.unavailable()
    signed = aws.client("s3").generate_presigned_post(
        **_object(place),
        Fields={"Content-Type": kind},
        Conditions=[{"Content-Type": kind}, ["content-length-range", 1, MAX_BYTES]],
        ExpiresIn=UPLOAD_SECONDS,
    )
    return Form(**signed)


def _new_uploads(reference: str) -> tuple[list[Item], list[Item]]:
    """The places whose file has arrived and is not attached yet: those that hold a picture, and those that do not."""
    waiting = [item for item in DESK.query(KEY + reference) if "attached" not in item]
    pictures, other_files = [], []
    for item in waiting:
        first_bytes = _first_bytes(item["sk"])
        if not first_bytes:
            continue
        if _STARTS_AS_A_PICTURE.match(first_bytes):
            pictures.append(item)
        else:
            other_files.append(item)
    return pictures, other_files


def _first_bytes(place: str) -> bytes | None:
    try:
        return bytes(aws.client("s3").get_object(**_object(place), Range="bytes=0-11")["Body"].read())
    except ClientError as error:
        # To a role that may not list the bucket, S3 says that a missing object is forbidden.
        if error.response["Error"]["Code"] in ("NoSuchKey", "AccessDenied"):
            return None
        raise


def _try_to_attach(stored: Stored, pictures: list[Item]) -> Request | None:
    """None if another write came between."""
    request = stored.request
    message = Message(text=say("photos_added", request.language), at=clock.now(), photos=len(pictures))
    is_waiting = "attribute_exists(pk) AND attribute_not_exists(attached)"
    now = int(time.time())
    writes = [transactions.update(DESK, item, "SET attached = :now", is_waiting, now=now) for item in pictures]
    if not transactions.commit([*writes, store.put_message(stored, message)]):
        return None
    return request.model_copy(update={"messages": (*request.messages, message)})


def _object(place: str) -> dict[str, Any]:
    bucket, _, key = place.partition("/")
    return {"Bucket": bucket, "Key": key}
