"""The parts of a body that the sources read alike."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from functions.connectors.feeds.steps import IntakeStep
from functions.identifiers import Email, HttpsUrl, TrackingNumber, split_tracking_numbers, visible
from functions.settings import settings
from functions.shop.intake import Result
from functions.shop.records import is_future

MAX_WORDING = 200
BAD_NUMBER = Result("rejected", "a tracking number is not a valid one")

_NUMBER: TypeAdapter[str] = TypeAdapter(TrackingNumber)
_LINK: TypeAdapter[str] = TypeAdapter(HttpsUrl)


class Body(BaseModel):
    """What is read of a sender's JSON. The rest, names and addresses with it, is dropped here."""

    model_config = ConfigDict(frozen=True, defer_build=True, hide_input_in_errors=True, coerce_numbers_to_str=True)


def _zoned(moment: datetime) -> datetime:
    if not 1970 <= moment.year < 2200:
        raise ValueError("the year is out of range")
    return moment.replace(tzinfo=moment.tzinfo or settings().time_zone)


def _past(moment: datetime) -> datetime:
    if is_future(moment):
        raise ValueError("it is in the future")
    return moment


def _in_utc(moment: datetime) -> datetime:
    return moment.replace(tzinfo=moment.tzinfo or UTC)


def _as_written(day: Any) -> Any:
    """Of a date with a time, only the date is read. Moved to another zone, it could be another day."""
    if not isinstance(day, str):
        return day
    return day[: len("2026-12-31")] or None


def _blank_is_none(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return value.strip() if visible(value).strip() else None


def _as_seen(value: Any) -> Any:
    return visible(value).strip() if isinstance(value, str) else value


def _guest_is_none(customer_id: str | None) -> str | None:
    if customer_id == "0":  # Some systems give every guest that id.
        return None
    return customer_id


def _https_or_none(link: object) -> str | None:
    """Any other link is no fault of the sender's. It is only not one that we would show."""
    try:
        return _LINK.validate_python(link)
    except ValidationError:
        return None


def _in_capitals(code: Any) -> Any:
    if not isinstance(code, str):
        return code
    return code.strip().upper()


BLANK_IS_NONE = BeforeValidator(_blank_is_none)

Time = Annotated[datetime, AfterValidator(_zoned)]  # With no offset, it is the shop's time.
PastTime = Annotated[Time, AfterValidator(_past)]
PastUtcTime = Annotated[datetime, AfterValidator(_in_utc), AfterValidator(_zoned), AfterValidator(_past)]
Day = Annotated[date | None, BeforeValidator(_as_written)]
Text = Annotated[str | None, BLANK_IS_NONE]
Id = Annotated[str, Field(min_length=1, max_length=255), BeforeValidator(_as_seen)]
CustomerId = Annotated[Id | None, BLANK_IS_NONE, AfterValidator(_guest_is_none)]
Mailbox = Annotated[Email | None, BLANK_IS_NONE]
Currency = Annotated[str, Field(pattern=r"^[A-Z]{3}$"), BeforeValidator(_in_capitals)]
Link = Annotated[str | None, BeforeValidator(_https_or_none)]


def tracking_number(typed: str) -> str | None:
    """None for what staff also type in that box: a note, a link, or a spreadsheet's 1.23457E+11."""
    try:
        number = _NUMBER.validate_python(typed)
    except ValidationError:
        return None
    if not any(map(str.isdigit, number)):
        return None
    return number


def tracking_numbers(typed: Iterable[str | None]) -> list[str]:
    """The valid numbers in these fields, each of which may hold several."""
    numbers = []
    for field in typed:
        for piece in split_tracking_numbers(field or ""):
            number = tracking_number(piece)
            if number:
                numbers.append(number)
    return list(dict.fromkeys(numbers))


def bad_numbers(typed: Iterable[str], order: str | None = None) -> list[IntakeStep]:
    """A rejection for each, so that a bad number is reported and costs nothing else in its message."""
    rejections = []
    for field in typed:
        for piece in split_tracking_numbers(field):
            if not tracking_number(piece):
                rejections.append(IntakeStep.reporting(BAD_NUMBER, order))
    return rejections


def short(*parts: str | None) -> str | None:
    return ", ".join(filter(None, parts))[:MAX_WORDING] or None
