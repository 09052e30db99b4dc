"""Who someone in a messaging app is: a visitor, or the customer or guest to whom they have linked their account.

pk   the key that they have as a visitor, in the conversations table
sk   `chat`

A linked chat is indexed under its customer or guest. So erasing that person unlinks it, and its key leads the erasure
on to what they said as a visitor. A second item, under `linked#<person>`, leads from the person back to the chat. The
two are written together, and a person has one chat: linking another account unlinks the first.
"""

import hashlib
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from pydantic import AwareDatetime

from functions import clock
from functions.aws import races, transactions
from functions.aws.tables import CONVERSATIONS, FORMAT, Item
from functions.aws.transactions import Write
from functions.identity.caller import Caller, visitor_key
from functions.locales import Language
from functions.shop.records import Record, sortable
from functions.workflows import admission

CHAT, LINKED = "chat", "linked#"
KEYS = (f"{visitor_key('')}*", f"{LINKED}*")  # For a role that may reach only these items.

# From when they last wrote. A visitor's ticket can stay open this long, and its answer must have somewhere to go.
KEPT = timedelta(days=365)
GUEST_LINK = timedelta(days=90)  # From when they typed the code.
ATTEMPTS = 5


class Link(Record):
    shopper: Caller
    at: AwareDatetime


class Thread(Record):
    """The conversation that their next message joins. One that they began as a visitor stays that visitor's."""

    conversation_id: str
    is_visitors: bool


class Photo(Record):
    """One that they have sent. The picture stays with the app until a request can take it."""

    message_id: str
    at: AwareDatetime
    is_dealt_with: bool = False


class Chat(Record):
    user_id: str  # The app's id for them, to which messages are sent.
    link: Link | None = None
    thread: Thread | None = None
    language: Language | None = None
    photos: tuple[Photo, ...] = ()
    blocked_at: AwareDatetime | None = None

    @property
    def visitor(self) -> Caller:
        # Visitors whose ids share their first part share one quota, so each account has a first part of its own.
        return Caller(visitor_id=f"{hashlib.sha256(self.user_id.encode()).hexdigest()[:32]}-line", channel="line")

    @property
    def shopper(self) -> Caller:
        return self.link.shopper if self.link else self.visitor

    def unlinked(self, blocked_at: datetime | None = None) -> "Chat":
        """Only the language is kept. The thread and the photos may be those of the shopper who was linked."""
        return Chat(user_id=self.user_id, language=self.language, blocked_at=blocked_at)


@dataclass(frozen=True)
class _Stored:
    chat: Chat
    item: Item | None


def of_user(user_id: str) -> Chat:
    return _without_a_lapsed_link(_read(user_id).chat)


def of_shopper(shopper: Caller, asked_at: datetime) -> Chat | None:
    """Where to tell someone of what they asked at that time. None if they have unlinked it, or blocked the shop."""
    if shopper.guest_order and not admission.admit(shopper, asked_at):
        return None  # Whoever is linked to that order now is another person.
    for key in shopper.keys:
        item = CONVERSATIONS.get(key if shopper.visitor_id else LINKED + key, CHAT)
        if item is None:
            continue
        chat = of_user(item["user_id"])
        if not chat.blocked_at and key in (chat.visitor.key, chat.shopper.key):
            return chat
    return None


def change(seen: Chat, **changes: Any) -> Chat:
    """Save changes to anything but the link. If that has changed since, as by an erasure, nothing is saved."""
    for _ in races.attempts(ATTEMPTS):
        stored = _read(seen.user_id)
        chat = _without_a_lapsed_link(stored.chat)
        if chat.link != seen.link:
            return chat
        chat = chat.model_copy(update=changes)
        if transactions.commit(_writes(stored, chat)):
            return chat
    raise TimeoutError("The chat kept changing.")


def link(user_id: str, shopper: Caller, proof: Write) -> Chat | None:
    """`proof` uses up what showed that they are this shopper. None if it was refused."""
    new = Link(shopper=shopper.model_copy(update={"channel": "line"}), at=clock.now())
    for _ in races.attempts(ATTEMPTS):
        stored = _read(user_id)
        chat = stored.chat.model_copy(update={"link": new, "thread": None, "blocked_at": None})
        outcome = transactions.attempt([proof, *_writes(stored, chat), *_unlink_others(user_id, new.shopper)])
        if outcome.committed:
            return chat
        if proof in outcome.refused:
            return None
    raise TimeoutError("The chat kept changing.")


def unlink(user_id: str, blocked_at: datetime | None = None) -> Chat:
    for _ in races.attempts(ATTEMPTS):
        stored = _read(user_id)
        chat = stored.chat.unlinked(blocked_at)
        if transactions.commit(_writes(stored, chat)):
            return chat
    raise TimeoutError("The chat kept changing.")


def _read(user_id: str) -> _Stored:
    new = Chat(user_id=user_id)
    item = CONVERSATIONS.get(new.visitor.key, CHAT)
    return _Stored(Chat.model_validate_json(item["record"]) if item else new, item)


def _without_a_lapsed_link(chat: Chat) -> Chat:
    """A guest proved that they can read the mail of one order. That is worth nothing once it is someone else's."""
    link = chat.link
    if link is None or link.shopper.guest_order is None:
        return chat
    guest = admission.admit(link.shopper, link.at) if clock.now() < link.at + GUEST_LINK else None
    if guest is None:
        return chat.unlinked()
    return chat.model_copy(update={"link": Link(shopper=guest, at=link.at)})


def _unlink_others(user_id: str, shopper: Caller) -> list[Write]:
    pointer = CONVERSATIONS.get(LINKED + shopper.key, CHAT)
    if pointer is None or pointer["user_id"] == user_id:
        return []
    other = _read(pointer["user_id"])
    if other.chat.shopper.key != shopper.key:
        return []
    return [transactions.replace(CONVERSATIONS, other.item, _item(other.chat.unlinked()))]


def _writes(stored: _Stored, chat: Chat) -> list[Write]:
    item = _item(chat)
    writes = [transactions.replace(CONVERSATIONS, stored.item, item)]
    if chat.link:
        pointer = item | {"pk": LINKED + chat.shopper.key, "record": None}
        writes.append(transactions.put(CONVERSATIONS, pointer))
    before = stored.chat
    if before.link and before.shopper.key != chat.shopper.key:
        address = {"pk": LINKED + before.shopper.key, "sk": CHAT}
        if (CONVERSATIONS.get(**address) or {}).get("user_id") == chat.user_id:
            writes.append(transactions.delete(CONVERSATIONS, address, "user_id = :ours", ours=chat.user_id))
    return writes


def _item(chat: Chat) -> Item:
    return {
        "pk": chat.visitor.key,
        "sk": CHAT,
        "format": FORMAT,
        "record": chat.model_dump_json(),
        "user_id": chat.user_id,
        "at": sortable(chat.link.at if chat.link else clock.now()),
        "expires_at": int((clock.now() + KEPT).timestamp()),
        **chat.shopper.index_keys,
    }
