"""Files that the staff send with a reply. Each has a folder of its own in the private bucket: see bucket.py.

    `begin` gives a form ─► the browser uploads ─► `check` reads the content ─► an action names it in `for_reply`

A file's id is `<folder>-<secret>`. It opens the file, so it is given only to the staff and to those who can read the
reply, and never to a model. attachment_links.py has the links.
"""

import secrets
import time
import unicodedata
from collections.abc import Sequence
from pathlib import PureWindowsPath
from typing import NamedTuple

from agent.views import View
from functions.aws.tables import DESK
from functions.errors import Refused
from functions.requests.record import Attachment, Request
from functions.requests.store import Stored
from functions.shop import orders
from functions.shop.records import Record
from functions.workflows import bucket, pictures

ID = r"^[0-9a-f]{16}-[0-9a-f]{32}$"
MOST_IN_A_REPLY = 3
MOST_IN_A_REQUEST = 20  # Their names are stored in the request's item.
MAX_NAME_CHARACTERS = 100
SEND_WITHIN_DAYS = 7  # The bucket counts a file's days from its upload, and the shopper is promised some of them.

_PDF = "application/pdf"
_ENDINGS = {_PDF: (".pdf",), "image/jpeg": (".jpg", ".jpeg"), "image/png": (".png",), "image/webp": (".webp",)}
_NOT_YET_KNOWN = "application/octet-stream"


class Upload(View):
    id: str
    form: bucket.Form


class File(Record):
    attachment: Attachment
    request_pk: str
    request_id: str


class Found(NamedTuple):
    file: File
    place: str
    checked_at: int | None


def begin(stored: Stored, name: str, size: int) -> Upload:
    request = stored.request
    if request.state != "open":
        raise Refused("request_closed", f"This request is {request.state} already.")
    if size > bucket.MAX_BYTES:
        raise Refused("attachment_too_large", f"A file can have at most {bucket.MAX_BYTES // 1_000_000} MB.")
    _check_is_still_theirs(request)
    folder = secrets.token_hex(8)
    attachment = Attachment(id=f"{folder}-{secrets.token_hex(16)}", name=name, media_type=_NOT_YET_KNOWN)
    file = File(attachment=attachment, request_pk=stored.pk, request_id=request.id)
    place = bucket.place_of(folder, "file")
    DESK.put(bucket.item_for(place, request) | {"record": file.model_dump_json()})
    return Upload(id=attachment.id, form=bucket.form(place, _NOT_YET_KNOWN))


def check(id: str) -> Attachment:
    """Its type comes from its content alone. Asking again gives the same answer."""
    file, place, checked_at = _named(id)
    if checked_at:
        return file.attachment
    uploaded = bucket.read_upload(place)
    if uploaded is None:
        raise _gone()
    try:
        content, media_type = cleaned(uploaded)
    except pictures.Unusable:
        bucket.erase(place)
        raise Refused("invalid_attachment", "It is not a whole PDF, JPEG, PNG or WebP, or it is too big.") from None
    bucket.write(place, content, media_type)
    attachment = Attachment(id=id, name=plain_name(file.attachment.name, media_type), media_type=media_type)
    values = {"record": file.model_copy(update={"attachment": attachment}).model_dump_json(), "now": int(time.time())}
    if not DESK.update(_key_of(id), place, "SET #record = :record, attached = :now", "attribute_exists(pk)", **values):
        raise _gone()
    bucket.delete_upload(place)
    return attachment


def as_it_is(id: str) -> Attachment:
    """Refused once it has been deleted, or has expired."""
    file, place, _ = _named(id)
    if not bucket.holds(place):
        raise _gone()
    return file.attachment


def delete(id: str) -> str | None:
    """Before or after it is sent. Gives its request's reference, unless it had gone already."""
    found = _with_id(id)
    if found:
        bucket.erase(found.place)
    return found.file.request_id if found else None


def for_reply(request: Request, ids: Sequence[str]) -> tuple[Attachment, ...]:
    """A file goes only with the request that it was uploaded for, so it is erased with the shopper who got it."""
    sent = {attachment.id for action in request.actions for attachment in action.attachments}
    if len(set(ids)) > MOST_IN_A_REPLY or len({*sent, *ids}) > MOST_IN_A_REQUEST:
        limits = f"A reply takes {MOST_IN_A_REPLY} files, and a request {MOST_IN_A_REQUEST}."
        raise Refused("too_many_attachments", limits)
    _check_is_still_theirs(request)
    attachments = []
    for file, _, checked_at in map(_named, dict.fromkeys(ids)):
        if file.request_id != request.id or (checked_at or 0) < time.time() - SEND_WITHIN_DAYS * 86_400:
            raise _gone()
        attachments.append(file.attachment)
    return tuple(attachments)


def in_folder_of(key: str) -> Found | None:
    """`key` is an id, or anything else that begins with the file's folder. It has proved nothing yet."""
    item = next(DESK.query(_key_of(key)), None)
    if item is None or "record" not in item:
        return None
    return Found(File.model_validate_json(item["record"]), item["sk"], item.get("attached"))


def is_still_theirs(request: Request) -> bool:
    """A receipt or a label is about an order, and goes with it when that turns out to be someone else's."""
    shopper = request.shopper
    order = None if shopper.visitor_id else orders.stored(request.order_id or shopper.guest_order)
    if order is None:
        return not shopper.earned_by  # A guest's proof ends with their order.
    return not request.is_from_a_former_owner(order)


def _check_is_still_theirs(request: Request) -> None:
    if not is_still_theirs(request):
        raise Refused("another_owner", "The order is no longer this shopper's, so they could not open a file.")


def cleaned(uploaded: bytes) -> tuple[bytes, str]:
    """A PDF stays as it is, since it may be signed. One that was cut short has lost its last line."""
    if uploaded.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-") and b"%%EOF" in uploaded.rstrip(b"\0")[-1024:]:
        return uploaded, _PDF
    picture = pictures.cleaned(uploaded)
    return picture.content, picture.media_type


def plain_name(typed: str, media_type: str) -> str:
    """On one line, with no folder and no character that turns text around, and with its content's ending."""
    composed = unicodedata.normalize("NFC", typed)  # A Mac gives が as か and a mark.
    visible = "".join(each for each in composed if unicodedata.category(each) not in ("Cc", "Cf", "Zl", "Zp"))
    path = PureWindowsPath(visible.replace(":", "_").strip())  # It knows both kinds of slash.
    endings = _ENDINGS[media_type]
    has_an_ending = any(path.suffix.lower() in each for each in _ENDINGS.values())
    stem = path.stem if has_an_ending else path.name
    ending = path.suffix if path.suffix.lower() in endings else endings[0]
    return (stem[: MAX_NAME_CHARACTERS - len(ending)] or "file") + ending


def _named(id: str) -> Found:
    found = _with_id(id)
    if found is None:
        raise _gone()
    return found


def _with_id(id: str) -> Found | None:
    found = in_folder_of(id)
    return found if found and found.file.attachment.id == id else None


def _key_of(id: str) -> str:
    return bucket.KEY + id.partition("-")[0]


def _gone() -> Refused:
    return Refused("attachment_not_found", "There is no such file. It may have expired or been deleted.")
