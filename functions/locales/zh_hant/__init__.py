"""Traditional Chinese, as it is written in Taiwan."""

from pathlib import Path

from functions.locales.locale import Locale

LOCALE = Locale(
    code="zh-Hant",
    folder=Path(__file__).parent,
    name="Traditional Chinese",
    position=4,
    for_staff=False,
    weekdays=("週一", "週二", "週三", "週四", "週五", "週六", "週日"),
    day_format="{day.year}年{day.month}月{day.day}日（{weekday}）",
    slot_format="{day}{start}:00至{end}:00",
    moment_format="{at.month}月{at.day}日（{weekday}）{at:%H:%M %Z}",
    money_formats={"JPY": "{amount:,}日圓"},
    price_formats={"JPY": "{amount:,}日圓"},
    sentence_separator="",
    list_separator="、",
    typed_buttons={
        "unlink": "(解除|取消)(帳號)?綁定",
        "link": "綁定(帳號)?",
        "staff": "聯絡真人客服",
        "agent": "詢問ai",
        "orders": "我的訂單",
    },
)
