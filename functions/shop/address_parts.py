"""An address as a shopper typed it, in the fields that a shop's system keeps. Nothing is completed or guessed.

It reads Japanese addresses, in Japanese or in Latin letters, and those of the United States. Each needs its postcode
and its prefecture or state. Any other address is for a person to enter.
"""

import re
from typing import NamedTuple

from functions.shop import addresses, house_numbers

# In the order of their codes, JP-01 to JP-47.
_IN_JAPANESE = (
    "北海道 青森県 岩手県 宮城県 秋田県 山形県 福島県 茨城県 栃木県 群馬県 埼玉県 千葉県 東京都 神奈川県 新潟県 富山県 "
    "石川県 福井県 山梨県 長野県 岐阜県 静岡県 愛知県 三重県 滋賀県 京都府 大阪府 兵庫県 奈良県 和歌山県 鳥取県 島根県 "
    "岡山県 広島県 山口県 徳島県 香川県 愛媛県 高知県 福岡県 佐賀県 長崎県 熊本県 大分県 宮崎県 鹿児島県 沖縄県"
)
_IN_LATIN_LETTERS = (
    "hokkaido aomori iwate miyagi akita yamagata fukushima ibaraki tochigi gunma saitama chiba tokyo kanagawa niigata "
    "toyama ishikawa fukui yamanashi nagano gifu shizuoka aichi mie shiga kyoto osaka hyogo nara wakayama tottori "
    "shimane okayama hiroshima yamaguchi tokushima kagawa ehime kochi fukuoka saga nagasaki kumamoto oita miyazaki "
    "kagoshima okinawa"
)
PREFECTURES = _IN_JAPANESE.split()
_CODES = {
    name: f"JP-{number:02}"
    for names in (PREFECTURES, _IN_LATIN_LETTERS.split())
    for number, name in enumerate(names, start=1)
}
_JAPANESE_NAMES = {
    **dict(zip(_IN_LATIN_LETTERS.split(), PREFECTURES, strict=True)),
    **{f"jp{number:02}": name for number, name in enumerate(PREFECTURES, start=1)},
}

# These are compiled when they are first used, since most Lambdas that import this file want only PREFECTURES.
_JAPANESE = rf"(?:日本国?[ ,、]*)?(?P<region>{'|'.join(PREFECTURES)}) ?(?P<town>{house_numbers.TOWN}) ?(?P<street>.+)"
_LATIN = r"(?P<street>.+), ?(?P<town>[^,0-9]+), ?"
_JAPANESE_IN_LATIN = (
    rf"(?ai){_LATIN}(?P<region>{'|'.join(_IN_LATIN_LETTERS.split())})(?:-(?:to|fu|ken)| prefecture)?(?:[, ]+japan)?"
)
_AMERICAN = rf"{_LATIN}(?P<region>[A-Z]{{2}}),? (?P<postcode>[0-9]{{5}}(?:-[0-9]{{4}})?)(?:,? (?:USA?|United States))?"


def in_japanese(region: str | None) -> str | None:
    """東京都 for Shopify's Tōkyō or JP-13, and for WooCommerce's JP13. Any other region stays as it is."""
    plain = (region or "").lower().replace("ō", "o").replace("-", "")
    return _JAPANESE_NAMES.get(plain, region)


def prefecture(typed: str) -> str | None:
    """沖縄県 for 沖縄, Okinawa or JP-47. None if it is no prefecture of Japan."""
    name = in_japanese(re.sub(r"(?i)[- ](to|fu|ken|prefecture)$", "", typed.strip()))
    return next((each for each in PREFECTURES if name in (each, each[:-1])), None)


class Address(NamedTuple):
    country: str
    region: str  # A code: JP-13, or CA.
    postcode: str
    town: str
    street: str
    building: str = ""


def parse(typed: str) -> Address | None:
    text = addresses.plain(typed)
    if re.search(addresses.PHONE, text) or text.endswith("様"):
        return None  # The label would have the old name or number, with the new one inside the street.
    if found := re.fullmatch(_AMERICAN, text):
        return _in_latin_letters(found, "US", found["region"], found["postcode"])
    text, postcode = addresses.without_postcode(text)
    if postcode is None:
        return None
    if found := re.fullmatch(_JAPANESE_IN_LATIN, text):
        return _in_latin_letters(found, "JP", _CODES[found["region"].lower()], postcode)
    found, end = re.fullmatch(_JAPANESE, text), house_numbers.end_in_japanese(text)
    if found is None or end is None:
        return None
    # What is joined to the number stays with it, as in 1-2-3-A or 506乙.
    joined = re.match(r"-\S*|号?室|号?[棟館]|階|[A-Za-z甲乙丙](?= |$)", text[end:])
    end += joined.end() if joined else 0
    street, building = text[found.start("street") : end].strip(), text[end:].strip(" ,、")
    return Address("JP", _CODES[found["region"]], postcode, found["town"].replace(" ", ""), street, building)


def _in_latin_letters(found: re.Match[str], country: str, region: str, postcode: str) -> Address | None:
    if re.search(house_numbers.UNIT, found["town"]):
        return None  # The town was left out, and "Apt B" is in its place.
    return Address(country, region, postcode, found["town"].strip(), found["street"].strip())


def first_and_last(name: str) -> tuple[str, str]:
    """A name in Latin letters ends with the family name, and any other begins with it. One word is a family name."""
    words = name.split()
    if re.search("[A-Za-z]", name):
        return " ".join(words[:-1]), words[-1]
    return " ".join(words[1:]), words[0]
