"""How a conversation lies in its table. store.py reads it, and updates.py adds to it.

pk   `conversation#<id>`
sk   `turn#<number>` for a turn, and `turn#<number>#<time>` for a note that follows it

The index `by-time` lists turns and notes across shoppers, each with its `words` to search by. Its keys are on the items
of every release, so it needed no migration.
"""

import re
import time
from collections.abc import Iterator, Sequence
from itertools import groupby

from functions.aws.tables import Item
from functions.conversations import format1
from functions.conversations.entries import Draft, Note, Turn
from functions.conversations.replies import Decision
from functions.errors import Refused
from functions.identifiers import searchable
from functions.identity.caller import Caller
from functions.settings import settings

TURN = "turn#"
LAST_TURN = 99_999_999


def not_found() -> Refused:
    return Refused("conversation_not_found", "There is no such conversation. It may have expired.")


def partition_key(conversation_id: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{32}", conversation_id):
        raise not_found()
    return f"conversation#{conversation_id}"


def sort_key(number: int) -> str:
    return f"{TURN}{number:08d}"


def is_a_turn(key: str) -> bool:
    return re.fullmatch(r"turn#[0-9]{8}", key) is not None


def turn_named_by(key: Item) -> tuple[str, int]:
    """The conversation and the number of the turn that has this key, or that a note with this key follows."""
    return key["pk"].partition("#")[2], int(key["sk"].split("#")[1])


def from_item(item: Item, notes: Sequence[Item] = ()) -> Turn:
    if item["format"] == 1:
        turn = format1.upgrade(format1.Turn.model_validate_json(item["record"]))
    else:
        turn = Turn.model_validate_json(item["record"])
    decisions = {}
    for position in range(1, len(turn.answer.proposals) + 1):
        stored = item.get(decision_attribute(position))
        if stored:
            decisions[position] = Decision.model_validate_json(stored)
    later = [Note.model_validate_json(note["record"]) for note in notes]
    beside_the_record = {
        "decisions": decisions,
        "notes": later,
        "rating": item.get("rating"),
        "draft": Draft.model_validate_json(item["draft"]) if "draft" in item else None,
        "marked_wrong_by": item.get("marked_wrong_by"),
        "holder": writer_of(item).holder if "guest" in item else None,
    }
    return turn.model_copy(update=beside_the_record)


def words_of(shopper: Caller, turn: Turn) -> str:
    """What the staff can find a turn by."""
    summaries = [proposed.summary for proposed in turn.answer.proposals]
    order_ids = [card.order_id for card in turn.answer.cards if card.kind == "order"]
    names = filter(None, [shopper.email, shopper.customer_id, shopper.guest_order])
    return searchable("|".join([turn.shopper.text, turn.answer.text, *summaries, *order_ids, *names]))


def whose(caller: Caller) -> Item:
    """All guests of an order have one `person`, as a visitor and their link do. So `guest` says which of them wrote.

    It also keeps the address that a customer wrote from.
    """
    is_named_by_the_keys = caller.is_customer and not caller.mail_address
    return caller.index_keys | {"guest": None if is_named_by_the_keys else caller.model_dump_json()}


def writer_of(item: Item) -> Caller:
    if "guest" in item:
        return Caller.model_validate_json(item["guest"])
    return Caller.with_keys(item["person"], item.get("mailbox"))


def turns_in(items: Iterator[Item]) -> Iterator[Turn]:
    """A note's sort key begins with its turn's, so each group of items is one turn and the notes that follow it."""
    turn_key_length = len(sort_key(1))
    for key, group in groupby(items, key=lambda item: item["sk"][:turn_key_length]):
        first, *notes = sorted(group, key=lambda item: item["sk"])
        if first["sk"] == key:  # Otherwise an erasure has taken the turn, and is about to take its notes.
            yield from_item(first, notes)


def address_of(turn: Turn) -> Item:
    return {"pk": partition_key(turn.conversation_id), "sk": sort_key(turn.number)}


def decision_attribute(position: int) -> str:
    return "decision" if position == 1 else f"decision_{position}"


def expiry() -> int:
    return int(time.time()) + settings().conversation_days * 86_400
