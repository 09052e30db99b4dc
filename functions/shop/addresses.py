"""Tells an address that a carrier could find from a part of one. No postal database is asked whether it exists.

An address has many numbers that are not its house's. Its phone number and postcode are taken out first, and then those
of districts, buildings, floors and rooms are passed over.
"""

import re
import unicodedata

from functions.shop import house_numbers

_JAPANESE = "[ぁ-ゖァ-ヺ一-鿿]"
PHONE = (
    r"(?i)(?:(?:tel|phone|電話番号|電話|携帯)[.: ]*)?(?<![\d-])(?:"
    r"\+\d[\d ().-]{8,}\d|0\d{9,10}|0\d{1,4}([-. ])\d{1,4}\1\d{4}|0\d{1,4} ?\(\d{1,4}\) ?\d{4}|"
    r"\(0?\d{1,4}\) ?\d{1,4}[- ]\d{4}|(?:1-)?\d{3}[-.]\d{3}[-.]\d{4}|0120-\d{3}-\d{3}|0[5789]0-\d{8}"
    r")(?![\d-])"
)
_POSTCODE = r"(?P<mark>(?:〒|郵便番号)[: ]*)?(?<![\d-])(?P<area>\d{3})(?P<gap>[- ]?)(?P<rest>\d{4})(?![\d番号-])"
_BRITISH_POSTCODE = r"\b[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}\b"
# Of the United States and much of Europe, and then of Australia, Britain and Canada.
_OTHER_POSTCODE = (
    r"(?i)(?<!box )(?<=[a-z.,] )\d{5}(?:[- ]?\d{4})?(?=,|\.?$| [a-z. ]+$)|(?<=[a-z]{2})\d{5}(?:-\d{4})?\b|"
    rf"\b(?:NSW|VIC|QLD|SA|WA|TAS|ACT|NT) \d{{4}}\b|{_BRITISH_POSTCODE}|\b[a-z]\d[a-z] ?\d[a-z]\d\b"
)
_STREET = r"\b(street|st|avenue|ave|road|rd|lane|ln|drive|dr|boulevard|blvd|way|court|ct|place|pl)\b"
# In Britain a house can have a name and no number: Rose Cottage, Mill Lane, Oxford OX1 2AB.
_NAMED_HOUSE = rf"(?i)(?![^,]*{_STREET})[^,\d]+,[^,]+,.*{_BRITISH_POSTCODE}"


def what_is_missing(address: str) -> str | None:
    """In words for the model, or None if it has both a house and a town."""
    text, postcode = without_postcode(re.sub(PHONE, " ", plain(address)).strip())
    if re.search(_JAPANESE, text):
        has_house = house_numbers.end_in_japanese(text) is not None
        has_town = postcode or re.search(r"[市区郡]|[都道府県].*[町村]", text)  # A postcode names the town.
    else:
        text, other_postcode = _without_other_postcode(text)
        has_house = house_numbers.is_in_latin(text) or bool(re.match(_NAMED_HOUSE, address))
        text = re.sub(house_numbers.UNIT, " ", text).strip()
        names_a_town = re.search(rf"(?i)(\d.*,|{_STREET}).*[^\W\d_]{{2}}|,.*\d|(\S+ +){{3}}\S", text)
        has_town = postcode or other_postcode or names_a_town
    if not has_house and re.search(_JAPANESE, text) and house_numbers.is_joined_to_a_room(text):
        return "a house number that is written apart from the room's, as in 2-3 101号室 or 2番地 101号室"
    if not has_house:
        return "the block or house number"
    if not re.search(r"[^\W\d_]{2}", text):
        return "the town and the street"
    return None if has_town else "the town or city, with its postcode"


def plain(typed: str) -> str:
    """In half-width, with one kind of dash. Only a dash beside a number is changed, since タワー has a long vowel."""
    text = " ".join(unicodedata.normalize("NFKC", typed).split())
    numeral = house_numbers.NUMERAL
    return re.sub(rf"(?<={numeral}) ?[-ー‐‑‒–—―−─] ?(?={numeral})", "-", text)


def without_postcode(text: str) -> tuple[str, str | None]:
    """The text without its Japanese postcode, and that postcode. The lot number of 平野999-1234 only looks like one."""
    candidates = []
    for found in re.finditer(_POSTCODE, text):
        if found["gap"] != " " or found["mark"] or found.start() == 0:
            candidates.append(found)
    # No lot number has seven digits, or begins with 0.
    postcodes = [
        each for each in candidates if each["mark"] or not each["gap"] or "0" in (each["area"][0], each["rest"][0])
    ]
    if not postcodes and re.search(_JAPANESE, text):
        postcodes = [each for each in candidates if _stands_apart(each)][:1]
    elif not postcodes:  # In Latin letters it follows the town, and a lot number comes before.
        postcodes = [each for each in candidates if each.start() > 0][-1:]
    if not postcodes:
        return text, None
    for each in reversed(postcodes):
        text = f"{text[: each.start()]} {text[each.end() :]}"
    return " ".join(text.split()).strip(" ,、"), f"{postcodes[0]['area']}-{postcodes[0]['rest']}"


def _stands_apart(found: re.Match[str]) -> bool:
    """A lot number is joined to the name of its place."""
    return not found.string[: found.start()][-1:].isalpha()


def _without_other_postcode(text: str) -> tuple[str, str | None]:
    """Only the last is taken, since a house number can have five digits too."""
    found = list(re.finditer(_OTHER_POSTCODE, text))
    if not found:
        return text, None
    return text[: found[-1].start()] + text[found[-1].end() :], found[-1][0]
