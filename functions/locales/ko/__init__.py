"""Korean."""

from pathlib import Path

from functions.locales.locale import Locale

LOCALE = Locale(
    code="ko",
    folder=Path(__file__).parent,
    name="Korean",
    position=5,
    for_staff=False,
    weekdays=tuple("월화수목금토일"),
    day_format="{day.year}년 {day.month}월 {day.day}일({weekday})",
    slot_format="{day} {start}시~{end}시",
    moment_format="{at.month}월 {at.day}일({weekday}) {at:%H:%M %Z}",
    money_formats={"JPY": "{amount:,}엔", "KRW": "{amount:,}원"},
    price_formats={"JPY": "{amount:,}엔", "KRW": "{amount:,}원"},
    typed_buttons={
        "unlink": "(계정 ?)?연동 ?해제",
        "link": "(계정 ?)?연동",
        "staff": "상담원 ?연결",
        "agent": "ai에게 질문",
        "orders": "내 주문",
    },
)
