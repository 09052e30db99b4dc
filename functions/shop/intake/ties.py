"""Decides between two messages that give the same time.

The order of arrival says little of a webhook: its first delivery may have failed, and its retry may come after its own
correction. So such a sender says when it first sent each message, and these rules apply in turn:

1. The one that was sent later wins.
2. The one whose status is further on wins (`facts.is_behind`).
3. The one that arrives later wins, since that is how a correction with the same time comes.

A file, a sync and a sender that never retries give no such time. They win by arriving later. A webhook that follows one
of them and names another owner may be the older of the two, so then nobody owns the order until it is sent again.
"""

from datetime import datetime
from typing import NamedTuple

from functions.shop.intake import facts
from functions.shop.intake.ledger import Ledger


class Merged(NamedTuple):
    ledger: Ledger
    is_disputed: bool = False  # Its owner was taken away.


def with_sending_time(message: Ledger, sent_at: datetime) -> Ledger:
    return message.model_copy(update={"sent": dict.fromkeys(_subjects(message), sent_at)})


def merge(known: Ledger, message: Ledger) -> Merged:
    if not message.sent:
        subjects = _subjects(message)
        sent = {subject: at for subject, at in known.sent.items() if subject not in subjects}
        return Merged(known.model_copy(update={"sent": sent}).merge(message))

    shared = known.sent.keys() & message.sent.keys()
    if shared:
        ours, theirs = (max(each.sent[subject] for subject in shared) for each in (known, message))
        if ours != theirs:
            return Merged(known.merge(message, wins_ties=theirs > ours))
    if shared or facts.is_behind(message.facts, known.facts) or facts.is_behind(known.facts, message.facts):
        return Merged(known.merge(message))

    won, lost = known.merge(message, wins_ties=True), known.merge(message, wins_ties=False)
    disputed = [name for name in won.facts.keys() & facts.OWNER if won.facts[name].value != lost.facts[name].value]
    emptied = {name: won.facts[name].model_copy(update={"value": None}) for name in disputed}
    return Merged(won.model_copy(update={"facts": won.facts | emptied}), is_disputed=bool(emptied))


def _subjects(message: Ledger) -> set[str]:
    """What a message is about, with the time that it gives for that. Two messages tie if they share one of these."""
    if "updated_at" in message.facts:
        times = {"order": message.facts["updated_at"].at}
    else:
        times = {name: listing.at for name, listing in message.listings.items()}
        times = times or {name: label.last_told for name, label in message.labels.items()}
    return {f"{name} {at.timestamp()}" for name, at in times.items()}
