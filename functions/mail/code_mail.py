"""Sending a guest's code. It goes at once and not through the outbox, which would have to store the code."""

import hashlib

from functions.identity.caller import Caller
from functions.mail import bounces, outbox
from functions.mail.outbox import Mail, Message
from functions.platform import mail
from functions.platform.tables import DESK
from functions.settings import settings
from functions.shop import clock


def send(guest: Caller, email: mail.Email) -> None:
    """It raises NotSent while the desk shows that this address is stopped: SES would accept the mail and drop it."""
    now = clock.now()
    # With the address in it, so that a corrected address starts afresh.
    reference = hashlib.sha256(f"{guest.guest_order} {email.to}".encode()).hexdigest()[:16]
    about = Message(shopper=guest, asked_at=now, language=settings().language, text="", order_id=guest.guest_order)
    code = Mail(news="code", request_id=reference, request_pk="", count=1, due=None, message=about)

    earlier = outbox.one(code.id)
    if earlier and (earlier.error in mail.STOPPED or earlier.lifts_suppression):
        raise mail.NotSent(earlier.error or mail.SUPPRESSED, is_final=True)
    DESK.put(bounces.as_copy(code, outbox.to_item(code, guest, now)))
    mail.send(email, bounces.tag_of(code))
