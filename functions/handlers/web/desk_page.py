"""The desk: one page, in every language of the staff. It holds nothing of any shopper's."""

import os

from functions import locales
from functions.handlers.web import bundle, translations
from functions.handlers.web.page import Page, of_script
from functions.settings import settings

URL_VARIABLE = "IMADOKO_DESK_URL"
LOGIN_VARIABLE = "IMADOKO_DESK_LOGIN"
CLIENT_VARIABLE = "IMADOKO_DESK_CLIENT"
PHOTOS_VARIABLE = "IMADOKO_PHOTOS_ORIGIN"


def page() -> Page:
    login = os.environ[LOGIN_VARIABLE]
    shop = bundle.shop() | {
        "language": settings().staff_language,
        "languages": locales.staff_codes(),
        "translations": {code: translations.for_the_desk(code) for code in locales.staff_codes()},
        "desk": os.environ[URL_VARIABLE],
        "login": login,
        "client": os.environ[CLIENT_VARIABLE],
        "receivesMail": bool(settings().mail_in),
    }
    pictures = os.environ.get(PHOTOS_VARIABLE, "")
    # Attachments are uploaded to the same bucket.
    return of_script(shop, bundle.script("desk"), bundle.style("desk"), calls=f"{login} {pictures}", pictures=pictures)
