"""A mail as the staff open it, and taking one up that was set aside."""

import time
from datetime import datetime

from pydantic import Field

from agent.views import View
from functions.channels.email import files, received, receiving
from functions.channels.email.files import MailedFile
from functions.channels.email.received import Headers
from functions.errors import Refused
from functions.identity.arrival import Arrival
from functions.workflows import bucket, mail_hand_overs


class WholeMail(View):
    headers: Headers | None = Field(description="Null once its words have expired. Its files are kept for longer.")
    at: datetime | None
    text: str | None = Field(description="With what it quotes. It is never HTML.")
    files: list[MailedFile]
    left_out: list[str] = Field(description="The names of its other files, which are only in `original`.")
    original: str | None = Field(description="A link to the mail as it came, unless that holds a virus.")


class TakenUp(View):
    request_id: str


def of(id: str) -> WholeMail:
    mail, its_files = received.one(id), files.of(id)
    if mail is None and not its_files:
        raise _gone()
    if mail is None:
        return WholeMail(headers=None, at=None, text=None, files=its_files, left_out=[], original=None)
    raw = received.place_of_raw(mail) if mail.goes_to != "virus" else None
    original = raw and bucket.link_to_file(raw, f"{id}.eml", shown="attachment")
    return WholeMail(
        headers=mail.headers,
        at=mail.at,
        text=mail.text,
        files=its_files,
        left_out=list(mail.left_out),
        original=original,
    )


def take_up(id: str, trace_id: str) -> TakenUp:
    """It becomes a request, and nothing is sent. Doing it again changes nothing."""
    mail = received.one(id)
    if mail is None:
        raise _gone()
    arrival = Arrival(mail.shopper, caller_hash="", trace_id=trace_id, arrived=time.monotonic())
    reply = mail_hand_overs.hand_over(arrival, mail.question)
    if not mail.is_done:
        receiving.finish(mail, reply)
    if reply.hand_over is None:
        raise Refused("mail_was_answered", "The agent has answered this mail meanwhile.")
    return TakenUp(request_id=reply.hand_over.request_id)


def _gone() -> Refused:
    return Refused("mail_not_found", "There is no such mail. It has expired, or been erased.")
