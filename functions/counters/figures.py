"""What the report is made of. Each write here is part of the transaction that it counts, so none is lost or doubled.

pk   `figures#<day>`, in the conversations table
sk   `conversation#<hash>`: that day's counters for one conversation
     `request#<hash>`: why a request of that day was opened, and when it was first answered
     `assistance`: the tokens of that day's drafts and translations at the desk, which are in no transaction

They hold no words and name no person, order or conversation. So they outlast both erasure and `conversation_days`,
and deleting a conversation that went badly does not improve the report.
"""

import hashlib
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from itertools import groupby
from typing import Literal

from functions import clock
from functions.aws import transactions
from functions.aws.tables import CONVERSATIONS, FORMAT, Item
from functions.aws.transactions import Write
from functions.conversations.entries import AgentEntry, DraftState, Turn
from functions.conversations.replies import Rating
from functions.counters import shortfalls
from functions.requests.record import Request
from functions.shop.records import sortable

KEPT_DAYS = 400
KEY = "figures#"
CONVERSATION, REQUEST = "conversation#", "request#"
ASSISTANCE = "assistance"
SHORT = "short_"  # Before the cause, in a counter's name.
DRAFT = "drafts_"  # Before what became of one.
TOKENS = ("input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens")


def counts_of(turn: Turn) -> dict[str, int]:
    counts = {
        "messages": 1,
        "to_staff": int(turn.hand_over is not None),
        "looked_up": int(shortfalls.has_looked_up(turn)),
        "proposals": len(turn.answer.proposals),
        "switches": sum(decision.status == "done" for decision in turn.decisions.values()),
        shortfalls.THUMBS_DOWN: int(turn.rating == "down"),
        shortfalls.MARKED_WRONG: int(turn.marked_wrong_by is not None),
    }
    return counts | _counts_of_answer(turn.agent) if turn.agent else counts


def put_turn(turn: Turn) -> Write:
    return _add(turn, counts_of(turn))


def put_drafted(turn: Turn, agent: AgentEntry, is_kept: bool) -> Write:
    return _add(turn, {"drafts": int(is_kept), **_counts_of_answer(agent)})


def put_drafts_ended(turns: Sequence[Turn], how: DraftState | Literal["withdrawn"]) -> list[Write]:
    """The turns are of one conversation. A transaction may write each day's counters only once."""
    by_day = groupby(turns, key=lambda turn: clock.day(turn.shopper.at))
    return [_add(same_day[0], {DRAFT + how: len(same_day)}) for same_day in (list(group) for _, group in by_day)]


def put_switch(turn: Turn) -> Write:
    """One of its proposals was approved, and only turned notices on or off."""
    return _add(turn, {"switches": 1})


def put_marked_wrong(turn: Turn, is_wrong: bool) -> Write:
    return _add(turn, {shortfalls.MARKED_WRONG: 1 if is_wrong else -1})


def put_rating(turn: Turn, rating: Rating) -> Write:
    """A shopper who changes their mind is counted once."""
    counts = {f"thumbs_{rating}": 1}
    if turn.rating:
        counts[f"thumbs_{turn.rating}"] = -1
    return _add(turn, counts)


def put_opened(request: Request) -> Write:
    return _put_request(request)


def put_answered(request: Request, at: datetime) -> Write:
    """It writes the whole item, since a request from format 1 has none."""
    return _put_request(request, ", answered_at = if_not_exists(answered_at, :answered_at)", answered_at=sortable(at))


def count_assistance(tokens: Mapping[str, int]) -> None:
    additions = ", ".join(f"{name} :{name}" for name in tokens)
    update = f"ADD {additions} SET #format = :format, expires_at = :expires_at"
    address = _address(clock.now(), ASSISTANCE)
    CONVERSATIONS.update(address["pk"], address["sk"], update, None, **tokens, **_format_and_expiry())


def delete_conversation(turn: Turn) -> Write:
    """The counters of its conversation on its day."""
    return transactions.delete(CONVERSATIONS, _conversation_address(turn))


def of_day(day: date) -> Iterator[Item]:
    return CONVERSATIONS.query(f"{KEY}{day}")


def hashed(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:16]


def _counts_of_answer(agent: AgentEntry) -> dict[str, int]:
    counts = {name: getattr(agent.usage, name) for name in TOKENS}
    cause = shortfalls.of_answer(agent)
    if cause:
        # A shop's own tool chooses its error codes, so the code is made safe to use in an update expression.
        safe_cause = re.sub(r"\W", "_", cause, flags=re.ASCII)[:60]
        counts[SHORT + safe_cause] = 1
    return counts


def _add(turn: Turn, counts: Mapping[str, int]) -> Write:
    given = {name: count for name, count in counts.items() if count}
    additions = ", ".join(f"#{name} :{name}" for name in given)
    update = f"ADD {additions} SET #format = :format, expires_at = :expires_at"
    address = _conversation_address(turn)
    return transactions.update(CONVERSATIONS, address, update, None, **given, **_format_and_expiry())


def _put_request(request: Request, more: str = "", **more_values: str) -> Write:
    values = {
        "conversation": hashed(request.conversation_id),
        "reason": request.reason or request.kind,
        "requested_at": sortable(request.requested_at),
        **_format_and_expiry(),
    }
    assignments = ", ".join(f"#{name} = :{name}" for name in values)
    update = f"SET {assignments}{more}"
    address = _address(request.requested_at, REQUEST + hashed(request.id))
    return transactions.update(CONVERSATIONS, address, update, None, **values, **more_values)


def _conversation_address(turn: Turn) -> Item:
    return _address(turn.shopper.at, CONVERSATION + hashed(turn.conversation_id))


def _address(moment: datetime, sort_key: str) -> Item:
    return {"pk": f"{KEY}{clock.day(moment)}", "sk": sort_key}


def _format_and_expiry() -> Item:
    return {"format": FORMAT, "expires_at": int(time.time()) + KEPT_DAYS * 86_400}
