"""The hours of the night, in the shop's time zone, in which no notice is sent."""

from functions import clock
from functions.settings import settings


def are_now() -> bool:
    start, end = map(int, settings().quiet_hours.split("-"))
    hour = clock.now().hour
    if start <= end:
        return start <= hour < end
    return hour >= start or hour < end
