"""What the shopper reads when no model's words may be shown. The cards carry the facts."""

from agent.loop import Outcome
from functions import locales
from functions.locales import Language

_FOR_ERROR = {"order_not_found": "chat.not_found", "no_delivery_record": "chat.no_record"}


def apology(outcome: Outcome, language: Language, has_facts: bool) -> str:
    keys = [f"chat.apology.{outcome}"]
    if has_facts:
        keys.append("chat.see_cards")
    return _paragraph(keys, language)


def fallback(language: Language, has_cards: bool, error_codes: list[str]) -> str:
    keys = ["chat.limited", "chat.person"]
    for code in error_codes:
        keys.append(_FOR_ERROR.get(code, "chat.try_later"))
    if has_cards:
        keys.append("chat.see_cards")
    elif not error_codes:
        keys.append("chat.ask_for_number")
    return _paragraph(list(dict.fromkeys(keys)), language)  # Several errors may call for the same sentence.


def fallback_for_visitor(language: Language, has_form: bool) -> str:
    keys = ["chat.no_answers"]
    if has_form:
        keys.append("chat.to_the_form")
    return _paragraph(keys, language)


def _paragraph(keys: list[str], language: Language) -> str:
    locale = locales.of(language)
    return locale.joined(*map(locale.say, keys))
