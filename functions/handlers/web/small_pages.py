"""The pages that a shopper reaches by a link: to link their LINE account, stop notices, or approve a change."""

from functions import locales
from functions.channels.email import APPROVAL_PAGE
from functions.handlers.web import bundle, translations
from functions.handlers.web.page import Page, of_script
from functions.settings import settings

LINE_LINK = "/line/link"
STOP_NOTICES = "/notices/stop"
APPROVE = APPROVAL_PAGE

SCRIPTS = {LINE_LINK: "line_link", STOP_NOTICES: "stop_notices", APPROVE: "approve"}


def page(route: str) -> Page:
    shop = bundle.shop() | {
        "translations": {code: translations.of(code, translations.PAGES) for code in locales.codes()},
        "url": settings().shop_url,
        "codes": bool(settings().guests and settings().mail_from),
    }
    return of_script(shop, bundle.script(SCRIPTS[route]), bundle.style(SCRIPTS[route]))
