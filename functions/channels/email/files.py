"""The photos and PDFs of a mail. They are checked, cleaned, kept and erased as uploads are."""

import time
from collections.abc import Sequence

from agent.views import View
from functions.aws.tables import DESK
from functions.channels.email.incoming import File
from functions.channels.email.received import Received
from functions.requests.record import MAX_PHOTOS
from functions.workflows import attachments, bucket, pictures

MOST_TRIED = 2 * MAX_PHOTOS


class MailedFile(View):
    name: str
    media_type: str
    link: str


def keep(mail: Received, files: Sequence[File]) -> list[File]:
    """Gives those that were left out. They are still in the raw mail. Doing it again changes nothing."""
    left_out, kept = [], 0
    for tried, file in enumerate(sorted(files, key=lambda file: file.is_a_logo)):
        has_room = kept < MAX_PHOTOS and tried < MOST_TRIED and len(file.content) <= bucket.MAX_BYTES
        if has_room and _store(mail, bucket.place_of(mail.id, kept + 1), file):
            kept += 1
        elif not file.is_a_logo:
            left_out.append(file)
    return left_out


def of(mail_id: str) -> list[MailedFile]:
    """For the staff. Whoever has such a link can open the file, until it expires."""
    kept_since = time.time() - bucket.KEPT_DAYS * 86_400
    return [
        MailedFile(name=item["name"], media_type=item["media_type"], link=bucket.link_to_file(item["sk"], item["name"]))
        for item in DESK.query(bucket.KEY + mail_id)
        if item.get("attached", 0) > kept_since
    ]


def _store(mail: Received, place: str, file: File) -> bool:
    try:
        content, media_type = attachments.cleaned(file.content)
    except pictures.Unusable:
        return False
    about = {"name": attachments.plain_name(file.name, media_type), "media_type": media_type}
    DESK.put(bucket.item_of(place, mail.index_keys, mail.at) | about | {"attached": int(time.time())})
    bucket.write(place, content, media_type)
    return True
