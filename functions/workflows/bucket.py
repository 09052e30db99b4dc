"""The private bucket, which holds shoppers' photos and the staff's attachments. A browser sends each straight to it.

A *place* is `<bucket>/<folder>/<name>`, an object's address. Its item is in the desk table:

pk   `photos#<folder>`
sk   the place, so erasure needs nothing but the key

An item is written before its form is given out, so every object can be found from its shopper. A form leads to
`uploads/<folder>/<name>`, which nobody is shown. A checked copy is stored at the place itself, where no form can write,
and the item is then marked `attached`.

A mail that SES has stored is a place too, in a bucket of its own.

No object outlives its item. `erase` deletes a place's objects once more after its item has gone, and `check_arrival`
looks for the item after each object is written. Whichever of the two comes last deletes the object.
"""

import os
import time
from contextlib import suppress
from datetime import datetime
from typing import Any
from urllib.parse import quote

from botocore.exceptions import ClientError

from agent.views import View
from functions.aws import clients
from functions.aws.tables import DESK, FORMAT, Item
from functions.requests.record import Request
from functions.shop.records import sortable

VARIABLE = "IMADOKO_PHOTOS"
KEY = "photos#"
UPLOADS = "uploads/"

MAX_BYTES = 10_000_000
KEPT_DAYS = 90  # The bucket's own rule deletes them, which can take a few days more.
UPLOAD_DAYS = 1  # The same, for a file that was never checked.
UPLOAD_SECONDS = 300
VIEW_SECONDS = 3600

# To a role that may not list the bucket, S3 says that a missing object is forbidden. A HEAD gives only the status.
_MISSING = ("NoSuchKey", "NoSuchBucket", "AccessDenied", "403", "404")


class Form(View):
    """Post `fields`, and then the file as `file`, to `url` as multipart/form-data."""

    url: str
    fields: dict[str, str]


def place_of(folder: str, name: object) -> str:
    return f"{os.environ[VARIABLE]}/{folder}/{name}"


def item_for(place: str, request: Request) -> Item:
    return item_of(place, request.shopper.index_keys, request.requested_at)


def item_of(place: str, index_keys: Item, at: datetime) -> Item:
    return {
        "pk": _partition_key(place),
        "sk": place,
        "format": FORMAT,
        "at": sortable(at),
        "expires_at": int(time.time()) + (KEPT_DAYS + 14) * 86_400,  # It must outlast its object.
        **index_keys,
    }


def form(place: str, media_type: str) -> Form:
    signed = clients.client("s3").generate_presigned_post(
        **_upload(place),
        Fields={"Content-Type": media_type},
        Conditions=[{"Content-Type": media_type}, ["content-length-range", 1, MAX_BYTES]],
        ExpiresIn=UPLOAD_SECONDS,
    )
    return Form(**signed)


def link(place: str, **response_headers: str) -> str:
    """Whoever has it can read the object, until it expires."""
    wanted = _object(place) | response_headers
    return str(clients.client("s3").generate_presigned_url("get_object", wanted, ExpiresIn=VIEW_SECONDS))


def link_to_file(place: str, name: str, shown: str = "inline") -> str:
    # RFC 6266: this form of the name can hold any character, and no name can end the header.
    disposition = f"{shown}; filename*=UTF-8''{quote(name, safe='')}"
    return link(place, ResponseContentDisposition=disposition, ResponseCacheControl="private, no-cache")


def read(place: str) -> bytes | None:
    return _content(_object(place))


def read_upload(place: str) -> bytes | None:
    return _content(_upload(place))


def holds(place: str) -> bool:
    return _unless_missing("head_object", _object(place)) is not None


def write(place: str, content: bytes, media_type: str) -> None:
    _s3().put_object(**_object(place), Body=content, ContentType=media_type)


def delete(place: str) -> None:
    _delete(_object(place))


def delete_upload(place: str) -> None:
    _delete(_upload(place))


def erase(place: str) -> None:
    """The objects go first too, since the item is what leads a second run to them."""
    _delete(_upload(place), _object(place))
    DESK.delete(_partition_key(place), place)
    _delete(_upload(place), _object(place))


def check_arrival(bucket: str, key: str) -> None:
    """A form cannot be cancelled. So what it brings is deleted if its place has been erased or filled meanwhile."""
    place = f"{bucket}/{key.removeprefix(UPLOADS)}"
    item = next(DESK.query(_partition_key(place), between=(place, place)), None)
    if item is None or (key.startswith(UPLOADS) and "attached" in item):
        _delete({"Bucket": bucket, "Key": key})


def _content(address: dict[str, Any]) -> bytes | None:
    found = _unless_missing("get_object", address)
    return bytes(found["Body"].read()) if found else None


def _unless_missing(operation: str, address: dict[str, Any]) -> Any:
    try:
        return getattr(_s3(), operation)(**address)
    except ClientError as error:
        if error.response["Error"]["Code"] in _MISSING:
            return None
        raise


def _delete(*addresses: dict[str, Any]) -> None:
    for address in addresses:
        with suppress(_s3().exceptions.NoSuchBucket):
            _s3().delete_object(**address)


def _s3() -> Any:
    return clients.client("s3", read_timeout=10)


def _partition_key(place: str) -> str:
    return KEY + place.split("/")[1]


def _upload(place: str) -> dict[str, Any]:
    bucket, _, key = place.partition("/")
    return {"Bucket": bucket, "Key": UPLOADS + key}


def _object(place: str) -> dict[str, Any]:
    bucket, _, key = place.partition("/")
    return {"Bucket": bucket, "Key": key}
