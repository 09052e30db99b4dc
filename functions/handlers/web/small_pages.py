"""Two pages that a shopper reaches by a link: one links their LINE account, and one stops an order's notices."""

from functions import locales
from functions.handlers.web import bundle, translations
from functions.handlers.web.page import Page, of_script
from functions.settings import settings

LINE_LINK = "/line/link"
STOP_NOTICES = "/notices/stop"

SCRIPTS = {LINE_LINK: "line_link", STOP_NOTICES: "stop_notices"}


def page(route: str) -> Page:
    shop = bundle.shop() | {
        "translations": {code: translations.of(code, translations.PAGES) for code in locales.codes()},
        "url": settings().shop_url,
        "codes": bool(settings().guests and settings().mail_from),
    }
    return of_script(shop, bundle.script(SCRIPTS[route]), bundle.style(SCRIPTS[route]))
