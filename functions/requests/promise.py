"""What a shopper is told of how and when the shop will answer. It promises only what the settings bear out."""

from datetime import datetime

from functions import channel_registry, clock, locales
from functions.locales import say
from functions.requests import contact
from functions.requests.record import Request
from functions.shop import hours


def with_deadline(request: Request) -> Request:
    return request.model_copy(update={"reply_by": hours.reply_by(request.requested_at)})


def for_new(request: Request) -> str:
    language = request.language
    opening = hours.next_opening(request.requested_at)
    closed = say("promise.closed_until", language, time=in_words(opening, language)) if opening else None
    is_quiet = request.is_with_staff and not request.is_by_the_mode and not request.shopper.writes_by_mail
    quiet = say("ticket.agent_is_quiet", language) if is_quiet else None
    return locales.of(language).joined(closed, when(request), say(_how(request), language), quiet)


def _how(request: Request) -> str:
    if request.shopper.writes_by_mail:
        return "promise.answer_only_by_mail"
    if request.shopper.can_be_pushed_to:
        return "promise.answer_here"
    if channel_registry.for_answer(request.shopper.channel) and contact.own_address(request):
        return "promise.answer_by_mail"
    if request.visitors_address:  # The desk asks the staff to write from their own mail.
        return "promise.answer_to_visitor"
    return "promise.answer_here"


def when(request: Request, language: str | None = None) -> str | None:
    """None once the staff have answered. If the promised time has passed, it says that the answer is late."""
    language = language or request.language
    if request.reply_by is None or request.replies or request.state != "open":
        return None
    if request.reply_by < clock.now():
        return say("promise.answer_is_late", language)
    return say("promise.answer_by", language, time=in_words(request.reply_by, language))


def in_words(moment: datetime, language: str) -> str:
    return locales.of(language).moment(clock.local(moment))
