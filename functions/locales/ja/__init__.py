"""Japanese."""

from pathlib import Path

from functions.locales.locale import Locale

LOCALE = Locale(
    code="ja",
    folder=Path(__file__).parent,
    name="Japanese",
    position=1,
    weekdays=tuple("月火水木金土日"),
    day_format="{day.year}年{day.month}月{day.day}日（{weekday}）",
    slot_format="{day}{start}時〜{end}時",
    moment_format="{at.month}月{at.day}日({weekday}) {at.hour}:{at:%M}",
    money_formats={"JPY": "{amount:,}円"},
    price_formats={"JPY": "¥{amount:,}"},
    sentence_separator="",
    typed_buttons={
        "unlink": r"(line|アカウント)?(の|との)?連携を?解除(する|して(ください)?|したい(です)?)?",
        "link": r"(line|アカウント)?を?連携(する|したい(です)?)?",
        "staff": "担当者に連絡する",
        "agent": "aiに質問する",
        "orders": "注文を見る",
    },
)
