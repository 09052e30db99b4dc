"""The words of each mail that answers no mail. No subject holds anything that a shopper or a model wrote."""

import os
from urllib.parse import urlencode

from functions import clock
from functions.aws.secrets import GUEST_KEY
from functions.aws.ses import Email
from functions.identity import access, tokens
from functions.identity.caller import Caller
from functions.locales import say
from functions.notices.watches import Watch
from functions.outbox.store import OutboxItem, OutgoingMessage, answer_in_words
from functions.requests import contact
from functions.requests.letter import letter, quoted
from functions.requests.record import STAFF_WROTE, Action, Request
from functions.settings import settings
from functions.shop import orders, request_kinds
from functions.shop.records import Order
from functions.workflows import attachment_links

GUEST_LINK_DAYS = 3
STOP_PAGE_VARIABLE = "IMADOKO_STOP_PAGE"


def for_shopper(item: OutboxItem, request: Request) -> Email:
    language = request.language
    link, action = _link_back(request), request.actions[item.count - 1]
    parts = [
        answer_in_words(request, item.count),
        attachments_of(request, action),
        say("mail.to_confirm", language) if action.has_proposals else None,
        say("mail.yours", language) + quoted(_what_was_asked(request, action))
        if request.reason != STAFF_WROTE
        else None,
        f"{say('mail.link', language)}\n{link}" if link else say("mail.no_link", language),
        _way_in_without_an_account(request),
        say("mail.or_reply", language) if settings().mail_in else None,
        signature(language),
    ]
    subject = "mail.order_subject" if request.reason == STAFF_WROTE and request.order_id else "mail.answer_subject"
    return Email(
        to=contact.address(request),
        subject=say(subject, language, shop=settings().shop_name, id=request.id, order=request.order_id),
        text="\n\n".join(filter(None, parts)),
        reply_to=settings().requests_email,
    )


def for_staff(item: OutboxItem, request: Request) -> Email:
    address = contact.address(request)
    language = settings().staff_language
    news = say(f"mail.staff_subject.{item.news}", language)
    if request.is_urgent and request.state == "open":
        news = f"{say('mail.staff_subject.urgent', language)} {news}"
    about = " ".join(filter(None, [request_kinds.label(request.kind, language), request.order_id, request.id]))
    return Email(
        to=settings().requests_email,
        subject=f"{news}: {about}",
        text=letter(request, address),
        reply_to=address,
    )


def with_notice(notice: OutgoingMessage, watch: Watch, order: Order) -> Email:
    language = notice.language
    stop = stop_link(order=order.order_id, key=watch.stop_key, lang=language)
    parts = [notice.text]
    if notice.was_missed and notice.shopper.writes_by_mail:
        parts.append(say("mail.rebook_by_reply", language))
    elif notice.was_missed:
        parts.append("\n".join(filter(None, [say("mail.rebook", language), _link_to_order(order)])))
    parts.append(f"{say('mail.stop', language)}\n{stop}")
    parts.append(signature(language))
    return Email(
        to=notice.shopper.email or order.email,
        subject=say("mail.notice_subject", language, shop=settings().shop_name, order=order.order_id),
        text="\n\n".join(parts),
        reply_to=settings().requests_email,
    )


def stop_link(**values: str) -> str:
    return f"{os.environ[STOP_PAGE_VARIABLE]}#{urlencode(values)}"


def with_code(address: str, order_id: str | None, code: str, minutes: int, language: str) -> Email:
    """With no order, it is the code for an address, and reads the same whether or not that has any."""
    key = "mail.your_code" if order_id else "mail.your_address_code"
    text = say(key, language, order=order_id, code=code, minutes=minutes)
    return Email(
        to=address,
        subject=say("mail.code_subject", language, shop=settings().shop_name),
        text=f"{text}\n\n{signature(language)}",
        reply_to=settings().mail_in or settings().requests_email,
    )


def signature(language: str) -> str:
    own = settings().mail_signature or {}
    lines = own if isinstance(own, str) else own.get(language) or own.get(settings().language)
    return f"-- \n{lines or settings().shop_name}"


def attachments_of(request: Request, action: Action) -> str | None:
    """As links, since a file in a mailbox cannot be erased, or taken back from a mistyped address."""
    if not action.attachments:
        return None
    links = [f"{each.name}\n{attachment_links.for_mail(each, request)}" for each in action.attachments]
    return "\n".join([attachment_links.heading(action.at, request.language), *links])


def _what_was_asked(request: Request, action: Action) -> str:
    """Anyone can give a stranger's address, so only a proved one gets the shopper's own words back."""
    if access.has_proved_their_address(request.shopper):
        return request.message_at(action.answers)
    kind = request_kinds.label(request.kind, request.language)
    return " ".join(filter(None, [kind, request.order_id]))


def _link_back(request: Request) -> str | None:
    """A customer signs in as usual. A guest or a visitor has no sign-in, so their link carries a token."""
    token_for = None if request.shopper.is_customer else request.shopper
    if request.shopper.visitor_id:
        token_for = access.reader_of_link(request.shopper, request.visitors_address or "", clock.now())
    if request.shopper.guest_order and (order := orders.stored(request.shopper.guest_order)):
        token_for = access.guest_of(order).model_copy(update={"holder": request.shopper.holder})
    return _link_to_the_shop(token_for, {"imadoko-request": request.id})


def _way_in_without_an_account(request: Request) -> str | None:
    """A shop's system may give a customer id to a buyer who cannot sign in. They can write as the order's guest."""
    if request.reason != STAFF_WROTE or not request.shopper.is_customer or request.messages:
        return None
    order = orders.stored(request.order_id)
    link = _link_to_order(order) if order and not request.is_from_a_former_owner(order) else None
    return link and f"{say('mail.without_an_account', request.language)}\n{link}"


def _link_to_order(order: Order) -> str | None:
    """The same link as a shipping mail can carry. It opens the chat on that order, with its buttons."""
    return _link_to_the_shop(access.guest_of(order), {})


def _link_to_the_shop(token_for: Caller | None, fragment: dict[str, str]) -> str | None:
    page = settings().shop_url
    if not page:
        return None
    if token_for:
        fragment = {"imadoko": tokens.sign(token_for, GUEST_KEY.value(), GUEST_LINK_DAYS * 86_400)} | fragment
    return f"{page.partition('#')[0]}#{urlencode(fragment)}"
