"""English."""

from pathlib import Path

from functions.locales.locale import Locale

LOCALE = Locale(
    code="en",
    folder=Path(__file__).parent,
    name="English",
    position=2,
    weekdays=("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    day_format="{weekday}, {day}",
    slot_format="{day}, between {start}:00 and {end}:00",
    moment_format="{at:%H:%M %Z} on {weekday} {at.day} {at:%B}",
    price_formats={"JPY": "¥{amount:,}"},
    typed_buttons={
        "unlink": "unlink( my account)?",
        "link": "link( my account)?",
        "staff": "contact a person",
        "agent": "ask the ai",
        "orders": "my orders",
    },
)
