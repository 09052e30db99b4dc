"""The kinds of field that the shop's views and cards are made of: text that is kept short, and values left out."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field

from agent.views import Private, PrivateFact, TrustedText
from functions.shop.roles import Role

MAX_TEXT = 200

ShopText = Annotated[str, AfterValidator(lambda text: text[:MAX_TEXT])]
"""A name or a place from the shop's data. Anyone may have written it, so it is short, and vouches for nothing."""

Place = Annotated[Private, AfterValidator(lambda text: PrivateFact(text[:MAX_TEXT]))]
"""Where a parcel goes or was scanned. The last scans are in the shopper's own town, so no log holds either."""

Note = Annotated[Place, Role.WISH]
"""The shopper's own words on an order, which may name people. An answer may repeat them, and they prove nothing."""


class _PrivateLink(PrivateFact, TrustedText):
    __slots__ = ()


OwnLink = Annotated[Private, AfterValidator(_PrivateLink)]
"""A page of one shopper's own. An answer may give it, and no log holds it, since its key may open their address."""

LeftOut = Annotated[int, Role.NO_FACT]
"""How many more there are than a result shows."""


def unless_empty(default: Any) -> Any:
    return Field(default=default, exclude_if=lambda value: not value)


def if_known() -> Any:
    """Unlike `unless_empty`, this keeps a zero: free shipping is not an unknown fee."""
    return Field(default=None, exclude_if=lambda value: value is None)
