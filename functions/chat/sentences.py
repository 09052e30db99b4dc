"""What the shopper reads when no model's words may be shown. The cards carry the facts."""

from agent.loop import Outcome
from functions.locales import Language

_APOLOGY: dict[Outcome, dict[Language, str]] = {
    "declined": {"ja": "申し訳ありませんが、そのご質問にはお答えできません。", "en": "Sorry, I can't help with that."},
    "limit_reached": {
        "ja": "申し訳ありません。一度にお調べできる範囲を超えました。ご質問を分けてお尋ねください。",
        "en": "Sorry, that is more than I can look up at once. Please ask about one thing at a time.",
    },
    "ungrounded": {
        "ja": "申し訳ありません。確かな回答をご用意できませんでした。",
        "en": "Sorry, I couldn't put together an answer that I'm sure of.",
    },
}
_LIMITED = {
    "ja": "ただいま、ご注文の状況の確認のみ承っています。",
    "en": "Right now I can only check where your orders stand.",
}
_SEE_CARDS = {"ja": "確認できた内容は次のとおりです。", "en": "Here is what I could confirm."}
_ASK_FOR_NUMBER = {"ja": "注文番号をお知らせください。", "en": "Please tell me your order number."}
_NOT_FOUND = {
    "ja": "お知らせいただいた番号に、見つからない注文があります。番号をお確かめください。",
    "en": "I couldn't find an order with a number that you gave. Please check it.",
}
_NO_RECORD = {
    "ja": "配送記録がない荷物は、現在地とお届け予定日を確認できません。",
    "en": "Where a parcel has no delivery record, its place and date cannot be confirmed.",
}
_TRY_LATER = {
    "ja": "確認できなかった情報があります。しばらくしてからもう一度お試しください。",
    "en": "Something could not be checked. Please try again in a while.",
}
_PERSON = {
    "ja": "そのほかのご用件は、担当者へのメッセージで承ります。",
    "en": "For anything else, you can send a message to the shop's staff.",
}
_UNFINISHED = {
    "ja": "ほかにもご質問があった場合は、もう一度お尋ねください。",
    "en": "If you asked anything else, please ask it again.",
}
_NO_ANSWERS = {
    "ja": "ただいまAIはお答えできません。ご用件は、担当者へのメッセージで承ります。",
    "en": "The AI cannot answer right now. You can send a message to the shop's staff.",
}
_TO_THE_FORM = {
    "ja": "ご注文の状況は、注文番号とメールアドレスで確認できます。",
    "en": "To see where an order stands, enter its order number and e-mail address.",
}
_FOR_ERROR = {"order_not_found": _NOT_FOUND, "no_delivery_record": _NO_RECORD}


def apology(outcome: Outcome, language: Language, has_cards: bool) -> str:
    sentences = [_APOLOGY[outcome][language]]
    if has_cards:
        sentences.append(_SEE_CARDS[language])
    return _join(language, sentences)


def unfinished(language: Language) -> str:
    return _UNFINISHED[language]


def fallback(language: Language, has_cards: bool, error_codes: list[str]) -> str:
    parts = [_LIMITED, _PERSON]
    for code in error_codes:
        parts.append(_FOR_ERROR.get(code, _TRY_LATER))
    if has_cards:
        parts.append(_SEE_CARDS)
    elif not error_codes:
        parts.append(_ASK_FOR_NUMBER)
    sentences = [part[language] for part in parts]
    return _join(language, list(dict.fromkeys(sentences)))  # Several errors may call for the same sentence.


def fallback_for_visitor(language: Language, has_form: bool) -> str:
    sentences = [_NO_ANSWERS[language]]
    if has_form:
        sentences.append(_TO_THE_FORM[language])
    return _join(language, sentences)


def _join(language: Language, sentences: list[str]) -> str:
    separator = "" if language == "ja" else " "
    return separator.join(sentences)
