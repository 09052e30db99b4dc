"""Lets a whole file replace the order that a cut-off copy of it ended with.

A cut between two rows may leave no sign. The whole file would often lose to what it left: half of an order can look
shipped when all of it is only partly shipped, and the cut-off copy can be the one that was saved later.
"""

from functions.shop.intake.facts import NEVER, OWNER, value_of
from functions.shop.intake.ledger import Ledger

# What an order's rows give together, so that one more row can change it.
_FROM_ALL_ROWS = {
    *("lines", "status", "undated_status", "shipped_at", "shipping_fee", "discount", "refunds"),
    *("destination", "requested_date", "requested_slot", "gift_note"),
}


def without_the_cut_copy(known: Ledger, message: Ledger) -> Ledger:
    """`known`, less what the end of a file gave, if `message` has the same rows and more."""
    ours, theirs = known.facts.get("updated_at"), message.facts.get("updated_at")
    if not (ours and theirs and ours.ends_file):
        return known
    at = ours.at
    are_guesses = NEVER not in (ours.saved_at, theirs.saved_at)
    agree = all(value_of(message.facts, name) in (None, value_of(known.facts, name)) for name in ("total", *OWNER))
    if not (agree and (at == theirs.at or are_guesses)):
        return known

    lines, all_lines = value_of(known.facts, "lines") or [], value_of(message.facts, "lines") or []
    parcels = {name for name, label in known.labels.items() if label.last_told == at and label.joined_by == "order"}
    has_the_same = all_lines[: len(lines)] == lines and parcels <= message.labels.keys()
    if not has_the_same or (all_lines, set(message.labels)) == (lines, parcels):
        return known

    lists = {name for name, listing in known.listings.items() if listing.at == at and name in message.listings}
    kept = {
        "facts": {name: fact for name, fact in known.facts.items() if name not in _FROM_ALL_ROWS or fact.at != at},
        "labels": {name: label for name, label in known.labels.items() if name not in parcels},
        "listings": {name: listing for name, listing in known.listings.items() if name not in lists},
    }
    return known.model_copy(update=kept)
