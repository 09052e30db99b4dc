"""The delivery date, time slot and gift options that a shopper chose. Shop systems have no fields for them, so themes
and plugins keep them among an order's free attributes, under names of their own.
"""

import re
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from functions.connectors.feeds.leniency import skipped
from functions.identifiers import half_width

# Looked for in a name with no spaces, dashes or underscores. The wc4jp ones are Japanized for WooCommerce's.
_DATE = re.compile(r"(配送|配達|お届け)(希望|指定)?日|(wc4jp)?deliverydate")
_SLOT = re.compile(r"(配送|配達|お届け)(希望|指定)?時間帯?|(wc4jp)?deliverytime(zone|slot)?")
_NO_WISH = re.compile(r"|0|(指定|希望)(なし|無し|しない)|最短.*|none|no preference")
# Only names that say so. "Message" and 備考 may hold anything, and a gift card's code is money. ー counts as a dash.
_GIFT = re.compile(
    r"((ギフト)?(ラッピング|包装)|のし紙?|熨斗紙?|メッセジカド)(の?(種類|有無|ご?希望|指定|内容|表書き?|名入れ|お?名前))?"
    r"|ギフトメッセジ|表書き|gift(wrap(ping)?|note|message)|noshi"
)
_NO_GIFT = re.compile(
    r"|-|0|no|none|false|off|いいえ|選択してください|(希望|指定|利用|のし|熨斗|ラッピング|包装)?(なし|無し?|不要|しない|しません)"
)


class Wishes(NamedTuple):
    day: date | None
    slot: str | None
    notes: list[str]


def among(attributes: Iterable[tuple[str, object]]) -> Wishes:
    day, slot, notes = None, None, []
    for name, value in attributes:
        if not isinstance(value, str) or _NO_WISH.fullmatch(value.strip().lower()):
            continue
        plain = _plain(name)
        if _SLOT.fullmatch(plain):
            slot = value
        elif _DATE.fullmatch(plain):
            try:
                day = _day(value)
            except ValueError:
                notes.append(skipped("the requested delivery date"))
    return Wishes(day, slot, notes)


def gifts_among(attributes: Iterable[tuple[str, object]]) -> list[str]:
    """Each as `name: value`, once."""
    gifts = []
    for written, value in attributes:
        name = re.sub(r"^商品オプション「(.*)」$", r"\1", written.strip(" _"))  # As BASE names an option.
        if isinstance(value, str) and _GIFT.fullmatch(_plain(name)) and not _NO_GIFT.fullmatch(value.strip().lower()):
            gifts.append(f"{name}: {value.strip()}")
    return list(dict.fromkeys(gifts))


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", half_width(name)).lower()


def _day(text: str) -> date:
    """Only with the year first. 01/02/2027 could be either of two days."""
    parts = re.match(r"\s*([0-9]{4})[-/.年]([0-9]{1,2})[-/.月]([0-9]{1,2})(?![0-9])", half_width(text))
    if parts is None:
        raise ValueError("not a date")
    return date(*map(int, parts.groups()))
