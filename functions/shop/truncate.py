"""Shortens orders until they fit in a tool's result. Whatever is left out is counted, so that it can be said."""

from collections.abc import Sequence
from typing import NamedTuple

from agent.tool import MAX_RESULT_BYTES
from functions.shop.view_fields import MAX_TEXT
from functions.shop.views import MAX_ITEMS, OrderView, first_items

ROOM = MAX_RESULT_BYTES * 3 // 4  # The rest is for the deliveries that look-ahead adds to an order.


class Limits(NamedTuple):
    items: int
    name_length: int
    contents: int  # Of each parcel.
    parcels: int


# What a parcel holds goes first, since it repeats the items. Then the ends of long names go, and only then whole items.
WHOLE = Limits(items=MAX_ITEMS, name_length=MAX_TEXT, contents=MAX_ITEMS, parcels=100)
BRIEF = Limits(items=10, name_length=MAX_TEXT, contents=10, parcels=10)
_STEPS = (
    WHOLE,
    Limits(items=MAX_ITEMS, name_length=MAX_TEXT, contents=3, parcels=100),
    Limits(items=MAX_ITEMS, name_length=60, contents=3, parcels=100),
    Limits(items=MAX_ITEMS, name_length=60, contents=1, parcels=10),
    Limits(items=10, name_length=60, contents=1, parcels=10),
    Limits(items=3, name_length=60, contents=1, parcels=3),
    Limits(items=1, name_length=60, contents=0, parcels=1),
)


def fitted(orders: Sequence[OrderView]) -> list[OrderView]:
    """Each order may fill an equal share of the room, so that one huge order costs the others nothing."""
    return [_within(order, ROOM // len(orders)) for order in orders]


def shortened(order: OrderView, limits: Limits) -> OrderView:
    items = [
        item.model_copy(update={"name": _cut(item.name, limits.name_length)})
        for item in first_items(order.items, limits.items)
    ]
    parcels = []
    for entry in order.parcels[: limits.parcels]:
        contents = [_cut(name, limits.name_length) for name in entry.contents[: limits.contents]]
        more_contents = entry.more_contents + len(entry.contents) - len(contents)
        parcels.append(entry.model_copy(update={"contents": contents, "more_contents": more_contents}))
    shown = {entry.parcel for entry in parcels}
    return order.model_copy(
        update={
            "items": items,
            "more_items": order.more_items + len(order.items) - len(items),
            "parcels": parcels,
            "more_parcels": order.more_parcels + len(order.parcels) - len(parcels),
            "deliveries": [delivery for delivery in order.deliveries if delivery.parcel in shown],
        }
    )


def _within(order: OrderView, room: int) -> OrderView:
    for limits in _STEPS:
        shorter = shortened(order, limits)
        if len(shorter.model_dump_json().encode()) <= room:
            break
    return shorter


def _cut(name: str, length: int) -> str:
    """The middle goes, since variants of one product differ at the end of their names."""
    if len(name) <= length:
        return name
    end = length // 3
    return f"{name[: length - end - 1]}…{name[-end:]}"
