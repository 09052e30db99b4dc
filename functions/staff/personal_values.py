"""The values that point to one person: names, street and e-mail addresses, and phone, order and tracking numbers."""

import re
from collections.abc import Iterable, Sequence

from functions.identifiers import half_width

_MAILBOX = r"[A-Za-z0-9._+-]{1,64}@[A-Za-z0-9.-]{1,100}[A-Za-z]"
_DATE = r"(?<![\d-])20\d\d[-/]\d\d?[-/]\d\d?(?![\d-])"
_JOINT = r"(?:丁目|番地?|の|[-. ()]{1,2})"  # Between the parts of a house number, a postcode or a phone number.
_NUMBER = rf"\d+(?:{_JOINT}\d+)*"
_WORD = r"[A-Z][A-Za-zÀ-ž]+"
_STREET = rf"\d+ (?:{_WORD} ){{1,3}}(?=(?:St|Street|Ave|Avenue|Rd|Road|Lane|Drive|Blvd)\b)"
_KANJI = "[一-鿿々]"
_NAME = rf"{_WORD}(?: {_WORD})?|{_KANJI}{{1,6}}(?: {_KANJI}{{1,4}})?|[ァ-ー・]{{2,20}}"
_INTRODUCTIONS = (
    rf"\b(?i:my name is|name:|Mrs?\.?|Ms\.?|regards,|thanks,)\s({_NAME})",
    rf"\b(?i:this is|I am|I['’]m) ({_WORD} {_WORD})",
    rf"(?:名前|氏名|宛名)[はを:] ?({_NAME})",
    rf"({_NAME}) ?(?:と申し|といいます|と言います)",
)
_NAME_OR_NOUN = rf"({_NAME})(?:です|でござ)"  # 田中です, but also 不良品です. An answer's honorific shows which.
_SHORTEST = 2


def addresses_and_numbers(message: str) -> set[str]:
    text = half_width(message)
    values = {*re.findall(_MAILBOX, text), *re.findall(_STREET, text)}
    for number in re.findall(_NUMBER, re.sub(_DATE, "/", text)):
        parts = re.findall(r"\d+", number)
        if len(parts) >= 3 or len("".join(parts)) >= 7:
            values.add("".join(parts))
    return values


def in_message(message: str) -> set[str]:
    text = half_width(message)
    values = addresses_and_numbers(text)
    for wording in _INTRODUCTIONS:
        values = values.union(*map(parts_of_name, re.findall(wording, text)))
    for word in re.findall(_NAME_OR_NOUN, text):
        values |= {part + honorific for part in parts_of_name(word) for honorific in ("様", "さま", "さん")}
    return values


def parts_of_name(name: str) -> set[str]:
    """The staff would use only one of them. A Japanese family name is mostly the first two kanji."""
    parts = set(re.split(r"[\s・]+", half_width(name).title()))
    return parts | {part[:2] for part in parts if re.fullmatch(rf"{_KANJI}{{3,}}", part)}


def any_in(text: str, values: Iterable[str], unless_in: Sequence[str]) -> bool:
    return any(_holds(text, value) and not any(_holds(each, value) for each in unless_in) for value in values)


def _holds(text: str, value: str) -> bool:
    """In any width, and however its parts are joined. It must not be a piece of a longer word or number."""
    characters = [character for character in half_width(value) if character.isalnum()]
    if len(characters) < _SHORTEST:
        return False
    if value.isalpha():  # A name keeps its capital, so that May is not "may".
        pattern = rf"(?<![A-Za-z])(?:{value}|{value.upper()})(?![A-Za-z])"
    else:
        edge = r"\d" if value.isdigit() else "[a-z0-9]"
        spelled = rf"(?:{_JOINT}|[@_+#])?".join(characters)
        pattern = rf"(?i)(?<!{edge}){spelled}(?!{edge})"
    return re.search(pattern, half_width(text)) is not None
