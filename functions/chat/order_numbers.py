"""Finds the order numbers in a message, with no model.

Shops number their orders in every way, so a number is judged by what stands around it. After "order number" it is an
order's whatever its shape. Anywhere else it is one only if it is nothing else that people write with digits.
"""

import re

from agent.grounding import without_links
from functions import locales

MAX_LENGTH = 35  # With a prefix, it is still within the 40 that get_order takes.

_NUMBER = r"(?<![A-Z0-9])[A-Z0-9]+(?:[-/._][A-Z0-9]+)*"
_MONTH = r"\b(?:JAN|FEB|MAR|APR|MAY|JUNE?|JULY?|AUG|SEPT?|OCT|NOV|DEC)(?:UARY|RUARY|CH|IL|UST|EMBER|OBER)?\b\.?"
_COUNTED = (
    r" (?!(?:IS|WAS|HAS|DOES|SHOWS|SAYS|CONTAINS|INCLUDES|STATUS|ARRIVES|SHIPS|REMAINS|THANKS|AS)\b)"
    rf"(?:OF\b|OR MORE|[A-Z]+S\b|{_MONTH})"
)
# A prefix that is set apart, as in MUG #7001, or is Japanese, as in 通販-1001.
_PREFIX = (
    r"(?:(?<![A-Z])(?!(?:IS|WAS|NO|ID|FOR|AND|OR|THE|MY|ON|OF|TO|IT)\b)[A-Z]{2,4} #?"
    r"|(?<![一-鿿ァ-ー])(?!注文|番号)[一-鿿ァ-ヺ]{1,4}-)$"
)

_DATE = r"(?:(?:19|20)\d\d[-/.])?(?:0?[1-9]|1[0-2])[-/.][0-3]?\d|[0-3]?\d[-/.][0-3]?\d[-/.](?:19|20)?\d\d"
_PHONE = r"0[1-9]\d{0,3}-\d{1,4}-\d{3,4}|0[1-9]\d{8,9}|(?:1-)?\d{3}[-.]\d{3}[-.]\d{4}"
_OTHER_SHAPE = (
    rf"(?:{_DATE})(?:T\d+|-(?:{_DATE}))?|(?:19|20)\d\d[-/](?:0?[1-9]|1[0-2])|\d+\.\d+|\d+(?:X\d+)+[A-Z]*"
    r"|\d+-?(?:ST|ND|RD|TH|[AP]M|[KM]?[GLMW]|CM|[KMGT]B|MAH|[KMG]?HZ|P|F|YEN|JPY|DAYS?|PCS)|(?:JPY|USD|EUR)\d+"
    rf"|\d\d?[AP]M-\d\d?[AP]M|\d\d?-{_MONTH}-\d{{4}}"
    r"|[A-Z]+\.[A-Z]+/\d+"  # A building and a room, as in St.Tower/501.
    r"|R[0-9A-F]{12}"  # A request's reference.
)
_OTHER_SHAPE_UNLESS_CALLED = (
    rf"{_PHONE}|\d{{3}}-\d{{4}}|\d{{5}}-\d{{4}}|\d{{1,2}}(?:-\d{{1,4}}){{1,3}}|\d{{4}}-\d{{4}}-\d{{4}}"
    r"|[A-Z]{2}\d{9}[A-Z]{2}|[0-2]\d[03]0-[0-2]\d[03]0|20\d\d(?:0[1-9]|1[0-2])[0-3]\d"
)
_SIGN_BEFORE = r"[¥$€£〒+]|(?<!\d{3})\d[,:]|\d ?[*×÷^+=] ?|\b(?:JPY|USD|EUR|GBP) ?"
# A full-width comma has become a plain one by now, so 10231，12月25日 must not be read as one number.
_SIGN_AFTER = r"[,:]\d{2,3}(?![\d月월])| ?[*×÷^+] ?\d| ?%| ?(?:JPY|USD|EUR|GBP|ML|[CM]M|K?G|[GT]B)\b"
_OPENING = r"[ :「『\"'*(]*"
# What is blanked out whole, since each of its parts could pass for an order number.
_ADDRESS_OR_PHONE = (
    r"\+\d[\d ().-]{8,18}\d|(?<![\dA-Z#-])\(?0[1-9]\d{0,3}\)?[ (]\d{1,4}[ )-]\d{3,4}(?!\d)|\(\d{3}\) ?\d{3}[ -]\d{4}"
    r"|(?<=[都道府県市区町村郡])[一-鿿ァ-ーヶの]{0,12}(?<![文号注])\d{1,4}(?:(?:-|丁目|番地?|の)\d{1,4}){1,3}号?"
    r"(?: ?(?!ORDER)(?:(?!注文|受注|番号)[一-鿿ァ-ー]){2,20} ?\d{1,4}(?![\dA-Z]))?"
    r"|(?<![\dA-Z#/-])(?<!ORDER )\d{1,5}[A-Z]? (?:(?!TO |AT |IS |ON |FOR |AND |THE )[A-Z.]{1,20} ){1,3}"
    r"(?:ST|STREET|AVE|AVENUE|RD|ROAD|BLVD|LANE|LN|DRIVE|DR|WAY|COURT|PLACE|TERRACE)\b"
    r"(?:\.?,? (?:(?!ORDER)[A-Z]{1,20},? ){1,3}\d{5}(?!\d))?"
    rf"|, [A-Z]{{2}}(?<!OR)(?<!IS)(?<!SO)(?<!NO)(?<!ON) \d{{5}}(?!\d)|{_MONTH} (?:\d\d?(?:ST|ND|RD|TH)?,? )?"
    r"(?:19|20)\d\d(?!\d)"
    r"|(?<![\dA-Z#])\d{7}(?= ?(?:東京都|北海道|大阪府|京都府|[一-鿿]{2,3}県))"
    r"|\b(?:IN|SINCE|YEAR) (?:19|20)\d\d(?![\d/-])"
)


