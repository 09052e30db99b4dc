"""Time as the shop tells it."""

from datetime import date, datetime, time, timedelta

from functions.settings import settings

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def now() -> datetime:
    return datetime.now(settings().time_zone)


def local(moment: datetime) -> datetime:
    return moment.astimezone(settings().time_zone)


def day(moment: datetime | None) -> date | None:
    return local(moment).date() if moment else None


def start_of(day: date) -> datetime:
    return datetime.combine(day, time(), settings().time_zone)


def next_midnight() -> datetime:
    return start_of(now().date() + timedelta(days=1))


def weekday(day: date) -> str:
    """Given to the model with a date, since models work weekdays out badly."""
    return _WEEKDAYS[day.weekday()]
