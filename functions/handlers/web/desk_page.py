"""The desk: one page, in every language. It holds nothing of any shopper's."""

import os

from functions.handlers.web import bundle, translations
from functions.handlers.web.page import Page, of_script

URL_VARIABLE = "IMADOKO_DESK_URL"
LOGIN_VARIABLE = "IMADOKO_DESK_LOGIN"
CLIENT_VARIABLE = "IMADOKO_DESK_CLIENT"
PHOTOS_VARIABLE = "IMADOKO_PHOTOS_ORIGIN"


def page() -> Page:
    login = os.environ[LOGIN_VARIABLE]
    shop = bundle.shop() | {
        "translations": translations.of_every_language(translations.DESK),
        "desk": os.environ[URL_VARIABLE],
        "login": login,
        "client": os.environ[CLIENT_VARIABLE],
    }
    pictures = os.environ.get(PHOTOS_VARIABLE, "")
    return of_script(shop, bundle.script("desk"), bundle.style("desk"), calls=login, pictures=pictures)
