"""The values that point to one person: names, street and e-mail addresses, and phone, order and tracking numbers."""

import re
from collections.abc import Iterable, Sequence

from functions.identifiers import half_width

MAILBOX = r"[A-Za-z0-9._+-]{1,64}@[A-Za-z0-9.-]{1,100}[A-Za-z]"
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

# To take a word for a name costs little where it is only replaced, so `names_in` goes further than `in_message`.
_HANGUL_NAME = "[가-힣]{2,4}?"
_COMMON_FAMILY_NAMES = (
    "佐藤|鈴木|高橋|田中|伊藤|渡辺|渡邊|山本|中村|小林|加藤|吉田|山田|佐々木|松本|井上|木村|斎藤|斉藤|清水|山崎|池田|橋本|"
    "阿部|山下|中島|石井|小川|前田|岡田|長谷川|藤田|後藤|近藤|村上|遠藤|青木|坂本"
)
_MORE_NAMES = (
    rf"\b(?i:recipient(?: is| to|:)|addressed to|signed by|attn:?|dear|sincerely,)\s({_WORD}(?: {_WORD})?)",
    r"(?i)\bmy name is ([a-z]+(?: (?!and\b|i\b|order\b)[a-z]+)?)",
    rf"(?:受取人|受け取り人|名義|名入れ)[はを:] ?({_NAME})",
    r"(?:名前|氏名|宛名)[はを:] ?([ぁ-ゖ]{2,6}?(?: ?[ぁ-ゖ]{2,5}?)?)(?:です|と申|に)",
    rf"({_KANJI}{{2,5}}(?: {_KANJI}{{1,3}})?|[ァ-ー・]{{3,20}}) ?(?:様(?![子々式])|さま|さん)",
    rf"((?:{_COMMON_FAMILY_NAMES})(?: ?{_KANJI}{{1,3}}?)??)(?:です|でござ| ?宛|$)",
    rf"\b(?i:ship|send|deliver)(?: it)? to ({_WORD} {_WORD}),",
    rf"[\s,]({_KANJI}{{2,3}})收(?:$|[\s,。])",
    rf"(?:我叫|(?:名字|姓名|收件人|收[货貨]人)(?:是|叫|改[为為成]|:) ?)({_KANJI}{{2,3}})",
    rf"(?:^|[\s,。!]|我是)({_KANJI}{{1,3}})(?:先生|女士|小姐)",
    rf"(?:이름은|성함은|받는 ?(?:사람|분)[은을:]|수령인[은을:]) ?({_HANGUL_NAME})"
    r"(?:입니다|이에요|예요|이고|이?라고|으?로|\b)",
    rf"저는 ({_HANGUL_NAME})(?:입니다|이?라고)",
    r"\b([가-힣]{3}) ?(?:고객)?님",
)
_NO_NAME = (
    r".*(?:客|皆|仕|同|模|多|奥|者|担当|屋|員|会社|業|運輸|急便|苦労|馳走|変更|"
    r"ドライバー|スタッフ|고객|기사|담당자|변경)"
)
NAMES_THAT_ARE_WORDS = frozenset(
    ("may", "will", "mark", "bill", "long", "white", "black", "brown", "green", "an", "so")
)
_GIFT_OPTION = r"(?i)^((のし|熨斗|ラッピング|ギフト|メッセージ|表書き)\w{0,8}|gift.?(wrap\w*|note|message)): "
_NAME_ON_A_GIFT = (
    r"(?:名入れ?|名前|名義|[Nn]ame)[はを:\s「『\"]*([一-鿿々ァ-ーA-Za-z]+(?: [一-鿿々ァ-ー]+| [A-Z][a-z]+)?)"
)
_OCCASION = "[御お]?(内?祝い?|礼|歳暮|中元|年賀|供え?|見舞い?)|希望する|あり|yes|true"


def addresses_and_numbers(message: str) -> set[str]:
    text = half_width(message)
    values = {*re.findall(MAILBOX, text), *re.findall(_STREET, text)}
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


def names_in(text: str) -> list[str]:
    """Whole names, in a text that is already in half-width. One that nothing marks as a name is not found."""
    names = [name for wording in (*_INTRODUCTIONS, *_MORE_NAMES) for name in re.findall(wording, text)]
    return [name for name in names if not re.fullmatch(_NO_NAME, name)]


def in_gift_note(note: str) -> list[str]:
    """Nothing marks the name on a 熨斗, so every part counts but an option's own name and an occasion."""
    values = (re.sub(_GIFT_OPTION, "", part) for part in note.split(" / "))
    return [value for value in values if value and not re.fullmatch(_OCCASION, value, re.IGNORECASE)]


def names_on_a_gift(words: str) -> list[str]:
    text = re.sub("(?<=[ァ-ヺ])-", "ー", half_width(words))
    return [*names_in(text), *re.findall(_NAME_ON_A_GIFT, text)]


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
