"""The questions that the agent could not answer, for the staff to write an answer to.

pk   `unanswered`, in the conversations table
sk   `<time>#<conversation>#<turn>`

An item only points to its turn, so a question's words go when its conversation does.
"""

import time
from collections.abc import Iterable
from datetime import datetime
from itertools import islice

from agent.deadline import in_background
from agent.views import View
from functions.aws import transactions
from functions.aws.tables import CONVERSATIONS, FORMAT, Item
from functions.aws.transactions import Write
from functions.conversations import store as conversations
from functions.conversations.entries import Turn
from functions.counters import shortfalls
from functions.identity.caller import Caller
from functions.settings import settings
from functions.shop.records import sortable

KEY = "unanswered"
MOST = 100


class Unanswered(View):
    ids: list[str]  # One for each time that it was asked in these words.
    question: str
    answer: str  # What the agent said the last time.
    cause: str
    asked_at: datetime


def put(caller: Caller, turn: Turn) -> list[Write]:
    """Nothing, unless a written answer could have helped."""
    cause = shortfalls.THUMBS_DOWN if turn.rating == "down" else shortfalls.of(turn)
    if cause not in shortfalls.FOR_WANT_OF_AN_ANSWER:
        return []
    item = _address(turn) | {
        "format": FORMAT,
        "cause": cause,
        "at": sortable(turn.shopper.at),
        "expires_at": int(time.time()) + settings().conversation_days * 86_400,
        **caller.index_keys,
    }
    return [transactions.put(CONVERSATIONS, item)]


def id_of(turn: Turn) -> str:
    return f"{sortable(turn.shopper.at)}#{turn.conversation_id}#{turn.number}"


def delete(turn: Turn) -> Write:
    return transactions.delete(CONVERSATIONS, _address(turn))


def latest(since: datetime | None = None) -> list[Unanswered]:
    """Of the last MOST, those asked most often first, and then the newest."""
    between = (sortable(since), "9") if since else None
    items = list(islice(CONVERSATIONS.query(KEY, between=between, newest_first=True, page_size=MOST), MOST))
    reads = [in_background(turn_of, item) for item in items]
    by_words: dict[str, Unanswered] = {}
    for item, read in zip(items, reads, strict=True):
        turn = read.result()
        if turn:
            newest = Unanswered(
                ids=[], question=turn.shopper.text, answer=turn.answer.text, cause=item["cause"], asked_at=item["at"]
            )
            words = "".join(filter(str.isalnum, turn.shopper.text.casefold()))
            # The items come newest first, so a question that was asked again keeps its newest answer.
            by_words.setdefault(words, newest).ids.append(item["sk"])
    return sorted(by_words.values(), key=lambda each: -len(each.ids))


def dismiss(ids: Iterable[str]) -> None:
    for each in ids:
        CONVERSATIONS.delete(KEY, each)


def turn_of(item: Item) -> Turn | None:
    """The turn that an item's sort key ends by naming."""
    *_, conversation_id, number = item["sk"].split("#")
    return conversations.one_of(item["person"], conversation_id, int(number))


def _address(turn: Turn) -> Item:
    return {"pk": KEY, "sk": id_of(turn)}
