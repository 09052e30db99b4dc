"""The nonce that carries a shopper's proof from our page, through LINE, to the event that links their account."""

import hashlib
import secrets
import time

from functions import clock
from functions.aws import transactions
from functions.aws.tables import CONVERSATIONS, FORMAT
from functions.identity.caller import Caller
from functions.shop.records import sortable
from functions.workflows import chats
from functions.workflows.chats import Chat

KEY = "nonce#"
SECONDS = 900  # The link token's ten minutes, and time for the event to be dealt with.

_SORT_KEY = "nonce"


def issue(shopper: Caller) -> str:
    """Only its hash is stored."""
    nonce = secrets.token_urlsafe(32)
    item = {
        "pk": _key(nonce),
        "sk": _SORT_KEY,
        "format": FORMAT,
        "record": shopper.model_dump_json(),
        "at": sortable(clock.now()),
        "expires_at": int(time.time()) + SECONDS,
        **shopper.index_keys,
    }
    CONVERSATIONS.put(item)
    return nonce


def redeem(nonce: str, chat: Chat, event_id: str) -> Chat | None:
    """The linked chat, or None if the nonce is unknown, has expired, or was used by another event."""
    item = CONVERSATIONS.get(_key(nonce), _SORT_KEY)
    if item is None:
        return None
    if "used_by" in item:  # This very event comes again if its reply could not be sent.
        return chat if item["used_by"] == event_id and chat.link else None
    is_unused = "attribute_exists(pk) AND attribute_not_exists(used_by)"
    use = transactions.update(CONVERSATIONS, item, "SET used_by = :event", is_unused, event=event_id)
    return chats.link(chat, Caller.model_validate_json(item["record"]), use)


def _key(nonce: str) -> str:
    return KEY + hashlib.sha256(nonce.encode()).hexdigest()
