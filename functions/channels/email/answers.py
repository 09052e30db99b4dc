"""An answer to a shopper's mail. What a chat shows as cards and buttons is here in sentences and links."""

from collections.abc import Sequence

from functions import locales
from functions.aws.ses import AutoSubmitted, Email
from functions.aws.transactions import Write
from functions.channels.email import approval_links, emails
from functions.chat import fact_sentences
from functions.locales import say
from functions.outbox.store import OutgoingMessage
from functions.requests import contact, promise
from functions.requests.record import Request
from functions.settings import settings
from functions.shop.cards import Card


def by_the_agent(message: OutgoingMessage) -> tuple[Email, list[Write]]:
    """The mail, and the writes that make its links work."""
    approvals, writes = _approvals(message)
    parts = [
        message.text,
        *approvals,
        _details(message.cards, message.language),
        say("mail.automatic", message.language),
    ]
    return _letter(message.shopper.mail_address, parts, message.language, auto_submitted="auto-replied"), writes


def by_the_staff(message: OutgoingMessage, request: Request, count: int) -> tuple[Email, list[Write]]:
    """For the request's action of this number."""
    language, action = request.language, request.actions[count - 1]
    approvals, writes = _approvals(message)
    parts = [
        None if action.news == "answered" else request.in_words(action.news),
        action.text,
        *approvals,
        emails.attachments_of(request, action),
        _details(message.cards, language),
        say("mail.reference", language, id=request.id),
    ]
    auto_submitted: AutoSubmitted | None = None if action.is_by_a_person else "auto-generated"
    return _letter(contact.address(request), parts, language, auto_submitted), writes


def _letter(to: str | None, parts: Sequence[str | None], language: str, auto_submitted: AutoSubmitted | None) -> Email:
    """Its thread gives it the shopper's own subject, if it may."""
    shop = settings().shop_name
    paragraphs = [say("mail.greeting", language, shop=shop), *parts, emails.signature(language)]
    subject = say("mail.reply_subject", language, shop=shop)
    return Email(to, subject, "\n\n".join(filter(None, paragraphs)), auto_submitted=auto_submitted)


def _approvals(message: OutgoingMessage) -> tuple[list[str], list[Write]]:
    paragraphs, writes = [], []
    for approval in message.approvals:
        if approval.state != "pending":
            paragraphs.append(f"{approval.summary}\n{approval.text}")
            continue
        link, write = approval_links.make(message.shopper, approval, message.language)
        how = say("mail.approve", message.language, time=promise.in_words(approval.expires_at, message.language))
        paragraphs.append(f"■ {approval.summary}\n{how}\n{link}")
        writes.append(write)
    return paragraphs, writes


def _details(cards: Sequence[Card], language: str) -> str | None:
    locale = locales.of(language)
    orders = [card for card in cards if card.kind == "order"][: fact_sentences.MOST]
    of_orders = {parcel.tracking_number: parcel.tracking_url for order in orders for parcel in order.parcels}
    links = of_orders or {card.tracking_number: card.tracking_url for card in cards if card.kind == "delivery"}
    lines = list(fact_sentences.of_cards(cards, locale))
    lines += [f"{say('mail.tracking', language, number=number)}\n{url}" for number, url in links.items() if url]
    return "\n".join([say("mail.details", language), *lines]) if lines else None
