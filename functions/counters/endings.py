"""How a conversation ended, for the report and the desk's list. It is the first of these that fits.

with_staff   it made a request or went to the staff. A cancellation counts, since a person carries it out
unanswered   one of its turns fell short (see `shortfalls`), got a thumbs down, or was marked as wrong
answered     a tool found something, and nothing was left waiting for a button
other        greetings, questions that needed no lookup, and proposals that were never sent
"""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from functions.conversations.entries import Turn
from functions.counters import figures, shortfalls

Ending = Literal["answered", "with_staff", "unanswered", "other"]


def of_counts(counts: Counter[str], made_a_request: bool) -> Ending:
    """From the counters that `figures` keeps for a conversation."""
    if made_a_request or counts["to_staff"]:
        return "with_staff"
    if causes(counts):
        return "unanswered"
    if counts["looked_up"] and counts["proposals"] <= counts["switches"]:
        return "answered"
    return "other"


def of_turns(turns: Sequence[Turn]) -> Ending:
    counts: Counter[str] = Counter()
    request_ids = []
    for turn in turns:
        counts.update(figures.counts_of(turn))
        request_ids += [decision.request_id for decision in turn.decisions.values()]
        request_ids += [note.request_id for note in turn.notes]
    return of_counts(counts, made_a_request=any(request_ids))


def causes(counts: Counter[str]) -> Counter[str]:
    """How many turns fell short, by cause."""
    found = Counter({name: counts[name] for name in (shortfalls.THUMBS_DOWN, shortfalls.MARKED_WRONG)})
    for name, count in counts.items():
        if name.startswith(figures.SHORT):
            found[name.removeprefix(figures.SHORT)] = count
    return +found  # This leaves out every count that is not above zero.
