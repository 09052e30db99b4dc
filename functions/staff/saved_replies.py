"""Replies that the staff have saved for each other. No shopper and no model is given one until it is sent.

pk   `saved-replies`, in the desk table
sk   an id that the browser made, so that saving twice adds one

They are the shop's, so they neither expire nor go with a person. That is why one is refused if it holds a personal
value of the shopper whose request is open.
"""

from pydantic import Field

from agent.views import View, found
from functions.aws.tables import DESK, FORMAT, Item
from functions.errors import Refused
from functions.requests import contact
from functions.requests.record import Request
from functions.settings import settings
from functions.shop import orders
from functions.shop.catalog import policies
from functions.shop.records import Record
from functions.staff import askers, personal_values
from functions.staff.reply_facts import Facts

KEY = "saved-replies"
MOST = 100
MAX_TITLE_CHARACTERS = 60


class _Saved(Record):
    title: str
    text: str


class Template(View):
    text: str = Field(description="With placeholders, such as {{order number}}.")


class SavedReply(Template):
    id: str
    title: str
    revision: int
    filled: str = Field(description="A placeholder stays where its fact is unknown. No reply is sent with one.")


class SavedReplies(View):
    replies: list[SavedReply] = Field(description="By title.")
    order_id: str | None = Field(description="The order whose facts were filled in.")
    placeholders: list[str] = Field(description="Those that code can fill in.")
    instructions: str | None = Field(description="A text to start from, if `done` needs instructions.")


def listed(facts: Facts) -> SavedReplies:
    replies = []
    for item in DESK.query(KEY):
        saved = _saved_in(item)
        filled = facts.filled(saved.text)
        replies.append(SavedReply(**dict(saved), id=item["sk"], revision=int(item["revision"]), filled=filled))
    return SavedReplies(
        replies=sorted(replies, key=lambda reply: (reply.title.casefold(), reply.id)),
        order_id=facts.order_id,
        placeholders=facts.placeholders,
        instructions=facts.instructions,
    )


def put(id: str, title: str, text: str, seen: int, written_at: Request) -> None:
    """`seen` is the revision that was changed. One that a colleague has deleted since is saved anew."""
    ours = _Saved(title=" ".join(title.split()), text=text)
    stored = {item["sk"]: item for item in DESK.query(KEY)}
    current = stored.get(id)
    if current and _saved_in(current) == ours:
        return
    if not current and len(stored) >= MOST:
        raise Refused("too_many_saved_replies", f"There can be {MOST} saved replies. Delete one first.")
    # What was there before this request was opened cannot have come from it.
    harmless = [*_shops_own_texts(), *(found(str, _saved_in(current).model_dump()) if current else [])]
    if personal_values.any_in(f"{ours.title}\n{ours.text}", _personal_values_in(written_at), harmless):
        raise Refused("personal_values", "This holds the shopper's name, address or number. Use a placeholder.")
    item = {"pk": KEY, "sk": id, "format": FORMAT, "record": ours.model_dump_json(), "revision": seen + 1}
    if not DESK.put(item, "attribute_not_exists(pk) OR revision = :seen", seen=seen):
        raise Refused("saved_reply_changed", "Someone else has changed this reply. Read theirs first.")


def delete(id: str) -> None:
    DESK.delete(KEY, id)


def _saved_in(item: Item) -> _Saved:
    return _Saved.model_validate_json(item["record"])


def _personal_values_in(request: Request) -> set[str]:
    """The request is read as well as its conversation, which it can outlive."""
    shopper, details = request.shopper, request.details
    values = askers.values_in_conversation(shopper.key, shopper.index_keys["mailbox"], request.conversation_id)
    values |= {request.id, request.order_id or "", contact.address(request) or ""}
    if order := orders.stored(request.order_id):
        values |= {order.email or "", *(parcel.tracking_number for parcel in order.parcels)}
    values |= personal_values.parts_of_name(details.get("recipient") or details.get("addressee") or "")
    said = [each.shopper for each in request.conversation] + [each.text for each in request.messages]
    for text in [request.summary, *said]:
        values |= personal_values.in_message(text)
    return values


def _shops_own_texts() -> list[str]:
    """A shopper may quote the address to which returns go, which does not make it theirs."""
    published = [passage.text for policy in policies.stored_policies().values() for passage in policy]
    return [settings().shop_name, settings().requests_email or "", settings().mail_from or "", *published]
