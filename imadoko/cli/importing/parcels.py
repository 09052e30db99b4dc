"""The parcels that a row names."""

from pydantic import TypeAdapter

from functions.identifiers import TrackingNumber, split_tracking_numbers
from functions.shop import carriers
from functions.shop.intake.screening import MAX_PARCELS, TOO_MANY_PARCELS
from functions.shop.records import Parcel
from imadoko.cli.importing import values
from imadoko.cli.importing.left_out import LeftOut
from imadoko.cli.importing.mapping import DateOrder, Fields
from imadoko.cli.importing.values import BadValue

_NUMBER: TypeAdapter[str] = TypeAdapter(TrackingNumber)


def of_row(row: Fields, dates: DateOrder | None, left_out: LeftOut) -> list[Parcel]:
    """One for each number in its cell that can be read."""
    cell = left_out.read(values.code, row, "tracking_number")
    if not cell or values.is_removal(row, "tracking_number"):
        return []
    numbers, texts = [], split_tracking_numbers(cell)
    if len(texts) > MAX_PARCELS:
        raise ValueError(TOO_MANY_PARCELS)
    for text in texts:
        number = left_out.read(_number, text)
        if number and number not in numbers:
            numbers.append(number)
    optional = {
        "shipped_at": left_out.read(values.shipping_time, row, dates),
        "due_on": left_out.read(values.coming_day, row, "due_on", dates),
        "shipment_id": left_out.read(values.code, row, "shipment_id"),
        "contents": row.get("contents", "").splitlines(),
        "tracking_url": row.get("tracking_url") if len(numbers) == 1 else None,  # A link is to one parcel.
    }
    carrier = carriers.identify(row.get("carrier"))
    return [left_out.build(Parcel, {"carrier": carrier, "tracking_number": number}, optional) for number in numbers]


def _number(text: str) -> str:
    if values.is_rounded(text):
        raise values.rounded("tracking_number", text)
    try:
        number = _NUMBER.validate_python(text)
    except ValueError:
        raise BadValue("tracking_number", text, "is not a valid one") from None
    if not any(map(str.isdigit, number)):
        raise BadValue("tracking_number", number, "has no digit")
    # 1.23457E+11, saved once more as a number. The last of Japan's twelve digits is the first eleven modulo 7.
    if len(number) == 12 and number.isdigit() and number.endswith("000000") and int(number[:11]) % 7:
        raise values.rounded("tracking_number", number)
    return number
