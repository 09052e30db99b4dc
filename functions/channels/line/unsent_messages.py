"""LINE asks that a message which its sender has unsent be removed. So we remember which route deletes each one.

pk   `line-event#message#<LINE's id of the message>`, in the attempts table
sk   `stored`, with that route, or `unsent`, since a redelivered message can come after its own unsending
"""

import time

from functions.aws.tables import ATTEMPTS, FORMAT
from functions.channels.line.routes import Routes
from functions.errors import Refused
from functions.workflows import chats
from functions.workflows.chats import Chat

KEY = "line-event#message#"
KEPT_SECONDS = 7 * 86_400  # The longest that LINE lets anyone unsend.


def remember(message_id: str, function: str, path: str) -> None:
    _put(message_id, "stored", function=function, path=path)


def was_unsent(message_id: str) -> bool:
    return ATTEMPTS.get(KEY + message_id, "unsent") is not None


def remove(message_id: str, chat: Chat, trace_id: str) -> None:
    _put(message_id, "unsent")
    others = tuple(photo for photo in chat.photos if photo.message_id != message_id)
    if others != chat.photos:
        chats.change(chat, photos=others)
    stored = ATTEMPTS.get(KEY + message_id, "stored")
    if stored is None:
        return
    for caller in (chat.shopper, chat.visitor):  # They may have linked their account since they sent it.
        try:
            Routes(caller, trace_id).delete(stored["function"], stored["path"])
            return
        except Refused as refusal:
            if refusal.code == "unavailable":
                raise


def _put(message_id: str, sk: str, **attributes: str) -> None:
    expires_at = int(time.time()) + KEPT_SECONDS
    ATTEMPTS.put({"pk": KEY + message_id, "sk": sk, "format": FORMAT, "expires_at": expires_at, **attributes})
