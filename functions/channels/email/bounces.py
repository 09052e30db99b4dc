"""Mail that SES accepted, and then could not deliver.

pk   `sent`, in the desk table
sk   a hash of the mail's id. The mail carries it as a tag, which SES repeats in its event

Each item is a copy of an outbox item, so it expires and is erased in the same way, and holds no recipient. It is
written before the mail goes, since a bounce can come at once. A bounce or a complaint moves it back to the outbox,
where the staff see it.
"""

import hashlib
from collections.abc import Sequence
from typing import Any

from functions.aws import transactions
from functions.aws.ses import BOUNCED, COMPLAINED, SUPPRESSED, TAG
from functions.aws.tables import DESK, Item
from functions.aws.transactions import Write
from functions.channels.email import CHANNEL
from functions.counters import changes
from functions.errors import NotSent
from functions.outbox import retries
from functions.outbox import store as outbox
from functions.outbox.store import OutboxItem

KEY = "sent"


def tag_of(item: OutboxItem) -> str:
    """SES takes only letters, digits, hyphens and underscores in a tag."""
    return hashlib.sha256(item.id.encode()).hexdigest()[:32]


def as_copy(item: OutboxItem, stored: Item) -> Item:
    return stored | {"pk": KEY, "sk": tag_of(item)}


def keep_copy(item: OutboxItem, with_it: Sequence[Write]) -> bool:
    """False if the mail has left the outbox, as it does when its shopper is erased."""
    stored = DESK.get(outbox.KEY, item.id)
    if stored is None:
        return False
    copy = transactions.put(DESK, as_copy(item, stored))
    return transactions.commit_unless_refused([outbox.still_there(item), copy, *with_it])


def may_have_gone(item: OutboxItem) -> bool:
    """An earlier attempt came as far as SES, and never learnt the outcome. SendEmail has no idempotency token."""
    was_cut_short = item.attempts > 1 and item.error in (None, "ReadTimeoutError", "ConnectionClosedError")
    return was_cut_short and DESK.get(KEY, tag_of(item)) is not None


def record(event: dict[str, Any]) -> None:
    """Take one of the configuration set's events. With no copy, it is a repeat, or its shopper has been erased."""
    error = _error_in(event)
    [tag] = event["mail"].get("tags", {}).get(TAG, [None])
    copy = DESK.get(KEY, tag) if error and tag else None
    if not (error and copy):
        return
    sent = OutboxItem.model_validate_json(copy["record"])
    failed = sent.model_copy(update={"due": None, "error": error, "lifts_suppression": False})
    in_the_outbox = copy | {"pk": outbox.KEY, "sk": failed.id, "record": failed.model_dump_json()}
    move = [transactions.delete(DESK, copy, "attribute_exists(pk)"), transactions.put(DESK, in_the_outbox)]
    if transactions.commit_unless_refused(move):
        retries.log_failure(CHANNEL, failed, NotSent(error, is_final=True))
        changes.note("requests")


def _error_in(event: dict[str, Any]) -> str | None:
    match event:
        case {"complaint": {"complaintFeedbackType": "not-spam"}}:
            return None
        case {"complaint": _}:
            return COMPLAINED
        case {"bounce": {"bounceSubType": "OnAccountSuppressionList"}}:
            return SUPPRESSED
        case {"bounce": {"bounceType": "Permanent"}}:
            return BOUNCED
        case {"bounce": _}:  # A full mailbox, but also an out-of-office reply.
            return "soft_bounce"
        case {"reject": _}:
            return "MessageRejected"
    return None
