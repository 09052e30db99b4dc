"""The words of a notice. They hold dates, since one may be read days later."""

from collections.abc import Sequence

from functions import clock, locales
from functions.notices import restocks
from functions.notices.news import News
from functions.requests import promise
from functions.shop import carriers
from functions.shop.catalog import Product


def notice(order_id: str, news: Sequence[News], language: str) -> str:
    """All of an order's news in one message, since a messaging app may count each against the shop's quota."""
    return "\n\n".join(_in_words(order_id, each, language) for each in news)


def restock(product: Product, language: str) -> str:
    locale = locales.of(language)
    back = locale.say("restock.back", name=restocks.name_of(product), time=promise.in_words(clock.now(), language))
    text = locale.joined(back, locale.say("restock.may_sell_out"))
    return f"{text}\n{product.link}" if product.link else text


def _in_words(order_id: str, news: News, language: str) -> str:
    locale, parcel = locales.of(language), news.parcel
    if parcel:
        it = locale.say("notice.parcel", order=order_id, number=parcel.tracking_number)
    else:
        it = locale.say("notice.order", order=order_id)
    due = locale.day(news.due) if news.due else ""
    sentences = [locale.say(f"notice.news.{news.kind}", it=it, time=promise.in_words(news.at, language), day=due)]
    if news.kind == "shipped" and due:
        sentences.append(locale.say("notice.due", day=due))
    if news.held_until:
        sentences.append(locale.say("notice.held_until", day=locale.day(news.held_until)))
    text = locale.joined(*sentences)
    link = parcel and (carriers.tracking_url(parcel.ref) or parcel.tracking_url)
    return f"{text}\n{link}" if link else text
