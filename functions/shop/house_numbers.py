"""Which of an address's numbers is its house's. The text is as `addresses.plain` gives it, and has no postcode.

In Japanese, the words on either side of a number say what it counts:

    神宮前1丁目2-3 メゾン青葉101    1 is a district, 2-3 the house, and 101 follows a building's name
    北1条西2丁目 5階                two districts and a floor, so there is no house
    神宮前1丁目 1-101号室           101 is a room, and the 1 before it may be its building, so there is no house
    麻布十番1丁目                   十番 is part of a name
"""

import re

_KANJI = "〇一二三四五六七八九十百千壱弐参"
NUMERAL = f"[0-9{_KANJI}]"

_WITH_WARDS = (
    "札幌|仙台|さいたま|千葉|横浜|川崎|相模原|新潟|静岡|浜松|名古屋|京都|大阪|堺|神戸|岡山|広島|北九州|福岡|熊本"
)
# A city with its ward, a county with its town, a ward of Tokyo, a city, or a town. The names that are spelt out have
# 市, 郡, 町 or 村 inside them.
TOWN = (
    rf"(?:{_WITH_WARDS})市 ?[^ 0-9]{{1,4}}?区|"
    r"(?!蒲郡市|小郡市|大和郡山市)(?:[余高]市|[^市区 ]{1,4}?)郡 ?(?:玉村町|大町町|[^ 0-9]{1,6}?[町村])|"
    r"[^市 ]{1,3}?区|[余上下]市町|(?:[四廿]日|野々)市市|[^ 0-9]{1,7}?市|[^ 0-9]{1,6}?[町村]"
)
_PREFECTURE_AND_TOWN = (
    rf"(?:^|北海道|東京都|(?:京都|大阪)府|[一-鿿]{{2}}県) ?(?!北海道|東京都|..府|.{{2,3}}県)(?:{TOWN})"
)

_NUMBER = rf"(?:[0-9]+|[{_KANJI}]+)"
_CHAIN = rf"{_NUMBER}(?:[-のノ]{_NUMBER})*"  # 1-2-3, or 五の二.
_SMALL_NUMBERS = r"[0-9]{1,2}(?:-[0-9]{1,2})?|[一二三四五六七八九十]{1,2}"
_HOUSE = rf"{_CHAIN}(?: ?番地?(?: ?[-のノ]? ?{_CHAIN}(?![0-9{_KANJI}]| ?(?:号室|階|F)))?)?(?: ?号(?![室棟館]))?"
_OF_A_DISTRICT = r" ?(?:丁|条|番[町丁通街]|地割|号?線|区|街区|chome)"
_OF_A_BUILDING = r"(?i) ?(?:号[室棟館]|番館|[室階棟館]|f(?![a-z])|[a-z]号?室|号?ビル|ごうしつ)"
# After a chain, these say that its last number is inside a building. 室町 and F棟 begin something else.
_ENDS_IN_A_ROOM = r"(?i) ?(?:号[室棟館]|ごうしつ)|番館|[室階棟](?![一-鿿])|f(?![a-z棟館])"
_COUNTS_SOMETHING_ELSE = r"時(?![一-鿿])|時[以頃半間指]|[:/][0-9]|[年月][0-9]|(?:[日個名人件円]|日[以着間])(?![一-鿿])"
_LEFT_BLANK = "[?○◯●×△□*_]|[xX]{2}"
_BUILDING_WORDS = (
    "ビル|マンション|アパート|ハイツ|ハイム|コーポ|メゾン|レジデンス|タワー|ハウス(?!テンボス)|コート|ヒルズ|パレス|"
    "(?:荘|寮|棟|号館|会館|住宅|宿舎|社宅|部屋|部屋番号|ルーム|フロア|地下|階|#| [^ ]{2,}[館苑])[ :A-Za-z-]*$"
)
# Katakana and Latin letters name a building, unless they begin a place's name, or are followed by the end of one.
_FOREIGN_WORD = r"(?<=[^字ァ-ヺーA-Za-z])(?:[ァ-ヺー]{3,}+(?<!タウン)|[A-Za-z]{2,}+)(?!.*[町丘台通])"

UNIT = (
    r"(?i)\b\d+(?:st|nd|rd|th)?(?: ?floor| ?fl|f)\b(?!\.? ?\d)|"
    r"(?:\b(?:suite|ste|apt|apartment|unit|flat|room|rm|floor|fl|level|building|bldg)(?![a-z])\.? ?(?:no\.?|#)?|#)"
    r" ?(?:[a-z]?-?\d+[a-z]?|[a-z])(?:-\w+)?\b"
)
_LATIN_BUILDING = r"\b(?:maison|heights|mansion|corpo?|apartments|residence|tower|building)\b"
_NOT_A_HOUSE_IN_LATIN = (
    r"(?i)\d+[ -]?(?:ch[oō]me|jo)\b|\b\d+(?:st|nd|rd|th)\b|\b(?:route|highway|hwy|county road) \d+(?= *,|$)|"
    rf"{_LATIN_BUILDING}[^,\d]* (?:\d+-)?\d+[a-z]?(?= ?,|$)|^\d+,? (?:maison|corpo)\b(?=.*ch[oō]me)"
)


