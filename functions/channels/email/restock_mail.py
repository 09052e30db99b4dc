"""The two mails of a restock notice: the code that proves an address, and the notice. Neither has a shopper's words."""

from functions.aws.ses import Email
from functions.channels.email import bounces, emails
from functions.errors import NotSent, Unreachable
from functions.locales import say
from functions.notices import restocks
from functions.outbox.store import OutboxItem
from functions.settings import settings


def with_code(address: str, code: str, minutes: int, language: str) -> Email:
    text = say("restock.mail.code", language, code=code, minutes=minutes)
    return _email(address, "mail.code_subject", text, language)


def with_notice(item: OutboxItem) -> Email | None:
    """None if it is no longer to go."""
    notice = item.message
    assert notice
    if notice.address is None:
        raise Unreachable
    if bounces.may_have_gone(item):
        raise NotSent("unconfirmed", is_final=True)  # They were promised one mail, so a person decides.
    wait = restocks.still_wanted(item)
    if wait is None:
        return None
    link = emails.stop_link(key=f"{wait.id}.{wait.stop_key}", lang=notice.language)
    text = f"{notice.text}\n\n{say('restock.mail.stop', notice.language)}\n{link}"
    return _email(notice.address, "restock.mail.subject", text, notice.language)


def _email(to: str, subject_key: str, text: str, language: str) -> Email:
    return Email(
        to=to,
        subject=say(subject_key, language, shop=settings().shop_name),
        text=f"{text}\n\n{emails.signature(language)}",
        reply_to=settings().mail_in or settings().requests_email,
    )
