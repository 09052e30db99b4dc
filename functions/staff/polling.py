"""What a desk that is left open asks every few seconds. It makes two small reads, whatever the shop holds."""

import hashlib

from pydantic import Field

from agent.deadline import in_background
from agent.views import View
from functions import clock
from functions.aws.tables import CONVERSATIONS
from functions.conversations import layout
from functions.counters import changes, unanswered
from functions.settings import settings

NEWEST_ITEMS = 3  # A draft comes some seconds after its turn, and a reply of the staff's can stand between them.


class Changes(View):
    """Each value means nothing by itself. When it differs from the last one, read that part again."""

    requests: str
    arrivals: str = Field(description="New requests.")
    orders: str = Field(description="Orders and parcels.")
    modes: str
    questions: str
    conversation: str | None = Field(description="Of the one that was named.")
    unanswered: str | None = Field(description="New unanswered questions. It is read only when no conversation is.")


def of(conversation_id: str | None) -> Changes:
    newest = in_background(_newest_under, layout.partition_key(conversation_id) if conversation_id else unanswered.KEY)
    counters = changes.read()
    return Changes(
        requests=str(counters["requests"]),
        arrivals=str(counters["arrivals"]),
        orders=f"{counters['orders']} {clock.now().date()}",  # A parcel becomes overdue at midnight.
        modes=f"{counters['modes']} {settings().mode} {settings().mail_mode}",  # A deploy can change these.
        questions=str(counters["questions"]),
        conversation=newest.result() if conversation_id else None,
        unanswered=None if conversation_id else newest.result(),
    )


def _newest_under(key: str) -> str:
    """The orchestrator can write nothing in the desk's table, so what it adds is seen by its keys."""
    page = next(CONVERSATIONS.pages(key, newest_first=True, page_size=NEWEST_ITEMS, attributes=("sk", "draft_state")))
    return hashlib.sha256(repr([sorted(item.items()) for item in page.items]).encode()).hexdigest()[:16]
