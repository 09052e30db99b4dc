"""Where personal values stand in a text, by their form alone. A pattern's group `it`, if it has one, is the value."""

import re
from collections.abc import Iterator

from functions.shop import house_numbers
from functions.shop.address_parts import PREFECTURES
from functions.staff.personal_values import MAILBOX
from functions.staff.stand_ins import Kind

_LINK = r"(?i)(?:https?://|www\.)[!-~]*[a-z0-9/=_]|\b[a-z0-9-]+(?:\.[a-z0-9-]+)*\.[a-z]{2,6}/[!-~]*[a-z0-9]"

_PLACE = "[一-鿿々ァ-ヺー]"
_NUMBER = f"{house_numbers.NUMERAL}{{1,12}}"  # With no limit, a long run of numerals would take quadratic time.
# A town in hiragana is taken only after its prefecture or before 市: elsewhere hiragana are the sentence's own.
_JAPANESE_TOWN = (
    rf"(?:(?:{'|'.join(PREFECTURES)}) ?(?:(?!注文|番号|[でま]す)[^\s\d、。,!?]){{1,24}}?|"
    rf"(?:さいたま|つくば|いわき|ひたちなか|{_PLACE}{{1,8}})[市区郡町村] ?"
    r"(?:(?!注文|番号)[^\s\d、。,!?はをで]){0,16}?)"
)
_HOUSE = (
    rf"{_NUMBER}(?:(?:-|丁目 ?|番地? ?|の|条[東西南北]?){_NUMBER}){{1,4}}(?:番地?|号室?|(?![\d時日月]))"
    rf"|{_NUMBER}(?:丁目|番地)"
)
_ROOM = (
    r"(?:[ ,、]?(?:(?!注文|電話|番号|TEL)[一-鿿々ァ-ヺーA-Za-z・]|(?<=[ァ-ヺー一-鿿])の(?=[一-鿿])|"
    r"[ぁ-ゖ]{2,5}(?=荘|ハイツ|マンション|ビル|コーポ)){0,24}"
    r" ?[A-Z]?-?\d{1,4}(?:号室|号|階|F|(?![\d月日時個円点-])))?"
)
_JAPANESE_ADDRESS = (
    rf"{_JAPANESE_TOWN} ?(?:{_HOUSE}|(?<=[一-鿿])\d{{1,4}}(?= |$|に|へ|です|、|。)){_ROOM}|"
    rf"{_PLACE}{{1,10}} ?(?={_NUMBER}(?:丁目|番地|番\d)|\d\d?-\d\d?-\d\d?(?![\d-]))(?:{_HOUSE}){_ROOM}"
)
_HAN = "(?:(?![到是为為至成在的请請改寄送址])[一-鿿])"
_CHINESE_ADDRESS = (
    rf"{_HAN}{{1,24}}(?:路|街|大道|巷|胡同)(?:[\d一二三四五六七八九十]+段)?(?: ?\d+ ?[巷弄])* ?\d+(?:[-之]\d+)? ?[号號]"
    rf"(?: ?(?:{_HAN}|[A-Za-z]){{0,16}}\d+ ?(?:号楼|[号號楼樓栋棟幢室层層]|单元|單元)(?:之\d+)?)*"
)
_KOREAN_ADDRESS = (
    r"(?:(?:서울|부산|대구|인천|광주|대전|울산|세종|경기|제주|[가-힣]{1,7}[도시군구읍면]) ){1,4}"
    r"[가-힣\d]{1,12}(?:로|길|동|리) ?(?:\d+번?길 ?)?\d+(?:-\d+)?(?:번지)?(?:,? ?(?:[가-힣]{2,12} )?\d+[동층호])*"
)
_WORD = r"[A-ZÀ-Þ][\w'.-]{0,30}"
_STREETS = "st|street|ave|avenue|rd|road|lane|ln|drive|dr|blvd|boulevard|way|court|ct|place|pl|terrace|close|square"
_UNIT = r"(?i:(?:suite|apt|apartment|unit|flat|room|floor)\.? ?#?|#)\w{0,2}\d\w{0,4}"
_POSTCODE_ABROAD = r"\d{5}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d"
_LATIN_ADDRESS = (
    rf"(?:{_UNIT},? )?(?<![\w#-])(?:\d{{1,5}}[A-Za-z]? "
    rf"(?i:(?!(?:to|at|is|on|for|and|the|days?|in|my|a)\b)[\w'.]+ ){{1,3}}"
    rf"(?i:{_STREETS})\b|\d{{1,2}}(?:-\d{{1,4}}){{1,3}},? {_WORD}(?=,))"
    rf"(?:\.?,? {_UNIT})?(?:\.?,? (?:[A-Za-z-]+,? ){{1,4}}(?:{_POSTCODE_ABROAD}|\d{{3}}-\d{{4}})(?![\w-])"
    rf"|(?:, (?!I\b)[A-Z][\w'-]*(?: [A-Z][\w'-]+){{0,2}}){{1,3}})?"
)

