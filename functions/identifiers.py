"""Order numbers, tracking numbers, customer ids and e-mail addresses, parsed at the edge into the one stored form."""

import re
import unicodedata
from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

from agent.views import Ref

_DASHES = re.compile("[‐‑‒–—―−ー]")  # NFKC leaves these, and people type them for a hyphen.
# Control codes other than white space, and Unicode's "default ignorable" characters, which no font draws.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    r"\U000e0000-\U000e0fff]"
)
_ASCII_LOWER = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz")
_FULL_WIDTH_TO_ASCII = {code: code - 0xFEE0 for code in range(ord("！"), ord("～") + 1)}
_JAPANESE = "々ぁ-ゖァ-ヺ一-鿿"
_WORD = re.compile(r"(?<!\S)[A-Za-z]{5,}(?!\S)")  # As in `yamato 999900000013`. A number's own groups are shorter.
_SHORTEST_NUMBER = 10  # Of the carriers that we know, DHL has the shortest.


def visible(text: str) -> str:
    """Pasting brings along characters that nobody can see, such as a zero-width space or a mark of direction."""
    return _INVISIBLE.sub("", text)


def half_width(text: str) -> str:
    return _DASHES.sub("-", unicodedata.normalize("NFKC", visible(text)))


def _customer_id(typed: object) -> object:
    """Nothing that can be seen is changed: to the shop's system, `ab` and `AB` may be two people."""
    if not isinstance(typed, str) or not typed:
        return typed
    return visible(typed) or None


def _order_id(typed: object) -> object:
    """People leave out or add the #, spaces and brackets, so none is kept: `MUG #7001` and `mug 7001` are MUG7001."""
    if not isinstance(typed, str):
        return typed
    number = re.sub(r"[# 【】]", "", half_width(typed).strip()).upper()
    return re.sub("(?<=[ぁ-ゖァ-ヺ])-", "ー", number)  # After kana, a dash is the long vowel of オーダー.


def _tracking_number(typed: object) -> object:
    if not isinstance(typed, str):
        return typed
    number = "".join(half_width(typed).upper().split())
    digits = number.replace("-", "")
    return digits if digits.isdigit() else number  # 4-4-4 is only a way to write twelve digits.


def split_tracking_numbers(field: str) -> list[str]:
    """The numbers in one field, each still to be checked as a TrackingNumber.

    A space may part two numbers, or the groups of one: `999900000013 999900000024` is two, and `9999 0000 0013` is one.
    """
    if "://" in field:  # A link is no number, and its slashes part nothing.
        return [field.strip()]
    numbers: list[str] = []
    for part in re.split(r"[,;/|&、・\r\n]", _WORD.sub(r",\g<0>,", half_width(field))):
        words = part.split()
        if re.fullmatch(r"[0-9]{4}( [0-9]{4}){5}", " ".join(words)):  # No carrier has 24 digits, and Japan's have 12.
            numbers += ["".join(words[:3]), "".join(words[3:])]
        elif all(len(word.replace("-", "")) >= _SHORTEST_NUMBER for word in words):
            numbers += words
        else:
            numbers.append(part.strip())
    return list(dict.fromkeys(numbers))


def _carrier(typed: object) -> object:
    return visible(typed).strip().lower() if isinstance(typed, str) else typed


def usual_email(typed: str) -> str:
    """In half-width small letters. Only the full-width twins of ASCII are folded, which a Japanese keyboard types.

    str.lower() or NFKC would also turn the Kelvin sign into "k", and one person's address into another's.
    """
    return visible(typed).strip().translate(_FULL_WIDTH_TO_ASCII).translate(_ASCII_LOWER)


def _email(typed: object) -> object:
    return usual_email(typed) if isinstance(typed, str) else typed


def typed_email(typed: object) -> object:
    """A Japanese keyboard may be left on full width, and then its full stop is 。."""
    if not isinstance(typed, str):
        return typed
    return usual_email(half_width(typed).replace("。", ".").strip(" .<>"))


OrderId = Annotated[
    str,
    Field(pattern=f"^[A-Z0-9{_JAPANESE}][A-Z0-9{_JAPANESE}ー._/-]{{0,39}}$"),
    BeforeValidator(_order_id),
]
TrackingNumber = Annotated[str, Field(pattern=r"^[A-Z0-9][A-Z0-9-]{2,39}$"), BeforeValidator(_tracking_number)]
# Its pattern is kept out of the schema: llama.cpp makes a grammar of each schema, and cannot read \s.
Carrier = Annotated[
    str, Field(pattern=r"^[^\s#@]{1,40}$"), BeforeValidator(_carrier), WithJsonSchema({"type": "string"})
]
CustomerId = Annotated[Annotated[str, Field(min_length=1, max_length=255)] | None, BeforeValidator(_customer_id)]
Email = Annotated[str, Field(pattern=r"^[^@\s]+@[^@\s]+$", max_length=254), BeforeValidator(_email)]
TypedEmail = Annotated[Email, BeforeValidator(typed_email)]
# With no user name before the host, and nothing that could end an attribute or a Markdown link.
HttpsUrl = Annotated[
    str, Field(pattern=r"^https://[A-Za-z0-9.-]+(:[0-9]+)?([/?#][A-Za-z0-9._~:/?#@!$&*+,;=%-]*)?$", max_length=500)
]


class ParcelRef(Ref):
    """Japan's three large carriers all use twelve digits, so a number means nothing without its carrier."""

    carrier: Carrier
    tracking_number: TrackingNumber


def searchable(text: str) -> str:
    """For the staff's searches, which heed no width, case, space or hyphen."""
    return re.sub(r"[\s#〒-]", "", half_width(text)).casefold()
