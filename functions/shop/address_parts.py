"""An address as a shopper typed it, in the fields that a shop's system keeps. Nothing is completed or guessed.

It reads Japanese addresses, in Japanese or in Latin letters, and those of the United States. Each needs its postcode
and its prefecture or state. Any other address is for a person to enter.
"""

import re
import unicodedata
from typing import NamedTuple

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

# These are compiled when they are first used, since most Lambdas that import this file want only PREFECTURES.
_POSTCODE = r"〒? ?(?P<postcode>[0-9]{3}-?[0-9]{4})"
# A town that is cut in the wrong place, which a name such as 市川市 invites, still prints the same label.
_TOWN = r"[^市]{1,5}?郡[^市]{1,6}?[町村]|[^区]{1,6}?市[^町0-9]{1,4}?区|.{1,3}?区|.{1,7}?市市?|.{1,6}?[町村]"
_JAPANESE = (
    rf"{_POSTCODE}[ ,、]*(?P<region>{'|'.join(PREFECTURES)}) ?(?P<town>{_TOWN}) ?"
    r"(?P<street>.+?)(?:(?<=[0-9号地]) (?P<building>.+))?"
)
_LATIN = r"(?P<street>.+), ?(?P<town>[^,0-9]+), ?"
_JAPANESE_IN_LATIN = (
    rf"(?ai){_LATIN}(?P<region>{'|'.join(_IN_LATIN_LETTERS.split())})(?:-(?:to|fu|ken)| prefecture)?,? {_POSTCODE}"
    r"(?:,? japan)?"
)
_AMERICAN = rf"{_LATIN}(?P<region>[A-Z]{{2}}),? (?P<postcode>[0-9]{{5}}(?:-[0-9]{{4}})?)(?:,? (?:USA?|United States))?"
_PHONE_OR_NAME = r"(?<![0-9-])0[0-9]{1,4}-?[0-9]{1,4}-?[0-9]{4}(?![0-9-])|様$"


class Address(NamedTuple):
    country: str
    region: str  # A code: JP-13, or CA.
    postcode: str
    town: str
    street: str
    building: str = ""


def parse(typed: str) -> Address | None:
    text = " ".join(unicodedata.normalize("NFKC", typed).split())
    text = re.sub(r"(?<=[0-9])[ー‐‑–—―−](?=[0-9])", "-", text)  # Only between digits: タワー has a long vowel.
    if found := re.fullmatch(_JAPANESE, text) or re.fullmatch(_JAPANESE_IN_LATIN, text):
        digits = found["postcode"].replace("-", "")
        country, region, postcode = "JP", _CODES[found["region"].lower()], f"{digits[:3]}-{digits[3:]}"
    elif found := re.fullmatch(_AMERICAN, text):
        country, region, postcode = "US", found["region"], found["postcode"]
    else:
        return None
    building = found.groupdict().get("building") or ""
    if re.search(_PHONE_OR_NAME, f"{found['street']} {building}".strip()):
        return None  # The label would have the old name or number, with the new one inside the street.
    return Address(country, region, postcode, found["town"].strip(), found["street"].strip(), building)


def first_and_last(name: str) -> tuple[str, str]:
    """A name in Latin letters ends with the family name, and any other begins with it. One word is a family name."""
    words = name.split()
    if re.search("[A-Za-z]", name):
        return " ".join(words[:-1]), words[-1]
    return " ".join(words[1:]), words[0]