def end_in_japanese(text: str) -> int | None:
    """Where the house's number ends, or None if there is none."""
    if unnumbered := re.search("無番地?|番外地", text):
        return unnumbered.end()
    town = re.search(_PREFECTURE_AND_TOWN, text)
    start = town.end() if town else 0
    for number in re.compile(_CHAIN).finditer(text, start):
        if _is_a_house(text[start : number.start()], number[0], text[number.end() :]):
            whole = re.compile(_HOUSE).match(text, number.start())
            assert whole
            return whole.end()
    return None


def is_joined_to_a_room(text: str) -> bool:
    """Whether it has a pair such as 1-101号室, whose first number could be a house's or a building's."""
    return any(_has_a_room(found[0], text[found.end() :]) for found in re.finditer(_CHAIN, text))


def is_in_latin(text: str) -> bool:
    left = re.sub(_NOT_A_HOUSE_IN_LATIN, " ", re.sub(UNIT, " ", text))
    return bool(re.search(r"(?i)\d|^(?:one|two|three|four|five|six|seven|eight|nine|ten) \w+ \w", left))


def _has_a_room(chain: str, after: str) -> bool:
    _, *rest = re.split("[-のノ]", chain)
    if not rest:
        return bool(re.match(r"-[A-Za-z]-?[0-9]*(?![A-Za-z])", after))
    return bool(re.match(_ENDS_IN_A_ROOM, after) or (len(rest[-1]) > 2 and re.match(" ?号", after)))


def _is_a_house(before: str, number: str, after: str) -> bool:
    numbers = re.split("[-のノ]", number)
    is_zero = not numbers[0].strip("0〇") and not after.startswith("番地")
    if is_zero or re.search(f"(?:〒 ?|[0-9][:/]|(?:{_LEFT_BLANK})-)$", before):
        return False
    if re.match(f"-(?:$|{_LEFT_BLANK})", after) or (len(numbers) < 3 and re.match(_COUNTS_SOMETHING_ELSE, after)):
        return False
    if _has_a_room(number, after):
        numbers, after = numbers[:-1] or numbers, ""
        if len(numbers) == 1 and len(numbers[0]) < 3:  # No building or district has a longer number.
            return False
    parts = len(numbers)
    if re.match(_OF_A_DISTRICT, after) and (parts == 1 or not after.startswith(" ")):
        return False
    if parts == 1 and (re.match(_OF_A_BUILDING, after) or before.endswith("第")):
        return False
    if parts > 2 or re.match(rf" ?番(?:地|{_CHAIN}号(?![室棟館]))", after):
        return True  # Nothing else is written so.
    if parts == 2 and re.fullmatch(r"[A-Za-z, -]+", before) and not re.search(f"(?i){_LATIN_BUILDING}", before):
        return True  # The word after the town names the place, even in Latin letters: 千代田区 Marunouchi 1-1.
    if re.search(f"{_BUILDING_WORDS}|{_FOREIGN_WORD}", before):
        return False
    since_district = before.rpartition("丁目")[2].strip(" -の,、") if "丁目" in before else None
    if re.fullmatch("[一-鿿][一-鿿](?<![館苑邸宅])", since_district or "") and re.fullmatch(_SMALL_NUMBERS, number):
        return True  # A block can have a name, as in 久太郎町4丁目渡辺3. A room's number would be longer.
    if since_district and len(since_district) > 1 and not re.search("[町字]", since_district):
        return False  # A name between a district and a number is a building's.
    if parts == 1 and len(number) > 2 and re.search("[A-Za-z]-?$", before):
        return False  # A-101 is a room.
    if parts == 1 and re.match(" ?号", after):
        return bool(re.search("線[東西南北]?$", before))  # Alone it is a room, except on Hokkaido's numbered roads.
    if parts == 1 and re.search(rf"(?:{NUMERAL}条|[南北]{NUMERAL}+) ?[東西南北]$|^ ?[南北]$", before):
        return after.startswith("番")  # 北1西2 is short for 北1条西2丁目.
    if number[0] in _KANJI and parts == 1:
        if after.startswith("番") and "丁目" not in after and before.strip() and not before.endswith("麻布"):
            return True
        ends_a_word = bool(re.match(r"番| |$|[ァ-ヺ]{2}", after))
        return ends_a_word and (since_district == "" or before.endswith("地割") or len(number) > 2)
    return True
