"""widget.js: the files of widget/ in one function, after the shop's settings."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from functions.handlers.web.colors import palette
from functions.settings import settings

SOURCE = Path(__file__).parent / "widget"
PARTS = (
    "page.js",
    "elements.js",
    "words.js",
    "card_words.js",
    "session.js",
    "api.js",
    "cards.js",
    "steps.js",
    "panel.js",
    "thumbs.js",
    "guests.js",
    "codes.js",
    "photos.js",
    "orders.js",
    "requests.js",
    "history.js",
    "news.js",
    "chat.js",
    "start.js",
)
STYLES = ("style.css", "cards.css")


def text() -> str:
    style = joined(SOURCE / name for name in STYLES)
    constants = f"const SHOP = {json.dumps(shop(), ensure_ascii=False)};\nconst STYLE = `\n{style}`;\n"
    parts = [SOURCE / name for name in PARTS]
    if settings().line:
        parts.append(SOURCE.parent / "pages" / "line_sign_in.js")
    return "\n".join(['(() => {\n"use strict";', constants, joined(parts), "})();\n"])


def shop() -> dict[str, Any]:
    from functions.shop import wording  # Not above: a preflight's cold start delays a question.

    return {
        "name": settings().shop_name,
        "greeting": _greeting(),
        "colors": palette(settings().shop_color),
        "language": settings().language,
        "timeZone": settings().time_zone.key,
        "guests": settings().guests,
        "visitors": settings().visitors,
        "mailDomain": (settings().mail_from or "").rpartition("@")[2],
        "briefing": settings().briefing,
        "orderStatus": wording.ORDER_STATUS,
        "paymentStatus": wording.PAYMENT_STATUS,
        "deliveryStatus": wording.DELIVERY_STATUS,
    }


def _greeting() -> Mapping[Any, str]:
    """By language. The widget has its own words for a language that is left out."""
    greeting = settings().greeting or {}
    return {"ja": greeting, "en": greeting} if isinstance(greeting, str) else greeting


def joined(files: Iterable[Path]) -> str:
    """Without indentation or lines that are only a comment, so no string in them may span lines.

    A comment at the end of a line is sent to every shopper, so the widget has its comments on lines of their own.
    """
    source = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return re.sub(r"(?m)^ *(//.*\n)?", "", source)