# These come before any value that is known, which may be only a part of one: a town in an address, a number in a link.
WHOLE: tuple[tuple[Kind, str], ...] = (
    ("email", MAILBOX),
    ("link", _LINK),
    ("address", _KOREAN_ADDRESS),
    ("address", _CHINESE_ADDRESS),
    ("address", _JAPANESE_ADDRESS),
    ("address", _LATIN_ADDRESS),
    ("address", rf"(?i:\bP\.? ?O\.? Box) \d+(?:,? (?:[A-Za-z-]+,? ){{1,4}}(?:{_POSTCODE_ABROAD})\b)?"),
    ("address", rf"\b{_WORD}(?: {_WORD})? \d{{1,4}}[a-z]?, \d{{4,5}} {_WORD}"),  # As in much of Europe.
)
LABELLED: tuple[tuple[Kind, str], ...] = (
    ("reference", r"(?i)(?<![a-z0-9])R[0-9A-F]{12}(?![a-z0-9])"),
    (
        "postcode",
        r"(?i)(?:〒|郵便番号|邮编|郵遞區號|우편번호|zip(?: code)?|post(?:al )?code)\D{0,4}(?P<it>\d[\d-]{1,8}\d)",
    ),
    ("postcode", r"\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b"),
    (
        "digits",
        r"(?i)(?:ending(?: in| with)?|last (?:4|four)|下[4四]桁|末尾|尾[号號]|끝자리|\*{4})\D{0,11}(?P<it>\d{4})(?!\d)",
    ),
    (
        "customer",
        r"(?i)(?:(?:customer|member|account) (?:id|number)|(?:会員|顧客|お客様)(?:番号|ID)|会员号|會員編號|회원 ?번호)"
        r"(?: is|[は是는])?[: #]*(?P<it>[a-z-]*\d[a-z0-9-]*)",
    ),
    ("tracking", r"(?i)(?<![a-z0-9])(?=[a-z0-9]*[a-z])(?=(?:[a-z]*\d){9})[a-z0-9]{11,34}(?![a-z0-9])"),
)

_DIGITS = r"(?<![A-Za-z\d])(?:\+|\((?=\d+\)))?\d+(?:[-. ()]{1,2}\d+)*"
_DAYS = r"(?<![\d-])(?:20\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?[/.]\d\d?[/.]20\d\d)(?![\d-])"
_AMOUNTS = r"[¥$€£₩] ?\d+(?:\.\d\d)?|(?<![\d-])\d{1,7}(?:[-.]\d{1,7})? ?(?:円|元|원|yen)"


def long_numbers(text: str) -> Iterator[tuple[Kind, int, int]]:
    """Any number of seven digits or more that is no date or amount, with what it looks like."""
    rest = re.sub(f"{_DAYS}|{_AMOUNTS}", lambda found: "/" * len(found[0]), text)
    for found in re.finditer(_DIGITS, rest):
        count = sum(map(str.isdigit, found[0]))
        if count >= 7:
            yield _kind_of(found[0], count), found.start(), found.end()


def _kind_of(number: str, digits: int) -> Kind:
    if digits == 7:
        return "postcode"
    if number.startswith("+") or 9 <= digits <= 11:
        return "phone"
    if 14 <= digits <= 19:
        return "card"
    return "tracking" if digits >= 12 else "digits"
