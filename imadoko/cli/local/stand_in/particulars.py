"""How the stand-in finds the order, the day and the time slot that a shopper means."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from imadoko.cli.local.stand_in.conversation import Conversation

_DAYS_FROM_NOW = {r"明後日|あさって|day after tomorrow": 2, r"明日|あした|tomorrow": 1, r"今日|本日|today|tonight": 0}
_WEEKDAYS = (
    "月曜|monday",
    "火曜|tuesday",
    "水曜|wednesday",
    "木曜|thursday",
    "金曜|friday",
    "土曜|saturday",
    "日曜|sunday",
)
_SLOTS = {r"午前|朝|morning": "08-12", r"午後|afternoon": "14-16", r"夕方": "16-18", r"夜|evening|night": "19-21"}


def order_in(chat: Conversation, outside: str = "") -> str | None:
    return next(iter(orders_in(chat, outside)), None)


def orders_in(chat: Conversation, outside: str = "") -> list[str]:
    """The numbers of an address or a time slot are not orders."""
    rest = chat.question.replace(outside, " ") if outside else chat.question
    meant = replace(chat, question=re.sub(r"(?<![A-Za-z\d-])\d{1,2}(-\d{1,2})+(?!\d)", " ", rest))
    return meant.named or meant.order_ids[:1]


def day_in(chat: Conversation) -> date | None:
    with suppress(ValueError):
        if written := re.search(r"(?:(\d{4})[-/年])(\d\d?)[-/月](\d\d?)|()(\d\d?)[/月](\d\d?)", chat.question):
            year, month, day = (part for part in written.groups() if part is not None)
            return date(int(year or chat.today.year + (int(month) < chat.today.month)), int(month), int(day))
    weekdays = {name: (number - chat.today.weekday() - 1) % 7 + 1 for number, name in enumerate(_WEEKDAYS)}
    for words, days in (_DAYS_FROM_NOW | weekdays).items():
        if re.search(words, chat.question, re.IGNORECASE):
            return chat.today + timedelta(days=days)
    return None


def slot_in(question: str) -> str | None:
    if hours := re.search(r"(?<![\d/-])(\d\d?)(?::00|時)? ?(?:[-~〜]|から|to|and) ?(\d\d?)(?![\d/-])", question):
        return f"{int(hours[1]):02}-{int(hours[2]):02}"
    return next((slot for words, slot in _SLOTS.items() if re.search(words, question, re.IGNORECASE)), None)
