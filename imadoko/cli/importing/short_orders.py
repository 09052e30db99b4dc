"""Finds orders that have lost rows, or the end of their last cell, although every row looks whole.

An order's rows replace its items, so a file that stops between two of them would drop an item without a word. Two
things can show the loss: the order's total, and the order that is already stored. Either can also have an innocent
cause, such as a fee or an edit. So most of this is asked only of the order that ends the file, and a shop answers it
by adding an empty line, which no cut leaves.
"""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from functions.shop.intake import Objection
from functions.shop.records import Line, Order, Parcel
from imadoko.cli.importing import values
from imadoko.cli.importing.left_out import LeftOut
from imadoko.cli.importing.mapping import Fields
from imadoko.cli.importing.rows import Row

_CUT_OFF = (
    "the file seems to be cut off in this order: {}. Export it again, or if it is whole, end it with an empty line"
)
_CONSUMPTION_TAX = (Decimal("0.08"), Decimal("0.1"))  # Japanese shops often give prices without it.
_IN_THE_SUM = ("total", "quantity", "unit_price", "item_total", "shipping_fee", "discount")
_ROUNDING = Decimal("0.005")  # As a share of the price of the items.


class _Gap(NamedTuple):
    """The part of a total that its order's rows do not explain."""

    amount: Decimal = Decimal(0)
    share: Decimal = Decimal(0)  # Of the price of the items.


class Totals:
    """A total may hold a tax or a fee that has no column. The orders that are surely whole show how much it can be."""

    def __init__(self) -> None:
        self.widest = _Gap()
        self.lowest_share = Decimal(0)  # Below zero where a discount has no column.

    def learn(self, order: Order, rows: Sequence[Fields]) -> None:
        gap = _gap(order, rows)
        self.widest = _Gap(max(self.widest.amount, gap.amount), max(self.widest.share, gap.share))
        self.lowest_share = min(self.lowest_share, gap.share)

    def objection(self, order: Order, rows: Sequence[Fields], has_line_end: bool) -> str | None:
        """For the order that ends the file."""
        gap = _gap(order, rows)
        if gap.amount > self.widest.amount and gap.share > self.widest.share + _ROUNDING:
            return _CUT_OFF.format(f"its total is {gap.amount:f} more than its rows add up to")
        # A total that has lost a digit is a tenth of what it was.
        if not has_line_end and gap.share < self.lowest_share - Decimal("0.8"):
            return _CUT_OFF.format(f"its total is {-gap.amount:f} less than its rows add up to")
        return None


def _gap(order: Order, rows: Sequence[Fields]) -> _Gap:
    if order.total is None or any(line.unit_price is None for line in order.lines):
        return _Gap()
    items = sum((line.unit_price or 0) * line.quantity for line in order.lines)
    if items <= 0:
        return _Gap()
    # Some layouts give the fees rows of their own, and the shipping fee is then one of them.
    fees = sum(max(_amount(row, "unit_price"), Decimal(0)) for row in rows if values.flag(row, "is_item") is False)
    amount = order.total.amount - items - max(order.shipping_fee or 0, fees) + (order.discount or 0)
    added = max(_amount(row, "tax") + _amount(row, "other_charges") for row in rows)
    if 0 < added <= amount:  # Otherwise the prices include it.
        amount -= added
    elif any(abs(amount - items * rate) <= items * _ROUNDING for rate in _CONSUMPTION_TAX):
        return _Gap()
    return _Gap(amount, amount / items)


def adds_up(order: Order, last_field: str) -> bool:
    """Whether the total shows that the amount in the last cell has all its digits."""
    prices = [line.unit_price for line in order.lines]
    if last_field not in _IN_THE_SUM or order.total is None or not prices or not all(prices):
        return False
    items = sum((line.unit_price or 0) * line.quantity for line in order.lines)
    return order.total.amount == items + (order.shipping_fee or 0) - (order.discount or 0)


def _amount(row: Fields, field: str) -> Decimal:
    return sum(LeftOut().read(values.amounts, row, field) or (), Decimal(0))


def objection_for(order: Order, last_row: Row) -> Objection | None:
    """How to compare an order with the stored one, given the last of its rows."""
    if last_row.is_whole_record:
        return None
    if not last_row.ends_file:
        return _lacks_rows
    return _lacks_its_end if order.parcels else _lacks_last_items


def _lacks_rows(stored: Order, given: Order) -> str | None:
    """An item that was really removed lowers the total, unless it was free."""
    missing = _missing_items(stored, given)
    if given.total in (None, stored.total) and any(line.unit_price and line.name in missing for line in stored.lines):
        return (
            "it has fewer items than the stored order and no new total, so some of its rows seem to be missing. "
            "Export all of its rows, or give an item that was removed a row with the quantity 0"
        )
    return None


def _lacks_last_items(stored: Order, given: Order) -> str | None:
    if given.total in (None, stored.total) and _missing_items(stored, given):
        return _CUT_OFF.format("it has fewer items than the stored order, and no new total")
    return None


def _lacks_its_end(stored: Order, given: Order) -> str | None:
    if {parcel.ref for parcel in given.parcels} < {parcel.ref for parcel in stored.parcels}:
        return _CUT_OFF.format("it has fewer parcels than the stored order")
    return _lacks_last_items(stored, given)


def repeats(field: str, stored: Order, given: Order) -> bool:
    old = _values_of(field, stored)
    return bool(old) and old == _values_of(field, given)


def replaces(field: str, stored: Order, given: Order) -> bool:
    """Whether a stored value that this field gives would change. An empty cell changes only an item's."""
    old, new = _values_of(field, stored), _values_of(field, given)
    return ("lines" in new or any(new.values())) and _is_replaced(old, new)


def _values_of(field: str, order: Order) -> dict[str, Any]:
    """Nothing, for a field with no place of its own."""
    name = "name" if field == "item" else field
    if name in Order.model_fields and name != "status":
        return order.model_dump(include={name})
    for part, record in (("lines", Line), ("parcels", Parcel)):
        if name in record.model_fields:
            return order.model_dump(include={part: {"__all__": {name}}})
    return {}


def _missing_items(stored: Order, given: Order) -> set[str]:
    """The names of the items that are gone or fewer, if the order has lost rows and gained nothing."""
    fewer = _quantities(stored)
    fewer.subtract(_quantities(given))
    if len(given.lines) >= len(stored.lines) or min(fewer.values()) < 0:
        return set()
    return set(+fewer)


def _quantities(order: Order) -> Counter[str]:
    quantities: Counter[str] = Counter()
    for line in order.lines:
        quantities[line.name] += int(line.quantity * 1000)  # A Counter holds whole numbers, and cloth has fractions.
    return quantities


def _is_replaced(old: object, new: object) -> bool:
    """A value where there was none, or another entry at the end of a list, replaces nothing."""
    if isinstance(old, dict) and isinstance(new, dict):
        return any(_is_replaced(old[name], new[name]) for name in old)
    if isinstance(old, list | tuple) and isinstance(new, list | tuple):
        return any(map(_is_replaced, old, new))
    return old is not None and old != new
