"""Two pages that a shopper reaches by a link: one links their LINE account, and one stops an order's notices."""

from pathlib import Path

from functions.handlers.web import widget_script
from functions.handlers.web.colors import palette
from functions.handlers.web.page import Page, of_script
from functions.settings import settings

LINE_LINK = "/line/link"
STOP_NOTICES = "/notices/stop"

SOURCE = Path(__file__).parent / "pages"
SCRIPTS = {LINE_LINK: "line_link.js", STOP_NOTICES: "stop_notices.js"}


def page(route: str) -> Page:
    shop = {
        "name": settings().shop_name,
        "language": settings().language,
        "colors": palette(settings().shop_color),
        "url": settings().shop_url,
        "codes": bool(settings().guests and settings().mail_from),
    }
    parts = (widget_script.SOURCE / "elements.js", SOURCE / "frame.js", SOURCE / SCRIPTS[route])
    return of_script(shop, widget_script.joined(parts), widget_script.joined([SOURCE / "style.css"]))
