"""What the browser is given of a language. `Translation` in web/types.d.ts is the same shape."""

from collections.abc import Iterator, Mapping
from typing import Any

from functions import locales
from functions.locales.locale import Locale

_STATUSES = ("order_status", "payment_status", "delivery_status")
WIDGET = ("widget", "cards", *_STATUSES)
DESK = ("desk", "cards", *_STATUSES)
PAGES = ("pages",)


def of(code: str, sections: tuple[str, ...]) -> dict[str, Any]:
    locale = locales.of(code)
    tables = locale.messages | locale.browser_messages
    words = dict(_by_dotted_key({section: tables[section] for section in sections}))
    return {"name": tables["language"]["name"], "words": words, "kinds": kinds(locale), "channels": channels(locale)}


def of_every_language(sections: tuple[str, ...]) -> dict[str, Any]:
    return {code: of(code, sections) for code in locales.codes()}


def kinds(locale: Locale) -> list[dict[str, Any]]:
    """Each kind of request with its words. Under an order, their buttons stand in this order."""
    places = {
        "request_return": "alone",
        "change_address": "changes",
        "change_delivery_date": "changes",
        "change_items": "changes",
        "request_redelivery": "changes",
        "cancel_order": "changes",
        "create_ticket": None,
    }
    return [
        {"tool": tool, "place": place, "changes_order": tool != "create_ticket"}
        | {"label": locale.messages["kinds"][tool]["label"]}
        | locale.browser_messages["kinds"][tool]
        for tool, place in places.items()
    ]


def channels(locale: Locale) -> list[dict[str, Any]]:
    """Each channel besides the widget and mail, with its words."""
    return [{"name": name} | words for name, words in locale.browser_messages["channels"].items()]


def _by_dotted_key(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, entry in table.items():
        if isinstance(entry, Mapping):
            yield from _by_dotted_key(entry, f"{prefix}{name}.")
        else:
            yield prefix + name, entry
