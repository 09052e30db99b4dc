"""When each carrier delivers. A slot is its first and last hour, in the shop's time zone."""

from datetime import date, timedelta
from typing import Literal

from agent.tool import ToolError
from functions import clock, locales
from functions.shop.shipments import Shipment

TimeSlot = Literal["08-12", "12-14", "14-16", "16-18", "18-20", "18-21", "19-21"]

DAYS_AHEAD = 7
HOLDING_DAYS = 7  # About as long as each carrier below keeps a parcel after its first attempt, before sending it back.
CHILLED_DAYS = 2  # Yamato keeps a chilled or frozen parcel for three days, counting that of the first attempt.
WAITING = ("failed_attempt", "held")

OFFERED: dict[str, tuple[TimeSlot, ...]] = {
    "yamato": ("08-12", "14-16", "16-18", "18-20", "19-21"),
    "sagawa": ("08-12", "12-14", "14-16", "16-18", "18-20", "18-21", "19-21"),
    "japan-post": ("08-12", "12-14", "14-16", "16-18", "18-20", "19-21"),
    "demo-express": ("08-12", "12-14", "14-16", "16-18", "18-20", "19-21"),
}


def hours(slot: TimeSlot) -> tuple[int, int]:
    return int(slot[:2]), int(slot[3:])


def in_words(day: date, slot: TimeSlot | None, language: str) -> str:
    locale = locales.of(language)
    return locale.slot(day, *hours(slot)) if slot else locale.day(day)


def held_until(carrier: str, shipment: Shipment, days: int = HOLDING_DAYS) -> date | None:
    """The last day to redeliver a parcel that is waiting. A second attempt does not start the period again."""
    if carrier not in OFFERED or shipment.latest.status not in WAITING:
        return None
    attempts = [event.at for event in shipment.events if event.status == "failed_attempt"]
    since = min(attempts, default=shipment.latest.at)
    return clock.local(since).date() + timedelta(days=days)


def check(carrier: str, day: date, slot: TimeSlot, last_day: date | None = None) -> None:
    if carrier not in OFFERED:
        raise ToolError("no_time_slots", "Redelivery cannot be requested with this carrier. Offer the staff's help.")
    now = clock.now()
    last = min(now.date() + timedelta(days=DAYS_AHEAD), last_day or date.max)
    last_start = max(hours(each)[0] for each in OFFERED[carrier])
    if (last, last_start) <= (now.date(), now.hour):
        hint = f"No slot is left in the carrier's holding period, whose last day is {last}. Offer the staff's help."
        raise ToolError("holding_period_over", hint)
    check_slot(carrier, slot)
    if (day, hours(slot)[0]) <= (now.date(), now.hour) or day > last:
        hint = f"The slot must begin after {now:%Y-%m-%d %H:%M}, and by {last}. Ask the shopper to choose another."
        raise ToolError("invalid_date", hint)


def check_slot(carrier: str, slot: TimeSlot) -> None:
    if carrier in OFFERED and slot not in OFFERED[carrier]:
        slots = ", ".join(OFFERED[carrier])
        raise ToolError("invalid_time_slot", f"This carrier's slots are {slots}. Ask the shopper to choose one.")
