"""LINE's message objects, each cut to LINE's limit. Whatever is put in one is shown as text, and never as markup."""

import json
from collections.abc import Sequence
from typing import Any

from functions.locales import say

Json = dict[str, Any]

MOST_IN_A_REPLY = 5
TEXT_UNITS = 5000
ALT_TEXT_UNITS = 1500
MOST_BUBBLES = 12
CAROUSEL_BYTES = 45_000  # LINE takes 50 KB, and does not say how it counts.
URI_CHARACTERS = 1000

MUTED, WARNING = "#666666", "#b3261e"


def text(words: str) -> Json:
    return {"type": "text", "text": clipped(words, TEXT_UNITS)}


def flex(alt_text: str, bubbles: Sequence[Json]) -> Json:
    """`alt_text` is all that a notification and the list of chats show."""
    contents = bubbles[0] if len(bubbles) == 1 else {"type": "carousel", "contents": list(bubbles)}
    return {"type": "flex", "altText": clipped(alt_text, ALT_TEXT_UNITS), "contents": contents}


def how_many_fit(bubbles: Sequence[Json]) -> int:
    size = 0
    for count, each in enumerate(bubbles[:MOST_BUBBLES]):
        size += len(json.dumps(each, ensure_ascii=False).encode())
        if size > CAROUSEL_BYTES:
            return count
    return len(bubbles[:MOST_BUBBLES])


def bubble(body: Sequence[Json], actions: Sequence[Json] = (), first_is_primary: bool = False) -> Json:
    drawn: Json = {"type": "bubble", "body": column(body)}
    if actions:
        buttons = [{"type": "button", "style": "link", "height": "sm", "action": action} for action in actions]
        if first_is_primary:
            buttons[0]["style"] = "primary"
        drawn["footer"] = column(buttons)
    return drawn


def column(contents: Sequence[Json]) -> Json:
    return {"type": "box", "layout": "vertical", "spacing": "sm", "contents": list(contents)}


def line(words: str, **style: Any) -> Json:
    # LINE refuses a whole message for one empty text.
    return {"type": "text", "text": clipped(words, TEXT_UNITS).strip() or "-", "wrap": True, "size": "sm", **style}


def postback(name: str, language: str, subject: str = "") -> Json:
    """Its data proves nothing. The route checks that `subject` is the presser's own."""
    label = say(f"line.button.{name}", language)
    return {"type": "postback", "label": label, "displayText": label, "data": f"{name} {subject}".strip()}


def asking(label: str, question: str) -> Json:
    return {"type": "message", "label": label, "text": question}


def opening(label: str, url: str) -> Json:
    return {"type": "uri", "label": label, "uri": url}


def with_quick_replies(messages: Sequence[Json], actions: Sequence[Json]) -> list[Json]:
    """LINE shows only those of the last message."""
    *earlier, last = messages
    return [*earlier, last | {"quickReply": {"items": [{"type": "action", "action": action} for action in actions]}}]


def as_words(sent: Sequence[Json]) -> str:
    """The same news without its cards and buttons."""
    return "\n\n".join(dict.fromkeys(each.get("text") or each["altText"] for each in sent))


def clipped(words: str, most: int) -> str:
    """LINE counts UTF-16 units, of which an emoji takes two."""
    encoded = words.encode("utf-16-le", errors="replace")
    if len(encoded) <= 2 * most:
        return encoded.decode("utf-16-le")
    return encoded[: 2 * (most - 1)].decode("utf-16-le", errors="ignore") + "…"
