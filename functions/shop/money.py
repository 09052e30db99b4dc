"""Amounts of money. Each has one spelling, and no more digits than its currency has."""

from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal
from typing import Annotated

from pydantic import AfterValidator, Field, ValidationInfo

# The digits after the point, as ISO 4217 gives them. Every other currency has two.
_DIGITS = {
    **dict.fromkeys(("BIF", "CLP", "DJF", "GNF", "ISK", "JPY", "KMF", "KRW", "PYG"), 0),
    **dict.fromkeys(("RWF", "UGX", "VND", "VUV", "XAF", "XOF", "XPF"), 0),
    **dict.fromkeys(("BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND"), 3),
}
_HALF_UP = Context(prec=MAX_PREC, rounding=ROUND_HALF_UP)


def rounded(amount: Decimal, currency: str) -> Decimal:
    """Shops' systems divide, and count in floating point: 14.309999999999999 dollars is 14.31, and 333.3 yen is 333."""
    smallest_unit = Decimal(10) ** -_DIGITS.get(currency.upper(), 2)
    return _one_spelling(_HALF_UP.plus(_HALF_UP.quantize(amount, smallest_unit)))  # `plus` turns -0 into 0.


def _one_spelling(amount: Decimal) -> Decimal:
    """4180.00 from a file is the 4180 of a webhook, and 12.5 is 12.50."""
    whole, _, fraction = f"{amount:f}".partition(".")
    return Decimal(f"{whole}.{fraction.rstrip('0'):0<2}" if fraction.strip("0") else whole)


def _in_its_records_currency(amount: Decimal, info: ValidationInfo) -> Decimal:
    return rounded(amount, info.data.get("currency", ""))


Amount = Annotated[Decimal, Field(max_digits=38), AfterValidator(_one_spelling)]
# For a record that declares a field `currency` above this one.
RoundedAmount = Annotated[Amount, AfterValidator(_in_its_records_currency)]
