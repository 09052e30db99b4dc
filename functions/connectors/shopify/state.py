"""Where the sync has got to. It is one item in the catalog table, under the store's domain, and names no person."""

from datetime import datetime

from pydantic import AwareDatetime

from functions.aws.tables import CATALOG, FORMAT
from functions.settings import settings
from functions.shop.records import Record

KEY = "shopify"


class State(Record):
    webhook_uri: str | None = None
    orders_since: AwareDatetime | None = None  # Every change to an order before this time has been stored.
    parcels_checked_at: AwareDatetime | None = None
    parcels_after: str | None = None  # The last order of a check that ran out of time.
    deletions_from: str | None = None  # The next order to look for in Shopify.
    synced_at: AwareDatetime | None = None  # When a run last did all of its parts.


def read() -> State:
    return State.model_validate(CATALOG.get(KEY, str(settings().shopify_shop)) or {})


def save(**fields: datetime | str | None) -> None:
    """Only the fields that are named, so that a command and the schedule can run at once."""
    values = {name: value.isoformat() if isinstance(value, datetime) else value for name, value in fields.items()}
    CATALOG.set_attributes(KEY, str(settings().shopify_shop), values | {"format": FORMAT})
