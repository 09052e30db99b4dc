"""LINE asks that a message which its sender has unsent be removed. So we remember which route deletes each one.

pk   `line-message#<LINE's id of the message>`, in the conversations table
sk   the sender's key as a visitor

The item also says as whom they sent it, since they may link or unlink their account before they unsend.
"""

import time

from functions import clock
from functions.aws.tables import ATTEMPTS, CONVERSATIONS, FORMAT, Item
from functions.channels.routes import Routes
from functions.errors import Refused
from functions.identity.caller import Caller
from functions.outbox import store as outbox
from functions.shop.records import sortable
from functions.workflows import chats
from functions.workflows.chats import Chat

STORED = "line-message#"
UNSENT = "line-event#message#"  # In the attempts table. A redelivered message can come after its own unsending.
KEPT_SECONDS = 7 * 86_400  # The longest that LINE lets anyone unsend.


def remember(message_id: str, chat: Chat, sender: Caller, function: str, path: str, answer: str | None = None) -> None:
    """`answer` is the reference that the answer to it has if it waits in the outbox."""
    item = _item(STORED + message_id, chat.visitor.key) | {"at": sortable(clock.now()), **sender.index_keys}
    CONVERSATIONS.put(item | {"sender": sender.model_dump_json(), "function": function, "path": path, "answer": answer})


def was_unsent(message_id: str) -> bool:
    return ATTEMPTS.get(UNSENT + message_id, "unsent") is not None


def remove(message_id: str, chat: Chat, trace_id: str) -> None:
    ATTEMPTS.put(_item(UNSENT + message_id, "unsent"))
    others = tuple(photo for photo in chat.photos if photo.message_id != message_id)
    if others != chat.photos:
        chats.change(chat, photos=others)
    stored = CONVERSATIONS.get(STORED + message_id, chat.visitor.key)
    if stored is None:
        return
    for held in outbox.waiting(stored["answer"]) if "answer" in stored else ():
        outbox.remove(held)
    try:
        Routes(Caller.model_validate_json(stored["sender"]), trace_id).delete(stored["function"], stored["path"])
    except Refused as refusal:
        if not refusal.code.endswith("_not_found"):
            raise


def _item(pk: str, sk: str) -> Item:
    return {"pk": pk, "sk": sk, "format": FORMAT, "expires_at": int(time.time()) + KEPT_SECONDS}
