"""The replies to a conversation's mail that were kept out of it, since its shopper has not proved their address.

pk   `thread#replies-to#<conversation id>`, in the desk table, among the keys that the mail's worker may write
sk   the id of the conversation that the reply is in

Only the staff read these. Each item is its sender's, and is erased with them.
"""

from datetime import datetime

from pydantic import Field

from agent.views import View
from functions.aws import transactions
from functions.aws.tables import DESK, FORMAT, Item
from functions.aws.transactions import Write
from functions.conversations import layout
from functions.settings import settings
from functions.shop.records import sortable

KEY = "thread#replies-to#"


class MailedReply(View):
    conversation_id: str
    request_id: str | None = Field(description="Null if the agent answered it.")
    at: datetime


def to(conversation_id: str) -> list[MailedReply]:
    """The latest in each of their conversations, oldest first."""
    items = DESK.query(KEY + conversation_id) if settings().mail_in else ()
    return sorted((MailedReply.model_validate_json(item["record"]) for item in items), key=lambda reply: reply.at)


def put(conversation_id: str, reply: MailedReply, senders_keys: Item) -> Write:
    item = {
        "pk": KEY + conversation_id,
        "sk": reply.conversation_id,
        "format": FORMAT,
        "record": reply.model_dump_json(),
        "at": sortable(reply.at),
        "expires_at": layout.expiry(),
    }
    return transactions.put(DESK, item | senders_keys)
