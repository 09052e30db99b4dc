"""The desk: one page, made of the files of desk/ and the widget's cards. It holds nothing of any shopper's."""

import os
from pathlib import Path

from functions.handlers.web import widget_script
from functions.handlers.web.page import Page, of_script

URL_VARIABLE = "IMADOKO_DESK_URL"
LOGIN_VARIABLE = "IMADOKO_DESK_LOGIN"
CLIENT_VARIABLE = "IMADOKO_DESK_CLIENT"
PHOTOS_VARIABLE = "IMADOKO_PHOTOS_ORIGIN"

SOURCE = Path(__file__).parent / "desk"
PARTS = (
    SOURCE / "words.js",
    *(widget_script.SOURCE / name for name in ("elements.js", "card_words.js", "cards.js")),
    *(SOURCE / f"{name}.js" for name in ("sign_in", "screen", "inbox", "case", "lookups", "composer")),
    *(SOURCE / f"{name}.js" for name in ("parcels", "questions", "report", "start")),
)
STYLES = (widget_script.SOURCE / "cards.css", SOURCE / "style.css")


def page() -> Page:
    login = os.environ[LOGIN_VARIABLE]
    shop = widget_script.shop() | {
        "desk": os.environ[URL_VARIABLE],
        "login": login,
        "client": os.environ[CLIENT_VARIABLE],
    }
    pictures = os.environ.get(PHOTOS_VARIABLE, "")
    return of_script(shop, widget_script.joined(PARTS), widget_script.joined(STYLES), calls=login, pictures=pictures)
