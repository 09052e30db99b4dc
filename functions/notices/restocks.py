"""Who is waiting for which product to be in stock again.

pk   `restocks`, in the desk table
sk   `<hash of the recipient>.<hash of the product's key>`

The recipient is a proved address, where there is one. So an address hears once, from however many browsers it was
asked for. A wait that has been told stays for a while, since its notice may not have left the outbox:

    waiting ── the watcher finds stock ──► told ── the sender finds stock ──► the notice goes
       ▲                                     │
       └────────── the sender finds none ────┘
"""

import hashlib
from collections.abc import Iterator
from datetime import timedelta
from typing import TYPE_CHECKING, Literal

from pydantic import AwareDatetime

from functions import clock
from functions.aws import transactions
from functions.aws.tables import DESK, FORMAT, Item
from functions.aws.transactions import Write
from functions.identity.caller import Caller
from functions.settings import settings
from functions.shop import catalog
from functions.shop.catalog import Product
from functions.shop.changes import one_line
from functions.shop.records import Record, sortable

if TYPE_CHECKING:
    from functions.outbox.store import OutboxItem

KEY = "restocks"
TOOL = "watch_restock"

KEPT = timedelta(days=180)
MOST_EACH = 10


class Wait(Record):
    id: str
    product: str  # Its key in the catalog.
    name: str
    shopper: Caller
    address: str | None  # Only one that they have proved.
    conversation_id: str
    language: str
    since: AwareDatetime
    until: AwareDatetime
    stop_key: str  # Random. Whoever has it, from a link in the notice, can stop this recipient's waits.
    state: Literal["waiting", "told", "stopped"] = "waiting"
    told: int = 0  # How many notices were written. All but the last were held back, as the stock had gone again.

    @property
    def recipient(self) -> str:
        return self.id.partition(".")[0]

    @property
    def reference(self) -> str:
        """For its notice in the outbox and the logs."""
        return f"N{hashed(self.stop_key)[:12].upper()}"


def is_offered() -> bool:
    return TOOL not in settings().tools_off


def is_back(product: Product | None) -> bool:
    """A stock that is no longer counted is no news: a file may only have lacked that column."""
    return product is not None and product.stock is not None and product.stock > 0


def name_of(product: Product) -> str:
    options = " / ".join(option.value for option in product.options)
    name = one_line(product.name)[:120]
    return one_line(f"{name} ({options[:70]})") if options else name


def hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def one(id: str) -> Wait | None:
    item = DESK.get(KEY, id)
    return Wait.model_validate_json(item["record"]) if item else None


def of_recipient(recipient: str) -> list[Wait]:
    return list(_read(between=(f"{recipient}.", f"{recipient}.~")))


def all_waiting() -> list[Wait]:
    return [wait for wait in _read() if wait.state == "waiting"] if is_offered() else []


def still_wanted(notice: "OutboxItem") -> Wait | None:
    """Asked just before a notice goes, which may be hours after it was written. With no stock, the wait goes on."""
    assert notice.message
    wait = one(str(notice.message.wait_id)) if is_offered() else None
    if wait is None or (wait.state, wait.reference, wait.told) != ("told", notice.request_id, notice.count):
        return None
    if is_back(catalog.product_with(wait.product)):
        return wait
    transactions.commit_unless_refused([put(wait, wait.model_copy(update={"state": "waiting"}))])
    return None


def put(seen: Wait | None, wait: Wait) -> Write:
    """It is refused if the wait has been changed or erased since it was read."""
    return transactions.put_in_place_of(DESK, seen.model_dump_json() if seen else None, _item(wait))


def _read(between: tuple[str, str] | None = None) -> Iterator[Wait]:
    return (Wait.model_validate_json(item["record"]) for item in DESK.query(KEY, between=between))


def _item(wait: Wait) -> Item:
    until = wait.until if wait.state == "waiting" else clock.now() + timedelta(days=settings().conversation_days)
    return {
        "pk": KEY,
        "sk": wait.id,
        "format": FORMAT,
        "record": wait.model_dump_json(),
        "at": sortable(wait.since),
        "expires_at": int(until.timestamp()),
        **wait.shopper.index_keys_with(wait.address),
    }