def named_in(text: str) -> list[str]:
    """The order numbers in a message, as get_order takes them, the most likely first."""
    called, others = _sorted_out(text)
    # Letters and then digits are more like an order than bare digits are, or than a model such as WH-1000XM5.
    others.sort(key=lambda number: (not re.fullmatch(r"[A-Z]*[-\d/]{3,11}", number), number.isdigit()))
    return list(dict.fromkeys([*called, *others]))


def called_orders_in(text: str) -> list[str]:
    """Only the numbers that the text itself says are orders, as in "order 57" or "#123"."""
    return list(dict.fromkeys(_sorted_out(text)[0]))


def is_quantity(text: str, start: int, end: int) -> bool:
    """Whether the words around these digits, in upper-case text, make them a price, a date, a phone or the like."""
    before, after = text[max(0, start - 24) : start], text[end : end + 20]
    cues = locales.cues()
    other_before, unit = f"(?:{_SIGN_BEFORE}|{cues.other_label})$", f"{_SIGN_AFTER}| ?{cues.unit}"
    if _is_called_after(after):
        return False
    if text[start].isalpha():
        return bool(re.search(other_before, before.rstrip(","), re.ASCII))
    return bool(re.match(unit, after, re.ASCII) or re.search(other_before, before, re.ASCII))


def _sorted_out(text: str) -> tuple[list[str], list[str]]:
    """The numbers that are called orders, and the others that could be."""
    text = re.sub(_ADDRESS_OR_PHONE, " ; ", " ".join(without_links(text).upper().split()), flags=re.ASCII)
    text = re.sub(r"(?<![A-Z])(ORDER|NO\.)(?=\d)", r"\1 ", text)
    # A reply to "What is your order number?"
    if re.fullmatch(r"\d\d(?:です|번?(?:입니다|이?[에예]?요)?)[。.]?", text, re.ASCII):
        return [], [text[:2]]
    cues = locales.cues()
    in_a_list = f" ?(?:[,&]|{cues.and_or}) ?"
    called: list[str] = []
    others: list[str] = []
    end_of_called = -MAX_LENGTH
    for token in re.finditer(_NUMBER, text):
        number, (start, end) = token[0], token.span()
        digits = sum(map(str.isdigit, number))
        if not digits or len(number) > MAX_LENGTH:
            continue
        before, after = text[max(0, start - 30) : start], text[end : end + 20]
        is_listed = digits > 1 and start - end_of_called < 8 and re.fullmatch(in_a_list, text[end_of_called:start])
        is_near_a_label = re.search(f"#|{cues.order}", before, re.ASCII) or _is_called_after(after)
        if digits < 3 and not is_listed and not is_near_a_label:
            continue
        if is_quantity(text, start, end):
            continue
        if spellings := _as_called(number, before, after):
            called += spellings
            end_of_called = end
        elif re.fullmatch(_OTHER_SHAPE, number) or re.fullmatch(_OTHER_SHAPE_UNLESS_CALLED, number):
            continue
        elif is_listed:
            called.append(number)
            end_of_called = end
        elif digits >= 3:
            others.append(number)
    return called, others


def _as_called(number: str, before: str, after: str) -> list[str]:
    """The spellings to try if the words before it say that this is an order's number, and otherwise none."""
    cues = locales.cues()
    called_a_number = f"(?:{cues.order_number}|#)(?:{cues.is_}|[:=])?{_OPENING}#? ?$"
    prefix = re.search(_PREFIX, before, re.ASCII)
    if prefix and number.isdigit() and re.search(called_a_number, before[: prefix.start()], re.ASCII):
        return [re.sub("[ #]", "", prefix[0]) + number, number]
    if re.search(called_a_number, before, re.ASCII) or _is_called_after(after):
        return [number]
    # "Order" alone says less: "order 2 mugs" and 「注文 2026/10/29」 name none.
    is_other = re.fullmatch(f"{_OTHER_SHAPE}|{_PHONE}", number) or (len(number) < 3 and re.match(_COUNTED, after))
    return [number] if re.search(f"{cues.order}{_OPENING}$", before, re.ASCII) and not is_other else []


def _is_called_after(after: str) -> bool:
    """Chinese and Korean also put the label last, as in 57号订单 and 57번 주문. 2번 주문했어요 is "I ordered twice"."""
    return bool(re.match(" ?(?:[号號](?:订单|訂單)|번 ?주문(?![했하해한]|을 [했하]))", after))
