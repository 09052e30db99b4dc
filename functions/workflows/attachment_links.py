"""The links by which a shopper opens the staff's files, with no sign-in.

A link leads to our own route, which decides anew at each visit and then sends the browser on to the bucket. A link that
the bucket signed would end with the Lambda's credentials, within hours, and could not be taken back.

A link opens one file, while that and its request are kept and the order is still the shopper's. In the chat and in a
messaging app its key is the file's id. A mailed key is made from the id and the address, so it ends when a mistyped
address is corrected, and the shopper's own link in the chat does not.
"""

import hmac
import os
import re
from datetime import datetime, timedelta
from urllib.parse import urlencode

from functions import clock, locales
from functions.requests import contact, store
from functions.requests.record import Attachment, Request
from functions.settings import settings
from functions.workflows import attachments, bucket

ROUTE = "/v1/attachments"
URL_VARIABLE = "IMADOKO_ATTACHMENTS_URL"  # Every channel's sender has it.


def in_an_app(attachment: Attachment, language: str) -> str:
    return _link(attachment.id, language)


def for_mail(attachment: Attachment, request: Request) -> str:
    return _link(_mailed_key(attachment, request), request.language)


def heading(sent_at: datetime, language: str) -> str:
    """It names the last whole day on which the files are sure to be kept. Their request may be closed at once."""
    days = min(settings().conversation_days, bucket.KEPT_DAYS - attachments.SEND_WITHIN_DAYS)
    locale = locales.of(language)
    return locale.say("attachments.heading", day=locale.day(clock.local(sent_at).date() + timedelta(days=days - 1)))


def follow(key: str) -> str | None:
    """Where the bucket serves the file for now. None if this key does not open it, for whatever reason."""
    found = attachments.in_folder_of(key) if re.fullmatch(attachments.ID, key) else None
    if found is None:
        return None
    attachment = found.file.attachment
    requests = (stored.request for stored in store.under([found.file.request_pk]))
    request = next((each for each in requests if each.id == found.file.request_id), None)
    if request is None or not attachments.is_still_theirs(request):
        return None
    is_right = hmac.compare_digest(key, attachment.id) or hmac.compare_digest(key, _mailed_key(attachment, request))
    if not (is_right and bucket.holds(found.place)):
        return None
    return bucket.link_to_file(found.place, attachment.name)


def _mailed_key(attachment: Attachment, request: Request) -> str:
    folder, _, secret = attachment.id.partition("-")
    address = contact.own_address(request) or ""
    return f"{folder}-{hmac.digest(secret.encode(), address.encode(), 'sha256').hex()[:32]}"


def _link(key: str, language: str) -> str:
    return f"{os.environ[URL_VARIABLE]}?{urlencode({'key': key, 'lang': language})}"
