"""What the browser is given of a language. `Translation` in web/types.d.ts is the same shape."""

from collections.abc import Iterator, Mapping
from typing import Any

from functions import locales
from functions.channel_registry import declared as declared_channels
from functions.locales.locale import Locale
from functions.settings import settings
from functions.shop import request_kinds
from functions.shop.request_kinds import RequestKind

_ON_CARDS = ("cards", "order_status", "payment_status", "delivery_status", "marketplace", "return_postage")
WIDGET = ("widget", *_ON_CARDS)
DESK = ("desk", *_ON_CARDS)
PAGES = ("pages",)
_IN_THE_WIDGET = ("tool", "place", "button", "question", "phrase", "name", "sign_in")


def of(code: str, sections: tuple[str, ...]) -> dict[str, Any]:
    locale = locales.of(code)
    tables = locale.messages | locale.browser_messages
    words = _with_platform(dict(_by_dotted_key({section: tables[section] for section in sections})))
    return {"words": words, "kinds": kinds(locale), "channels": channels(locale)}


def for_the_desk(code: str) -> dict[str, Any]:
    whole, messages = of(code, DESK), locales.of(code).browser_messages
    mailboxes = [each.name for each in declared_channels() if not each.is_an_app]
    whole["channels"] += [{"name": name, "is_mail": True} | messages["channels"][name] for name in mailboxes]
    return whole | {"name": messages["language"]["name"]}


def for_the_widget(code: str) -> dict[str, Any]:
    """Without what only the staff read of a kind or a channel."""
    whole = of(code, WIDGET)
    for name in ("kinds", "channels"):
        whole[name] = [{key: each[key] for key in _IN_THE_WIDGET if each.get(key)} for each in whole[name]]
    return whole


def kinds(locale: Locale) -> list[dict[str, Any]]:
    """Each kind of request with its words. Under an order, their buttons stand in this order."""
    declared = request_kinds.declared().items()
    in_order = sorted(declared, key=lambda each: each[1].button.position if each[1].button else 0)
    return [_kind(name, kind, locale) for name, kind in in_order]


def _kind(name: str, kind: RequestKind, locale: Locale) -> dict[str, Any]:
    words = request_kinds.words(name, locale.code)
    words.pop("mentions", None)  # Only the answer check reads it.
    if name in settings().changes_on and locale.for_staff:
        words.setdefault("carry_out", locale.say("jobs.carry_out", platform=settings().platform))
    place = None
    if kind.button:
        place = "changes" if kind.button.folded else "alone"
    at_the_desk = kind.model_dump(include={"needs_instructions", "answered_with_a_file"})
    at_the_desk["changes_order"] = not (kind.is_ticket or kind.answered_with_a_file)
    return {"tool": name, "place": place} | at_the_desk | _with_platform(words)


def _with_platform(words: Mapping[str, str]) -> dict[str, str]:
    """A stage carries changes out in one platform. The browser fills in every other placeholder."""
    return {key: text.replace("{platform}", settings().platform) for key, text in words.items()}


def channels(locale: Locale) -> list[dict[str, Any]]:
    """Each messaging app with its words: those that fit any app, and over them its own, if it has some."""
    apps = []
    for app in filter(lambda channel: channel.is_an_app, declared_channels()):
        own = locale.browser_messages["channels"].get(app.name, {})
        words = own
        if of_any := locale.browser_messages.get("any_app"):  # Only the staff read these.
            errors = {f"{app.name}_{code}": text.format(app=app.label) for code, text in of_any["errors"].items()}
            words = {"reach": of_any["reach"].format(app=app.label)} | own | {"errors": errors | own.get("errors", {})}
        apps.append({"name": app.name, "label": app.label} | words)
    return apps


def _by_dotted_key(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, entry in table.items():
        if isinstance(entry, Mapping):
            yield from _by_dotted_key(entry, f"{prefix}{name}.")
        else:
            yield prefix + name, entry
