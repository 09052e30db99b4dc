"""Simplified Chinese."""

from pathlib import Path

from functions.locales.locale import Locale

LOCALE = Locale(
    code="zh-Hans",
    folder=Path(__file__).parent,
    name="Simplified Chinese",
    position=3,
    for_staff=False,
    weekdays=("周一", "周二", "周三", "周四", "周五", "周六", "周日"),
    day_format="{day.year}年{day.month}月{day.day}日（{weekday}）",
    slot_format="{day}{start}:00至{end}:00",
    moment_format="{at.month}月{at.day}日（{weekday}）{at:%H:%M %Z}",
    money_formats={"JPY": "{amount:,}日元"},
    price_formats={"JPY": "{amount:,}日元"},  # Here ¥ alone is read as the yuan.
    sentence_separator="",
    list_separator="、",
    typed_buttons={
        "unlink": "(解除|取消)(账号)?绑定|解绑",
        "link": "绑定(账号)?",
        "staff": "联系人工客服|转人工",
        "agent": "咨询ai",
        "orders": "我的订单",
    },
)
